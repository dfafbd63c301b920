/* A guess at how an input is laid out, and the reading of a test by it. */
#ifndef DRAFT_LAYOUT_H
#define DRAFT_LAYOUT_H

#include "base/span.h"

enum { MOST_SHAPES = 12, MOST_SLOTS = 40, MOST_KINDS = 10, NO_SLOT = -1, LONGEST_WORD = 24 };

/* The lines of a test that are not blank. */
typedef struct {
    uint32_t start;
    unsigned words : 30, starts_with_number : 1, is_numeric : 1;
} TestLine;

typedef struct {
    Buffer text;
    TestLine *lines;
    size_t count;
} IndexedTest;

/* Takes over the text. */
IndexedTest index_test(Buffer text);
void indexed_test_free(IndexedTest *test);
Span line_at(const IndexedTest *test, size_t line);

/* Each name of the layout is a slot. A count is factor * slot * other + offset + step * row, where a slot that is
 * missing counts as 1. */
typedef enum { COUNT_NONE, COUNT_GIVEN, COUNT_OPEN } CountKind;
typedef struct {
    CountKind kind;
    int slot, other, factor, offset, step;
} Count;

typedef struct {
    char word[LONGEST_WORD];
    int fields, first_slot;
} LineKind;

/* One line of a description: some single values and then perhaps a list, a whole line of text, or one of several kinds.
 */
typedef struct {
    Count rows, list;
    char closer[LONGEST_WORD]; /* the line that ends open rows, or empty */
    int fields;
    bool is_text;
    LineKind kinds[MOST_KINDS];
    int kind_count;
    int first_slot; /* the fields come first, and then the list; an open count has a slot of its own */
} Shape;

typedef struct {
    Shape shapes[MOST_SHAPES];
    int count, slots;
    Count cases;
    int first_case_shape;
    char closer[LONGEST_WORD];
} Layout;

#define NOT_A_NUMBER INT64_MIN
int64_t whole_number(Span word);

/* It is told each value, and the length of each list and of each run of rows. */
typedef struct Observer {
    void (*value)(struct Observer *observer, int slot, Span word, const int64_t *latest);
    void (*start)(struct Observer *observer, const Shape *shape, bool is_list);
    void (*open_count)(struct Observer *observer, int slot, int64_t count);
} Observer;

typedef struct {
    const IndexedTest *test;
    size_t line;
    int64_t latest[MOST_SLOTS]; /* of each single value */
    size_t *work;               /* counts the lines that are read */
    Observer *observer;         /* or null */
} LayoutReader;

/* These return whether the test fits. */
bool read_shape(LayoutReader *reader, const Shape *shape);
bool read_layout(LayoutReader *reader, const Layout *layout);

/* search.c: the simplest layout that fits all of these tests. Returns false if it finds none. */
bool find_layout(const IndexedTest *const *tests, size_t count, Layout *layout);

#endif
