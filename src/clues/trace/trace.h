/* A run that can be stepped through. A recording is used only as far as it is known to be true of the plain run. */
#ifndef CLUES_TRACE_TRACE_H
#define CLUES_TRACE_TRACE_H

#include "clues/output/difference.h"
#include "program/program.h"
#include "report/message.h"
#include "source/outline.h"

typedef struct {
    json_t *recording; /* see recording.h; or null */
    Buffer output;     /* as its places count it */
    Messages *notes;   /* on what is left out; null if no trace was tried */
    bool is_cut_short; /* at a read of garbage */
} Trace;

/* `shown` is the run that the report shows, or null. */
Trace trace_run(Program *program, const Outline *outline, const Example *example, const Trial *shown);
void trace_free(Trace *trace);

/* describe.c */

/* Where in the output the first wrong byte lies. Returns false if there is none, as when it only ends too soon or a
 * checker decides. */
bool find_wrong_byte(const Trace *trace, const Trial *trial, const RunSettings *settings, size_t *place,
                     Difference *difference);

/* For a report; see report/trace.h. Null if no trace was tried. */
json_t *describe_trace(const Trace *trace, const Example *example, const Trial *shown, const RunSettings *settings);

#endif
