#include "search/collect.h"

#include "base/memory.h"
#include "format/inputs.h"
#include "problem/sampling.h"

enum { FEWEST_INPUTS = 2048, FEWEST_RANDOM = 500, BATCH = 256 };
enum { IN_ORDER = 500, IN_ORDER_BYTES = 100000, MOST_BYTES = 300000000 };

/* Seconds of a folder's own runs, by the end of each stage. A slow right program or generator gets fewer inputs. */
#define BUDGET_FOR_SMALLEST 5.0
#define BUDGET_FOR_BOUNDARIES 9.0
#define BUDGET_FOR_RANDOM 20.0
/* Batches shrink only for a program that those budgets will stop, since their sizes can change which inputs are made.
 */
#define SLOW_BATCH 2.0

/* Examples wait here, so that they can be answered in a batch. */
struct Collector {
    Visitor visitor;
    Plan *plan;
    Example waiting[BATCH];
    size_t count, batch;
    size_t bytes;
    double cost;
    size_t wanted, most_bytes; /* the present stage ends at either of these, or at this cost */
    double budget;
};

static void answer_waiting(Collector *collector)
{
    Plan *plan = collector->plan;
    Answerer *answerer = plan->task.problem->answerer;
    Example *examples[BATCH];
    size_t unanswered = 0;
    for (size_t i = 0; i < collector->count; i++)
        if (collector->waiting[i].state == EXAMPLE_UNANSWERED)
            examples[unanswered++] = &collector->waiting[i];
    double cost = unanswered ? answerer->answer(answerer, plan->task, examples, unanswered) : 0;
    collector->cost += cost;
    collector->batch = cost < SLOW_BATCH ? MIN(2 * collector->batch, BATCH) : MAX(collector->batch / 2, 2);
    for (size_t i = 0; i < collector->count; i++) {
        Example *example = &collector->waiting[i];
        collector->bytes += answers_are_cheap(plan->task) ? 0 : example->answer.length;
        plan->dropped += example->state == EXAMPLE_DROPPED;
        if (example->state == EXAMPLE_ANSWERED)
            pool_add(&plan->pool, example);
        example_free(example);
        release_tests(plan->task.problem);
    }
    collector->count = 0;
}

static bool wants_more(const Collector *collector)
{
    return collector->plan->pool.count < collector->wanted && collector->bytes < collector->most_bytes &&
           collector->cost < collector->budget;
}

static bool collect(Visitor *visitor, Example *example)
{
    Collector *collector = (Collector *)visitor;
    collector->bytes += example->input.length;
    if (!pool_has(&collector->plan->pool, example)) {
        collector->waiting[collector->count++] = *example;
        *example = (Example){0};
    }
    if (collector->count >= collector->batch || collector->plan->pool.count + collector->count >= collector->wanted)
        answer_waiting(collector);
    return wants_more(collector);
}

Collector *collector_new(Plan *plan)
{
    Collector *collector = allocate(1, sizeof *collector);
    *collector = (Collector){.visitor = {collect}, .plan = plan, .batch = 2};
    return collector;
}

static void start_stage(Collector *collector, size_t wanted, size_t most_bytes, double budget)
{
    answer_waiting(collector);
    collector->wanted = wanted;
    collector->most_bytes = most_bytes;
    collector->budget = budget;
}

static void collect_and_free(Collector *collector, Example *example)
{
    collect(&collector->visitor, example);
    example_free(example);
}

static int shorter_first(const void *a, const void *b, void *tests)
{
    size_t left = *(const size_t *)a, right = *(const size_t *)b;
    const GivenTest *all = tests;
    size_t left_length = all[left].input->contents.length, right_length = all[right].input->contents.length;
    return left_length != right_length ? COMPARE(left_length, right_length) : COMPARE(left, right);
}

/* Where they may be all that there is, the first that fails should be the shortest. */
static void collect_given(Collector *collector)
{
    Task task = collector->plan->task;
    const Problem *problem = task.problem;
    size_t *order = allocate(problem->test_count + 1, sizeof *order);
    for (size_t i = 0; i < problem->test_count; i++)
        order[i] = i;
    if (problem->trusts_tests)
        qsort_r(order, problem->test_count, sizeof *order, shorter_first, problem->tests);
    for (size_t i = 0; i < problem->test_count; i++) {
        Example example = {0};
        if (!problem->tests[order[i]].is_left_out && example_given(task, order[i], LANG_EN, &example, NULL))
            collect(&collector->visitor, &example);
        example_free(&example);
    }
    answer_waiting(collector);
    free(order);
}

/* With the smallest input first, a program that hangs on everything need not be run again to find it. */
void collect_given_and_smallest(Collector *collector)
{
    Plan *plan = collector->plan;
    start_stage(collector, 1, IN_ORDER_BYTES, BUDGET_FOR_SMALLEST / 5);
    enumerate(plan->task, 0, &collector->visitor);
    start_stage(collector, SIZE_MAX, SIZE_MAX, 0);
    collect_given(collector);
    collector->bytes = 0;
    collector->cost = 0;
    size_t given = answers_are_cheap(plan->task) ? 0 : plan->pool.count;
    start_stage(collector, given + (answers_are_cheap(plan->task) ? IN_ORDER : IN_ORDER / 2), IN_ORDER_BYTES,
                BUDGET_FOR_SMALLEST);
    plan->exhaustive = enumerate(plan->task, 0, &collector->visitor);
    /* In strict order, one short list can use up every place, so each of the next lengths gets some too. */
    if (!answers_are_cheap(plan->task) && !plan->exhaustive) {
        start_stage(collector, given + IN_ORDER, 2 * (size_t)IN_ORDER_BYTES, BUDGET_FOR_SMALLEST);
        enumerate(plan->task, IN_ORDER / 10, &collector->visitor);
    }
}

static void add_from_recipe(Collector *collector, Random *random, Recipe recipe)
{
    Task task = collector->plan->task;
    SCOPED Buffer text = {0};
    Example example;
    if (wants_more(collector) && generate_input(task.edition->format, random, recipe, &text, NULL) &&
        example_make(task, &text, &example))
        collect_and_free(collector, &example);
}

static void add_boundaries(Collector *collector, Random *random)
{
    enum { BOUNDARY_INPUTS = 160 };
    start_stage(collector, SIZE_MAX, MOST_BYTES, BUDGET_FOR_BOUNDARIES);
    for (int i = 0; i < BOUNDARY_INPUTS; i++) {
        Style style = i < 5 ? STYLE_HIGHEST : i < 10 ? STYLE_LOWEST : STYLE_BOUNDARY;
        add_from_recipe(collector, random, (Recipe){i % 5, .style = style});
    }
    for (const Variable *variable = collector->plan->task.edition->format->variables; variable->name; variable++)
        for (int64_t scale = 1; !is_size(variable) && scale < 30; scale *= 3)
            add_from_recipe(collector, random, (Recipe){scale, STYLE_MIXED, .at_limit = ONLY(variable->index)});
}

/* A short piece that repeats makes one thing happen again and again, such as two ways that meet. Few pieces do, so
 * many are tried, at a size that costs little. */
static void add_patterns(Collector *collector, Random *random)
{
    enum { PATTERNS = 256, VALUES = 400 };
    const Format *format = collector->plan->task.edition->format;
    int64_t scale = scale_for(format, VALUES);
    start_stage(collector, SIZE_MAX, collector->bytes + MEGABYTE, BUDGET_FOR_BOUNDARIES);
    for (int i = 0; i < PATTERNS && format->depth > 0; i++)
        add_from_recipe(collector, random,
                        (Recipe){scale < scale_for(format, 1e9) ? scale : SCALE_LARGEST, .style = STYLE_PERIODIC});
}

/* One list or string is as long as it can be, and the others short: a word that occurs everywhere in a text, or many
 * edges among few nodes. Half the length is the worst for a plain search of one string in another. */
static void add_lopsided(Collector *collector, Random *random)
{
    enum { BYTES = 6000000 };
    const Format *format = collector->plan->task.edition->format;
    const Recipe recipes[] = {{0, .style = STYLE_PERIODIC}, {5, .style = STYLE_MIXED}, {1000, .style = STYLE_LOWEST}};
    int sizes = 0;
    for (const Variable *variable = format->variables; variable->name; variable++)
        sizes += is_size(variable);
    start_stage(collector, SIZE_MAX, collector->bytes + BYTES, collector->cost + BUDGET_FOR_SMALLEST);
    for (size_t i = 0; sizes > 1 && i < COUNT_OF(recipes); i++) {
        for (const Variable *variable = format->variables; variable->name; variable++) {
            Recipe recipe = recipes[i];
            recipe.at_limit = ONLY(variable->index);
            recipe.scale = recipe.style == STYLE_LOWEST ? variable->bounds.high.small / 2 : recipe.scale;
            if (is_size(variable) && (recipe.style != STYLE_LOWEST || variable->kind == VALUE_STRING))
                add_from_recipe(collector, random, recipe);
        }
    }
}

/* With the most edges, every way is short. */
static void add_long_ways(Collector *collector, Random *random)
{
    enum { BYTES = 4000000 };
    static const Style styles[] = {STYLE_HIGHEST, STYLE_LOWEST, STYLE_MIXED};
    const Format *format = collector->plan->task.edition->format;
    start_stage(collector, SIZE_MAX, collector->bytes + BYTES, collector->cost + BUDGET_FOR_SMALLEST);
    for (size_t i = 0; format->graph_count > 0 && !format->graphs->is_tree && i < COUNT_OF(styles); i++)
        add_from_recipe(
            collector, random,
            (Recipe){SCALE_LARGEST, styles[i], .shape = i < 2 ? SHAPE_PATH : SHAPE_DEEP, .is_sparse = true});
}

/* The suite has the plainest large inputs. These add the other shapes, as many as fit in some megabytes. */
static void add_largest(Collector *collector, Random *random)
{
    enum { ROUNDS = 3, LARGE_BYTES = 16000000 };
    static const Style styles[] = {STYLE_LOWEST,  STYLE_LOW_THEN_HIGH, STYLE_HIGH_THEN_LOW, STYLE_RISING,
                                   STYLE_FALLING, STYLE_PERIODIC,      STYLE_NEAR_TOP,      STYLE_NARROW,
                                   STYLE_MIDDLE,  STYLE_OUTLIER,       STYLE_LOGARITHMIC,   STYLE_BOUNDARY,
                                   STYLE_MIXED,   STYLE_MIXED};
    const size_t most_bytes = collector->bytes + LARGE_BYTES;
    const Variables singles = single_numbers(collector->plan->task.edition->format);
    answer_waiting(collector);
    collector->plan->first_largest = collector->plan->pool.count;
    add_long_ways(collector, random);
    add_lopsided(collector, random);
    start_stage(collector, SIZE_MAX, most_bytes, collector->cost + BUDGET_FOR_SMALLEST);
    for (size_t i = 0; i < ROUNDS * COUNT_OF(styles); i++) {
        add_from_recipe(collector, random,
                        (Recipe){SCALE_LARGEST, styles[i % COUNT_OF(styles)], i >= 2 * COUNT_OF(styles),
                                 i % 2 ? singles : 0, .shape = (Shape)(SHAPES - 1 - i % (SHAPES - 1))});
        answer_waiting(collector);
    }
}

static void add_from_generator(Collector *collector, Random *random)
{
    enum { CALLS = 32 };
    Task task = collector->plan->task;
    Example calls[CALLS], *pointers[CALLS];
    for (size_t i = 0; i < CALLS; i++)
        sample_generator_call(random, pointers[i] = &calls[i]);
    collector->cost += task.problem->answerer->generate(task.problem->answerer, task, pointers, CALLS);
    for (size_t i = 0; i < CALLS; i++)
        collect_and_free(collector, &calls[i]);
}

/* The cap on attempts is for an edition with fewer inputs than are wanted. */
void collect_random(Collector *collector, Random *random)
{
    Task task = collector->plan->task;
    size_t wanted = MAX(collector->plan->pool.count + FEWEST_RANDOM, FEWEST_INPUTS);
    start_stage(collector, wanted, answers_are_cheap(task) ? SIZE_MAX : collector->bytes + MOST_BYTES / 10,
                BUDGET_FOR_RANDOM);
    size_t most_attempts = (answers_are_cheap(task) ? 20 : 8) * wanted;
    for (size_t attempts = 0; attempts < most_attempts && wants_more(collector); attempts++) {
        Example example;
        if (task.problem->generator) {
            add_from_generator(collector, random);
            attempts += 100;
        } else if (sample_any_input(task, random, &example)) {
            collect_and_free(collector, &example);
        }
    }
    answer_waiting(collector);
}

void collect_probes(Collector *collector)
{
    start_stage(collector, SIZE_MAX, SIZE_MAX, 1);
    collector->plan->task.problem->hooks.probe(collector->plan->task, &collector->visitor);
    answer_waiting(collector);
}

void collect_for_folder(Collector *collector, Random *random)
{
    Plan *plan = collector->plan;
    if (!plan->exhaustive && can_sample(plan->task)) {
        if (rules_make_inputs(plan->task)) {
            add_boundaries(collector, random);
            add_patterns(collector, random);
        }
        collect_random(collector, random);
        if (rules_make_inputs(plan->task))
            add_largest(collector, random);
    }
    answer_waiting(collector);
}

void collect_the_rest(Collector *collector)
{
    start_stage(collector, SIZE_MAX, SIZE_MAX, 1e9);
    collector->plan->exhaustive = enumerate(collector->plan->task, 0, &collector->visitor);
    answer_waiting(collector);
}
