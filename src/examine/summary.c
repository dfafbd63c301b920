/* A result in a few words, for a table of marks. */
#include <inttypes.h>

#include "examine/result.h"

/* What a coach would teach next, for a fault that has no name. */
static Message *kind_of_fault(const Finding *finding)
{
    const Failure *failure = finding->failure;
    const Trial *trial = &failure->trial;
    const Evidence *evidence = clue_of_kind(finding, CLUE_SANITIZER) ? trial->evidence : NULL;
    if (failure->cause == CAUSE_UNSET || (evidence && evidence->kind == FAULT_UNSET))
        return MESSAGE(MSG_KIND_UNSET);
    if (trial->symptom == SYMPTOM_WRAPPED || (evidence && is_overflow(evidence)))
        return MESSAGE(MSG_KIND_OVERFLOW);
    if (evidence && (is_stray_index(evidence) || evidence->kind == FAULT_LIST_INDEX))
        return MESSAGE(MSG_KIND_INDEX);
    if (trial->symptom == SYMPTOM_ENCODING)
        return MESSAGE(MSG_KIND_ENCODING);
    if (trial->symptom == SYMPTOM_EXTRA_TEXT || trial->symptom == SYMPTOM_LINE_BREAKS ||
        trial->symptom == SYMPTOM_SPACES || trial->symptom == SYMPTOM_NUL)
        return MESSAGE(MSG_KIND_FORM);
    if (trial->verdict == VERDICT_WA && clue_of_kind(finding, CLUE_REPAIR))
        return MESSAGE(MSG_KIND_SLIP);
    return MESSAGE(MSG_VERDICT, verdict_code(trial->verdict));
}

static void sum_up_finding(const Result *result, const Finding *finding, Messages *causes, Messages *remarks)
{
    Cause cause = finding->failure->cause;
    const char *file = result->program.settings.file_io;
    if (cause == CAUSE_INPUT_FILE || cause == CAUSE_OUTPUT_FILE) {
        TELL(causes, MSG_KIND_FILES);
        if (file)
            TELL(remarks, cause == CAUSE_INPUT_FILE ? MSG_DOES_NOT_READ : MSG_DOES_NOT_WRITE, file);
        else
            TELL(remarks, MSG_USES_FILES);
        return;
    }
    json_auto_t *kind = kind_of_fault(finding);
    const Message *known;
    FOR_EACH_JSON (known, causes)
        if (json_equal(known, kind))
            return;
    int line = line_of_finding(finding);
    json_array_append(causes, kind);
    TELL(remarks, line > 0 ? MSG_WITH_LINE : MSG_TEXT, json_incref(kind), line);
}

static json_t *start_json(const Buffer *text)
{
    enum { SHOWN = 60 };
    SCOPED Buffer start = {0};
    put_input_start(text, SHOWN, &start);
    return foreign_json(&start, false);
}

/* For a program that passes every test: the first new input on which it and the right program differ, or null. */
static json_t *describe_dissent(const Result *result)
{
    const Search *search = &result->diagnosis.judged;
    if (!result->examiner->task.problem->trusts_tests || result->score < 100)
        return NULL;
    for (size_t i = 0; i < search->plan->pool.count; i++) {
        const Trial *trial = &search->trials[i];
        if (trial->verdict != VERDICT_WA || plan_has_test(search->plan, i))
            continue;
        /* A failure has taken over what its trial printed. */
        for (size_t j = 0; j < result->diagnosis.failure_count; j++)
            if (result->diagnosis.failures[j].trial.example == trial->example)
                trial = &result->diagnosis.failures[j].trial;
        return json_pack("{so so so so}", "key", json_sprintf("%zu %" PRIx64, i, trial->digest), "input",
                         start_json(&trial->example->input), "got", start_json(&trial->got), "answer",
                         start_json(&trial->example->answer));
    }
    return NULL;
}

json_t *describe_summary(const Result *result)
{
    enum { SHOWN_INPUT = 200 };
    const Findings *findings = &result->findings;
    const Mistake *mistakes = result->examiner->task.problem->mistakes;
    Messages *names = json_array(), *causes = json_array(), *remarks = json_array();
    unsigned named = 0;
    for (size_t i = 0; i < findings->count; i++)
        named |= findings->at[i].failure->trial.blame;
    for (size_t i = 0; mistakes[i].id; i++)
        if (named >> i & 1)
            TELL(names, MSG_TEXT, mistakes[i].name);
    json_array_extend(causes, names);
    for (size_t i = 0; i < findings->count; i++)
        if (!findings->at[i].failure->trial.blame)
            sum_up_finding(result, &findings->at[i], causes, remarks);
    if (result->verdict == VERDICT_CE) {
        TELL(causes, MSG_VERDICT, "CE");
        TELL(remarks, MSG_VERDICT, "CE");
    } else if (result->score == 100 && result->verdict != VERDICT_AC) {
        json_array_append_new(remarks, why_full_marks_are_wrong(result->verdict));
    } else if (result->widest.verdict != VERDICT_AC) {
        TELL(remarks, MSG_VERDICT_WITHIN_WIDER, edition_title(result->examiner->widest.task.edition),
             verdict_code(result->widest.verdict));
    }
    SCOPED Buffer input = {0};
    if (findings->count > 0)
        put_input_start(&findings->at[0].failure->trial.example->input, SHOWN_INPUT, &input);
    return json_pack("{ss si so so so so so*}", "verdict", verdict_code(result->verdict), "score", result->score,
                     "mistakes", names, "causes", causes, "remarks", remarks, "input", foreign_json(&input, false),
                     "dissent", describe_dissent(result));
}
