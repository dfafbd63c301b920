/* The few warnings that are nearly always bugs. The main build gives them, so they cost nothing. */
#include <stdlib.h>

#include "clues/context.h"
#include "program/diagnostics.h"

enum { MOST_WARNINGS = 3 };

static const struct {
    const char *sign;
    bool is_sure; /* it can hardly be harmless */
    MessageId meaning;
} WARNINGS[] = {
    {"assignment used as truth value", true, MSG_ASSIGNMENT_AS_TEST},
    {"mathematical meaning", true, MSG_CHAINED_COMPARISON},
    {"with boolean expression is always", true, MSG_CONSTANT_COMPARISON},
    {"self-comparison", true, MSG_SELF_COMPARISON},
    {"around comparison in operand", true, MSG_BIT_PRECEDENCE},
    {"around empty body", true, MSG_EMPTY_BODY},
    {"is used uninitialized", true, MSG_UNSET_WARNING},
    {"changes value from", true, MSG_CONSTANT_TOO_LARGE},
    {"integer overflow in expression", true, MSG_CONSTANT_OVERFLOW},
    {"multi-character character constant", true, MSG_LONG_CHARACTER},
    {"has no effect", false, MSG_NO_EFFECT},
    {"clause does not guard", false, MSG_MISLEADING_INDENT},
    {"no return statement", false, MSG_NO_RETURN},
};

typedef struct {
    Span conversion, wanted, given;
} Mismatch;

static Span quoted_after(const char *message, const char *words)
{
    const char *at = strstr(message, words);
    at = at ? at + strlen(words) : "";
    return (Span){at, at + strcspn(at, "'")};
}

static bool holds(Span text, const char *part)
{
    return memmem(text.at, span_length(text), part, strlen(part)) != NULL;
}

/* "format '%d' expects argument of type 'int*', but argument 2 has type 'long long int*'". A size printed with %d, and
 * a type of the same width, are left alone. */
static bool read_mismatch(const char *message, Mismatch *mismatch)
{
    const char *real = strstr(message, "has type") ? strstr(strstr(message, "has type"), "{aka '") : NULL;
    *mismatch = (Mismatch){quoted_after(message, "format '"), quoted_after(message, "of type '"),
                           real ? quoted_after(real, "{aka '") : quoted_after(message, "has type '")};
    Span wanted = mismatch->wanted, given = mismatch->given;
    if (!starts_with(message, "format '") || span_length(given) == 0 || strstr(message, "size_t") ||
        holds(given, "(*)") || holds(mismatch->conversion, "I"))
        return false;
    static const char *const marks[] = {"long", "short", "char", "bool", "double", "float", "*", "string"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (holds(wanted, marks[i]) != holds(given, marks[i]))
            return true;
    return false;
}

static const char *plain_type(Span type)
{
    static const char *const names[][2] = {{"string", "string"},  {"long double", "long double"},
                                           {"long", "long long"}, {"double", "double"},
                                           {"float", "float"},    {"short", "short"},
                                           {"char", "char"},      {"ool", "bool"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (holds(type, names[i][0]))
            return names[i][1];
    return "int";
}

static Message *describe_mismatch(const Mismatch *mismatch)
{
    bool wants_address = holds(mismatch->wanted, "*"), has_address = holds(mismatch->given, "*");
    bool is_for_text = holds(mismatch->conversion, "s");
    if (wants_address && !has_address && !is_for_text)
        return MESSAGE(MSG_SCANF_LACKS_ADDRESS);
    if (has_address && !wants_address)
        return MESSAGE(MSG_FORMAT_GETS_ADDRESS, mismatch->conversion);
    return MESSAGE(MSG_FORMAT_OF_OTHER_TYPE, mismatch->conversion,
                   is_for_text ? "char[]" : plain_type(mismatch->wanted), plain_type(mismatch->given));
}

void tell_format_warnings(const Program *program, Messages *out)
{
    Diagnostic warning;
    Mismatch mismatch;
    int told = 0, last_line = 0;
    for (const char *at = NULL;
         told < MOST_WARNINGS && next_warning(&program->compiler, file_name_of(program->source.path), &at, &warning);) {
        if (warning.line != last_line && read_mismatch(warning.message, &mismatch)) {
            TELL(out, MSG_WARNING, at_line(warning.line, describe_mismatch(&mismatch)));
            last_line = warning.line;
            told++;
        }
    }
}

static bool has_number_outside(const Buffer *text, long long lowest)
{
    for (Span rest = span_of(text); rest.at < rest.end;) {
        Span word = take_word(&rest);
        long long number = span_length(word) > 0 ? strtoll(word.at, NULL, 10) : 0;
        if (number < lowest || number > INT32_MAX)
            return true;
    }
    return false;
}

/* %d for a long long does no harm while the numbers are small. */
static bool mismatch_matters(const Mismatch *mismatch, const Example *example)
{
    bool is_only_narrow = strcmp(plain_type(mismatch->wanted), "int") == 0 &&
                          strcmp(plain_type(mismatch->given), "long long") == 0 &&
                          holds(mismatch->wanted, "*") == holds(mismatch->given, "*");
    return !is_only_narrow || (holds(mismatch->wanted, "*") ? has_number_outside(&example->input, 0)
                                                            : has_number_outside(&example->answer, INT32_MIN));
}

/* The two name different ends of a function that lacks its return. */
static bool repeats_sanitizer(const Finding *finding, const Diagnostic *warning)
{
    const Evidence *seen = finding->failure->trial.evidence;
    return seen && seen->kind == FAULT_NO_RETURN && strstr(warning->message, "no return statement");
}

/* A repair elsewhere leaves the warning in a program that passes, so then it is not the cause. */
void add_compiler_clues(ClueContext *context, Finding *finding)
{
    const Program *program = context->program;
    const Clue *repair = clue_of_kind(finding, CLUE_REPAIR);
    bool is_explained = repair || clue_of_kind(finding, CLUE_FILES) || finding->failure->trial.blame;
    Diagnostic warning;
    int told = 0;
    for (const char *at = NULL;
         told < MOST_WARNINGS && next_warning(&program->compiler, file_name_of(program->source.path), &at, &warning);) {
        Mismatch mismatch;
        size_t kind = 0;
        while (kind < COUNT_OF(WARNINGS) && !strstr(warning.message, WARNINGS[kind].sign))
            kind++;
        bool is_format = read_mismatch(warning.message, &mismatch);
        if ((kind == COUNT_OF(WARNINGS) && !is_format) || warning.line == 0 ||
            clue_on_line(finding, CLUE_COMPILER, warning.line) || clue_on_line(finding, CLUE_SLIP, warning.line) ||
            (!is_format && clue_on_line(finding, CLUE_SANITIZER, warning.line)) || repeats_sanitizer(finding, &warning))
            continue;
        bool is_sure =
            is_format ? mismatch_matters(&mismatch, finding->failure->trial.example) : WARNINGS[kind].is_sure;
        bool is_related = (repair && repair->line == warning.line) || (is_sure && !is_explained);
        if (!is_related && !is_format && WARNINGS[kind].meaning == MSG_MISLEADING_INDENT)
            continue;
        Clue *clue = add_clue(finding, CLUE_COMPILER, warning.line);
        clue->unrelated = !is_related;
        TELL(clue->text, MSG_AT_LINE, warning.line,
             is_format ? describe_mismatch(&mismatch) : MESSAGE(WARNINGS[kind].meaning));
        told++;
    }
}
