/* All that can be done with the inputs that a format describes. */
#ifndef FORMAT_INPUTS_H
#define FORMAT_INPUTS_H

#include "base/random.h"
#include "format/walk.h"

/* read.c */

typedef struct {
    Walk walk;
    Reader *reader;
    Place places[MOST_VARIABLES]; /* of each name's latest value */
    Place first_places[MOST_VARIABLES];
    bool plain_rows; /* a stream's rows are whole numbers that need only keep their ranges */
} Reading;

/* `text` gets the input in the judge's exact form, unless it is null. After this, walk_input reads one input, and
 * walk_header and read_next_row stream one. A refusal is left in the reader. */
void reading_start(Reading *reading, const Format *format, Reader *reader, Buffer *text);
bool read_input(Reading *reading);
bool read_header(Reading *reading);
bool read_next_row(Reading *reading);
void reading_free(Reading *reading);

/* Whether the text is exactly a legal input. If so, and `values` is not null, it gets them. */
bool read_exactly(const Format *format, const Buffer *text, Values *values);

/* The same for a real test, whose spacing may be loose. `exact`, unless it is null, gets its exact form. */
bool read_loosely(const Format *format, const Buffer *text, Values *values, Buffer *exact);

/* Whether the rules on `answer` take this output for a legal input. */
bool answer_is_allowed(const Format *format, const Buffer *input, const Buffer *output);

/* generate.c */

typedef enum {
    STYLE_MIXED, /* each name gets one of the others */
    STYLE_UNIFORM,
    STYLE_LOGARITHMIC,
    STYLE_NARROW,
    STYLE_BOUNDARY,
    STYLE_ROUND,    /* multiples of a power of ten, whose sums land exactly on a threshold */
    STYLE_REUSED,   /* earlier values, their sums and their differences */
    STYLE_PERIODIC, /* a short piece again and again; for a string, an earlier one if there is any */
    STYLE_NEAR_TOP, /* with f <= i, that is a deep tree, */
    STYLE_MIDDLE,   /* and this a binary one */
    STYLE_OUTLIER,  /* all at one end of the range, but for one at the other */
    STYLE_RISING,
    STYLE_FALLING,
    STYLE_LOWEST,
    STYLE_HIGHEST,
    STYLES,
    /* These are never drawn by chance. */
    STYLE_LOW_THEN_HIGH = STYLES, /* the names take turns, as a list of small values and queries above them all */
    STYLE_HIGH_THEN_LOW
} Style;

/* Of a graph's spanning tree, and then of its other edges. */
typedef enum {
    SHAPE_ANY,
    SHAPE_PATH,
    SHAPE_RANDOM,
    SHAPE_STAR,
    SHAPE_LAYERED,
    SHAPE_DENSE,
    SHAPE_BINARY,
    SHAPE_CATERPILLAR,
    SHAPE_BROOM,
    SHAPE_DEEP,
    SHAPE_PARTS,
    SHAPES
} Shape;

#define SCALE_LARGEST INT64_MAX

typedef struct {
    int64_t scale; /* counts and lengths go up to about this much above their lowest */
    Style style;
    bool favours_one;   /* one count, chosen at random, gets the room that those before it would take */
    Variables at_limit; /* these are as high as they can be, whatever the scale */
    Shape shape;
    bool is_sparse; /* a graph has just about enough edges to join its nodes, so that its ways are long */
} Recipe;

typedef struct {
    const Rule *broken; /* the rule that stopped the last attempt, or null */
    const Line *line;   /* where it stopped, or null */
    bool too_large;
} Obstacle;

/* Makes a few attempts, and gives way on the size if it must. `obstacle` may be null. */
bool generate_input(const Format *format, Random *random, Recipe recipe, Buffer *text, Obstacle *obstacle);

/* The scale at which an input has about so many values, or the largest count if that is less. */
int64_t scale_for(const Format *format, double values);

/* Those such as a modulus or a capacity: in no list, no count, and bounded by no other name. */
Variables single_numbers(const Format *format);

/* mutate.c: a legal input that differs a little from these values. Returns false if the change gave none. */
bool mutate_input(const Values *values, Random *random, Buffer *text);

/* feasible.c: refuses a description that no input can meet, or whose largest input is over MOST_INPUT_BYTES. */
void refuse_if_infeasible(const Format *format, bool needs_an_input, Reader *errors);

/* enumerate.c */

/* Returns false when it wants no more. */
typedef bool VisitText(void *context, const Buffer *text);

/* Visits every input that the rules allow, smallest first; with a `quota`, only so many for each sum of the counts.
 * Returns false if it left any out, was stopped, or found the search too long. */
bool enumerate_inputs(const Format *format, size_t quota, VisitText *visit, void *context);

/* Whether there are at most about a million. */
bool has_few_inputs(const Format *format);

/* shrink.c */

typedef enum { CANDIDATE_PASSES, CANDIDATE_FAILS, CANDIDATE_TOO_LATE } CandidateResult;
typedef CandidateResult TryCandidate(void *context, const Buffer *text);

/* Offers ever smaller inputs, each time going on from the last that failed, until none does or it is too late. */
void shrink_input(const Format *format, const Buffer *text, TryCandidate *try_candidate, void *context);

/* describe.c */

/* Each value beside its name, with lists as tables and grids drawn. */
void put_labelled_input(const Values *values, Lang lang, Buffer *out);

/* One sentence, for an input too large to show. */
void put_input_summary(const Values *values, Lang lang, Buffer *out);

#endif
