#include "examine/result.h"
#include "text/encoding.h"

static json_t *describe_findings(const Result *result, const Findings *findings)
{
    json_t *all = json_array();
    for (size_t i = 0; i < findings->count; i++)
        json_array_append_new(all, describe_finding(result, &findings->at[i]));
    return all;
}

static Messages *describe_pass(const Result *result)
{
    const Diagnosis *diagnosis = &result->diagnosis;
    const Examiner *examiner = result->examiner;
    Messages *out = json_array();
    if (examiner->plan.own_input && diagnosis->cases == 1)
        TELL(out, MSG_RIGHT_ON_OWN_INPUT);
    else
        TELL(out,
             examiner->plan.exhaustive && diagnosis->finished ? MSG_RIGHT_ON_EVERY_INPUT : MSG_RIGHT_ON_INPUTS_TRIED,
             diagnosis->cases);
    if (diagnosis->sanitized_cases > 1)
        TELL(out, diagnosis->overflow || result->widest.overflow ? MSG_NO_STRAY_INDEX : MSG_NO_HIDDEN_FAULT,
             diagnosis->sanitized_cases);
    if (result->widest.cases > 0 && result->widest.verdict == VERDICT_AC)
        TELL(out, MSG_RIGHT_WITHIN_WIDER, edition_title(examiner->widest.task.edition), result->widest.cases);
    return out;
}

static json_t *describe_own_case(const Result *result)
{
    const Example *example = result->examiner->plan.pool.entries->example;
    return json_pack("{ss so so so so*}", "verdict", "AC", "heading", MESSAGE(MSG_YOUR_INPUT), "input",
                     kept_text(result, &example->input), "answer", kept_text(result, &example->answer), "trace",
                     describe_trace(&result->own_trace, example, NULL, &result->program.settings));
}

static json_t *describe_widest(const Result *result)
{
    const Edition *edition = result->examiner->widest.task.edition;
    const char *verdict = verdict_code(result->widest.verdict);
    Messages *advice = json_array();
    if (result->widest.verdict != VERDICT_AC) {
        TELL(advice, MSG_FAILS_WITHIN_WIDER, edition_title(edition), verdict);
        TELL(advice, MSG_CHOOSE_EDITION, edition->name);
    }
    return json_pack("{ss ss si so so}", "edition", edition->name, "verdict", verdict, "cases",
                     (int)result->widest.cases, "findings", describe_findings(result, &result->widest_findings),
                     "advice", advice);
}

json_t *describe_source(const Source *source)
{
    SCOPED Buffer text = {0};
    for (Span rest = span_of(&source->text); rest.at < rest.end;) {
        put_decoded(&text, take_line(&rest), source->encoding);
        put(&text, "\n");
    }
    return foreign_json(&text, false);
}

Report *describe_result(const Result *result)
{
    const Plan *plan = &result->examiner->plan;
    Task task = result->examiner->task;
    Report *report = json_pack(
        "{si ss sb ss so ss si sb ss so sO* so so so so}", "version", REPORT_VERSION, "problem", task.problem->id,
        "is_board", task.problem->hooks.picture != NULL, "edition", task.edition->name, "title", task_title(task),
        "verdict", verdict_code(result->verdict), "cases", (int)result->diagnosis.cases, "exhaustive",
        plan->exhaustive && result->diagnosis.finished, "protection",
        protection_name(result->examiner->toolchain->protection), "findings",
        describe_findings(result, &result->findings), "tests", result->tests, "notes", describe_notes(result),
        "caveats", describe_caveats(result), "risks", describe_risks(result), "summary", describe_summary(result));
    if (result->program.source.path)
        json_object_set_new(report, "source", describe_source(&result->program.source));
    if (result->verdict == VERDICT_CE)
        json_object_set_new(report, "compile", describe_compile_error(&result->program));
    if (result->verdict == VERDICT_AC)
        json_object_set_new(report, "pass", describe_pass(result));
    if (result->verdict == VERDICT_AC && plan->own_input && plan->pool.count == 1)
        json_object_set_new(report, "own_case", describe_own_case(result));
    if (result->widest.cases > 0)
        json_object_set_new(report, "widest", describe_widest(result));
    if (result->diagnosis.near_limit)
        json_object_set_new(report, "near_limit", json_true());
    return report;
}
