#include "boards/scene/svg_shapes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/markup.h"
#include "base/wrap.h"

#define RED "#b3261e"
#define GREEN "#1a7338"
#define BLUE "#1d5bb8"
#define AMBER "#a85d00"
#define PAPER "#fffaf0"
#define RULE "#8a7a5c"
#define CENTRED "text-anchor=\"middle\" "
#define STROKE(colour, width) "stroke=\"" colour "\" stroke-width=\"" #width "\" "
#define OUTLINE(colour, width) "fill=\"none\" " STROKE(colour, width)

enum { PIECE_RADIUS = 16, NUMBERS = 26 };

static int widest_number(const Slots *slots)
{
    int digits = 1;
    for (int i = 0; i < slots->count; i++)
        digits = MAX(digits, snprintf(NULL, 0, "%d", slots->line[i]));
    return digits * 8 + 10;
}

Plot plot_of(const Board *board, int cell_width, int label_size)
{
    Plot plot = {.layout = layout_of(board), .style = board->style, .label_size = label_size};
    int width = MAX(MAX(SVG_CELL, cell_width), widest_number(&plot.layout.columns));
    plot.cell = (Pixel){width + width % 2, SVG_CELL};
    plot.origin =
        (Pixel){widest_number(&plot.layout.rows) + plot.cell.x / 2, SVG_CELL / 2 + (plot.layout.y_up ? 0 : NUMBERS)};
    return plot;
}

Pixel plot_size(const Plot *plot)
{
    return (Pixel){plot->origin.x + plot->layout.columns.count * plot->cell.x - plot->cell.x / 2,
                   plot->layout.rows.count * plot->cell.y + NUMBERS};
}

Pixel plot_centre(const Plot *plot, Slot slot)
{
    return (Pixel){plot->origin.x + slot.column * plot->cell.x, plot->origin.y + slot.row * plot->cell.y};
}

/* `at.y` is the middle of the line: few programs agree on dominant-baseline. */
void svg_text(Buffer *out, Pixel at, int size, const char *attributes, const char *text)
{
    putf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" %s>", at.x, at.y + size * 36 / 100, size, attributes);
    put_escaped(out, text);
    put(out, "</text>\n");
}

void svg_rect(Buffer *out, Pixel centre, Pixel size, const char *attributes)
{
    putf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n", centre.x - size.x / 2, centre.y - size.y / 2,
         size.x, size.y, attributes);
}

static void circle(Buffer *out, Pixel centre, int radius, const char *attributes)
{
    putf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" %s/>\n", centre.x, centre.y, radius, attributes);
}

static void line(Buffer *out, Pixel from, Pixel to, const char *attributes)
{
    putf(out, "<path d=\"M%d %dL%d %d\" %s/>\n", from.x, from.y, to.x, to.y, attributes);
}

static Pixel moved(Pixel pixel, int right, int down)
{
    return (Pixel){pixel.x + right, pixel.y + down};
}

static void cross(Buffer *out, Pixel centre, int arm, const char *attributes)
{
    line(out, moved(centre, -arm, -arm), moved(centre, arm, arm), attributes);
    line(out, moved(centre, -arm, arm), moved(centre, arm, -arm), attributes);
}

static void xiangqi_extras(Buffer *out, const Plot *plot)
{
    Pixel middle = moved(plot_centre(plot, (Slot){4, 4}), 0, SVG_CELL / 2);
    svg_rect(out, middle, (Pixel){8 * SVG_CELL - 2, SVG_CELL - 2}, "fill=\"" PAPER "\"");
    svg_text(out, moved(middle, -2 * SVG_CELL, 0), 20, CENTRED "fill=\"" RULE "\"", "楚　河");
    svg_text(out, moved(middle, 2 * SVG_CELL, 0), 20, CENTRED "fill=\"" RULE "\"", "汉　界");
    cross(out, plot_centre(plot, (Slot){4, 1}), SVG_CELL, STROKE(RULE, 1));
    cross(out, plot_centre(plot, (Slot){4, 8}), SVG_CELL, STROKE(RULE, 1));
}

/* Lines run through the points of a board of points, and between the cells of a board of cells. */
static void grid_lines(Buffer *out, const Plot *plot, Pixel first, Pixel last)
{
    int cells = plot->style == BOARD_CELLS;
    const char *stroke = cells ? STROKE("#b9ad94", 1) : STROKE(RULE, 1);
    Pixel half = {cells * plot->cell.x / 2, cells * plot->cell.y / 2};
    for (int column = 0; column < plot->layout.columns.count + cells; column++) {
        int x = first.x - half.x + column * plot->cell.x;
        if (cells || plot->layout.columns.line[column] != GAP)
            line(out, (Pixel){x, first.y - half.y}, (Pixel){x, last.y + half.y}, stroke);
    }
    for (int row = 0; row < plot->layout.rows.count + cells; row++) {
        int y = first.y - half.y + row * plot->cell.y;
        if (cells || plot->layout.rows.line[row] != GAP)
            line(out, (Pixel){first.x - half.x, y}, (Pixel){last.x + half.x, y}, stroke);
    }
}

/* A gap at either end must also cover the board's border. */
static int outward(const Slots *slots, int slot)
{
    return slot == 0 ? -2 : slot == slots->count - 1 ? 2 : 0;
}

void svg_board(Buffer *out, const Plot *plot)
{
    const Slots *columns = &plot->layout.columns, *rows = &plot->layout.rows;
    Pixel first = plot->origin, last = plot_centre(plot, (Slot){columns->count - 1, rows->count - 1});
    Pixel middle = {(first.x + last.x) / 2, (first.y + last.y) / 2};
    Pixel size = {columns->count * plot->cell.x, rows->count * plot->cell.y};
    svg_rect(out, middle, size, "fill=\"" PAPER "\" " STROKE("#d9cdb2", 1) "rx=\"3\"");
    grid_lines(out, plot, first, last);
    if (plot->style == BOARD_XIANGQI)
        xiangqi_extras(out, plot);

    char number[16];
    int numbers_y = plot->layout.y_up ? last.y + SVG_CELL / 2 + 13 : first.y - SVG_CELL / 2 - 13;
    for (int column = 0; column < columns->count; column++) {
        int x = first.x + column * plot->cell.x;
        snprintf(number, sizeof number, "%d", columns->line[column]);
        svg_text(out, (Pixel){x, numbers_y}, 14, CENTRED "fill=\"" MUTED "\"",
                 columns->line[column] == GAP ? "…" : number);
        if (columns->line[column] == GAP)
            svg_rect(out, (Pixel){x + outward(columns, column), middle.y}, (Pixel){plot->cell.x - 2, size.y + 4},
                     "fill=\"#fff\"");
    }
    for (int row = 0; row < rows->count; row++) {
        int y = first.y + row * plot->cell.y;
        snprintf(number, sizeof number, "%d", rows->line[row]);
        svg_text(out, (Pixel){first.x - plot->cell.x / 2 - 7, y}, 14, "text-anchor=\"end\" fill=\"" MUTED "\"",
                 rows->line[row] == GAP ? "…" : number);
        if (rows->line[row] == GAP)
            svg_rect(out, (Pixel){middle.x, y + outward(rows, row)}, (Pixel){size.x + 4, plot->cell.y - 2},
                     "fill=\"#fff\"");
    }
}

static void region(Buffer *out, const Plot *plot, Role role, Pixel at, Pixel to)
{
    Pixel size = {abs(to.x - at.x) + plot->cell.x, abs(to.y - at.y) + plot->cell.y};
    Pixel centre = {(at.x + to.x) / 2, (at.y + to.y) / 2};
    if (role == ROLE_SAFE || role == ROLE_SEARCHED) {
        svg_rect(out, centre, size, role == ROLE_SAFE ? "fill=\"#3fae5f\" fill-opacity=\".3\"" : "fill=\"#cfe0f8\"");
        return;
    }
    svg_rect(out, centre, size, role == ROLE_WALL ? "fill=\"#3d4350\"" : "fill=\"#e4e5e9\"");
    /* Hatching: each line runs from the left or bottom edge to the top or right one. */
    Pixel corner = moved(centre, -size.x / 2, -size.y / 2);
    for (int reach = 11; role == ROLE_GONE && reach < size.x + size.y; reach += 11)
        line(out, moved(corner, MAX(reach - size.y, 0), MIN(reach, size.y)),
             moved(corner, MIN(reach, size.x), MAX(reach - size.x, 0)), STROKE("#a4a8b3", 1));
}

static void arrow(Buffer *out, Role role, Pixel from, Pixel to)
{
    static const char *const strokes[ROLES] = {[ROLE_CAPTURE] = OUTLINE(GREEN, 3),
                                               [ROLE_OPEN] = OUTLINE(BLUE, 1.5),
                                               [ROLE_FRIENDLY] = OUTLINE(BLUE, 1.5),
                                               [ROLE_BLOCKED] = OUTLINE(RED, 1.5),
                                               [ROLE_ROUTE] = OUTLINE(BLUE, 3)};
    double dx = to.x - from.x, dy = to.y - from.y, length = sqrt(dx * dx + dy * dy);
    double short_by = role == ROLE_OPEN ? 11 : 21;
    dx /= length;
    dy /= length;
    Pixel tip = moved(to, (int)(-dx * short_by), (int)(-dy * short_by));
    Pixel left = moved(tip, (int)(-dx * 9 - dy * 5), (int)(-dy * 9 + dx * 5));
    Pixel right = moved(tip, (int)(-dx * 9 + dy * 5), (int)(-dy * 9 - dx * 5));
    putf(out, "<g %sstroke-linecap=\"round\" stroke-linejoin=\"round\">", strokes[role]);
    line(out, moved(from, (int)(dx * 11), (int)(dy * 11)), tip, role == ROLE_BLOCKED ? "stroke-dasharray=\"4 5\"" : "");
    buffer_cut(out, out->length - 1);
    putf(out, "<path d=\"M%d %dL%d %dL%d %d\"/></g>\n", left.x, left.y, tip.x, tip.y, right.x, right.y);
}

int svg_label_width(const char *text)
{
    return text_width(text) * 9 + 6;
}

/* A digit is three fifths as wide as its size. */
int svg_label_size(const Plot *plot, int digits)
{
    return MIN(plot->label_size, (plot->cell.x - 8) * 5 / (3 * MAX(digits, 1)));
}

static void label(Buffer *out, const Plot *plot, Pixel at, const char *text)
{
    int digits = MAX(text_width(text), 1), size = svg_label_size(plot, digits);
    if (plot->style != BOARD_CELLS)
        svg_rect(out, at, (Pixel){MAX(digits * size * 3 / 5 + 6, 20), size + 5}, "rx=\"8\" fill=\"" PAPER "\"");
    svg_text(out, at, size, CENTRED, text);
}

static void piece(Buffer *out, Role role, Pixel at, const char *text)
{
    static const struct {
        const char *disc, *face;
    } looks[ROLES] = {
        [ROLE_MOVER] = {"fill=\"#fff\" " STROKE(RED, 3), "font-weight=\"bold\" fill=\"" RED "\" " CENTRED},
        [ROLE_OWN] = {"fill=\"#e8aca6\"", "fill=\"#6e1511\" " CENTRED},
        [ROLE_ENEMY] = {"fill=\"" INK "\"", "fill=\"#fff\" " CENTRED},
        [ROLE_SURVIVOR] = {"fill=\"#fff\" " STROKE(GREEN, 3), "font-weight=\"bold\" fill=\"" GREEN "\" " CENTRED},
        [ROLE_LOST] = {"fill=\"#7d2a25\"", "fill=\"#fff\" " CENTRED},
    };
    if (role == ROLE_OWN)
        svg_rect(out, at, (Pixel){26, 26}, looks[role].disc);
    else
        circle(out, at, PIECE_RADIUS, looks[role].disc);
    svg_text(out, at, text_width(text) > 2 ? 13 : 19, looks[role].face, text);
}

static void mark(Buffer *out, const Plot *plot, Role role, Pixel at, bool on_piece)
{
    Pixel box = {plot->cell.x - 4, on_piece || plot->style == BOARD_CELLS ? plot->cell.y - 4 : 28};
    switch (role) {
    case ROLE_CAPTURE:
        circle(out, at, PIECE_RADIUS + 4, OUTLINE(GREEN, 4));
        break;
    case ROLE_OPEN:
        circle(out, at, 6, "fill=\"#fff\" " STROKE(BLUE, 2));
        break;
    case ROLE_FRIENDLY:
        circle(out, at, PIECE_RADIUS + 4, OUTLINE(BLUE, 2) "stroke-dasharray=\"2 3\"");
        break;
    case ROLE_BLOCKED:
        at = on_piece ? moved(at, 13, -13) : at;
        circle(out, at, on_piece ? 8 : 10, "fill=\"#fff\" " STROKE(RED, 1));
        cross(out, at, on_piece ? 4 : 5, STROKE(RED, 2.5) "stroke-linecap=\"round\"");
        break;
    case ROLE_BLOCKER:
        svg_rect(out, at, (Pixel){38, 38}, OUTLINE(AMBER, 3));
        break;
    case ROLE_GOAL:
        circle(out, at, PIECE_RADIUS + 4, OUTLINE("#7b3fa0", 2));
        circle(out, at, PIECE_RADIUS + 1, OUTLINE("#7b3fa0", 1));
        break;
    case ROLE_START:
        circle(out, at, PIECE_RADIUS + 4, OUTLINE(RED, 3));
        break;
    default:
        svg_rect(out, at, box,
                 role == ROLE_SUM ? OUTLINE(GREEN, 3) "rx=\"7\""
                                  : OUTLINE(BLUE, 2) "rx=\"7\" stroke-dasharray=\"5 3\"");
    }
}

/* `on_piece` says that a mark has a piece under it. */
static void svg_item(Buffer *out, const Plot *plot, const Item *item, Pixel at, Pixel to, bool on_piece)
{
    switch (item->kind) {
    case ITEM_REGION:
        region(out, plot, item->role, at, to);
        break;
    case ITEM_PATH:
        line(out, at, to,
             plot->style == BOARD_CELLS ? STROKE("#6f9fe3", 5) "stroke-linecap=\"round\""
                                        : STROKE(BLUE, 5) "stroke-linecap=\"round\"");
        break;
    case ITEM_ARROW:
        arrow(out, item->role, at, to);
        break;
    case ITEM_LABEL:
        label(out, plot, at, item->text);
        break;
    case ITEM_PIECE:
        piece(out, item->role, at, item->text);
        break;
    default:
        mark(out, plot, item->role, at, on_piece);
    }
}

static bool has_piece(const Frame *frame, Point at)
{
    for (size_t i = 0; i < frame->count; i++)
        if (frame->items[i].kind == ITEM_PIECE && point_equal(frame->items[i].at, at))
            return true;
    return false;
}

void svg_items(Buffer *out, const Plot *plot, const Frame *frame)
{
    for (ItemKind kind = ITEM_REGION; kind < ITEM_KINDS; kind++)
        for (const Item *item = frame->items; item && item < frame->items + frame->count; item++)
            if (item->kind == kind)
                svg_item(out, plot, item, plot_centre(plot, layout_find(&plot->layout, item->at)),
                         plot_centre(plot, layout_find(&plot->layout, item->to)),
                         kind == ITEM_MARK && has_piece(frame, item->at));
}

void svg_symbol(Buffer *out, const Item *item)
{
    const Plot small = {.style = BOARD_CELLS, .cell = {SVG_CELL, SVG_CELL - 8}, .label_size = 22};
    int reach = item->kind == ITEM_PATH ? 18 : 0;
    svg_item(out, &small, item, (Pixel){-reach, 0}, (Pixel){reach, 0}, false);
}
