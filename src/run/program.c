#include "run/program.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"

static char *copy_of(const char *text)
{
    Buffer copy = {0};
    buffer_extend(&copy, 0);
    put(&copy, text);
    return copy.data;
}

static void program_start(Program *program, const Toolchain *toolchain, RunSettings settings, const char *folder)
{
    *program =
        (Program){.subject = {.run = program_run}, .toolchain = toolchain, .settings = settings, .language = LANGUAGES};
    put(&program->folder, folder);
    make_folder(folder);
}

static bool mentions_file_opening(const Buffer *text, bool is_python)
{
    static const char *const compiled[] = {"freopen", "fopen", "basic_ifstream", "basic_ofstream", NULL};
    static const char *const scripted[] = {"open(\"", "open('", NULL};
    for (const char *const *name = is_python ? scripted : compiled; *name; name++)
        if (memmem(buffer_text(text), text->length, *name, strlen(*name)))
            return true;
    return false;
}

/* The object file names only the calls that survived the preprocessor. */
static void inspect_build(Program *program, const char *folder)
{
    Buffer object = path_in(folder, "program.o"), bytes = {0};
    read_file(object.data, (size_t)4 * MEGABYTE, &bytes);
    program->opens_files = mentions_file_opening(&bytes, false);
    program->uses_windows_format = memmem(buffer_text(&bytes), bytes.length, "%I64", 4) != NULL;
    program->static_size = static_size_of(program->arguments[0][0]);
    buffer_free(&object);
    buffer_free(&bytes);
}

static bool build(void *context, size_t sanitized, size_t job)
{
    (void)job;
    Program *program = context;
    Buffer folder = path_in(program->folder.data, sanitized ? "sanitized" : "judged"), ignored = {0};
    make_folder(folder.data);
    bool built = toolchain_build(program->toolchain, program->source, sanitized, folder.data,
                                 sanitized ? &ignored : &program->compiler);
    *(sanitized ? &program->subject.has_sanitizer : &program->compiled) = built;

    char **arguments = program->arguments[sanitized] = allocate(4, sizeof *arguments);
    if (program->language == LANGUAGE_PYTHON) {
        arguments[0] = copy_of(program->toolchain->tools[LANGUAGE_PYTHON].command.data);
        arguments[1] = copy_of("-B");
        arguments[2] = path_in(folder.data, "program.py").data;
        program->opens_files = mentions_file_opening(&program->text, true);
    } else {
        arguments[0] = path_in(folder.data, "program").data;
        if (built && !sanitized)
            inspect_build(program, folder.data);
    }
    buffer_free(&folder);
    buffer_free(&ignored);
    return built;
}

bool read_source(const char *path, Buffer *text)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return false;
    errno = S_ISDIR(about.st_mode) ? EISDIR : !S_ISREG(about.st_mode) ? EINVAL : about.st_size > MEGABYTE ? EFBIG : 0;
    return errno == 0 && read_file(path, MEGABYTE, text);
}

bool program_from_source(Program *program, const Toolchain *toolchain, RunSettings settings, const char *source,
                         const char *folder)
{
    program_start(program, toolchain, settings, folder);
    program->source = source;
    program->language = language_of(source);
    if (!read_source(source, &program->text))
        return false;
    bool is_python = program->language == LANGUAGE_PYTHON;
    program->subject.quick = !is_python;
    in_parallel(settings.jobs, is_python ? 1 : 2, build, program);
    if (!program->compiled)
        program->slip = find_slip(&program->text, is_python, buffer_text(&program->compiler));
    return true;
}

bool program_from_command(Program *program, const Toolchain *toolchain, RunSettings settings, char *const *command,
                          const char *folder)
{
    program_start(program, toolchain, settings, folder);
    Buffer path = {0};
    program->compiled = find_command(command[0], &path);
    size_t count = 1;
    while (command[count])
        count++;
    char **arguments = program->arguments[0] = allocate(count + 1, sizeof *arguments);
    arguments[0] = path.data;
    /* With file I/O the command runs in another folder, where the files that it names must still be found. */
    for (size_t i = 1; program->compiled && i < count; i++) {
        char *absolute = settings.file_io ? realpath(command[i], NULL) : NULL;
        arguments[i] = absolute ? absolute : copy_of(command[i]);
    }
    return program->compiled;
}

void program_free(Program *program)
{
    benches_free(program);
    for (size_t kind = 0; kind < COUNT_OF(program->arguments); kind++) {
        for (char **word = program->arguments[kind]; word && *word; word++)
            free(*word);
        free(program->arguments[kind]);
    }
    remove_tree(buffer_text(&program->folder));
    buffer_free(&program->folder);
    buffer_free(&program->text);
    buffer_free(&program->compiler);
}
