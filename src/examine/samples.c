/* A look at a program that gives no right answer away but those of the samples. */
#include "examine/result.h"

static json_t *describe_run(Result *result, const Example *example, Message *heading, bool is_sample)
{
    Subject *subject = &result->program.subject;
    RunMode mode = {.build = BUILD_ORDINARY, .plain = true, .answers = true};
    Trial run = run_once(subject, example, mode);
    mode.answers = false;
    Trial judged =
        is_sample && run.verdict == VERDICT_AC ? run_once(subject, example, mode) : (Trial){.verdict = run.verdict};
    json_t *described =
        json_pack("{ss so so so so sb sb so}", "verdict", verdict_code(judged.verdict), "heading", heading, "input",
                  kept_text(result, &example->input), "got", kept_text(result, &run.got), "answer",
                  kept_text(result, is_sample ? &example->answer : &(Buffer){0}), "shows_output", true, "lacks_answer",
                  !is_sample, "errors", kept_text(result, &run.errors));
    trial_clear(&run);
    trial_clear(&judged);
    return described;
}

Report *describe_samples(Result *result)
{
    const Example *own = result->options->own_input;
    json_t *runs = json_array(), *run;
    Report *report = json_pack("{si so so}", "version", REPORT_VERSION, "source",
                               describe_source(&result->program.source), "runs", runs);
    Verdict verdict = result->program.compiled ? VERDICT_AC : VERDICT_CE;
    Example sample;
    int passed = 0;
    if (verdict == VERDICT_CE)
        json_object_set_new(report, "compile", describe_compile_error(&result->program));
    else if (own)
        json_array_append_new(runs, describe_run(result, own, MESSAGE(MSG_YOUR_INPUT), false));
    for (size_t i = 0; verdict == VERDICT_AC && !own && example_sample(result->examiner->task, i, &sample); i++) {
        json_array_append_new(runs, describe_run(result, &sample, MESSAGE(MSG_SAMPLE, i + 1), true));
        example_free(&sample);
    }
    FOR_EACH_JSON (run, runs) {
        passed += verdict_of(run) == VERDICT_AC;
        verdict = verdict == VERDICT_AC ? verdict_of(run) : verdict;
    }
    json_object_set_new(report, "summary",
                        json_pack("{ss si si}", "verdict", verdict_code(verdict), "passed", passed, "count",
                                  (int)json_array_size(runs)));
    return report;
}
