/* Short cuts through the clean parts of a large input. They refuse nothing: whatever is not plainly right is left to
 * the ordinary reader, which names the line. */
#ifndef BASE_BULK_H
#define BASE_BULK_H

#include "base/cpu.h"
#include "base/point.h"
#include "base/reader.h"

/* Takes up to `room` entries "x y" of the current list, each from 1 to `last`, and gives them counted from 0. */
size_t bulk_points(Reader *reader, Point last, Point *points, size_t room);

/* The `width` bytes of the next line, unchecked, or null. Having checked them, the caller calls bulk_take_row. */
const char *bulk_peek_row(Reader *reader, int32_t width);
void bulk_take_row(Reader *reader, int32_t width);

/* The twins behind bulk_points. `*at` is on the line break before a line, and is left on the one after the last line
 * taken. The vector twin takes lines of up to 8 characters, whose numbers have up to 4 digits, and may stop some way
 * before any other. */
size_t scan_points_portable(const char **at, const char *end, Point last, Point *points, size_t room);
size_t scan_points_avx2(const char **at, const char *end, Point last, Point *points, size_t room);

#endif
