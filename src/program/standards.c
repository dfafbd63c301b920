/* A source that the usual standard refuses is judged under the oldest newer one that takes it. */
#include "os/cache.h"
#include "program/diagnostics.h"
#include "program/program.h"

/* A compiler that cannot fill variables is older than C++23. */
static const char *newest_standard(const Toolchain *toolchain)
{
    return toolchain->tools[LANGUAGE_CPP].fills_variables ? "c++2b" : "c++2a";
}

typedef struct {
    const Program *program;
    const char *standards[2];
    bool fits[2];
} StandardTrial;

static bool try_standard(void *context, size_t index, size_t job)
{
    (void)job;
    StandardTrial *trial = context;
    SCOPED Buffer ignored = {0};
    trial->fits[index] = run_compiler(trial->program, BUILD_QUICK, trial->standards[index],
                                      (const char *const[]){"-fsyntax-only", NULL}, &ignored);
    return !trial->fits[index];
}

/* The oldest newer standard that takes the source, or null. Most sources that come here are simply wrong, so the
 * nearest and the newest are tried together, and the one between only if the newest fits. The spellings with a letter
 * are those that every GCC knows. */
static const char *find_newer_standard(const Program *program)
{
    if (program->source.language == LANGUAGE_C) {
        StandardTrial only = {program, {"c2x"}, {false}};
        return try_standard(&only, 0, 0) ? NULL : "c2x";
    }
    StandardTrial ends = {program, {"c++17", newest_standard(program->toolchain)}, {false}};
    in_parallel(program->settings.jobs, COUNT_OF(ends.standards), try_standard, &ends);
    if (ends.fits[0] || !ends.fits[1])
        return ends.fits[0] ? ends.standards[0] : NULL;
    StandardTrial middle = {program, {"c++2a"}, {false}};
    return strcmp(ends.standards[1], "c++2b") == 0 && try_standard(&middle, 0, 0) ? "c++2b" : "c++2a";
}

static bool expand_library(void *context, const char *folder)
{
    const Toolchain *toolchain = context;
    SCOPED Buffer flag = standard_flag(toolchain, LANGUAGE_CPP, newest_standard(toolchain));
    SCOPED Buffer ignored = {0};
    Command command = compiler_command(toolchain, LANGUAGE_CPP, BUILD_QUICK, &flag);
    ADD_WORDS(&command, "-E", "-P", "-dD", "-include", "bits/stdc++.h", "-x", "c++", "/dev/null", "-o", "words");
    return run_tool(toolchain, &command, folder, folder, NULL, &ignored);
}

static bool may_be_in_newest_library(const Toolchain *toolchain, Span name)
{
    SCOPED Buffer entry =
        cache_entry("library", &toolchain->tools[LANGUAGE_CPP].identity, expand_library, (void *)toolchain);
    SCOPED Buffer path = path_in(buffer_text(&entry), "words");
    SCOPED Buffer words = {0};
    return entry.length == 0 || !read_file(path.data, SIZE_MAX, &words) || has_word(span_of(&words), name);
}

/* Trying the newer standards takes several times as long as finding the error did. So they are not tried for a mark
 * that is missing or a name that no library has, unless the source shows some sign of their syntax. */
static bool is_wrong_in_any_standard(const Program *program)
{
    static const char *const newer_signs[] = {
        "concept",  "requires", "consteval",       "constinit",   "constexpr",        "co_", "import",
        "template", "enum",     "namespace std::", "operator",    "__cplusplus",      "<=>", "[[",
        "...",      "u8",       "char8_t",         "<execution>", "<memory_resource>"};
    const char *text = buffer_text(&program->source.text);
    Diagnostic error;
    if (program->source.language != LANGUAGE_CPP || program->source.headers.count > 0 ||
        !read_first_error(&program->compiler, file_name_of(program->source.path), &error))
        return false;
    for (size_t i = 0; i < COUNT_OF(newer_signs); i++)
        if (strstr(text, newer_signs[i]))
            return false;
    if (*error.message == '\'' && strstr(error.message, "' was not declared"))
        return !may_be_in_newest_library(program->toolchain,
                                         (Span){error.message + 1, strchr(error.message + 1, '\'')});
    return starts_with(error.message, "expected ';'") || starts_with(error.message, "expected ',' or ';'") ||
           starts_with(error.message, "expected initializer before") || strstr(error.message, "at end of input");
}

const char *standard_to_try(const Program *program)
{
    SourceLanguage language = program->source.language;
    const char *message = buffer_text(&program->compiler);
    if (language == LANGUAGE_PYTHON || program->hint.kind != HINT_NONE || chosen_standard(program->toolchain, language))
        return NULL;
    if (!program->builds[BUILD_ORDINARY].tried)
        return strstr(message, " error: ") && !is_wrong_in_any_standard(program) ? find_newer_standard(program) : NULL;
    /* It compiled but did not link. From C++17 on, a class's constexpr array needs no second definition. */
    return language == LANGUAGE_CPP && strstr(message, "::") ? "c++17" : NULL;
}
