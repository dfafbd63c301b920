#include "source/rewrite.h"

/* As in stub/profiler.c. Each statement of a line has a count of its own. */
enum { LINES = 4096, SITES_IN_A_LINE = 16 };

static const char DECLARATIONS[] =
    "extern volatile unsigned long qipan_counts[]; extern volatile unsigned qipan_site; "
    "void qipan_see(unsigned, unsigned, const void *, unsigned long) __asm__(\"qipan_see\"); "
    "unsigned qipan_enter(unsigned) __asm__(\"qipan_enter\"); void qipan_leave(unsigned *) __asm__(\"qipan_leave\"); ";

/* Only arguments that are whole numbers, passed by value, say all about a call. */
static void watch_calls(const Outline *outline, const Node *function, Edits *edits)
{
    const Node *body = child_of(outline, function, NODE_BLOCK);
    bool is_recursive = false, is_plain = true;
    for (const Token *token = body->first; token < body->last; token++)
        is_recursive |= span_equal(token->text, function->first->text) && is(token + 1, "(");
    SCOPED Buffer arguments = {0};
    for (const Declared *variable = outline->variables; variable < outline->variables + outline->variable_count;
         variable++) {
        if (!variable->is_parameter || variable->scope_end != body->last)
            continue;
        is_plain &= is_any(variable->name - 1, "int long short unsigned bool char ll LL") && variable->dimensions == 0;
        putf(&arguments, "(long)%.*s, ", SPAN(variable->name->text));
    }
    if (is_recursive)
        add_rewrite(edits, after(body->first),
                    " unsigned qipan_level __attribute__((cleanup(qipan_leave))) = qipan_enter(%d);",
                    function->first->line);
    if (is_recursive && is_plain && arguments.length > 0)
        add_rewrite(edits, body->first->text,
                    "{ long qipan_key[] = {%s}; qipan_see(%d, 'c', qipan_key, sizeof qipan_key);", arguments.data,
                    function->first->line);
}

static bool pushes_to_queue(const Outline *outline, const Node *statement)
{
    const Declared *variable = variable_at(outline, statement->first);
    return variable &&
           (is(variable->type, "queue") || (is(variable->type, "std") && is(variable->type + 2, "queue"))) &&
           is(statement->first + 1, ".") && is_any(statement->first + 2, "push emplace");
}

static void count_node(const Outline *outline, const Node *node, int site, Edits *edits)
{
    int line = node->first->line;
    Span text = node_text(node), name = node->first->text;
    if (node->kind == NODE_CONDITION)
        add_rewrite(edits, text, "(qipan_site = %d, qipan_counts[%d]++, %.*s)", site, site, SPAN(text));
    else if (pushes_to_queue(outline, node))
        add_rewrite(
            edits, text,
            "{ qipan_site = %d; qipan_counts[%d]++; %.*s qipan_see(%d, 'q', &%.*s.back(), sizeof %.*s.back()); }", site,
            site, SPAN(text), line, SPAN(name), SPAN(name));
    else
        add_rewrite(edits, text, "{ qipan_site = %d; qipan_counts[%d]++; %.*s }", site, site, SPAN(text));
}

void put_profiled_source(const Outline *outline, Buffer *out)
{
    Edits edits = {0};
    int site = 0;
    add_rewrite(&edits, before(first_code(outline)), "%s", DECLARATIONS);
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count && node->first->line < LINES;
         node++) {
        if (node->kind == NODE_FUNCTION)
            watch_calls(outline, node, &edits);
        if (node->kind != NODE_SIMPLE && node->kind != NODE_CONDITION)
            continue;
        site = MAX(site + 1, node->first->line * SITES_IN_A_LINE);
        if (site / SITES_IN_A_LINE == node->first->line)
            count_node(outline, node, site, &edits);
    }
    put_edited(outline->tokens.text, edits.at, edits.count, out);
    edits_free(&edits);
}
