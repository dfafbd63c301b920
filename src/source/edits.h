/* Small changes to a source, of the kinds that mend a learner's slips. */
#ifndef SOURCE_EDITS_H
#define SOURCE_EDITS_H

#include "source/outline.h"

/* When there is no time to try every edit, the likelier go first. Of two that both work, the likelier is told. */
typedef enum { OFTEN, SOMETIMES, SELDOM, RARELY } Likelihood;

typedef struct {
    Span old; /* in the source; empty for an insertion */
    char *text;
    int line;
    Likelihood likelihood;
} Edit;

typedef struct {
    Edit *at;
    size_t count, capacity;
} Edits;

/* A marker is an edit that ends the program with this status, to show that a run came there. */
enum { MARKER_STATUS = 113 };

void add_edit(Edits *edits, Span old, int line, Likelihood likelihood, const char *format, ...) PRINTF(5, 6);

/* For an edit of qipan's own, which is never told, and so has no line or likelihood. */
void add_rewrite(Edits *edits, Span old, const char *format, ...) PRINTF(3, 4);
void edits_free(Edits *edits);

/* A part of the source with the edits that lie inside it. They must not overlap. */
void put_edited(Span part, const Edit *edits, size_t count, Buffer *out);
bool edits_overlap(const Edit *a, const Edit *b);

/* `edit` is of `edited`, which is `source` with `edits`. It joins them as an edit of the source, and takes in any that
 * it touches. Returns where in the source it lies, and `line` gets its line there. */
const char *compose_edit(Span source, Edits *edits, Span edited, const Edit *edit, int *line);

/* The line of the source that a line of the edited text comes from. */
int original_line(Span source, const Edits *edits, Span edited, int line);

/* Every edit that is tried alone, the likeliest first. `answer` is a right output, whose words they may use. */
Edits propose_edits(const Outline *outline, Span answer);

/* edits_sizes.c, for C and C++. Each of these changes declarations, and is told by their lines. `wanted` picks those.
 */
typedef bool WantsLine(const void *context, int line);

/* Makes each int a long long and each float a double, and mends the formats that read and print them. */
void widen_types(const Outline *outline, WantsLine *wanted, const void *context, Edits *edits);

typedef struct {
    long long factor; /* or 1 to add a few places */
    int side;         /* counted from the last, which is 1; or 0 for all */
} Growth;

void enlarge_arrays(const Outline *outline, Growth growth, WantsLine *wanted, const void *context, Edits *edits);

/* The rest is for propose_edits. */
void propose_token_edits(const Outline *outline, Span answer, Edits *edits);
void propose_expression_edits(const Outline *outline, const Token *token, const Node *node, Edits *edits);
void propose_text_edits(const Outline *outline, const Token *token, Span answer, Edits *edits);
void propose_c_edits(const Outline *outline, Edits *edits);
void propose_python_edits(const Outline *outline, Edits *edits);

static inline Span before(const Token *token)
{
    return (Span){token->text.at, token->text.at};
}

static inline Span after(const Token *token)
{
    return (Span){token->text.end, token->text.end};
}

#endif
