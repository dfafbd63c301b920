#include "program/program.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "os/staging.h"
#include "text/encoding.h"

void program_start(Program *program, const Toolchain *toolchain, RunSettings settings, const char *parent)
{
    *program = (Program){.subject = {.run = program_run, .has_build = build_on_demand, .uses_files = settings.file_io},
                         .toolchain = toolchain,
                         .settings = settings,
                         .source = {.language = LANGUAGES}};
    program->folder = path_in(parent, "programXXXXXX");
    if (!mkdtemp(program->folder.data))
        system_failed(program->folder.data);
}

static void write_in(const Buffer *folder, const char *name, const Buffer *contents)
{
    SCOPED Buffer path = path_in(folder->data, name);
    if (!write_file(path.data, buffer_text(contents), contents->length))
        system_failed(path.data);
}

/* The compiler gets copies, so it needs no right to any folder of the user's. Landlock could not give one on every
 * file system, such as that of /mnt/c under WSL. */
static void copy_source(Program *program)
{
    const Source *source = &program->source;
    program->home = path_in(program->folder.data, "source");
    make_folder(program->home.data);
    for (size_t i = 0; i < source->headers.count; i++)
        write_in(&program->home, source->headers.files[i].name, &source->headers.files[i].contents);
    write_in(&program->home, file_name_of(source->path), &source->text);
}

void program_from_source(Program *program, const Toolchain *toolchain, RunSettings settings, Source source)
{
    program_start(program, toolchain, settings, toolchain->scratch);
    program->source = source;
    program->source.encoding = encoding_of(span_of(&source.text), settings.encoding);
    copy_source(program);
    build_first(program);
}

static void copy_folder(Program *program, const Folder *folder, const File *own)
{
    SCOPED Buffer top = path_in(program->folder.data, "source");
    make_folder(top.data);
    if (strstr(own->contents.data, "testlib.h") && !folder_file(folder, "testlib.h")) {
        put(&program->included, embedded_file("share/testlib.h"));
        write_in(&top, "testlib.h", &program->included);
    }
    bool includes_own = strstr(own->contents.data, "testlib.h") || strstr(own->contents.data, "include \"") ||
                        strstr(own->contents.data, "include\"");
    for (const File *file = folder->files; file < folder->files + folder->count; file++) {
        if (file != own && !(includes_own && has_ending(file->name, SOURCE_ENDINGS " " HEADER_ENDINGS)))
            continue;
        SCOPED Buffer home = {0};
        putf(&home, "%s/%.*s", top.data, (int)(file_name_of(file->name) - file->name), file->name);
        make_folder(home.data);
        write_in(&top, file->name, &file->contents);
        if (file == own)
            put(&program->home, home.data);
    }
    put_included_files(folder, own, &program->included);
}

void program_from_problem(Program *program, const Toolchain *toolchain, RunSettings settings, ProgramKind kind,
                          const Folder *folder, const File *file)
{
    program_start(program, toolchain, settings, toolchain->scratch);
    program->subject.has_build = build_cached;
    program->kind = kind;
    program->own_path = path_in(folder->path, file->name);
    program->source = source_from(program->own_path.data, &file->contents);
    SCOPED Buffer parent = parent_of(program->own_path.data);
    program->origin = folder->is_built_in ? NULL : realpath(parent.data, NULL);
    program->own_folder = folder->is_built_in ? NULL : realpath(folder->path, NULL);
    copy_folder(program, folder, file);
    if (program->source.language == LANGUAGE_PYTHON)
        build_python(program);
    else
        program->compiled = build_cached(&program->subject, BUILD_QUICK);
}

void add_own_folder(const Program *program, Paths *readable)
{
    const Program *owner = program->original ? program->original : program;
    if (owner->own_folder && program->kind != PROGRAM_OF_PUPIL)
        paths_add(readable, "%s", owner->own_folder);
}

bool program_from_command(Program *program, const Toolchain *toolchain, RunSettings settings, char *const *command)
{
    program_start(program, toolchain, settings, toolchain->scratch);
    for (Build build = 0; build < BUILDS; build++)
        program->builds[build].tried = true;
    Buffer path = {0};
    program->compiled = find_command(command[0], &path);
    size_t count = 1;
    while (command[count])
        count++;
    char **arguments = program->builds[BUILD_ORDINARY].arguments = allocate(count + 1, sizeof *arguments);
    arguments[0] = path.data;
    /* With file I/O the command runs in another folder, where the files that it names must still be found. */
    for (size_t i = 1; program->compiled && i < count; i++) {
        char *absolute = settings.file_io ? realpath(command[i], NULL) : NULL;
        arguments[i] = absolute ? absolute : copy_text(command[i]);
    }
    return program->compiled;
}

void program_free(Program *program)
{
    finish_sanitized_build(program);
    program_rest(program);
    for (Build build = 0; build < BUILDS; build++)
        free_arguments(program, build);
    remove_tree(buffer_text(&program->folder));
    buffer_free(&program->folder);
    buffer_free(&program->home);
    buffer_free(&program->watched_home);
    source_free(&program->source);
    buffer_free(&program->compiler);
    buffer_free(&program->own_path);
    buffer_free(&program->own_headers);
    buffer_free(&program->included);
    free(program->origin);
    free(program->own_folder);
}
