/* A recording of one run, as JSON. The replay of C and C++ and stub/recorder.py both make this. Entries refer to each
 * other by their places in these lists:
 *
 *   frames     [function, caller]        a call; the first stands for the globals
 *   variables  [name, frame]
 *   cells      [variable, part...]       a part is [2], ["key"] or .x
 *   steps      line, frame, changes; read and printed, the bytes so far, where those grow; and perhaps removed (the
 * cells that have left a container), returns (a value), stray (an index outside its array) or gap (how many steps it
 * stands for) readings   [name, value, write]      the write may be one of the negative numbers below writes     how,
 * step, line, from (readings), lost (it has other sources too), test (the last one before it), and old (a reading of
 * what it replaced); or, for a print, start and end in the output tests      step, line and from, of a condition unset
 * the step, line and reading of the first read of a value that was never set
 *
 * A change is [cell, value, the step that wrote it or -1], or [cell] when the cell goes. A value is text, or null if it
 * is unset. */
#ifndef CLUES_TRACE_RECORDING_H
#define CLUES_TRACE_RECORDING_H

#include "text/json.h"

enum { NEVER_WRITTEN = -1, ORIGIN_LOST = -2, DECLARED_ANEW = -3 };

typedef enum { HOW_ASSIGNED, HOW_INPUT, HOW_ARGUMENT, HOW_RETURNED, HOW_LIBRARY, HOW_PRINTED, HOW_LEFT_OUT } How;

/* Null unless its steps, cells, variables and frames refer soundly to each other. */
json_t *read_recording(Span text);

/* The write that printed this byte of the output, or null. */
const json_t *print_with(const json_t *recording, size_t place);

static inline json_t *entry_of(const json_t *recording, const char *list, const json_t *place)
{
    return json_is_integer(place) ? json_array_get(json_object_get(recording, list), (size_t)json_integer_value(place))
                                  : NULL;
}

#endif
