/* Further runs of a failing input, which tell one cause from another. A cause is set only when a run has shown it. */
#ifndef SEARCH_CAUSES_H
#define SEARCH_CAUSES_H

#include "search/diagnose.h"

/* Whether a run ended at a limit of time, memory or output. Repeating such a run is slow, and may go either way. */
bool hit_a_limit(const Trial *trial);

/* Runs a trial's input a few more times in its own mode. If one comes out differently, fills in the failure. */
bool find_variation(Search *search, const Trial *trial, RunMode mode, Failure *failure);

/* Sums of what an unset variable holds soon overflow, or point far outside an array. The evidence may be null. */
bool may_come_from_junk(const Evidence *evidence);

/* Each returns whether it set the cause. */
bool blame_files(Search *judged, Failure *failure);
bool blame_unset_variables(Search *sanitized, const Trial *filled, Failure *failure);

/* The sanitized build may know the line behind a failure of the judged one. */
void ask_sanitizer(Search *sanitized, Failure *failure);

/* For a time-out. */
void trace_growth(const Search *search, Failure *failure);

#endif
