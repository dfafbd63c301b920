/* Loading a problem that has no native parts. */
#include "problem/loader.h"

/* A test is worth about five points. Subtasks that add up to 100 leave no group for the full limits. */
static void make_groups(Problem *problem)
{
    const Format *format = problem->editions->format;
    size_t subtasks = format ? format->subtask_count : 0;
    Group *groups = arena_allocate(&problem->arena, (subtasks + 2) * sizeof(Group));
    for (size_t i = 0, left = 100; left > 0; i++) {
        Buffer name = {0};
        int points = i < subtasks ? format->subtask_points[i] : (int)left;
        putf(&name, i < subtasks ? "subtask%zu" : "full", i + 1);
        groups[i] = (Group){keep_buffer(problem, &name), (points + 4) / 5, false, points};
        left -= (size_t)points;
    }
    problem->groups = groups;
}

/* Nothing that decides a verdict can then come upon it. */
static void set_draft_aside(Problem *problem)
{
    Edition *edition = problem->editions;
    problem->draft = *edition;
    edition->format = edition->solver = NULL;
    memset(edition->subtasks, 0, sizeof edition->subtasks);
}

static bool has_answered_test(const Problem *problem)
{
    for (size_t i = 0; i < problem->test_count; i++)
        if (problem->tests[i].expected || problem->checker)
            return true;
    return false;
}

static void require_parts(Loader *loader)
{
    const Problem *problem = loader->problem;
    if (!problem->solution && !has_answered_test(problem))
        REFUSE_FOLDER(
            loader,
            "缺少标准程序 std.cpp（或 std.c、std.py），也没有带答案的测试点（1.in 和 1.out）。qipan new 可以生成一个示例文件夹",
            "the right program, std.cpp (or std.c or std.py), is missing, and so are tests with answers (1.in and 1.out). qipan new writes an example folder");
    if (problem->draft.format && !problem->generator && problem->test_count == 0)
        REFUSE_FOLDER(
            loader, "problem.txt 还是草稿，又没有测试点。确认无误后，请删掉“草稿”那一行",
            "problem.txt is a draft, and there are no tests. Once it is right, delete the line \"draft: yes\"");
    if (!problem->editions->format && !problem->generator && problem->test_count == 0)
        REFUSE_FOLDER(
            loader,
            "不知道输入是什么样的。请在 problem.txt 里写上“输入格式”，或者放入测试数据（1.in 和 1.out），或者提供 gen.py",
            "nothing says what an input looks like. Add a problem.txt with an input section, tests (1.in and 1.out), or a gen.py");
    if (problem->editions->settings.checker != CHECKER_PLAIN && !problem->checker)
        REFUSE_FOLDER(loader, "problem.txt 写了检查器的类型，却没有 checker.cpp",
                      "problem.txt names a kind of checker, but checker.cpp is missing");
}

void load_plain(Loader *loader, const Buffer *description)
{
    Problem *problem = loader->problem;
    const Settings *settings = &problem->editions->settings;
    const File *points = folder_file(&problem->folder, "points.txt");
    load_edition(loader, problem->editions, "default", description);
    if (loader->refusal->length > 0)
        return;
    const char *title = settings->title ? settings->title : problem->id;
    problem->title = (Text){title, settings->english_title ? settings->english_title : title};
    problem->comparison = settings->comparison;
    problem->trusts_tests = points || !problem->solution || settings->is_draft;
    if (settings->is_draft && problem->editions->format)
        set_draft_aside(problem);
    make_groups(problem);
    find_mistakes(loader);
    require_parts(loader);
    if (points)
        read_points(loader, points);
}
