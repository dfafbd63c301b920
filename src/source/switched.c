/* In C, the smallest statement or expression around an edit becomes a choice between its edited copies and itself:
 *
 *     (ON(7) ? !!(i <= n) : ON(8) ? !!(i > n) : !!(i < n))
 *
 * Each copy has its edit's number for a line number, so a compile error says which edit to leave out. */
#include <stdlib.h>

#include "base/memory.h"
#include "source/rewrite.h"

#define EDIT_FILE "qipan-edit"

enum { LINES_FOR_AN_EDIT = 1000 };

/* A declaration cannot go in braces, and a switch's block cannot be copied. */
static int node_around(const Outline *outline, const Edit *edit)
{
    for (int i = (int)outline->node_count - 1; i >= 0; i--) {
        const Node *node = &outline->nodes[i];
        bool is_switchable = node->kind != NODE_DECLARATION && node->kind != NODE_FUNCTION && !node->is_fixed &&
                             !(node->kind == NODE_BLOCK && is(node->first[-1].partner - 1, "switch"));
        if (is_switchable && node_text(node).at <= edit->old.at && edit->old.end <= node_text(node).end)
            return i;
    }
    return NO_NODE;
}

bool can_switch(const Outline *outline, const Edit *edit)
{
    return outline->tokens.language == LANGUAGE_PYTHON || node_around(outline, edit) != NO_NODE;
}

size_t switching_cost(const Outline *outline, const Edit *edit)
{
    if (outline->tokens.language == LANGUAGE_PYTHON)
        return 1;
    const Node *node = &outline->nodes[node_around(outline, edit)];
    return (size_t)(node->last - node->first) + 1;
}

typedef struct {
    const char *open, *before_copy, *after_copy, *before_original, *close;
} Choice;

static Choice choice_for(NodeKind kind)
{
    switch (kind) {
    case NODE_CONDITION:
        return (Choice){"(", "? !!(", ") : ", "!!(", "))"};
    case NODE_STEP:
        return (Choice){"(", "? (void)(", ") : ", "(void)(", "))"};
    case NODE_VALUE:
        return (Choice){"(", "? (", ") : ", "(", "))"};
    default:
        return (Choice){"{", "{", "} else ", "{", "}}"};
    }
}

typedef struct {
    const Outline *outline;
    const Edits *edits;
    const int *homes; /* the node of each edit, or NO_NODE if it is left out */
    const char *done; /* how much of the source has been written */
    Buffer *out;
} Writer;

static void copy_up_to(Writer *writer, const char *end)
{
    if (end > writer->done)
        put_bytes(writer->out, writer->done, (size_t)(end - writer->done));
    writer->done = MAX(writer->done, end);
}

/* Returns the node after this one and all that is inside it. */
static size_t put_node(Writer *writer, size_t index)
{
    const Outline *outline = writer->outline;
    const Node *node = &outline->nodes[index];
    const Choice choice = choice_for(node->kind);
    bool has_edits = false;
    copy_up_to(writer, node_text(node).at);
    for (size_t i = 0; i < writer->edits->count; i++) {
        if (writer->homes[i] != (int)index)
            continue;
        putf(writer->out, "%s\n#line %zu \"" EDIT_FILE "\"\n%s(QIPAN_ON(%zu)) %s", has_edits ? "" : choice.open,
             (i + 1) * LINES_FOR_AN_EDIT, node->kind < NODE_CONDITION ? "if " : "", i + 1, choice.before_copy);
        put_edited(node_text(node), &writer->edits->at[i], 1, writer->out);
        put(writer->out, choice.after_copy);
        has_edits = true;
    }
    if (has_edits)
        putf(writer->out, "\n#line %d \"source\"\n%s", node->first->line, choice.before_original);
    size_t next = index + 1;
    while (next < outline->node_count && outline->nodes[next].parent == (int)index)
        next = put_node(writer, next);
    copy_up_to(writer, node_text(node).end);
    put(writer->out, has_edits ? choice.close : "");
    return next;
}

static void put_switched_c(const Outline *outline, const Edits *edits, const bool *included, Buffer *out)
{
    int *homes = allocate(edits->count + 1, sizeof *homes);
    for (size_t i = 0; i < edits->count; i++)
        homes[i] = included[i] ? node_around(outline, &edits->at[i]) : NO_NODE;
    Writer writer = {outline, edits, homes, outline->tokens.text.at, out};
    copy_up_to(&writer, first_code(outline)->text.at);
    put(out, "extern unsigned qipan_edits[2];\n#define QIPAN_ON(n) qipan_edits[0] == n || qipan_edits[1] == n\n");
    for (size_t next = 0; next < outline->node_count;)
        next = put_node(&writer, next);
    copy_up_to(&writer, outline->tokens.text.end);
    free(homes);
}

static void put_python_bytes(Span bytes, Buffer *out)
{
    put(out, "b'");
    for (; bytes.at < bytes.end; bytes.at++)
        putf(out, "\\x%02x", (unsigned char)*bytes.at);
    put(out, "'");
}

/* Python compiles so quickly that each run can make its own edits. The first imports stay, for the fork server. */
static void put_switched_python(const Outline *outline, const Edits *edits, Buffer *out)
{
    const Span source = outline->tokens.text;
    for (const Node *node = outline->nodes;
         node < outline->nodes + outline->node_count && is_any(node->first, "import from"); node++)
        putf(out, "%.*s\n", SPAN(node_text(node)));
    put(out, "qipan_text = ");
    put_python_bytes(source, out);
    put(out, "\nqipan_all = ((0, 0, b''),\n");
    for (const Edit *edit = edits->at; edit < edits->at + edits->count; edit++) {
        putf(out, "(%td, %td, ", edit->old.at - source.at, edit->old.end - source.at);
        put_python_bytes((Span){edit->text, strchr(edit->text, '\0')}, out);
        put(out, "),\n");
    }
    put(out, ")\nqipan_edits = __import__('os').environ.get('QIPAN_EDITS', '0,0').split(',')\n"
             "for qipan_edit in sorted([qipan_all[int(i)] for i in qipan_edits], reverse=True):\n"
             "    qipan_text = qipan_text[:qipan_edit[0]] + qipan_edit[2] + qipan_text[qipan_edit[1]:]\n"
             "exec(compile(qipan_text, __file__, 'exec'))\n");
}

void put_switched_source(const Outline *outline, const Edits *edits, const bool *included, Buffer *out)
{
    if (outline->tokens.language == LANGUAGE_PYTHON)
        put_switched_python(outline, edits, out);
    else
        put_switched_c(outline, edits, included, out);
}

/* The number of the edit that a line of the compiler's is about, or 0. */
static size_t edit_blamed_in(Span line, size_t count)
{
    const char *place = memmem(line.at, span_length(line), EDIT_FILE ":", strlen(EDIT_FILE ":"));
    size_t number = place ? strtoul(place + strlen(EDIT_FILE ":"), NULL, 10) / LINES_FOR_AN_EDIT : 0;
    return number <= count ? number : 0;
}

static bool says(Span line, const char *words)
{
    return memmem(line.at, span_length(line), words, strlen(words)) != NULL;
}

/* The compiler may lose its place after a syntax error, and g++ skips the rest of a declaration after a faulty value.
 */
static bool may_hide_names(const Outline *outline, const Edit *edit, Span line)
{
    int node = node_around(outline, edit);
    return says(line, "error: expected") ||
           (node != NO_NODE && outline->nodes[node].kind == NODE_VALUE && is(outline->nodes[node].last + 1, ","));
}

bool drop_refused_edits(const Outline *outline, const Edits *edits, Span message, bool *included)
{
    bool dropped = false, has_lost_names = false;
    while (message.at < message.end) {
        Span line = take_line(&message);
        size_t number = edit_blamed_in(line, edits->count);
        if (number == 0 || (has_lost_names && says(line, "declared")))
            continue;
        has_lost_names |= may_hide_names(outline, &edits->at[number - 1], line);
        dropped |= included[number - 1];
        included[number - 1] = false;
    }
    return dropped;
}
