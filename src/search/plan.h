/* The inputs that a program is tried on. They do not depend on the program, so a class shares one plan. */
#ifndef SEARCH_PLAN_H
#define SEARCH_PLAN_H

#include "base/verdict.h"
#include "problem/pool.h"
#include "problem/suite.h"

typedef struct {
    size_t index; /* in the pool */
    size_t group;
    double worth;
} PlannedTest;

/* The new inputs on which a right program that passes the tests broke down, and the first of them. */
typedef struct {
    size_t count;
    Verdict verdict;
    char input[120];
} Misbehaviour;

typedef struct {
    Task task;
    uint64_t seed;
    Pool pool;               /* all answered */
    size_t usual;            /* the inputs after these are there only for `exhaustive` */
    size_t first_largest;    /* from here on, the usual ones are of the largest sizes or the suite */
    size_t sanitized_inputs; /* how many of the usual ones the sanitized build gets, beside those */
    size_t dropped;          /* inputs that the right program or a rule on the answer refused */
    bool exhaustive;         /* it has every legal input */
    bool own_input;          /* just the learner's test: nothing is shrunk, and no mistake is named from one case */
    PlannedTest *tests;      /* the suite */
    size_t test_count;
    int constant_marks; /* the most that one fixed output earns */

    Misbehaviour misbehaviour;

    /* For a folder, what its inputs never reached. */
    int64_t highest[MOST_VARIABLES]; /* of each count and length, as far as half its limit */
    int unreached_lines[8];          /* of the right program; ends with 0 */
} Plan;

typedef struct {
    uint64_t seed;
    bool exhaustive;   /* take all the rest too, if there are few enough */
    bool with_widest;  /* make a plan for the widest edition too */
    bool exact_scores; /* the suite must be that of `gen`, which for a plain folder means running its wrong programs */
} PlanOptions;

/* The samples and the coach's tests, the smallest inputs in order, pointed and boundary inputs, random ones and the
 * suite. Returns false if no suite could be made. `suite`, unless it is null, gets the suite. */
bool plan_make(Plan *plan, Task task, PlanOptions options, Suite *suite);

/* The suite of `gen`: for a plain folder, with a test against each wrong program that some input of the plan defeats.
 */
bool suite_make_strong(Task task, uint64_t seed, Suite *suite);

/* To a plan that is empty or has only such inputs. Takes over the example, which is answered. */
void plan_add_own_input(Plan *plan, Task task, Example *example);
bool plan_has_test(const Plan *plan, size_t index);
void plan_free(Plan *plan);

/* Of all the inputs that were made, in percent. */
static inline size_t dropped_share(const Plan *plan)
{
    return 100 * plan->dropped / MAX(plan->dropped + plan->pool.count, 1);
}

/* Whether it is a count or a length, and no input had it at even half its limit. */
bool is_far_from_limit(const Plan *plan, const Variable *variable);

/* climb.c: sees what the right program does on the plan's inputs, and adds inputs on which it does more. It marks the
 * inputs that go furthest. */
void climb(Plan *plan, Random *random);

/* The first of these examples that a mistake gets wrong, or `count`. It gives up after about 20 s of runs. */
size_t first_catch(Task task, unsigned mistake, const Example *const *examples, size_t count);

#endif
