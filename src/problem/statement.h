/* A problem's statement under one edition. Each part is Markdown, and any but the limits may be empty. */
#ifndef PROBLEM_STATEMENT_H
#define PROBLEM_STATEMENT_H

#include "problem/example.h"

typedef enum { PART_STORY, PART_INPUT, PART_OUTPUT, PART_LIMITS, PART_SOURCE, PARTS } Part;

typedef struct {
    Buffer parts[PARTS];
} Statement;

Statement statement_of(Task task, Lang lang);
void statement_free(Statement *statement);

/* A statement.md, or the lack of any, is taken to be in the user's language. */
bool has_statement_in(const Problem *problem, Lang lang, Lang users);
const char *part_heading(Part part, Lang lang);

void put_sample(const Example *sample, size_t number, Lang lang, Buffer *out);

/* As fences named input1 and output1, which is Hydro's way. A statement that has such fences gets no further samples.
 */
void put_tagged_sample(const Buffer *input, const Buffer *answer, size_t number, Buffer *out);

/* The whole statement with its samples. `figure` is the address of the first sample's picture, or null. With `tagged`,
 * the samples' fences are named input1, output1 and so on. */
void put_statement(Task task, Lang lang, const char *figure, bool tagged, Buffer *out);

#endif
