/* From a source to the commands that run it. Only the quick build is waited for; the others are made meanwhile, or when
 * they are needed. */
#include <linux/sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "program/program.h"
#include "source/rewrite.h"

/* See stub/fork_server.c. */
#define WRAPPED_CALLS "-Wl,--wrap=time,--wrap=fopen,--wrap=fopen64,--wrap=freopen"

static const char *const BUILD_NAMES[BUILDS] = {
    [BUILD_QUICK] = "quick", [BUILD_ORDINARY] = "ordinary", [BUILD_SANITIZED] = "sanitized", [BUILD_ZEROED] = "zeroed"};

void set_arguments(Program *program, Build build, const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    char **arguments = program->builds[build].arguments = allocate(count + 1, sizeof *arguments);
    for (size_t i = 0; i < count; i++)
        arguments[i] = copy_text(words[i]);
}

void free_arguments(Program *program, Build build)
{
    for (char **word = program->builds[build].arguments; word && *word; word++)
        free(*word);
    free(program->builds[build].arguments);
    program->builds[build].arguments = NULL;
}

bool run_tool_for(const Program *program, const Command *command, const char *working_folder, Buffer *message)
{
    const Toolchain *toolchain = program->toolchain;
    Paths readable = {0};
    paths_add_all(&readable, &toolchain->tools[program->source.language].to_build);
    add_own_folder(program, &readable);
    if (program->original)
        paths_add(&readable, "%s", program->original->home.data);
    for (size_t i = 0; i < COUNT_OF(toolchain->headers); i++)
        paths_add(&readable, "%s", buffer_text(&toolchain->headers[i]));
    paths_add(&readable, "%s", buffer_text(&program->own_headers));
    bool succeeded = run_tool(toolchain, command, working_folder, program->folder.data, &readable, message);
    paths_free(&readable);
    return succeeded;
}

/* Working in the source's folder keeps the paths in messages short. */
static bool run_on_source(const Program *program, Command command, const Buffer *home, Buffer *message)
{
    const char *file = file_name_of(program->source.path);
    SCOPED Buffer name = {0};
    putf(&name, "%s%s", *file == '-' || *file == '@' ? "./" : "", file);
    ADD_WORDS(&command, name.data);
    return run_tool_for(program, &command, home->data, message);
}

void build_python(Program *program)
{
    const Tool *tool = &program->toolchain->tools[LANGUAGE_PYTHON];
    for (Build build = 0; build < BUILDS; build++)
        program->builds[build].tried = true;
    Command command = {.count = 0};
    ADD_WORDS(&command, tool->command.data, "-I", "-X", "utf8", "-c",
              embedded_file("src/program/stub/check_syntax.py"));
    program->compiled = run_on_source(program, command, &program->home, &program->compiler);

    /* A copy, so that a classmate's random.py beside the source is not imported. */
    SCOPED Buffer copy = path_in(program->folder.data, "program.py");
    if (!write_file(copy.data, program->source.text.data, program->source.text.length))
        system_failed(copy.data);
    char call[16], flags[16];
    snprintf(call, sizeof call, "%d", SYS_clone);
    snprintf(flags, sizeof flags, "%d", CLONE_PARENT | SIGCHLD);
    set_arguments(program, BUILD_ORDINARY, (const char *const[]){tool->command.data, "-B", copy.data, NULL});
    set_arguments(program, BUILD_QUICK,
                  (const char *const[]){tool->command.data, "-B", "-S", tool->stub.data, copy.data, call, flags,
                                        program->kind == PROGRAM_GENERATOR ? "generator" : NULL, NULL});
}

static bool blames_precompiled_header(const char *message)
{
    return strstr(message, ".gch") || strstr(message, "PCH") ||
           (strstr(message, "internal compiler error") && !strstr(message, "File size limit"));
}

bool run_compiler(const Program *program, Build build, const char *standard, const char *const *words, Buffer *message)
{
    const Toolchain *toolchain = program->toolchain;
    const Buffer *headers =
        program->own_headers.length > 0 ? &program->own_headers : &toolchain->headers[is_sanitized(build)];
    SourceLanguage language = program->source.language;
    /* The user's standard is for the pupils' programs. */
    if (!standard && program->kind != PROGRAM_OF_PUPIL && chosen_standard(toolchain, language))
        standard = usual_standard(language);
    SCOPED Buffer flag = standard_flag(toolchain, language, standard);
    Command command = compiler_command(toolchain, language, build, &flag);
    /* Contests that use files are judged offline, without this macro. */
    if (!program->settings.file_io || program->kind != PROGRAM_OF_PUPIL)
        ADD_WORDS(&command, "-DONLINE_JUDGE");
    add_words(&command, words);
    add_words(&command, program->compile_words);
    bool is_watched = is_sanitized(build) && program->watched_home.length > 0;
    const Buffer *home = is_watched ? &program->watched_home : &program->home;
    /* A rewritten source finds the headers that lie beside the pupil's own. */
    if (is_watched || program->original)
        ADD_WORDS(&command, "-iquote", (program->original ? program->original : program)->home.data);
    if (program->origin)
        ADD_WORDS(&command, "-iquote", program->origin);
    /* Where qipan's own testlib.h is put. */
    SCOPED Buffer top = path_in(program->folder.data, "source");
    if (program->kind != PROGRAM_OF_PUPIL)
        ADD_WORDS(&command, "-idirafter", top.data);
    ADD_WORDS(&command, "-x", language == LANGUAGE_C ? "c" : "c++");

    Command with_headers = command;
    bool precompiled = language == LANGUAGE_CPP && !standard && headers->length > 0;
    if (precompiled)
        ADD_WORDS(&with_headers, "-I", headers->data);
    bool succeeded = run_on_source(program, with_headers, home, message);
    /* A damaged cache must not become a learner's compile error. */
    if (!succeeded && precompiled && blames_precompiled_header(buffer_text(message))) {
        drop_headers_if_damaged(toolchain, build, program->folder.data);
        buffer_cut(message, 0);
        succeeded = run_on_source(program, command, home, message);
    }
    return succeeded;
}

/* The ordinary build links the quick build's object. */
static Buffer object_path(const Program *program, Build build)
{
    Buffer path = path_in(program->folder.data, BUILD_NAMES[build == BUILD_ORDINARY ? BUILD_QUICK : build]);
    put(&path, ".o");
    return path;
}

/* `more` is a further flag, or null. */
static bool compile(const Program *program, Build build, const char *more, Buffer *message)
{
    SCOPED Buffer object = object_path(program, build);
    bool compiled = run_compiler(program, build, program->newer_standard,
                                 (const char *const[]){"-c", "-o", object.data, more, NULL}, message);
    return compiled;
}

/* `quickly` asks for the quicker linker, and for a static program, which starts sooner. */
static bool link_once(const Program *program, Build build, bool quickly, Buffer *message)
{
    const Toolchain *toolchain = program->toolchain;
    const Tool *tool = &toolchain->tools[program->source.language];
    SCOPED Buffer object = object_path(program, build);
    Command command = {.count = 0};
    ADD_WORDS(&command, tool->command.data, file_name_of(object.data), "-o", BUILD_NAMES[build], "-lm");
    add_words(&command, program->link_words);
    if (build != BUILD_ORDINARY)
        ADD_WORDS(&command, tool->stub.data, WRAPPED_CALLS);
    if (is_sanitized(build))
        ADD_WORDS(&command, sanitizer_flag(toolchain));
    if (quickly && toolchain->has_gold)
        ADD_WORDS(&command, "-fuse-ld=gold");
    if (quickly && build == BUILD_QUICK)
        ADD_WORDS(&command, "-static");
    return run_tool_for(program, &command, program->folder.data, message);
}

static bool link_build(Program *program, Build build, Buffer *message)
{
    SCOPED Buffer ignored = {0};
    bool linked = (build != BUILD_ORDINARY && link_once(program, build, true, &ignored)) ||
                  link_once(program, build, false, build == BUILD_ORDINARY ? message : &ignored);
    if (!linked)
        return false;
    /* The confined linker may not change modes. */
    SCOPED Buffer path = path_in(program->folder.data, BUILD_NAMES[build]);
    if (chmod(path.data, 0700) != 0)
        system_failed(path.data);
    set_arguments(program, build, (const char *const[]){path.data, NULL});
    return true;
}

/* The sanitized builds report each use of a variable that has not been set. */
static void write_watched_source(Program *program)
{
    Outline outline = outline_read(&program->source.text, program->source.language);
    SCOPED Buffer text = {0};
    if (put_watched_source(&outline, &text)) {
        program->watched_home = path_in(program->folder.data, "watched");
        SCOPED Buffer path = path_in(program->watched_home.data, file_name_of(program->source.path));
        make_folder(program->watched_home.data);
        if (!write_buffer(&text, path.data))
            system_failed(path.data);
    }
    outline_free(&outline);
}

/* A C inline function, or a class's constant that is never defined, links only once it is optimised away. */
static void build_sanitized(Program *program, Build build)
{
    SCOPED Buffer ignored = {0};
    if (compile(program, build, NULL, &ignored) && !link_build(program, build, &ignored) &&
        compile(program, build, "-O2", &ignored))
        link_build(program, build, &ignored);
}

static void *build_watched(void *context)
{
    Program *program = context;
    buffer_free(&program->watched_home);
    write_watched_source(program);
    build_sanitized(program, BUILD_SANITIZED);
    return NULL;
}

void start_sanitized_build(Program *program)
{
    program->subject.expects_sanitizers = true;
    program->has_builder =
        program->settings.jobs > 1 && pthread_create(&program->builder, NULL, build_watched, program) == 0;
}

void finish_sanitized_build(Program *program)
{
    if (program->has_builder)
        pthread_join(program->builder, NULL);
    program->has_builder = false;
}

/* The outline is a guess, so the rewritten source may not build. */
static void make_sanitized_build(Program *program)
{
    if (program->has_builder)
        finish_sanitized_build(program);
    else
        build_watched(program);
    if (!program->builds[BUILD_SANITIZED].arguments && program->watched_home.length > 0) {
        buffer_free(&program->watched_home);
        build_sanitized(program, BUILD_SANITIZED);
    }
}

bool build_on_demand(Subject *subject, Build build)
{
    Program *program = (Program *)subject;
    SCOPED Buffer ignored = {0};
    if (program->builds[build].tried)
        return program->builds[build].arguments != NULL;
    program->builds[build].tried = true;
    if (build == BUILD_QUICK && compile(program, build, NULL, &program->compiler))
        link_build(program, build, &ignored);
    if (build == BUILD_ORDINARY && !link_build(program, build, &ignored))
        set_arguments(program, build, (const char *const *)program->builds[BUILD_QUICK].arguments);
    if (build == BUILD_SANITIZED)
        make_sanitized_build(program);
    if (build == BUILD_ZEROED && build_on_demand(subject, BUILD_SANITIZED))
        build_sanitized(program, build);
    return program->builds[build].arguments != NULL;
}

const char *build_from_scratch(Program *program, Build build)
{
    buffer_cut(&program->compiler, 0);
    if (!compile(program, build, NULL, &program->compiler))
        return NULL;
    if (link_build(program, build, &program->compiler))
        return program->builds[build].arguments[0];
    bool linked = build == BUILD_QUICK && link_build(program, BUILD_ORDINARY, &program->compiler);
    return linked ? program->builds[BUILD_ORDINARY].arguments[0] : NULL;
}

/* Only the ordinary link can show that a program does not link: the others add things of qipan's. */
static void build_for_the_judge(Program *program)
{
    buffer_cut(&program->compiler, 0);
    program->builds[BUILD_QUICK].tried = true;
    if (!compile(program, BUILD_QUICK, NULL, &program->compiler))
        return;
    program->compiled = link_build(program, BUILD_QUICK, &program->compiler);
    if (!program->compiled) {
        program->builds[BUILD_ORDINARY].tried = true;
        program->compiled = link_build(program, BUILD_ORDINARY, &program->compiler);
    }
    SCOPED Buffer object = object_path(program, BUILD_QUICK);
    find_build_facts(program, object.data);
}

void build_first(Program *program)
{
    if (program->source.language == LANGUAGE_PYTHON) {
        build_python(program);
    } else {
        start_sanitized_build(program);
        build_for_the_judge(program);
    }
    if (program->compiled)
        return;
    finish_sanitized_build(program);
    program->hint = find_compile_hint(&program->source, buffer_text(&program->compiler));
    program->newer_standard = standard_to_try(program);
    if (program->newer_standard) {
        program->builds[BUILD_ORDINARY].tried = false;
        program->facts = (BuildFacts){0};
        free_arguments(program, BUILD_SANITIZED);
        start_sanitized_build(program);
        build_for_the_judge(program);
    }
}
