/* Random inputs, and a suite of tests that is strong whatever the seed. */
#ifndef KIT_SUITE_H
#define KIT_SUITE_H

#include "base/random.h"
#include "kit/example.h"

enum { ANY_SLOT = -1 };

/* What a problem's Generate is asked for. In a suite, `slot` counts the tests of the group from 0, so that the problem
 * can fix some of them: the limits, the largest answer, the cases that defeat slow methods. */
typedef struct Order {
    const Limits *limits;
    Random *random;
    size_t group;
    int slot;
} Order;

typedef struct {
    Example example;
    size_t group;
    int score;
} Test;

typedef struct {
    Test *tests;
    size_t count;
} Suite;

/* A solved example from the group; with no group, from one that is not heavy. */
void draw_example(Task task, Random *random, const Group *group, Example *example);

/* Scores add up to 100. Every mistake and blind spot that the problem's probes can catch fails some test, and no one
 * answer passes more than a third. Returns false if the generator cannot manage that. */
bool suite_make(Task task, uint64_t seed, Suite *suite);
void suite_free(Suite *suite);

/* For generators: a random number in the range, at most `most`. */
int32_t draw_up_to(const Order *order, Range range, int32_t most);
void shuffle_things(Random *random, Case *c);

/* Adds a thing on a random point of the board from `first`, unless that point is taken. */
void scatter(Random *random, Case *c, int32_t first, int32_t z);

#endif
