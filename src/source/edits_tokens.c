/* Edits of one operator, number or name. Most are the same in C and Python. */
#include <stdlib.h>

#include "source/edits.h"

typedef enum { IN_BOTH, IN_C, IN_PYTHON } Where;

static const struct {
    const char *old, *others;
    Likelihood likelihood;
    Where where;
} SWAPS[] = {
    {"<", "<=", OFTEN, IN_BOTH},
    {"<=", "<", OFTEN, IN_BOTH},
    {">", ">=", OFTEN, IN_BOTH},
    {">=", ">", OFTEN, IN_BOTH},
    {"<", "> ==", SOMETIMES, IN_BOTH},
    {"<=", ">= ==", SOMETIMES, IN_BOTH},
    {">", "< == !=", SOMETIMES, IN_BOTH},
    {">=", "<= ==", SOMETIMES, IN_BOTH},
    {"==", "!=", SOMETIMES, IN_BOTH},
    {"==", ">= <=", SELDOM, IN_BOTH},
    {"!=", "== > <", SOMETIMES, IN_BOTH},
    {"&&", "||", SOMETIMES, IN_C},
    {"||", "&&", SOMETIMES, IN_C},
    {"and", "or", OFTEN, IN_BOTH},
    {"or", "and", OFTEN, IN_BOTH},
    {"+", "-", SOMETIMES, IN_BOTH},
    {"-", "+", SOMETIMES, IN_BOTH},
    {"*", "+ /", SELDOM, IN_BOTH},
    {"+", "*", RARELY, IN_BOTH},
    {"/", "% *", SELDOM, IN_BOTH},
    {"&", "&&", SOMETIMES, IN_C},
    {"is", "==", OFTEN, IN_PYTHON},
    {"append", "extend", SOMETIMES, IN_PYTHON},
    {"extend", "append", SOMETIMES, IN_PYTHON},
    {"pop", "remove", SOMETIMES, IN_PYTHON},
    {"remove", "pop", SOMETIMES, IN_PYTHON},
    {"%", "/", SELDOM, IN_C},
    {"/", "//", OFTEN, IN_PYTHON},
    {"//", "/ %", SOMETIMES, IN_PYTHON},
    {"%", "//", SELDOM, IN_PYTHON},
    {"^", "**", OFTEN, IN_PYTHON},
    {"=", "+=", SOMETIMES, IN_BOTH},
    {"+=", "= -=", SOMETIMES, IN_BOTH},
    {"-=", "= +=", SOMETIMES, IN_BOTH},
    {"*=", "= +=", SELDOM, IN_BOTH},
    {"++", "--", SELDOM, IN_C},
    {"--", "++", SELDOM, IN_C},
    {"max", "min", OFTEN, IN_BOTH},
    {"min", "max", OFTEN, IN_BOTH},
    {"true", "false", SOMETIMES, IN_C},
    {"false", "true", SOMETIMES, IN_C},
    {"True", "False", SOMETIMES, IN_PYTHON},
    {"False", "True", SOMETIMES, IN_PYTHON},
    {"break", "continue", SOMETIMES, IN_BOTH},
    {"continue", "break", SOMETIMES, IN_BOTH},
    {"if", "while", SOMETIMES, IN_BOTH},
    {"while", "if", SELDOM, IN_BOTH},
    {"elif", "if", SOMETIMES, IN_PYTHON},
    {"if", "elif", SELDOM, IN_PYTHON},
    {"float", "int", SOMETIMES, IN_PYTHON},
    {"floor", "ceil", SOMETIMES, IN_BOTH},
    {"ceil", "floor", SOMETIMES, IN_BOTH},
    {"sort", "stable_sort", SOMETIMES, IN_C},
    {"lower_bound", "upper_bound", SOMETIMES, IN_C},
    {"upper_bound", "lower_bound", SOMETIMES, IN_C},
    {"bisect_left", "bisect_right", SOMETIMES, IN_PYTHON},
    {"bisect_right", "bisect_left", SOMETIMES, IN_PYTHON},
};

typedef struct {
    const Outline *outline;
    Edits *edits;
    bool is_python;
    const Node *node; /* the innermost one around the token */
} Editor;

static void replace(const Editor *editor, const Token *token, Likelihood likelihood, Span text)
{
    add_edit(editor->edits, token->text, token->line, likelihood, "%.*s", SPAN(text));
}

/* An else or a do that lost its if or while would make the compiler misread all that follows. A lambda's statements
 * have no nodes of their own. */
static bool may_have_partner(const Editor *editor, const Token *token)
{
    const Node *node = editor->node, *body = token == node->first ? body_of(editor->outline, node) : NULL;
    if (body)
        return is(token, "if") && is(body->last + 1, "else");
    for (const Token *other = node->first; other <= node->last; other++)
        if (is(other, is(token, "if") ? "else" : "do"))
            return true;
    return false;
}

/* The compiler reports an unknown name only once, and the linker gives no line, so such edits must not be made. */
static bool can_be_swapped(const Editor *editor, const Token *token)
{
    const Span text = editor->outline->tokens.text;
    if (is_any(token, "max min") && editor->outline->tokens.language == LANGUAGE_C)
        return is(token + 1, "(") &&
               memmem(text.at, span_length(text), is(token, "max") ? "min(" : "max(", strlen("min("));
    if (is_any(token, "if while") && !editor->is_python)
        return !may_have_partner(editor, token);
    return !variable_at(editor->outline, token) && (!is(token, "&") || ends_a_value(token - 1));
}

static void edit_operator(const Editor *editor, const Token *token)
{
    for (size_t i = 0; i < COUNT_OF(SWAPS) && can_be_swapped(editor, token); i++) {
        if (!is(token, SWAPS[i].old) || SWAPS[i].where == (editor->is_python ? IN_C : IN_PYTHON))
            continue;
        for (Span rest = {SWAPS[i].others, strchr(SWAPS[i].others, '\0')}; rest.at < rest.end;)
            replace(editor, token, SWAPS[i].likelihood, take_word(&rest));
    }
    if (is(token, "=") && editor->node->kind == NODE_CONDITION)
        add_edit(editor->edits, token->text, token->line, OFTEN, "==");
    if (is_any(token, "+ - * /") && !editor->is_python && token == editor->node->first + 1 &&
        (editor->node->kind == NODE_SIMPLE || editor->node->kind == NODE_STEP) && token[-1].kind == TOKEN_NAME &&
        ends_a_value(token - 1))
        add_edit(editor->edits, token->text, token->line, OFTEN, "%.*s=", SPAN(token->text));
    if (is(token, "==") && editor->node->kind == NODE_SIMPLE && !token->around)
        add_edit(editor->edits, token->text, token->line, OFTEN, "=");
    if (is_any(token, "! not") || (is(token, "-") && !ends_a_value(token - 1)))
        add_edit(editor->edits, token->text, token->line, OFTEN, "%s", "");
    if (is_any(token, "+ -") && ends_a_value(token - 1) && is_any(token + 2, "] ) ; , : < <= > >= == && || <<") &&
        token[1].kind != TOKEN_MARK)
        add_edit(editor->edits, (Span){token[-1].text.end, token[1].text.end}, token->line,
                 is(token + 1, "1") ? OFTEN : SELDOM, "%s", "");
}

static void edit_number(const Editor *editor, const Token *token)
{
    char *end = NULL;
    long long value = strtoll(token->text.at, &end, 10);
    if (end != token->text.end || value > INT64_MAX / 100)
        return;
    Edits *edits = editor->edits;
    bool is_start = is_any(token - 1, "= (") || editor->node->kind == NODE_VALUE;
    bool is_cell = is(token - 1, "[") && is(token + 1, "]");
    bool is_entry = editor->node->kind == NODE_VALUE && is_any(token - 1, ", { -") && is_any(token + 1, ", }");
    add_edit(edits, token->text, token->line, value < 2 && !is_cell ? OFTEN : SOMETIMES, "%lld", value + 1);
    if (value > 0 || !(is_any(token - 1, "+ -") || (is_cell && !editor->is_python)))
        add_edit(edits, token->text, token->line, value == 1 && !is_cell ? OFTEN : SOMETIMES, "%lld", value - 1);
    if (value > 0 && (is_entry || (editor->is_python && is_any(token - 1, ", ( ["))) && !is(token - 1, "-"))
        add_edit(edits, token->text, token->line, OFTEN, "-%lld", value);
    if (value > 2 && is_start)
        add_edit(edits, token->text, token->line, SELDOM, "0");
    if (!editor->is_python && is(token + 1, "<<"))
        add_edit(edits, token->text, token->line, SOMETIMES, "%lldLL", value);
    /* A zero too few or too many. */
    if (value >= 100) {
        add_edit(edits, token->text, token->line, SELDOM, "%lld", value / 100 * 1000 + value % 100);
        add_edit(edits, token->text, token->line, SELDOM, "%lld", value / 1000 * 100 + value % 100);
    }
    /* A running maximum or minimum that does not start far enough out. */
    bool starts_extreme =
        is_start && !is_entry && value == 0 &&
        (!is(token - 1, "=") || token[-2].kind != TOKEN_NAME || is_compared(editor->outline, token - 2));
    if (starts_extreme)
        add_edit(edits, token->text, token->line, SOMETIMES, "-2000000000");
    if (starts_extreme || (value >= 99 && value < 1000000000) || (value > 0 && is(token - 1, "-")))
        add_edit(edits, token->text, token->line, SELDOM, "2000000000");
    if (!editor->is_python && is(token - 1, "/"))
        add_edit(edits, token->text, token->line, SOMETIMES, "%lld.0", value);
}

static bool is_number_type(const Declared *variable)
{
    return !variable->type_end || is_any(variable->type_end - 1, "int long short unsigned double float ll LL");
}

/* How likely one is to be written for the other: n for m, i for j, dx for dy. */
static bool are_siblings(const Declared *a, const Declared *b, Likelihood *likelihood)
{
    bool same_type = a->type_end ? span_equal(a->type_end[-1].text, b->type_end[-1].text) : true;
    if (a == b || a->dimensions != b->dimensions || !(same_type || (is_number_type(a) && is_number_type(b))))
        return false;
    bool are_close = a->type == b->type || (a->is_counter && b->is_counter) || (a->is_parameter && b->is_parameter);
    if (are_close)
        *likelihood = labs((long)(a - b)) == 1 ? OFTEN : SELDOM;
    else
        *likelihood = labs((long)(a - b)) <= 2 ? SELDOM : RARELY;
    return true;
}

static void add_one(const Editor *editor, const Token *first, const Token *last, Likelihood likelihood)
{
    bool binds = is_any(first - 1, "* / % - ! // **") || is_any(last + 1, "* / % // **");
    Span old = span_between(first, last);
    for (const char *sign = "+-"; *sign; sign++)
        add_edit(editor->edits, old, first->line, likelihood, binds ? "(%.*s %c 1)" : "%.*s %c 1", SPAN(old), *sign);
}

static void edit_name(const Editor *editor, const Token *token)
{
    const Outline *outline = editor->outline;
    const Declared *variable = variable_at(outline, token);
    const Token *last = past_indices(token) - 1;
    if (!variable || variable->name == token)
        return;
    bool is_scanned = token->around && is(token->around - 1, "scanf") && is(token - 1, ",");
    if (is_scanned && (last > token || variable->dimensions == 0))
        add_edit(editor->edits, before(token), token->line, OFTEN, "&");
    for (const Declared *other = outline->variables; other < outline->variables + outline->variable_count; other++) {
        Likelihood likelihood;
        if (is_usable_at(outline, other, token) && !span_equal(other->name->text, token->text) &&
            are_siblings(variable, other, &likelihood))
            replace(editor, token, is(last + 1, "=") ? MAX(likelihood, SOMETIMES) : likelihood, other->name->text);
    }
    bool is_written = is_any(last + 1, "= += -= *= /= %= ++ --") || is_any(token - 1, "++ -- & >>");
    if (is(last + 1, ".") && is_any(last + 2, "size length") && is(last + 3, "("))
        add_one(editor, token, last[3].partner, SOMETIMES);
    else if (!is_written && is_number_type(variable) && (last > token || variable->dimensions == 0) &&
             !is_any(token - 1, "+ !") && !is_any(last + 1, "+ - ."))
        add_one(editor, token, last,
                last > token || !token->around || is(last + 1, "==") || is_any(token->around - 1, "printf print")
                    ? SELDOM
                    : SOMETIMES);
    if (!editor->is_python && is_any(last + 1, "* /") && !is_any(token - 1, "* /") && is_number_type(variable))
        add_edit(editor->edits, before(token), token->line, SOMETIMES, is(last + 1, "*") ? "1LL * " : "1.0 * ");
}

/* A difference in brackets may lack its abs. */
static void edit_brackets(const Editor *editor, const Token *open)
{
    const Token *minus = open + 1;
    while (minus < open->partner && !is(minus, "-"))
        minus = skip(minus);
    if (minus < open->partner && !ends_a_value(open - 1))
        add_edit(editor->edits, open->text, open->line, SELDOM, "abs(");
    if (is(open - 1, "len"))
        add_one(editor, open - 1, open->partner, SOMETIMES);
}

/* In C, only what a statement or a value does is edited here, and not what a declaration or a heading says. */
static bool is_editable(const Editor *editor, const Token *token)
{
    if (editor->is_python)
        return editor->node->kind != NODE_OTHER && editor->node->kind != NODE_FUNCTION;
    if (is_any(token, "if while"))
        return editor->node->kind != NODE_FUNCTION;
    if (editor->node->kind == NODE_OTHER)
        return token->around == editor->node->first + 1;
    return editor->node->kind == NODE_SIMPLE || editor->node->kind >= NODE_CONDITION;
}

void propose_token_edits(const Outline *outline, Span answer, Edits *edits)
{
    Editor editor = {outline, edits, outline->tokens.language == LANGUAGE_PYTHON, NULL};
    size_t started = 0;
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++) {
        while (started < outline->node_count && outline->nodes[started].first <= token)
            started++;
        int node = (int)started - 1;
        while (node != NO_NODE && outline->nodes[node].last < token)
            node = outline->nodes[node].parent;
        editor.node = node == NO_NODE ? NULL : &outline->nodes[node];
        if (!editor.node || !is_editable(&editor, token))
            continue;
        edit_operator(&editor, token);
        propose_expression_edits(outline, token, editor.node, edits);
        if (token->kind == TOKEN_NUMBER)
            edit_number(&editor, token);
        else if (token->kind == TOKEN_NAME)
            edit_name(&editor, token);
        else if (token->kind == TOKEN_QUOTED)
            propose_text_edits(outline, token, answer, edits);
        else if (is(token, "("))
            edit_brackets(&editor, token);
    }
}
