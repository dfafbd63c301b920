#include "grid/grid.h"
#include "kit/mazes.h"

/* A map with exactly `walks` walks. Down the diagonal, each 2 by 2 room doubles the count, and for each set bit of the
 * number a corridor leads from its room to the last column. */
static void build_exact_map(Case *c, int32_t walks)
{
    *c = (Case){.rows = 93, .columns = 93};
    for (int32_t x = 0; x < c->rows; x++) {
        int32_t room = x / 3 * 3;
        for (int32_t y = 0; y + 1 < c->columns; y++) {
            bool chain = y == room + 1 || (x % 3 == 1 && y == room) || (x == room && y >= room - 2 && y <= room);
            if (room == 90 || !(chain || (x == room && y > room && (walks >> x / 3 & 1))))
                case_add(c, x + 1, y + 1, 0);
        }
    }
}

static void draw_map(const Order *order, Case *c)
{
    const Limits *limits = order->limits;
    int32_t top = limits->rows.high, low = limits->rows.low;
    const Range sides[] = {[MAZE_SMALL] = {low, order->slot == 0 ? low : 8},
                           [MAZE_MEDIUM] = {15, 50},
                           [MAZE_LARGE] = {order->slot == 2 ? top / 2 : top, top}};
    c->rows = draw_up_to(order, sides[order->group], top);
    c->columns = limits->square ? c->rows : draw_up_to(order, sides[order->group], top);
    int32_t rarity =
        random_between(order->random, order->group == MAZE_SMALL ? 4 : 12, order->group == MAZE_SMALL ? 12 : 40);
    if (seal_an_end(order, c) || (order->group == MAZE_LARGE && order->slot == 0))
        return;
    for (int32_t x = 1; x <= c->rows; x++)
        for (int32_t y = 1; y <= c->columns; y++)
            if (random_one_in(order->random, rarity) &&
                (order->group != MAZE_LARGE || (x + y > 9 && x + y < c->rows + c->columns - 9)))
                case_add(c, x, y, 0);
}

void grid_generate(const Order *order, Case *c)
{
    /* A count that lands on the modulus itself catches a reduction with > for >=. */
    if (order->group == MAZE_MEDIUM && order->slot == 3)
        build_exact_map(c, MAZE_MODULUS);
    else
        draw_maze(order, draw_map, c);
}

void grid_probe(const Limits *limits, Visitor *visitor)
{
    probe_small_mazes(visitor);
    const Point boards[] = {{17, 17},
                            {18, 18},
                            {20, 20},
                            {34, 34},
                            {35, 35},
                            {limits->rows.low, limits->columns.high},
                            {limits->rows.high, limits->columns.low}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        offer(visitor, boards[i].x, boards[i].y, NULL, 0);
        offer(visitor, boards[i].x, boards[i].y, &(Thing){1, 2, 0}, 1);
    }
}
