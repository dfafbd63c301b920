#include "examine/shortfalls.h"

#include <inttypes.h>

#include "format/inputs.h"
#include "os/spill.h"
#include "report/task.h"
#include "source/rewrite.h"
#include "text/foreign.h"

/* Only for the sizes and the single numbers: an entry of a list need not be able to reach its bound. */
static void put_unreached_limits(const Format *format, const Suite *suite, Lang lang, Buffer *warnings)
{
    int64_t most[MOST_VARIABLES];
    for (int i = 0; i < format->variable_count; i++)
        most[i] = INT64_MIN;
    for (const Test *test = suite->tests; test < suite->tests + suite->count; test++) {
        Values values;
        if (!read_loosely(format, &test->example->input, &values, NULL))
            continue;
        for (int i = 0; i < format->variable_count; i++)
            for (size_t at = 0; format->variables[i].kind != VALUE_BIG && at < values.columns[i].count; at++)
                most[i] = MAX(most[i], values.columns[i].cells[at]);
        values_free(&values);
        release_spilled();
    }
    for (const Variable *variable = format->variables; variable < format->variables + format->variable_count;
         variable++) {
        int64_t reached = most[variable->index], limit = variable->bounds.high.small;
        const char *bar = variable->kind == VALUE_STRING ? "|" : "";
        if (reached != INT64_MIN && reached < limit && !is_repeated(variable) && variable->decimals == 0 &&
            variable->kind != VALUE_WORD)
            putf(warnings,
                 TR(lang, "没有测试点的 %s%s%s 达到 %" PRId64 "；最大的是 %" PRId64 "。\n",
                    "No test has %s%s%s at %" PRId64 "; the largest is %" PRId64 ".\n"),
                 bar, variable->name, bar, limit, reached);
    }
}

void put_shortfalls(Task task, const Suite *suite, Lang lang, Buffer *warnings)
{
    if (task.edition->format)
        put_unreached_limits(task.edition->format, suite, lang, warnings);
    for (size_t group = 0; !task.problem->awards && task.problem->groups[group].name; group++)
        if (tests_in_group(suite, group) == 0)
            putf(warnings,
                 TR(lang, "%s 这一组没有测试点，它的分数给了别的组。\n",
                    "Group %s has no test, so its points went to another.\n"),
                 task.problem->groups[group].name);
    put_constant_marks(constant_marks(task, suite), task, lang, warnings);
}

void put_constant_marks(int marks, Task task, Lang lang, Buffer *out)
{
    if (marks > FAIR_CONSTANT_MARKS)
        SAY_IN(lang, "%s：只输出一个固定的答案就能得 %d 分。", "%s: just printing one fixed answer earns %d marks.",
               shown(problem_label(task.problem, lang)), marks);
}

void put_unreached(const Plan *plan, Lang lang, Buffer *out)
{
    const Format *format = plan->task.edition->format;
    const size_t share = dropped_share(plan);
    json_auto_t *messages = json_array(), *lines = json_array();
    for (const int *line = plan->unreached_lines; *line; line++)
        json_array_append_new(lines, json_integer(*line));
    if (json_array_size(lines) > 0)
        TELL(messages, MSG_LINES_NOT_REACHED, plan->task.problem->solution->name, json_array_size(lines),
             json_incref(lines));
    if (format && share >= 50)
        TELL(messages, MSG_MUCH_DROPPED, share);
    put_messages(messages, &(Audience){.lang = lang}, out);
}

bool suite_catches(Task task, const Suite *suite, size_t mistake)
{
    for (size_t i = 0; i < suite->count; i++)
        if (example_outcome(task, suite->tests[i].example, 1U << mistake) != OUTCOME_RIGHT)
            return true;
    return false;
}

static const Example *find_minus_zero(const Example *const *examples, size_t count)
{
    for (size_t i = 0; i < count; i++, release_spilled())
        for (Span rest = span_of(&examples[i]->answer); rest.at < rest.end;)
            if (is_minus_zero(take_word(&rest)))
                return examples[i];
    return NULL;
}

/* Adds the first such value to `value`. */
static bool find_exact_half(Answerer *answerer, const Example *const *examples, size_t count, Buffer *value)
{
    enum { TRIED = 400, LONGEST_INPUT = 2000 };
    const Example *tried[TRIED];
    Buffer precise[TRIED] = {{0}};
    size_t taken = 0;
    for (size_t i = 0; i < count && taken < TRIED; i += count / TRIED + 1)
        if (examples[i]->input.length <= LONGEST_INPUT && strchr(buffer_text(&examples[i]->answer), '.'))
            tried[taken++] = examples[i];
    if (taken == 0 || !answerer->answer_precisely(answerer, tried, taken, precise))
        return false;
    for (size_t i = 0; i < taken; i++) {
        for (Span usual = span_of(&tried[i]->answer), longer = span_of(&precise[i]);
             usual.at < usual.end && value->length == 0;) {
            Span word = take_word(&longer);
            if (is_exact_half(take_word(&usual), word))
                put_bytes(value, word.at, span_length(word) - (MORE_DECIMALS - 1));
        }
        buffer_free(&precise[i]);
    }
    return value->length > 0;
}

void put_fragile_answers(Task task, const Example *const *examples, size_t count, Lang lang, Buffer *out)
{
    const Problem *problem = task.problem;
    SCOPED Buffer half = {0};
    if (problem->checker || problem->comparison.tolerance > 0 || !has_right_program(problem))
        return;
    if (find_minus_zero(examples, count))
        SAY_IN(
            lang,
            "%s 有时会输出 -0.00 这样带负号的 0。qipan 不计较这个负号，但逐字比较的评测机会把输出 0.00 的程序判错。",
            "%s sometimes prints a zero with a minus sign, as in -0.00. qipan ignores that sign, but a judge that compares letter by letter would fail a program that prints 0.00.",
            shown(problem->solution->name));
    if (find_exact_half(problem->answerer, examples, count, &half))
        SAY_IN(
            lang,
            "有的答案恰好是一半（如 %1$s），正确的程序可能往任何一边舍入。请在 problem.txt 里加一行“比较: 1e-%2$zu”，两种舍入就都算对。",
            "Some answers are ties, such as %1$s, which right programs may round either way. Add the line \"compare: 1e-%2$zu\" to problem.txt, and both will pass.",
            half.data, decimals_of(span_of(&half)) - 1);
}
