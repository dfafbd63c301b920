#include "search/trial.h"

#include "base/memory.h"

enum { KEPT_OUTPUT = 2000, KEPT_ERRORS = 2000 };

static size_t count_words(Span text)
{
    size_t count = 0;
    while (span_length(take_word(&text)) > 0)
        count++;
    return count;
}

static bool is_numeric(Span text)
{
    for (; text.at < text.end; text.at++)
        if (!*text.at || !strchr("0123456789+-.e \t\r\n", *text.at))
            return false;
    return true;
}

/* The answer is there, whole, but after or before something else: words, or, before a single number, other numbers. */
static bool has_extra_text(Span output, Span answer)
{
    size_t length = span_length(answer);
    if (length == 0 || span_length(output) <= length)
        return false;
    Span before = {output.at, output.end - length}, after = {output.at + length, output.end};
    if (span_equal((Span){before.end, output.end}, answer) && !isalnum((unsigned char)before.end[-1]) &&
        !strchr("-.", before.end[-1]))
        return (is_numeric(answer) && !is_numeric(before)) || (count_words(answer) == 1 && before.end[-1] == '\n');
    return span_equal((Span){output.at, after.at}, answer) && isspace((unsigned char)*after.at) && is_numeric(answer) &&
           !is_numeric(after);
}

static bool is_right_without_nuls(const Buffer *output, const Buffer *answer)
{
    SCOPED Buffer rest = {0};
    for (size_t at = 0; at < output->length; at += strlen(output->data + at) + 1)
        put(&rest, output->data + at);
    return same_words(span_of(&rest), span_of(answer));
}

static Symptom symptom_of(const Buffer *output, const Buffer *answer)
{
    if (outputs_match((Comparison){.mode = COMPARE_PADDED_LINES}, span_of(output), span_of(answer)))
        return SYMPTOM_SPACES;
    if (same_words(span_of(output), span_of(answer)))
        return SYMPTOM_LINE_BREAKS;
    const char *text = buffer_text(output);
    if (strlen(text) < output->length && is_right_without_nuls(output, answer))
        return SYMPTOM_NUL;
    if (span_length(trimmed(output)) == 0)
        return SYMPTOM_SILENT;
    if (has_extra_text(trimmed(output), trimmed(answer)))
        return SYMPTOM_EXTRA_TEXT;
    long long right = strtoll(buffer_text(answer), NULL, 10), got = strtoll(text, NULL, 10);
    return right > INT32_MAX && right < INT64_MAX && got != right && got >= INT32_MIN && got <= UINT32_MAX &&
                   (uint32_t)got == (uint32_t)right
               ? SYMPTOM_WRAPPED
               : SYMPTOM_NONE;
}

static bool adds_minus_to_zero(const Buffer *output, const Buffer *answer)
{
    if (!strstr(buffer_text(output), "-0.0"))
        return false;
    for (Span got = span_of(output), wanted = span_of(answer); got.at < got.end;) {
        Span printed = take_word(&got), right = take_word(&wanted);
        if (is_minus_zero(printed) && span_equal((Span){printed.at + 1, printed.end}, right))
            return true;
    }
    return false;
}

static void keep_details(Trial *trial, RunMode mode, const Run *run)
{
    size_t kept = KEPT_OUTPUT + (trial->verdict == VERDICT_WA && mode.plain ? 2 * trial->example->answer.length : 0);
    put_bytes(&trial->got, buffer_text(run->output), MIN(run->output->length, kept));
    trial->got_is_cut = run->output->length > kept;
    if (mode.plain) {
        size_t length = MIN(run->errors->length, KEPT_ERRORS);
        put_bytes(&trial->errors, span_of(run->errors).end - length, length);
    }
    if (run->remark)
        put_bytes(&trial->remark, buffer_text(run->remark), MIN(run->remark->length, KEPT_ERRORS));
    if (run->files)
        trial->files = duplicate(run->files, sizeof *run->files);
}

void trial_judge(Trial *trial, RunMode mode, const Run *run)
{
    const Buffer *answer = &trial->example->answer, *kept = mode.counts ? run->errors : run->output;
    trial_clear(trial);
    trial->done = true;
    trial->was_plain = mode.plain;
    trial->result = run->result;
    trial->verdict = run->result.verdict;
    trial->credit = run->credit;
    if (trial->verdict == VERDICT_AC) {
        trial->digest = digest_words(buffer_text(run->output), run->output->length);
        if (!run->is_right && !mode.answers)
            trial->verdict = VERDICT_WA;
    }
    if (run->evidence)
        trial->evidence = duplicate(run->evidence, sizeof *run->evidence);
    if (is_sanitized(mode.build)) {
        bool has_fault = run->evidence && (mode.strict || !is_overflow(run->evidence));
        trial->verdict = has_fault || trial->verdict == VERDICT_WA ? VERDICT_UB : VERDICT_AC;
    }
    if (trial->verdict == VERDICT_WA && trial->example->lacks_answer)
        trial->symptom = span_length(trimmed(run->output)) == 0 ? SYMPTOM_SILENT : SYMPTOM_NONE;
    else if (trial->verdict == VERDICT_WA)
        trial->symptom = run->differs_in_encoding ? SYMPTOM_ENCODING : symptom_of(run->output, answer);
    else if (trial->verdict == VERDICT_AC && !mode.answers && adds_minus_to_zero(run->output, answer))
        trial->symptom = SYMPTOM_MINUS_ZERO;
    if (trial->verdict != VERDICT_AC)
        keep_details(trial, mode, run);
    else if (mode.answers)
        put_bytes(&trial->got, buffer_text(kept), kept->length);
}

Trial run_once(Subject *subject, const Example *example, RunMode mode)
{
    Trial trial = {.example = example}, *only = &trial;
    subject->run(subject, &only, 1, mode, 0);
    charge(subject, trial.result.cost);
    return trial;
}

bool same_outcome(const Trial *a, const Trial *b)
{
    return a->verdict == b->verdict && a->result.crash == b->result.crash && a->digest == b->digest;
}

Outcome outcome_of(const Trial *trial)
{
    if (trial->verdict == VERDICT_AC)
        return OUTCOME_RIGHT;
    if (trial->verdict == VERDICT_WA)
        return wrong_output(trial->digest);
    return trial->verdict == VERDICT_RE ? OUTCOME_CRASH : OUTCOME_LIMIT;
}

Trial trial_take(Trial *trial)
{
    Trial taken = *trial;
    trial->got = trial->errors = trial->remark = (Buffer){0};
    trial->evidence = NULL;
    trial->files = NULL;
    return taken;
}

void trial_clear(Trial *trial)
{
    buffer_free(&trial->got);
    buffer_free(&trial->errors);
    buffer_free(&trial->remark);
    free(trial->evidence);
    free(trial->files);
    *trial = (Trial){.example = trial->example, .edits = {trial->edits[0], trial->edits[1]}};
}
