/* What the files that parse a description share. */
#ifndef FORMAT_PARSER_H
#define FORMAT_PARSER_H

#include "format/format.h"

typedef enum {
    LEXEME_END,
    LEXEME_NUMBER,
    LEXEME_NAME,   /* also an English keyword, or the English for a Chinese one */
    LEXEME_MARK,   /* an operator or a bracket, in its ASCII form */
    LEXEME_QUOTED, /* without its quotation marks */
    LEXEME_LIST    /* the symbols or words after "of" or "one of" */
} LexemeKind;

typedef struct {
    LexemeKind kind;
    const char *text;
    const char *subscript; /* what follows the _ of a name, or null */
    Place place;
    const char *start, *end; /* in the source */
    bool after_dollar;       /* a $ lies between it and the one before */
} Lexeme;

typedef struct {
    Format *format;
    Reader *errors;
    Lexeme *lexemes; /* of the present line, with LEXEME_END last */
    size_t count, capacity, next;
    int nesting;
    size_t rule_capacity;
    Place cases_place, kinds_place; /* of the line that opened such a block; the column is 0 outside one */
    int branch, selector;           /* while one kind of line is parsed: which, from 1, and the variable that chooses */
} Parser;

/* One expression, or several in brackets. */
typedef struct {
    Expr *parts[WIDEST_TUPLE];
    int width;
} Tuple;

typedef struct {
    Tuple tuples[MOST_VARIABLES];
    int count;
} TupleList;

#define PARSE_ERROR(parser, place, zh, en, ...) REFUSE_AT((parser)->errors, place, zh, en, ##__VA_ARGS__)

/* lexer.c. The cursor covers one line, without its line break. */
void split_line(Parser *parser, Cursor line);
const char *keep_text(Format *format, const char *text, size_t length);

/* Past the end it gives LEXEME_END, and so it does after a refusal. */
const Lexeme *peek_lexeme(const Parser *parser, size_t ahead);
bool lexeme_is(const Lexeme *lexeme, const char *text);

/* Takes the next lexeme if it is this mark or keyword. */
bool accept_lexeme(Parser *parser, const char *text);
void expect_lexeme(Parser *parser, const char *text);
void refuse_lexeme(Parser *parser, Text wanted);

/* settings.c. `rest` is what follows the colon. Returns whether the key is a setting's. */
bool take_setting(Parser *parser, const char *key, Cursor rest);
void skip_blanks(Cursor *line);
Buffer take_plain_text(Cursor *line, int32_t stop);
bool is_keyword(const char *text, const char *zh, const char *en);
double quantity(const char *text, const char *const *units, const double *factors);

/* expression.c. These never return null; after a refusal the result means nothing. */
Expr *parse_expression(Parser *parser);
Expr *name_expression(Parser *parser, int variable, Place place);
Expr *number_expression(Parser *parser, Number number, Place place);
Expr *operation(Parser *parser, ExprKind kind, Place place, Expr *left, Expr *right);

/* The variable that a name stands for, or NO_VARIABLE. */
int find_variable(const Parser *parser, const Lexeme *name);
int declare_variable(Parser *parser, const Lexeme *name);

/* layout.c. The column is where the line starts, which shows whether a block of cases or of kinds goes on. */
void parse_layout_line(Parser *parser, Place place);
void close_blocks(Parser *parser, int64_t column);

/* rules.c. A rule with no right side has a property, which the caller sets. */
void parse_rule_line(Parser *parser);
Rule make_rule(Relation relation, const Tuple *left, const Tuple *right);
Rule either_rule(Parser *parser, const Rule *a, const Rule *b);
void add_rule(Parser *parser, Rule rule);

/* properties.c: "a distinct", "s of a-z", "(u,v) tree on n" and the like. */
bool is_property(const Lexeme *lexeme);
void parse_property(Parser *parser, const TupleList *list);

/* kinds.c: gives each kind of line its own copy of the rules on its names. */
void share_rules_among_kinds(Parser *parser);

/* implied.c: finds the graphs, and adds the comparisons that follow from properties. */
void add_implied_rules(Parser *parser);
void guess_graphs(Parser *parser);

/* analyse.c: checks the description as a whole, and works out what a walk needs. */
void analyse_format(Parser *parser);

/* bounds.c: the same for each variable's bounds. */
void find_bounds(Parser *parser);

#endif
