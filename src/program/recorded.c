#include "program/recorded.h"

#include <sys/stat.h>

#include "base/embedded.h"
#include "os/cache.h"

#ifdef __x86_64__
#define PLAIN_CODE "-mno-red-zone", "-mstringop-strategy=libcall", "-fcf-protection=none", "-fsanitize=bounds"
#define KEEPS_VECTOR_REGISTERS "-mgeneral-regs-only"
#else
#define PLAIN_CODE "-g0"
#define KEEPS_VECTOR_REGISTERS "-g0"
#endif

bool compile_for_recording(Program *copy, Buffer *assembly)
{
    enum { LONGEST = 32 * MEGABYTE };
    /* Each variable has a place of its own in memory, and nothing else is done to the stack. */
    static const char *const plain_words[] = {"-w",
                                              "-O0",
                                              "-gdwarf-4",
                                              "-fno-pie",
                                              "-Dregister=",
                                              "-fstack-reuse=none",
                                              "-fno-stack-protector",
                                              "-fno-stack-clash-protection",
                                              PLAIN_CODE,
                                              NULL};
    SCOPED Buffer path = path_in(copy->folder.data, "plain.s");
    SCOPED Buffer ignored = {0};
    bool is_c = copy->source.language == LANGUAGE_C;
    if (!copy->newer_standard && includes_all_headers(&copy->source))
        copy->own_headers = precompiled_headers(copy->toolchain, BUILD_QUICK, plain_words);
    copy->compile_words = plain_words;
    return run_compiler(copy, BUILD_QUICK, copy->newer_standard,
                        (const char *const[]){"-S", "-o", path.data, is_c ? "-fgnu89-inline" : NULL, NULL}, &ignored) &&
           read_file(path.data, LONGEST, assembly) && assembly->length < LONGEST;
}

static const char *const C_STUBS[] = {"recorder.h", "recorder.c", "recorder_x86.c", NULL};

static void unpack_stubs(const char *folder, const char *const *names)
{
    for (; *names; names++) {
        Buffer path = unpack_stub(folder, *names);
        buffer_free(&path);
    }
}

/* Without -fPIC, it would see a stale copy of the C library's list of files. */
static bool build_recorder(void *context, const char *folder)
{
    const Program *copy = context;
    SCOPED Buffer ignored = {0};
    Command command = {.count = 0};
    unpack_stubs(folder, C_STUBS);
    ADD_WORDS(&command, copy->toolchain->tools[copy->source.language].command.data, "-r", "-nostdlib", "-o",
              "recorder.o", "-O2", "-fno-builtin", "-fPIC", "-no-pie", KEEPS_VECTOR_REGISTERS, "-x", "c", "recorder.c",
              "-x", "c", "recorder_x86.c");
    return run_tool(copy->toolchain, &command, folder, folder, NULL, &ignored);
}

/* It is copied out, since the cache may lose it at any time. */
static bool fetch_recorder(Program *copy)
{
    SCOPED Buffer key = {0};
    SCOPED Buffer object = {0};
    put(&key, buffer_text(&copy->toolchain->tools[copy->source.language].identity));
    for (const char *const *name = C_STUBS; *name; name++)
        put(&key, embedded_file("src/program/stub/%s", *name));
    SCOPED Buffer entry = cache_entry("recorder", &key, build_recorder, copy);
    SCOPED Buffer kept = path_in(buffer_text(&entry), "recorder.o");
    SCOPED Buffer own = path_in(copy->folder.data, "recorder.o");
    return (entry.length > 0 && read_file(kept.data, SIZE_MAX, &object) && write_buffer(&object, own.data)) ||
           build_recorder(copy, copy->folder.data);
}

static void set_command(Program *copy, const char *const *words)
{
    copy->builds[BUILD_ORDINARY].tried = true;
    set_arguments(copy, BUILD_ORDINARY, words);
}

bool link_for_recording(Program *copy, const Buffer *assembly)
{
    const Toolchain *toolchain = copy->toolchain;
    SCOPED Buffer source = path_in(copy->folder.data, "recorded.s");
    SCOPED Buffer path = path_in(copy->folder.data, "recorded");
    SCOPED Buffer ignored = {0};
    Command command = {.count = 0};
    if (!write_buffer(assembly, source.data))
        system_failed(source.data);
    ADD_WORDS(&command, toolchain->tools[copy->source.language].command.data, "recorded.s", "-o", "recorded", "-no-pie",
              "recorder.o", "-lm");
    Command quicker = command;
    ADD_WORDS(&quicker, "-fuse-ld=gold");
    if (!fetch_recorder(copy))
        return false;
    bool is_linked = (toolchain->has_gold && run_tool_for(copy, &quicker, copy->folder.data, &ignored)) ||
                     run_tool_for(copy, &command, copy->folder.data, &ignored);
    if (!is_linked || chmod(path.data, 0700) != 0)
        return false;
    set_command(copy, (const char *const[]){path.data, NULL});
    return true;
}

void prepare_python_recording(Program *copy)
{
    SCOPED Buffer stub = unpack_stub(copy->folder.data, "recorder.py");
    unpack_stubs(copy->folder.data,
                 (const char *const[]){"recorder_cells.py", "recorder_rewrite.py", "recorder_streams.py", NULL});
    set_command(copy, (const char *const[]){copy->toolchain->tools[LANGUAGE_PYTHON].command.data, "-B", stub.data,
                                            copy->source.path, NULL});
}
