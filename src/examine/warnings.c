/* What a learner should know beside the verdict. */
#include "examine/result.h"
#include "format/inputs.h"
#include "problem/disk.h"
#include "problem/sampling.h"
#include "text/encoding.h"
#include "text/foreign.h"

static json_t *size_json(size_t bytes)
{
    if (bytes >= (size_t)10240 * MEGABYTE)
        return json_sprintf("%.0f GB", (double)bytes / MEGABYTE / 1024);
    return json_sprintf("%zu MB", bytes / MEGABYTE);
}

Message *describe_arrays(const Program *program)
{
    const BuildFacts *facts = &program->facts;
    int line = facts->largest_array.line;
    return MESSAGE(facts->largest_array.size > program->settings.memory ? MSG_ARRAY_TAKES : MSG_ARRAYS_TAKE,
                   MESSAGE(line > 0 ? MSG_ARRAY_ON_LINE : MSG_ARRAY, facts->largest_array.name, line),
                   size_json(facts->largest_array.size), program->settings.memory / MEGABYTE,
                   size_json(facts->static_size));
}

/* A cut output may end in the middle of a character. */
static bool shows_other_bytes(const Result *result)
{
    const Trial *trial = &result->diagnosis.failures[0].trial;
    return result->verdict != VERDICT_AC && trial->symptom != SYMPTOM_ENCODING &&
           result->program.hint.kind != HINT_UTF16 &&
           (!is_utf8(span_of(&result->program.source.text)) || (!trial->got_is_cut && !is_utf8(span_of(&trial->got))));
}

static Buffer refusal_of(Task task, const Buffer *input, Lang lang)
{
    Reader reader = {.cursor = cursor_on_text(input->data, input->length), .lang = lang, .strict = true};
    Reading reading;
    Buffer refusal = {0};
    reading_start(&reading, task.edition->format, &reader, NULL);
    read_input(&reading);
    put(&refusal, read_end(&reader) ? "" : reader.message.data);
    reading_free(&reading);
    reader_free(&reader);
    return refusal;
}

/* A pupil's own input to a board problem may be as large as `solve` takes. */
static void tell_if_outside(const Plan *plan, Messages *out)
{
    for (size_t i = 0;
         plan->own_input && plan->task.edition->solver != plan->task.edition->format && i < plan->pool.count; i++) {
        SCOPED Buffer zh = refusal_of(plan->task, &plan->pool.entries[i].example->input, LANG_ZH);
        SCOPED Buffer en = refusal_of(plan->task, &plan->pool.entries[i].example->input, LANG_EN);
        Text reason = {zh.data, en.data};
        if (en.length > 0) {
            TELL(out, MSG_OUTSIDE_EDITION, edition_title(plan->task.edition), reason);
            return;
        }
    }
}

static MessageId why_only_tests(const Problem *problem)
{
    if (!has_right_program(problem))
        return MSG_NO_RIGHT_PROGRAM;
    return problem->draft.format ? MSG_ONLY_A_DRAFT : MSG_ONLY_TESTS;
}

Messages *describe_notes(const Result *result)
{
    const Examiner *examiner = result->examiner;
    const Plan *plan = &examiner->plan;
    SCOPED Buffer checker = unused_checker(examiner->task.problem);
    Messages *out = json_array();
    if (result->program.compiled && result->program.source.path && is_blank(&result->program.source.text))
        TELL(out, MSG_EMPTY_SOURCE);
    if (result->verdict == VERDICT_WA && checker.length > 0)
        TELL(out, MSG_UNUSED_CHECKER, checker.data);
    if (plan->own_input && !examiner->task.edition->format)
        TELL(out, MSG_INPUT_UNCHECKED);
    if (plan->dropped > 0 && !examiner->task.problem->trusts_tests)
        TELL(out, MSG_INPUTS_DROPPED, plan->dropped);
    if (!can_sample(examiner->task) && !plan->own_input)
        TELL(out, why_only_tests(examiner->task.problem));
    tell_if_outside(plan, out);
    if (!examiner->settings.encoding && shows_other_bytes(result))
        TELL(out, MSG_NOT_UTF8);
    if (examiner->exhaustive_was_asked && !plan->exhaustive)
        TELL(out, MSG_TOO_MANY_TO_EXHAUST);
    return out;
}

static void tell_what_was_not_checked(const Result *result, Messages *out)
{
    const Diagnosis *diagnosis = &result->diagnosis;
    const Program *program = &result->program;
    const Toolchain *toolchain = program->toolchain;
    size_t unchecked = diagnosis->unchecked_cases + result->widest.unchecked_cases;
    if (!program->builds[BUILD_SANITIZED].arguments) {
        TELL(out, MSG_NO_SANITIZED_BUILD);
        return;
    }
    if (diagnosis->sanitized_cases == 0) {
        TELL(out, MSG_NO_SANITIZED_RUN);
        return;
    }
    if (unchecked > 0)
        TELL(out, MSG_SOME_UNCHECKED, unchecked);
    if (!toolchain->can_reserve)
        TELL(out, MSG_ADDRESS_SPACE_LIMITED);
    if (!toolchain->tools[program->source.language].fills_variables)
        TELL(out, MSG_UNSET_UNCHECKED);
}

static const char *standard_name(const char *flag)
{
    static const char *const names[][2] = {{"c++17", "C++17"}, {"c++2a", "C++20"}, {"c++2b", "C++23"}, {"c2x", "C23"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(flag, names[i][0]) == 0)
            return names[i][1];
    return flag;
}

static void tell_risks_of_passing(const Result *result, Messages *out)
{
    const Diagnosis *diagnosis = &result->diagnosis;
    const Evidence *overflow = diagnosis->overflow ? diagnosis->overflow : result->widest.overflow;
    if (overflow)
        TELL(out, MSG_HARMLESS_OVERFLOW, describe_fault(overflow));
    if (diagnosis->prints_minus_zero)
        TELL(out, MSG_PRINTS_MINUS_ZERO);
    if (diagnosis->fails_with_crlf)
        TELL(out, MSG_FAILS_WITH_CRLF);
}

static void tell_far_limits(const Plan *plan, Messages *out)
{
    const Format *format = plan->task.edition->format;
    for (int i = 0; format && !plan->own_input && i < format->variable_count; i++) {
        const Variable *variable = &format->variables[i];
        if (is_far_from_limit(plan, variable))
            TELL(out, variable->kind == VALUE_STRING ? MSG_LENGTH_FAR_FROM_LIMIT : MSG_FAR_FROM_LIMIT, variable->name,
                 plan->highest[i], variable->bounds.high.small);
    }
}

Messages *describe_caveats(const Result *result)
{
    const Diagnosis *diagnosis = &result->diagnosis;
    const Program *program = &result->program;
    Task task = result->examiner->task;
    Messages *out = json_array();
    if (!program->compiled)
        return out;
    if (program->newer_standard)
        TELL(out, MSG_NEWER_STANDARD, standard_name(program->newer_standard),
             program->source.language == LANGUAGE_C ? "C17" : "C++14");
    if (diagnosis->near_limit)
        TELL(out, MSG_NEAR_LIMIT);
    if (result->verdict != VERDICT_AC)
        return out;
    if (!diagnosis->finished)
        TELL(out, MSG_CUT_SHORT);
    if (can_sample(task))
        tell_far_limits(&result->examiner->plan, out);
    else if (!result->examiner->plan.own_input && task.problem->tests[task.problem->test_count - 1].is_sample)
        TELL(out, MSG_ONLY_SAMPLES);
    if (program->source.language == LANGUAGE_C || program->source.language == LANGUAGE_CPP)
        tell_what_was_not_checked(result, out);
    return out;
}

Messages *describe_risks(const Result *result)
{
    enum { CONTEST_SOURCE_BYTES = 100 * 1024 };
    const Program *program = &result->program;
    const BuildFacts *facts = &program->facts;
    Messages *out = json_array();
    if (!program->compiled)
        return out;
    if (facts->static_size > program->settings.memory && result->verdict != VERDICT_MLE)
        TELL(out, MSG_DECLARED_TOO_MUCH, describe_arrays(program));
    if (*facts->old_c.message && strstr(facts->old_c.message, "implicit declaration"))
        TELL(out, MSG_UNDECLARED_FUNCTION, facts->old_c.line, shown(facts->old_c.message));
    else if (*facts->old_c.message)
        TELL(out, MSG_OLD_C, facts->old_c.line, shown(facts->old_c.message));
    if (result->verdict == VERDICT_AC)
        tell_risks_of_passing(result, out);
    if (program->source.path && (result->verdict == VERDICT_AC || result->quick))
        tell_format_warnings(program, out);
    if (facts->calls_system)
        TELL(out, MSG_CALLS_SYSTEM);
    if (facts->uses_windows_format)
        TELL(out, MSG_WINDOWS_FORMAT);
    if (facts->sets_optimisation)
        TELL(out, MSG_PRAGMA_OPTIMIZE);
    if (program->source.text.length > CONTEST_SOURCE_BYTES)
        TELL(out, MSG_LONG_SOURCE);
    return out;
}
