/* The programs that go into a package are qipan's own source files, each set joined into one. So the validator can
 * never disagree with `qipan validate`, nor the checker with `qipan grade`. */
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "exchange/package.h"

typedef struct {
    const char *texts[128];
    size_t count;
} Included;

/* Each of the project's own #include lines becomes the file that it names, once. */
static void put_expanded(const char *text, Included *included, Buffer *out)
{
    static const char *const roots[] = {"include", "src", "problems"};
    static const char directive[] = "#include <";
    for (size_t i = 0; i < included->count; i++)
        if (included->texts[i] == text)
            return;
    included->texts[included->count++] = text;
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n") + 1;
        const char *header = NULL;
        for (size_t i = 0; !header && i < COUNT_OF(roots) && strncmp(text, directive, strlen("#include ")) == 0; i++)
            header = embedded_file("%s/%.*s", roots[i], (int)strcspn(text + strlen(directive), "\">"),
                                   text + strlen(directive));
        if (header)
            put_expanded(header, included, out);
        else
            put_bytes(out, text, length);
    }
}

static void put_c_string(const char *text, Buffer *out)
{
    put(out, "\"");
    for (; *text; text++) {
        if (*text == '\n')
            put(out, "\\n\"\n    \"");
        else if (*text >= ' ' && *text <= '~' && !strchr("\"\\?", *text))
            put_bytes(out, text, 1);
        else
            putf(out, "\\%03o", (unsigned char)*text);
    }
    put(out, "\"");
}

/* The build embeds just those files of these folders that the validator needs. */
static bool is_validator_source(const char *path)
{
    return (starts_with(path, "src/base/") || starts_with(path, "src/format/")) && has_ending(path, ".c");
}

void put_validator(Task task, Buffer *out)
{
    Included included = {.count = 0};
    put(out, "/* An input validator from qipan (MIT licence). It exits with 42 if the input is legal. */\n");
    if (!task.edition->format) {
        put(out, "/* The input is not described, so any is taken. */\nint main(void)\n{\n    return 42;\n}\n");
        return;
    }
    put(out, "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n\nconst char DESCRIPTION[] =\n    ");
    put_c_string(task.edition->format->source, out);
    put(out, ";\n\n");
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (is_validator_source(file->path))
            put_expanded((const char *)file->text, &included, out);
    put_expanded(embedded_file("src/exchange/stub/validator_main.c"), &included, out);
}

static bool has_minus_zero(const Suite *suite)
{
    for (size_t i = 0; i < suite->count; i++)
        for (Span rest = span_of(&suite->tests[i].example->answer); rest.at < rest.end;)
            if (is_minus_zero(take_word(&rest)))
                return true;
    return false;
}

bool needs_checker(const Package *package)
{
    const Problem *problem = package->task.problem;
    return problem->checker || problem->comparison.mode != COMPARE_LINES || has_minus_zero(package->suite);
}

static bool checker_speaks_testlib(Task task)
{
    return !task.problem->checker || task.edition->settings.checker == CHECKER_TESTLIB ||
           strstr(task.problem->checker->contents.data, "registerTestlibCmd");
}

CheckerStyle easiest_checker_style(Task task)
{
    if (task.edition->settings.checker != CHECKER_PLAIN)
        return task.edition->settings.checker;
    return checker_speaks_testlib(task) ? CHECKER_TESTLIB : CHECKER_HUSTOJ;
}

/* Each #include "..." of one of the folder's files becomes that file, once. */
static void put_with_headers(const Folder *folder, const File *file, Included *included, Buffer *out)
{
    for (size_t i = 0; i < included->count; i++)
        if (included->texts[i] == file->contents.data)
            return;
    included->texts[included->count++] = file->contents.data;
    Span rest = span_of(&file->contents);
    rest.at = after_bom(rest.at);
    while (rest.at < rest.end) {
        Span line = take_line(&rest);
        SCOPED Buffer text = {0};
        char name[200];
        put_bytes(&text, line.at, span_length(line));
        const File *header = sscanf(text.data, " # include \"%199[^\"]", name) == 1
                                 ? folder_file(folder, name + (starts_with(name, "./") ? 2 : 0))
                                 : NULL;
        if (header && included->count < COUNT_OF(included->texts))
            put_with_headers(folder, header, included, out);
        else if (strstr(text.data, "#include") && strstr(text.data, "testlib.h") && !folder_file(folder, "testlib.h"))
            put(out, embedded_file("share/testlib.h"));
        else if (!starts_with(text.data, "#pragma once"))
            putf(out, "%s\n", text.data);
    }
}

void put_self_contained(const Folder *folder, const File *source, Buffer *out)
{
    if (strstr(source->contents.data, "include"))
        put_with_headers(folder, source, &(Included){.count = 0}, out);
    else
        put(out, after_bom(source->contents.data));
}

void put_checker(Task task, CheckerStyle style, Buffer *out)
{
    static const char *const styles[] = {
        [CHECKER_TESTLIB] = "FOR_TESTLIB", [CHECKER_HUSTOJ] = "FOR_HUSTOJ", [CHECKER_ICPC] = "FOR_ICPC"};
    static const char *const modes[] = {[COMPARE_LINES] = "COMPARE_LINES",
                                        [COMPARE_PADDED_LINES] = "COMPARE_PADDED_LINES",
                                        [COMPARE_TOKENS] = "COMPARE_TOKENS",
                                        [COMPARE_EXACT_LINES] = "COMPARE_EXACT_LINES"};
    const Problem *problem = task.problem;
    if (problem->checker) {
        put_self_contained(&problem->folder, problem->checker, out);
        if (style == task.edition->settings.checker)
            return;
        if (style != CHECKER_TESTLIB)
            putf(out, "\n#define %s\n%s", styles[style], embedded_file("src/exchange/stub/checker_adapter.c"));
        else if (!checker_speaks_testlib(task))
            putf(out, "\n%s", embedded_file("src/exchange/stub/testlib_words.c"));
        return;
    }
    putf(
        out,
        "/* An output checker from qipan (MIT licence). */\n#define %s\n#define MODE %s\n#define TOLERANCE %.17g\n#define OPTIONS %u\n\n",
        styles[style], modes[problem->comparison.mode], problem->comparison.tolerance, problem->comparison.options);
    put_expanded(embedded_file("src/exchange/stub/checker_main.c"), &(Included){.count = 0}, out);
}
