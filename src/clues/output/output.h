/* Patterns in what a program prints. A pattern is told only if every wrong output that was kept shows it. */
#ifndef CLUES_OUTPUT_OUTPUT_H
#define CLUES_OUTPUT_OUTPUT_H

#include "clues/context.h"
#include "clues/output/difference.h"

typedef struct {
    Difference *at;
    size_t count;
    const Format *format; /* or null */
    bool is_other_answer; /* the output on show is right for some other input */
} Differences;

/* Each writes a sentence and returns true, or writes nothing. */

/* text.c: the form of the output, and where in it the fault is. */
bool tell_text_pattern(const Differences *all, Messages *out);
bool tell_place_pattern(const Differences *all, Messages *out);

/* numbers.c: how the wrong number stands to the right one, exactly or only by its size. */
bool tell_number_pattern(const Differences *all, Messages *out);
bool tell_size_pattern(const Differences *all, Messages *out);

/* rounding.c */
bool tell_rounding(const ClueContext *context, const Differences *all, Messages *out);

/* misreading.c: the output is the answer to a slightly different input, or ignores a part of this one. */
bool tell_misreading(ClueContext *context, const Finding *finding, const Differences *all, Messages *out);

/* Whether a test holds for them all, and they are at least so many. */
bool holds_for_all(const Differences *all, size_t fewest,
                   bool (*test)(const Difference *difference, const Difference *first));

#endif
