#include "source/outline.h"

#include "base/memory.h"

enum { MOST_TOKENS = 6000 };

Outline outline_read(const Buffer *text, SourceLanguage language)
{
    Outline outline = {.tokens = tokens_read(text, language)};
    outline.nodes = grow(NULL, &outline.node_capacity, 1, sizeof *outline.nodes);
    outline.variables = grow(NULL, &outline.variable_capacity, 1, sizeof *outline.variables);
    outline.is_too_long = outline.tokens.end - outline.tokens.first > MOST_TOKENS;
    if (!outline.tokens.balanced || outline.is_too_long)
        return outline;
    if (language == LANGUAGE_PYTHON)
        outline_python(&outline);
    else
        outline_c(&outline);
    return outline;
}

void outline_free(Outline *outline)
{
    tokens_free(&outline->tokens);
    free(outline->nodes);
    free(outline->variables);
    *outline = (Outline){0};
}

int add_node(Outline *outline, NodeKind kind, const Token *first, const Token *last, int parent)
{
    APPEND(outline->nodes, outline->node_count, outline->node_capacity) = (Node){kind, first, last, parent, false};
    return (int)outline->node_count - 1;
}

void add_variable(Outline *outline, Declared variable)
{
    APPEND(outline->variables, outline->variable_count, outline->variable_capacity) = variable;
}

const Declared *variable_at(const Outline *outline, const Token *name)
{
    if (name->kind != TOKEN_NAME || is_any(name - 1, ". -> ::"))
        return NULL;
    for (size_t i = outline->variable_count; i-- > 0;) {
        const Declared *variable = &outline->variables[i];
        bool is_known = variable->name <= name || outline->tokens.language == LANGUAGE_PYTHON;
        if (is_known && name <= variable->scope_end && span_equal(variable->name->text, name->text))
            return variable;
    }
    return NULL;
}

const Node *child_of(const Outline *outline, const Node *node, NodeKind kind)
{
    const Node *end = outline->nodes + outline->node_count;
    for (const Node *child = node + 1; child < end && child->first <= node->last; child++)
        if (child->parent == node - outline->nodes && child->kind == kind)
            return child;
    return NULL;
}

const Node *neighbour_of(const Outline *outline, const Node *node, int direction)
{
    bool is_python = outline->tokens.language == LANGUAGE_PYTHON;
    if (!is_python && (node->parent == NO_NODE || outline->nodes[node->parent].kind != NODE_BLOCK))
        return NULL;
    for (ptrdiff_t i = node - outline->nodes + direction; i > node->parent && i < (ptrdiff_t)outline->node_count;
         i += direction)
        if (outline->nodes[i].parent == node->parent)
            return &outline->nodes[i];
    return NULL;
}

Span indent_of(const Outline *outline, const Token *token)
{
    Span indent = {token->text.at, token->text.at};
    while (indent.at > outline->tokens.text.at && (indent.at[-1] == ' ' || indent.at[-1] == '\t'))
        indent.at--;
    return indent;
}

const Node *parent_node(const Outline *outline, const Node *node)
{
    return node->parent == NO_NODE ? NULL : &outline->nodes[node->parent];
}

const Node *body_of(const Outline *outline, const Node *node)
{
    const Token *first = is(node->first, "do") ? node->first + 1 : skip(node->first + 1);
    for (const Node *body = node + 1; body < outline->nodes + outline->node_count && body->first <= first; body++)
        if (body->first == first)
            return body;
    return NULL;
}

bool is_changed_in(const Outline *outline, const Declared *variable, const Node *node)
{
    for (const Token *token = node->first; token <= node->last; token++) {
        const Token *next = past_indices(token);
        if (span_equal(token->text, variable->name->text) && variable_at(outline, token) == variable &&
            (is_any(next, "= += -= *= /= //= %= <<= >>= |= &= ^= **= ++ -- .") || is_any(token - 1, "++ -- >>")))
            return true;
    }
    return false;
}

bool is_usable_at(const Outline *outline, const Declared *variable, const Token *token)
{
    if (outline->tokens.language == LANGUAGE_PYTHON)
        return true;
    const Token *end = variable->name;
    while (end < token && !is_any(end, ", ; ) :"))
        end = skip(end);
    return end < token && token <= variable->scope_end;
}

bool is_object(const Outline *outline, const Declared *variable)
{
    if (!variable->type_end)
        return false;
    const Token *type = variable->type_end - 1;
    for (const Token *token = outline->tokens.first; token < type; token++)
        if (is_any(token, "struct class") && span_equal(token[1].text, type->text) && !is_any(token - 1, "< ,"))
            return true;
    return is_any(type, "> >> string }");
}

bool is_compared(const Outline *outline, const Token *name)
{
    for (const Token *use = outline->tokens.first; use < outline->tokens.end; use++) {
        const Token *next = past_indices(use);
        bool is_in_extreme = use->around && is_any(use->around - 1, "max min MAX MIN Max Min fmax fmin");
        if (span_equal(use->text, name->text) &&
            (is_in_extreme || is_any(use - 1, "< > <= >=") || is_any(next, "< > <= >=")))
            return true;
    }
    return false;
}

const Token *first_code(const Outline *outline)
{
    const Token *token = outline->tokens.first;
    while (token->kind == TOKEN_DIRECTIVE)
        token++;
    return token;
}
