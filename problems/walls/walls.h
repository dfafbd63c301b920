/* Walks across a large map whose few walls are given as a list. The things are those walls. */
#ifndef WALLS_H
#define WALLS_H

#include "kit/operations.h"

/* Limits.rules */
enum { DISTINCT_AND_OFF_THE_ENDS = 1 };

Read walls_read;
Model walls_model;
Generate walls_generate;
Probe walls_probe;

#endif
