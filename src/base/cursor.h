/* A moving window on UTF-8 input, which knows its line and column. */
#ifndef BASE_CURSOR_H
#define BASE_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The window holds the longest row of a map, and still fits in the processor's cache. */
enum { CURSOR_WINDOW = 1 << 17, CHAR_END = -1, CHAR_INVALID = -2 };

/* Both count from 1; a column is a character. */
typedef struct {
    int64_t line, column;
} Place;

/* Gives up to `room` more bytes, and 0 at the end. */
typedef size_t Fill(void *source, char *into, size_t room);

typedef struct {
    const char *at, *end;
    Place place;
    Fill *fill;
    void *source;
    char *window;
    size_t width; /* in bytes, of the character last peeked at */
} Cursor;

Cursor cursor_on_text(const char *text, size_t length);
Cursor cursor_on_stream(Fill *fill, void *source);

/* Tries to have `bytes` bytes between `at` and `end`. Returns whether they are there. */
bool cursor_want(Cursor *cursor, size_t bytes);

/* The next character, CHAR_END or CHAR_INVALID. NUL counts as invalid, as it is the sign of UTF-16. */
int32_t cursor_peek(Cursor *cursor);

/* Moves past the next character. CR LF is one line break. */
void cursor_advance(Cursor *cursor);

/* Full-width forms, Chinese punctuation and the many spaces become their ASCII twins, and CR becomes LF. Unlike NFKC,
 * this leaves marks such as ² and ① alone. */
int32_t plain_form(int32_t character);

#endif
