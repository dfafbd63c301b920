#include "problem/suite.h"

#include "base/memory.h"
#include "problem/sampling.h"

enum { FAULT_BITS = 32, ENOUGH_CATCHES = 2, NATIVE_ATTEMPTS = 30, REPEATED_INPUT = -1000, TOO_EASY = -300 };

typedef struct {
    Visitor visitor;
    Task task;
    Random random;
    Suite suite;
    unsigned faults;         /* all that the native parts can act out */
    int catches[FAULT_BITS]; /* how many tests catch each, counted up to ENOUGH_CATCHES */
    bool weak;
} Builder;

static size_t tests_with_answer(const Suite *suite, const Example *example)
{
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++)
        count += span_equal(span_of(&suite->tests[i].example->answer), span_of(&example->answer));
    return count;
}

static bool has_input(const Suite *suite, const Example *example)
{
    for (size_t i = 0; i < suite->count; i++)
        if (span_equal(span_of(&suite->tests[i].example->input), span_of(&example->input)))
            return true;
    return false;
}

/* SIZE_MAX if the subtasks take all the points, and it fits none of them. */
static size_t first_group_for(Task task, const Example *example)
{
    size_t group = 0;
    for (; task.problem->groups[group].name; group++)
        if (fits_group(task, example, group))
            return group;
    return task.problem->trusts_tests ? group - 1 : SIZE_MAX;
}

/* Takes over the example, and keeps the tests in order of group. */
static void add_test(Suite *suite, Example *example, size_t group, bool is_spare)
{
    Test test = {duplicate(example, sizeof *example), group, .is_spare = is_spare};
    *example = (Example){0};
    APPEND(suite->tests, suite->count, suite->capacity) = test;
    size_t place = suite->count - 1;
    for (; place > 0 && suite->tests[place - 1].group > group; place--)
        suite->tests[place] = suite->tests[place - 1];
    suite->tests[place] = test;
}

/* What a test would add to the suite. `caught` gets the faults that it catches, among those still wanted. */
static int merit_of(const Builder *builder, const Example *example, size_t group, unsigned *caught)
{
    int merit = has_input(&builder->suite, example) ? REPEATED_INPUT : 0;
    *caught = 0;
    for (int bit = 0; bit < FAULT_BITS; bit++) {
        if ((builder->faults >> bit & 1) && builder->catches[bit] < ENOUGH_CATCHES &&
            example_outcome(builder->task, example, 1U << bit) != OUTCOME_RIGHT) {
            *caught |= 1U << bit;
            merit += builder->catches[bit] == 0 ? 10 : 2;
        }
    }
    if (builder->task.problem->groups[group].points > 0 && group > 0 && first_group_for(builder->task, example) < group)
        merit += TOO_EASY;
    int repeats = (int)MIN(tests_with_answer(&builder->suite, example), 20);
    return merit - repeats * repeats;
}

/* Native attempts are cheap, so many are made unless they are large. A folder's each cost a run of its program, so the
 * first good one is taken. A test is worth about five marks, so an answer may be repeated only so often. */
static bool is_time_to_choose(const Builder *builder, int attempts, size_t work, int best_merit, bool at_limits)
{
    enum { NATIVE_MOST = 60, NATIVE_WORK = 20000, FOLDER_MOST = 40, FOLDER_WORK = 400000, AT_LIMITS_MOST = 12 };
    const int repeats = at_limits ? FAIR_CONSTANT_MARKS / 5 - 1 : 1; /* those at the limits have less choice */
    bool is_fair = best_merit >= -repeats * repeats;
    if (answers_are_cheap(builder->task))
        return attempts >= NATIVE_MOST || work >= NATIVE_WORK;
    if (is_fair && (at_limits || best_merit == 0 || work >= FOLDER_WORK || attempts >= 6))
        return true;
    if (best_merit > TOO_EASY && (work >= 20 * (size_t)FOLDER_WORK || (at_limits && attempts >= AT_LIMITS_MOST)))
        return true;
    return attempts >= FOLDER_MOST || work >= 200 * (size_t)FOLDER_WORK;
}

static void fill_slot(Builder *builder, size_t group, int slot)
{
    Task task = builder->task;
    bool at_limits = slot >= task.problem->groups[group].tests - 2 || (group == 0 && slot == 0);
    Example best = {0};
    int best_merit = INT32_MIN;
    unsigned best_caught = 0;
    size_t work = 0;
    for (int attempt = 0; !is_time_to_choose(builder, attempt, work, best_merit, at_limits); attempt++) {
        Example example;
        unsigned caught = 0;
        /* A repeated input never becomes a test, so it is not worth a run of a folder's program. */
        bool usable = sample_input(task, &(InputRequest){&builder->random, group, slot, attempt}, &example) &&
                      (answers_are_cheap(task) || !has_input(&builder->suite, &example)) &&
                      example_answer(task, &example) && fits_group(task, &example, group);
        builder->suite.dropped += example.state == EXAMPLE_DROPPED;
        work += example.input.length + example.answer.length + example.effort;
        int merit = usable ? merit_of(builder, &example, group, &caught) : INT32_MIN;
        example_free(merit > best_merit ? &best : &example);
        if (merit > best_merit) {
            best = example;
            best_merit = merit;
            best_caught = caught;
        }
    }
    for (int bit = 0; bit < FAULT_BITS; bit++)
        builder->catches[bit] += (int)(best_caught >> bit & 1);
    if (best_merit == INT32_MIN || has_input(&builder->suite, &best))
        builder->weak = true;
    else
        add_test(&builder->suite, &best, group, slot > 0 && slot < task.problem->groups[group].tests - 4);
    example_free(&best);
}

size_t tests_in_group(const Suite *suite, size_t group)
{
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++)
        count += suite->tests[i].group == group;
    return count;
}

int points_in_group(const Suite *suite, size_t group)
{
    int points = 0;
    for (size_t i = 0; i < suite->count; i++)
        points += suite->tests[i].group == group ? suite->tests[i].score : 0;
    return points;
}

static int marks_for_printing(Task task, const Suite *suite, const Buffer *answer)
{
    int marks = 0;
    for (size_t first = 0, end; first < suite->count; first = end) {
        size_t group = suite->tests[first].group;
        int earned = 0;
        bool passes_all = true;
        for (end = first; end < suite->count && suite->tests[end].group == group; end++) {
            bool passes = span_equal(span_of(&suite->tests[end].example->answer), span_of(answer));
            earned += passes ? suite->tests[end].score : 0;
            passes_all &= passes;
        }
        marks += passes_all || !is_whole_group(task, group) ? earned : 0;
    }
    return marks;
}

int constant_marks(Task task, const Suite *suite)
{
    enum { MOST_TRIED = 200 };
    int most = 0;
    for (size_t i = 0; i < MIN(suite->count, MOST_TRIED); i++, release_tests(task.problem))
        if (!suite->tests[i].example->lacks_answer)
            most = MAX(most, marks_for_printing(task, suite, &suite->tests[i].example->answer));
    return most;
}

/* A group's points are shared evenly among its tests. Those of a group with no test go to the last that has some. */
static void share_out_points(Task task, Suite *suite)
{
    int given = 0;
    for (size_t first = 0, end; first < suite->count; first = end) {
        size_t group = suite->tests[first].group;
        int points = task.problem->groups[group].points;
        end = points == 0 ? suite->count : first + tests_in_group(suite, group);
        if (end == suite->count)
            points = 100 - given;
        for (size_t i = 0, count = end - first; i < count; i++) {
            Test *test = &suite->tests[first + i];
            test->score = (int)((size_t)points * (i + 1) / count - (size_t)points * i / count);
            test->worth = task.problem->trusts_tests ? (double)points / (double)count : test->score;
        }
        given += points;
    }
}

static bool find_missed_fault(Visitor *visitor, Example *example)
{
    Builder *builder = (Builder *)visitor;
    for (int bit = 0; bit < FAULT_BITS && !builder->weak; bit++)
        if ((builder->faults >> bit & 1) && builder->catches[bit] == 0 && example_answer(builder->task, example))
            builder->weak = example_outcome(builder->task, example, 1U << bit) != OUTCOME_RIGHT;
    return true;
}

static void judge_native_suite(Builder *builder)
{
    builder->weak |= constant_marks(builder->task, &builder->suite) > FAIR_CONSTANT_MARKS;
    bool all_caught = true;
    for (int bit = 0; bit < FAULT_BITS; bit++)
        all_caught &= !(builder->faults >> bit & 1) || builder->catches[bit] > 0;
    if (!all_caught)
        builder->task.problem->hooks.probe(builder->task, &builder->visitor);
}

/* Samples join only where there is nothing else, since everyone can see their answers. */
static void add_given_tests(Builder *builder)
{
    Task task = builder->task;
    const Problem *problem = task.problem;
    bool only_samples = problem->test_count > 0 && problem->tests[problem->test_count - 1].is_sample;
    for (size_t i = 0; i < problem->test_count; i++) {
        Example example = {0};
        bool wanted =
            !problem->tests[i].is_left_out && (!problem->tests[i].is_sample || (only_samples && !can_sample(task)));
        if (wanted && example_given(task, i, LANG_EN, &example, NULL) && example_answer(task, &example) &&
            (problem->trusts_tests || !has_input(&builder->suite, &example)) &&
            first_group_for(task, &example) != SIZE_MAX)
            add_test(&builder->suite, &example, first_group_for(task, &example), false);
        example_free(&example);
    }
}

/* The coach's tests take the places of the smaller generated ones, but not of those at the limits. */
static void build(Builder *builder)
{
    const Group *groups = builder->task.problem->groups;
    add_given_tests(builder);
    for (size_t group = 0; groups[group].name && can_sample(builder->task); group++) {
        int given = (int)MIN(tests_in_group(&builder->suite, group), (size_t)MAX(groups[group].tests - 4, 0));
        for (int slot = given; slot < groups[group].tests; slot++)
            fill_slot(builder, group, slot);
    }
    share_out_points(builder->task, &builder->suite);
}

/* The points are scaled to add up to 100. */
static void take_awards(Task task, Suite *suite)
{
    const Problem *problem = task.problem;
    double total = 0, given = 0;
    for (const Award *award = problem->awards; award < problem->awards + problem->award_count; award++) {
        size_t first = suite->count;
        for (size_t i = 0; i < award->count; i++) {
            Example example = {0};
            if (!problem->tests[award->tests[i]].is_left_out &&
                example_given(task, award->tests[i], LANG_EN, &example, NULL) && example_answer(task, &example))
                add_test(suite, &example, (size_t)(award - problem->awards), false);
            example_free(&example);
        }
        for (size_t i = first; i < suite->count; i++)
            suite->tests[i].worth = award->points / (double)(suite->count - first);
        total += suite->count > first ? award->points : 0;
    }
    for (Test *test = suite->tests; total > 0 && test < suite->tests + suite->count; test++) {
        test->worth *= 100 / total;
        test->score = (int)(given + test->worth + 0.5) - (int)(given + 0.5);
        given += test->worth;
    }
}

bool suite_make(Task task, uint64_t seed, Suite *suite)
{
    *suite = (Suite){0};
    if (task.problem->awards) {
        take_awards(task, suite);
        return true;
    }
    const Native *native = task.problem->native;
    Random random = {seed};
    for (int attempt = 0; attempt < NATIVE_ATTEMPTS; attempt++) {
        Builder builder = {.visitor = {find_missed_fault}, .task = task, .random = {random_next(&random)}};
        builder.faults = native ? ((1U << mistake_count(task.problem)) - 1) | native->blind_spots : 0;
        build(&builder);
        if (native)
            judge_native_suite(&builder);
        *suite = builder.suite;
        if (!native || !builder.weak)
            return true;
        suite_free(suite);
    }
    return false;
}

static void remove_test(Suite *suite, size_t index)
{
    example_free(suite->tests[index].example);
    free(suite->tests[index].example);
    memmove(suite->tests + index, suite->tests + index + 1, (--suite->count - index) * sizeof(Test));
}

void suite_insert(Task task, Suite *suite, Example *example)
{
    size_t group = first_group_for(task, example), spare = 0;
    if (group == SIZE_MAX) {
        example_free(example);
        return;
    }
    while (spare < suite->count && !(suite->tests[spare].group == group && suite->tests[spare].is_spare))
        spare++;
    if (spare < suite->count) {
        example_free(suite->tests[spare].example);
        *suite->tests[spare].example = *example;
        suite->tests[spare].is_spare = false;
        *example = (Example){0};
    } else {
        add_test(suite, example, group, false);
        share_out_points(task, suite);
    }
}

void confirm_suite_answers(Task task, const Suite *suite)
{
    if (!task.problem->answerer->confirm_answers)
        return;
    const Example **examples = allocate(suite->count, sizeof(Example *));
    for (size_t i = 0; i < suite->count; i++)
        examples[i] = suite->tests[i].example;
    task.problem->answerer->confirm_answers(task.problem->answerer, examples, suite->count);
    free(examples);
}

void suite_keep_group(Suite *suite, size_t group)
{
    for (size_t i = suite->count; i-- > 0;)
        if (suite->tests[i].group != group)
            remove_test(suite, i);
}

void suite_free(Suite *suite)
{
    while (suite->count > 0)
        remove_test(suite, suite->count - 1);
    free(suite->tests);
    *suite = (Suite){0};
}
