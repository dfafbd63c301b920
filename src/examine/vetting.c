/* A right program that came with an export, or from a pupil, is only as good as the tests that it passes. */
#include <stdio.h>

#include "base/memory.h"
#include "examine/programs.h"
#include "os/cache.h"
#include "report/task.h"
#include "text/foreign.h"

/* Python has no sanitizers, but a second run shows an answer that varies. */
static RunMode second_opinion(Program *solution)
{
    Subject *subject = &solution->subject;
    return (RunMode){.build = subject->has_build(subject, BUILD_SANITIZED) ? BUILD_SANITIZED : BUILD_QUICK};
}

static void put_failure(const GivenTest *test, const Trial *trial, Lang lang, Buffer *out)
{
    putf(out, TR(lang, "它没有通过 %s：%s（%s）", "it fails %s: %s (%s)"), shown(test->input->name),
         verdict_name(trial->verdict, lang), verdict_code(trial->verdict));
    if (trial->evidence && trial->evidence->line > 0)
        putf(out, TR(lang, "，见第 %d 行", ", on line %d"), trial->evidence->line);
}

/* A few at a time, so that a program that hangs is soon given up. */
static void try_tests(Programs *programs, RunMode mode, Buffer *unfitness)
{
    enum { BATCH = 4 };
    const Problem *problem = programs->task.problem;
    for (size_t next = 0; next < problem->test_count && unfitness->length == 0;) {
        const GivenTest *tests[BATCH];
        const Example *examples[BATCH];
        size_t count = 0;
        double cost = 0;
        for (; next < problem->test_count && count < BATCH; next++) {
            tests[count] = &problem->tests[next];
            examples[count] = problem->tests[next].example;
            count += examples[count] != NULL;
        }
        Trial *trials = run_all(programs, &programs->solution, examples, count, mode, true, &cost);
        for (size_t i = 0; i < count && unfitness->length == 0; i++) {
            if (trials[i].verdict != VERDICT_AC)
                put_failure(tests[i], &trials[i], programs->error->lang, unfitness);
            if (mode.build == BUILD_QUICK)
                programs->slowest = MAX(programs->slowest, trials[i].result.seconds);
        }
        free_trials(trials, count);
    }
}

static void vet(Programs *programs)
{
    read_trusted_tests(programs);
    pthread_mutex_lock(&programs->lock);
    Program *solution = solution_of(programs);
    if (!solution->compiled)
        put(&programs->unfitness, TR(programs->error->lang, "它无法编译", "it does not compile"));
    try_tests(programs, (RunMode){.build = BUILD_QUICK}, &programs->unfitness);
    if (programs->unfitness.length == 0)
        try_tests(programs, second_opinion(solution), &programs->unfitness);
    pthread_mutex_unlock(&programs->lock);
    programs->is_vetted = true;
}

static bool vet_for_cache(void *context, const char *folder)
{
    Programs *programs = context;
    SCOPED Buffer path = path_in(folder, "unfitness");
    vet(programs);
    return !programs->error->is_set && write_buffer(&programs->unfitness, path.data);
}

static void vet_once(Programs *programs)
{
    SCOPED Buffer key = {0};
    putf(&key, "%d %s", programs->error->lang, buffer_text(&programs->key));
    SCOPED Buffer entry =
        programs->key.length > 0 ? cache_entry("vetting", &key, vet_for_cache, programs) : (Buffer){0};
    SCOPED Buffer path = path_in(buffer_text(&entry), "unfitness");
    if (!programs->is_vetted && (entry.length == 0 || !read_file(path.data, SIZE_MAX, &programs->unfitness)))
        vet(programs);
    programs->is_vetted = true;
    if (programs->unfitness.length > 0)
        ((Problem *)programs->task.problem)->is_solution_unfit = true;
}

bool has_fit_solution(Programs *programs)
{
    const Problem *problem = programs->task.problem;
    pthread_mutex_lock(&programs->vetting);
    if (problem->trusts_tests && problem->solution && !programs->is_vetted)
        vet_once(programs);
    bool is_fit = has_right_program(problem);
    pthread_mutex_unlock(&programs->vetting);
    return is_fit;
}

/* On what a draft makes, a breakdown is to be expected. */
void note_misbehaviour(Programs *programs, const Example *example, Verdict verdict)
{
    Misbehaviour *misbehaviour = &programs->misbehaviour;
    if (!programs->task.problem->trusts_tests || programs->task.problem->draft.format || misbehaviour->count++ > 0)
        return;
    SCOPED Buffer start = {0};
    put_input_start(&example->input, sizeof misbehaviour->input / 4, &start);
    snprintf(misbehaviour->input, sizeof misbehaviour->input, "%s", buffer_text(&start));
    misbehaviour->verdict = verdict;
}

double drop_unclean(Programs *programs, Example *const *examples, size_t count)
{
    Example **answered = allocate(count, sizeof(Example *));
    size_t found = 0;
    double cost = 0;
    for (size_t i = 0; i < count; i++)
        if (examples[i]->state == EXAMPLE_ANSWERED)
            answered[found++] = examples[i];
    Trial *trials = run_all(programs, &programs->solution, (const Example *const *)answered, found,
                            second_opinion(&programs->solution), false, &cost);
    for (size_t i = 0; i < found; i++) {
        bool is_refused = programs->task.problem->checker && !checker_takes_answer(programs, answered[i]);
        if (trials[i].verdict == VERDICT_AC && !is_refused)
            continue;
        note_misbehaviour(programs, answered[i], is_refused ? VERDICT_WA : VERDICT_UB);
        answered[i]->state = EXAMPLE_DROPPED;
    }
    free_trials(trials, found);
    free(answered);
    return cost;
}

void put_unfitness(Programs *programs, Buffer *out)
{
    const Problem *problem = programs->task.problem;
    if (programs->unfitness.length > 0)
        SAY_IN(programs->error->lang, "%s/%s 没有用作标准程序，因为%s。现在只按测试点评测。",
               "%s/%s is not used as the right program, as %s. The tests alone decide.", shown(problem->folder.path),
               shown(problem->solution->name), shown(buffer_text(&programs->unfitness)));
    buffer_free(&programs->unfitness);
}

void put_misbehaviour(Programs *programs, Buffer *out)
{
    Misbehaviour *misbehaviour = &programs->misbehaviour;
    const Problem *problem = programs->task.problem;
    if (misbehaviour->count > 0)
        SAY_IN(
            programs->error->lang,
            "%s/%s 在 %zu 组新的输入%.0s上出了错，这些输入已舍弃，不算学生的错。第一组是 %s（%s）。可能是它有错，也可能是 problem.txt 写得太宽。",
            "%s/%s went wrong on %zu new input%s, on which no pupil is judged. The first is %s (%s). Either it has a fault, or problem.txt allows too much.",
            shown(problem->folder.path), shown(problem->solution->name), misbehaviour->count,
            plural((long long)misbehaviour->count), shown(misbehaviour->input), verdict_code(misbehaviour->verdict));
    *misbehaviour = (Misbehaviour){.count = 0};
}
