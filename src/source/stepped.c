/* The sources of a program that is recorded. */
#include "source/rewrite.h"

bool has_readable_assembly(const Outline *outline)
{
#ifdef __x86_64__
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++)
        if (is_any(token, "asm __asm __asm__") || (is_any(token, "optimize target") && is(token - 3, "__attribute__")))
            return false;
    return true;
#else
    (void)outline;
    return false;
#endif
}

/* A directive may go on over several lines. */
static void drop_pragma(const Token *token, Edits *edits)
{
    SCOPED Buffer feeds = {0};
    Span rest = {token->text.at + 1, token->text.end};
    for (const char *at = rest.at; at < rest.end; at++)
        put(&feeds, *at == '\n' ? "\n" : "");
    if (span_is(take_word(&rest), "pragma") && span_is(take_word(&rest), "GCC"))
        add_rewrite(edits, token->text, "%s", buffer_text(&feeds));
}

void put_unoptimised_source(const Outline *outline, Buffer *out)
{
    Edits edits = {0};
    for (const Token *token = outline->tokens.first; token < outline->tokens.end; token++)
        if (token->kind == TOKEN_DIRECTIVE)
            drop_pragma(token, &edits);
    put_edited(outline->tokens.text, edits.at, edits.count, out);
    edits_free(&edits);
}

void put_stepped_source(const Outline *outline, Buffer *out)
{
    Edits edits = {0};
    add_rewrite(&edits, before(first_code(outline)), "extern int qipan_step(int) __asm__(\"qipan_step\"); ");
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++) {
        Span text = node_text(node);
        const Node *parent = parent_node(outline, node);
        if (node->kind == NODE_CONDITION)
            add_rewrite(&edits, text, "(qipan_step(%d), %.*s)", node->first->line, SPAN(text));
        else if (node->kind == NODE_SIMPLE && !is(node->first, ";"))
            add_rewrite(&edits, text, "{ qipan_step(%d); %.*s }", node->first->line, SPAN(text));
        else if (node->kind == NODE_DECLARATION && parent && parent->kind == NODE_BLOCK)
            add_rewrite(&edits, before(node->first), "qipan_step(%d); ", node->first->line);
    }
    put_edited(outline->tokens.text, edits.at, edits.count, out);
    edits_free(&edits);
}
