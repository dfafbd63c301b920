/* The topics under which problems/topics.txt lists the built-in problems. */
#ifndef PROBLEM_TOPICS_H
#define PROBLEM_TOPICS_H

#include "problem/problem.h"

typedef struct {
    Span names[2]; /* by language */
    Span ids;
} Topic;

Span all_topics(void);
bool take_topic(Span *rest, Topic *topic);

/* Null after the last. */
const Problem *take_problem(Topic *topic);

/* Its names are empty for a problem that is not built in. */
Topic topic_of(const Problem *problem);

#endif
