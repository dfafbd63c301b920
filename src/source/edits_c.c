/* Edits of whole statements in C and C++: one too many, one missing, or one in the wrong place. */
#include "source/edits.h"

static void swap_with_next(const Node *node, const Node *next, Edits *edits)
{
    Span gap = {node->last->text.end, next->first->text.at};
    add_edit(edits, span_between(node->first, next->last), node->first->line, SELDOM, "%.*s%.*s%.*s",
             SPAN(node_text(next)), SPAN(gap), SPAN(node_text(node)));
}

static bool uses_names_of(const Outline *outline, const Node *statement, const Node *around)
{
    for (const Token *token = statement->first; token <= statement->last; token++) {
        const Declared *variable = variable_at(outline, token);
        if (variable && variable->name > around->first && variable->name < statement->first)
            return true;
    }
    return false;
}

/* The last statement of a body goes after it, or the statement after it comes inside. */
static void move_across_brace(const Outline *outline, const Node *node, const Node *body, Edits *edits)
{
    const Node *next = neighbour_of(outline, node, 1), *last = NULL;
    if (body->last != node->last)
        return;
    if (next && next->kind != NODE_DECLARATION && body->kind != NODE_BLOCK) {
        Span both = span_between(body->first, next->last);
        add_edit(edits, both, node->first->line, SOMETIMES, "{ %.*s }", SPAN(both));
    }
    if (body->kind != NODE_BLOCK)
        return;
    if (next && next->kind != NODE_DECLARATION)
        add_edit(edits, span_between(body->last, next->last), next->first->line, SELDOM, "%.*s }",
                 SPAN(node_text(next)));
    for (const Node *inner = body + 1; inner < outline->nodes + outline->node_count && inner->first < body->last;
         inner++)
        last = parent_node(outline, inner) == body ? inner : last;
    if (last && last->kind != NODE_DECLARATION && parent_node(outline, node)->kind == NODE_BLOCK &&
        !uses_names_of(outline, last, node))
        add_edit(edits, node_text(node), last->first->line, SELDOM, "%.*s} %.*s",
                 SPAN(((Span){node->first->text.at, last->first->text.at})), SPAN(node_text(last)));
}

/* for (i = a; i <= b; i++) runs from b down to a, and the other way round. */
static void reverse_loop(const Outline *outline, const Node *loop, Edits *edits)
{
    const Node *test = child_of(outline, loop, NODE_CONDITION);
    const Token *open = loop->first + 1, *equals = open;
    if (!is(loop->first, "for") || !test || !is_any(test->first + 1, "< <= > >=") || test->last < test->first + 2)
        return;
    while (equals < test->first && !is(equals, "="))
        equals++;
    if (equals + 2 >= test->first || !span_equal(equals[-1].text, test->first->text))
        return;
    for (const Token *token = equals; token < test->first; token = skip(token))
        if (is(token, ","))
            return;
    Span name = test->first->text, start = span_between(equals + 1, test->first - 2);
    Span bound = span_between(test->first + 2, test->last);
    const Token *relation = test->first + 1;
    bool rises = is_any(relation, "< <=");
    add_edit(edits, span_between(equals + 1, open->partner - 1), loop->first->line, SOMETIMES,
             "%.*s%s; %.*s %s %.*s; %.*s%s", SPAN(bound),
             is(relation, "<")   ? " - 1"
             : is(relation, ">") ? " + 1"
                                 : "",
             SPAN(name), rises ? ">=" : "<=", SPAN(start), SPAN(name), rises ? "--" : "++");
}

/* What one round of a loop leaves behind may have to be cleared for the next. */
static void reset_variables(const Outline *outline, const Node *loop, const Node *body, Edits *edits)
{
    for (const Declared *variable = outline->variables;
         variable < outline->variables + outline->variable_count && variable->name < loop->first; variable++) {
        if (variable->scope_end < loop->last || variable->is_counter || variable->is_parameter ||
            !(variable->is_global || is_changed_in(outline, variable, body)))
            continue;
        Span name = variable->name->text, brace = body->first->text;
        Likelihood likelihood = is_changed_in(outline, variable, body) ? SELDOM : RARELY;
        if (variable->dimensions > 0)
            add_edit(edits, brace, body->first->line, likelihood, "{ __builtin_memset(%.*s, 0, sizeof %.*s);",
                     SPAN(name), SPAN(name));
        else if (is_any(variable->type_end - 1, "> >> string"))
            add_edit(edits, brace, body->first->line, likelihood, "{ %.*s.clear();", SPAN(name));
        else
            add_edit(edits, brace, body->first->line, likelihood, "{ %.*s = 0;", SPAN(name));
    }
}

/* A while may lack its step, and any loop the line break or the last round's work after it. */
static void add_to_loop(const Outline *outline, const Node *loop, const Node *body, Edits *edits)
{
    const Node *test = child_of(outline, loop, NODE_CONDITION);
    const Token *end = body->last;
    for (const Token *name = test ? test->first : end; test && !is(loop->first, "for") && name <= test->last; name++) {
        const Declared *variable = variable_at(outline, name);
        bool may_step = variable && variable->dimensions == 0 && !is_object(outline, variable) &&
                        !is_changed_in(outline, variable, loop);
        for (int down = 0; may_step && down < 2; down++)
            add_edit(edits, node_text(body), loop->first->line, SOMETIMES,
                     body->kind == NODE_BLOCK ? "%.*s %.*s%s; }" : "{ %.*s; %.*s%s; }",
                     SPAN(((Span){body->first->text.at, end->text.at})), SPAN(name->text), down ? "--" : "++");
    }
    if (parent_node(outline, loop)->kind != NODE_BLOCK)
        return;
    bool prints = false;
    for (const Token *token = body->first; token <= end; token++)
        prints |= is_any(token, "printf putchar cout");
    if (prints)
        add_edit(edits, node_text(loop), loop->last->line, SELDOM, "%.*s __builtin_putchar('\\n');",
                 SPAN(node_text(loop)));
    /* A text that was copied one character at a time needs its end. */
    for (const Token *name = body->first; name <= end; name++) {
        const Declared *text = variable_at(outline, name), *index = variable_at(outline, name + 2);
        if (text && index && is(text->type_end - 1, "char") && is(name + 1, "[") && is(skip(name + 1), "=") &&
            !index->is_counter)
            add_edit(edits, node_text(loop), loop->last->line, SOMETIMES, "%.*s %.*s[%.*s] = '\\0';",
                     SPAN(node_text(loop)), SPAN(name->text), SPAN(name[2].text));
    }
}

static bool is_in_loop(const Outline *outline, const Node *node)
{
    while (node && node->kind != NODE_LOOP)
        node = parent_node(outline, node);
    return node != NULL;
}

static void edit_compound(const Outline *outline, const Node *node, Edits *edits)
{
    const Node *body = body_of(outline, node);
    if (!body)
        return;
    /* Two statements become one, so the edit takes in both. */
    const Node *next = neighbour_of(outline, node, 1);
    if (is(body->first, ";") && next)
        add_edit(edits, span_between(body->first, next->last), body->first->line, OFTEN, "%.*s",
                 SPAN(((Span){body->first->text.end, next->last->text.end})));
    move_across_brace(outline, node, body, edits);
    if (node->kind == NODE_LOOP) {
        reverse_loop(outline, node, edits);
        add_to_loop(outline, node, body, edits);
        if (body->kind == NODE_BLOCK)
            reset_variables(outline, node, body, edits);
        return;
    }
    if (is(body->last + 1, "else")) {
        add_edit(edits, (Span){node->first->text.at, body->last[2].text.at}, node->first->line, SOMETIMES, "%s", "");
        add_edit(edits, body->last[1].text, body->last[1].line, SOMETIMES, "%s", "");
    } else if (next && next->kind == NODE_IF) {
        add_edit(edits, (Span){node->last->text.at, next->first->text.end}, next->first->line, SOMETIMES, "%.*selse if",
                 SPAN(((Span){node->last->text.at, next->first->text.at})));
    }
    if (node->last == body->last && !is(node->last + 1, "else") && body->kind != NODE_IF && is_in_loop(outline, node))
        add_edit(edits, node_text(node), node->last->line, RARELY, "%.*s else break;", SPAN(node_text(node)));
    for (const char *const *jump = (const char *const[]){"return 0;", "break;", "continue;", NULL}; *jump; jump++) {
        if (**jump != 'r' && !is_in_loop(outline, node))
            break;
        if (body->kind == NODE_BLOCK)
            add_edit(edits, body->last->text, body->last[-1].line, SELDOM, "%s }", *jump);
        else
            add_edit(edits, node_text(body), body->first->line, SELDOM, "{ %.*s %s }", SPAN(node_text(body)), *jump);
    }
}

static void edit_output(const Node *node, Edits *edits)
{
    add_edit(edits, node->last->text, node->last->line, SOMETIMES, " << \"\\n\";");
    add_edit(edits, node->last->text, node->last->line, SOMETIMES, " << \" \";");
    add_edit(edits, node->first->text, node->first->line, SELDOM, "cout << fixed");
    if (is(node->last - 1, "endl"))
        add_edit(edits, node->last[-1].text, node->last->line, SOMETIMES, "\" \"");
}

/* x = y, where only a better y should replace x. */
static void keep_the_best(const Node *node, Edits *edits)
{
    const Token *equals = node->first;
    while (equals < node->last && !is(equals, "="))
        equals = skip(equals);
    if (equals + 1 >= node->last || is(node->first, "return") || equals[1].kind == TOKEN_NUMBER)
        return;
    Span target = span_between(node->first, equals - 1), value = span_between(equals + 1, node->last - 1);
    add_edit(edits, value, equals->line, SELDOM, "max(%.*s, %.*s)", SPAN(target), SPAN(value));
    add_edit(edits, value, equals->line, SELDOM, "min(%.*s, %.*s)", SPAN(target), SPAN(value));
}

/* In a program that works with fractions, an int may be cutting one off. */
static void keep_fractions(const Outline *outline, Edits *edits)
{
    const Token *first = outline->tokens.first, *end = outline->tokens.end, *sign = first;
    while (sign < end && !is_any(sign, "double float sqrt"))
        sign++;
    for (const Token *token = first; sign < end && outline->node_count > 0 && token < end; token++)
        if (is(token, "int") && token[1].kind == TOKEN_NAME && !is(token + 1, "main") && !is(token - 2, "for"))
            add_edit(edits, token->text, token->line, is(token + 2, "(") ? OFTEN : SOMETIMES, "double");
}

static void propose_start_values(const Outline *outline, const Declared *variable, Edits *edits)
{
    static const char *const values[] = {"0", "1", "-2000000000", "2000000000"};
    const Token *last = past_indices(variable->name) - 1;
    if (variable->has_value || variable->is_global || variable->is_parameter ||
        !is_any(variable->type_end - 1, "int long short unsigned double float bool char ll LL"))
        return;
    size_t count = variable->dimensions > 0 ? 1
                   : is_any(variable->type_end - 1, "bool char short") || !is_compared(outline, variable->name)
                       ? 2
                       : COUNT_OF(values);
    for (size_t i = 0; i < count; i++)
        add_edit(edits, last->text, last->line, i == 0 ? SOMETIMES : SELDOM, "%.*s = %s", SPAN(last->text),
                 variable->dimensions > 0 ? "{0}" : values[i]);
}

/* Each such edit copies a whole block, so a number that is plainly set first is passed over. */
static bool may_be_read_first(const Outline *outline, const Declared *variable)
{
    const Token *use = variable->name + 1;
    while (use < variable->scope_end &&
           !(span_equal(use->text, variable->name->text) && variable_at(outline, use) == variable))
        use++;
    const Token *brace = use->around && is(use->around, "(") ? use->around->around : use->around;
    bool is_set =
        is_any(use - 1, "& >>") ||
        (is(use + 1, "=") && (brace == variable->name->around || is(use - 2, "for")) && !is_any(use - 1, ") else"));
    return use < variable->scope_end && (variable->dimensions > 0 || !is_set);
}

void propose_c_edits(const Outline *outline, Edits *edits)
{
    keep_fractions(outline, edits);
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++) {
        if (node->kind == NODE_IF || node->kind == NODE_LOOP)
            edit_compound(outline, node, edits);
        if (node->kind != NODE_SIMPLE && node->kind != NODE_IF && node->kind != NODE_LOOP)
            continue;
        const Node *next = neighbour_of(outline, node, 1);
        if (next && next->kind != NODE_DECLARATION && !is(next->first, "return"))
            swap_with_next(node, next, edits);
        if (node->kind == NODE_SIMPLE && is(node->first, "putchar"))
            add_edit(edits, node_text(node), node->first->line, SELDOM, "{ %.*s putchar(' '); }",
                     SPAN(node_text(node)));
        if (node->kind != NODE_LOOP)
            add_edit(edits, node_text(node), node->first->line, SELDOM,
                     parent_node(outline, node)->kind == NODE_BLOCK ? "%s" : "%s;", "");
        if (node->kind == NODE_SIMPLE && is(node->first, "cout"))
            edit_output(node, edits);
        else if (node->kind == NODE_SIMPLE && outline->tokens.language == LANGUAGE_CPP)
            keep_the_best(node, edits);
    }
    for (size_t i = 0; i < outline->variable_count; i++)
        if (may_be_read_first(outline, &outline->variables[i]))
            propose_start_values(outline, &outline->variables[i], edits);
}
