#include "source/rewrite.h"

/* On one line, so that no line moves. stub/fork_server.c has qipan_say. */
static const char COUNTER[] =
    "static unsigned long qipan_counts[%zu]; extern int qipan_say(const char *) __asm__(\"qipan_say\"); "
    "__attribute__((destructor)) static void qipan_tell(void) { "
    "static char qipan_text[22 * %zu + 1]; char *qipan_at = qipan_text + sizeof qipan_text - 1; "
    "for (int qipan_i = %zu; qipan_i-- > 0; *--qipan_at = ' ') "
    "do *--qipan_at = (char)('0' + qipan_counts[qipan_i] %% 10); while (qipan_counts[qipan_i] /= 10); "
    "qipan_say(\"\\n" COUNTS_HEADING "\"); qipan_say(qipan_at); } ";

bool put_counted_source(const Outline *outline, int *lines, size_t most, Buffer *out)
{
    Edits edits = {0};
    size_t sites = 0;
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count && sites < most; node++) {
        if ((node->kind != NODE_SIMPLE && node->kind != NODE_CONDITION) || is(node->first, ";"))
            continue;
        Span text = node_text(node);
        if (node->kind == NODE_CONDITION)
            add_rewrite(&edits, text, "(qipan_counts[%zu]++, %.*s)", sites, SPAN(text));
        else
            add_rewrite(&edits, text, "{ qipan_counts[%zu]++; %.*s }", sites, SPAN(text));
        lines[sites++] = is(node->first, "assert") ? 0 : node->first->line;
    }
    if (sites > 0) {
        add_rewrite(&edits, before(first_code(outline)), COUNTER, sites, sites, sites);
        put_edited(outline->tokens.text, edits.at, edits.count, out);
    }
    edits_free(&edits);
    return sites > 0;
}
