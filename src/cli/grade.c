#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "class/names.h"
#include "cli/contest.h"
#include "cli/setup.h"
#include "os/cache.h"
#include "text/foreign.h"

static const Option OUTPUTS[] = {OPT_CSV, OPT_XLSX, OPT_HTML};
static WriteFile *const WRITERS[] = {write_csv, write_xlsx, write_class_page};

static bool save_feedback(const Class *class, const char *folder, bool force)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        note(T("无法写入 %s：%s", "cannot write %s: %s"), shown(folder), system_error_text(errno, language));
        return false;
    }
    json_auto_t *names = feedback_names(class);
    bool saved = true;
    for (size_t i = 0; i < class->count; i++) {
        SCOPED Buffer page = {0};
        SCOPED Buffer path = {0};
        putf(&path, "%s/%s.html", folder, json_string_value(json_array_get(names, i)));
        put_feedback(class, &class->pupils[i], &page);
        saved &= save_file((Destination){path.data, force}, write_buffer, &page);
    }
    return saved;
}

/* Each is written whatever becomes of the others. */
static bool save_outputs(const Options *options, const Class *class, const Destination *files)
{
    bool saved = true;
    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        saved &= !files[i].path || save_file(files[i], WRITERS[i], class);
    if (options->value[OPT_FEEDBACK])
        saved &= save_feedback(class, options->value[OPT_FEEDBACK], options->value[OPT_FORCE]);
    signal(SIGPIPE, SIG_DFL);
    return saved;
}

static void refuse_unsafe_start(const Options *options)
{
    Protection protection = protection_available();
    if (protection_warning(protection))
        note("%s", protection_warning(protection));
    if (!protection.landlock && !protection.seccomp && !options->value[OPT_UNCONFINED])
        fail(T("无法隔离学生的程序；确实要运行请加 --unconfined",
               "pupils' programs cannot be confined here; add --unconfined to run them anyway"));
}

static void claim_other_outputs(const Options *options)
{
    const char *feedback = options->value[OPT_FEEDBACK];
#ifdef QIPAN_WITHOUT_XLSX
    if (options->value[OPT_XLSX])
        fail(T("这个 qipan 编译时没有 libxlsxwriter，不能写 --xlsx；请改用 --csv",
               "this qipan was built without libxlsxwriter, so it cannot write --xlsx; use --csv"));
#endif
    if (feedback && is_same_file(feedback, options->files[0]))
        fail(T("--feedback 不能是作业文件夹本身", "--feedback cannot be the class's folder itself"));
    for (size_t i = 0; feedback && i < COUNT_OF(OUTPUTS); i++)
        if (options->value[OUTPUTS[i]] && is_same_file(feedback, options->value[OUTPUTS[i]]))
            fail(T("--feedback 和 --%s 不能同名", "--feedback and --%s have the same name"), option_name(OUTPUTS[i]));
    if (feedback)
        claim_pages(feedback, options->value[OPT_FORCE]);
}

static void find_work(const Options *options, Class *class)
{
    static const Option naming[] = {OPT_CSV, OPT_XLSX, OPT_HTML, OPT_FEEDBACK, OPT_ROSTER};
    const char *own[COUNT_OF(naming) + MOST_PROBLEMS + 1] = {NULL};
    size_t own_count = 0;
    for (size_t i = 0; i < COUNT_OF(naming); i++)
        if (options->value[naming[i]])
            own[own_count++] = options->value[naming[i]];
    for (size_t i = 0; i < options->problem_count; i++) {
        class->problems[class->problem_count++] = set_problem(options, i);
        if (!options->problems[i].task.problem->folder.is_built_in)
            own[own_count++] = options->problems[i].folder->folder.path;
    }
    if (options->value[OPT_ROSTER])
        read_roster(class, options->value[OPT_ROSTER], options->value[OPT_ENCODING]);
    collect_files(class, options->value[OPT_NAME_ENCODING], own);
    if (class->was_served && !has_ending(class->folder, ARCHIVE_ENDINGS))
        collect_served(class);
    match_work(class);
    note_warnings();
}

/* Returns false if the problem is at fault. */
static bool grade(const Options *options, Class *class, size_t problem)
{
    Options one = options_for(options, problem);
    Examiner examiner = examiner_for(&one, class->problems[problem].error);
    progress_start(T("批改中", "Grading"));
    grade_problem(class, problem, &examiner,
                  (GradingOptions){plan_options(&one, true), options->value[OPT_QUICK], progress_set});
    note_warnings();
    if (examiner.error->is_set)
        note(T("%s 没有批改：%s", "%s was not graded: %s"), shown(class->problems[problem].name),
             examiner.error->text.data);
    examiner_close(&examiner);
    return !examiner.error->is_set;
}

static int run(const Options *options)
{
    Destination files[COUNT_OF(OUTPUTS)];
    claim_outputs(options, OUTPUTS, COUNT_OF(OUTPUTS), files);
    claim_other_outputs(options);
    refuse_unsafe_start(options);
    Class class = {options->files[0], toolchain_of(options)->scratch,         audience_of(options), &fatal,
                   &warnings,         .is_strict = options->value[OPT_STRICT]};
    SetProblem problems[MOST_PROBLEMS];
    class.problems = problems;
    start_lists(&class);
    find_work(options, &class);
    keep_secret(class.folder);
    cache_fall_back_on(class.scratch);
    bool is_whole = true;
    for (size_t problem = 0; problem < class.problem_count; problem++)
        is_whole &= grade(options, &class, problem);
    rank_pupils(&class);

    /* The files come first, as a failure of standard output ends the program. */
    bool saved = save_outputs(options, &class, files);
    Buffer out = {0};
    if (!options->value[OPT_JSON])
        put_mark_table(&class, &out);
    print(&out);
    if (options->value[OPT_JSON] && !write_marks_json(&class, STDOUT_FILENO))
        fail_system(T("无法写入标准输出", "cannot write to standard output"));
    class_free(&class);
    return saved && is_whole ? EXIT_DONE : EXIT_TROUBLE;
}

const Verb GRADE_VERB = {
    .name = "grade",
    .run = run,
    .usage = "qipan grade [NAME=]PROBLEM... DIR [--roster FILE] [--xlsx FILE] [--html FILE] [--feedback DIR]",
    .summary = {"批改全班的作业或一场模拟赛", "Grade a class's homework, or a mock contest"},
    .examples =
        {"qipan grade 过河卒 作业 --roster 名单.csv --xlsx 成绩.xlsx --html 报告.html\nqipan grade 过河卒 作业.zip --name-encoding gbk --feedback 反馈\nqipan grade a=pawn b=horse c=./迷宫 考场 --contest-io --strict",
         "qipan grade pawn homework --roster class.csv --xlsx marks.xlsx --html report.html\nqipan grade pawn homework.zip --feedback feedback\nqipan grade a=pawn b=horse c=./maze room --contest-io --strict"},
    .options = JUDGE_OPTIONS | TAKES(OPT_CONTEST_IO) | TAKES(OPT_CSV) | TAKES(OPT_XLSX) | TAKES(OPT_HTML) |
               TAKES(OPT_FEEDBACK) | TAKES(OPT_ROSTER) | TAKES(OPT_STRICT) | TAKES(OPT_NAME_ENCODING) |
               TAKES(OPT_UNCONFINED) | TAKES(OPT_FORCE),
    .fewest_files = 1,
    .most_files = 1,
    .takes_several = true,
    .outlives_problems = true,
};
