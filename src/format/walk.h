/* One pass over the layout of an input. It counts out the cases, lines and values, asks its source for each value,
 * writes the exact text and adds up the size. It also answers what the rules allow at the point that it has reached. */
#ifndef FORMAT_WALK_H
#define FORMAT_WALK_H

#include "format/values.h"

typedef struct Walk Walk;

/* Each returns false to end the walk. Only `value` is required. */
typedef struct {
    bool (*value)(Walk *walk, const Variable *variable); /* adds one cell to the variable's column */
    /* For a text, which does not print a hidden count: whether the list goes on. `closing` may be null. */
    bool (*goes_on)(Walk *walk, const char *closing, bool within_line);
    bool (*exact_text)(Walk *walk, const char *text);
    bool (*line_end)(Walk *walk);
    void (*list_start)(Walk *walk, const Line *line, int64_t rows);
    int row_attempts; /* how often a line may be drawn again */
} ValueSource;

typedef struct {
    int64_t count, index; /* the index is from 0, and a count that is not yet known is INT64_MAX */
} Loop;

typedef struct {
    size_t scope, end;
    Number value;
} RunningTotal;

typedef struct {
    size_t *slots; /* one more than a position in the scope */
    size_t used, size;
} HashTable;

/* What a graph's edges come to, up to `end`. The newest may yet be taken back, so it is never among them. */
typedef struct {
    size_t scope, end;
    int32_t *leaders; /* union-find over the nodes, with a part's size, negated, at its root */
    int32_t nodes, parts;
    int32_t stray;    /* all the nodes before it are joined to the first */
    size_t cycle_end; /* the same as `end`, for `has_cycle` */
    bool has_cycle;
} Forest;

struct Walk {
    const Format *format;
    const ValueSource *source;
    Values values;
    Buffer *text; /* or null */

    int position; /* the variable that is being taken; those before it have their values */
    int moment;   /* the same variable, or one of the two ends */
    bool taken;   /* the present variable has its value too */
    bool in_cases;
    const Line *line; /* or null between lines */
    const LineItem *item;
    bool is_joined, has_written; /* no space comes before the next value or text; the last item was not empty */
    Loop cases, rows, elements;

    const Rule *broken; /* the last rule that could not be kept, or null */
    bool too_large;     /* the text would pass MOST_INPUT_BYTES */

    /* For evaluate.c and ranges.c. */
    Arena scratch, lasting;
    bool supposing; /* that the present variable, or the count of `supposed_symbol` in its string, is in `supposed` */
    int supposed_symbol;
    Interval supposed;
    size_t sweep;
    Interval answer;
    RunningTotal totals[MOST_TOTALS];
    HashTable tables[MOST_DISTINCT_RULES];
    Forest forests[MOST_GRAPHS];
    Range list_ranges[MOST_VARIABLES];
    Variables has_list_range;
};

void walk_start(Walk *walk, const Format *format, const ValueSource *source, Buffer *text);
void walk_restart(Walk *walk);
void walk_free(Walk *walk);

/* Returns whether it reached the end, and the rules that wait for the end hold. */
bool walk_input(Walk *walk);

/* For streaming a layout whose last line is a list: all that comes before that line's values, and then its next row.
 * The row's values replace the last row's, so no rule may span the rows. */
bool walk_header(Walk *walk);
bool walk_next_row(Walk *walk);

static inline Column *column_of(const Walk *walk, const Variable *variable)
{
    return &walk->values.columns[variable->index];
}

/* Whether the present value is the first of its list, or in no list. */
static inline bool starts_list(const Walk *walk)
{
    return walk->rows.index == 0 && walk->elements.index == 0;
}

/* size.c: counts the value that was just added. */
void add_size(Walk *walk, const Variable *variable);

/* evaluate.c. A value that is not yet known stands for all that its bounds allow. */
Interval evaluate(Walk *walk, const Expr *expr);
int64_t least_count(Walk *walk, const Expr *expr);
int64_t greatest_count(Walk *walk, const Expr *expr);
Interval values_to_come(Walk *walk, const Variable *variable);
bool may_hold(Walk *walk, const Rule *rule);

/* ranges.c: what the rules leave for the present variable, in units of its last decimal. It is never too narrow. Only
 * with `thorough` does it go beyond plain bounds. */
Interval allowed_interval(Walk *walk, const Variable *variable, bool thorough);
Range allowed_range(Walk *walk, const Variable *variable, bool thorough);
Interval narrow_by(Walk *walk, const RuleUse *use, Interval interval, bool thorough);

/* The same for how often a symbol may stand in the string that was just added. */
Range allowed_count(Walk *walk, const Variable *variable, char symbol);

/* ranges.c: checks the value that was just added, and sets `broken` if it fails. With `ahead`, it also fails when
 * some later rule could no longer be kept. */
bool value_keeps_rules(Walk *walk, const Variable *variable, bool ahead);

/* graphs.c, for the format's graph with this index: with the edge that was just added, and those still to come. */
bool may_be_connected(Walk *walk, int index);
bool may_be_acyclic(Walk *walk, int index);

/* For a graph whose edge lacks only its last end: a node that is not yet joined to the other end, or 0. */
int64_t node_apart(Walk *walk, int index);

int32_t leader_of(int32_t *leaders, int32_t node);

/* The rules of END_OF_CASE or END_OF_INPUT. */
bool end_keeps_rules(Walk *walk, int end);

#endif
