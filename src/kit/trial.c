#include "kit/trial.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "kit/pool.h"

enum { KEPT_OUTPUT = 2000 };

/* A learner's output may hold NUL, so its end is given. */
typedef struct {
    const char *at, *end;
} Span;

static Span span_of(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer_text(buffer) + buffer->length};
}

static size_t length_of(Span span)
{
    return (size_t)(span.end - span.at);
}

static bool same_bytes(Span a, Span b)
{
    return length_of(a) == length_of(b) && memcmp(a.at, b.at, length_of(a)) == 0;
}

static Span next_word(Span *text)
{
    while (text->at < text->end && isspace((unsigned char)*text->at))
        text->at++;
    Span word = {text->at, text->at};
    while (word.end < text->end && !isspace((unsigned char)*word.end))
        word.end++;
    text->at = word.end;
    return word;
}

/* Without the blanks at its end, which every judge forgives. */
static Span next_line(Span *text)
{
    const char *feed = memchr(text->at, '\n', length_of(*text));
    Span line = {text->at, feed ? feed : text->end};
    text->at = feed ? feed + 1 : text->end;
    while (line.end > line.at && (line.end[-1] == ' ' || line.end[-1] == '\r'))
        line.end--;
    return line;
}

static bool same_parts(Span a, Span b, Span (*next)(Span *))
{
    while (a.at < a.end || b.at < b.end)
        if (!same_bytes(next(&a), next(&b)))
            return false;
    return true;
}

static size_t count_words(Span text)
{
    size_t count = 0;
    while (length_of(next_word(&text)) > 0)
        count++;
    return count;
}

static Symptom symptom_of(const Buffer *output, const Buffer *answer)
{
    const char *text = buffer_text(output);
    size_t words = count_words(span_of(output));
    if (words == 0)
        return SYMPTOM_SILENT;
    if (words > count_words(span_of(answer)) || strspn(text, "0123456789+-.e \t\r\n") < output->length)
        return SYMPTOM_EXTRA_TEXT;
    long long right = strtoll(buffer_text(answer), NULL, 10), got = strtoll(text, NULL, 10);
    return right > INT32_MAX && got != right && (uint32_t)got == (uint32_t)right ? SYMPTOM_WRAPPED : SYMPTOM_NONE;
}

void trial_judge(Trial *trial, RunMode mode, Ending ending, const Buffer *output, const Evidence *evidence)
{
    const Buffer *answer = &trial->example->answer;
    trial_clear(trial);
    trial->done = true;
    trial->confirmed = mode.plain;
    trial->ending = ending;
    trial->verdict = ending.verdict;
    if (ending.verdict == VERDICT_AC) {
        trial->digest = digest_words(buffer_text(output), output->length);
        if (same_parts(span_of(output), span_of(answer), next_word))
            trial->loose_spacing = !same_parts(span_of(output), span_of(answer), next_line);
        else
            trial->verdict = VERDICT_WA;
    }
    if (mode.sanitized)
        trial->verdict = evidence || trial->verdict == VERDICT_WA ? VERDICT_UB : VERDICT_AC;
    if (trial->verdict == VERDICT_WA)
        trial->symptom = symptom_of(output, answer);
    if (trial->verdict == VERDICT_AC)
        return;

    size_t kept = KEPT_OUTPUT + (trial->verdict == VERDICT_WA ? answer->length : 0);
    put_bytes(&trial->got, buffer_text(output), MIN(output->length, kept));
    trial->got_is_cut = output->length > kept;
    if (evidence) {
        trial->evidence = allocate(1, sizeof *evidence);
        *trial->evidence = *evidence;
    }
}

void trial_clear(Trial *trial)
{
    buffer_free(&trial->got);
    free(trial->evidence);
    *trial = (Trial){.example = trial->example};
}

const char *verdict_code(Verdict verdict)
{
    static const char *const codes[] = {"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE", "UB"};
    return codes[verdict];
}

const char *verdict_name(Verdict verdict, Lang lang)
{
    static const Text names[] = {{"通过", "Accepted"},
                                 {"答案错误", "Wrong answer"},
                                 {"超时", "Too slow"},
                                 {"内存超限", "Too much memory"},
                                 {"运行错误", "Run-time error"},
                                 {"输出超限", "Too much output"},
                                 {"编译错误", "Does not compile"},
                                 {"未定义行为", "Undefined behaviour"}};
    return text_in(names[verdict], lang);
}
