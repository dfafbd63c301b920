#include "search/plan.h"

#include "base/memory.h"
#include "format/inputs.h"
#include "problem/sampling.h"
#include "search/collect.h"

enum { SANITIZED_INPUTS = 500, BATCH = 256 };

#define BUDGET_FOR_A_CATCH 20.0

size_t first_catch(Task task, unsigned mistake, const Example *const *examples, size_t count)
{
    Answerer *answerer = task.problem->answerer;
    Outcome outcomes[BATCH];
    double cost = 0;
    for (size_t done = 0, batch = 2; done < count && cost < BUDGET_FOR_A_CATCH;) {
        size_t taken = MIN(batch, count - done);
        double spent = answerer->act_out(answerer, task, mistake, examples + done, taken, outcomes);
        for (size_t i = 0; i < taken; i++)
            if (outcomes[i] != OUTCOME_RIGHT)
                return done + i;
        done += taken;
        cost += spent;
        batch = count > BATCH && spent < 0.1 ? MIN(2 * batch, BATCH / 4) : 2;
    }
    return count;
}

/* A test that defeats one wrong program is not given up for the next. */
static void catch_wrong_programs(const Plan *plan, Suite *suite)
{
    const Example **examples = allocate(plan->pool.count + suite->count + MOST_MISTAKES, sizeof *examples);
    unsigned missed = 0;
    for (size_t i = 0; i < suite->count; i++)
        examples[i] = suite->tests[i].example;
    for (size_t bit = 0; plan->task.problem->mistakes[bit].id; bit++) {
        size_t found = first_catch(plan->task, 1U << bit, examples, suite->count);
        if (found < suite->count)
            suite->tests[found].is_spare = false;
        else
            missed |= 1U << bit;
    }
    for (size_t i = 0; i < plan->pool.count; i++)
        examples[i] = plan->pool.entries[i].example;
    for (size_t bit = 0, added[MOST_MISTAKES], added_count = 0; missed >> bit; bit++) {
        if (!(missed >> bit & 1))
            continue;
        size_t found = first_catch(plan->task, 1U << bit, examples, plan->pool.count);
        bool is_added = false;
        for (size_t i = 0; i < added_count; i++)
            is_added |= added[i] == found;
        if (found == plan->pool.count || is_added)
            continue;
        Example copy = example_copy(plan->task, examples[found]);
        suite_insert(plan->task, suite, &copy);
        added[added_count++] = found;
    }
    free(examples);
}

static void add_suite(Plan *plan, const Suite *suite, bool copied)
{
    plan->tests = allocate(suite->count, sizeof *plan->tests);
    plan->constant_marks = constant_marks(plan->task, suite);
    for (; plan->test_count < suite->count; plan->test_count++) {
        const Test *test = &suite->tests[plan->test_count];
        Example copy = copied ? example_copy(plan->task, test->example) : (Example){0};
        plan->tests[plan->test_count] =
            (PlannedTest){pool_add(&plan->pool, copied ? &copy : test->example), test->group, test->worth};
        release_tests(plan->task.problem);
    }
}

bool is_far_from_limit(const Plan *plan, const Variable *variable)
{
    return !answers_are_cheap(plan->task) && is_size(variable) && !variable->branch && plan->pool.count > 0 &&
           2 * plan->highest[variable->index] < variable->bounds.high.small;
}

/* The largest inputs are the last, so few are read unless something falls short. */
static void find_highest(Plan *plan)
{
    const Format *format = plan->task.edition->format;
    bool falls_short = format != NULL;
    for (size_t i = plan->pool.count; falls_short && i-- > 0; release_tests(plan->task.problem)) {
        Values values;
        if (!read_loosely(format, &plan->pool.entries[i].example->input, &values, NULL))
            continue;
        falls_short = false;
        for (const Variable *variable = format->variables; variable->name; variable++) {
            const Column *column = &values.columns[variable->index];
            for (size_t at = 0; is_size(variable) && at < column->count; at++)
                plan->highest[variable->index] = MAX(plan->highest[variable->index], column->cells[at]);
            falls_short |= is_far_from_limit(plan, variable);
        }
        values_free(&values);
    }
}

/* The sanitized build takes seconds over megabytes, so it gets only some of the huge inputs: those that go furthest,
 * and then the last, which are the suite's. They are counted in bytes, so that the load has no say. */
static void mark_heavy_inputs(Plan *plan)
{
    enum { HUGE = 100000, FEWEST = 2, BYTES = 8000000 };
    size_t count = 0, bytes = 0;
    for (int furthest = 1; furthest >= 0; furthest--) {
        for (size_t i = plan->pool.count; i-- > 0;) {
            PoolEntry *entry = &plan->pool.entries[i];
            if (entry->goes_furthest != furthest || entry->example->input.length <= HUGE)
                continue;
            entry->is_too_heavy = count++ >= FEWEST && bytes >= BYTES;
            bytes += entry->example->input.length;
        }
    }
}

bool plan_make(Plan *plan, Task task, PlanOptions options, Suite *wanted_suite)
{
    *plan = (Plan){.task = task, .seed = options.seed, .sanitized_inputs = SANITIZED_INPUTS, .first_largest = SIZE_MAX};
    Suite suite;
    if (!suite_make(task, options.seed, &suite))
        return false;
    Collector *collector = collector_new(plan);
    Random random = {~options.seed};
    collect_given_and_smallest(collector);
    if (task.problem->hooks.probe) {
        collect_probes(collector);
        add_suite(plan, &suite, wanted_suite);
        collect_random(collector, &random);
    } else {
        collect_for_folder(collector, &random);
        for (size_t i = 0; i < suite.count; i++, release_tests(task.problem)) {
            Example copy = example_copy(task, suite.tests[i].example);
            pool_add(&plan->pool, &copy);
        }
        if (can_sample(task) || !task.problem->trusts_tests)
            climb(plan, &random);
        if (options.exact_scores && !task.problem->awards)
            catch_wrong_programs(plan, &suite);
        add_suite(plan, &suite, wanted_suite);
        find_highest(plan);
    }
    mark_heavy_inputs(plan);
    plan->usual = plan->pool.count;
    if (options.exhaustive && !plan->exhaustive && can_enumerate_all(task))
        collect_the_rest(collector);
    free(collector);
    if (wanted_suite)
        *wanted_suite = suite;
    else
        suite_free(&suite);
    return true;
}

bool suite_make_strong(Task task, uint64_t seed, Suite *suite)
{
    if (answers_are_cheap(task) || mistake_count(task.problem) == 0 || task.problem->awards)
        return suite_make(task, seed, suite);
    Plan plan;
    bool made = plan_make(&plan, task, (PlanOptions){.seed = seed, .exact_scores = true}, suite);
    plan_free(&plan);
    return made;
}

void plan_add_own_input(Plan *plan, Task task, Example *example)
{
    pool_add(&plan->pool, example);
    plan->task = task;
    plan->usual = plan->pool.count;
    plan->own_input = true;
}

bool plan_has_test(const Plan *plan, size_t index)
{
    for (size_t i = 0; i < plan->test_count; i++)
        if (plan->tests[i].index == index)
            return true;
    return false;
}

void plan_free(Plan *plan)
{
    pool_free(&plan->pool);
    free(plan->tests);
    plan->tests = NULL;
}
