/* Guessing a description from a problem's tests and its statement. The guess is marked as a draft, and so decides
 * nothing.
 */
#ifndef DRAFT_DRAFT_H
#define DRAFT_DRAFT_H

#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    Buffer path; /* of its input */
    bool is_sample;
} DraftTest;

/* Adds the line "draft: yes", an input section and limits. Returns false, and adds nothing, if no layout fits the
 * tests. The statement is Markdown, and may be empty. */
bool put_draft(const DraftTest *tests, size_t count, const char *statement, Lang lang, Buffer *out);

#endif
