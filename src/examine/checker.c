/* Asking a problem's checker, and making sure that it can be trusted. */
#include "examine/checker_call.h"

static const Buffer RUBBISH = {"qipan rubbish ?!\n", sizeof "qipan rubbish ?!\n" - 1, 0}, NOTHING = {0};

/* A judge takes a checker's crash on a strange output for a refusal, and many of its checkers count on that. */
static bool is_from_a_judge(const Programs *programs)
{
    return programs->checker_style != CHECKER_PLAIN;
}

static double run_checker(Programs *programs, Build build, const Example *example, const Buffer *output, Buffer *said)
{
    Ruling ruling = call_checker(programs, build, &example->input, output, &example->answer, said);
    if (ruling.is_broken && !is_from_a_judge(programs))
        blame_program(programs->error, &programs->checker,
                      TR(programs->error->lang, "出错了：它应以状态 0（正确）、1 或 2（错误）结束。",
                         "failed: it must end with status 0 for right, or 1 or 2 for wrong."),
                      &example->input, said);
    return ruling.credit;
}

bool checker_takes_answer(Programs *programs, const Example *example)
{
    SCOPED Buffer said = {0};
    return run_checker(programs, BUILD_QUICK, example, &example->answer, &said) == 1;
}

static void require_own_answer_accepted(Programs *programs, Build build, const Example *example)
{
    SCOPED Buffer said = {0};
    if (run_checker(programs, build, example, &example->answer, &said) < 1)
        blame_program(
            programs->error, &programs->checker,
            TR(programs->error->lang, "不接受标准程序的输出。", "does not accept the right program's output."),
            &example->input, &said);
}

/* A refusal counts only from a checker that takes the right program's own output. Where the tests are trusted, that was
 * tried when the example was made. */
bool checker_accepts(Checker *checker, const Example *example, const Buffer *output, Buffer *said, double *credit)
{
    Programs *programs = (Programs *)((char *)checker - offsetof(Programs, checking));
    *credit = run_checker(programs, BUILD_QUICK, example, output, said);
    if (*credit < 1 && !programs->task.problem->trusts_tests)
        require_own_answer_accepted(programs, BUILD_QUICK, example);
    return *credit == 1;
}

static Ruling ruling_on(Programs *programs, const Buffer *input, const Buffer *output, const Buffer *answer)
{
    SCOPED Buffer said = {0};
    return call_checker(programs, BUILD_QUICK, input, output, answer, &said);
}

static bool takes(Programs *programs, const Example *example, const Buffer *output, const Buffer *answer)
{
    return ruling_on(programs, &example->input, output, answer).credit == 1;
}

void settle_checker_style(Programs *programs)
{
    const Problem *problem = programs->task.problem;
    const GivenTest *test = problem->tests, *end = test + problem->test_count;
    while (test < end && (!test->expected || test->is_left_out))
        test++;
    if (programs->checker_style != CHECKER_HUSTOJ || test == end ||
        !strstr(problem->checker->contents.data, "registerTestlibCmd"))
        return;
    Ruling ruling = ruling_on(programs, &test->input->contents, &RUBBISH, &test->expected->contents);
    if (ruling.credit == 1 || ruling.is_broken)
        programs->checker_style = CHECKER_TESTLIB;
}

bool require_strict_checker(Programs *programs, const Example *example)
{
    const Buffer *answer = &example->answer;
    if (span_length(trimmed(answer)) == 0)
        return false;
    if (!takes(programs, example, &RUBBISH, answer) || !takes(programs, example, &NOTHING, answer))
        return true;
    SCOPED Buffer how = {0};
    put(&how, TR(programs->error->lang, "连乱写的输出和空的输出都接受，任何程序都会通过。",
                 "accepts rubbish, and an empty output too, so any program would pass."));
    if (!is_from_a_judge(programs) && !takes(programs, example, answer, &RUBBISH))
        put(&how,
            TR(programs->error->lang,
               "\n它看来是按 HUSTOJ 的顺序取参数的：输入、答案、输出（INPUT ANSWER OUTPUT）。qipan 给的顺序是输入、输出、答案（INPUT OUTPUT ANSWER），请对调 argv[2] 和 argv[3]，或者在 problem.txt 里加一行“检查器: hustoj”。",
               "\nIt seems to take its arguments in HUSTOJ's order, INPUT ANSWER OUTPUT. qipan gives INPUT OUTPUT ANSWER, so swap argv[2] and argv[3], or add the line \"checker: hustoj\" to problem.txt."));
    blame_program(programs->error, &programs->checker, how.data, &example->input, NULL);
    return true;
}

void try_checker(Programs *programs, const Example *example)
{
    Subject *subject = &programs->checker.subject;
    require_own_answer_accepted(programs, BUILD_QUICK, example);
    if (!is_from_a_judge(programs) && subject->has_build(subject, BUILD_SANITIZED))
        require_own_answer_accepted(programs, BUILD_SANITIZED, example);
    require_strict_checker(programs, example);
}
