#include "problem/disk.h"

#include <dirent.h>
#include <fnmatch.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "os/spill.h"
#include "os/system.h"
#include "text/foreign.h"

typedef struct {
    Folder folder;
    const char *path;
    size_t bytes;
    bool skims;
    Buffer statements; /* all of them, joined */
    Buffer *warnings;
    Error *error;
} Scan;

static bool is_statement(const char *name)
{
    return is_one_of(span_of_text(name), "statement.md statement.zh.md statement.en.md");
}

static bool fits(const char *name, const char *pattern)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

static bool may_be_a_test(const char *name)
{
    return fits(name, "*.@(in|out|ou|ans)@(*([0-9])|.txt)") ||
           fits(name, "@(in|input|out|output|ans|answer)*([0-9_-]).txt");
}

static bool is_wanted(const char *subfolder, const char *name)
{
    if (has_ending(name, HEADER_ENDINGS))
        return true;
    if (!*subfolder)
        return has_ending(name, SOURCE_ENDINGS) || may_be_a_test(name) || is_statement(name) ||
               is_one_of(span_of_text(name), "problem.txt points.txt statement.pdf");
    if (is_one_of(span_of_text(subfolder), "wrong accepted"))
        return has_ending(name, SOURCE_ENDINGS);
    return may_be_a_test(name) && is_one_of(span_of_text(subfolder), "samples sample data 样例");
}

static bool is_printable(const char *text)
{
    SCOPED Buffer printable = {0};
    put_printable(&printable, text, strlen(text));
    return strcmp(buffer_text(&printable), text) == 0;
}

static Buffer tidied_statement(Scan *scan, const char *name, Buffer *contents)
{
    Buffer plain = {0}, printable = {0};
    put_replacing(&plain, after_bom(buffer_text(contents)), "\r\n", "\n");
    if (!is_printable(buffer_text(&plain)))
        putf(scan->warnings,
             TR(scan->error->lang, "%s 不是 UTF-8 文本，会显示成乱码；请另存为 UTF-8。\n",
                "%s is not UTF-8 text, so it will look garbled; save it as UTF-8.\n"),
             name);
    put_printable(&printable, plain.data, plain.length);
    put(&scan->statements, buffer_text(&printable));
    buffer_free(&plain);
    buffer_free(contents);
    return printable;
}

static void add_file(Scan *scan, const char *name, const char *path, size_t size)
{
    if (size >= MOST_INPUT_BYTES)
        FAIL(scan->error, "%s 太大：每个文件必须小于 %d MB", "%s is too large: each file must be under %d MB",
             shown(path), MOST_INPUT_BYTES / MEGABYTE);
    if ((scan->bytes += size) > (size_t)MOST_FOLDER_MEGABYTES * MEGABYTE)
        FAIL(scan->error, "%s 里的文件总共超过了 %d MB", "the files in %s come to more than %d MB", shown(scan->path),
             MOST_FOLDER_MEGABYTES);
    Buffer contents = {0};
    bool is_needed = !scan->skims || fits(name, "@(problem|points).txt");
    if (is_needed && !scan->error->is_set && !read_file(path, MOST_INPUT_BYTES, &contents))
        FAIL_SYSTEM(scan->error, "无法读取 %s", "cannot read %s", shown(path));
    spill(&contents);
    folder_add(&scan->folder, name, is_statement(name) ? tidied_statement(scan, name, &contents) : contents);
}

static bool is_attached(const Scan *scan, const char *subfolder, const char *entry, const char *name)
{
    return has_ending(entry, PICTURE_ENDINGS " .pdf") && !is_wanted(subfolder, entry) &&
           strstr(buffer_text(&scan->statements), name);
}

/* The top of the folder is the subfolder "". Pictures get a pass of their own, once the statements have named them. */
static void scan_folder(Scan *scan, const char *subfolder, bool for_pictures)
{
    SCOPED Buffer home = path_in(scan->path, subfolder);
    struct dirent **entries;
    int count = scandir(home.data, &entries, NULL, versionsort);
    if (count < 0 && (!*subfolder || is_wanted(subfolder, "1.in") || is_wanted(subfolder, "1.c")))
        FAIL_SYSTEM(scan->error, "无法读取题目文件夹 %s", "cannot read the problem folder %s",
                    shown(*subfolder ? home.data : scan->path));
    for (int i = 0; i < count; i++) {
        const char *entry = entries[i]->d_name;
        SCOPED Buffer name = {0}, path = path_in(home.data, entry);
        putf(&name, "%s%s%s", subfolder, *subfolder ? "/" : "", entry);
        bool wanted = for_pictures ? is_attached(scan, subfolder, entry, name.data) : is_wanted(subfolder, entry);
        struct stat about;
        bool visible = *entry != '.' && stat(path.data, &about) == 0;
        if (visible && S_ISDIR(about.st_mode) && !*subfolder)
            scan_folder(scan, entry, for_pictures);
        else if (visible && S_ISREG(about.st_mode) && wanted)
            add_file(scan, name.data, path.data, (size_t)about.st_size);
        else if (visible && !for_pictures && strcasecmp(name.data, "problem.txt.txt") == 0)
            FAIL(scan->error, "%s 多了一个 .txt，请改名为 problem.txt",
                 "%s has one .txt too many; rename it problem.txt", shown(path.data));
        else if (visible && for_pictures && (S_ISDIR(about.st_mode) || !is_wanted(subfolder, entry)))
            putf(&scan->folder.unread, "%s%s\n", shown(name.data), S_ISDIR(about.st_mode) ? "/" : "");
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

static const char *keep_printable(Problem *problem, const char *text)
{
    const char *printable = shown(text);
    return memcpy(arena_allocate(&problem->arena, strlen(printable) + 1), printable, strlen(printable));
}

/* These words go to terminals, pages and JSON. */
static void tidy_names(Problem *problem, Lang lang, Buffer *warnings)
{
    problem->title = (Text){keep_printable(problem, problem->title.zh), keep_printable(problem, problem->title.en)};
    for (Mistake *mistake = (Mistake *)problem->mistakes; mistake->id; mistake++) {
        mistake->id = keep_printable(problem, mistake->id);
        if (is_printable(mistake->name.en) && is_printable(mistake->hint.en) && is_printable(mistake->name.zh) &&
            is_printable(mistake->hint.zh))
            continue;
        putf(warnings,
             TR(lang, "wrong/%s 开头的注释不是 UTF-8 文本，没有采用；请另存为 UTF-8。\n",
                "The opening comment of wrong/%s is not UTF-8 text, so it is not used; save the file as UTF-8.\n"),
             mistake->id);
        mistake->name = (Text){mistake->id, mistake->id};
        mistake->hint = (Text){"", ""};
    }
}

static bool is_used(const Problem *problem, const File *file)
{
    for (size_t i = 0; i < problem->test_count; i++)
        if (file == problem->tests[i].input || file == problem->tests[i].expected)
            return true;
    return file == problem->solution || file == problem->generator || file == problem->checker ||
           fits(file->name, "@(wrong|accepted)/*") ||
           !(has_ending(file->name, SOURCE_ENDINGS) || may_be_a_test(file_name_of(file->name)));
}

/* A line for each, for the caller to free. */
static Buffer unused_names(const Problem *problem)
{
    Buffer names = {0};
    for (const File *file = problem->folder.files; file < problem->folder.files + problem->folder.count; file++)
        if (!is_used(problem, file))
            putf(&names, "%s\n", shown(file->name));
    put(&names, buffer_text(&problem->folder.unread));
    return names;
}

void put_unused_files(const Problem *problem, Lang lang, Buffer *out)
{
    enum { MOST_NAMED = 20 };
    SCOPED Buffer names = problem->folder.is_built_in ? (Buffer){0} : unused_names(problem);
    size_t count = 0;
    for (Span rest = span_of(&names); rest.at < rest.end; count++) {
        Span name = take_line(&rest);
        if (count < MOST_NAMED)
            putf(out, "%s%.*s",
                 count == 0 ? TR(lang, "这些文件没有用到：", "These are not used: ") : TR(lang, "、", ", "),
                 SPAN(name));
    }
    if (count > MOST_NAMED)
        putf(out, TR(lang, "，另有 %zu 个", ", and %zu more"), count - MOST_NAMED);
    put(out, count > 0 ? TR(lang, "。\n", ".\n") : "");
}

Buffer unused_checker(const Problem *problem)
{
    SCOPED Buffer names = problem->checker || problem->folder.is_built_in ? (Buffer){0} : unused_names(problem);
    Buffer name = {0};
    for (Span rest = span_of(&names); rest.at < rest.end && name.length == 0;) {
        Span line = take_line(&rest);
        put_bytes(&name, line.at, span_length(line));
        if (!fits(file_name_of(name.data),
                  "@(*spj|tpj|chk|*check|*checker|special*|judge|compare)?(.@(c|cc|cpp|cxx|py|exe))"))
            buffer_free(&name);
    }
    return name;
}

static Problem *load(const char *path, bool skims, Buffer *warnings, Error *error)
{
    Scan scan = {
        .folder = {.release = release_spilled}, .path = path, .skims = skims, .warnings = warnings, .error = error};
    scan.folder.files = grow(NULL, &scan.folder.capacity, 1, sizeof(File));
    scan_folder(&scan, "", false);
    scan_folder(&scan, "", true);
    buffer_free(&scan.statements);
    char *absolute = realpath(path, NULL);
    scan.folder.name = copy_text(shown(file_name_of(absolute ? absolute : path)));
    scan.folder.path = copy_text(path);
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--)
        scan.folder.path[length - 1] = '\0';
    free(absolute);

    SCOPED Buffer refusal = {0};
    Problem *problem = problem_load(scan.folder, NULL, error->lang, &refusal);
    if (refusal.length > 0)
        error_set(error, ERROR_OF_PROBLEM, "%s", shown(refusal.data));
    tidy_names(problem, error->lang, warnings);
    return problem;
}

Problem *problem_from_disk(const char *path, Buffer *warnings, Error *error)
{
    return load(path, false, warnings, error);
}

Problem *problem_skimmed(const char *path, Error *error)
{
    SCOPED Buffer warnings = {0};
    return load(path, true, &warnings, error);
}

bool is_problem_folder(const char *path)
{
    DIR *folder = opendir(path);
    bool is_one = false;
    for (const struct dirent *entry; folder && !is_one && (entry = readdir(folder));)
        is_one = fits(entry->d_name, "@(problem.txt|@(std|solution).@(c|cc|cpp|cxx|py)|data|samples|*.in)");
    if (folder)
        closedir(folder);
    return is_one;
}
