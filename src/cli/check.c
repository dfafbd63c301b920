#include <string.h>

#include "cli/exam.h"
#include "cli/input.h"
#include "cli/json.h"

/* Read as `solve` reads, but within the edition's limits; the program gets it in the judge's exact form. */
static void read_own_input(const Options *options, Example *example)
{
    Task task = options->task;
    Input input;
    Case c = {0};
    input_open(&input, options->value[OPT_INPUT], task.problem, false);
    task.problem->read(&input.reader, &task.edition->limits, &c);
    if (!read_end(&input.reader))
        putf(&input.reader.message, T("（%s 版）", " (edition %s)"), task.edition->name);
    input_finish(&input);
    example_make(task, &c, example);
    case_free(&c);
}

static void refuse_bad_usage(const Options *options)
{
    const char *source = options->command ? NULL : options->files[0], *standard = options->value[OPT_STD];
    Language written_in = source ? language_of(source) : LANGUAGES;
    if (options->value[OPT_EXHAUSTIVE] && options->value[OPT_INPUT])
        fail(T("--exhaustive 和 --input 只能选一个", "choose one of --exhaustive and --input"));
    if (source && written_in == LANGUAGES)
        fail(T("%s 不是 .c、.cpp 或 .py 文件。其他程序请写在 -- 之后，如 qipan check %s -- ./a.out",
               "%s is not a .c, .cpp or .py file. Put any other program after --, as in qipan check %s -- ./a.out"),
             source, options->task.problem->id);
    if (standard && written_in != (strstr(standard, "++") ? LANGUAGE_CPP : LANGUAGE_C))
        fail(T("--std %s 与程序的语言不符", "--std %s does not fit the program's language"), standard);
}

static void load_program(const Options *options, Exam *exam, Program *program)
{
    Buffer folder = path_in(exam->toolchain.scratch, "program");
    if (options->command) {
        if (!program_from_command(program, &exam->toolchain, exam->settings, options->command, folder.data))
            fail(T("找不到命令 %s，或者它不能执行", "there is no command %s that can be run"), options->command[0]);
    } else {
        progress_start(T("编译中", "Compiling"));
        exam_needs(exam, language_of(options->files[0]));
        if (!program_from_source(program, &exam->toolchain, exam->settings, options->files[0], folder.data))
            fail_system(T("无法读取 %s", "cannot read %s"), options->files[0]);
    }
    buffer_free(&folder);
}

static int run(const Options *options)
{
    refuse_bad_usage(options);
    Example own_input;
    if (options->value[OPT_INPUT])
        read_own_input(options, &own_input);
    Exam exam;
    exam_open(&exam, options, options->value[OPT_INPUT] ? &own_input : NULL);
    if (protection_warning(exam.toolchain.protection))
        note("%s", protection_warning(exam.toolchain.protection));

    Result result = {.exam = &exam};
    load_program(options, &exam, &result.program);
    result.program.subject.progress = progress_set;
    progress_start(T("检查中", "Checking"));
    examine(&result);

    Buffer out = {0};
    if (options->value[OPT_JSON])
        print_json(result_json(&result));
    else
        put_report(&result, options->command ? options->command[0] : options->files[0], wants_colour(), &out);
    print(&out);
    int status = result.verdict == VERDICT_AC ? EXIT_DONE : EXIT_WRONG;
    result_free(&result);
    exam_close(&exam);
    return status;
}

const Verb CHECK_VERB = {
    .name = "check",
    .run = run,
    .usage =
        "qipan check PROBLEM SOURCE [--exhaustive | --input FILE] [--json]\nqipan check PROBLEM [options] -- COMMAND [ARG...]",
    .summary = {"找出程序最小的出错输入，并说明错在哪里",
                "Find a program's smallest failing input, and name the mistake"},
    .examples =
        {"qipan check 过河卒 my.cpp\nqipan check P1002 my.cpp --exhaustive\nqipan check horse my.py --input 1.in\nqipan check eggs -- ./a.out",
         "qipan check pawn my.cpp\nqipan check P1002 my.cpp --exhaustive\nqipan check horse my.py --input 1.in\nqipan check eggs -- ./a.out"},
    .options = EXAM_OPTIONS | TAKES(OPT_EXHAUSTIVE) | TAKES(OPT_INPUT),
    .fewest_files = 1,
    .most_files = 1,
    .takes_command = true,
};
