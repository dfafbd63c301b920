/* What a statement says of its input: the names that it uses, and their limits. */
#ifndef DRAFT_STATED_H
#define DRAFT_STATED_H

#include "base/buffer.h"

enum { MOST_STATED_NAMES = 40, MOST_STATED_NUMBERS = 60, LONGEST_STATED_NAME = 4 };

typedef struct {
    char name[LONGEST_STATED_NAME];
    char ceiling[LONGEST_STATED_NAME]; /* a name that it is at most, or empty */
    bool is_below_ceiling;
    bool is_in_input; /* the section on the input has it */
    bool is_indexed;  /* as a_i is */
    bool has_low, has_high;
    long double low, high; /* the widest that are stated */
} StatedName;

typedef struct {
    StatedName names[MOST_STATED_NAMES]; /* those of the input section first, in its order */
    int name_count;
    long double numbers[MOST_STATED_NUMBERS]; /* that may be limits, though of what is not known */
    int number_count;
    bool speaks_of_distinct;
} Stated;

void read_stated(const char *markdown, Stated *stated);

#endif
