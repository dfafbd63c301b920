#include "run/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/embedded.h"

#define FILL_VARIABLES "-ftrivial-auto-var-init=pattern"
#define SANITIZERS "-fsanitize=address,undefined"

/* A judge is given pasted text, so a comment saved in another encoding would not trouble it. */
static const char PYTHON_BUILD[] = "import sys, traceback\n"
                                   "text = open(sys.argv[1], encoding='utf-8-sig', errors='replace').read()\n"
                                   "open(sys.argv[2], 'w', encoding='utf-8').write(text)\n"
                                   "try:\n"
                                   "    compile(text, sys.argv[1], 'exec')\n"
                                   "except (SyntaxError, ValueError):\n"
                                   "    sys.exit(traceback.format_exc(0))\n";

typedef struct {
    const char *words[32];
    size_t count;
} Command;

#define ADD(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})

static void add_words(Command *command, const char *const *words)
{
    while (*words)
        command->words[command->count++] = *words++;
}

Language language_of(const char *path)
{
    static const struct {
        const char *ending;
        Language language;
    } known[] = {{".c", LANGUAGE_C},
                 {".cpp", LANGUAGE_CPP},
                 {".cc", LANGUAGE_CPP},
                 {".cxx", LANGUAGE_CPP},
                 {".py", LANGUAGE_PYTHON}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(known); i++)
        if (strcasecmp(ending, known[i].ending) == 0)
            return known[i].language;
    return LANGUAGES;
}

const char *tool_name(Language language)
{
    return (const char *const[]){"gcc", "g++", "python3"}[language];
}

static bool is_nearly_full(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_bavail * disk.f_frsize < (size_t)256 * MEGABYTE;
}

/* Runs a tool that may write only in `folder`. A full disk is not the learner's fault. */
static bool run_tool(const Toolchain *toolchain, const Command *command, const char *working_folder, const char *folder,
                     Buffer *message)
{
    const Allowance allowance = {30, (size_t)2048 * MEGABYTE, (size_t)2048 * MEGABYTE, (size_t)256 * MEGABYTE, true};
    Buffer variables[3] = {{0}};
    putf(&variables[0], "PATH=%s", getenv("PATH"));
    putf(&variables[1], "HOME=%s", getenv("HOME") ? getenv("HOME") : "/");
    putf(&variables[2], "TMPDIR=%s", folder);
    Confinement confinement =
        confinement_prepare(toolchain->protection, (Policy){.writable = folder, .may_start_processes = true});
    Launch launch = {.arguments = command->words,
                     .environment = (const char *const[]){variables[0].data, variables[1].data, variables[2].data,
                                                          "PYTHONUTF8=1", NULL},
                     .folder = working_folder,
                     .input = open("/dev/null", O_RDONLY | O_CLOEXEC),
                     .one_output = true,
                     .allowance = allowance,
                     .confinement = &confinement};
    Outputs outputs;
    outputs_open(&outputs);
    pid_t pid = process_start(&launch, &outputs);
    if (pid < 0)
        system_failed(command->words[0]);
    Ending ending = process_watch(pid, false, allowance, MEGABYTE, &outputs);
    put_bytes(message, outputs.printed.data, outputs.printed.length);
    if (ending.verdict == VERDICT_TLE || ending.verdict == VERDICT_MLE)
        putf(message, "%s: stopped at the limit of %g s and %zu MB\n", file_name_of(command->words[0]),
             allowance.seconds, allowance.memory / MEGABYTE);
    if (ending.verdict != VERDICT_AC && is_nearly_full(folder) && strstr(buffer_text(message), "No space left")) {
        errno = ENOSPC;
        system_failed(folder);
    }
    outputs_close(&outputs);
    close(launch.input);
    confinement_free(&confinement);
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        buffer_free(&variables[i]);
    return ending.verdict == VERDICT_AC;
}

/* `standard` holds one of the words. Zero-length arrays and the like are left alone: GCC defines them. */
static Command compiler_command(const Toolchain *toolchain, Language language, bool sanitized, Buffer *standard)
{
    bool is_cpp = language == LANGUAGE_CPP;
    bool chosen = toolchain->standard && (strstr(toolchain->standard, "++") != NULL) == is_cpp;
    putf(standard, "-std=%s", chosen ? toolchain->standard : is_cpp ? "c++14" : "c17");
    Command command = {.count = 0};
    ADD(&command, toolchain->tools[language].command.data, standard->data, "-DONLINE_JUDGE", "-fmax-errors=20");
    if (sanitized)
        ADD(&command, "-O0", "-g1", SANITIZERS, "-fno-sanitize=vla-bound,nonnull-attribute,vptr",
            "-fno-sanitize-recover=all");
    else
        ADD(&command, "-O2", "-Wuninitialized");
    if (sanitized && toolchain->tools[language].fills_variables)
        ADD(&command, FILL_VARIABLES);
    return command;
}

/* Building the fork server also shows that the compiler works, before any failure can be put down to a learner. */
static bool build_stub(Toolchain *toolchain, Language language, Buffer *message)
{
    const char *text = embedded_file("src/run/stub/fork_server.c");
    Buffer source = path_in(toolchain->scratch, "fork_server.c"), standard = {0};
    Buffer *stub = &toolchain->tools[language].stub;
    putf(stub, "%s/fork_server%d.o", toolchain->scratch, language);
    if (!write_file(source.data, text, strlen(text)))
        system_failed(source.data);
    Command command = compiler_command(toolchain, language, false, &standard);
    ADD(&command, "-D_GNU_SOURCE", "-c", source.data, "-o", stub->data, FILL_VARIABLES);
    bool built = toolchain->tools[language].fills_variables =
        run_tool(toolchain, &command, NULL, toolchain->scratch, message);
    if (!built) {
        command.words[--command.count] = NULL;
        buffer_cut(message, 0);
        built = run_tool(toolchain, &command, NULL, toolchain->scratch, message);
    }
    buffer_free(&source);
    buffer_free(&standard);
    return built;
}

/* `python3` is often a script that looks for the real one, which would cost more than each run. */
static bool find_interpreter(Toolchain *toolchain, Buffer *message)
{
    Buffer *path = &toolchain->tools[LANGUAGE_PYTHON].command;
    Command command = {.count = 0};
    ADD(&command, path->data, "-c", "import sys; print(); print(sys.executable, end='')");
    if (!run_tool(toolchain, &command, NULL, toolchain->scratch, message) || !strchr(buffer_text(message), '\n'))
        return false;
    buffer_cut(path, 0);
    put(path, strrchr(buffer_text(message), '\n') + 1);
    return true;
}

bool toolchain_prepare(Toolchain *toolchain, Language language, Buffer *message)
{
    if (toolchain->tools[language].command.length > 0)
        return true;
    if (!find_command(tool_name(language), &toolchain->tools[language].command))
        return false;
    return language == LANGUAGE_PYTHON ? find_interpreter(toolchain, message)
                                       : build_stub(toolchain, language, message);
}

/* GCC falls back on the real header whenever a precompiled one would not give the same result. */
static bool precompile(void *context, size_t sanitized, size_t job)
{
    (void)job;
    const Toolchain *toolchain = context;
    Buffer source = path_in(toolchain->headers.data, "all.h"), output = {0}, standard = {0}, message = {0};
    putf(&output, "%s/%zu/bits/stdc++.h.gch", toolchain->headers.data, sanitized);
    for (char *slash = output.data + toolchain->headers.length; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        make_folder(output.data);
    }
    Command command = compiler_command(toolchain, LANGUAGE_CPP, sanitized, &standard);
    ADD(&command, "-x", "c++-header", source.data, "-o", output.data);
    if (!run_tool(toolchain, &command, NULL, toolchain->headers.data, &message))
        unlink(output.data);
    buffer_free(&source);
    buffer_free(&output);
    buffer_free(&standard);
    buffer_free(&message);
    return true;
}

void toolchain_precompile(Toolchain *toolchain, size_t jobs)
{
    static const char text[] = "#include <bits/stdc++.h>\n";
    toolchain->headers = path_in(toolchain->scratch, "headers");
    make_folder(toolchain->headers.data);
    Buffer source = path_in(toolchain->headers.data, "all.h");
    if (!write_file(source.data, text, strlen(text)))
        system_failed(source.data);
    in_parallel(jobs, 2, precompile, toolchain);
    buffer_free(&source);
}

void toolchain_free(Toolchain *toolchain)
{
    for (Language language = 0; language < LANGUAGES; language++) {
        buffer_free(&toolchain->tools[language].command);
        buffer_free(&toolchain->tools[language].stub);
    }
    buffer_free(&toolchain->headers);
}

/* A static program starts quicker. A global named like something in the C library can stop that kind of link alone. */
static bool link_program(const Toolchain *toolchain, Language language, bool sanitized, const char *folder,
                         Buffer *message)
{
    bool linked = false;
    size_t said = message->length;
    for (int statically = 1; statically >= 0 && !linked; statically--) {
        Command command = {.count = 0};
        ADD(&command, toolchain->tools[language].command.data, toolchain->tools[language].stub.data, "program.o", "-o",
            "program", "-lm");
        if (sanitized)
            ADD(&command, SANITIZERS);
        if (statically && sanitized)
            ADD(&command, "-static-libasan", "-static-libubsan", "-static-libstdc++", "-static-libgcc");
        else if (statically)
            ADD(&command, "-static");
        buffer_cut(message, said);
        linked = run_tool(toolchain, &command, folder, folder, message);
    }
    /* The confined linker may not change modes. */
    Buffer program = path_in(folder, "program");
    if (linked && chmod(program.data, 0700) != 0)
        system_failed(program.data);
    buffer_free(&program);
    return linked;
}

bool toolchain_build(const Toolchain *toolchain, const char *source, bool sanitized, const char *folder,
                     Buffer *message)
{
    /* Working in the source's own folder keeps the paths in messages short. */
    Language language = language_of(source);
    Buffer home = {0}, name = {0}, standard = {0}, headers = {0};
    Buffer output = path_in(folder, language == LANGUAGE_PYTHON ? "program.py" : "program.o");
    put_bytes(&home, source, (size_t)(file_name_of(source) - source));
    putf(&name, "%s%s", strchr("-@", *file_name_of(source)) ? "./" : "", file_name_of(source));
    putf(&headers, "-I%s/%d", buffer_text(&toolchain->headers), sanitized);

    Command command = {.count = 0};
    if (language == LANGUAGE_PYTHON) {
        ADD(&command, toolchain->tools[language].command.data, "-I", "-X", "utf8", "-c", PYTHON_BUILD, name.data,
            output.data);
    } else {
        command = compiler_command(toolchain, language, sanitized, &standard);
        ADD(&command, "-x", language == LANGUAGE_C ? "c" : "c++", "-c", name.data, "-o", output.data);
        if (toolchain->headers.length > 0)
            ADD(&command, headers.data);
    }
    bool built = run_tool(toolchain, &command, home.data, folder, message) &&
                 (language == LANGUAGE_PYTHON || link_program(toolchain, language, sanitized, folder, message));
    buffer_free(&home);
    buffer_free(&name);
    buffer_free(&standard);
    buffer_free(&headers);
    buffer_free(&output);
    return built;
}

size_t static_size_of(const char *executable)
{
    int file = open(executable, O_RDONLY | O_CLOEXEC);
    ElfW(Ehdr) header;
    if (file < 0 || read(file, &header, sizeof header) != (ssize_t)sizeof header)
        system_failed(executable);
    size_t size = 0;
    for (size_t i = 0; i < header.e_phnum; i++) {
        ElfW(Phdr) part;
        if (pread(file, &part, sizeof part, (off_t)(header.e_phoff + i * sizeof part)) == (ssize_t)sizeof part &&
            part.p_type == PT_LOAD)
            size += part.p_memsz;
    }
    close(file);
    return size;
}
