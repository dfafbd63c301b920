#include "problem/sampling.h"

#include <inttypes.h>

#include "format/inputs.h"

bool can_sample(Task task)
{
    return (task.edition->format || task.problem->generator) && has_right_program(task.problem);
}

/* The rules of a group: its subtask's, or the full limits. */
static const Format *format_of_group(Task task, size_t group)
{
    return group < MOST_SUBTASKS && task.edition->subtasks[group] ? task.edition->subtasks[group]
                                                                  : task.edition->format;
}

bool fits_group(Task task, const Example *example, size_t group)
{
    const Format *format = format_of_group(task, group);
    return format == task.edition->format || (read_exactly(format, &example->input, NULL) &&
                                              answer_is_allowed(format, &example->input, &example->answer));
}

/* With no list in the input, a program's work grows with the numbers themselves. */
static bool is_a_few_large_numbers(const Format *format)
{
    bool is_large = false;
    for (const Variable *variable = format->variables; variable->name; variable++)
        is_large |= variable->kind == VALUE_NUMBER && variable->bounds.high.small > 10000;
    return is_large && format->depth == 0;
}

/* Sizes spread evenly over their number of digits, but few are large, since each input is run many times. */
static Recipe any_recipe(const Format *format, Random *random)
{
    int32_t chance = random_between(random, 1, 100);
    int32_t bits = chance <= 70   ? random_between(random, 1, 5)
                   : chance <= 96 ? random_between(random, 5, 10)
                                  : random_between(random, 10, 14);
    /* A grid or a set of cases needs a few lines before anything can happen in it. */
    double values = (double)random_between(random, 1 << (bits - 1), 1 << bits) * (format->depth > 1 ? 3 : 1);
    Style style = is_a_few_large_numbers(format) && !random_one_in(random, 5) ? STYLE_LOGARITHMIC : STYLE_MIXED;
    return (Recipe){scale_for(format, values), style, .favours_one = random_one_in(random, 10)};
}

/* The last tests of a group reach its limits in different ways. Before them the sizes grow, or, after a subtask, they
 * are all large, so that a method that is only good for the subtask gets only its points. */
static Recipe recipe_for_slot(const Format *format, const InputRequest *request, int slots)
{
    static const Recipe largest[] = {{SCALE_LARGEST, STYLE_UNIFORM, .shape = SHAPE_DEEP},
                                     {SCALE_LARGEST, STYLE_HIGHEST, .shape = SHAPE_PATH},
                                     {SCALE_LARGEST, STYLE_MIXED, .favours_one = true, .shape = SHAPE_STAR},
                                     {SCALE_LARGEST, STYLE_REUSED, .favours_one = true, .shape = SHAPE_LAYERED}};
    const int64_t top = scale_for(format, 2e5);
    int from_end = slots - 1 - request->slot;
    Recipe recipe = {top, .style = STYLE_MIXED};
    if (from_end < (int)COUNT_OF(largest) && (from_end < 2 || 2 * from_end < slots)) {
        recipe = largest[from_end];
    } else if (request->group > 0) {
        recipe.style = request->slot % 2 ? STYLE_MIXED : STYLE_UNIFORM;
    } else if (request->slot == 0) {
        recipe = (Recipe){request->attempt / 2, .style = STYLE_LOWEST};
    } else {
        int bits = 64 - __builtin_clzll((uint64_t)top);
        recipe.scale = MIN(top, (int64_t)4 << MAX(bits - 2, 0) * request->slot / MAX(slots - 3, 1));
    }
    /* Later attempts are for when the earlier ones were dropped, or only repeated an answer. */
    if (request->attempt > 0) {
        recipe.style = STYLE_MIXED;
        recipe.shape = SHAPE_ANY;
    }
    if (request->attempt >= 12)
        recipe.scale = MIN(recipe.scale, top) >> (request->attempt - 10) / 2;
    return recipe;
}

static void put_generator_call(Random *random, int32_t size, Example *call)
{
    *call = (Example){0};
    putf(&call->input, "%d %d", random_between(random, 1, 999999999), size);
}

void sample_generator_call(Random *random, Example *call)
{
    int32_t chance = random_between(random, 1, 100);
    put_generator_call(random, random_between(random, 1, chance <= 60 ? 6 : chance <= 95 ? 25 : 70), call);
}

static bool run_generator(Task task, const InputRequest *request, Example *example)
{
    int slots = task.problem->groups[request->group].tests;
    if (request->slot == ANY_SLOT) {
        sample_generator_call(request->random, example);
    } else {
        /* Only trying shows which sizes keep to a subtask. */
        bool in_subtask = format_of_group(task, request->group) != task.edition->format;
        int32_t size = request->group > 0 ? 100 - 40 * (slots - 1 - request->slot) / slots
                                          : MIN(1 + 100 * request->slot / MAX(slots - 3, 1), 100);
        for (int i = in_subtask ? 0 : 10; i < request->attempt; i++)
            size = MAX(size * 4 / 5, 1);
        put_generator_call(request->random, size, example);
    }
    task.problem->answerer->generate(task.problem->answerer, task, &example, 1);
    return true;
}

bool sample_input(Task task, const InputRequest *request, Example *example)
{
    *example = (Example){0};
    if (task.problem->hooks.generate) {
        task.problem->hooks.generate(task, request, example);
        return example->input.length > 0;
    }
    if (task.problem->generator)
        return run_generator(task, request, example);
    const Format *format = format_of_group(task, request->group);
    if (!format)
        return false;
    Recipe recipe = request->slot == ANY_SLOT
                        ? any_recipe(format, request->random)
                        : recipe_for_slot(format, request, task.problem->groups[request->group].tests);
    SCOPED Buffer text = {0};
    return generate_input(format, request->random, recipe, &text, NULL) && example_make(task, &text, example);
}

static size_t any_group(Task task, Random *random)
{
    const Group *groups = task.problem->groups;
    int32_t count = 0, chosen;
    while (groups[count].name)
        count++;
    /* A subtask's inputs are among the full ones, which come after the last subtask. */
    if (!task.problem->hooks.generate)
        return random_one_in(random, 4) || count == 1 ? (size_t)random_between(random, 0, count - 1)
                                                      : (size_t)count - 1;
    do
        chosen = random_between(random, 0, count - 1);
    while (groups[chosen].heavy);
    return (size_t)chosen;
}

bool sample_any_input(Task task, Random *random, Example *example)
{
    return sample_input(task, &(InputRequest){random, any_group(task, random), ANY_SLOT, 0}, example);
}

bool sample_example(Task task, Random *random, const Group *group, Example *example)
{
    enum { ATTEMPTS = 500 };
    *example = (Example){0};
    for (int attempt = 0; attempt < ATTEMPTS && can_sample(task); attempt++) {
        size_t index = group ? (size_t)(group - task.problem->groups) : any_group(task, random);
        if (sample_input(task, &(InputRequest){random, index, ANY_SLOT, 0}, example) && example_answer(task, example) &&
            fits_group(task, example, index))
            return true;
        example_free(example);
    }
    return false;
}
