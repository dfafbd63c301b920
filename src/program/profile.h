/* Where a slow program's time goes, from a run of its profiled copy. */
#ifndef PROGRAM_PROFILE_H
#define PROGRAM_PROFILE_H

#include "program/program.h"

enum { PROFILED_LINES = 16 };

typedef struct {
    int line;
    unsigned long count;   /* the times that it ran; 0 in Python, where that is not known */
    unsigned long samples; /* the ticks of the clock that found the program there */
} LineCost;

typedef struct {
    bool finished; /* or else it was stopped at the limit of time or memory */
    unsigned long samples;
    LineCost lines[PROFILED_LINES]; /* the one with the most samples, and then those that ran most often */
    size_t line_count;
    struct {
        int line; /* or 0 */
        bool is_call;
        unsigned long all, different;
    } repeats;        /* the calls of a function, or the entries of a queue, that are mostly the same ones again */
    LineCost deepest; /* a function that calls itself, and how many of its calls were open at the end */
} Profile;

/* Returns false if the run told nothing. */
bool profile_run(Program *profiled, const Example *example, Profile *profile);

#endif
