#include "kit/suite.h"
#include "knight/knight.h"

enum { SMALL, MEDIUM, LARGE };

void knight_generate(const Order *order, Case *c)
{
    int32_t top = order->limits->rows.high;
    const Range sides[] = {[SMALL] = {1, order->slot == 0 ? 1 : 7},
                           [MEDIUM] = {1, 40},
                           [LARGE] = {order->slot == 0 ? top : top - 50, top}};
    c->rows = draw_up_to(order, sides[order->group], top);
    c->columns = draw_up_to(order, sides[order->group], top);
    /* A thin board has points that cannot be reached, and the far corner of the largest has the longest way. */
    if (order->group == MEDIUM && (order->slot == 0 || order->slot == 1))
        *c = (Case){.rows = order->slot ? top : 2, .columns = order->slot ? 3 : top};
    if (order->group == LARGE && order->slot == 0)
        case_add(c, top, top, 0);
    else
        scatter(order->random, c, 1, 0);
}

void knight_probe(const Limits *limits, Visitor *visitor)
{
    const int32_t sides[] = {1, 2, 3, 4, 5, 9, limits->rows.high};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        for (size_t j = 0; j < COUNT_OF(sides) && (i < 4 || j < 4 || sides[i] + sides[j] < 20); j++)
            for (int corner = 0; corner < 4; corner++)
                offer(visitor, sides[i], sides[j], &(Thing){corner & 1 ? sides[i] : 1, corner & 2 ? sides[j] : 1, 0},
                      1);
}
