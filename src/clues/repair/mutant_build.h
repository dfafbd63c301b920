/* Hundreds of edits built into one program, and switched on one or two at a time. */
#ifndef CLUES_REPAIR_MUTANT_BUILD_H
#define CLUES_REPAIR_MUTANT_BUILD_H

#include "clues/context.h"
#include "source/edits.h"

/* An input, and the time that it gets: an edit that loops for ever is given up early. */
typedef struct {
    const Example *example;
    double seconds;
} TimedInput;

typedef struct {
    const Edits *edits;
    bool *included; /* the others did not compile, or there was no room for them */
    bool is_sanitized;
    bool lacks_edits;  /* some likely ones had no room */
    bool is_cut_short; /* some edits that were asked for had no time to run */
    Program program;
    Search search; /* only to run, and to count the cost */
    unsigned with; /* an edit that is on in every run, or 0 */
} MutantBuild;

/* The edits that are still in the running, by their numbers, which count from 1. */
typedef struct {
    unsigned *at;
    size_t count;
} Survivors;

/* The first edits are sure of a place. Returns false, with nothing to close, if it cannot be built. */
bool mutant_build_open(MutantBuild *mutants, const ClueContext *context, const Outline *outline, const Edits *edits,
                       bool sanitized);
void mutant_build_close(MutantBuild *mutants);

TimedInput timed_input(const ClueContext *context, const Trial *trial, bool sanitized);

/* Runs for at most so many seconds, and returns how many of the trials that was. One that overruns a short limit is
 * run again, if there is time. */
size_t run_mutants(MutantBuild *mutants, Trial *trials, size_t count, double limit, double budget);

/* The same with no second run, for untried edits, many of which never end. */
size_t run_mutants_once(MutantBuild *mutants, Trial *trials, size_t count, double limit, double budget);

/* Keeps the mutants that pass. Those that there is no time for are dropped. */
void keep_survivors(MutantBuild *mutants, Survivors *survivors, TimedInput input, double budget);

/* distance.c: from 0 for a pass to 1 for a run that does not end normally. */
double distance_of(const Trial *trial);

/* reach.c: the edits that show whether a run comes to a line, and the clue that comes of them. They are the first
 * `count` of the build's. */
void propose_markers(const Outline *outline, Edits *markers);
void add_reach_clue(ClueContext *context, MutantBuild *mutants, size_t count);

#endif
