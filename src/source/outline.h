/* The statements and variables of a source, as far as brackets and keywords show them. It is a guess, and may be wrong
 * about macros or rare syntax. That does no harm, since whatever is made from it must still compile and pass. */
#ifndef SOURCE_OUTLINE_H
#define SOURCE_OUTLINE_H

#include "source/tokens.h"

typedef enum {
    NODE_FUNCTION, /* from its name to its closing brace */
    NODE_BLOCK,
    NODE_IF,
    NODE_LOOP,
    NODE_DECLARATION,
    NODE_SIMPLE, /* an expression, a jump, or nothing but a semicolon */
    NODE_OTHER,
    /* The rest are expressions. */
    NODE_CONDITION,
    NODE_STEP, /* the first or the last part of a for */
    NODE_VALUE /* an initial value, or one entry of a list of them */
} NodeKind;

enum { NO_NODE = -1 };

/* Nodes are in the order of the source, each before those inside it. */
typedef struct {
    NodeKind kind;
    const Token *first, *last;
    int parent;
    bool is_fixed; /* a value that must be known when the program is compiled */
} Node;

static inline Span node_text(const Node *node)
{
    return span_between(node->first, node->last);
}

typedef struct {
    const Token *name;
    const Token *type, *type_end; /* shared by the names of one declaration; in Python, its line's first token */
    const Token *scope_end;
    int dimensions;
    bool has_value, is_global, is_parameter, is_counter; /* the last is declared in a for */
} Declared;

typedef struct {
    Tokens tokens;
    Node *nodes;
    size_t node_count, node_capacity;
    Declared *variables;
    size_t variable_count, variable_capacity;
    bool is_too_long;
} Outline;

/* A source that is too long or too deep to be a learner's has no nodes. In Python, each line of code is one. */
Outline outline_read(const Buffer *text, SourceLanguage language);
void outline_free(Outline *outline);

/* The variable that a name stands for there, or null. */
const Declared *variable_at(const Outline *outline, const Token *name);

/* The first node of this kind that is directly inside another, or null. */
const Node *child_of(const Outline *outline, const Node *node, NodeKind kind);

/* The statement before or after this one in its block, or null. */
const Node *neighbour_of(const Outline *outline, const Node *node, int direction);

/* Whether it can be named there, and is past its own declaration. */
bool is_usable_at(const Outline *outline, const Declared *variable, const Token *token);

/* Whether its type is plainly a string, a container or a struct, which no number can stand for. */
bool is_object(const Outline *outline, const Declared *variable);

/* Whether it is ever compared by size, as a running maximum or minimum is. */
bool is_compared(const Outline *outline, const Token *name);

/* Null at the top. */
const Node *parent_node(const Outline *outline, const Node *node);

/* In C, the first statement under a loop or an if, or null. */
const Node *body_of(const Outline *outline, const Node *node);

/* As far as the node's own operators show. */
bool is_changed_in(const Outline *outline, const Declared *variable, const Node *node);

/* Where declarations can be added without getting in the way of a precompiled header. */
const Token *first_code(const Outline *outline);

/* The rest is for outline_c.c and outline_python.c. */
int add_node(Outline *outline, NodeKind kind, const Token *first, const Token *last, int parent);
void add_variable(Outline *outline, Declared variable);
void outline_c(Outline *outline);
void outline_python(Outline *outline);

/* The spaces before a token that starts its line. */
Span indent_of(const Outline *outline, const Token *token);

#endif
