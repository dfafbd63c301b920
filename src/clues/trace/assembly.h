/* Makes a program's own functions call stub/recorder_x86.c at each line, call and use of memory. */
#ifndef CLUES_TRACE_ASSEMBLY_H
#define CLUES_TRACE_ASSEMBLY_H

#include "clues/trace/instruction.h"
#include "clues/trace/library.h"
#include "program/stub/recorder.h"

/* No jump lies between one site and the next, so a site that is reached is followed by all of its moves. */
typedef struct {
    SiteKind kind;
    uint32_t detail;
    Callee callee;
    bool reads_scratch, writes_scratch; /* GCC keeps a part of a result, such as a quotient, in the variable itself */
    size_t first_move, move_count;
} Site;

typedef struct {
    Site *at;
    size_t count, capacity;
    Move *moves;
    size_t move_count, move_capacity;
} Sites;

/* The assembly is GCC's, at -O0 and with -g, for a source of this name. */
void instrument(Span assembly, const char *source_name, Sites *sites, Buffer *out);
void sites_free(Sites *sites);

#endif
