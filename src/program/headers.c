/* <bits/stdc++.h> takes most of the time of compiling a learner's program, so it is precompiled. GCC falls back on the
 * real header whenever a precompiled one would not give the same result. */
#include <string.h>
#include <sys/stat.h>

#include "os/cache.h"
#include "os/system.h"
#include "program/toolchain.h"

typedef struct {
    const Toolchain *toolchain;
    Command command;
} HeaderBuild;

/* GCC wants a header beside the precompiled one when a program includes it twice. */
static bool precompile(void *context, const char *folder)
{
    static const char forward[] = "#pragma GCC system_header\n#include_next <bits/stdc++.h>\n";
    static const char all[] = "#include <bits/stdc++.h>\n";
    const HeaderBuild *build = context;
    SCOPED Buffer bits = path_in(folder, "bits"), header = path_in(bits.data, "stdc++.h"),
                  source = path_in(folder, "all.h");
    SCOPED Buffer message = {0};
    Command command = build->command;
    ADD_WORDS(&command, "-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch");
    mkdir(bits.data, 0700);
    return write_file(source.data, all, strlen(all)) && write_file(header.data, forward, strlen(forward)) &&
           run_tool(build->toolchain, &command, folder, folder, NULL, &message);
}

Buffer precompiled_headers(const Toolchain *toolchain, Build build, const char *const *words)
{
    SCOPED Buffer standard = standard_flag(toolchain, LANGUAGE_CPP, NULL), key = {0};
    HeaderBuild header = {toolchain, compiler_command(toolchain, LANGUAGE_CPP, build, &standard)};
    add_words(&header.command, words);
    put(&key, buffer_text(&toolchain->tools[LANGUAGE_CPP].identity));
    for (size_t i = 0; i < header.command.count; i++)
        putf(&key, "%s\n", header.command.words[i]);
    return cache_entry("headers", &key, precompile, &header);
}

static bool find_headers(void *context, size_t sanitized, size_t job)
{
    (void)job;
    Toolchain *toolchain = context;
    toolchain->headers[sanitized] = precompiled_headers(toolchain, sanitized ? BUILD_SANITIZED : BUILD_QUICK, NULL);
    return true;
}

void toolchain_precompile(Toolchain *toolchain, const Source *source, size_t jobs)
{
    if (toolchain->has_sought_headers || !includes_all_headers(source))
        return;
    toolchain->has_sought_headers = true;
    in_parallel(jobs, COUNT_OF(toolchain->headers), find_headers, toolchain);
}

void drop_headers_if_damaged(const Toolchain *toolchain, Build build, const char *folder)
{
    const char *headers = toolchain->headers[is_sanitized(build)].data;
    SCOPED Buffer standard = standard_flag(toolchain, LANGUAGE_CPP, NULL), source = path_in(headers, "all.h"),
                  message = {0};
    Command command = compiler_command(toolchain, LANGUAGE_CPP, build, &standard);
    ADD_WORDS(&command, "-I", headers, "-fsyntax-only", "-x", "c++", source.data);
    if (!run_tool(toolchain, &command, folder, folder, NULL, &message))
        remove_tree(headers);
}
