/* Survival on a board that vanishes. In each tick a walker steps to one of its four neighbours, or stays. */
#ifndef QIPAN_HAZARD_H
#define QIPAN_HAZARD_H

#include <qipan/common.h>

#ifdef __cplusplus
extern "C" {
#endif

/* After each tick the floor loses its two outer rows and its two outer columns, as long as a middle one is left.
 * Counts the walkers that can reach the centre. Both sides are odd, and every walker stands on the floor. Linear time
 * and no memory, so a long list can be counted in parts. */
QIPAN_API qipan_status qipan_floor_survivors(int32_t rows, int32_t columns, const qipan_point *walkers, size_t count,
                                             size_t *survivors);

#define QIPAN_NEVER UINT32_MAX

typedef struct qipan_route {
    bool safe;           /* whether it ends on a point that never vanishes */
    size_t ticks;        /* its number of steps */
    qipan_point *points; /* ticks + 1 of them, the start first; release with free() */
} qipan_route;

/* Finds a quickest route from `start` to a point that never vanishes. Point (x, y) cannot be stood on from time
 * gone_at[x * columns + y] on, and the walker starts at time 0. Where there is no escape, the route leads to the point
 * that takes longest to reach, or is just the start if that is already gone.
 * At most 2^30 points. Time and memory are linear in the points. */
QIPAN_API qipan_status qipan_escape(int32_t rows, int32_t columns, const uint32_t *gone_at, qipan_point start,
                                    qipan_route *route);

#ifdef __cplusplus
}
#endif

#endif
