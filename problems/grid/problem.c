#include "boards/board.h"

#include "base/bulk.h"
#include "base/memory.h"
#include "boards/counts.h"
#include "boards/mazes.h"
#include "grid/grid.h"

extern const Mistake GRID_MISTAKES[];
extern const ExerciseWords GRID_EXERCISE;

static qipan_status finish(qipan_status status, qipan_map *map, Buffer *answer)
{
    char *digits = NULL;
    status = put_count(status == QIPAN_OK ? qipan_map_count(map, &digits) : status, &digits, answer);
    qipan_map_free(map);
    return status;
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    qipan_map *map = NULL;
    char *cells = paint_map(c, '#');
    qipan_status status = qipan_map_new(c->rows, c->columns, '#', modulus, &map);
    for (int32_t x = 0; status == QIPAN_OK && x < c->rows; x++)
        status = qipan_map_add_row(map, cells + point_index((Point){x, 0}, c->columns));
    free(cells);
    return finish(status, map, answer);
}

/* A picture shows only the first corner, and asks whether the goal is a wall. */
static void keep_walls(const char *cells, int32_t row, Case *excerpt)
{
    for (int32_t y = 1; row <= AXIS_MAX && y <= MIN(excerpt->columns, AXIS_MAX); y++)
        if (cells[y - 1] != '.')
            case_add(excerpt, row, y, 0);
    if (row == excerpt->rows && cells[excerpt->columns - 1] != '.')
        case_add(excerpt, row, excerpt->columns, 0);
}

static bool read_sides(CaseStream *input, Case *c)
{
    Reader *reader = input->reader;
    if (stream_header(input, c))
        return true;
    const Walk *walk = &input->reading.walk;
    if (walk->position == variable_named(walk->format, "W") && reader->last.line > input->reading.places[0].line)
        put(&reader->message, TR(reader->lang, "；第一行只有 n 的地图请加 --edition cses",
                                 "; for a map that starts with n alone, use --edition cses"));
    return false;
}

/* The engine checks each row as it takes it, so a clean one goes straight from the reader's window. */
static qipan_status stream(CaseStream *input, uint64_t modulus, Case *excerpt, Buffer *answer)
{
    qipan_map *map = NULL;
    if (!read_sides(input, excerpt))
        return QIPAN_INVALID;
    qipan_status status = qipan_map_new(excerpt->rows, excerpt->columns, stream_wall(input), modulus, &map);
    while (status == QIPAN_OK && read_entry(input->reader)) {
        const char *cells = bulk_peek_row(input->reader, excerpt->columns);
        if (cells && qipan_map_add_row(map, cells) == QIPAN_OK) {
            bulk_take_row(input->reader, excerpt->columns);
        } else {
            cells = stream_row(input);
            status = cells ? qipan_map_add_row(map, cells) : QIPAN_INVALID;
        }
        if (status == QIPAN_OK)
            keep_walls(cells, input->reader->entry, excerpt);
    }
    return finish(status, map, answer);
}

static const FieldWords WORDINGS[] = {
    {.about = "n", .name = {"边长 n", "the side n"}},
    {.about = "H", .name = {"行数 H", "the number of rows H"}},
    {.about = "W", .name = {"列数 W", "the number of columns W"}},
    {.about = "s", .things = {"地图的行", "rows"}},
    {.about = "s[1][1],s[H][W] = \".\"",
     .name = {"这个版本的起点和终点不能是墙", "in this edition neither end may be a wall"}},
    {0},
};

const BoardProblem grid_problem = {
    .native =
        {
            .id = "grid",
            .lesson = 6,
            .summary = {"地图上绕开墙，有几种走法", "how many walks cross a map"},
            .prompt = {"H W，然后 H 行由 . 和 # 组成的地图（cses 版：n，然后 n 行 . 和 *）",
                       "H W, then H rows of . and # (for cses: n, then n rows of . and *)"},
            .groups = MAZE_GROUPS,
            .mistakes = GRID_MISTAKES,
            .blind_spots = EVERY_EDGE,
            .install = install_board,
        },
    .names = {.rows = "H", .columns = "W", .side = "n", .cells = "s"},
    .wordings = WORDINGS,
    .exercise = &GRID_EXERCISE,
    .first = 1,
    .counts_paths = true,
    .modulus = MAZE_MODULUS,
    .kinds = MAZE_KINDS,
    .solve = solve,
    .reference = count_cell_by_cell,
    .model = grid_model,
    .generate = grid_generate,
    .probe = grid_probe,
    .explain = explain_maze,
    .stream = stream,
};
