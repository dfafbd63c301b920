/* How one output differs from the right answer. */
#ifndef CLUES_OUTPUT_DIFFERENCE_H
#define CLUES_OUTPUT_DIFFERENCE_H

#include "search/trial.h"

__extension__ typedef __int128 Whole;

typedef struct {
    const Example *example;
    Span got, answer;                            /* without the blanks at their ends */
    size_t got_words, answer_words, wrong_words; /* the last counts place by place */
    bool is_cut; /* only the start of the output is known, so the counts above are not */
    bool has_tolerance;

    /* The first words that differ. Either is empty where its text has ended. */
    Span got_word, answer_word;
    int line, place; /* in the answer, from 1; the place is within the line */
    size_t index;    /* among all the words, from 0 */
    bool are_numbers, are_whole;
    long double got_number, answer_number;
    Whole got_whole, answer_whole;
} Difference;

/* Returns false if the words agree, as far as they are known. */
bool find_difference(const Trial *trial, Comparison comparison, Difference *difference);

#endif
