/* What the tests show of each name of a layout. */
#ifndef DRAFT_SURVEY_H
#define DRAFT_SURVEY_H

#include "draft/layout.h"

enum { MOST_WORDS = 8 };

/* Whether a value comes twice in one list or run of rows. */
typedef struct {
    uint64_t *hashes;
    size_t count, capacity;
    bool is_found;
    double pairs; /* that were compared */
} Repeats;

typedef struct {
    size_t count;
    bool has_text, has_leading_zero, has_foreign_bytes;
    int decimals;
    long double low, high;
    size_t at_high; /* how often it had that value */
    size_t shortest, longest;
    bool symbols[128];
    char words[MOST_WORDS][LONGEST_WORD];
    int word_count; /* one more than the most if there were too many */

    /* Bit i is for slot i, and stays set as long as every value keeps the rule. */
    uint64_t at_most, differs, as_long_as;
    uint64_t at_least; /* only of the values before it on its line */
    size_t meets[MOST_SLOTS];

    /* Within one list or run of rows. */
    int64_t previous;
    size_t pairs, rises;
    bool has_fallen, has_stayed;
    uint64_t run, sum, squares;
    bool is_no_permutation;
    Repeats alone, paired; /* the second is with the value before it on its line */
} SlotFacts;

typedef struct {
    Observer observer;
    const Layout *layout;
    SlotFacts slots[MOST_SLOTS];
    uint64_t single;                                    /* the slots that have one value in a case */
    bool has_cycle[MOST_SHAPES];                        /* its first two values, taken as edges */
    double collisions[MOST_SHAPES];                     /* how often chance would have made those two equal */
    int64_t sums[MOST_SLOTS], largest_sums[MOST_SLOTS]; /* over the cases of a test */
    int64_t largest_products[MOST_SHAPES];
    uint32_t *parents;
    size_t parent_capacity;
    const Shape *shape;
    bool is_new_run;
    size_t work;
} Survey;

Survey *survey_new(const Layout *layout);

/* Returns false, and takes nothing in, if the test does not fit the layout. */
bool survey_test(Survey *survey, const IndexedTest *test);
void survey_free(Survey *survey);

#endif
