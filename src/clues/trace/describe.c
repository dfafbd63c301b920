/* A trace as a report keeps it. */
#include "clues/output/difference.h"
#include "clues/trace/recording.h"
#include "clues/trace/trace.h"
#include "text/encoding.h"

enum { LONGEST_PIECE = 2000 };

/* The trial's own output may have been decoded, so the word is found by its number. */
bool find_wrong_byte(const Trace *trace, const Trial *trial, const RunSettings *settings, size_t *place,
                     Difference *difference)
{
    Span all = span_of(&trace->output), rest = all, word = take_word(&rest);
    if (!trial || trial->verdict != VERDICT_WA || settings->checker ||
        !find_difference(trial, settings->comparison, difference))
        return false;
    for (size_t i = 0; i < difference->index; i++)
        word = take_word(&rest);
    size_t same = 0;
    while (same < MIN(span_length(word), span_length(difference->answer_word)) &&
           word.at[same] == difference->answer_word.at[same])
        same++;
    *place = (size_t)(word.at - all.at) + (same == span_length(word) ? same - 1 : same);
    return span_length(word) > 0;
}

/* A character that is printed byte by byte goes with its last byte. */
static json_t *take_piece(Span whole, size_t *done, json_int_t end, const char *encoding)
{
    SCOPED Buffer text = {0};
    size_t last = MIN(MAX((size_t)end, *done), span_length(whole));
    while (!encoding && last > *done && last < span_length(whole) && (whole.at[last] & 0xC0) == 0x80)
        last--;
    Span piece = {whole.at + *done, whole.at + MIN(last, *done + LONGEST_PIECE)};
    put_decoded(&text, piece, encoding);
    *done = last;
    return text.length > 0 ? output_json(&text, piece.end < whole.at + last) : NULL;
}

static json_t *number_in(const json_t *step, const char *key)
{
    return json_is_integer(json_object_get(step, key)) ? json_object_get(step, key) : NULL;
}

static void add_wrong_cell(json_t *described, const json_t *recording, size_t place, const Difference *difference)
{
    const json_t *sources = json_object_get(print_with(recording, place), "from");
    const json_t *reading = entry_of(recording, "readings", json_array_get(sources, 0));
    const char *value = json_string_value(json_array_get(reading, 1));
    if (json_array_size(sources) == 1 && value && span_is(difference->got_word, value))
        json_object_update_new(described, json_pack("{sO so}", "wrong_cell", json_array_get(reading, 0), "wanted",
                                                    span_argument(difference->answer_word)));
}

json_t *describe_trace(const Trace *trace, const Example *example, const Trial *shown, const RunSettings *settings)
{
    const json_t *recording = trace->recording, *step;
    if (!recording)
        return trace->notes ? json_pack("{sO}", "notes", trace->notes) : NULL;
    Span input = span_of(&example->input), output = span_of(&trace->output);
    size_t read = 0, printed = 0, wrong_byte = SIZE_MAX;
    json_t *steps = json_array(), *wrong = NULL;
    Difference difference;
    if (!find_wrong_byte(trace, shown, settings, &wrong_byte, &difference))
        wrong_byte = SIZE_MAX;
    FOR_EACH_JSON (step, json_object_get(recording, "steps")) {
        json_t *returns = json_object_get(step, "returns");
        json_t *taken = take_piece(input, &read, number_at(step, "read"), NULL);
        json_t *given =
            take_piece(output, &printed, number_at(step, "printed"), encoding_of(output, settings->encoding));
        json_array_append_new(
            steps, json_pack("{sO* sO sO sO so* so* sO* sO* sO*}", "removed", json_object_get(step, "removed"), "line",
                             json_object_get(step, "line"), "frame", json_object_get(step, "frame"), "changes",
                             json_object_get(step, "changes"), "read", taken, "printed", given, "returns",
                             json_is_string(returns) || json_is_null(returns) ? returns : NULL, "stray",
                             number_in(step, "stray"), "gap", number_in(step, "gap")));
        if (!wrong && printed > wrong_byte)
            wrong = json_integer((json_int_t)step_index);
    }
    json_t *described = json_pack(
        "{so sO sO sO so so* so*}", "notes", json_copy(trace->notes), "frames", json_object_get(recording, "frames"),
        "variables", json_object_get(recording, "variables"), "cells", json_object_get(recording, "cells"), "steps",
        steps, "unread", take_piece(input, &read, (json_int_t)span_length(input), NULL), "wrong", wrong);
    if (wrong)
        add_wrong_cell(described, recording, wrong_byte, &difference);
    return described;
}
