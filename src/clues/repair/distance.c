/* How far an output is from the right one. The first right edit of several often passes no further input, but it brings
 * the output nearer in its form or in its numbers. */
#include "clues/repair/mutant_build.h"

enum { LONGEST_OUTPUT = 400, LONGEST_ANSWER = 200, MOST_NUMBERS = 40 };

typedef struct {
    char text[LONGEST_OUTPUT], form[LONGEST_OUTPUT]; /* the second has a 0 for each number */
    size_t length, form_length, whole_length;
    double numbers[MOST_NUMBERS];
    size_t count;
} Digest;

static void add_line(Digest *digest, Span line, size_t longest)
{
    for (const char *at = line.at; at < line.end && digest->length + 1 < longest;) {
        const char *digits =
            at + (*at == '-' && at + 1 < line.end && (at == line.at || !isalnum((unsigned char)at[-1])));
        const char *end = digits;
        while (end < line.end && (isdigit((unsigned char)*end) || (*end == '.' && end > digits)))
            end++;
        long double number;
        bool is_number = end > digits;
        end = is_number ? end : at + 1;
        if (is_number && digest->count < MOST_NUMBERS)
            digest->numbers[digest->count++] =
                read_real((Span){at, end}, &number) ? (double)MAX(MIN(number, 1e30L), -1e30L) : 0;
        digest->form[digest->form_length++] = is_number ? '0' : *at;
        for (; at < end; at++)
            if (digest->length + 1 < longest)
                digest->text[digest->length++] = *at;
    }
    if (digest->length < longest)
        digest->text[digest->length++] = digest->form[digest->form_length++] = '\n';
}

static Digest digest_of(const Buffer *text, size_t longest)
{
    Digest digest = {.length = 0};
    Span rest = span_of(text);
    while (rest.end > rest.at && isspace((unsigned char)rest.end[-1]))
        rest.end--;
    digest.whole_length = span_length(rest);
    while (rest.at < rest.end && digest.length < longest)
        add_line(&digest, take_line(&rest), longest);
    return digest;
}

/* By the longest common subsequence. */
static double text_distance(const char *got, size_t got_length, const char *answer, size_t answer_length)
{
    unsigned row[LONGEST_OUTPUT + 1] = {0};
    for (size_t i = 0; i < got_length; i++) {
        unsigned diagonal = 0;
        for (size_t j = 0; j < answer_length; j++) {
            unsigned above = row[j + 1];
            row[j + 1] = got[i] == answer[j] ? diagonal + 1 : MAX(above, row[j]);
            diagonal = above;
        }
    }
    return 1 - 2.0 * row[answer_length] / (double)MAX(got_length + answer_length, 1);
}

/* Being near counts for little beside being right. */
static double number_distance(const Digest *got, const Digest *answer)
{
    size_t common = MIN(got->count, answer->count), all = MAX(got->count, answer->count);
    double from_start = 0, from_end = 0;
    for (size_t i = 0; i < 2 * common; i++) {
        double a = got->numbers[i < common ? i : got->count + i - 2 * common];
        double b = answer->numbers[i < common ? i : answer->count + i - 2 * common];
        *(i < common ? &from_start : &from_end) += a == b ? 0 : 0.75 + 0.25 * fabs(a - b) / (fabs(a) + fabs(b));
    }
    return (MIN(from_start, from_end) + (double)(all - common)) / (double)all;
}

double distance_of(const Trial *trial)
{
    if (trial->result.verdict != VERDICT_AC || (trial->verdict != VERDICT_AC && trial->verdict != VERDICT_WA))
        return 1;
    if (trial->verdict == VERDICT_AC)
        return 0;
    Digest answer = digest_of(&trial->example->answer, LONGEST_ANSWER);
    Digest got = digest_of(&trial->got, answer.whole_length < LONGEST_ANSWER ? LONGEST_OUTPUT : LONGEST_ANSWER);
    double form = text_distance(got.form, got.form_length, answer.form, answer.form_length);
    double text = text_distance(got.text, got.length, answer.text, answer.length);
    double numbers = got.count + answer.count > 0 ? number_distance(&got, &answer) : text;
    return 0.2 + 0.7 * (0.45 * form + 0.4 * numbers + 0.15 * text);
}
