#include "program/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/embedded.h"
#include "os/cache.h"
#include "os/process.h"

#define FILL_WITH_ZERO "-ftrivial-auto-var-init=zero"

void add_words(Command *command, const char *const *words)
{
    while (words && *words)
        command->words[command->count++] = *words++;
}

Toolchain toolchain_open(const char *scratch, const char *standard)
{
    struct rlimit space;
    SCOPED Buffer gold = {0};
    Toolchain toolchain = {.scratch = scratch,
                           .protection = protection_available(),
                           .standard = standard,
                           .has_gold = find_command("ld.gold", &gold),
                           .can_reserve = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur == RLIM_INFINITY};
    keep_secret("/proc/self/exe");
    keep_secret(scratch);
    return toolchain;
}

static const char *tool_name(SourceLanguage language)
{
    static const char *const names[] = {[LANGUAGE_C] = "gcc", [LANGUAGE_CPP] = "g++", [LANGUAGE_PYTHON] = "python3"};
    return names[language];
}

/* A full disk is not the learner's fault, and nor is the user's own limit on the size of files. */
static void fail_if_out_of_room(const char *folder, const Buffer *message, size_t needed)
{
    struct statvfs disk;
    struct rlimit limit;
    bool is_full = (strstr(buffer_text(message), "No space left") && statvfs(folder, &disk) == 0 &&
                    disk.f_bavail * disk.f_frsize < needed);
    bool is_limited = strstr(buffer_text(message), "File size limit") && getrlimit(RLIMIT_FSIZE, &limit) == 0 &&
                      limit.rlim_max < needed;
    if (is_full || is_limited) {
        errno = is_full ? ENOSPC : EFBIG;
        system_failed(folder);
    }
}

bool run_tool(const Toolchain *toolchain, const Command *command, const char *working_folder, const char *folder,
              const Paths *readable, Buffer *message)
{
    const Allowance allowance = {.seconds = 30,
                                 .memory = (size_t)2048 * MEGABYTE,
                                 .output = MEGABYTE,
                                 .file_size = (size_t)256 * MEGABYTE,
                                 .has_children = true};
    SCOPED Buffer temporary = {0};
    putf(&temporary, "TMPDIR=%s", folder);
    Confinement confinement = confinement_prepare(
        toolchain->protection, (Policy){.writable = {folder}, .readable = readable, .may_start_processes = true});
    Launch launch = {.arguments = command->words,
                     .variables = (const char *const[]){temporary.data, "PYTHONUTF8=1", NULL},
                     .folder = working_folder,
                     .input = open("/dev/null", O_RDONLY | O_CLOEXEC),
                     .one_output = true,
                     .allowance = allowance,
                     .confinement = &confinement};
    Outputs outputs;
    outputs_open(&outputs);
    RunResult result = process_watch(process_start(&launch, &outputs), false, allowance, &outputs);
    put_bytes(message, outputs.printed.data, outputs.printed.length);
    if (result.verdict == VERDICT_TLE || result.verdict == VERDICT_MLE)
        putf(message, "%s: stopped at the limit of %g s and %zu MB\n", file_name_of(command->words[0]),
             allowance.seconds, allowance.memory / MEGABYTE);
    if (result.verdict != VERDICT_AC)
        fail_if_out_of_room(folder, message, allowance.file_size);
    outputs_close(&outputs);
    close(launch.input);
    confinement_free(&confinement);
    return result.verdict == VERDICT_AC;
}

const char *chosen_standard(const Toolchain *toolchain, SourceLanguage language)
{
    if (!toolchain->standard)
        return NULL;
    return language == (strstr(toolchain->standard, "++") ? LANGUAGE_CPP : LANGUAGE_C) ? toolchain->standard : NULL;
}

const char *usual_standard(SourceLanguage language)
{
    return language == LANGUAGE_CPP ? "c++14" : "c17";
}

Buffer standard_flag(const Toolchain *toolchain, SourceLanguage language, const char *standard)
{
    if (!standard)
        standard = chosen_standard(toolchain, language);
    if (!standard)
        standard = usual_standard(language);
    Buffer flag = {0};
    putf(&flag, "-std=%s", standard);
    return flag;
}

const char *sanitizer_flag(const Toolchain *toolchain)
{
    return toolchain->can_reserve ? "-fsanitize=address,undefined" : "-fsanitize=undefined";
}

Command compiler_command(const Toolchain *toolchain, SourceLanguage language, Build build, const Buffer *standard_flag)
{
    const Tool *tool = &toolchain->tools[language];
    Command command = {.count = 0};
    /* A char is signed on the judges, though not on every processor. */
    ADD_WORDS(&command, tool->command.data, standard_flag->data, "-fmax-errors=20", "-fsigned-char");
    /* GCC 14 made errors of some old habits. They stay warnings here, so that a verdict does not depend on the version.
     */
    if (language == LANGUAGE_C && tool->version >= 14)
        ADD_WORDS(&command, "-fpermissive");
    if (!is_sanitized(build)) {
        /* The warnings that clues/compiler.c reads. They cost no time that can be measured. */
        ADD_WORDS(&command, "-O2", "-Wuninitialized", "-Wformat", "-Wparentheses", "-Wreturn-type", "-Wempty-body",
                  "-Wmisleading-indentation", "-Wunused-value", "-Wbool-compare", "-Wtautological-compare");
        return command;
    }
    /* Zero-length arrays and the like are left alone, as GCC defines them. The program's names are hidden, or a global
     * called mmap would take the place of the function that the sanitizer calls. */
    ADD_WORDS(&command, "-O0", "-g1", sanitizer_flag(toolchain), "-fno-sanitize=vla-bound,nonnull-attribute,vptr",
              "-fno-sanitize-recover=all", "-fsanitize-recover=signed-integer-overflow,shift-base",
              "-fvisibility=hidden");
    if (tool->fills_variables)
        ADD_WORDS(&command, build == BUILD_ZEROED ? FILL_WITH_ZERO : FILL_WITH_PATTERN);
    return command;
}

Buffer unpack_stub(const char *folder, const char *name)
{
    const char *text = embedded_file("src/program/stub/%s", name);
    Buffer path = path_in(folder, name);
    if (!write_file(path.data, text, strlen(text)))
        system_failed(path.data);
    return path;
}

/* Only the last step's message is kept. */
static bool try_tool(const Toolchain *toolchain, const Tool *tool, const char *const *words, Buffer *message)
{
    Command command = {.count = 0};
    ADD_WORDS(&command, tool->command.data);
    add_words(&command, words);
    buffer_cut(message, 0);
    return run_tool(toolchain, &command, toolchain->scratch, toolchain->scratch, NULL, message);
}

static bool knows_chosen_standard(const Toolchain *toolchain, SourceLanguage language, Buffer *message)
{
    SCOPED Buffer standard = standard_flag(toolchain, language, NULL);
    const char *const words[] = {
        standard.data, "-fsyntax-only", "-x", language == LANGUAGE_C ? "c" : "c++", "/dev/null", NULL};
    return !chosen_standard(toolchain, language) || try_tool(toolchain, &toolchain->tools[language], words, message);
}

/* The command may be a script that starts a compiler elsewhere. GCC's account of itself says where that is. */
static void list_compiler_paths(Tool *tool)
{
    static const char key[] = "COLLECT_GCC=";
    const char *found = strstr(buffer_text(&tool->identity), key);
    SCOPED Buffer driver = {0};
    if (found && found[strlen(key)] == '/')
        put_bytes(&driver, found + strlen(key), strcspn(found + strlen(key), "\n"));
    else
        put(&driver, tool->command.data);
    paths_add_libraries(&tool->to_run);
    paths_add_compiler_libraries(&tool->to_run, tool->command.data);
    paths_add_compiler_libraries(&tool->to_run, driver.data);
    paths_add_all(&tool->to_build, &tool->to_run);
    paths_add_compiler(&tool->to_build, tool->command.data);
    paths_add_compiler(&tool->to_build, driver.data);
    paths_add(&tool->to_build, "%s", tool->stub.data);
}

typedef struct {
    const Toolchain *toolchain;
    const Tool *tool;
    Buffer *message;
} StubBuild;

/* Its name says whether the compiler took the flag. */
static bool build_stub(void *context, const char *folder)
{
    const StubBuild *build = context;
    SCOPED Buffer source = unpack_stub(folder, "fork_server.c");
    for (int fills = 1; fills >= 0; fills--) {
        Command command = {.count = 0};
        ADD_WORDS(&command, build->tool->command.data, "-x", "c", "-c", source.data, "-o",
                  fills ? "filling.o" : "plain.o", fills ? FILL_WITH_PATTERN : NULL);
        buffer_cut(build->message, 0);
        if (run_tool(build->toolchain, &command, folder, folder, NULL, build->message))
            return true;
    }
    return false;
}

/* It is copied out, since the cache may lose it at any time. */
static bool take_stub(Tool *tool, const char *folder)
{
    SCOPED Buffer filling = path_in(folder, "filling.o");
    SCOPED Buffer plain = path_in(folder, "plain.o");
    SCOPED Buffer bytes = {0};
    tool->fills_variables = read_file(filling.data, SIZE_MAX, &bytes);
    return (tool->fills_variables || read_file(plain.data, SIZE_MAX, &bytes)) && bytes.length > 0 &&
           write_buffer(&bytes, tool->stub.data);
}

/* These steps also show that the compiler works and knows the standard, before any failure is put down to a learner. */
static bool prepare_compiler(Toolchain *toolchain, SourceLanguage language, Buffer *message)
{
    Tool *tool = &toolchain->tools[language];
    if (!knows_chosen_standard(toolchain, language, message) ||
        !try_tool(toolchain, tool, (const char *const[]){"-v", NULL}, message))
        return false;
    putf(&tool->identity, "%s\n%s", tool->command.data, buffer_text(message));
    const char *version = strstr(tool->identity.data, "gcc version ");
    tool->version = version ? (int)strtol(version + strlen("gcc version "), NULL, 10) : 0;

    StubBuild build = {toolchain, tool, message};
    SCOPED Buffer key = {0};
    putf(&key, "%s%s", tool->identity.data, embedded_file("src/program/stub/fork_server.c"));
    putf(&tool->stub, "%s/fork_server%d.o", toolchain->scratch, language);
    SCOPED Buffer entry = cache_entry("stub", &key, build_stub, &build);
    bool works = (entry.length > 0 && take_stub(tool, entry.data)) ||
                 (build_stub(&build, toolchain->scratch) && take_stub(tool, toolchain->scratch));
    list_compiler_paths(tool);
    return works;
}

/* `python3` is often a script that looks for the real one, which would cost more than each run. */
static bool prepare_interpreter(Toolchain *toolchain, Buffer *message)
{
    static const char mark[] = "\npaths\n";
    Tool *tool = &toolchain->tools[LANGUAGE_PYTHON];
    Command command = {.count = 0};
    ADD_WORDS(&command, tool->command.data, "-c",
              "import sys; print('', 'paths', sys.executable, sys.prefix + '/pyvenv.cfg', sys.base_prefix + '/lib', "
              "*filter(None, sys.path), sep='\\n')");
    if (!run_tool(toolchain, &command, NULL, toolchain->scratch, NULL, message) || !strstr(buffer_text(message), mark))
        return false;
    Span rest = {strstr(message->data, mark) + strlen(mark), message->data + message->length};
    buffer_cut(&tool->command, 0);
    while (rest.at < rest.end) {
        Span path = take_line(&rest);
        paths_add(&tool->to_run, "%.*s", SPAN(path));
        if (tool->command.length == 0)
            put_bytes(&tool->command, path.at, span_length(path));
    }
    put(&tool->identity, buffer_text(&tool->command));
    tool->stub = unpack_stub(toolchain->scratch, "fork_server.py");
    paths_add(&tool->to_run, "%s", tool->stub.data);
    paths_add_libraries(&tool->to_run);
    paths_add_all(&tool->to_build, &tool->to_run);
    return true;
}

static bool toolchain_prepare(Toolchain *toolchain, SourceLanguage language, Buffer *message)
{
    if (toolchain->tools[language].command.length > 0)
        return true;
    if (!find_command(tool_name(language), &toolchain->tools[language].command))
        return false;
    return language == LANGUAGE_PYTHON ? prepare_interpreter(toolchain, message)
                                       : prepare_compiler(toolchain, language, message);
}

bool require_tool(Toolchain *toolchain, SourceLanguage language, Error *error)
{
    SCOPED Buffer message = {0};
    const char *tool = tool_name(language);
    if (toolchain_prepare(toolchain, language, &message))
        return true;
    buffer_free(&toolchain->tools[language].command);
    if (message.length > 0)
        return FAIL(error, "%s 无法正常工作（这不是被检查的程序的错）：\n%s",
                    "%s does not work, through no fault of the program:\n%s", tool, message.data);
    return FAIL(error, "找不到 %1$s。请先安装，例如 sudo apt install %1$s",
                "%1$s is not installed; try sudo apt install %1$s", tool);
}
