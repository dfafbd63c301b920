/* Random inputs: from a problem's native generator, from its generator program, or from its rules. */
#ifndef PROBLEM_SAMPLING_H
#define PROBLEM_SAMPLING_H

#include "problem/example.h"

/* Whether the problem has any of the three, and a right program for the answers. */
bool can_sample(Task task);

/* A legal input, unanswered. Returns false if this attempt made none. */
bool sample_input(Task task, const InputRequest *request, Example *example);

/* The same from any group that is not heavy, and of any size. */
bool sample_any_input(Task task, Random *random, Example *example);

/* The call of a generator program for such an input; see Answerer. */
void sample_generator_call(Random *random, Example *call);

/* An answered example from the group, or with no group as sample_any_input. Returns false if many attempts made none.
 */
bool sample_example(Task task, Random *random, const Group *group, Example *example);

bool fits_group(Task task, const Example *example, size_t group);

#endif
