/* Whether an output is the right answer. A packed checker is built from this file, so it includes little. */
#ifndef BASE_COMPARE_H
#define BASE_COMPARE_H

#include <stdlib.h>

#include "base/hash.h"
#include "base/span.h"

typedef enum {
    COMPARE_LINES,        /* blanks at a line's end, and blank lines at the very end, do not count */
    COMPARE_PADDED_LINES, /* nor does the spacing within a line */
    COMPARE_TOKENS,       /* nor do line breaks */
    COMPARE_EXACT_LINES   /* all counts but the kind of line end, and the last one */
} ComparisonMode;

typedef struct {
    ComparisonMode mode;
    double tolerance; /* for numbers, absolute or relative; or 0 */
    unsigned options; /* these go with COMPARE_TOKENS */
} Comparison;

enum { COMPARE_CASELESS = 1, COMPARE_ABSOLUTE = 2, COMPARE_UNORDERED = 4 };

/* Only decimal notation counts, so "nan" and "0x10" are no numbers. */
static inline bool read_real(Span word, long double *real)
{
    char text[400] = "", *end = text;
    if (span_length(word) == 0 || span_length(word) >= sizeof text)
        return false;
    memcpy(text, word.at, span_length(word));
    *real = strtold(text, &end);
    return end == text + span_length(word) && text[strspn(text, "0123456789+-.eE")] == '\0';
}

/* Where the word at `at` ends if it is -0.0, -0.00 or the like, and otherwise null. */
static inline const char *end_of_minus_zero(const char *at, const char *end)
{
    if (end - at < 4 || memcmp(at, "-0.0", 4) != 0)
        return NULL;
    for (at += 4; at < end && *at == '0';)
        at++;
    return at < end && isdigit((unsigned char)*at) ? NULL : at;
}

static inline bool is_minus_zero(Span word)
{
    return span_length(word) > 0 && end_of_minus_zero(word.at, word.end) == word.end;
}

/* Whether a real zero is printed with a sign depends on the order of a program's sums, so the sign does not count. */
static inline bool same_text(Span got, Span wanted)
{
    if (span_equal(got, wanted))
        return true;
    for (bool after_digit = false; got.at < got.end && wanted.at < wanted.end; got.at++, wanted.at++) {
        got.at += !after_digit && end_of_minus_zero(got.at, got.end);
        wanted.at += !after_digit && end_of_minus_zero(wanted.at, wanted.end);
        if (*got.at != *wanted.at)
            return false;
        after_digit = isdigit((unsigned char)*got.at);
    }
    return got.at == got.end && wanted.at == wanted.end;
}

static inline bool words_match(Span got, Span wanted, Comparison comparison)
{
    long double a = 0, b = 0;
    if (same_text(got, wanted) || ((comparison.options & COMPARE_CASELESS) && same_but_for_case(got, wanted)))
        return true;
    if (comparison.tolerance <= 0 || !read_real(got, &a) || !read_real(wanted, &b))
        return false;
    long double error = a > b ? a - b : b - a, size = b < 0 ? -b : b;
    bool is_relative = size > 1 && !(comparison.options & COMPARE_ABSOLUTE);
    return error <= comparison.tolerance * (1 + 1e-9L) * (is_relative ? size : 1);
}

static inline bool words_match_in_order(Span output, Span answer, Comparison comparison)
{
    while (output.at < output.end || answer.at < answer.end)
        if (!words_match(take_word(&output), take_word(&answer), comparison))
            return false;
    return true;
}

static inline bool same_words(Span output, Span answer)
{
    const Comparison exactly = {COMPARE_TOKENS, 0, 0};
    return words_match_in_order(output, answer, exactly);
}

/* The same for any order of the words. */
static inline uint64_t sum_of_word_hashes(Span text)
{
    uint64_t sum = 0;
    for (Span word; span_length(word = take_word(&text)) > 0;) {
        uint64_t hash = hash_bytes(word.at, span_length(word));
        for (int round = 0; round < 2; round++)
            hash = (hash ^ hash >> 31) * 0x9E3779B97F4A7C15U;
        sum += hash;
    }
    return sum;
}

static inline Span take_whole_line(Span *text)
{
    Span line = take_line(text);
    while (line.end < text->at && (*line.end == ' ' || *line.end == '\t'))
        line.end++;
    return line;
}

static inline bool exact_lines_match(Span output, Span answer)
{
    while (output.at < output.end && answer.at < answer.end)
        if (!same_text(take_whole_line(&output), take_whole_line(&answer)))
            return false;
    return output.at == output.end && answer.at == answer.end;
}

static inline bool outputs_match(Comparison comparison, Span output, Span answer)
{
    if (comparison.options & COMPARE_UNORDERED)
        return sum_of_word_hashes(output) == sum_of_word_hashes(answer);
    if (comparison.mode == COMPARE_EXACT_LINES)
        return exact_lines_match(output, answer);
    if (comparison.mode == COMPARE_TOKENS)
        return words_match_in_order(output, answer, comparison);
    while (output.at < output.end || answer.at < answer.end) {
        Span got = take_line(&output), wanted = take_line(&answer);
        if (!(comparison.mode == COMPARE_LINES ? same_text(got, wanted) : same_words(got, wanted)))
            return false;
    }
    return true;
}

#endif
