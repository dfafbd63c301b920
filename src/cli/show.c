#include "base/memory.h"
#include "base/wrap.h"
#include "cli/contest.h"
#include "cli/setup.h"
#include "problem/statement.h"
#include "text/foreign.h"

static bool lacks_a_sample_answer(const Problem *problem)
{
    for (size_t i = 0; i < problem->test_count; i++)
        if (problem->tests[i].is_sample && !problem->tests[i].expected)
            return true;
    return false;
}

static void put_text(Task task, const ChosenProblem *chosen, bool as_markdown, Buffer *out)
{
    SCOPED Buffer statement = {0};
    putf(out, "# %s", text_in(task.problem->title, language));
    if (task.problem->folder.is_built_in || chosen->is_renamed)
        putf(out, T("（%s）", " (%s)"), shown(chosen->name));
    put(out, "\n\n");
    put_statement(task, language, NULL, false, &statement);
    /* A coach's lines stay as they were written. */
    if (task.problem->folder.is_built_in)
        put_wrapped(out, "", buffer_text(&statement), TEXT_COLUMNS);
    else if (as_markdown)
        put_printable(out, statement.data, statement.length);
    else
        put_statement_text(task, language, out);
}

/* A board problem's solution is in C, and it has a second one. */
static const File *solution_in_cpp(const Problem *problem)
{
    const File *file = problem->native ? folder_file(&problem->folder, "plain.cpp") : problem->solution;
    if (language_of(file->name) != LANGUAGE_CPP)
        fail(T("这道题的标准程序不是 C++ 写的", "this problem's right program is not in C++"));
    return file;
}

static int run(const Options *options)
{
    size_t count = options->problem_count;
    Destination page;
    bool as_markdown = choice_option(options, OPT_FORMAT, (const char *const[]){"text", "markdown", NULL}) == 1;
    if (options->value[OPT_SOLUTION] && (count > 1 || options->value[OPT_HTML]))
        fail(T("--solution 一次只显示一道题的程序，不能和 --html 一起用",
               "--solution prints one problem's program, and does not go with --html"));
    if (options->value[OPT_SOLUTION] && !options->task.problem->solution)
        fail(T("这道题没有标准程序", "this problem has no right program"));
    if (options->value[OPT_CPP] && !options->value[OPT_SOLUTION])
        fail(T("--cpp 要和 --solution 一起用", "--cpp goes with --solution"));
    if (options->value[OPT_CPP]) {
        Problem *problem = options->folder ? options->folder : problem_with_id(options->task.problem->id);
        problem->solution = solution_in_cpp(problem);
    }
    claim_outputs(options, (const Option[]){OPT_HTML}, 1, &page);
    ContestProblem *copies = allocate(count, sizeof *copies);
    Examiner *examiners = allocate(count, sizeof *examiners);
    PaperProblem paper[MOST_PROBLEMS];
    SCOPED Buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        Options one = options_for(options, i);
        /* A sample with no answer file needs the right program. */
        if (!options->value[OPT_SOLUTION] && lacks_a_sample_answer(one.task.problem))
            open_folder(&one, &examiners[i]);
        contest_problem_open(&copies[i], options, i, true);
        paper[i] = (PaperProblem){copies[i].task, options->problems[i].name};
    }
    if (options->value[OPT_SOLUTION])
        put_bytes(&out, copies->problem.solution->contents.data, copies->problem.solution->contents.length);
    else if (page.path)
        put_paper(paper, count, language, &out);
    for (size_t i = 0; i < count; i++) {
        put(&out, i > 0 && !page.path ? "\n" : "");
        if (!options->value[OPT_SOLUTION] && !page.path)
            put_text(copies[i].task, &options->problems[i], as_markdown, &out);
        contest_problem_free(&copies[i]);
        examiner_close(&examiners[i]);
    }
    free(copies);
    free(examiners);
    bool saved = !page.path || save_file(page, write_buffer, &out);
    if (!page.path)
        print(&out);
    else if (saved)
        note(T("已写入 %s。用浏览器打开它就能打印。", "wrote %s. Open it in a browser to print it."), shown(page.path));
    return saved ? EXIT_DONE : EXIT_TROUBLE;
}

const Verb SHOW_VERB = {
    .name = "show",
    .run = run,
    .usage =
        "qipan show PROBLEM [--format text|markdown | --solution [--cpp]]\nqipan show [NAME=]PROBLEM... [--contest-io] [--html FILE]",
    .summary = {"显示题面或参考程序，或者生成试卷", "Print a statement or a solution, or write a paper"},
    .examples =
        {"qipan show 过河卒\nqipan show P1002 --solution > pawn.c\nqipan show a=pawn b=horse --contest-io --html 试卷.html",
         "qipan show pawn\nqipan show P1002 --solution > pawn.c\nqipan show a=pawn b=horse --contest-io --html paper.html"},
    .options =
        TAKES(OPT_FORMAT) | TAKES(OPT_SOLUTION) | TAKES(OPT_CPP) | TAKES(OPT_HTML) | TAKES(OPT_FORCE) | CONTEST_OPTIONS,
    .takes_several = true,
};
