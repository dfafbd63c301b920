#include "cli/setup.h"

#include <sys/stat.h>

#include "examine/shortfalls.h"
#include "os/guard.h"
#include "text/foreign.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static double time_limit_option(const Options *options)
{
    const char *text = options->value[OPT_TIME_LIMIT];
    char *end = NULL;
    double seconds = text ? strtod(text, &end) : options->task.edition->settings.seconds;
    if ((end && *end) || !(seconds >= 0.05 && seconds <= 60))
        fail(T("--time-limit 应是 0.05 到 60 之间的秒数，而不是“%s”",
               "--time-limit must be from 0.05 to 60 seconds, not \"%s\""),
             text);
    return seconds;
}

size_t jobs_option(const Options *options)
{
    return number_option(options, OPT_JOBS, 1, 64, MIN(processor_count(), 64));
}

RunSettings settings_of(const Options *options)
{
    const char *name = options->value[OPT_FILE_IO];
    if (name && (!*name || strpbrk(name, "/\\\"\n") || strlen(name) > 100))
        fail(T("--file-io 只要文件名，如 pawn，不带文件夹和扩展名",
               "--file-io takes a bare name such as pawn, with no folder or ending"));
    return (RunSettings){
        time_limit_option(options),
        number_option(options, OPT_MEMORY_LIMIT, 8, 16384, (uint64_t)options->task.edition->settings.megabytes) *
            MEGABYTE,
        jobs_option(options),
        name ? name : options->task.edition->settings.file,
        options->task.problem->comparison,
        .encoding = options->value[OPT_ENCODING]};
}

PlanOptions plan_options(const Options *options, bool exact_scores)
{
    return (PlanOptions){.seed = seed_option(options),
                         .exhaustive = options->value[OPT_EXHAUSTIVE],
                         .with_widest = !options->edition_chosen,
                         .exact_scores = exact_scores};
}

Audience audience_of(const Options *options)
{
    if (options->value[OPT_QUICK] && options->value[OPT_SHOW_FIX])
        fail(T("--quick 和 --show-fix 只能选一个", "choose one of --quick and --show-fix"));
    return (Audience){.lang = language, .colour = wants_colour(), .shows_fix = options->value[OPT_SHOW_FIX]};
}

Toolchain *toolchain_of(const Options *options)
{
    static Toolchain toolchain;
    const char *standard = options->value[OPT_STD];
    if (standard && (!*standard || standard[strspn(standard, NAME_CHARACTERS "+")]))
        fail(T("--std 应是 c++17、c11 这样的名字，而不是“%s”", "--std takes a name such as c++17 or c11, not \"%s\""),
             standard);
    if (toolchain.scratch)
        return &toolchain;
    toolchain = toolchain_open(guard_start(), standard);
    for (size_t i = 0; i < options->problem_count; i++)
        if (!options->problems[i].task.problem->folder.is_built_in)
            keep_secret(options->problems[i].task.problem->folder.path);
    for (size_t i = 0; i < options->bank.count; i++)
        keep_secret(options->bank.at[i]);
    return &toolchain;
}

Examiner examiner_for(const Options *options, Error *error)
{
    RunSettings settings = settings_of(options);
    seed_option(options); /* refuses a bad one before any work */
    return (Examiner){options->task, settings, toolchain_of(options), error, .programs = NULL};
}

void open_folder(const Options *options, Examiner *examiner)
{
    *examiner = (Examiner){.task = options->task, .error = &fatal};
    if (!options->folder)
        return;
    *examiner = examiner_for(options, &fatal);
    progress_start(T("编译中", "Compiling"));
    examiner_open(examiner, false);
}

void claim_outputs(const Options *options, const Option *wanted, size_t count, Destination *destinations)
{
    for (size_t i = 0; i < count; i++) {
        const char *path = options->value[wanted[i]];
        struct stat about;
        for (size_t j = 0; path && j < i; j++)
            if (options->value[wanted[j]] && is_same_file(options->value[wanted[j]], path))
                fail(T("--%s 和 --%s 不能是同一个文件", "--%s and --%s name the same file"), option_name(wanted[j]),
                     option_name(wanted[i]));
        if (path && stat(path, &about) == 0 && S_ISREG(about.st_mode) && is_same_file(path, "/dev/stdout"))
            fail(T("%s 和标准输出是同一个文件", "%s is the same file as standard output"), shown(path));
        if (path && options->file_count > 0 && is_same_file(path, options->files[options->file_count - 1]))
            fail(T("%s 是要检查的文件，不能覆盖", "%s is what is to be checked, and cannot be replaced"), shown(path));
        destinations[i] = path ? claim_file(path, options->value[OPT_FORCE]) : (Destination){0};
    }
}

Suite make_suite(const Options *options, const Examiner *examiner)
{
    Task task = options->task;
    Suite suite;
    check_folder(examiner, &warnings);
    note_warnings();
    require_suite(task, suite_make_strong(task, seed_option(options), &suite), &fatal);
    if (!options->folder)
        return suite;
    require_inputs(task, suite.count, suite.dropped, &fatal);
    confirm_suite_answers(task, &suite);
    put_shortfalls(task, &suite, language, &warnings);
    for (size_t i = 0; task.problem->mistakes[i].id; i++)
        if (!suite_catches(task, &suite, i))
            putf(&warnings, T("没有找到能让 wrong/%s 出错的测试点。\n", "No test was found that wrong/%s fails.\n"),
                 task.problem->mistakes[i].id);
    note_warnings();
    return suite;
}

const char *edition_suffix(Task task)
{
    static char suffix[64];
    snprintf(suffix, sizeof suffix, T("，%s 版", ", edition %s"), task.edition->name);
    return task.problem->native ? suffix : "";
}

const char *protection_warning(Protection protection)
{
    if (guards_files(protection) && protection.seccomp)
        return NULL;
    if (protection.seccomp)
        return T(
            "内核没有 Landlock，也不允许用户命名空间，只有 seccomp 和资源限制在起作用：程序不能联网，但可以读你的文件；编译器以及用 --file-io 的程序还可以写。",
            "This kernel lacks Landlock and user namespaces, so only seccomp and resource limits are in force. There is no network, but a program can read your files. The compiler, and a program under --file-io, can also write them.");
    if (protection.landlock)
        return T(
            "内核没有 seccomp，只有 Landlock 和资源限制在起作用：程序不能写你的文件，但可能联网或修改文件权限。",
            "This kernel lacks seccomp, so only Landlock and resource limits are in force: a program cannot write your files, but may use the network or change their modes.");
    return T(
        "内核既没有 Landlock 也没有 seccomp，只有资源限制在起作用：程序可以改动你的文件，也可以联网。",
        "This kernel lacks Landlock and seccomp, so only resource limits are in force: a program can change your files and use the network.");
}
