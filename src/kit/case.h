/* One input of any problem: a board, and a list of things on it. With one shape for all, the kit can order, enumerate,
 * shrink and edit inputs without knowing the rules. */
#ifndef KIT_CASE_H
#define KIT_CASE_H

#include "base/point.h"
#include "base/reader.h"

/* Coordinates are as the input writes them. `z` is a third number, such as a side or a time; a negative one is a kind
 * of thing that the input shows by position alone. */
typedef struct {
    int32_t x, y, z;
} Thing;

typedef struct {
    int32_t rows, columns; /* the largest x and y of the board */
    Thing *things;
    size_t count, capacity;
    size_t omitted;  /* things that a stream passed over */
    int32_t variant; /* the problem's own, for an input in another notation */
} Case;

/* What an edition, or the solver, allows. Readers, generators and statements all take their limits from here. */
typedef struct {
    Range rows, columns, count, z;
    int32_t reach;  /* if not 0, the largest coordinate of a thing, whether or not the board goes that far */
    unsigned rules; /* the problem's own flags */
    bool square;    /* the input gives one side for both */
} Limits;

static inline Point thing_point(Thing thing)
{
    return (Point){thing.x, thing.y};
}

void case_add(Case *c, int32_t x, int32_t y, int32_t z);
void case_remove(Case *c, size_t index);

/* The index of the last thing on a point, or -1. */
ptrdiff_t case_find(const Case *c, Point point);
Case case_copy(const Case *c);
void case_free(Case *c);

/* One line for each thing: "x y", or "x y z". */
void write_things(const Case *c, bool with_z, Buffer *out);

/* The two commonest forms of input: "rows columns x y", and "rows columns count" above a list. */
void write_sides_and_thing(const Case *c, const Limits *limits, Buffer *out);
void write_sides_and_list(const Case *c, const Limits *limits, Buffer *out);

#endif
