/* One frame for the page. Its size depends on the board's lines alone, never on what stands on them, so the board holds
 * still while it is edited. The legend is apart for the same reason. */
#include "base/memory.h"
#include "boards/scene/svg_shapes.h"
#include "web/json.h"
#include "web/page.h"

static Plot wide_plot(const Board *board, int digits)
{
    int size = digits <= 2 ? 24 : 20;
    return plot_of(board, digits * size * 3 / 5 + 8, size);
}

/* Cells widen for the counts, unless the board would then be too wide to see whole. A cover that has none keeps square
 * cells too. */
static Plot steady_plot(const Scene *scene, size_t frame)
{
    enum { WIDEST = 1500 };
    Plot wide = wide_plot(&scene->board, scene->count_digits);
    return (frame == 0 && scene->cover == 0) || plot_size(&wide).x > WIDEST ? wide_plot(&scene->board, 0) : wide;
}

static void put_pixel(Buffer *out, const char *key, Pixel pixel)
{
    json_open(out, key, '{');
    json_number(out, "x", pixel.x);
    json_number(out, "y", pixel.y);
    json_close(out, '}');
}

static void put_lines(Buffer *out, const char *key, const Slots *slots)
{
    json_open(out, key, '[');
    for (int i = 0; i < slots->count; i++)
        json_number(out, NULL, slots->line[i]);
    json_close(out, ']');
}

static void put_queue(const Scene *scene, const Frame *frame, Buffer *out)
{
    json_open(out, "queue", '[');
    for (size_t i = frame->front; i < frame->back; i++) {
        json_open(out, NULL, '{');
        json_number(out, "x", scene->visits[i].point.x);
        json_number(out, "y", scene->visits[i].point.y);
        json_number(out, "steps", scene->visits[i].steps);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static size_t count_labels(const Frame *frame, size_t longest)
{
    size_t count = 0;
    for (size_t i = 0; i < frame->count; i++)
        count += frame->items[i].kind == ITEM_LABEL && strlen(frame->items[i].text) <= longest;
    return count;
}

/* One element for a row, with a place for each digit. */
static void put_row_of_labels(const Plot *plot, const Frame *frame, int row, Buffer *out)
{
    SCOPED Buffer places = {0}, digits = {0};
    int32_t line = plot->layout.rows.line[row];
    for (const Item *item = frame->items; item < frame->items + frame->count; item++) {
        if (item->kind != ITEM_LABEL || (plot->layout.y_up ? item->at.y : item->at.x) != line)
            continue;
        int centre = plot_centre(plot, layout_find(&plot->layout, item->at)).x, length = (int)strlen(item->text);
        for (int i = 0; i < length; i++)
            put_number(&places, centre + (2 * i - length) * plot->label_size * 3 / 10, ' ');
        put(&digits, item->text);
    }
    putf(out, "<text x=\"%s\" y=\"%d\" font-size=\"%d\">%s</text>\n", buffer_text(&places),
         plot_centre(plot, (Slot){0, row}).y + plot->label_size * 36 / 100, plot->label_size, buffer_text(&digits));
}

/* A browser takes a whole frame's time to lay out hundreds of texts, so many short labels go row by row. */
static void put_items(const Plot *plot, const Frame *frame, Buffer *out)
{
    enum { MANY = 200, SHORT = 2 };
    size_t labels = count_labels(frame, SIZE_MAX);
    bool by_rows = plot->style == BOARD_CELLS && labels >= MANY && labels == count_labels(frame, SHORT);
    Frame others = {.items = allocate(frame->count + 1, sizeof(Item))};
    for (size_t i = 0; i < frame->count; i++)
        if (!by_rows || frame->items[i].kind != ITEM_LABEL)
            others.items[others.count++] = frame->items[i];
    svg_items(out, plot, &others);
    for (int row = 0; by_rows && row < plot->layout.rows.count; row++)
        put_row_of_labels(plot, frame, row, out);
    free(others.items);
}

static void crop_around(Axis *axis, int32_t line)
{
    enum { LINES = 3 };
    int count = MIN(axis->count, LINES), first = MIN(MAX(axis_find(axis, line) - 1, 0), axis->count - count);
    memmove(axis->at, axis->at + first, (size_t)count * sizeof *axis->at);
    axis->count = count;
    axis->sampled = true;
}

/* The few points around the focus, with room for their counts. */
static void put_close_up(const Scene *scene, const Frame *frame, Buffer *out)
{
    Board board = scene->board;
    Frame near = {.items = allocate(frame->count + 1, sizeof(Item))};
    SCOPED Buffer markup = {0};
    crop_around(&board.x, frame->focus.x);
    crop_around(&board.y, frame->focus.y);
    for (const Item *item = frame->items; item && item < frame->items + frame->count; item++) {
        bool has_two_ends = item->kind == ITEM_REGION || item->kind == ITEM_PATH || item->kind == ITEM_ARROW;
        if (board_shows(&board, item->at) && (!has_two_ends || board_shows(&board, item->to)))
            near.items[near.count++] = *item;
    }
    Plot plot = wide_plot(&board, scene->count_digits);
    svg_board(&markup, &plot);
    svg_items(&markup, &plot, &near);
    json_open(out, "closeUp", '{');
    json_text(out, "markup", markup.data);
    put_pixel(out, "size", plot_size(&plot));
    json_close(out, '}');
    free(near.items);
}

static void put_roles(const Scene *scene, const Frame *frame, Buffer *out)
{
    json_open(out, "roles", '[');
    for (Role role = 0; role < ROLES; role++)
        if (legend_item(scene, frame, 1, role))
            json_number(out, NULL, role);
    json_close(out, ']');
}

void put_picture(const Scene *scene, size_t index, Buffer *out)
{
    const Frame *frame = &scene->frames[index];
    Plot plot = steady_plot(scene, index);
    SCOPED Buffer ground = {0}, items = {0};
    svg_board(&ground, &plot);
    put_items(&plot, frame, &items);
    json_open(out, NULL, '{');
    json_text(out, "caption", buffer_text(&frame->caption));
    json_text(out, "ground", buffer_text(&ground));
    json_text(out, "items", buffer_text(&items));
    put_pixel(out, "size", plot_size(&plot));
    put_pixel(out, "origin", plot.origin);
    put_pixel(out, "cell", plot.cell);
    put_pixel(out, "focus", plot_centre(&plot, layout_find(&plot.layout, frame->focus)));
    put_lines(out, "columns", &plot.layout.columns);
    put_lines(out, "rows", &plot.layout.rows);
    json_flag(out, "yUp", plot.layout.y_up);
    bool has_labels = count_labels(frame, SIZE_MAX) > 0;
    json_number(out, "labelSize", has_labels ? svg_label_size(&plot, scene->count_digits) : 0);
    if (has_labels && board_shows(&scene->board, frame->focus))
        put_close_up(scene, frame, out);
    put_roles(scene, frame, out);
    put_queue(scene, frame, out);
    json_close(out, '}');
}

void put_legend(const Scene *scene, size_t frames, Buffer *out)
{
    json_open(out, "legend", '[');
    for (Role role = 0; role < ROLES; role++) {
        const Item *item = legend_item(scene, scene->frames, frames, role);
        if (!item)
            continue;
        SCOPED Buffer symbol = {0};
        svg_symbol(&symbol, item);
        json_open(out, NULL, '{');
        json_number(out, "role", role);
        json_text(out, "symbol", buffer_text(&symbol));
        json_text(out, "meaning", text_in(scene->legend[role], scene->lang));
        json_close(out, '}');
    }
    json_close(out, ']');
}
