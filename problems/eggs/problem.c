#include "boards/board.h"

#include "base/bulk.h"
#include "base/memory.h"
#include "eggs/eggs.h"

extern const Mistake EGGS_MISTAKES[];
extern const ExerciseWords EGGS_EXERCISE;

/* The readers have checked what the engine would refuse. */
static size_t count_survivors(const Case *c, const Point *eggs, size_t count)
{
    size_t survivors = 0;
    qipan_floor_survivors(c->rows, c->columns, eggs, count, &survivors);
    return survivors;
}

bool survives(const Case *c, Point egg)
{
    return count_survivors(c, &(Point){egg.x - 1, egg.y - 1}, 1) == 1;
}

static qipan_status solve(const Case *c, uint64_t modulus, Buffer *answer)
{
    (void)modulus;
    int64_t survivors = 0;
    for (size_t i = 0; i < c->count; i++)
        survivors += survives(c, thing_point(c->things[i]));
    put_number(answer, survivors, '\n');
    return QIPAN_OK;
}

/* The excerpt is the first eggs, and then whichever of a survivor and a lost egg it still lacks. */
static qipan_status stream(CaseStream *input, uint64_t modulus, Case *excerpt, Buffer *answer)
{
    enum { BATCH = 4096, KEPT = 2000 };
    (void)modulus;
    Point eggs[BATCH];
    size_t total = 0, survivors = 0;
    bool kept_one[2] = {false, false};
    Reader *reader = input->reader;
    if (!stream_header(input, excerpt))
        return QIPAN_INVALID;
    for (bool more = true; more;) {
        size_t count = bulk_points(reader, (Point){excerpt->rows, excerpt->columns}, eggs, BATCH);
        if (count == 0 && (more = read_entry(reader)))
            eggs[count++] = point_add(thing_point(stream_thing(input)), (Point){-1, -1});
        size_t alive = count_survivors(excerpt, eggs, count);
        for (size_t i = 0;
             i < count && (total + i < KEPT || (alive > 0 && !kept_one[1]) || (alive < count && !kept_one[0])); i++) {
            size_t fate = count_survivors(excerpt, &eggs[i], 1);
            if (total + i < KEPT || !kept_one[fate])
                case_add(excerpt, eggs[i].x + 1, eggs[i].y + 1, 0);
            kept_one[fate] = true;
        }
        total += count;
        survivors += alive;
    }
    excerpt->omitted = total - excerpt->count;
    put_number(answer, (int64_t)survivors, '\n');
    return QIPAN_OK;
}

/* Plays the ticks backwards from the last tile standing: a tile is good if it still stands, and an egg on it can stay
 * on or step to a tile that is good one tick later. */
static void reference(const Case *c, Buffer *answer)
{
    int32_t width = c->columns + 2, ticks = 0;
    size_t size = (size_t)(c->rows + 2) * (size_t)width;
    Point *fallen = allocate((size_t)c->rows + (size_t)c->columns, sizeof *fallen);
    for (Point left = {c->rows, c->columns}; left.x > 1 || left.y > 1; ticks++) {
        Point fall = {left.x >= 3, left.y >= 3};
        fallen[ticks + 1] = point_add(fallen[ticks], fall);
        left = (Point){left.x - 2 * fall.x, left.y - 2 * fall.y};
    }
    bool *good = allocate(size, sizeof *good);
    good[point_index(point_add(fallen[ticks], (Point){1, 1}), width)] = true;
    while (ticks-- > 0) {
        bool *earlier = allocate(size, sizeof *earlier);
        for (int32_t x = 1 + fallen[ticks].x; x <= c->rows - fallen[ticks].x; x++) {
            for (int32_t y = 1 + fallen[ticks].y; y <= c->columns - fallen[ticks].y; y++) {
                const bool *later = good + point_index((Point){x, y}, width);
                earlier[later - good] = later[0] || later[-1] || later[1] || later[-width] || later[width];
            }
        }
        free(good);
        good = earlier;
    }
    int64_t survivors = 0;
    for (size_t i = 0; i < c->count; i++)
        survivors += good[point_index(thing_point(c->things[i]), width)];
    put_number(answer, survivors, '\n');
    free(good);
    free(fallen);
}

static const FieldWords WORDINGS[] = {
    {.about = "n", .name = {"行数 n", "the number of rows n"}},
    {.about = "m", .name = {"列数 m", "the number of columns m"}},
    {.about = "k", .name = {"蛋仔个数 k", "the number of eggs k"}},
    {.about = "x",
     .name = {"第 # 个蛋仔的行号 x", "row x of egg #"},
     .range = {"地板的行号是", "the floor has rows"},
     .things = {"蛋仔", "eggs"}},
    {.about = "y",
     .name = {"第 # 个蛋仔的列号 y", "column y of egg #"},
     .range = {"地板的列号是", "the floor has columns"}},
    {.about = "n%2 = 1",
     .name = {"行数 n 是 {n}，但它必须是奇数，否则地板没有中心",
              "the number of rows n is {n}, but it must be odd, or the floor has no centre"}},
    {.about = "m%2 = 1",
     .name = {"列数 m 是 {m}，但它必须是奇数，否则地板没有中心",
              "the number of columns m is {m}, but it must be odd, or the floor has no centre"}},
    {0},
};

static const Group GROUPS[] = {{"small", 8, false, 0}, {"medium", 10, false, 0}, {"large", 2, true, 0}, {0}};
static const Kind KINDS[] = {{.name = {"蛋仔", "Egg"}, .stacks = true}, {.z = 0}};

const BoardProblem eggs_problem = {
    .native =
        {
            .id = "eggs",
            .lesson = 3,
            .other_title = "Bingbong的蛋仔世界",
            .summary = {"地板塌陷，几个蛋仔能到中心", "how many eggs reach the centre in time"},
            .prompt = {"n m k，然后 k 行“x y”", "n m k, then k lines \"x y\""},
            .groups = GROUPS,
            .mistakes = EGGS_MISTAKES,
            .blind_spots = EVERY_EDGE,
            .install = install_board,
        },
    .names = {.rows = "n", .columns = "m", .lists = {{.count = "k", .x = "x", .y = "y"}}},
    .wordings = WORDINGS,
    .exercise = &EGGS_EXERCISE,
    .first = 1,
    .kinds = KINDS,
    .solve = solve,
    .reference = reference,
    .model = eggs_model,
    .generate = eggs_generate,
    .probe = eggs_probe,
    .explain = eggs_explain,
    .stream = stream,
};
