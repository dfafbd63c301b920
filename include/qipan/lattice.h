/* Counting lattice paths: walks from (0,0) in which each step adds 1 to x or to y, and that touch no blocked point.
 *
 * `modulus` is any number from 2 to 2^32, prime or not, or QIPAN_EXACT for every digit. A count comes back as decimal
 * digits with a final NUL, which the caller releases with free(). */
#ifndef QIPAN_LATTICE_H
#define QIPAN_LATTICE_H

#include <qipan/common.h>

#ifdef __cplusplus
extern "C" {
#endif

#define QIPAN_EXACT 0

/* Counts the paths to `goal` around a list of points. Repeated points count once, and points outside the rectangle are
 * ignored. A blocked start or goal gives 0.
 *
 * Limits: 0 <= goal.x, goal.y <= 2 * 10^7 and count <= 100,000. With H by W points, k of them blocked, an exact count
 * needs one of these: the blocked points fit in a square of 16 by 16 points; (k + 1)^2 * (H + W) <= 2 * 10^9; or
 * H * W * (H + W) <= 10^12.
 *
 * Cost with a modulus: the smaller of O(H + W + k^2) and O(H * W), in at most 10 * (H + W) + O(k) bytes. An exact count
 * around points in one small square costs about as much as one binomial coefficient of that size. */
QIPAN_API qipan_status qipan_count_paths(qipan_point goal, const qipan_point *blocked, size_t count, uint64_t modulus,
                                         char **digits);

/* The same count from the first cell to the last of a map that arrives row by row, and is not kept. */
typedef struct qipan_map qipan_map;

/* A cell is '.' when free and `wall` when blocked.
 *
 * Limits: 1 <= rows, columns <= 10^8, and for an exact count rows * columns * (rows + columns) <= 10^12.
 * Cost with a modulus: O(rows * columns) in all, in 8 bytes a column. An exact count holds one big number a column. */
QIPAN_API qipan_status qipan_map_new(int32_t rows, int32_t columns, char wall, uint64_t modulus, qipan_map **map);

/* Takes the next row: `columns` cells, with no terminator. Any other byte, or a row too many, gives QIPAN_INVALID and
 * leaves the map as it was. */
QIPAN_API qipan_status qipan_map_add_row(qipan_map *map, const char *cells);

/* Gives the count. All rows must have been added. */
QIPAN_API qipan_status qipan_map_count(const qipan_map *map, char **digits);

/* Does nothing with null. */
QIPAN_API void qipan_map_free(qipan_map *map);

#ifdef __cplusplus
}
#endif

#endif
