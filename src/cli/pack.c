#include <inttypes.h>
#include <unistd.h>

#include "base/wrap.h"
#include "cli/contest.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "text/foreign.h"

/* Each of these says what to do next, and wherever that judge's marks can differ from those of `grade`. */

static void advise_on_fps(const Package *package, Buffer *out)
{
    Task task = package->task;
    SAY("在 HUSTOJ 后台的题目导入页上传它。新题默认隐藏，记得启用。",
        "Upload it on HUSTOJ's problem import page. The problem starts hidden.");
    SAY("要让分数与 qipan grade 相同，请删掉 HUSTOJ 自己加的测试点 sample，并在 judge.conf 里设 OJ_TIME_LIMIT_TO_TOTAL=0。",
        "For the same marks as qipan grade, delete the test called sample, which HUSTOJ adds, and set OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf.");
    if (!task.problem->native && (task.problem->groups[1].name || task.problem->awards))
        SAY("这种格式没有子任务：每个测试点的分值相同。", "This format has no subtasks: every test counts the same.");
    if (needs_checker(package))
        SAY("这道题要用包里的检查器（checker）：请在 HUSTOJ 上把 spj.cc 编译成 spj。Hydro 和 QDUOJ 用不了它，会把写法不同的正确输出判错；Hydro 请改用 --format hydro。",
            "This problem needs the checker in the package: on HUSTOJ, compile spj.cc to spj. Hydro and QDUOJ cannot use it, and would fail a right output that is written differently; for Hydro, use --format hydro.");
}

static void advise_on_hydro(const Package *package, Buffer *out)
{
    Task task = package->task;
    enum { STOCK_MEGABYTES = 512, STOCK_SECONDS = 60, STOCK_TESTS = 100 };
    double seconds = (double)package->suite->count * task.edition->settings.seconds;
    SAY("在 Hydro 的题库里选择从 Hydro 导入，上传它。", "In Hydro's problem set, import it as a Hydro package.");
    if (needs_checker(package))
        SAY("HUSTOJ 导入这种包时会丢掉检查器（checker），把写法不同的正确输出判错；HUSTOJ 请改用 --format fps。",
            "HUSTOJ drops the checker of such a package, and would fail a right output that is written differently; for HUSTOJ, use --format fps.");
    else
        SAY("只有一处与 qipan grade 不同：输出末尾多出只有空格的一行时，Hydro 会判错。",
            "It differs from qipan grade in one thing: it fails an extra last line that holds only spaces.");
    if (seconds > STOCK_SECONDS)
        SAY("Hydro 默认所有测试点的时限加起来最多 %d 秒，而这里是 %g 秒，它会取消每一份提交。请调高评测机的 total_time_limit，或者用较小的 --time-limit 重新打包。",
            "A stock Hydro allows %d s for all the tests together, and these come to %g s, so it would cancel every submission. Raise its judge's total_time_limit, or pack again with a shorter --time-limit.",
            STOCK_SECONDS, seconds);
    if (package->suite->count > STOCK_TESTS)
        SAY("Hydro 默认最多评测 %d 个测试点，而这里有 %zu 个。请调高评测机的 testcases_max。",
            "A stock Hydro judges at most %d tests, and there are %zu. Raise its judge's testcases_max.", STOCK_TESTS,
            package->suite->count);
    if (task.edition->settings.megabytes > STOCK_MEGABYTES)
        SAY("Hydro 默认最多给 %d MB 内存，而这道题允许 %d MB；要让分数与 qipan grade 相同，请调高评测机的设置。",
            "A stock Hydro allows at most %d MB, and this problem %d MB. Raise that setting for the same marks as qipan grade.",
            STOCK_MEGABYTES, task.edition->settings.megabytes);
}

static void advise_on_luogu(const Package *package, Buffer *out)
{
    SAY("在洛谷把它作为测试数据上传；题面可以从 qipan show --format markdown 复制。",
        "Upload it on Luogu as the test data, and paste the statement from qipan show --format markdown.");
    SAY("要让分数与 qipan grade 相同，请把每个子任务的计分方式设为加和。",
        "For the same marks as qipan grade, set each subtask to add up its tests.");
    for (size_t group = 0; group <= package->suite->tests[package->suite->count - 1].group; group++)
        if (is_whole_group(package->task, group))
            SAY("子任务 %zu 是捆绑的，它的计分方式要改设为最小值。",
                "Subtask %zu is all or nothing, so set that one to take its lowest test instead.", group + 1);
    if (needs_checker(package))
        SAY("还要给题目加上 Special Judge 标签，洛谷才会用包里的 checker.cpp。",
            "Also tag the problem Special Judge, so that Luogu uses the checker.cpp in the package.");
}

static void advise_on_icpc(const Package *package, Buffer *out)
{
    Task task = package->task;
    if (!task.edition->format)
        SAY("problem.txt 里没有“输入格式”，所以包里的输入校验器什么都接受。",
            "problem.txt has no input section, so the package's validator accepts anything.");
    SAY("在 DOMjudge 里导入它；zip 的文件名会成为题目的短名。",
        "Import it in DOMjudge, which takes the short name from the zip's name.");
    SAY("这种格式没有部分分：只有在 qipan grade 里得 100 分的程序才算通过。",
        "This format has no partial marks: a program passes only if qipan grade gives it 100.");
}

static void advise_on_lemon(const Package *package, Buffer *out)
{
    SAY("解压后用 LemonLime 打开 qipan.cdf，里面已有时间和内存限制、每个测试点的分值和检查器的设置。",
        "Unzip it, and open qipan.cdf in LemonLime. It has the limits, each test's points and the checker's setting.");
    SAY("评测之前，请在 data/%s 里运行 g++ -O2 -o checker checker.cpp。",
        "Before judging, run g++ -O2 -o checker checker.cpp in data/%s.", lemon_name(package->task));
    SAY("如果你给编译器改过名字，请打开一次设置并按确定，LemonLime 才会把它们用于这些题。",
        "If you have renamed its compilers, open its options once and press OK, so that these tasks get them.");
}

static const struct {
    const char *name;
    void (*fill)(Package *package);
    void (*advise)(const Package *package, Buffer *out);
    CheckerStyle checker;
    bool zipped, holds_several, has_files;
} FORMATS[] = {{"fps", pack_fps, advise_on_fps, CHECKER_HUSTOJ, false, true, false},
               {"hydro", pack_hydro, advise_on_hydro, CHECKER_TESTLIB, true, true, true},
               {"luogu", pack_luogu, advise_on_luogu, CHECKER_TESTLIB, true, false, false},
               {"icpc", pack_icpc, advise_on_icpc, CHECKER_ICPC, true, false, false},
               {"lemon", pack_lemon, advise_on_lemon, CHECKER_TESTLIB, true, true, true}};

static size_t format_option(const Options *options)
{
    const char *names[COUNT_OF(FORMATS) + 1] = {NULL};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        names[i] = FORMATS[i].name;
    return choice_option(options, OPT_FORMAT, names);
}

static void put_next_steps(const Options *options, size_t format, const Package *package, Buffer *out)
{
    FORMATS[format].advise(package, out);
    if (settings_of(options).file_io && !FORMATS[format].has_files)
        SAY("这种格式没有文件输入输出，所以包里的题用的是标准输入输出。",
            "This format has no file input and output, so the package uses standard input and output.");
    if (!package->solution && has_right_program(options->task.problem))
        SAY("标准程序没法改成按包里的方式读写，所以没有放进包里。",
            "The right program could not be made to read and write as the package does, so it is left out.");
}

/* As a pupil's program, which must use just the package's files. */
static bool passes_suite(Programs *programs, const Package *package, const Buffer *text)
{
    Program original = *solution_of(programs), copy;
    original.kind = PROGRAM_OF_PUPIL;
    original.settings.file_io = package->task.edition->settings.file;
    bool passes = program_from_text(&copy, &original, text, COPY_TO_TRY);
    for (size_t i = 0; passes && i < package->suite->count; i++) {
        RunMode mode = {.build = BUILD_QUICK, .plain = true};
        Trial trial = run_once(&copy.subject, package->suite->tests[i].example, mode);
        passes = trial.verdict == VERDICT_AC;
        trial_clear(&trial);
    }
    program_free(&copy);
    return passes;
}

/* Empty if no way works. A program that never had files of its own needs no trial unless it is changed. */
static Buffer choose_solution(const Options *options, Programs *programs, const Package *package)
{
    const char *own = options->task.edition->settings.file, *name = package->task.edition->settings.file;
    Buffer text = {0};
    if (programs && !has_fit_solution(programs))
        return text;
    for (SolutionWay way = !own && name ? SOLUTION_REDIRECTED : SOLUTION_AS_IT_IS; way < SOLUTION_WAYS; way++) {
        bool is_sure = options->task.problem->folder.is_built_in || (!own && !name);
        if (put_solution(package->task, own, way, &text) && (is_sure || passes_suite(programs, package, &text)))
            return text;
        buffer_free(&text);
    }
    return text;
}

static void refuse_unfit_text(const Package *package)
{
    const char *part = package->unfit;
    if (!part)
        return;
    const Problem *problem = package->task.problem;
    const char *where = strcmp(part, "solution") == 0 ? problem->solution->name
                        : strcmp(part, "spj") == 0    ? problem->checker->name
                                                      : T("测试数据", "a test");
    fail(
        T("%s：%s 里有不是 UTF-8 的文字或控制字符，fps 格式放不下。请另存为 UTF-8，或者改用别的格式",
          "%s: %s has text that is not UTF-8, or a control character, which the fps format cannot hold. Save it as UTF-8, or use another format"),
        shown(problem->folder.path), shown(where));
}

/* What is said of each problem. */
typedef struct {
    Buffer contents, steps[MOST_PROBLEMS];
} Account;

static bool has_line(const Buffer *text, Span line)
{
    for (Span rest = span_of(text); rest.at < rest.end;)
        if (span_equal(take_line(&rest), line))
            return true;
    return false;
}

/* A step that every problem needs is told once, and any other under its problem's name. */
static void tell_next_steps(const Options *options, const Account *account, const char *where)
{
    SCOPED Buffer steps = {0}, wrapped = {0};
    for (size_t i = 0; i < options->problem_count; i++) {
        for (Span rest = span_of(&account->steps[i]); rest.at < rest.end;) {
            Span line = take_line(&rest);
            bool is_common = true;
            for (size_t other = 0; other < options->problem_count; other++)
                is_common &= has_line(&account->steps[other], line);
            if (!is_common)
                putf(&steps, T("%s：", "%s: "), shown(options->problems[i].name));
            if (!is_common || i == 0)
                putf(&steps, "%.*s\n", SPAN(line));
        }
    }
    put_wrapped(&wrapped, "", buffer_text(&steps), TEXT_COLUMNS);
    buffer_cut(&wrapped, wrapped.length - 1);
    note(T("已写入 %s：%s，种子 %" PRIu64 "。\n%s", "wrote %s: %s, seed %" PRIu64 ".\n%s"), where,
         account->contents.data, seed_option(options), wrapped.data);
}

static void add_problem(const Options *options, size_t index, size_t format, Package *package, Account *account)
{
    Options one = options_for(options, index);
    Examiner examiner;
    open_folder(&one, &examiner);
    Suite suite = make_suite(&one, &examiner);
    ContestProblem copy;
    contest_problem_open(&copy, options, index, FORMATS[format].has_files);
    package->task = copy.task;
    package->suite = &suite;
    Buffer solution = choose_solution(&one, examiner.programs, package);
    package->solution = solution.data;
    FORMATS[format].fill(package);
    refuse_unfit_text(package);
    putf(&account->contents, T("%s%s%s，%zu 个测试点", "%s%s%s, %zu tests"), index > 0 ? T("；", "; ") : "",
         problem_label(one.task.problem, language), edition_suffix(one.task), suite.count);
    put_next_steps(&one, format, package, &account->steps[index]);
    package->task = (Task){0};
    package->suite = NULL;
    package->solution = NULL;
    buffer_free(&solution);
    contest_problem_free(&copy);
    suite_free(&suite);
    examiner_close(&examiner);
}

static void refuse_what_cannot_be_packed(const Options *options, size_t format)
{
    if (options->problem_count > 1 && !FORMATS[format].holds_several)
        fail(T("%s 格式的包只能放一道题。请每道题各打一个包，或者改用 fps、hydro 或 lemon",
               "a package in the %s format holds only one problem. Pack each by itself, or use fps, hydro or lemon"),
             FORMATS[format].name);
    for (size_t i = 0; i < options->problem_count; i++) {
        const File *checker = options->problems[i].task.problem->checker;
        if (checker && language_of(checker->name) == LANGUAGE_PYTHON)
            fail(T("评测系统要的是 C++ 写的检查器；请把 checker.py 改写成 checker.cpp",
                   "judges want a checker in C++; rewrite checker.py as checker.cpp"));
        CheckerStyle style = options->problems[i].task.edition->settings.checker;
        if (style > CHECKER_TESTLIB && style != FORMATS[format].checker && FORMATS[format].fill != pack_hydro)
            fail(T("%s 的检查器是为 %s 写的，%s 格式用不了它；请改用 --format hydro",
                   "the checker of %s is written for %s, which the %s format cannot call; use --format hydro"),
                 shown(options->problems[i].name), CHECKER_STYLE_NAMES[style], FORMATS[format].name);
    }
}

static int run(const Options *options)
{
    const char *path = options->value[OPT_OUT];
    if (!options->value[OPT_FORMAT] || !path)
        fail(T("需要 --format 和 --out。用法：\n%s", "both --format and --out are needed. Usage:\n%s"),
             PACK_VERB.usage);
    size_t format = format_option(options);
    bool piped = strcmp(path, "-") == 0;
    if (piped && FORMATS[format].zipped && isatty(STDOUT_FILENO))
        fail(T("zip 不能输出到终端；请给 --out 一个文件名", "a zip cannot go to a terminal; give --out a file name"));
    refuse_what_cannot_be_packed(options, format);
    Destination destination = piped ? (Destination){0} : claim_file(path, options->value[OPT_FORCE]);

    Package package = {.lang = language};
    Account account = {.contents = {0}};
    for (size_t i = 0; i < options->problem_count; i++)
        add_problem(options, i, format, &package, &account);
    SCOPED Buffer zip = {0};
    if (FORMATS[format].zipped && !package_zip(&package, &zip))
        fail_system(T("无法写入 %s", "cannot write %s"), shown(path));
    Buffer *bytes = FORMATS[format].zipped ? &zip : &package.entries[0].data;
    if (piped)
        print(bytes);
    bool saved = piped || save_file(destination, write_buffer, bytes);
    if (saved)
        tell_next_steps(options, &account, piped ? T("标准输出", "standard output") : shown(path));
    buffer_free(&account.contents);
    for (size_t i = 0; i < options->problem_count; i++)
        buffer_free(&account.steps[i]);
    package_free(&package);
    return saved ? EXIT_DONE : EXIT_TROUBLE;
}

const Verb PACK_VERB = {
    .name = "pack",
    .run = run,
    .usage = "qipan pack [NAME=]PROBLEM... --format fps|hydro|luogu|icpc|lemon --out FILE [--contest-io]",
    .summary = {"把题目或整场比赛打包，供评测系统导入", "Pack a problem or a contest for a judge to import"},
    .examples =
        {"qipan pack 过河卒 --format hydro --out pawn.zip\nqipan pack horse --format fps --out horse.xml\nqipan pack a=pawn b=horse --contest-io --format lemon --out 模拟赛.zip",
         "qipan pack pawn --format hydro --out pawn.zip\nqipan pack horse --format fps --out horse.xml\nqipan pack a=pawn b=horse --contest-io --format lemon --out contest.zip"},
    .options = TAKES(OPT_FORMAT) | TAKES(OPT_OUT) | TAKES(OPT_SEED) | TAKES(OPT_FORCE) | CONTEST_OPTIONS,
    .takes_several = true,
};
