/* All that is known of one build of a program: each input that was thought of, and how its run went. */
#ifndef KIT_SEARCH_H
#define KIT_SEARCH_H

#include "kit/plan.h"
#include "kit/trial.h"

#define NO_TRIAL SIZE_MAX

typedef struct {
    const Plan *plan;
    Subject *subject;
    bool sanitized;
    Pool pool;
    Trial *trials; /* beside the pool's examples; they move when one is added */
    size_t capacity;
    size_t failures;
    double cost;     /* of all runs so far */
    unsigned named;  /* the mistakes that explain every output */
    double deadline; /* the cost at which the search for smaller inputs gives up */
    size_t bytes;    /* of the inputs that shrinking has added */
} Search;

/* Two trials fail in the same way if these agree. */
typedef struct {
    Verdict verdict;
    int sign; /* the signal, or the symptom of a wrong answer with no name */
    unsigned blame;
} Way;

void search_start(Search *search, const Plan *plan, Subject *subject, bool sanitized);
void search_free(Search *search);

/* The index of the case, which is not run yet if it is new; NO_TRIAL if it is not legal. */
size_t search_add(Search *search, const Case *c);

/* Runs the first of these trials and perhaps more, again if they are done. Returns how many. */
size_t search_run(Search *search, const size_t *indices, size_t count, bool plain);

/* Runs the trial unless it is done. */
const Trial *search_try(Search *search, size_t index);

/* Runs what is left of the plan, or as much as is worth the wait. Returns whether that was all. */
bool search_plan(Search *search);

Way way_of(const Trial *trial);
bool fails_in(const Trial *trial, Way way);

/* The smallest input known to fail in this way. A clear time-out is preferred to a smaller one that might not repeat.
 */
size_t smallest_failure(const Search *search, Way way);

/* naming.c: sets `named`, and the blame of each wrong answer. With `probing`, it may run more inputs to be sure. */
void name_mistakes(Search *search, bool probing);
unsigned blame_for(const Search *search, const Trial *trial);

/* shrink.c: looks for smaller inputs that fail in this way. */
void shrink(Search *search, Way way);

/* shrink.c: tries all that is smaller than the way's smallest failure, if that is quick. */
void sweep_below(Search *search, Way way);

/* shrink.c: whether every smaller legal input is known not to fail in this trial's way. */
bool is_minimal(Search *search, size_t index);

#endif
