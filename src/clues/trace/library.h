/* What the functions of the C and C++ libraries do to a program's variables. Their code is not followed. What they
 * write is always found; this only adds where it came from, and saves looking after those that write nothing. */
#ifndef CLUES_TRACE_LIBRARY_H
#define CLUES_TRACE_LIBRARY_H

#include <stdint.h>

typedef enum {
    DOES_UNKNOWN,
    DOES_OWN_CODE,  /* it is one of the program's functions */
    DOES_LOOK,      /* changes nothing */
    DOES_READ_TEXT, /* to its end, and changes nothing */
    DOES_COMPARE,   /* gives one of two references */
    DOES_WORK_OUT,  /* a number from its arguments, of which there are `argument` */
    DOES_WORK_OUT_REAL,
    DOES_PRINT_FORMAT, /* these six: `argument` is the place of the format, the value or its address */
    DOES_PRINT_VALUE,
    DOES_PRINT_REAL,
    DOES_PRINT_TEXT,
    DOES_SCAN_FORMAT,
    DOES_SCAN_VALUE,
    DOES_FILL_BYTES, /* these two have an address first and a size third */
    DOES_COPY_BYTES,
    DOES_CHANGE_RANGE, /* between two iterators */
    DOES_SWAP,
    DOES_APPEND,
    DOES_ALLOCATE, /* the product of its first `argument` arguments */
    DOES_REALLOCATE,
    DOES_FREE,
    DOES_DESTROY,
    DOES_STRAY /* the bounds check has failed */
} Effect;

typedef struct {
    Effect effect;
    int argument;
    uint32_t flags; /* for the recorder */
} Callee;

Callee library_function(const char *symbol);

#endif
