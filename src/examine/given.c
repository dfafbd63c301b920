/* The tests that came with a folder, held against its rules and its right program. */
#include "base/memory.h"
#include "examine/programs.h"
#include "os/spill.h"
#include "problem/sampling.h"
#include "text/encoding.h"
#include "text/foreign.h"

/* One with no mark has a zero byte in its first character. */
static bool is_utf16(const File *file)
{
    const char *text = file->contents.data;
    return starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF") ||
           (file->contents.length >= 2 && !text[0] != !text[1]);
}

static void refuse_utf16(Programs *programs, const File *file)
{
    if (file && is_utf16(file))
        FAIL_PROBLEM(programs->error,
                     "%s/%s 是 UTF-16 编码（PowerShell 的 > 和记事本的“Unicode”都会这样存）；请另存为 UTF-8",
                     "%s/%s is UTF-16, as PowerShell's > and Notepad's \"Unicode\" write; save it as UTF-8",
                     shown(programs->task.problem->folder.path), shown(file->name));
}

static void put_expected(const Programs *programs, const GivenTest *test, Buffer *out)
{
    Span expected = span_of(&test->expected->contents);
    SCOPED Buffer decoded = {0};
    put_decoded(&decoded, expected, encoding_of(expected, programs->settings.encoding));
    put_tidied(span_of(&decoded), out);
}

static void compare_with_expected(Programs *programs, const GivenTest *test, const Example *run)
{
    Example expecting = {.input = buffer_borrow(&run->input)}, *example = &expecting;
    const RunSettings *settings = &programs->settings;
    Buffer printed = buffer_borrow(&run->answer), how = {0}, both = {0};
    put_expected(programs, test, &example->answer);
    if (!outputs_match(settings->comparison, span_of(&printed), span_of(&example->answer)) &&
        !(settings->checker && settings->checker->accepts(settings->checker, example, &printed, &both, &(double){0}))) {
        if (is_utf8(span_of(&printed)) == is_utf8(span_of(&example->answer)))
            putf(&how,
                 TR(programs->error->lang, "的输出与 %s 不同，两者必有一个是错的。",
                    "does not print what %s has, so one of them is wrong."),
                 shown(test->expected->name));
        else
            putf(&how,
                 TR(programs->error->lang, "和 %s 的编码不同；请把两者都另存为 UTF-8。",
                    "and %s are in different encodings; save both as UTF-8."),
                 shown(test->expected->name));
        put(&both, TR(programs->error->lang, "它的输出：\n", "It prints:\n"));
        put_excerpt(&both, "  ", &printed, 5, 70);
        put(&both, TR(programs->error->lang, "文件里是：\n", "The file has:\n"));
        put_excerpt(&both, "  ", &example->answer, 5, 70);
        blame_program(programs->error, &programs->solution, how.data, &example->input, &both);
    }
    example_free(example);
    buffer_free(&both);
    buffer_free(&how);
}

/* Takes over the example, so that the test is read and answered only once. */
static void keep_example(GivenTest *test, Example *example)
{
    if (span_equal(span_of(&example->input), span_of(&test->input->contents))) {
        buffer_free(&example->input);
        example->input = buffer_borrow(&test->input->contents);
    }
    if (test->expected && span_equal(span_of(&example->answer), span_of(&test->expected->contents))) {
        buffer_free(&example->answer);
        example->answer = buffer_borrow(&test->expected->contents);
    }
    spill(&example->input);
    spill(&example->answer);
    test->example = duplicate(example, sizeof *example);
    *example = (Example){0};
}

/* An answer file may hold only what the checker needs to know, and then is not itself a right output. */
void read_trusted_tests(Programs *programs)
{
    Task task = programs->task;
    for (size_t i = 0; i < task.problem->test_count && !programs->has_read_tests && !programs->error->is_set; i++) {
        GivenTest *test = &task.problem->tests[i];
        Example example;
        if (test->is_left_out || test->example || (!test->expected && !task.problem->checker))
            continue;
        refuse_utf16(programs, test->input);
        refuse_utf16(programs, test->expected);
        example_given(task, i, LANG_EN, &example, NULL);
        example.state = EXAMPLE_ANSWERED;
        if (test->expected)
            put_expected(programs, test, &example.answer);
        example.lacks_answer = task.problem->checker && (!test->expected || !checker_takes_answer(programs, &example));
        keep_example(test, &example);
    }
    programs->has_read_tests = true;
}

/* A checker that takes none of the answers is more likely misread than they are all hints, unless a program passes. */
static void try_checker_on_tests(Programs *programs)
{
    enum { TRIED = 3 };
    const Problem *problem = programs->task.problem;
    const GivenTest *refused = NULL;
    int taken = 0;
    for (const GivenTest *test = problem->tests; test < problem->tests + problem->test_count && taken < TRIED; test++) {
        if (test->example && !test->example->lacks_answer) {
            require_strict_checker(programs, test->example);
            taken++;
        } else if (test->example && span_length(trimmed(&test->example->answer)) > 0) {
            refused = test;
        }
    }
    if (taken == 0 && refused && !has_fit_solution(programs))
        blame_program(
            programs->error, &programs->checker,
            TR(programs->error->lang, "不接受任何一个测试点的答案。", "accepts none of the tests' own answers."),
            &refused->example->input, NULL);
}

static void answer_test(Programs *programs, size_t index, Buffer *out)
{
    GivenTest *test = &programs->task.problem->tests[index];
    Edition without_rules = {.name = programs->task.edition->name};
    Example example;
    example_given(programs->task, index, LANG_EN, &example, NULL);
    test->is_left_out = !example_answer((Task){programs->task.problem, &without_rules}, &example);
    if (test->is_left_out)
        SAY_IN(programs->error->lang, "%s 没有答案，不用来评测。", "%s has no answer, so no program is judged on it.",
               shown(test->input->name));
    else
        keep_example(test, &example);
    example_free(&example);
}

static void check_trusted_tests(Programs *programs, Buffer *warnings)
{
    const Problem *problem = programs->task.problem;
    read_trusted_tests(programs);
    if (problem->checker)
        try_checker_on_tests(programs);
    if (can_sample(programs->task))
        has_fit_solution(programs);
    for (size_t i = 0; i < problem->test_count && !programs->error->is_set; i++)
        if (!problem->tests[i].example && !problem->tests[i].is_left_out)
            answer_test(programs, i, warnings);
    put_unfitness(programs, warnings);
}

void check_given_tests(Programs *programs, Buffer *warnings)
{
    Task task = programs->task;
    if (task.problem->trusts_tests) {
        check_trusted_tests(programs, warnings);
        return;
    }
    for (size_t i = 0; i < task.problem->test_count && !programs->error->is_set; i++) {
        GivenTest *test = &task.problem->tests[i];
        Example example;
        SCOPED Buffer refusal = {0};
        bool legal = example_given(task, i, programs->error->lang, &example, &refusal);
        if (!legal)
            putf(warnings,
                 TR(programs->error->lang, "%s。这组数据不符合 problem.txt，不用来评测。\n",
                    "%s. It breaks problem.txt, so no program is judged on it.\n"),
                 shown(refusal.data));
        /* A statement may contradict its own sample, but the right program must still pass that sample. */
        Edition without_rules = {.name = task.edition->name};
        bool runs = legal || (test->is_sample && test->expected);
        if (runs) {
            refuse_utf16(programs, test->input);
            refuse_utf16(programs, test->expected);
        }
        if (runs && !example_answer(legal ? task : (Task){task.problem, &without_rules}, &example) && legal &&
            !programs->error->is_set)
            putf(
                warnings,
                TR(programs->error->lang, "%s 被标准程序的 assert 或关于答案的规则舍弃了，不用来评测。\n",
                   "%s is dropped by the right program's assert or a rule on the answer, so no program is judged on it.\n"),
                shown(test->input->name));
        if (example.state == EXAMPLE_ANSWERED && test->expected)
            compare_with_expected(programs, test, &example);
        if (legal && !test->example && !programs->error->is_set)
            keep_example(test, &example);
        example_free(&example);
    }
}
