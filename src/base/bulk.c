#include "base/bulk.h"

/* The length of the LF or CR LF at `at`, or 0. Two bytes must be there. */
static size_t line_break(const char *at)
{
    return at[0] == '\n' ? 1 : at[0] == '\r' && at[1] == '\n' ? 2 : 0;
}

static const char *scan_number(const char *at, int64_t *value)
{
    *value = 0;
    for (int digits = 0; digits < 10 && *at >= '0' && *at <= '9'; digits++)
        *value = *value * 10 + (*at++ - '0');
    return at;
}

size_t scan_points_portable(const char **at, const char *end, Point last, Point *points, size_t room)
{
    enum { LONGEST_LINE = 26 };
    size_t count = 0;
    while (count < room && end - *at >= LONGEST_LINE && line_break(*at)) {
        int64_t x, y;
        const char *next = scan_number(*at + line_break(*at), &x);
        if (*next != ' ')
            break;
        next = scan_number(next + 1, &y);
        if (!line_break(next) || x < 1 || x > last.x || y < 1 || y > last.y)
            break;
        points[count++] = (Point){(int32_t)x - 1, (int32_t)y - 1};
        *at = next;
    }
    return count;
}

size_t bulk_points(Reader *reader, Point last, Point *points, size_t room)
{
    Cursor *cursor = &reader->cursor;
    if (reader->strict || reader->failed || !cursor_want(cursor, 2) || !line_break(cursor->at))
        return 0;
    room = MIN(room, (size_t)(reader->promised - reader->entry));
    /* A vector pass that meets an odd line is wasted, so it starts only after a run of clean ones. */
    enum { CLEAN_RUN = 8 };
    size_t count = scan_points_portable(&cursor->at, cursor->end, last, points, MIN(room, CLEAN_RUN));
#if HAVE_AVX2
    if (count == CLEAN_RUN && CPU_HAS_AVX2())
        count += scan_points_avx2(&cursor->at, cursor->end, last, points + count, room - count);
#endif
    count += scan_points_portable(&cursor->at, cursor->end, last, points + count, room - count);
    /* The column is now stale, but the next character is a line break, which resets it. */
    cursor->place.line += (int64_t)count;
    reader->entry += (int32_t)count;
    return count;
}

const char *bulk_peek_row(Reader *reader, int32_t width)
{
    Cursor *cursor = &reader->cursor;
    if (reader->strict || !cursor_want(cursor, (size_t)width + 4) || !line_break(cursor->at))
        return NULL;
    const char *cells = cursor->at + line_break(cursor->at);
    return line_break(cells + width) ? cells : NULL;
}

void bulk_take_row(Reader *reader, int32_t width)
{
    Cursor *cursor = &reader->cursor;
    cursor->at += line_break(cursor->at) + (size_t)width;
    cursor->place = (Place){cursor->place.line + 1, width + 1};
}
