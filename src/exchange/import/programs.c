/* An incoming problem's right programs and its checker. */
#include "exchange/import/incoming.h"
#include "os/system.h"
#include "text/foreign.h"

const char *ending_of_language(const char *language)
{
    Span name = span_of_text(language);
    if (starts_with(language, "C++") || is_one_of(name, "Clang++ G++ cpp"))
        return ".cpp";
    return is_one_of(name, "C Clang GCC") ? ".c" : is_one_of(name, "Python Python3") ? ".py" : "";
}

static const char *usual_ending(const char *ending)
{
    return has_ending(ending, ".cpp .cc .cxx") ? ".cpp"
           : has_ending(ending, ".c")          ? ".c"
           : has_ending(ending, ".py")         ? ".py"
                                               : NULL;
}

/* The first is the right program, and a few more are kept for `verify` to hold against it. */
void add_solution(Incoming *incoming, const char *ending, Span source)
{
    enum { MOST_KEPT = 4 };
    Span first_line = take_line(&(Span){source.at, source.end});
    bool is_old_python = memmem(first_line.at, span_length(first_line), "python2", strlen("python2"));
    if (!usual_ending(ending) || is_old_python || span_length(source) == 0 || incoming->solutions == MOST_KEPT)
        return;
    SCOPED Buffer name = {0};
    if (incoming->solutions++ == 0)
        putf(&name, "std%s", usual_ending(ending));
    else
        putf(&name, "accepted/%zu%s", incoming->solutions, usual_ending(ending));
    write_part(incoming, name.data, source);
}

/* C++ first, as the quickest to be run thousands of times. */
void add_solution_files(Incoming *incoming, Directory directory, const char *pattern)
{
    static const char *const endings[] = {".cpp .cc .cxx", ".c", ".py"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        FOR_EACH_FILE (file, directory) {
            if (file->fault || file->size > MEGABYTE || !has_ending(file->name, endings[i]) ||
                !name_fits(name_in(directory, file), pattern))
                continue;
            SCOPED Buffer source = read_export_file(incoming, file);
            add_solution(incoming, file->name, span_of(&source));
        }
    }
}

void add_checker(Incoming *incoming, const char *style, const char *ending, Span source)
{
    if (!usual_ending(ending)) {
        SKIP(incoming, "它的检查器不是 C、C++ 或 Python 源程序", "its checker is not a source in C, C++ or Python");
        return;
    }
    SCOPED Buffer name = {0};
    putf(&name, "checker%s", usual_ending(ending));
    put_printable_name(&incoming->checker, style);
    write_part(incoming, name.data, source);
}

void add_checker_file(Incoming *incoming, const char *style, Directory directory, const ExportFile *file)
{
    SCOPED Buffer source = read_export_file(incoming, file);
    if (!file)
        return;
    add_checker(incoming, style, file->name, span_of(&source));
    size_t folder = (size_t)(file_name_of(file->name) - file->name);
    FOR_EACH_FILE (header, directory) {
        const char *name = file_name_of(header->name);
        if ((size_t)(name - header->name) != folder || strncmp(header->name, file->name, folder) != 0 ||
            !has_ending(name, HEADER_ENDINGS) || !name_fits(name, "+([A-Za-z0-9_+.-])") || strlen(name) > 100 ||
            (header->fault && name_fits(name, "testlib.h")))
            continue;
        SCOPED Buffer text = read_export_file(incoming, header);
        write_part(incoming, name, span_of(&text));
    }
}

bool take_stock_checker(Incoming *incoming, Span name)
{
    static const char *const stock[][2] = {{"wcmp ncmp icmp hcmp caseicmp casencmp casewcmp", "tokens"},
                                           {"lcmp", "line-tokens"},
                                           {"fcmp", "lines"},
                                           {"yesno nyesno", "caseless"},
                                           {"uncmp", "unordered"},
                                           {"acmp rcmp", "1.5e-6 absolute"},
                                           {"rncmp", "1.5e-5 absolute"},
                                           {"rcmp4", "1e-4"},
                                           {"rcmp6 dcmp", "1e-6"},
                                           {"rcmp9", "1e-9"}};
    for (size_t i = 0; i < COUNT_OF(stock); i++) {
        if (is_one_of(name, stock[i][0])) {
            put(&incoming->comparison, stock[i][1]);
            return true;
        }
    }
    return false;
}
