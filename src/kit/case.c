#include "kit/case.h"

#include <string.h>

#include "base/memory.h"

void case_add(Case *c, int32_t x, int32_t y, int32_t z)
{
    APPEND(c->things, c->count, c->capacity) = (Thing){x, y, z};
}

void case_remove(Case *c, size_t index)
{
    memmove(c->things + index, c->things + index + 1, (--c->count - index) * sizeof(Thing));
}

ptrdiff_t case_find(const Case *c, Point point)
{
    ptrdiff_t index = (ptrdiff_t)c->count - 1;
    while (index >= 0 && !point_equal(thing_point(c->things[index]), point))
        index--;
    return index;
}

Case case_copy(const Case *c)
{
    Case copy = *c;
    copy.things = allocate(c->count, sizeof(Thing));
    copy.capacity = c->count;
    if (c->count > 0)
        memcpy(copy.things, c->things, c->count * sizeof(Thing));
    return copy;
}

void case_free(Case *c)
{
    free(c->things);
    *c = (Case){0};
}

void write_things(const Case *c, bool with_z, Buffer *out)
{
    for (size_t i = 0; i < c->count; i++) {
        put_number(out, c->things[i].x, ' ');
        put_number(out, c->things[i].y, with_z ? ' ' : '\n');
        if (with_z)
            put_number(out, c->things[i].z, '\n');
    }
}

void write_sides_and_thing(const Case *c, const Limits *limits, Buffer *out)
{
    (void)limits;
    put_number(out, c->rows, ' ');
    put_number(out, c->columns, ' ');
    write_things(c, false, out);
}

void write_sides_and_list(const Case *c, const Limits *limits, Buffer *out)
{
    (void)limits;
    put_number(out, c->rows, ' ');
    put_number(out, c->columns, ' ');
    put_number(out, (int64_t)c->count, '\n');
    write_things(c, false, out);
}
