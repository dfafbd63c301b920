#include "boards/board.h"

#include "base/memory.h"
#include "boards/mazes.h"
#include "walls/walls.h"

extern const Mistake WALLS_MISTAKES[];
extern const ExerciseWords WALLS_EXERCISE;

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    Point *walls = allocate(c->count, sizeof *walls);
    for (size_t i = 0; i < c->count; i++)
        walls[i] = (Point){c->things[i].x - 1, c->things[i].y - 1};
    char *digits;
    qipan_status status = qipan_count_paths((Point){c->rows - 1, c->columns - 1}, walls, c->count, modulus, &digits);
    free(walls);
    return put_count(status, &digits, answer);
}

/* The table where one fits, and otherwise the textbook's method. */
static void reference(const Case *c, Buffer *answer)
{
    if ((int64_t)c->rows * c->columns <= 4000000)
        count_cell_by_cell(c, answer);
    else
        walls_model(c, 0, answer);
}

static const FieldWords WORDINGS[] = {
    {.about = "H", .name = {"行数 H", "the number of rows H"}},
    {.about = "W", .name = {"列数 W", "the number of columns W"}},
    {.about = "N", .name = {"墙的个数 N", "the number of walls N"}},
    {.about = "r",
     .name = {"第 # 面墙的行号 r", "row r of wall #"},
     .range = {"地图的行号是", "the map has rows"},
     .things = {"墙", "walls"}},
    {.about = "c",
     .name = {"第 # 面墙的列号 c", "column c of wall #"},
     .range = {"地图的列号是", "the map has columns"}},
    {.about = "(r,c) != (1,1)",
     .name = {"({r},{c}) 是起点或终点，不能是墙", "({r},{c}) is an end of the walk, so it cannot be a wall"}},
    {.about = "(r,c) != (H,W)",
     .name = {"({r},{c}) 是起点或终点，不能是墙", "({r},{c}) is an end of the walk, so it cannot be a wall"}},
    {.about = "(r,c) distinct", .name = {"({r},{c}) 这面墙出现了两次", "the wall ({r},{c}) is listed twice"}},
    {0},
};

const BoardProblem walls_problem = {
    .native =
        {
            .id = "walls",
            .lesson = 7,
            .summary = {"地图很大、墙很少，有几种走法", "walks across a huge map with few walls"},
            .prompt = {"H W N，然后 N 行“r c”", "H W N, then N lines \"r c\""},
            .groups = MAZE_GROUPS,
            .mistakes = WALLS_MISTAKES,
            .blind_spots = EVERY_EDGE,
            .install = install_board,
        },
    .names = {.rows = "H", .columns = "W", .lists = {{.count = "N", .x = "r", .y = "c"}}},
    .wordings = WORDINGS,
    .exercise = &WALLS_EXERCISE,
    .first = 1,
    .counts_paths = true,
    .modulus = MAZE_MODULUS,
    .kinds = MAZE_KINDS,
    .solve = solve,
    .reference = reference,
    .model = walls_model,
    .generate = walls_generate,
    .probe = walls_probe,
    .explain = explain_maze,
};
