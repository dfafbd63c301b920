#include <string.h>

#include "cli/input.h"
#include "cli/setup.h"
#include "report/trace.h"
#include "text/foreign.h"

/* Read as `solve` reads. The program gets each case by itself, in the judge's exact form. */
static void read_own_cases(const Options *options, Plan *plan)
{
    Task task = options->task;
    const BoardProblem *board = board_of(task.problem);
    Edition as_solver = *task.edition;
    as_solver.format = as_solver.solver;
    Input input;
    input_open(&input, options->value[OPT_INPUT], task.problem, false);
    input.most = MOST_INPUT_BYTES;
    do {
        Case c = {0};
        Example example;
        read_case(board, as_solver.format, &input.reader, &c);
        if (!input.reader.failed && !input.error && example_from_case((Task){task.problem, &as_solver}, &c, &example)) {
            example_answer(task, &example);
            plan_add_own_input(plan, task, &example);
        }
        case_free(&c);
    } while (board->many_cases && read_more(&input.reader, true));
    read_end(&input.reader);
    input_finish(&input);
}

static void choose_inputs(const Options *options, Examiner *examiner)
{
    if (!options->value[OPT_INPUT]) {
        examiner_plan(examiner, plan_options(options, false), NULL, &warnings);
    } else if (options->folder) {
        Example example = read_folder_input(options->task, options->value[OPT_INPUT]);
        plan_add_own_input(&examiner->plan, options->task, &example);
    } else {
        read_own_cases(options, &examiner->plan);
    }
    note_warnings();
}

static void refuse_bad_usage(const Options *options)
{
    const char *source = options->command ? NULL : options->files[0], *standard = options->value[OPT_STD];
    SourceLanguage written_in = source ? language_of(source) : LANGUAGES;
    if (options->value[OPT_EXHAUSTIVE] && options->value[OPT_INPUT])
        fail(T("--exhaustive 和 --input 只能选一个", "choose one of --exhaustive and --input"));
    if (options->value[OPT_TRACE] && (options->value[OPT_QUICK] || options->value[OPT_JSON]))
        fail(T("--trace 不能和 --quick 或 --json 一起用", "--trace does not go with --quick or --json"));
    if (options->value[OPT_TRACE] && !source)
        fail(T("--trace 需要源程序", "--trace needs the program's source"));
    if (source && written_in == LANGUAGES)
        fail(T("%s 不是 .c、.cpp 或 .py 文件。其他程序请写在 -- 之后，如 qipan check %s -- ./a.out",
               "%s is not a .c, .cpp or .py file. Put any other program after --, as in qipan check %s -- ./a.out"),
             shown(source), options->task.problem->id);
    if (standard && written_in != (strstr(standard, "++") ? LANGUAGE_CPP : LANGUAGE_C))
        fail(T("--std %s 与程序的语言不符", "--std %s does not fit the program's language"), standard);
}

typedef struct {
    const Options *options;
    const char *name;
    Audience audience;
    Destination files[2]; /* of --save and --html */
    bool is_announced, is_saved;
} Check;

static void save_failing_input(Check *check, const Report *report)
{
    const json_t *finding = smallest_example(json_array_get(shown_findings(report), 0));
    if (!check->files[0].path || !finding)
        return;
    SCOPED Buffer input = bytes_at(finding, "input");
    check->is_saved = save_file(check->files[0], write_buffer, &input);
    check->audience.saved_as = check->is_saved ? check->files[0].path : NULL;
}

static void announce_verdict(Check *check, const Report *report)
{
    Buffer out = {0};
    save_failing_input(check, report);
    if (!check->options->value[OPT_JSON])
        put_headline(report, &check->audience, check->name, &out);
    print(&out);
    check->is_announced = true;
}

static void announce_failed_sample(void *context, Verdict verdict)
{
    (void)context;
    note(T("样例没有通过（%s），正在找最小的出错输入……",
           "it fails a sample (%s); looking for the smallest failing input..."),
         verdict_code(verdict));
    progress_start(T("检查中", "Checking"));
}

static bool announce_search(void *context, const Report *report)
{
    enum { SHOWN_BYTES = 40 };
    Check *check = context;
    SCOPED Buffer input = bytes_at(json_array_get(shown_findings(report), 0), "input");
    SCOPED Buffer start = {0};
    announce_verdict(check, report);
    put_input_start(&input, SHOWN_BYTES, &start);
    if (!check->options->value[OPT_INPUT])
        note(T("输入 %2$s 时得到 %1$s，正在找原因……", "%s on the input %s; looking for the cause..."),
             text_at(report, "verdict"), shown(start.data));
    return true;
}

static void show_report(Check *check, const Report *report)
{
    SCOPED Buffer page = {0};
    Buffer out = {0};
    if (!check->is_announced)
        announce_verdict(check, report);
    if (check->files[1].path) {
        put_report_page(report, &check->audience, check->name, &page);
        check->is_saved &= save_file(check->files[1], write_buffer, &page);
    }
    if (check->options->value[OPT_JSON])
        print_json(report_json(report, &check->audience));
    else
        put_report_text(report, &check->audience, &out);
    if (check->options->value[OPT_TRACE])
        put_trace_text(report, &check->audience, &out);
    else if (!check->options->value[OPT_JSON])
        put_trace_hint(report, check->audience.lang, &out);
    print(&out);
}

static int run(const Options *options)
{
    refuse_bad_usage(options);
    Check check = {options, options->command ? options->command[0] : options->files[0], audience_of(options),
                   .is_saved = true};
    claim_outputs(options, (const Option[]){OPT_SAVE, OPT_HTML}, COUNT_OF(check.files), check.files);
    Examiner examiner = examiner_for(options, &fatal);
    Source source = {.language = LANGUAGES};
    if (!options->command && !source_read(&source, check.name))
        fail_system(T("无法读取 %s", "cannot read %s"), shown(check.name));
    progress_start(T("准备中", "Preparing"));
    examiner_open(&examiner, false);
    choose_inputs(options, &examiner);
    if (protection_warning(examiner.toolchain->protection))
        note("%s", protection_warning(examiner.toolchain->protection));

    ExamineOptions wanted = {.command = options->command,
                             .quick = options->value[OPT_QUICK],
                             .scores = options->task.problem->trusts_tests,
                             .progress = progress_set,
                             .on_failed_sample = options->value[OPT_QUICK] ? NULL : announce_failed_sample,
                             .on_verdict = announce_search,
                             .context = &check};
    progress_start(T("检查中", "Checking"));
    json_auto_t *report = examine(&examiner, source, &wanted, &fatal);
    show_report(&check, report);
    put_new_faults(&examiner, &warnings);
    note_warnings();
    examiner_close(&examiner);
    if (!check.is_saved)
        return EXIT_TROUBLE;
    return verdict_of(report) == VERDICT_AC ? EXIT_DONE : EXIT_WRONG;
}

const Verb CHECK_VERB = {
    .name = "check",
    .run = run,
    .usage =
        "qipan check PROBLEM SOURCE [--exhaustive | --input FILE] [--quick | --show-fix] [--trace] [--save FILE] [--html FILE] [--json]\nqipan check PROBLEM [options] -- COMMAND [ARG...]",
    .summary = {"找出程序最小的出错输入，并说明错在哪里",
                "Find a program's smallest failing input, and say why it fails"},
    .examples =
        {"qipan check 过河卒 my.cpp\nqipan check P1048 my.cpp\nqipan check ./迷宫 my.cpp --save 出错.in\nqipan check P1002 my.cpp --exhaustive\nqipan check horse my.py --input 1.in\nqipan check eggs -- ./a.out",
         "qipan check pawn my.cpp\nqipan check P1048 my.cpp\nqipan check ./maze my.cpp --save failing.in\nqipan check P1002 my.cpp --exhaustive\nqipan check horse my.py --input 1.in\nqipan check eggs -- ./a.out"},
    .options = JUDGE_OPTIONS | TAKES(OPT_SAVE) | TAKES(OPT_HTML) | TAKES(OPT_FORCE) | TAKES(OPT_EXHAUSTIVE) |
               TAKES(OPT_INPUT) | TAKES(OPT_TRACE),
    .fewest_files = 1,
    .most_files = 1,
    .takes_command = true,
};
