/* The few inputs that `verify` shows, so that the coach sees what was described. */
#include "cli/verify.h"
#include "format/inputs.h"
#include "problem/sampling.h"
#include "report/graph.h"
#include "text/foreign.h"

static void show_input(Task task, const char *label, const Example *example)
{
    Buffer out = {0}, raw = {0};
    bool large = put_input(&example->input, &raw);
    putf(&out, "%s\n", label);
    size_t before = out.length;
    put_input_parts(task, &example->input, large, language, &out);
    if (out.length == before)
        put(&out, buffer_text(&raw));
    json_auto_t *graph = describe_graph(with_draft(task), &example->input);
    put_graph_text(graph, &out);
    if (example->state == EXAMPLE_ANSWERED && !example->lacks_answer) {
        put(&out, T("答案：", "Answer: "));
        put_excerpt(&out, "", &example->answer, 1, 60);
    }
    put(&out, "\n");
    print(&out);
    buffer_free(&raw);
}

/* So that the coach sees what the description allows, before any pupil is judged on such an input. */
static void show_made_inputs(Task task)
{
    const Recipe recipes[] = {
        {0, .style = STYLE_LOWEST}, {3, .style = STYLE_LOGARITHMIC}, {4, .style = STYLE_BOUNDARY}};
    Random random = {1};
    for (size_t i = 0; task.edition->format && i < COUNT_OF(recipes); i++) {
        SCOPED Buffer text = {0};
        Example example;
        if (!generate_input(task.edition->format, &random, recipes[i], &text, NULL) ||
            !example_make(task, &text, &example))
            continue;
        example_answer(task, &example);
        show_input(task,
                   T("按 problem.txt 生成的输入，请看它合不合题意：",
                     "An input made from problem.txt. Does the problem allow it?"),
                   &example);
        example_free(&example);
    }
}

/* The typical one is the longest input that still takes only a few lines. */
void show_inputs(const Plan *plan)
{
    enum { TYPICAL_BYTES = 60 };
    const Example *smallest = plan->pool.entries[0].example, *typical = smallest, *largest = smallest;
    for (size_t i = 0; i < plan->pool.count; i++) {
        const Example *example = plan->pool.entries[i].example;
        if (example_compare(example, smallest) < 0)
            smallest = example;
        if (example->input.length > largest->input.length)
            largest = example;
        if (example->input.length <= TYPICAL_BYTES &&
            (example->input.length > typical->input.length || typical->input.length > TYPICAL_BYTES))
            typical = example;
    }
    if (!can_sample(plan->task)) {
        show_input(plan->task, T("最短的测试点：", "The shortest test:"), smallest);
        show_made_inputs(with_draft(plan->task));
        return;
    }
    show_input(plan->task, T("最小的输入：", "The smallest input:"), smallest);
    if (typical != smallest && typical != largest)
        show_input(plan->task, T("一组小的输入：", "A small input:"), typical);
    if (largest != smallest)
        show_input(plan->task, T("试过的最大输入：", "The largest input tried:"), largest);
}
