/* A suite of tests, with its groups and scores, that is strong whatever the seed. */
#ifndef PROBLEM_SUITE_H
#define PROBLEM_SUITE_H

#include "problem/example.h"

typedef struct {
    Example *example;
    size_t group;
    int score;
    double worth;  /* the same, before it is rounded */
    bool is_spare; /* it is neither the coach's nor at a limit, so a better test may take its place */
} Test;

typedef struct {
    Test *tests; /* by group */
    size_t count, capacity;
    size_t dropped; /* inputs that the right program or a rule on the answer refused */
} Suite;

/* Scores add up to 100, unless there is no test at all. With native parts, every mistake and blind spot that the
 * problem's probes can catch fails some test, and no one answer passes more than a fifth; it returns false if the
 * generator cannot manage that. A plain folder gets the best that can be had, or just the tests of its awards. */
bool suite_make(Task task, uint64_t seed, Suite *suite);

/* Puts an answered example in the first group that it fits, in place of a spare test if there is one. */
void suite_insert(Task task, Suite *suite, Example *example);
size_t tests_in_group(const Suite *suite, size_t group);
int points_in_group(const Suite *suite, size_t group);

/* The most that one fixed output earns. It should be at most FAIR_CONSTANT_MARKS. */
enum { FAIR_CONSTANT_MARKS = 20 };
int constant_marks(Task task, const Suite *suite);

/* For a folder: see Answerer. */
void confirm_suite_answers(Task task, const Suite *suite);
void suite_keep_group(Suite *suite, size_t group);
void suite_free(Suite *suite);

#endif
