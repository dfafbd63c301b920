/* A piece of text that is owned elsewhere. It may hold NUL, as a learner's output may, so its end is given. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"

typedef struct {
    const char *at, *end;
} Span;

static inline Span span_of(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer_text(buffer) + buffer->length};
}

static inline Span span_of_text(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.at);
}

/* For %.*s. */
#define SPAN(span) (int)span_length(span), (span).at

static inline bool span_equal(Span a, Span b)
{
    return span_length(a) == span_length(b) && memcmp(a.at, b.at, span_length(a)) == 0;
}

static inline bool span_is(Span span, const char *text)
{
    return span_equal(span, span_of_text(text));
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Some Windows editors start a file with a byte order mark. */
static inline const char *after_bom(const char *text)
{
    return text + (starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

static inline Span trimmed(const Buffer *text)
{
    Span span = span_of(text);
    while (span.at < span.end && isspace((unsigned char)*span.at))
        span.at++;
    while (span.at < span.end && isspace((unsigned char)span.end[-1]))
        span.end--;
    return span;
}

/* Takes the next word off the text. It is empty if none is left. */
static inline Span take_word(Span *text)
{
    while (text->at < text->end && isspace((unsigned char)*text->at))
        text->at++;
    Span word = {text->at, text->at};
    while (word.end < text->end && !isspace((unsigned char)*word.end))
        word.end++;
    text->at = word.end;
    return word;
}

static inline bool same_but_for_case(Span a, Span b)
{
    for (; a.at < a.end && b.at < b.end; a.at++, b.at++)
        if (tolower((unsigned char)*a.at) != tolower((unsigned char)*b.at))
            return false;
    return a.at == a.end && b.at == b.end;
}

/* `words` is a list such as "in out ans". Case does not count. */
static inline bool is_one_of(Span word, const char *words)
{
    for (Span rest = span_of_text(words); rest.at < rest.end;)
        if (same_but_for_case(take_word(&rest), word))
            return true;
    return false;
}

/* Takes the next line off the text, and gives it without the blanks at its end, which every judge forgives. */
static inline Span take_line(Span *text)
{
    const char *feed = text->at < text->end ? (const char *)memchr(text->at, '\n', span_length(*text)) : NULL;
    Span line = {text->at, feed ? feed : text->end};
    text->at = feed ? feed + 1 : text->end;
    while (line.end > line.at && (line.end[-1] == ' ' || line.end[-1] == '\t' || line.end[-1] == '\r'))
        line.end--;
    return line;
}

static inline bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

/* Whether the text has this name, and not only as a part of a longer one. */
static inline bool has_word(Span text, Span word)
{
    for (Span name = {text.at, text.at}; name.at < text.end; name.at = name.end + 1) {
        for (name.end = name.at; name.end < text.end && is_name_character(*name.end);)
            name.end++;
        if (span_equal(name, word))
            return true;
    }
    return false;
}

static inline size_t decimals_of(Span number)
{
    const char *point = (const char *)memchr(number.at, '.', span_length(number));
    return point ? (size_t)(number.end - point - 1) : 0;
}

static inline bool is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

#endif
