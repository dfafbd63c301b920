/* From a program to a verdict: each way in which it fails, on the smallest input that can be found, and why. */
#ifndef SEARCH_DIAGNOSE_H
#define SEARCH_DIAGNOSE_H

#include "search/search.h"

enum { MOST_FAILURES = 8, GROWTH_STEPS = 4 };

/* What further runs of a failing input have shown. */
typedef enum {
    CAUSE_UNKNOWN,
    CAUSE_VARIES,       /* one build gave two results for it */
    CAUSE_INPUT_FILE,   /* the program did not read the input where it is given */
    CAUSE_OUTPUT_FILE,  /* or did not write the output where it is wanted */
    CAUSE_UNSET,        /* the output changes with what unset variables hold */
    CAUSE_OPTIMISATION, /* the output is wrong only without optimisation */
    CAUSE_LINKING       /* it fails only when it is linked statically */
} Cause;

typedef struct {
    Trial trial;      /* its blame is the mistakes to name */
    FailureKind kind; /* as the search knows it */
    bool minimal;
    Cause cause;
    Trial other; /* for CAUSE_VARIES: the run that came out differently */
    struct {
        const Example *example;
        double seconds;
    } growth[GROWTH_STEPS]; /* for a time-out: runs that did finish, each much slower than the last */
    size_t growth_steps;
    Trial guess; /* if it has an example, which it owns: the smaller one that a draft gave */
} Failure;

typedef struct {
    Verdict verdict;
    Failure failures[MOST_FAILURES]; /* the smallest input first */
    size_t failure_count;
    size_t cases;
    size_t sanitized_cases, unchecked_cases; /* sanitized runs that reached their end, and those that did not */
    bool finished;                           /* the whole plan was run */
    bool near_limit;                         /* some run passed a limit, and its repeat did not */

    /* What a program that passes should still be told. */
    const Evidence *overflow; /* one that changed no output, or null */
    bool prints_minus_zero, fails_with_crlf;

    Search judged, sanitized;
} Diagnosis;

/* `budget` is the seconds of runs that a program gets while it passes. */
void diagnose(Diagnosis *diagnosis, const Plan *plan, Subject *subject, double budget);

typedef struct {
    size_t cases;
    double slowest;        /* in seconds */
    const Example *failed; /* or null */
} Pass;

/* Whether `diagnose` would find nothing. This stops at the first failure. */
bool passes_check(const Plan *plan, Subject *subject, double budget, Pass *pass);

/* Out of 100, on the plan's suite, with the points of each of its tests. It runs any that the search passed over. */
int diagnosis_score(Diagnosis *diagnosis, int *points);

/* guess.c: looks for a smaller input that fails as each real test does, by a description that is only a draft. */
void shrink_by_draft(Diagnosis *diagnosis);
void diagnosis_free(Diagnosis *diagnosis);

#endif
