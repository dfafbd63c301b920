/* The search, the shrinker and the naming, with a function in place of a program. */
#include "support.h"

#include "search/causes.h"
#include "search/diagnose.h"

#define BUDGET 100.0

typedef struct Fake {
    Subject subject;
    const Problem *problem;
    unsigned mistakes;
    void (*twist)(const Case *c, RunMode mode, RunResult *ending, Buffer *output);
    double cost;
} Fake;

static size_t run_fake(Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget)
{
    Fake *fake = (Fake *)subject;
    size_t done = 0;
    for (double start = fake->cost; done < count && (done == 0 || fake->cost < start + MIN(budget, 1)); done++) {
        Buffer output = {0};
        RunResult ending = {.cost = 0.0003};
        board_of(fake->problem)->model(case_of(trials[done]->example), fake->mistakes, &output);
        if (fake->twist)
            fake->twist(case_of(trials[done]->example), mode, &ending, &output);
        bool right =
            outputs_match(fake->problem->comparison, span_of(&output), span_of(&trials[done]->example->answer));
        trial_judge(trials[done], mode,
                    &(Run){.result = ending, .is_right = right, .output = &output, .errors = &(Buffer){0}});
        fake->cost += ending.cost;
        buffer_free(&output);
    }
    return done;
}

static bool has_every_build(Subject *subject, Build build)
{
    (void)subject;
    (void)build;
    return true;
}

static unsigned all_blamed(const Diagnosis *diagnosis)
{
    unsigned blamed = 0;
    for (size_t i = 0; i < diagnosis->failure_count; i++)
        blamed |= diagnosis->failures[i].trial.blame;
    return blamed;
}

/* Whether two sets of mistakes print the same on inputs that the diagnosis has not seen. */
static bool behave_alike(Task task, unsigned a, unsigned b)
{
    Random random = {99};
    bool alike = true;
    for (int round = 0; alike && round < 1000; round++) {
        Example example;
        sample_example(task, &random, NULL, &example);
        buffer_cut(&example.answer, 0);
        board_of(task.problem)->model(case_of(&example), a, &example.answer);
        alike = !catches(task, &example, b);
        example_free(&example);
    }
    return alike;
}

/* Only naming matters here, so nothing is shrunk. */
static unsigned name_of(const Plan *plan, unsigned mistakes, size_t *failures)
{
    Fake fake = {.subject = {.run = run_fake}, .problem = plan->task.problem, .mistakes = mistakes};
    Search search;
    search_start(&search, plan, &fake.subject, (RunMode){.build = BUILD_QUICK});
    search_plan(&search, BUDGET);
    search.deadline = 100;
    name_mistakes(&search, true);
    unsigned named = search.named;
    *failures = search.failures;
    search_free(&search);
    return named;
}

static void check_naming(Task task)
{
    if (task.edition[1].name)
        return;
    const Mistake *mistakes = task.problem->mistakes;
    Plan plan;
    assert_true(plan_make(&plan, task, (PlanOptions){.seed = 1}, NULL));
    assert_true(plan.pool.count >= 2000);
    size_t failures;
    for (size_t a = 0; mistakes[a].id; a++) {
        assert_int_equal(name_of(&plan, 1U << a, &failures), 1U << a);
        for (size_t b = 0; b < a; b++) {
            unsigned pair = 1U << a | 1U << b;
            if (mistakes[a].family != 0 && mistakes[a].family == mistakes[b].family)
                continue;
            unsigned named = name_of(&plan, pair, &failures);
            if (named != pair && !(named && (named & (named - 1)) == 0 && behave_alike(task, pair, named)))
                fail_msg("%s: %s with %s was named %#x", task.problem->id, mistakes[a].id, mistakes[b].id, named);
        }
    }
    for (unsigned spot = MISSING_JUMP(0); spot; spot <<= 1) {
        if (task.problem->native->blind_spots & spot) {
            assert_int_equal(name_of(&plan, spot, &failures), 0);
            assert_true(failures > 0);
        }
    }
    plan_free(&plan);
}

TEST(every_mistake_and_pair_is_named_and_no_other_fault)
{
    for_each_task(check_naming);
}

typedef struct {
    Plan plan;
    Fake fake;
    Diagnosis diagnosis;
} Checkup;

/* Valid until the next call. */
static Checkup *diagnosed(const char *problem, const char *edition, Fake fake)
{
    static Checkup checkup;
    diagnosis_free(&checkup.diagnosis);
    plan_free(&checkup.plan);
    assert_true(plan_make(&checkup.plan, task_of(problem, edition), (PlanOptions){.seed = 1}, NULL));
    checkup.fake = fake;
    checkup.fake.subject.run = run_fake;
    checkup.fake.subject.expects_sanitizers = !fake.subject.has_build;
    if (!fake.subject.has_build)
        checkup.fake.subject.has_build = has_every_build;
    checkup.fake.problem = checkup.plan.task.problem;
    diagnose(&checkup.diagnosis, &checkup.plan, &checkup.fake.subject, BUDGET);
    return &checkup;
}

static void assert_only_failure(const Checkup *checkup, Verdict verdict, const char *input, bool minimal)
{
    const Failure *failure = &checkup->diagnosis.failures[0];
    assert_int_equal(checkup->diagnosis.failure_count, 1);
    assert_int_equal(checkup->diagnosis.verdict, verdict);
    assert_string_equal(failure->trial.example->input.data, input);
    assert_int_equal(failure->minimal, minimal);
    assert_true(failure->trial.was_plain);
}

TEST(the_smallest_input_is_found_and_claimed_only_when_proved)
{
    assert_only_failure(diagnosed("horse", NULL, (Fake){.mistakes = 1}), VERDICT_WA, "1\n0 0\n2\n0 1 0\n1 2 1\n", true);
    assert_only_failure(diagnosed("pawn", "luogu", (Fake){.mistakes = 1}), VERDICT_WA, "17 17 0 8\n", false);
    assert_only_failure(diagnosed("eggs", NULL, (Fake){.mistakes = 1 << 4}), VERDICT_WA, "1 3 2\n1 1\n1 1\n", false);
}

#define TWIST(name)                                                                               \
    static void name(__attribute__((unused)) const Case *c, __attribute__((unused)) RunMode mode, \
                     __attribute__((unused)) RunResult *ending, __attribute__((unused)) Buffer *output)

TWIST(crash_on_wide_floors)
{
    if (c->columns > 100 && c->things[0].y > 50)
        *ending = (RunResult){.verdict = VERDICT_RE, .crash = CRASH_MEMORY};
}

TEST(a_large_failure_is_shrunk)
{
    assert_only_failure(diagnosed("eggs", NULL, (Fake){.twist = crash_on_wide_floors}), VERDICT_RE, "1 101 1\n1 51\n",
                        false);
}

TWIST(always_time_out)
{
    *ending = (RunResult){.verdict = VERDICT_TLE, .overran = true, .seconds = 1.3, .cost = 1.3};
}

TWIST(time_out_when_large)
{
    if (c->rows + c->columns >= 30)
        always_time_out(c, mode, ending, output);
}

TEST(time_outs_have_a_budget)
{
    Checkup *checkup = diagnosed("pawn", NULL, (Fake){.twist = always_time_out});
    assert_only_failure(checkup, VERDICT_TLE, "1 1 0 1\n", true);
    assert_true(checkup->fake.cost < 6 && !checkup->diagnosis.finished);
    assert_int_equal(diagnosis_score(&checkup->diagnosis, (int[100]){0}), 0);

    checkup = diagnosed("pawn", NULL, (Fake){.mistakes = 1 << 2, .twist = time_out_when_large});
    assert_int_equal(checkup->diagnosis.failure_count, 2);
    assert_int_equal(all_blamed(&checkup->diagnosis), 1 << 2);
    assert_int_equal(checkup->diagnosis.failures[1].trial.verdict, VERDICT_TLE);
    assert_true(checkup->fake.cost < 60);
}

TWIST(fail_only_by_the_short_cut)
{
    if (!mode.plain && !is_sanitized(mode.build) && c->rows == 3)
        put(output, "0");
}

TEST(a_failure_that_a_plain_run_does_not_repeat_is_not_reported)
{
    const Diagnosis *diagnosis = &diagnosed("pawn", NULL, (Fake){.twist = fail_only_by_the_short_cut})->diagnosis;
    assert_int_equal(diagnosis->verdict, VERDICT_AC);
    assert_true(diagnosis->finished);
}

static int failures_left;

TWIST(fail_only_at_first)
{
    if (c->rows == 3 && failures_left-- > 0)
        put(output, "0");
}

static bool has_ordinary_build(Subject *subject, Build build)
{
    (void)subject;
    return build == BUILD_ORDINARY;
}

TEST(a_plain_failure_that_never_comes_again_is_still_reported)
{
    failures_left = 1;
    Fake fake = {.subject.has_build = has_ordinary_build, .twist = fail_only_at_first};
    const Diagnosis *diagnosis = &diagnosed("pawn", NULL, fake)->diagnosis;
    assert_int_equal(diagnosis->verdict, VERDICT_WA);
    assert_int_equal(diagnosis->failures[0].cause, CAUSE_VARIES);
    assert_true(diagnosis->failures[0].trial.got.length > 0);
}

static size_t pass_with_a_new_output(Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget)
{
    (void)count;
    (void)budget;
    Buffer output = {0};
    putf(&output, "%f\n", ((Fake *)subject)->cost++);
    trial_judge(trials[0], mode, &(Run){.is_right = true, .output = &output, .errors = &(Buffer){0}});
    buffer_free(&output);
    return 1;
}

TEST(two_different_right_outputs_are_no_failure)
{
    Checkup *checkup = diagnosed("pawn", NULL, (Fake){0});
    Search *search = &checkup->diagnosis.judged;
    checkup->fake.subject.run = pass_with_a_new_output;
    Failure failure;
    assert_false(find_variation(search, &search->trials[0], search->mode, &failure));
}

TWIST(differ_when_sanitized)
{
    if (is_sanitized(mode.build) && c->things[0].x == 0)
        put(output, "0");
}

TEST(undefined_behaviour_is_the_verdict_only_when_nothing_else_fails)
{
    assert_only_failure(diagnosed("pawn", NULL, (Fake){.twist = differ_when_sanitized}), VERDICT_UB, "1 1 0 1\n", true);
    assert_int_equal(diagnosed("pawn", NULL, (Fake){.mistakes = 1, .twist = differ_when_sanitized})->diagnosis.verdict,
                     VERDICT_WA);
}

TWIST(crash_when_linked_statically)
{
    if (mode.build == BUILD_QUICK && c->rows == 3)
        *ending = (RunResult){.verdict = VERDICT_RE, .crash = CRASH_MEMORY};
}

TEST(a_crash_in_the_quick_build_alone_is_undefined_behaviour)
{
    const Diagnosis *diagnosis = &diagnosed("pawn", NULL, (Fake){.twist = crash_when_linked_statically})->diagnosis;
    assert_int_equal(diagnosis->verdict, VERDICT_UB);
    assert_int_equal(diagnosis->failures[0].cause, CAUSE_LINKING);
}

TWIST(die_silently_when_sanitized)
{
    if (is_sanitized(mode.build) && c->rows > 3)
        *ending = (RunResult){.verdict = VERDICT_RE, .crash = CRASH_OTHER};
}

TEST(only_sanitized_runs_that_end_are_counted)
{
    const Diagnosis *diagnosis = &diagnosed("pawn", NULL, (Fake){.twist = die_silently_when_sanitized})->diagnosis;
    size_t small = 0;
    for (size_t i = 0; i < diagnosis->sanitized.pool.count; i++)
        small += diagnosis->sanitized.trials[i].done && case_of(diagnosis->sanitized.trials[i].example)->rows <= 3;
    assert_int_equal(diagnosis->sanitized_cases, small);
    assert_true(diagnosis->unchecked_cases > 100);
}

TWIST(take_a_tenth_of_a_second)
{
    ending->cost = is_sanitized(mode.build) ? 0.4 : 0.1;
}

TEST(short_runs_count_against_the_budget_and_the_suite_is_always_run)
{
    const Checkup *checkup = diagnosed("pawn", NULL, (Fake){.twist = take_a_tenth_of_a_second});
    assert_true(checkup->fake.cost <= BUDGET && checkup->fake.cost > BUDGET / 2 && !checkup->diagnosis.finished);
    for (size_t i = 0; i < checkup->plan.test_count; i++) {
        assert_true(checkup->diagnosis.judged.trials[checkup->plan.tests[i].index].done);
        assert_true(checkup->diagnosis.sanitized.trials[checkup->plan.tests[i].index].done);
    }
}

TWIST(differ_on_one_input)
{
    if (c->rows == 17 && c->columns == 17 && c->things[0].x == 2 && c->things[0].y == 2)
        output->data[0] = '7';
}

TEST(one_input_against_a_name_is_enough)
{
    assert_int_equal(
        all_blamed(&diagnosed("pawn", NULL, (Fake){.mistakes = 1 << 2, .twist = differ_on_one_input})->diagnosis), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mistake_and_pair_is_named_and_no_other_fault),
        cmocka_unit_test(the_smallest_input_is_found_and_claimed_only_when_proved),
        cmocka_unit_test(a_large_failure_is_shrunk),
        cmocka_unit_test(time_outs_have_a_budget),
        cmocka_unit_test(a_failure_that_a_plain_run_does_not_repeat_is_not_reported),
        cmocka_unit_test(a_plain_failure_that_never_comes_again_is_still_reported),
        cmocka_unit_test(two_different_right_outputs_are_no_failure),
        cmocka_unit_test(undefined_behaviour_is_the_verdict_only_when_nothing_else_fails),
        cmocka_unit_test(a_crash_in_the_quick_build_alone_is_undefined_behaviour),
        cmocka_unit_test(only_sanitized_runs_that_end_are_counted),
        cmocka_unit_test(short_runs_count_against_the_budget_and_the_suite_is_always_run),
        cmocka_unit_test(one_input_against_a_name_is_enough)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
