#include "boards/board.h"
#include "meteor/meteor.h"

enum { SMALL, MEDIUM, LARGE };

/* Strikes come at about the time that the walker could arrive, where the answer turns. */
static void add_shower(Random *random, Case *c, int32_t side, int32_t count, int32_t early, int32_t late)
{
    for (; count > 0; count--) {
        int32_t x = random_between(random, 0, side);
        int32_t y = random_between(random, 0, side);
        int32_t time = x + y + random_between(random, -early, late);
        case_add(c, x, y, random_one_in(random, 12) && x + y > 1 && side < 10 ? 0 : MIN(MAX(time, 1), 1000));
    }
}

/* A lane along one axis that lasts until `last`, with nothing beside it. The way out is just past its end. */
static void add_lane(Case *c, int32_t length, int32_t last, bool across)
{
    for (int32_t i = 0; i <= length; i++) {
        case_add(c, across ? i : 2, across ? 2 : i, 0);
        if ((length - i) % 3 == 0 || i == 0)
            case_add(c, across ? i : 0, across ? 0 : i, last);
    }
}

/* The same, with the way out one step further still: two past the last strike. */
static void add_longest_lane(Case *c, int32_t length, int32_t last, bool across)
{
    add_lane(c, length, last, across);
    case_add(c, across ? length : 1, across ? 1 : length, last);
}

/* Four lanes joined end to end, for a way out of nearly as many steps as there are ticks. */
static void add_maze(Case *c, int32_t length, int32_t last)
{
    for (int32_t x = 0; x <= 14; x++) {
        case_add(c, x, length + 1, 0);
        for (int32_t y = 0; x % 2 == 0 && y <= length; y++) {
            bool gap = x % 8 == 2 ? y > length - 4 : y < 3;
            case_add(c, x, y, x % 4 == 0 || gap ? last : 0);
        }
    }
}

/* Strikes a knight's jump apart cover the plane, with no point to spare. */
static void cover_ground(Case *c, int32_t side, int32_t time)
{
    for (int32_t x = 0; x <= side; x++)
        for (int32_t y = 0; y <= side; y++)
            if ((x + 2 * y) % 5 == 0 || x == 0 || y == 0)
                case_add(c, x, y, time);
}

/* The fixed tests of the small and the large group. */
enum { ONE_METEOR };
enum { MOST_METEORS, LONGEST_LANE, MAZE, NO_WAY_OUT };

static void generate_large(const CaseRequest *request, Case *c)
{
    const Bounds *bounds = request->bounds;
    if (request->slot == LONGEST_LANE) {
        add_longest_lane(c, c->rows, bounds->z.high, random_one_in(request->random, 2));
    } else if (request->slot == MAZE) {
        add_maze(c, random_between(request->random, 246, 249), bounds->z.high);
    } else if (request->slot == NO_WAY_OUT) {
        /* There is time to visit every point: the longest search. */
        cover_ground(c, c->rows, bounds->z.high);
        for (int32_t i = 0; i <= c->rows; i++) {
            case_add(c, i, c->columns, 0);
            case_add(c, c->rows, i, 0);
        }
    } else {
        cover_ground(c, c->rows, bounds->z.high);
        add_shower(request->random, c, c->rows, bounds->count.high - (int32_t)c->count, 9, 300);
    }
}

void meteor_generate(const CaseRequest *request, Case *c)
{
    Random *random = request->random;
    *c = (Case){.rows = request->bounds->rows.high, .columns = request->bounds->columns.high};
    if (request->group == LARGE) {
        generate_large(request, c);
    } else if (request->group == SMALL) {
        int32_t side = random_between(random, 1, 5);
        add_shower(random, c, 1, 1, 0, 6);
        add_shower(random, c, side, request->slot == ONE_METEOR ? 0 : random_between(random, 0, side * side / 2 + 3), 1,
                   4);
    } else {
        int32_t side = random_between(random, 4, request->slot == ANY_SLOT ? 16 : 50);
        cover_ground(c, side, random_between(random, side, 3 * side));
        add_shower(random, c, side, random_between(random, 0, side * side / 4), 2, side);
    }
    shuffle_things(random, c);
}

void meteor_probe(const Bounds *bounds, CaseSink *sink)
{
    const int32_t side = bounds->rows.high, last = bounds->z.high;
    const Thing nearest[] = {{0, 0, 3}, {1, 0, 3}, {0, 1, 3}};
    for (int is_swapped = 0; is_swapped < 2; is_swapped++) {
        for (const Thing *near = nearest; near < nearest + COUNT_OF(nearest); near++) {
            for (int32_t time = 0; time < 4; time++) {
                for (int32_t cell = 0; cell < 3 * 3; cell++) {
                    Thing other = {cell % 3, cell / 3, time};
                    offer(sink, side, side, is_swapped ? (Thing[]){other, *near} : (Thing[]){*near, other}, 2);
                }
            }
        }
    }
    offer(sink, side, side, (Thing[]){{side, side, 0}, {0, 0, last}, {side, 0, last}, {0, side, 1}}, 4);
    const int32_t lanes[][2] = {{3, 4},           {3, 5},       {9, 11},          {side - 2, last},
                                {side - 1, last}, {side, last}, {side, side + 1}, {side, side + 2}};
    for (size_t i = 0; i < 4 * COUNT_OF(lanes); i++) {
        Case c = {0};
        (i & 2 ? add_longest_lane : add_lane)(&c, lanes[i / 4][0], lanes[i / 4][1], i & 1);
        offer(sink, side, side, c.things, c.count);
        case_free(&c);
    }
}
