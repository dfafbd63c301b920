#include "clues/output/difference.h"

static bool read_whole(Span word, Whole *number)
{
    enum { LONGEST = 36 };
    bool is_negative = span_length(word) > 0 && *word.at == '-';
    word.at += is_negative;
    if (span_length(word) == 0 || span_length(word) > LONGEST)
        return false;
    for (*number = 0; word.at < word.end; word.at++) {
        if (!isdigit((unsigned char)*word.at))
            return false;
        *number = 10 * *number + (*word.at - '0');
    }
    *number = is_negative ? -*number : *number;
    return true;
}

static void locate(Span answer, Difference *difference)
{
    Span line = {answer.at, difference->answer_word.at};
    difference->line = difference->place = 1;
    for (const char *at = answer.at; at < line.end; at++) {
        difference->line += *at == '\n';
        line.at = *at == '\n' ? at : line.at;
    }
    while (span_length(take_word(&line)) > 0)
        difference->place++;
}

bool find_difference(const Trial *trial, Comparison comparison, Difference *difference)
{
    Difference found = {trial->example, trimmed(&trial->got), trimmed(&trial->example->answer),
                        .is_cut = trial->got_is_cut, .has_tolerance = comparison.tolerance > 0};
    Span got = found.got, answer = found.answer;
    for (size_t index = 0; got.at < got.end || answer.at < answer.end; index++) {
        Span printed = take_word(&got), wanted = take_word(&answer);
        if (found.is_cut && got.at == got.end)
            break;
        found.got_words += span_length(printed) > 0;
        found.answer_words += span_length(wanted) > 0;
        if (!words_match(printed, wanted, comparison) && found.wrong_words++ == 0) {
            found.got_word = printed;
            found.answer_word = wanted;
            found.index = index;
        }
    }
    if (found.wrong_words == 0 || comparison.options & COMPARE_UNORDERED || trial->example->lacks_answer)
        return false;
    locate(span_of(&trial->example->answer), &found);
    found.are_numbers =
        read_real(found.got_word, &found.got_number) && read_real(found.answer_word, &found.answer_number);
    found.are_whole =
        read_whole(found.got_word, &found.got_whole) && read_whole(found.answer_word, &found.answer_whole);
    *difference = found;
    return true;
}
