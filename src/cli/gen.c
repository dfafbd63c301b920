#include <inttypes.h>
#include <string.h>
#include <sys/random.h>

#include "base/wrap.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "problem/sampling.h"
#include "text/foreign.h"

static const Group *group_option(const Options *options)
{
    const Problem *problem = options->task.problem;
    const char *name = options->value[OPT_GROUP];
    const Group *group = name ? group_named(problem, name) : NULL;
    if (!name || group)
        return group;
    Buffer list = {0};
    for (group = problem->groups; group->name; group++)
        putf(&list, " %s", group->name);
    fail(T("%s 没有“%s”这一组。可选的有：%s", "%s has no group \"%s\". It has:%s"), problem->id, name,
         buffer_text(&list));
}

static void print_one(const Options *options, const Group *group)
{
    Random random = {seed_option(options)};
    if (!options->value[OPT_SEED]) {
        uint32_t seed;
        if (getentropy(&seed, sizeof seed) != 0)
            fail_system("getentropy");
        random.state = seed;
        note(T("用 --seed %" PRIu32 " 可以再得到这组数据", "--seed %" PRIu32 " gives this input again"), seed);
    }
    Example example;
    require_right_program(options->task.problem);
    if (options->task.problem->draft.format && !can_sample(options->task))
        fail(T("problem.txt 还是草稿；用 qipan verify 核对以后，删掉“草稿”那一行",
               "problem.txt is a draft; check it with qipan verify, and then delete its line \"draft: yes\""));
    if (!can_sample(options->task))
        fail(T("要生成输入，需要在 problem.txt 里写上“输入格式”，或者提供 gen.py",
               "making an input needs an input section in problem.txt, or a gen.py"));
    require_inputs(options->task, sample_example(options->task, &random, group, &example), 1, &fatal);
    print(&example.input);
    example_free(&example);
}

static Buffer group_name(Task task, size_t group)
{
    Buffer name = {0};
    if (task.problem->awards)
        putf(&name, "%zu", group + 1);
    else
        put(&name, task.problem->groups[group].name);
    return name;
}

static void put_tests(Task task, const Suite *suite, Buffer *out)
{
    put(out, T("测试点  分组        分值  输入的第一行\n", "test    group      score  first line\n"));
    for (size_t i = 0; i < suite->count; i++) {
        const Test *test = &suite->tests[i];
        SCOPED Buffer first_line = {0};
        put_bytes(&first_line, test->example->input.data, strcspn(test->example->input.data, "\n"));
        SCOPED Buffer name = group_name(task, test->group);
        putf(out, "%02zu      %-12s %3d  ", i + 1, name.data, test->score);
        put_excerpt(out, "", &first_line, 1, 50);
        put(out, first_line.length == 0 ? "\n" : "");
    }
    for (const Test *test = suite->tests; test < suite->tests + suite->count; test++) {
        SCOPED Buffer name = group_name(task, test->group);
        if (is_whole_group(task, test->group) && (test == suite->tests || test[-1].group != test->group))
            SAY("%s 是捆绑的：它的测试点全对才得分。", "%s is all or nothing: its points need all of its tests.",
                name.data);
    }
}

/* Returns whether some mistake is caught by no test. */
static bool put_catches(Task task, const Suite *suite, Buffer *out)
{
    enum { MOST_SLOW_RUNS = 3 };
    bool misses = false;
    if (mistake_count(task.problem) > 0)
        put(out, T("\n每种错误会在哪些测试点上出错：\n", "\nThe tests that catch each mistake:\n"));
    for (size_t bit = 0; task.problem->mistakes[bit].id; bit++) {
        SCOPED Buffer lead = {0}, numbers = {0};
        putf(&lead, "  %-18s ", task.problem->mistakes[bit].id);
        for (size_t i = 0, slow_runs = 0; i < suite->count; i++) {
            if (slow_runs == MOST_SLOW_RUNS) {
                put(&numbers, "...");
                break;
            }
            Outcome outcome = example_outcome(task, suite->tests[i].example, 1U << bit);
            slow_runs += outcome == OUTCOME_LIMIT;
            if (outcome != OUTCOME_RIGHT)
                putf(&numbers, "%02zu ", i + 1);
        }
        put_wrapped(out, lead.data, numbers.length ? numbers.data : T("无", "none"), TEXT_COLUMNS);
        misses |= numbers.length == 0;
    }
    return misses;
}

static int run(const Options *options)
{
    Task task = options->task;
    const Group *group = group_option(options);
    const char *folder = options->value[OPT_OUT];
    if (folder && group && task.problem->awards)
        fail(T("这道题的测试点由 points.txt 决定，--group 不能和 --out 一起用",
               "this problem's tests are those of points.txt, so --group does not go with --out"));
    if (folder)
        claim_folder(folder, options->value[OPT_FORCE]);
    Examiner examiner;
    open_folder(options, &examiner);
    if (!folder && examiner.programs)
        has_fit_solution(examiner.programs);
    if (!folder) {
        print_one(options, group);
        examiner_close(&examiner);
        return EXIT_DONE;
    }
    Suite suite = make_suite(options, &examiner);
    if (group)
        suite_keep_group(&suite, (size_t)(group - task.problem->groups));
    Package package = {.task = task, .suite = &suite};
    package_add_tests(&package, "", "out");
    Buffer out = {0}, changes = {0};
    save_tests(folder, &package, options->value[OPT_FORCE], &changes);
    putf(&out,
         T("已在 %2$s 写入 %1$zu 个测试点（%3$s%4$s，种子 %5$" PRIu64 "）。\n",
           "Wrote %zu tests to %s (%s%s, seed %" PRIu64 ").\n"),
         suite.count, shown(folder), problem_label(task.problem, language), edition_suffix(task), seed_option(options));
    put_wrapped(&out, "", buffer_text(&changes), TEXT_COLUMNS);
    buffer_free(&changes);
    put(&out, "\n");
    put_tests(task, &suite, &out);
    bool misses = put_catches(task, &suite, &out);
    if (misses && !group && !options->folder)
        put(&out, T("标“无”的错误在这个版本的数据范围内不会出错。\n",
                    "A mistake marked \"none\" cannot fail within this edition's limits.\n"));
    print(&out);
    package_free(&package);
    suite_free(&suite);
    examiner_close(&examiner);
    return EXIT_DONE;
}

const Verb GEN_VERB = {
    .name = "gen",
    .run = run,
    .usage = "qipan gen PROBLEM [--seed N] [--group NAME] [--out DIR]",
    .summary = {"生成一组随机输入，或一整套测试数据", "Make one random input, or a whole suite of tests"},
    .examples = {"qipan gen 跳马 --out data\nqipan gen horse --group two-horses | qipan explain horse",
                 "qipan gen horse --out data\nqipan gen horse --group two-horses | qipan explain horse"},
    .options = TAKES(OPT_SEED) | TAKES(OPT_GROUP) | TAKES(OPT_OUT) | TAKES(OPT_FORCE),
};
