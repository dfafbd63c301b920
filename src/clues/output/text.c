/* Patterns in the form of wrong outputs. */
#include <math.h>

#include "base/hash.h"
#include "clues/output/output.h"

enum { SOME = 5, MANY = 12, LONGEST_PIECE = 20 };

static bool agree_but_for(const Difference *difference, bool blanks, bool letter_case)
{
    Span a = difference->got, b = difference->answer;
    for (;; a.at++, b.at++) {
        while (blanks && a.at < a.end && isspace((unsigned char)*a.at))
            a.at++;
        while (blanks && b.at < b.end && isspace((unsigned char)*b.at))
            b.at++;
        if (a.at == a.end || b.at == b.end)
            return a.at == a.end && (b.at == b.end || difference->is_cut);
        if (letter_case ? tolower((unsigned char)*a.at) != tolower((unsigned char)*b.at) : *a.at != *b.at)
            return false;
    }
}

static bool lacks_blanks(const Difference *difference, const Difference *first)
{
    (void)first;
    return span_length(difference->got_word) > span_length(difference->answer_word) &&
           (difference->is_cut || difference->got_words < difference->answer_words) &&
           agree_but_for(difference, true, false);
}

static bool has_more_blanks(const Difference *difference, const Difference *first)
{
    (void)first;
    return span_length(difference->got_word) < span_length(difference->answer_word) &&
           (difference->is_cut || difference->got_words > difference->answer_words) &&
           agree_but_for(difference, true, false);
}

static bool differs_in_case(const Difference *difference, const Difference *first)
{
    (void)first;
    return agree_but_for(difference, true, true) && !agree_but_for(difference, true, false);
}

static bool word_has(Span word, char byte)
{
    return memchr(word.at, byte, span_length(word)) != NULL;
}

/* A tolerance forgives a number's form, so there the form is at fault only if it alone loses the digits. */
static bool is_rounded(const Difference *difference)
{
    const long double six_digits = 1e-5L;
    size_t decimals = MIN(decimals_of(difference->got_word), decimals_of(difference->answer_word));
    long double slack = word_has(difference->got_word, 'e') ? six_digits * fabsl(difference->answer_number)
                                                            : powl(10, -(long double)decimals);
    return difference->are_numbers && fabsl(difference->got_number - difference->answer_number) <= slack;
}

static bool has_exponent(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->are_numbers && word_has(difference->got_word, 'e') &&
           (!difference->has_tolerance || is_rounded(difference));
}

static bool has_leading_zero(const Difference *difference, const Difference *first)
{
    (void)first;
    Span got = difference->got_word;
    while (span_length(got) > span_length(difference->answer_word) && *got.at == '0')
        got.at++;
    return span_length(got) > 0 && span_equal(got, difference->answer_word);
}

static bool has_minus_zero(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->are_numbers && difference->got_number == 0 && difference->answer_number == 0 &&
           *difference->got_word.at == '-';
}

static bool has_other_decimals(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->are_numbers && decimals_of(difference->got_word) != decimals_of(difference->answer_word) &&
           (!difference->has_tolerance || is_rounded(difference));
}

static uint64_t sum_of_words(Span text)
{
    uint64_t sum = 0;
    for (Span word; span_length(word = take_word(&text)) > 0;)
        sum += random_next(&(Random){hash_bytes(word.at, span_length(word))});
    return sum;
}

static bool is_reordered(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->is_cut || sum_of_words(difference->got) == sum_of_words(difference->answer);
}

static bool stops_early(const Difference *difference, const Difference *first)
{
    (void)first;
    return span_length(difference->got_word) == 0;
}

static bool goes_on(const Difference *difference, const Difference *first)
{
    (void)first;
    return span_length(difference->answer_word) == 0;
}

/* What is left of the two texts once their common start and end are taken off. */
static void strip_common(const Difference *difference, Span *got, Span *answer)
{
    *got = difference->got;
    *answer = difference->answer;
    for (; got->at < got->end && answer->at < answer->end && *got->at == *answer->at; got->at++)
        answer->at++;
    for (; got->at < got->end && answer->at < answer->end && got->end[-1] == answer->end[-1]; got->end--)
        answer->end--;
}

/* Digits that come and go are a matter of numbers, not of form. */
static bool is_text(const Difference *difference)
{
    return !difference->are_numbers || span_length(difference->answer_word) > LONGEST_PIECE;
}

static bool lacks_end(const Difference *difference, const Difference *first)
{
    size_t length = span_length(difference->got);
    return is_text(first) && length < span_length(difference->answer) &&
           memcmp(difference->got.at, difference->answer.at, length) == 0;
}

static bool lacks_start(const Difference *difference, const Difference *first)
{
    (void)first;
    size_t length = span_length(difference->got);
    return difference->is_cut || (length < span_length(difference->answer) &&
                                  memcmp(difference->got.at, difference->answer.end - length, length) == 0);
}

static bool has_longer_end(const Difference *difference, const Difference *first)
{
    (void)first;
    size_t length = span_length(difference->answer);
    return length < span_length(difference->got) && memcmp(difference->got.at, difference->answer.at, length) == 0;
}

/* Whether the one text is the other with some of these bytes left out. */
static bool is_without(Span shorter, Span longer, Span bytes)
{
    for (; longer.at < longer.end; longer.at++) {
        if (shorter.at < shorter.end && *shorter.at == *longer.at)
            shorter.at++;
        else if (!word_has(bytes, *longer.at))
            return false;
    }
    return shorter.at == shorter.end;
}

static bool has_same_piece(const Difference *difference, const Difference *first)
{
    Span got, answer, first_got, first_answer;
    strip_common(difference, &got, &answer);
    strip_common(first, &first_got, &first_answer);
    if (span_length(first_got) == 1 && span_length(first_answer) == 0)
        return difference->is_cut || is_without(difference->answer, difference->got, first_got);
    if (span_length(first_got) == 0 && span_length(first_answer) == 1)
        return difference->is_cut || is_without(difference->got, difference->answer, first_answer);
    return difference->is_cut || (span_equal(got, first_got) && span_equal(answer, first_answer));
}

/* An output that was cut short may fit a pattern, but it is no evidence for it. */
static size_t count_whole(const Differences *all)
{
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++)
        count += !all->at[i].is_cut;
    return count;
}

static bool is_the_same(const Difference *difference, const Difference *first)
{
    return span_equal(difference->got, first->got) && span_equal(difference->answer, first->answer);
}

static bool tell_piece(const Differences *all, Messages *out)
{
    Span got, answer;
    strip_common(all->at, &got, &answer);
    bool is_swap = span_length(got) > 0 && span_length(answer) > 0;
    if (all->is_other_answer &&
        !(is_swap && span_length(all->at->answer) <= LONGEST_PIECE && holds_for_all(all, MANY, is_the_same)))
        return false;
    if (span_length(got) > LONGEST_PIECE || span_length(answer) > LONGEST_PIECE || (is_swap && !is_text(all->at)) ||
        word_has(got, '\0') || word_has(got, '\n') || word_has(answer, '\n') || count_whole(all) < MANY ||
        !holds_for_all(all, MANY, has_same_piece))
        return false;
    if (is_swap && all->is_other_answer)
        TELL(out, MSG_WRONG_DECISION, all->at->answer, all->at->got);
    else if (is_swap)
        TELL(out, MSG_SWAPPED_PIECE, answer, got);
    else if (span_length(got) > 0)
        TELL(out, MSG_EXTRA_PIECE, got);
    else
        TELL(out, MSG_MISSING_PIECE, answer);
    return true;
}

static bool is_not_a_number(const Difference *difference, const Difference *first)
{
    (void)first;
    long double number;
    return span_length(difference->got_word) > 0 && read_real(difference->answer_word, &number) &&
           strspn(difference->got_word.at, "-0123456789.e+") < span_length(difference->got_word);
}

static bool is_none(const Difference *difference, const Difference *first)
{
    (void)first;
    return span_is(difference->got_word, "None");
}

typedef struct {
    bool (*test)(const Difference *difference, const Difference *first);
    size_t fewest;
    MessageId sentence;
} Pattern;

static bool tell_first_pattern(const Differences *all, const Pattern *patterns, size_t count, Messages *out)
{
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++) {
        if (count_whole(all) >= pattern->fewest && holds_for_all(all, pattern->fewest, pattern->test)) {
            TELL(out, pattern->sentence);
            return true;
        }
    }
    return false;
}

bool tell_text_pattern(const Differences *all, Messages *out)
{
    static const Pattern exact[] = {
        {lacks_blanks, 1, MSG_RUN_TOGETHER},
        {has_more_blanks, 1, MSG_EXTRA_BLANKS},
        {differs_in_case, 1, MSG_WRONG_CASE},
        {has_exponent, 1, MSG_HAS_EXPONENT},
        {has_leading_zero, 1, MSG_LEADING_ZEROS},
        {has_minus_zero, 1, MSG_MINUS_ZERO},
        {has_other_decimals, 1, MSG_OTHER_DECIMALS},
        {is_reordered, SOME, MSG_WRONG_ORDER},
        {is_none, 1, MSG_PRINTS_NONE},
    };
    static const Pattern loose[] = {
        {stops_early, 1, MSG_STOPS_EARLY},      {goes_on, 1, MSG_GOES_ON},
        {lacks_end, SOME, MSG_LACKS_END},       {lacks_start, SOME, MSG_LACKS_START},
        {has_longer_end, MANY, MSG_LONGER_END}, {is_not_a_number, SOME, MSG_NOT_A_NUMBER},
    };
    return all->count > 0 && !all->at->is_cut &&
           (tell_first_pattern(all, exact, COUNT_OF(exact), out) || tell_piece(all, out) ||
            tell_first_pattern(all, loose, COUNT_OF(loose), out));
}

static bool is_only_this_word(const Difference *difference, const Difference *first)
{
    return difference->answer_words == first->answer_words && difference->got_words == first->answer_words &&
           difference->wrong_words == 1 && difference->index == first->index;
}

static bool is_only_last_word(const Difference *difference, const Difference *first)
{
    (void)first;
    return !difference->is_cut && difference->got_words == difference->answer_words &&
           difference->index + 1 == difference->answer_words;
}

static bool is_only_first_word(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->index == 0 && difference->wrong_words == 1;
}

static bool is_after_first_line(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->line > 1;
}

static bool has_fewer_words(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->is_cut || difference->got_words < difference->answer_words;
}

static bool has_more_words(const Difference *difference, const Difference *first)
{
    (void)first;
    return difference->is_cut || difference->got_words > difference->answer_words;
}

bool tell_place_pattern(const Differences *all, Messages *out)
{
    static const Pattern places[] = {
        {is_only_last_word, MANY, MSG_LAST_VALUE_WRONG},
        {is_only_first_word, MANY, MSG_FIRST_VALUE_WRONG},
        {has_fewer_words, MANY, MSG_FEWER_VALUES},
        {has_more_words, MANY, MSG_MORE_VALUES},
    };
    size_t with_several = 0;
    for (size_t i = 0; i < all->count; i++)
        with_several += all->at[i].answer_words > 1 && !all->at[i].is_cut;
    if (with_several < MANY)
        return false;
    if (holds_for_all(all, MANY, is_only_this_word))
        TELL(out, MSG_ONE_VALUE_WRONG, all->at->index + 1);
    else if (all->format && all->format->cases && holds_for_all(all, MANY, is_after_first_line))
        TELL(out, MSG_LATER_CASES_WRONG);
    else
        return tell_first_pattern(all, places, COUNT_OF(places), out);
    return true;
}
