#include "cli/exam.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/guard.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

void system_failed(const char *what)
{
    fail_system("%s", what);
}

static double time_limit_option(const Options *options)
{
    const char *text = options->value[OPT_TIME_LIMIT];
    char *end = NULL;
    double seconds = text ? strtod(text, &end) : options->task.edition->seconds;
    if ((end && *end) || !(seconds >= 0.05 && seconds <= 60))
        fail(T("--time-limit 应是 0.05 到 60 之间的秒数，而不是“%s”",
               "--time-limit must be from 0.05 to 60 seconds, not \"%s\""),
             text);
    return seconds;
}

static RunSettings settings_of(const Options *options)
{
    const char *name = options->value[OPT_FILE_IO];
    if (name && (!*name || strchr(name, '/') || strlen(name) > 100))
        fail(T("--file-io 只要文件名，如 pawn，不带文件夹和扩展名",
               "--file-io takes a bare name such as pawn, with no folder or ending"));
    return (RunSettings){time_limit_option(options),
                         number_option(options, OPT_MEMORY_LIMIT, 8, 16384, JUDGE_MEMORY_MB) * MEGABYTE,
                         number_option(options, OPT_JOBS, 1, 64, MIN(processor_count(), 64)), name};
}

static void make_plan(Plan *plan, Task task, uint64_t seed, bool exhaustive)
{
    if (!plan_make(plan, task, seed, exhaustive))
        fail_without_suite(task);
}

void exam_open(Exam *exam, const Options *options, Example *own_input)
{
    const char *standard = options->value[OPT_STD];
    if (standard && (!*standard || standard[strspn(standard, NAME_CHARACTERS "+")]))
        fail(T("--std 应是 c++17、c11 这样的名字，而不是“%s”", "--std takes a name such as c++17 or c11, not \"%s\""),
             standard);
    uint64_t seed = seed_option(options);
    *exam = (Exam){.settings = settings_of(options), .exhaustive_was_asked = options->value[OPT_EXHAUSTIVE]};
    exam->toolchain = (Toolchain){.scratch = guard_start(), .protection = protection_available(), .standard = standard};

    Task task = options->task;
    if (own_input) {
        plan_for_input(&exam->plan, task, own_input);
        return;
    }
    progress_start(T("准备中", "Preparing"));
    make_plan(&exam->plan, task, seed, exam->exhaustive_was_asked);
    for (const Edition *edition = task.edition + 1; !options->edition_chosen && edition->name; edition++)
        if (edition->widest)
            make_plan(&exam->widest, (Task){task.problem, edition}, seed, false);
}

void exam_needs(Exam *exam, Language needed)
{
    Buffer message = {0};
    const char *tool = tool_name(needed);
    if (!toolchain_prepare(&exam->toolchain, needed, &message)) {
        if (message.length > 0)
            fail(T("%s 无法正常工作（这不是被检查的程序的错）：\n%s",
                   "%s does not work, through no fault of the program:\n%s"),
                 tool, buffer_text(&message));
        fail(T("找不到 %1$s。请先安装，例如 sudo apt install %1$s", "%1$s is not installed; try sudo apt install %1$s"),
             tool);
    }
    buffer_free(&message);
}

void exam_close(Exam *exam)
{
    toolchain_free(&exam->toolchain);
    plan_free(&exam->plan);
    plan_free(&exam->widest);
}

const char *protection_warning(Protection protection)
{
    if (protection.landlock && protection.seccomp)
        return NULL;
    if (protection.seccomp)
        return T(
            "内核没有 Landlock，只有 seccomp 和资源限制在起作用：程序不能联网，但编译器以及用 --file-io 的程序可以写你的文件。",
            "This kernel lacks Landlock, so only seccomp and resource limits are in force: there is no network, but the compiler, and a program under --file-io, can write your files.");
    if (protection.landlock)
        return T(
            "内核没有 seccomp，只有 Landlock 和资源限制在起作用：程序不能写你的文件，但可能联网或修改文件权限。",
            "This kernel lacks seccomp, so only Landlock and resource limits are in force: a program cannot write your files, but may use the network or change their modes.");
    return T(
        "内核既没有 Landlock 也没有 seccomp，只有资源限制在起作用：程序可以改动你的文件，也可以联网。",
        "This kernel lacks Landlock and seccomp, so only resource limits are in force: a program can change your files and use the network.");
}

/* The sanitizers name no line for a variable that was never set, but the compiler often has. And a wide count printed
 * with %I64d acts just like a narrow one, so the name would send the learner to the wrong place. */
static void weigh_the_source(const Program *program, Diagnosis *diagnosis)
{
    for (Failure *failure = diagnosis->failures; failure < diagnosis->failures + diagnosis->failure_count; failure++) {
        Evidence evidence;
        if (failure->depends_on_unset &&
            read_unset_variable_warning(buffer_text(&program->compiler), file_name_of(program->source), &evidence)) {
            failure->trial.evidence = allocate(1, sizeof evidence);
            *failure->trial.evidence = evidence;
        }
        if (program->uses_windows_format)
            failure->trial.blame = 0;
    }
}

void examine(Result *result)
{
    Program *program = &result->program;
    result->verdict = VERDICT_CE;
    if (!program->compiled)
        return;
    diagnose(&result->diagnosis, &result->exam->plan, &program->subject);
    weigh_the_source(program, &result->diagnosis);
    result->verdict = result->diagnosis.verdict;
    if (result->verdict == VERDICT_AC && result->exam->widest.task.problem) {
        diagnose(&result->widest, &result->exam->widest, &program->subject);
        weigh_the_source(program, &result->widest);
    }
}

void result_free(Result *result)
{
    diagnosis_free(&result->diagnosis);
    diagnosis_free(&result->widest);
    program_free(&result->program);
}
