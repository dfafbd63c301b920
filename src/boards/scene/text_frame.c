/* Grids use ASCII and Han characters only: box-drawing characters and arrows have no agreed width. Every role has its
 * own marks, so colour adds nothing that is needed. */
#include "boards/scene/text_frame.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/wrap.h"

typedef struct {
    const char *alone;  /* on an empty point */
    const char *around; /* the two marks around a piece or number */
    const char *colour;
} Look;

static const Look LOOKS[ROLES] = {
    [ROLE_MOVER] = {"", "", "1;31"},     [ROLE_OWN] = {"", "", "31"},         [ROLE_ENEMY] = {"", "", "1"},
    [ROLE_SURVIVOR] = {"", "", "1;32"},  [ROLE_LOST] = {"", "xx", "31"},      [ROLE_CAPTURE] = {"", "[]", "1;32"},
    [ROLE_OPEN] = {"o", "", "36"},       [ROLE_FRIENDLY] = {"", "()", "36"},  [ROLE_BLOCKED] = {"x", "xx", "1;31"},
    [ROLE_BLOCKER] = {"", "##", "1;33"}, [ROLE_GOAL] = {"@", "{}", "1;35"},   [ROLE_WALL] = {"#", "", "1"},
    [ROLE_SAFE] = {"+", "", "32"},       [ROLE_GONE] = {"~", "", "2"},        [ROLE_ROUTE] = {"> v", "", "1;34"},
    [ROLE_COUNT] = {"", "", NULL},       [ROLE_SUMMAND] = {"", "()", "1;36"}, [ROLE_SUM] = {"", "[]", "1;32"},
    [ROLE_START] = {"", "", NULL},       [ROLE_QUEUED] = {"", "", NULL},      [ROLE_SEARCHED] = {"", "", NULL},
};

#define FAINT "2"

typedef struct {
    const char *text, *around, *colour, *around_colour;
    bool solid; /* holds a piece or a number, which a mark goes around */
    Marks marks;
} Cell;

typedef struct {
    ScreenLayout layout;
    bool xiangqi, tight, colour;
    Cell cells[SLOTS_MAX][SLOTS_MAX];
    int widths[SLOTS_MAX], margin;
    Slot first, last; /* the part that is printed */
} Grid;

void line_put(Line *line, const char *text, const char *colour)
{
    if (colour)
        putf(&line->text, "\033[%sm%s\033[0m", colour, text);
    else
        put(&line->text, text);
    line->width += text_width(text);
}

static void line_fill(Line *line, char filler, int to_width, bool colour)
{
    SCOPED Buffer run = {0};
    put_repeated(&run, filler, to_width - line->width);
    line_put(line, buffer_text(&run), colour && filler != ' ' && run.length ? FAINT : NULL);
}

bool line_put_sample(Line *line, const Item *item, Marks drawn, TextStyle style)
{
    const Look *look = &LOOKS[item->role];
    const char *colour = style.colour ? look->colour : NULL;
    bool is_alone = drawn.alone >> item->role & 1, is_around = drawn.around >> item->role & 1;
    char sample[32];
    snprintf(sample, sizeof sample, "%.1s%s%s", look->around, item->text[0] ? item->text : " ",
             look->around + (look->around[0] != '\0'));
    if (is_alone)
        line_put(line, look->alone, colour);
    if (is_alone && is_around)
        line_put(line, " ", NULL);
    if (is_around)
        line_put(line, sample, colour);
    return is_alone || is_around;
}

static void paint_cell(Cell *cell, const Item *item, const char *arrow)
{
    const Look *look = &LOOKS[item->role];
    unsigned role = 1U << item->role;
    if (item->text[0]) {
        *cell = (Cell){item->text, look->around, look->colour, look->colour, true, {0, role}};
    } else if (cell->solid) {
        cell->around = look->around;
        cell->around_colour = look->colour;
        for (Role covered = 0; covered < ROLES; covered++)
            cell->marks.around &= LOOKS[covered].around[0] ? ~(1U << covered) : ~0U;
        cell->marks.around |= look->around[0] ? role : 0;
    } else {
        *cell = (Cell){arrow ? arrow : look->alone, "", look->colour, NULL, false, {look->alone[0] ? role : 0, 0}};
    }
}

static void paint(Grid *grid, const Item *item)
{
    Slot from = layout_find(&grid->layout, item->at), to = layout_find(&grid->layout, item->to);
    const char *arrow = NULL;
    if (item->kind == ITEM_PATH)
        arrow = to.row > from.row ? "v" : to.row < from.row ? "^" : to.column > from.column ? ">" : "<";
    for (int row = MIN(from.row, to.row); row <= MAX(from.row, to.row); row++)
        for (int column = MIN(from.column, to.column); column <= MAX(from.column, to.column); column++)
            paint_cell(&grid->cells[row][column], item, arrow);
}

static void fill_grid(Grid *grid, const Frame *frame)
{
    const Slots *rows = &grid->layout.rows, *columns = &grid->layout.columns;
    for (int row = 0; row < rows->count; row++) {
        grid->margin = MAX(grid->margin, snprintf(NULL, 0, "%d", rows->line[row]));
        for (int column = 0; column < columns->count; column++) {
            bool gap = rows->line[row] == GAP || columns->line[column] == GAP;
            grid->cells[row][column] = (Cell){gap ? "" : grid->xiangqi ? "+" : ".", "", FAINT, NULL, false, {0, 0}};
        }
    }
    for (ItemKind kind = ITEM_REGION; kind < ITEM_KINDS; kind++)
        for (size_t i = 0; kind != ITEM_ARROW && i < frame->count; i++)
            if (frame->items[i].kind == kind)
                paint(grid, &frame->items[i]);
    for (int column = 0; column < columns->count; column++) {
        grid->widths[column] = 2;
        for (int row = 0; row < rows->count; row++)
            grid->widths[column] = MAX(grid->widths[column], text_width(grid->cells[row][column].text));
    }
}

/* Where a column's contents end on the line. Between columns is room for two marks, or one when tight. */
static int column_end(const Grid *grid, int column)
{
    int end = grid->margin;
    for (int i = grid->first.column; i <= column; i++)
        end += grid->widths[i] + (grid->tight ? 1 : 2);
    return end;
}

/* Columns grow to hold their own numbers, if there is room for that. */
static void widen_for_numbers(Grid *grid)
{
    int narrow[SLOTS_MAX];
    memcpy(narrow, grid->widths, sizeof narrow);
    for (int column = 0; column <= grid->last.column; column++)
        grid->widths[column] = MAX(narrow[column], snprintf(NULL, 0, "%d", grid->layout.columns.line[column]) - 1);
    if (column_end(grid, grid->last.column) >= TEXT_COLUMNS)
        memcpy(grid->widths, narrow, sizeof narrow);
}

/* Returns whether the grid had to be cropped to the part around `focus`. */
static bool fit_grid(Grid *grid, Slot focus)
{
    enum { CROPPED_ROWS = 8 };
    grid->last = (Slot){grid->layout.columns.count - 1, grid->layout.rows.count - 1};
    widen_for_numbers(grid);
    grid->tight = column_end(grid, grid->last.column) >= TEXT_COLUMNS;
    if (column_end(grid, grid->last.column) < TEXT_COLUMNS)
        return false;
    grid->tight = false;
    while (column_end(grid, grid->last.column) >= TEXT_COLUMNS) {
        if (focus.column - grid->first.column > grid->last.column - focus.column)
            grid->first.column++;
        else
            grid->last.column--;
    }
    grid->first.row = MAX(0, MIN(focus.row - CROPPED_ROWS / 2, grid->last.row + 1 - CROPPED_ROWS));
    grid->last.row = MIN(grid->last.row, grid->first.row + CROPPED_ROWS - 1);
    return true;
}

/* Numbers that are wider than their columns take turns on several lines. */
static void draw_column_numbers(Block *block, const Grid *grid)
{
    int top = block->count++;
    for (int column = grid->first.column; column <= grid->last.column; column++) {
        char number[16] = "..";
        if (grid->layout.columns.line[column] != GAP)
            snprintf(number, sizeof number, "%d", grid->layout.columns.line[column]);
        int start = MAX(column_end(grid, column) - (int)strlen(number) - grid->xiangqi, 1), level = top;
        while (block->lines[level].width >= start)
            level++;
        block->count = MAX(block->count, level + 1);
        line_fill(&block->lines[level], ' ', start, false);
        line_put(&block->lines[level], number, grid->colour ? FAINT : NULL);
    }
}

static void draw_row(Line *line, const Grid *grid, int row)
{
    char number[16] = ":";
    if (grid->layout.rows.line[row] != GAP)
        snprintf(number, sizeof number, "%d", grid->layout.rows.line[row]);
    line_fill(line, ' ', grid->margin - (int)strlen(number), false);
    line_put(line, number, grid->colour ? FAINT : NULL);
    for (int column = grid->first.column; column <= grid->last.column; column++) {
        const Cell *cell = &grid->cells[row][column];
        int start = column_end(grid, column) - (grid->xiangqi ? 2 : text_width(cell->text));
        char filler = grid->xiangqi && column > 0 ? '-' : ' ';
        char left[2] = {cell->around[0], '\0'};
        const char *around_colour = grid->colour && left[0] ? cell->around_colour : NULL;
        line_fill(line, filler, start - (left[0] != '\0'), grid->colour);
        if (line->width < start)
            line_put(line, left, around_colour);
        line_put(line, cell->text, grid->colour ? cell->colour : NULL);
        line_put(line, left[0] ? cell->around + 1 : "", around_colour);
    }
}

/* The files, the palaces and the river, between row `row` and the next. */
static void draw_xiangqi_lines(Line *line, const Grid *grid, int row)
{
    static const char *const plain = "|   |   |   |   |   |   |   |   |";
    static const char *const inward = "|   |   |   | \\ | / |   |   |   |";
    static const char *const outward = "|   |   |   | / | \\ |   |   |   |";
    static const char *const river = "|     楚 河           汉 界     |";
    const char *const between[] = {inward, outward, plain, plain, river, plain, plain, inward, outward};
    line_fill(line, ' ', grid->margin + 2, false);
    line_put(line, between[row], grid->colour ? FAINT : NULL);
}

static void draw_caption(Block *block, const char *caption, int width, const char *colour)
{
    SCOPED Buffer line = {0};
    while (wrap_next(&caption, width, &line))
        line_put(&block->lines[block->count++], buffer_text(&line), colour);
}

void block_draw(Block *block, const Scene *scene, const Frame *frame, TextStyle style)
{
    enum { NARROWEST = 24 };
    Grid *grid = allocate(1, sizeof *grid);
    grid->layout = layout_of(&scene->board);
    grid->xiangqi = scene->board.style == BOARD_XIANGQI;
    grid->colour = style.colour;
    fill_grid(grid, frame);
    bool cropped = fit_grid(grid, layout_find(&grid->layout, frame->focus));
    block->width = MAX(column_end(grid, grid->last.column) + 1, NARROWEST);

    draw_caption(block, buffer_text(&frame->caption), block->width, style.colour ? "1" : NULL);
    if (cropped)
        draw_caption(
            block, TR(scene->lang, "（太宽，只画一部分；SVG 里更全）", "(too wide, so only a part; the SVG has more)"),
            block->width, NULL);
    if (!grid->layout.y_up)
        draw_column_numbers(block, grid);
    for (int row = grid->first.row; row <= grid->last.row; row++) {
        draw_row(&block->lines[block->count++], grid, row);
        for (int column = grid->first.column; column <= grid->last.column; column++) {
            block->marks.alone |= grid->cells[row][column].marks.alone;
            block->marks.around |= grid->cells[row][column].marks.around;
        }
        if (grid->xiangqi && !style.brief && row < grid->last.row)
            draw_xiangqi_lines(&block->lines[block->count++], grid, row);
    }
    if (grid->layout.y_up)
        draw_column_numbers(block, grid);
    free(grid);
}

void block_free(Block *block)
{
    for (int i = 0; i < block->count; i++)
        buffer_free(&block->lines[i].text);
}
