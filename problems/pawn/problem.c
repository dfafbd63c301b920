#include "boards/board.h"

#include "base/memory.h"
#include "pawn/pawn.h"

extern const Mistake PAWN_MISTAKES[];
extern const ExerciseWords PAWN_EXERCISE;

qipan_status pawn_count(Thing horse, Point goal, uint64_t modulus, Buffer *answer)
{
    Point controlled[9] = {[8] = thing_point(horse)};
    for (size_t i = 0; i < COUNT_OF(JUMPS); i++)
        controlled[i] = point_add(thing_point(horse), JUMPS[i]);
    char *digits;
    return put_count(qipan_count_paths(goal, controlled, COUNT_OF(controlled), modulus, &digits), &digits, answer);
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    return pawn_count(c->things[0], (Point){c->rows, c->columns}, modulus, answer);
}

/* The textbook table, in 64 bits. */
static void reference(const Case *c, Buffer *answer)
{
    uint64_t *row = allocate((size_t)c->columns + 1, sizeof *row);
    row[0] = 1;
    for (int32_t x = 0; x <= c->rows; x++)
        for (int32_t y = 0; y <= c->columns; y++)
            row[y] = controls(c->things[0], (Point){x, y}) ? 0 : row[y] + (y > 0 ? row[y - 1] : 0);
    put_number(answer, (int64_t)row[c->columns], '\n');
    free(row);
}

static const Text *trait(const Case *c)
{
    static const Text outside = {
        "只有马在矩形之外时才出错；洛谷的合法输入里，这种情况约占七成。",
        "It fails only when the horse is outside the rectangle, as in about 70% of Luogu's legal inputs."};
    return c->things[0].x > c->rows || c->things[0].y > c->columns ? &outside : NULL;
}

static const FieldWords WORDINGS[] = {
    {.about = "n", .name = {"终点的行号 n", "n (the goal's row)"}},
    {.about = "m", .name = {"终点的列号 m", "m (the goal's column)"}},
    {.about = "x", .name = {"马的行号 x", "x (the horse's row)"}},
    {.about = "y", .name = {"马的列号 y", "y (the horse's column)"}},
    {.about = "(x,y) != (n,m)",
     .name = {"马在终点 B 上，这个版本不允许", "the horse is on the goal B, which this edition does not allow"}},
    {.about = "(x,y) != (0,0)",
     .name = {"马在起点 A 上，这是不允许的", "the horse is on the start A, which is not allowed"}},
    {.about = "x^2+y^2 != 5",
     .name = {"马控制了起点 A。网上的题解对此答案不一，所以 qipan 自行排除了这种数据",
              "the horse controls the start A; published programs disagree there, so this exclusion is qipan's own"}},
    {.about = "(x,y) != (1,2)",
     .name = {"马控制了起点 A，这个版本不允许", "the horse controls the start A, which this edition does not allow"}},
    {.about = "(x,y) != (2,1)",
     .name = {"马控制了起点 A，这个版本不允许", "the horse controls the start A, which this edition does not allow"}},
    {0},
};

static const Group GROUPS[] = {{"small", 6, false, 0}, {"medium", 7, false, 0}, {"large", 7, false, 0}, {0}};

const BoardProblem pawn_problem = {
    .native =
        {
            .id = "pawn",
            .lesson = 2,
            .other_title = "马拦过河卒",
            .summary = {"卒避开马走到终点，有几种走法", "how many walks avoid the horse"},
            .prompt = {"n m x y", "n m x y"},
            .groups = GROUPS,
            .mistakes = PAWN_MISTAKES,
            .blind_spots = EVERY_JUMP | EVERY_EDGE,
            .install = install_board,
        },
    .names = {.rows = "n", .columns = "m", .lists = {{.x = "x", .y = "y"}}},
    .wordings = WORDINGS,
    .exercise = &PAWN_EXERCISE,
    .many_cases = true,
    .counts_paths = true,
    .modulus = QIPAN_EXACT,
    .solve = solve,
    .reference = reference,
    .model = pawn_model,
    .generate = pawn_generate,
    .probe = pawn_probe,
    .explain = pawn_explain,
    .trait = trait,
};
