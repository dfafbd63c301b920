#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/options.h"
#include "cli/output.h"
#include "draft/draft.h"
#include "os/staging.h"
#include "os/system.h"
#include "problem/disk.h"
#include "problem/statement.h"
#include "text/foreign.h"

static void create_folder(const char *path)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        fail_system(T("无法创建 %s", "cannot create %s"), shown(path));
}

static bool put_draft_for(const Problem *problem, Buffer *out)
{
    DraftTest *tests = allocate(problem->test_count + 1, sizeof *tests);
    for (size_t i = 0; i < problem->test_count; i++)
        tests[i] =
            (DraftTest){path_in(problem->folder.path, problem->tests[i].input->name), problem->tests[i].is_sample};
    Statement statement = statement_of((Task){problem, problem->editions}, language);
    bool is_drafted = put_draft(tests, problem->test_count, buffer_text(&statement.parts[PART_STORY]), language, out);
    statement_free(&statement);
    for (size_t i = 0; i < problem->test_count; i++)
        buffer_free(&tests[i].path);
    free(tests);
    return is_drafted;
}

/* Settings that are already there stay as they are. */
static int draft_from_tests(const char *home)
{
    Error error = {.lang = language};
    Problem *problem = problem_from_disk(home, &warnings, &error);
    const File *old = folder_file(&problem->folder, "problem.txt");
    if (problem->test_count == 0 || problem->editions->format || problem->draft.format)
        fail(T("%s 里已经有文件了；请换一个新的或空的文件夹，或者一个有测试点、还没有输入格式的文件夹",
               "%s already has files in it; choose a new or empty folder, or one that has tests and no input section"),
             shown(home));
    if (error.is_set && old)
        error_pass(&fatal, &error);
    SCOPED Buffer text = {0}, path = path_in(home, old ? old->name : "problem.txt");
    if (old)
        putf(&text, "%s\n", old->contents.data);
    else
        putf(&text, T("标题: %s\n时间: 1s\n内存: 256MB\n", "title: %s\ntime: 1s\nmemory: 256MB\n"), problem->id);
    if (!put_draft_for(problem, &text))
        fail(
            T("没有猜出 %s 的输入格式；请照着 qipan new 生成的示例自己写 problem.txt",
              "no layout was found that fits the tests of %s; write problem.txt yourself, as in the example of qipan new"),
            shown(home));
    if (!save_whole(path.data, &text, false))
        fail_system(T("无法写入 %s", "cannot write %s"), shown(path.data));
    Buffer out = {0};
    putf(&out, T("已根据测试点写了一份草稿 %s：\n\n", "Wrote a draft from the tests to %s:\n\n"), shown(path.data));
    put_printable(&out, text.data, text.length);
    putf(&out, T("\n下一步：qipan verify %s%s\n", "\nNext: qipan verify %s%s\n"), strchr(home, '/') ? "" : "./",
         shown(home));
    print(&out);
    problem_free(problem);
    error_clear(&error);
    return EXIT_DONE;
}

static int run(const Options *options)
{
    const char *home = options->files[0];
    create_folder(home);
    if (has_entries(home))
        return draft_from_tests(home);
    Folder example = folder_embedded(T("share/new/zh", "share/new/en"));
    Buffer out = {0}, named = {0};
    putf(&out, T("已在 %s 写入一道示例题：\n", "Wrote an example problem to %s:\n"), shown(home));
    for (const File *file = example.files; file < example.files + example.count; file++) {
        SCOPED Buffer path = path_in(home, file->name), parent = {0};
        put_bytes(&parent, path.data, (size_t)(file_name_of(path.data) - path.data));
        create_folder(parent.data);
        if (!write_file(path.data, file->contents.data, file->contents.length))
            fail_system(T("无法写入 %s", "cannot write %s"), shown(path.data));
        putf(&out, "  %s\n", file->name);
    }
    putf(&named, "%s%s", strchr(home, '/') ? "" : "./", shown(home));
    putf(&out,
         T("\n先试一试，再把它改成你自己的题：\n  qipan verify %1$s\n  qipan check %1$s %1$s/wrong/int.cpp\n",
           "\nTry it, and then change it into your own:\n  qipan verify %1$s\n  qipan check %1$s %1$s/wrong/int.cpp\n"),
         named.data);
    print(&out);
    buffer_free(&named);
    folder_free(&example);
    return EXIT_DONE;
}

const Verb NEW_VERB = {
    .name = "new",
    .run = run,
    .usage = "qipan new DIR",
    .summary = {"生成一道示例题，或者根据测试点起草 problem.txt",
                "Write an example problem, or draft a problem.txt from tests"},
    .examples = {"qipan new 迷宫", "qipan new maze"},
    .fewest_files = 1,
    .most_files = 1,
    .no_problem = true,
};
