/* A parsed problem.txt: its settings, the layout of an input, and the rules that an input keeps.
 *
 * Everything that is done with inputs is one walk over the layout (walk.h), which takes each value from some source: a
 * text (read.c), chance (generate.c), a counter (enumerate.c) or an older input (replay.c). */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/compare.h"
#include "base/reader.h"
#include "format/interval.h"

enum {
    MOST_VARIABLES = 60,
    END_OF_CASE = 62, /* in place of a variable: the two other moments at which a rule can be checked */
    END_OF_INPUT = 63,
    NO_VARIABLE = -1,
    MOST_LAYOUT_LINES = 200,
    MOST_SUBTASKS = 20,
    MOST_TOTALS = 32,
    MOST_DISTINCT_RULES = 16,
    MOST_GRAPHS = 4,
    MOST_NODES = 10000000,
    MOST_INPUT_BYTES = 64 << 20
};

/* Bit i stands for variable i. */
typedef uint64_t Variables;
#define ONLY(variable) ((Variables)1 << (variable))

typedef enum {
    EXPR_NUMBER,
    EXPR_NAME,    /* for a string, its length */
    EXPR_INDEX,   /* i */
    EXPR_ANSWER,  /* the right program's first number */
    EXPR_ELEMENT, /* a[left], or s[left][right] for a character */
    EXPR_SUM,
    EXPR_PRODUCT,
    EXPR_COUNT,
    EXPR_LENGTH,
    EXPR_ABSOLUTE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
    EXPR_POWER,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_GCD
} ExprKind;

typedef struct Expr {
    ExprKind kind;
    struct Expr *left, *right;
    int variable;
    Number number;    /* also what a count looks for, as a cell holds it */
    const char *word; /* what was in quotation marks, or null */
    int total;        /* its place among a walk's running totals */
    Place place;
    int depth;
    Variables names;  /* those that stand for one value here */
    Variables totals; /* those whose values it takes together, or by position */
    bool uses_index, uses_answer;
} Expr;

typedef enum { IS_LESS, IS_AT_MOST, IS_EQUAL, IS_NOT_EQUAL, IS_EITHER } Relation;

/* What a rule with no right side says of its left one. */
typedef enum {
    PROPERTY_NONE,
    PROPERTY_DISTINCT,
    PROPERTY_PRIME,
    PROPERTY_BALANCED,
    /* The rest are a graph's. */
    PROPERTY_SIMPLE,
    PROPERTY_TREE,
    PROPERTY_CONNECTED,
    PROPERTY_ACYCLIC
} Property;

enum { WIDEST_TUPLE = 10 };

/* One comparison of a chain, or several of which one must hold: a != between tuples, or the parts of an `or`. */
typedef struct {
    Relation relation;
    Relation parts[WIDEST_TUPLE];
    Expr *left[WIDEST_TUPLE], *right[WIDEST_TUPLE];
    int width;
    Property property;
    Expr *nodes; /* the n of "tree on n", or null */
    int graph;   /* its place among the format's */
    Place place;
    const char *text; /* the chain as it was written */
    Text wording;     /* a built-in problem's own refusal, with {name} for a value; may be empty */
    Variables names, totals;
    bool uses_index, uses_answer;
    int checked_at; /* the variable after which all that it needs is known, or one of the two ends */
    int table;      /* for `distinct` and `simple`: its place among a walk's hash tables */
} Rule;

/* What a rule means for one of its variables. */
typedef struct {
    const Rule *rule;
    bool is_bound; /* the variable stands alone on one side, so the rule only cuts its range */
    bool changes;  /* from one value of a list to the next */
    int swept;     /* a repeated variable for each of whose values the rule must hold, or NO_VARIABLE */
} RuleUse;

typedef enum { VALUE_NUMBER, VALUE_BIG, VALUE_STRING, VALUE_WORD } ValueKind;
typedef enum { ORDER_ANY, ORDER_SORTED, ORDER_INCREASING } ValueOrder;

/* Inputs are compared by these sums, in this order, and then as in a dictionary. */
typedef enum {
    LEVEL_COUNTS, /* the numbers that say how many values there are, and the lengths of strings */
    LEVEL_SIDES,  /* the numbers that bound others, such as a board's sides */
    LEVEL_REST,
    LEVELS
} Level;

typedef struct Line Line;

typedef struct {
    const char *name;
    int index;
    Place place;
    const Line *line;
    Expr *elements; /* the n of a[n], or null */
    bool in_rows, in_cases;
    bool hidden;   /* a count that the input does not print */
    int branch;    /* where lines are of several kinds: the one that has it, from 1; otherwise 0 */
    bool has_twin; /* another kind has the same name, which is another variable */

    ValueKind kind;
    int decimals, padding;
    bool is_prime, is_balanced;
    ValueOrder order;
    const char *symbols; /* of a string, the simplest first */
    uint8_t ranks[128];  /* one more than each symbol's place there, or 0 */
    bool counted[128];   /* the symbols that some rule counts */
    const char **words;
    size_t word_count;

    /* Worked out by analyse.c. Bounds are in units of the last decimal, and for a string they are its length's. */
    Interval bounds;
    Number simplest;
    Level level;
    bool may_be_absent;        /* its list can be empty */
    bool fixed_length;         /* a string whose length the other values decide */
    bool sparse;               /* a map on which only the cells unlike the first symbol count towards its size */
    bool is_distinct;          /* by itself */
    bool totalled, multiplied; /* some rule has its sum or its product; its product */
    Variables ceilings;        /* those that bound it from above */
    RuleUse *uses;
    size_t use_count;
    bool has_checks, has_changing_rules;

    Field field; /* how a built-in problem's messages speak of it; may be empty */
    Text things; /* and of the list that it starts */
} Variable;

typedef struct {
    int variable; /* or NO_VARIABLE for exact text */
    const char *text;
    int branch;
    bool is_joined; /* to the item before it, with no space */
} LineItem;

struct Line {
    Place place;
    Expr *rows; /* the m of "m lines:", or null */
    LineItem *items;
    size_t item_count;
    bool has_kinds; /* then its first item is a word that says which, and the items of all the kinds follow */
};

/* Two names whose values are the ends of edges. One that no rule states is a guess, and only gives inputs a shape. */
typedef struct {
    int from, to;
    const Expr *edges, *last_node;
    int first_node;
    bool is_stated, is_tree, is_connected, is_acyclic, is_simple;
    bool has_no_loops, has_no_repeats; /* the second if it is simple, or its pairs are distinct */
    int order;                         /* -1 if a rule keeps `from` below `to`, 1 if above, and otherwise 0 */
    int child;                         /* the end that is distinct, as in a list of who is below whom; or NO_VARIABLE */
} Graph;

/* Whose way of calling a checker, and of reading its verdict. */
typedef enum {
    CHECKER_PLAIN,
    CHECKER_TESTLIB,
    CHECKER_HUSTOJ,
    CHECKER_QDUOJ,
    CHECKER_LEMON,
    CHECKER_SYZOJ,
    CHECKER_ICPC,
    CHECKER_STYLES
} CheckerStyle;

extern const char *const CHECKER_STYLE_NAMES[CHECKER_STYLES];

typedef struct {
    const char *title, *english_title, *aliases, *tags, *file; /* each may be null */
    double seconds;
    int megabytes;
    Comparison comparison;
    CheckerStyle checker;
    const char *checker_words; /* what follows its style, or null */
    bool is_draft;
} Settings;

/* How one variable's values stand to another's in a rule that has both. */
typedef enum { MATCH_LATEST, MATCH_BY_POSITION, MATCH_EVERY } Match;

typedef struct {
    Arena arena;
    const char *source; /* the description's text */
    Settings settings;
    int subtask_points[MOST_SUBTASKS];
    bool subtask_is_whole[MOST_SUBTASKS]; /* its points are earned only by passing all its tests */
    size_t subtask_count;

    Line *lines; /* none if there is no input section */
    size_t line_count;
    Expr *cases; /* the T of "T cases:", or null */
    size_t first_case_line, case_line_end;
    Variable variables[END_OF_INPUT + 1];
    int variable_count;
    Rule *rules;
    size_t rule_count;
    int total_count, table_count;
    Graph graphs[MOST_GRAPHS];
    int graph_count;

    uint8_t matches[MOST_VARIABLES][END_OF_INPUT + 1];
    int depth; /* of the most deeply nested list */
    bool has_answer_rule;
} Format;

/* `subtask` counts from 1, and adds that subtask's rules; 0 adds none. Returns null after a refusal in `errors`, which
 * gives the language. */
Format *format_parse(const char *text, size_t length, size_t subtask, Reader *errors);
void format_free(Format *format);

/* The index of the last variable with this name, or NO_VARIABLE. */
int variable_named(const Format *format, const char *name);
bool same_expression(const Expr *a, const Expr *b);

static inline bool is_repeated(const Variable *variable)
{
    return variable->elements || variable->in_rows;
}

/* Whether this item is the last of its line, or of its kind of line. */
static inline bool ends_line(const Line *line, const LineItem *item)
{
    return item + 1 == line->items + line->item_count || (item->branch && item[1].branch != item->branch);
}

/* One comparison, other than !=. */
static inline bool is_plain_comparison(const Rule *rule)
{
    return rule->right[0] && rule->relation <= IS_EQUAL;
}

static inline bool has_text(const Variable *variable)
{
    return variable->kind == VALUE_STRING || variable->kind == VALUE_BIG;
}

/* A count, or a string with a length of its own. */
static inline bool is_size(const Variable *variable)
{
    return variable->kind == VALUE_STRING ? !variable->fixed_length : variable->level == LEVEL_COUNTS;
}

/* Its lines of strings are all of one length. */
static inline bool is_grid(const Variable *variable)
{
    return variable->fixed_length && !variable->is_balanced && variable->in_rows && !variable->elements &&
           !variable->ranks[' '] && variable->line->item_count == 1;
}

#endif
