/* A run, step by step. A finding, or a report's own_case, may have one as its `trace`:
 *
 *   notes                     messages on what is left out; if the run could not be recorded, there is nothing else
 *   frames, variables, cells  as in clues/trace/recording.h
 *   steps                     the same, but read and printed are the text that the step read and printed
 *   unread                    the rest of the input
 *   wrong                     the step that prints the first wrong byte
 *   wrong_cell, wanted        the cell that it prints, if it prints just one; and the right word */
#ifndef REPORT_TRACE_H
#define REPORT_TRACE_H

#include "boards/scene/scene.h"
#include "report/report.h"

/* The finding or the own case whose run is traced, or null. */
static inline const json_t *traced_part(const Report *report)
{
    const json_t *own = json_object_get(report, "own_case");
    return own ? own : json_array_get(json_object_get(report, "findings"), 0);
}

/* trace_text.c */
void put_cell_name(const json_t *trace, const json_t *cell, Buffer *out);
void put_trace_text(const Report *report, const Audience *audience, Buffer *out);

/* A line, if there is a trace and no clue blames a line. */
void put_trace_hint(const Report *report, Lang lang, Buffer *out);

/* trace_board.c: the pupil's table and the right one, if the wrong output came from a table that fits the board. The
 * scene's language is set. Free it either way. */
bool draw_tables(const Report *report, Scene *scene);

#endif
