#include "base/memory.h"
#include "examine/plan_cache.h"
#include "examine/result.h"
#include "examine/shortfalls.h"
#include "os/spill.h"
#include "problem/disk.h"
#include "program/diagnostics.h"
#include "text/foreign.h"

bool examiner_open(Examiner *examiner, bool strict_memory)
{
    Problem *problem = (Problem *)examiner->task.problem;
    if (!problem->native)
        examiner->programs =
            programs_start(problem, &examiner->settings, examiner->toolchain, strict_memory, examiner->error);
    return !examiner->error->is_set;
}

bool require_suite(Task task, bool is_made, Error *error)
{
    return is_made || FAIL(error, "无法为 %s 生成足够强的测试数据；这是 qipan 的问题",
                           "no strong suite could be made for %s; this is a fault in qipan", task.problem->id);
}

bool require_inputs(Task task, size_t count, size_t dropped, Error *error)
{
    if (count == 0 && dropped > 0)
        return FAIL_PROBLEM(
            error,
            "%s：试过的每一组输入都被标准程序的 assert 或关于答案的规则舍弃了。请收紧 problem.txt，或者提供 gen.py",
            "%s: every input tried was dropped, by the right program's assert or a rule on the answer. Tighten problem.txt, or add a gen.py",
            task.problem->folder.path);
    return count > 0 ||
           FAIL_PROBLEM(error, "%s：没有一组合法的输入", "%s: there is no legal input", task.problem->folder.path);
}

static bool make_plan(Plan *plan, Task task, PlanOptions options, Suite *suite, Error *error)
{
    return require_suite(task, plan_make(plan, task, options, suite), error) &&
           require_inputs(task, plan->pool.count, plan->dropped, error);
}

void check_folder(const Examiner *examiner, Buffer *warnings)
{
    SCOPED Buffer checker = unused_checker(examiner->task.problem);
    json_auto_t *messages = json_array();
    if (examiner->programs)
        check_given_tests(examiner->programs, warnings);
    if (checker.length > 0)
        TELL(messages, MSG_UNUSED_CHECKER, checker.data);
    put_messages(messages, &(Audience){.lang = examiner->error->lang}, warnings);
}

static void plan_for_folder(Examiner *examiner, PlanOptions options, Buffer *warnings)
{
    SCOPED Buffer key = {0};
    size_t known = warnings->length;
    bool has_warnings = true;
    put_problem_key(examiner, options, &key);
    put_bytes(&examiner->programs->key, key.data, key.length);
    bool is_kept = fetch_plan(examiner, &key, &has_warnings);
    if (has_warnings)
        check_folder(examiner, warnings);
    if (!is_kept && make_plan(&examiner->plan, examiner->task, options, NULL, examiner->error) &&
        !examiner->error->is_set) {
        examiner->plan.misbehaviour = examiner->programs->misbehaviour;
        keep_plan(&examiner->plan, &key, warnings->length > known);
    }
    examiner->programs->misbehaviour = examiner->plan.misbehaviour;
}

void put_new_faults(const Examiner *examiner, Buffer *warnings)
{
    if (!examiner->programs)
        return;
    put_unfitness(examiner->programs, warnings);
    put_misbehaviour(examiner->programs, warnings);
}

bool examiner_plan(Examiner *examiner, PlanOptions options, Suite *suite, Buffer *warnings)
{
    Task task = examiner->task;
    Error *error = examiner->error;
    examiner->exhaustive_was_asked = options.exhaustive;
    if (examiner->programs && !suite) {
        plan_for_folder(examiner, options, warnings);
    } else {
        check_folder(examiner, warnings);
        make_plan(&examiner->plan, task, options, suite, error);
    }
    put_new_faults(examiner, warnings);
    if (options.exact_scores && !suite && !error->is_set && !task.problem->awards)
        put_constant_marks(examiner->plan.constant_marks, task, error->lang, warnings);
    for (const Edition *edition = task.edition + 1; options.with_widest && edition->name; edition++)
        if (edition->widest)
            make_plan(&examiner->widest, (Task){task.problem, edition}, (PlanOptions){.seed = options.seed}, NULL,
                      error);
    /* The same program has by then passed the sanitizers, so only what the wider limits bring is left to find. */
    examiner->widest.sanitized_inputs /= 5;
    return !error->is_set;
}

void examiner_close(Examiner *examiner)
{
    plan_free(&examiner->plan);
    plan_free(&examiner->widest);
    programs_free(examiner->programs);
    unmap_file(&examiner->kept_plan);
}

static void weigh_the_build(const Program *program, Diagnosis *diagnosis)
{
    for (Failure *failure = diagnosis->failures; failure < diagnosis->failures + diagnosis->failure_count; failure++) {
        Diagnostic warning;
        if (failure->cause == CAUSE_UNSET && !failure->trial.evidence &&
            read_compiler_warning(&program->compiler, file_name_of(program->source.path), "used uninitialized",
                                  &warning))
            failure->trial.evidence =
                duplicate(&(Evidence){.kind = FAULT_UNSET, .line = warning.line}, sizeof(Evidence));
        if (program->facts.uses_windows_format)
            failure->trial.blame = 0;
    }
}

/* Seconds: for the whole check, a little under the stated two minutes since a run that has started is not cut short;
 * and for the search while the program passes. */
#define WHOLE_BUDGET 110.0
#define BUDGET 90.0
#define WIDEST_SHARE 0.25

/* A quick look, and only at what the ordinary build repeats. */
static void try_samples(Result *result)
{
    const double brief = 0.3;
    Task task = result->examiner->task;
    Subject *subject = &result->program.subject;
    Verdict verdict = VERDICT_AC;
    for (size_t i = 0; i < task.problem->test_count && task.problem->tests[i].is_sample && verdict == VERDICT_AC; i++) {
        Example sample;
        const Example *planned =
            example_given(task, i, LANG_EN, &sample, NULL) ? pool_find(&result->examiner->plan.pool, &sample) : NULL;
        for (Build build = BUILD_QUICK; planned && build <= BUILD_ORDINARY && subject->has_build(subject, build);
             build++) {
            Trial trial = run_once(subject, planned, (RunMode){.build = build, .plain = true, .seconds = brief});
            verdict = trial.verdict;
            planned = verdict == VERDICT_WA || verdict == VERDICT_RE ? planned : NULL;
            trial_clear(&trial);
        }
        example_free(&sample);
    }
    if (verdict == VERDICT_WA || verdict == VERDICT_RE)
        result->options->on_failed_sample(result->options->context, verdict);
}

static void find_verdict(Result *result)
{
    const Examiner *examiner = result->examiner;
    Program *program = &result->program;
    Diagnosis *diagnosis = &result->diagnosis;
    bool has_widest = examiner->widest.task.problem != NULL;
    if (result->options->on_failed_sample && !examiner->plan.own_input)
        try_samples(result);
    diagnose(diagnosis, &examiner->plan, &program->subject, has_widest ? BUDGET * (1 - WIDEST_SHARE) : BUDGET);
    weigh_the_build(program, diagnosis);
    result->verdict = diagnosis->verdict;
    if (result->verdict == VERDICT_AC && has_widest) {
        double left = BUDGET - diagnosis->judged.cost - diagnosis->sanitized.cost;
        diagnose(&result->widest, &examiner->widest, &program->subject, left);
        weigh_the_build(program, &result->widest);
    }
}

static void find_score(Result *result)
{
    const Plan *plan = &result->examiner->plan;
    int *points = allocate(plan->test_count + 1, sizeof *points);
    result->score = result->program.compiled ? diagnosis_score(&result->diagnosis, points) : 0;
    result->tests = json_array();
    bool *is_seen = allocate(plan->pool.count + 1, sizeof *is_seen); /* subtasks may share tests */
    for (size_t i = 0; result->program.compiled && i < plan->test_count; i++) {
        Verdict verdict = result->diagnosis.judged.trials[plan->tests[i].index].verdict;
        json_array_append_new(result->tests,
                              json_pack("{ss si so*}", "verdict", verdict_code(verdict), "points", points[i], "again",
                                        is_seen[plan->tests[i].index] ? json_true() : NULL));
        is_seen[plan->tests[i].index] = true;
    }
    free(is_seen);
    free(points);
}

static Report *explain(Result *result, bool quick)
{
    result->quick = quick;
    findings_free(&result->findings);
    find_clues(&result->findings, &result->program, &result->diagnosis, quick, BUDGET);
    return describe_result(result);
}

static void trace_own_input(Result *result)
{
    const Plan *plan = &result->examiner->plan;
    const Source *source = &result->program.source;
    if (result->verdict != VERDICT_AC || !plan->own_input || plan->pool.count != 1 || result->options->quick ||
        !source->path)
        return;
    Outline outline = outline_read(&source->text, source->language);
    result->own_trace = trace_run(&result->program, &outline, plan->pool.entries->example, NULL);
    outline_free(&outline);
}

/* A program that passes pays nothing for clues, even if it would fail under wider limits. */
static Report *examine_program(Result *result)
{
    const Examiner *examiner = result->examiner;
    const ExamineOptions *options = result->options;
    Subject *subject = &result->program.subject;
    result->seconds_left = WHOLE_BUDGET;
    subject->seconds_left = &result->seconds_left;
    subject->progress = options->progress;
    if (result->program.compiled)
        find_verdict(result);
    if (options->scores && !examiner->plan.own_input)
        find_score(result);
    if (result->diagnosis.failure_count > 0 && examiner->task.problem->draft.format && !examiner->plan.own_input &&
        has_fit_solution(examiner->programs))
        shrink_by_draft(&result->diagnosis);
    subject->progress = NULL;
    find_clues(&result->widest_findings, &result->program, &result->widest, true, BUDGET);
    trace_own_input(result);
    Report *report = explain(result, true);
    bool has_clues = result->findings.count > 0 && !options->quick && !examiner->error->is_set;
    program_rest(&result->program);
    if (!has_clues || (options->on_verdict && !options->on_verdict(options->context, report)))
        return report;
    json_decref(report);
    return explain(result, false);
}

static bool build(Result *result, Source source, Error *error)
{
    Toolchain *toolchain = result->examiner->toolchain;
    RunSettings settings = result->examiner->settings;
    char *const *command = result->options->command;
    settings.jobs = result->options->jobs ? result->options->jobs : settings.jobs;
    if (command)
        return program_from_command(&result->program, toolchain, settings, command) ||
               FAIL(error, "找不到命令 %s，或者它不能执行", "there is no command %s that can be run",
                    shown(command[0]));
    if (!require_tool(toolchain, source.language, error)) {
        source_free(&source);
        return false;
    }
    toolchain_precompile(toolchain, &source, settings.jobs);
    program_from_source(&result->program, toolchain, settings, source);
    return true;
}

Report *examine(const Examiner *examiner, Source source, const ExamineOptions *options, Error *error)
{
    Result result = {.examiner = examiner, .options = options, .verdict = VERDICT_CE};
    Report *report = NULL;
    if (build(&result, source, error))
        report = options->samples_only ? describe_samples(&result) : examine_program(&result);
    findings_free(&result.findings);
    findings_free(&result.widest_findings);
    trace_free(&result.own_trace);
    diagnosis_free(&result.diagnosis);
    diagnosis_free(&result.widest);
    program_free(&result.program);
    json_decref(result.tests);
    if (!examiner->error->is_set)
        return report;
    json_decref(report);
    error_pass(error, examiner->error);
    return NULL;
}
