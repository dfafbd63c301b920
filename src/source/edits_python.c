/* Edits of whole lines in Python, and of the idioms that beginners get wrong. */
#include "source/edits.h"

static void change_indent(const Outline *outline, const Node *node, const Node *model, Edits *edits)
{
    add_edit(edits, indent_of(outline, node->first), node->first->line, SOMETIMES, "%.*s",
             SPAN(indent_of(outline, model->first)));
}

/* The last if or loop of a body goes after it. */
static void move_out(const Outline *outline, const Node *node, Edits *edits)
{
    SCOPED Buffer text = {0}, inner = {0}, outer = {0}, moved = {0};
    Span whole = {indent_of(outline, node->first).at, node->last->text.end};
    putf(&text, "\n%.*s", SPAN(whole));
    putf(&inner, "\n%.*s", SPAN(indent_of(outline, node->first)));
    putf(&outer, "\n%.*s", SPAN(indent_of(outline, parent_node(outline, node)->first)));
    put_replacing(&moved, text.data, inner.data, outer.data);
    add_edit(edits, whole, node->first->line, SELDOM, "%s", moved.data + 1);
}

static void edit_line(const Outline *outline, const Node *node, Edits *edits)
{
    const Node *next = neighbour_of(outline, node, 1);
    int line = node->first->line;
    if (next && !is_any(next->first, "elif else") && !is_any(node->first, "elif else"))
        add_edit(edits, span_between(node->first, next->last), line, SELDOM, "%.*s%.*s%.*s", SPAN(node_text(next)),
                 SPAN(((Span){node->last->text.end, next->first->text.at})), SPAN(node_text(node)));
    if (node->kind != NODE_SIMPLE && node->parent != NO_NODE && !next && !is_any(node->first, "elif else"))
        move_out(outline, node, edits);
    if (node->kind != NODE_SIMPLE)
        return;
    add_edit(edits, node_text(node), line, SELDOM, "pass");
    for (int outer = node->parent; outer != NO_NODE && outline->nodes[outer].last == node->last;
         outer = outline->nodes[outer].parent)
        change_indent(outline, node, &outline->nodes[outer], edits);
    for (int inner = (int)(node - outline->nodes) - 1;
         inner > node->parent && outline->nodes[inner].parent != node->parent; inner = outline->nodes[inner].parent)
        change_indent(outline, node, &outline->nodes[inner], edits);
    if (!next && node->parent != NO_NODE && outline->nodes[node->parent].kind == NODE_IF)
        add_edit(edits, after(node->last), line, SELDOM, "; break");
}

/* What one round of a loop leaves behind may have to be set afresh for the next. */
static void repeat_earlier_lines(const Outline *outline, const Node *loop, Edits *edits)
{
    const Node *body = loop + 1;
    if (body == outline->nodes + outline->node_count || body->parent != loop - outline->nodes)
        return;
    for (const Node *earlier = loop; (earlier = neighbour_of(outline, earlier, -1));)
        if (earlier->kind == NODE_SIMPLE && is(earlier->first + 1, "="))
            add_edit(edits, before(body->first), body->first->line, SELDOM, "%.*s\n%.*s", SPAN(node_text(earlier)),
                     SPAN(indent_of(outline, body->first)));
}

static void edit_call(const Token *name, Edits *edits)
{
    const Token *close = name[1].partner, *last = close;
    while (is(last + 1, ".") && is(last + 3, "("))
        last = last[3].partner;
    Span call = span_between(name, last);
    if (is(name, "input")) {
        add_edit(edits, call, name->line, SOMETIMES, is(last - 2, "split") ? "list(map(int, %.*s))" : "int(%.*s)",
                 SPAN(call));
        add_edit(edits, span_between(name + 1, close), name->line, OFTEN, "()");
    }
    if (is(name, "map"))
        add_edit(edits, call, name->line, SOMETIMES, "list(%.*s)", SPAN(call));
    if (is(name, "range"))
        add_edit(edits, call, name->line, SOMETIMES, "reversed(%.*s)", SPAN(call));
    if (is_any(name, "sort sorted"))
        add_edit(edits, close->text, close->line, SOMETIMES, "%sreverse=True)", close == name + 2 ? "" : ", ");
    if (is_any(name, "sort sorted max min"))
        add_edit(edits, close->text, close->line, SELDOM, "%skey=len)", close == name + 2 ? "" : ", ");
    if (is(name, "print") && close > name + 2) {
        add_edit(edits, name[1].text, name->line, SOMETIMES, "(*");
        add_edit(edits, close->text, close->line, SOMETIMES, ", end=\" \")");
        add_edit(edits, close->text, close->line, SELDOM, ", end=\"\")");
        add_edit(edits, close->text, close->line, SELDOM, ", sep=\"\")");
    }
}

static bool is_within(const Node *node, const Token *token)
{
    return node->first <= token && token <= node->last;
}

static const Node *function_around(const Outline *outline, const Node *node)
{
    while (node && node->kind != NODE_FUNCTION)
        node = parent_node(outline, node);
    return node;
}

/* One edit for each thing that the function might return. It stands between `start` and `end`. */
static void put_results(const Outline *outline, const Node *function, Span place, int line, const char *start,
                        const char *end, Edits *edits)
{
    for (Span rest = span_of_text("0 [] True False"); rest.at < rest.end;) {
        Span word = take_word(&rest);
        add_edit(edits, place, line, SELDOM, "%s%.*s%s", start, SPAN(word), end);
    }
    for (const Token *name = function->first + 2; name <= function->last; name++) {
        if (!variable_at(outline, name) || is(name + 1, "("))
            continue;
        add_edit(edits, place, line, SELDOM, "%s%.*s%s", start, SPAN(name->text), end);
        if (variable_at(outline, name)->dimensions > 0 || variable_at(outline, name)->is_parameter)
            add_edit(edits, place, line, SELDOM, "%slen(%.*s)%s", start, SPAN(name->text), end);
    }
}

/* It may lack its last return, or its answer for an empty list. */
static void edit_function(const Outline *outline, const Node *function, Edits *edits)
{
    const Node *body = function + 1;
    if (body == outline->nodes + outline->node_count || !is_within(function, body->first) ||
        !is(function->first + 2, "("))
        return;
    Span indent = indent_of(outline, body->first);
    SCOPED Buffer start = {0}, end = {0};
    putf(&start, "\n%.*sreturn ", SPAN(indent));
    put_results(outline, function, after(function->last), function->last->line, start.data, "", edits);
    putf(&end, "\n%.*s", SPAN(indent));
    for (const Token *name = function->first + 3; name < function->first[2].partner; name++) {
        const Declared *variable = variable_at(outline, name);
        for (size_t i = 0; variable && variable->dimensions > 0 && i < 2; i++)
            add_edit(edits, before(body->first), body->first->line, SELDOM, "if not %.*s: return %.*s%s",
                     SPAN(name->text), SPAN(i == 0 ? name->text : span_of_text("0")), end.data);
    }
}

static void edit_return(const Outline *outline, const Node *node, Edits *edits)
{
    const Node *function = function_around(outline, node);
    if (function && is(node->first, "print") && is(node->first + 1, "("))
        add_edit(edits, node->first->text, node->first->line, SOMETIMES, "return ");
    if (!function || !is(node->first, "return"))
        return;
    put_results(outline, function, node_text(node), node->first->line, "return ", "", edits);
    if (node->last > node->first)
        add_edit(edits, node_text(node), node->first->line, SELDOM, "return list(%.*s)",
                 SPAN(span_between(node->first + 1, node->last)));
}

/* These change a list in place, and give None. */
static void edit_method(const Outline *outline, const Node *node, Edits *edits)
{
    const Token *open = node->last->partner, *list = open - 3;
    if (!is(node->last, ")") || !is_any(open - 1, "sort reverse append extend remove insert") || !is(open - 2, ".") ||
        list <= node->first)
        return;
    Span call = span_between(list, node->last), indent = indent_of(outline, node->first);
    if (is_any(list - 1, "= return"))
        add_edit(edits, node_text(node), list->line, OFTEN, "%.*s\n%.*s%.*s", SPAN(call), SPAN(indent),
                 SPAN(span_between(node->first, list)));
}

static void edit_for(const Node *loop, Edits *edits)
{
    const Token *list = loop->first + 3;
    if (!is(loop->first, "for") || !is(list - 1, "in"))
        return;
    if (is(list + 1, ":")) {
        add_edit(edits, list->text, list->line, SOMETIMES, "range(len(%.*s))", SPAN(list->text));
        add_edit(edits, list->text, list->line, SOMETIMES, "range(%.*s)", SPAN(list->text));
        add_edit(edits, list->text, list->line, SOMETIMES, "%.*s[:]", SPAN(list->text));
    } else if (is_any(list, "range len") && is(list + 1, "(") && is(list[1].partner + 1, ":")) {
        const Token *name = list[1].partner;
        while (name > list && name->kind != TOKEN_NAME)
            name--;
        add_edit(edits, span_between(list, list[1].partner), list->line, SOMETIMES, "range(len(%.*s))",
                 SPAN(name->text));
        add_edit(edits, span_between(list, list[1].partner), list->line, SELDOM, "%.*s", SPAN(name->text));
    }
}

static bool is_defined(const Outline *outline, const Token *name)
{
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++)
        if (span_equal(token->text, name->text) && is_any(token - 1, "def class import as lambda from"))
            return true;
    return variable_at(outline, name) != NULL;
}

static void edit_token(const Outline *outline, const Token *token, Edits *edits)
{
    static const char known[] =
        "False None True and as break class continue def del elif else except finally for from global if "
        "import in is lambda nonlocal not or pass raise return try while with yield int str float len list";
    if (is(token, "in") && !is(token - 1, "not") && !is(token - 2, "for"))
        add_edit(edits, token->text, token->line, SOMETIMES, "not in");
    if (is(token, "(") && !ends_a_value(token - 1) && token->partner <= token + 3) {
        const Token *last = token->partner - 1 - is(token->partner - 1, ",");
        add_edit(edits, span_between(token, token->partner), token->line, SOMETIMES, "[%.*s]",
                 SPAN(((Span){token->text.end, last->text.end})));
    }
    if (is(token - 1, "+=") && token->kind == TOKEN_NAME && token[1].line != token->line)
        add_edit(edits, token->text, token->line, SOMETIMES, "[%.*s]", SPAN(token->text));
    if (is(token - 1, ".") && token->kind == TOKEN_NAME && !is_any(token + 1, "( = ."))
        add_edit(edits, after(token), token->line, OFTEN, "()");
    if (is(token - 2, ".") && is(token, "["))
        add_edit(edits, span_between(token, token->partner), token->line, SOMETIMES, "(%.*s)",
                 SPAN(((Span){token->text.end, token->partner->text.at})));
    if (token->kind != TOKEN_NAME || is_any(token, known) || is(token - 1, ".") || is_any(token + 1, "( =") ||
        token[1].kind == TOKEN_QUOTED || is_defined(outline, token))
        return;
    if (is_any(token, "true false"))
        add_edit(edits, token->text, token->line, OFTEN, is(token, "true") ? "True" : "False");
    for (size_t i = 0; i < outline->variable_count; i++)
        add_edit(edits, token->text, token->line, SOMETIMES, "%.*s", SPAN(outline->variables[i].name->text));
}

/* [[0] * m] * n makes n names for one row. */
static void make_rows_apart(const Token *open, Edits *edits)
{
    const Token *times = skip(open), *count = times + 1;
    if (is(open + 1, "[") && is(times, "*") && count->kind != TOKEN_END)
        add_edit(edits, span_between(open->partner, skip(count) - 1), open->line, OFTEN, " for _ in range(%.*s)]",
                 SPAN(span_between(count, skip(count) - 1)));
}

void propose_python_edits(const Outline *outline, Edits *edits)
{
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++) {
        edit_line(outline, node, edits);
        if (node->kind == NODE_LOOP) {
            repeat_earlier_lines(outline, node, edits);
            edit_for(node, edits);
        } else if (node->kind == NODE_SIMPLE) {
            edit_return(outline, node, edits);
            edit_method(outline, node, edits);
        } else if (node->kind == NODE_FUNCTION) {
            edit_function(outline, node, edits);
        }
        if (node->kind == NODE_FUNCTION && node->parent == NO_NODE)
            add_edit(edits, before(node->first), node->first->line, SOMETIMES,
                     "import sys\nsys.setrecursionlimit(10**7)\n");
    }
    for (const Token *token = outline->tokens.first; outline->node_count > 0 && token < outline->tokens.end; token++) {
        edit_token(outline, token, edits);
        if (token->kind == TOKEN_NAME && is(token + 1, "("))
            edit_call(token, edits);
        else if (is(token, "["))
            make_rows_apart(token, edits);
    }
}
