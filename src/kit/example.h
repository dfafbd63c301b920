/* A legal input of an edition, with its right answer. */
#ifndef KIT_EXAMPLE_H
#define KIT_EXAMPLE_H

#include "kit/problem.h"

typedef struct {
    Case c;
    Buffer input, answer;
} Example;

/* Writes the case and reads it back strictly, so whatever comes out is legal. Leaves the answer empty. */
bool example_make(Task task, const Case *c, Example *example);
void example_solve(Task task, Example *example);

/* The published samples that fit the edition, from 0, solved. Returns false after the last. */
bool example_sample(Task task, size_t index, Example *example);

/* Whether a program with these mistakes gets a solved example wrong. */
bool example_catches(Task task, const Example *example, unsigned mistakes);

/* Smaller means fewer things, then a smaller board, then a smaller sum of the other numbers, then dictionary order. */
int example_compare(const Example *a, const Example *b);
void example_free(Example *example);

/* Receives cases. It returns false when it wants no more. */
typedef struct Visitor {
    bool (*visit)(struct Visitor *visitor, const Case *c);
} Visitor;

/* For a problem's Probe. */
void offer(Visitor *visitor, int32_t rows, int32_t columns, const Thing *things, size_t count);

/* Visits every legal input, smallest first. Returns false if the visitor stopped it. */
bool enumerate(Task task, Visitor *visitor);

/* Whether the edition has few enough inputs to run a program on them all. */
bool can_enumerate_all(Task task);

#endif
