#include "kit/suite.h"

#include <string.h>

#include "base/memory.h"

enum { FAULT_BITS = 32, ENOUGH_CATCHES = 2, DRAWS_PER_TEST = 60, WORK_PER_TEST = 20000, ATTEMPTS = 30 };

int32_t draw_up_to(const Order *order, Range range, int32_t most)
{
    return random_between(order->random, range.low, MIN(range.high, most));
}

void shuffle_things(Random *random, Case *c)
{
    for (size_t left = c->count; left > 1; left--) {
        size_t chosen = (size_t)(random_next(random) % left);
        Thing last = c->things[left - 1];
        c->things[left - 1] = c->things[chosen];
        c->things[chosen] = last;
    }
}

void scatter(Random *random, Case *c, int32_t first, int32_t z)
{
    int32_t x = random_between(random, first, c->rows);
    int32_t y = random_between(random, first, c->columns);
    if (case_find(c, (Point){x, y}) < 0)
        case_add(c, x, y, z);
}

static void draw(Task task, Random *random, size_t group, int slot, Example *example)
{
    const Order order = {&task.edition->limits, random, group, slot};
    for (bool legal = false; !legal;) {
        Case c = {0};
        task.problem->generate(&order, &c);
        legal = example_make(task, &c, example);
        case_free(&c);
    }
    example_solve(task, example);
}

void draw_example(Task task, Random *random, const Group *group, Example *example)
{
    const Group *groups = task.problem->groups;
    int32_t count = 0;
    while (groups[count].name)
        count++;
    while (!group) {
        group = &groups[random_between(random, 0, count - 1)];
        group = group->heavy ? NULL : group;
    }
    draw(task, random, (size_t)(group - groups), ANY_SLOT, example);
}

typedef struct {
    Visitor visitor;
    Task task;
    Random random;
    Suite suite;
    unsigned faults;         /* all that the problem can act out */
    int catches[FAULT_BITS]; /* how many tests catch each, counted up to ENOUGH_CATCHES */
    bool weak;
} Builder;

static size_t tests_with_answer(const Suite *suite, const Example *example)
{
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++)
        count += strcmp(buffer_text(&suite->tests[i].example.answer), buffer_text(&example->answer)) == 0;
    return count;
}

/* What a test would add to the suite. `caught` gets the faults that it catches, among those still wanted. */
static int merit_of(const Builder *builder, const Example *example, unsigned *caught)
{
    int merit = 0;
    *caught = 0;
    for (int bit = 0; bit < FAULT_BITS; bit++) {
        if ((builder->faults >> bit & 1) && builder->catches[bit] < ENOUGH_CATCHES &&
            example_catches(builder->task, example, 1U << bit)) {
            *caught |= 1U << bit;
            merit += builder->catches[bit] == 0 ? 10 : 2;
        }
    }
    for (size_t i = 0; i < builder->suite.count; i++)
        merit -= example_compare(&builder->suite.tests[i].example, example) == 0 ? 1000 : 0;
    int repeats = (int)tests_with_answer(&builder->suite, example);
    return merit - repeats * repeats;
}

/* Keeps the best of many draws, or of few when they are large. */
static void add_test(Builder *builder, size_t group, int slot)
{
    Test best = {.group = group};
    int best_merit = INT32_MIN;
    unsigned best_caught = 0;
    for (size_t draws = 0, work = 0; draws < DRAWS_PER_TEST && work < WORK_PER_TEST; draws++) {
        Example example;
        unsigned caught;
        draw(builder->task, &builder->random, group, slot, &example);
        work += example.input.length + example.answer.length + (size_t)(example.c.rows + example.c.columns) / 8;
        int merit = merit_of(builder, &example, &caught);
        example_free(merit > best_merit ? &best.example : &example);
        if (merit > best_merit) {
            best.example = example;
            best_merit = merit;
            best_caught = caught;
        }
    }
    for (int bit = 0; bit < FAULT_BITS; bit++)
        builder->catches[bit] += (int)(best_caught >> bit & 1);
    for (size_t i = 0; i < builder->suite.count; i++)
        builder->weak |= example_compare(&builder->suite.tests[i].example, &best.example) == 0;
    builder->suite.tests[builder->suite.count++] = best;
}

static bool find_missed_fault(Visitor *visitor, const Case *c)
{
    Builder *builder = (Builder *)visitor;
    Example example;
    if (builder->weak || !example_make(builder->task, c, &example))
        return true;
    example_solve(builder->task, &example);
    for (int bit = 0; bit < FAULT_BITS; bit++)
        if ((builder->faults >> bit & 1) && builder->catches[bit] == 0)
            builder->weak |= example_catches(builder->task, &example, 1U << bit);
    example_free(&example);
    return true;
}

static void build(Builder *builder)
{
    const Group *groups = builder->task.problem->groups;
    size_t total = 0;
    for (const Group *group = groups; group->name; group++)
        total += (size_t)group->tests;
    builder->suite.tests = allocate(total, sizeof(Test));
    for (size_t group = 0; groups[group].name; group++)
        for (int slot = 0; slot < groups[group].tests; slot++)
            add_test(builder, group, slot);

    for (size_t i = 0; i < total; i++) {
        Test *test = &builder->suite.tests[i];
        test->score = (int)(100 * (i + 1) / total - 100 * i / total);
        builder->weak |= 3 * tests_with_answer(&builder->suite, &test->example) > total;
    }
    bool all_caught = true;
    for (int bit = 0; bit < FAULT_BITS; bit++)
        all_caught &= !(builder->faults >> bit & 1) || builder->catches[bit] > 0;
    if (!all_caught)
        builder->task.problem->probe(&builder->task.edition->limits, &builder->visitor);
}

bool suite_make(Task task, uint64_t seed, Suite *suite)
{
    Random random = {seed};
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Builder builder = {.visitor = {find_missed_fault}, .task = task, .random = {random_next(&random)}};
        builder.faults = ((1U << mistake_count(task.problem)) - 1) | task.problem->blind_spots;
        build(&builder);
        *suite = builder.suite;
        if (!builder.weak)
            return true;
        suite_free(suite);
    }
    return false;
}

void suite_free(Suite *suite)
{
    for (size_t i = 0; i < suite->count; i++)
        example_free(&suite->tests[i].example);
    free(suite->tests);
    *suite = (Suite){0};
}
