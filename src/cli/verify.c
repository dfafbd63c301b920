#include "cli/verify.h"

#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/wrap.h"
#include "examine/shortfalls.h"
#include "problem/disk.h"
#include "problem/sampling.h"
#include "text/foreign.h"

void report_check(Verification *verification, bool passed, Buffer *text)
{
    Buffer out = {0};
    verification->failed |= !passed;
    if (!passed || !verification->is_brief)
        put_wrapped(&out, passed ? T("通过  ", "ok     ") : T("错误  ", "WRONG  "), buffer_text(text), TEXT_COLUMNS);
    print(&out);
    buffer_free(text);
}

static void verify_inputs(Verification *verification)
{
    const Problem *problem = verification->task.problem;
    Buffer text = {0};
    size_t answers = 0;
    for (size_t i = 0; i < problem->test_count; i++)
        answers += problem->tests[i].expected != NULL;
    putf(&text, T("得到了 %zu 组合法输入%.0s", "There are %zu legal input%s to try"),
         verification->examiner.plan.pool.count, plural((long long)verification->examiner.plan.pool.count));
    if (verification->examiner.plan.dropped > 0)
        putf(&text,
             problem->trusts_tests ? T("，另有 %zu 组（%zu%%）被舍弃", "; %zu more (%zu%%) were dropped")
                                   : T("，另有 %zu 组（%zu%%）因不满足题目的保证被舍弃",
                                       "; %zu more (%zu%%) broke a guarantee and were dropped"),
             verification->examiner.plan.dropped, dropped_share(&verification->examiner.plan));
    put(&text, T("。", "."));
    report_check(verification, true, &text);
    if (answers > 0 && !problem->trusts_tests) {
        putf(&text,
             T("%s 与所用的样例和测试点的答案一致。",
               "%s agrees with the answers of the samples and tests that are used."),
             shown(problem->solution->name));
        report_check(verification, true, &text);
    }
}

static void verify_solution(Verification *verification, const Example *const *examples)
{
    enum { SANITIZED_INPUTS = 600 };
    Task task = verification->task;
    Programs *programs = verification->examiner.programs;
    const char *name = task.problem->solution->name;
    double limit = task.edition->settings.seconds;
    Buffer text = {0};
    /* The slowest run may only have met a busy moment. */
    Example again = {0};
    put_bytes(&again.input, programs->slowest_input.data, programs->slowest_input.length);
    if (programs->slowest > limit) {
        programs->slowest = 0;
        example_answer(task, &again);
    }
    putf(&text, T("%s 最慢的一次用了 %.2f 秒，限制是 %g 秒。", "%s takes at most %.2f s, and the limit is %g s."),
         shown(name), programs->slowest, limit);
    if (programs->slowest > limit) {
        put(&text, T("那组输入是：\n", " That input is:\n"));
        put_input(&again.input, &text);
    }
    report_check(verification, programs->slowest <= limit, &text);
    example_free(&again);

    /* Spread over the plan, so that every kind of input is among them. */
    size_t count = MIN(verification->examiner.plan.pool.count, SANITIZED_INPUTS);
    const Example *spread[SANITIZED_INPUTS];
    for (size_t i = 0; i < count; i++)
        spread[i] = examples[i * verification->examiner.plan.pool.count / count];
    programs->answerer.confirm_answers(&programs->answerer, spread, count);
    confirm_suite_answers(task, &verification->suite);
    if (programs->solution.builds[BUILD_SANITIZED].arguments)
        putf(&text,
             T("检测器（sanitizer）在 %s 里没有发现未定义行为。", "The sanitizers find no undefined behaviour in %s."),
             shown(name));
    else
        putf(&text,
             T("%s 再运行一遍，答案不变（它没有检测器可用）。",
               "%s gives the same answers when run again (it has no sanitizers)."),
             shown(name));
    report_check(verification, true, &text);
}

/* A fault that no output shows, such as a stray index, takes a pupil's whole check to find. */
static bool fails_its_check(const Verification *verification, const File *file)
{
    json_auto_t *report = examine(&verification->examiner, source_from(file->name, &file->contents),
                                  &(ExamineOptions){.quick = true}, verification->examiner.error);
    return verdict_of(report) != VERDICT_AC && verdict_of(report) != VERDICT_CE;
}

static void verify_helpers(Verification *verification, const Example *const *examples)
{
    const Problem *problem = verification->task.problem;
    Buffer text = {0};
    if (problem->generator) {
        try_generator(verification->examiner.programs);
        putf(&text, T("%s 能正常生成输入。", "%s makes inputs without fault."), shown(problem->generator->name));
        report_check(verification, true, &text);
    }
    if (problem->checker && problem->trusts_tests) {
        putf(&text, T("%s 能正常编译和运行。", "%s compiles and runs."), shown(problem->checker->name));
        report_check(verification, true, &text);
    } else if (problem->checker) {
        for (size_t i = 0; i < verification->suite.count; i++)
            try_checker(verification->examiner.programs, verification->suite.tests[i].example);
        putf(&text, T("%s 接受标准程序的输出。", "%s accepts the right program's outputs."),
             shown(problem->checker->name));
        report_check(verification, true, &text);
    }
    for (size_t i = 0; problem->mistakes[i].id; i++) {
        size_t count = verification->examiner.plan.pool.count;
        bool caught = suite_catches(verification->task, &verification->suite, i) ||
                      first_catch(verification->task, 1U << i, examples, count) < count ||
                      fails_its_check(verification, problem->wrong_programs[i]);
        putf(&text,
             caught ? T("%s 会出错，正如所料。", "%s fails, as it should.")
                    : T("%s 通过了试过的每一组输入。它也许是对的，或者数据范围写得太窄。",
                        "%s passes every input tried. It may be right, or the limits may be too narrow."),
             shown(problem->wrong_programs[i]->name));
        report_check(verification, caught, &text);
    }
}

static void put_next_step(Task task, Buffer *out)
{
    if (task.problem->draft.format)
        SAY("problem.txt 还是草稿，不影响评测结果。上面生成的输入都合题意的话，请删掉“草稿”那一行；否则请先修改。",
            "problem.txt is a draft, and decides no verdict. If the inputs made above are all legal, delete its line \"draft: yes\"; if not, mend it first.");
    else if (!task.edition->format && !task.problem->generator)
        SAY("只有现成的测试点。在 problem.txt 里写上输入格式和数据范围，qipan 才能找出最小的出错输入。",
            "There are only the given tests. With the input described in problem.txt, qipan could find the smallest failing input.");
    if (!task.problem->solution)
        SAY("没有标准程序，所以只按测试点评测。把一份能通过的程序存为 std.cpp，qipan 才能试别的输入。",
            "There is no right program, so the tests alone decide. With an accepted program as std.cpp, qipan could try other inputs.");
}

static void print_notes(const Buffer *notes)
{
    Buffer out = {0};
    for (Span rest = span_of(notes); rest.at < rest.end;) {
        Span line = take_line(&rest);
        SCOPED Buffer text = {0};
        put_bytes(&text, line.at, span_length(line));
        put_wrapped(&out, T("注意  ", "note   "), text.data, TEXT_COLUMNS);
    }
    print(&out);
}

static void print_further_notes(const Verification *verification, const Example *const *examples)
{
    const Plan *plan = &verification->examiner.plan;
    put_unreached(plan, language, &warnings);
    put_shortfalls(plan->task, &verification->suite, language, &warnings);
    put_fragile_answers(plan->task, examples, plan->pool.count, language, &warnings);
    put_unused_files(plan->task.problem, language, &warnings);
    put_next_step(plan->task, &warnings);
    print_notes(&warnings);
    buffer_free(&warnings);
}

/* The error's handler ends the process. */
static int verify_problem(const Options *options, Error *error, bool is_brief)
{
    Verification verification = {.task = options->task, .examiner = examiner_for(options, error), .is_brief = is_brief};
    const Problem *problem = options->task.problem;
    const Plan *plan = &verification.examiner.plan;
    SCOPED Buffer unfitness = {0};
    progress_start(T("检查中", "Checking"));
    examiner_open(&verification.examiner, !problem->trusts_tests);
    has_fit_solution(verification.examiner.programs);
    put_unfitness(verification.examiner.programs, &unfitness);
    examiner_plan(&verification.examiner, plan_options(options, true), &verification.suite, &warnings);
    put(&verification.doubts, buffer_text(&warnings));
    buffer_free(&warnings);
    const Example **examples = allocate(plan->pool.count, sizeof(Example *));
    for (size_t i = 0; i < plan->pool.count; i++)
        examples[i] = plan->pool.entries[i].example;

    if (!is_brief)
        show_inputs(plan);
    verify_inputs(&verification);
    if (problem->trusts_tests)
        verify_trusted_tests(&verification, &unfitness);
    else
        verify_solution(&verification, examples);
    verify_helpers(&verification, examples);
    print_notes(&verification.doubts);
    Buffer out = {0};
    if (!is_brief) {
        print_further_notes(&verification, examples);
        putf(&out,
             verification.failed ? T("\n%s：有问题需要修改。\n", "\n%s needs mending.\n")
                                 : T("\n%s：可以使用了。\n", "\n%s is ready to use.\n"),
             problem_label(problem, language));
    }
    print(&out);
    free(examples);
    buffer_free(&verification.doubts);
    suite_free(&verification.suite);
    examiner_close(&verification.examiner);
    return verification.failed ? EXIT_WRONG : EXIT_DONE;
}

static void end_with_fault(const Error *error)
{
    Buffer text = {0};
    put_printable(&text, error->text.data, error->text.length);
    report_check(&(Verification){.is_brief = true}, false, &text);
    _exit(EXIT_WRONG);
}

/* Each problem gets a process of its own, which gives all its memory back. */
static int verify_in_child(const Options *options, const char *path)
{
    int status = 0;
    pid_t child = fork();
    if (child < 0)
        system_failed("fork");
    if (child > 0)
        return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_TROUBLE;
    Error error = {.lang = language, .handler = end_with_fault};
    Options one = *options;
    one.folder = problem_from_disk(path, &warnings, &error);
    one.task = one.problems->task = (Task){one.folder, one.folder->editions};
    one.problem_count = 1;
    _exit(verify_problem(&one, &error, true));
}

static int verify_bank(const Options *options)
{
    size_t faulty = 0, count = options->bank.count;
    Buffer text = {0}, *out = &text;
    toolchain_of(options);
    for (size_t i = 0; i < count; i++) {
        putf(out, "[%zu/%zu] %s\n", i + 1, count, shown(options->bank.at[i]));
        print(out);
        faulty += verify_in_child(options, options->bank.at[i]) != EXIT_DONE;
    }
    SAY("\n共 %zu 道题：可以使用的 %zu 道，需要修改的 %zu 道。",
        "\nProblems: %zu. Ready to use: %zu. In need of mending: %zu.", count, count - faulty, faulty);
    print(out);
    return faulty > 0 ? EXIT_WRONG : EXIT_DONE;
}

static int run(const Options *options)
{
    if (options->bank.count > 0)
        return verify_bank(options);
    if (!options->folder)
        fail(T("verify 不检查内置的棋盘题；与它同名的文件夹请写成 ./%s",
               "verify is not for a built-in board problem; for a folder of the same name, write ./%s"),
             options->task.problem->id);
    return verify_problem(options, &fatal, false);
}

const Verb VERIFY_VERB = {
    .name = "verify",
    .run = run,
    .usage = "qipan verify DIR [--seed N]",
    .summary = {"检查自己的一道题或整个题库有没有问题", "Examine a problem of your own, or a whole bank, for faults"},
    .examples = {"qipan verify ./迷宫\nqipan verify 题库", "qipan verify ./maze\nqipan verify bank"},
    .options = TAKES(OPT_SEED) | TAKES(OPT_JOBS),
    .takes_bank = true,
    .judges_problem = true,
};
