/* From a program to a verdict: each way in which it fails, on the smallest input that can be found, and why. */
#ifndef KIT_DIAGNOSE_H
#define KIT_DIAGNOSE_H

#include "kit/search.h"

enum { MOST_FAILURES = 8, GROWTH_STEPS = 4 };

typedef struct {
    Trial trial; /* confirmed by a plain run; its blame is the mistakes to name */
    bool minimal;
    bool depends_on_unset; /* the output changes when unset variables are filled with a pattern */
    const Text *trait;     /* what all the inputs that fail this way share, or null */
    unsigned spared;       /* bit i: edition i allows neither this input nor any other that was seen to fail this way */
    struct {
        const Example *example;
        double seconds;
    } growth[GROWTH_STEPS]; /* for a time-out: runs that did finish, each much slower than the last */
    size_t growth_steps;
} Failure;

typedef struct {
    Verdict verdict;
    Failure failures[MOST_FAILURES]; /* the smallest input first */
    size_t failure_count;
    size_t cases, sanitized_cases;
    bool finished;      /* the whole plan was run */
    bool unsteady;      /* some failure did not happen again in a plain run */
    bool loose_spacing; /* on some input with a right answer */
    Search judged, sanitized;
} Diagnosis;

void diagnose(Diagnosis *diagnosis, const Plan *plan, Subject *subject);

/* Out of 100, on the plan's suite. It runs any test that the search passed over. */
int diagnosis_score(Diagnosis *diagnosis);
void diagnosis_free(Diagnosis *diagnosis);

#endif
