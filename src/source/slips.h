/* Well-known slips that can be seen in a source. Whether one matters is for a run to show. */
#ifndef SOURCE_SLIPS_H
#define SOURCE_SLIPS_H

#include "source/edits.h"

typedef enum {
    SLIP_EMPTY_LOOP,
    SLIP_SHADOWED_NAME,
    SLIP_ASSIGNMENT_AS_TEST,
    SLIP_FLUSHES_INPUT,
    SLIP_MIXED_STREAMS,
    SLIP_LONG_COMMENT, /* it ends with a backslash, or with a GBK character whose second byte is one */
    SLIP_VOID_MAIN,
    SLIP_NEVER_CALLED,
    SLIP_STUCK_LOOP, /* nothing in it changes what its test reads */
    SLIP_LOOP_WITHOUT_EXIT,
    SLIP_KINDS
} SlipKind;

typedef struct {
    SlipKind kind;
    int line, other_line; /* the second is that of the name that is hidden */
    Span name;
    Edit mend;   /* its text is null if there is none */
    Edit marker; /* for a loop that cannot end: it makes the program end with MARKER_STATUS if it comes inside */
} Slip;

typedef struct {
    Slip *at;
    size_t count, capacity;
} Slips;

Slips find_slips(const Outline *outline);
void slips_free(Slips *slips);

#endif
