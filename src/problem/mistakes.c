/* The wrong programs of a plain folder, and the names and hints in their comments. */
#include "problem/loader.h"

/* The text of the comment that a source opens with, one line for each of its lines, without the comment marks. */
static Buffer opening_comment(const File *file)
{
    const char *text = buffer_text(&file->contents);
    text = after_bom(text);
    text += strspn(text, " \t\r\n");
    bool is_python = has_ending(file->name, ".py");
    const char *opener = is_python ? "\"\"\"" : "/*", *mark = is_python ? "#" : "//";
    const char *closer = starts_with(text, opener) ? strstr(text + strlen(opener), is_python ? opener : "*/") : NULL;
    Buffer comment = {0};
    for (Span rest = closer ? (Span){text + strlen(opener), closer} : span_of_text(text); rest.at < rest.end;) {
        Span line = take_line(&rest);
        if (!closer && !starts_with(line.at + strspn(line.at, " \t"), mark))
            break;
        bool is_directive =
            is_python && (starts_with(line.at, "#!") || memmem(line.at, span_length(line), "coding", strlen("coding")));
        while (line.at < line.end && strchr(" \t/*#", *line.at))
            line.at++;
        if (span_length(line) > 0 && !is_directive)
            putf(&comment, "%.*s\n", (int)span_length(line), line.at);
    }
    return comment;
}

/* The first line is the name, and the rest is the hint. A line that starts with "zh:" or "en:" is for that language. */
static void read_comment(Problem *problem, const Buffer *comment, Lang lang, const char **name, const char **hint)
{
    const char *own = TR(lang, "zh:", "en:"), *other = TR(lang, "en:", "zh:");
    bool has_own = strstr(buffer_text(comment), own) != NULL, has_name = false;
    Buffer text = {0};
    for (Span rest = span_of(comment); rest.at < rest.end;) {
        Span line = take_line(&rest);
        if (has_own && starts_with(line.at, other))
            continue;
        if (starts_with(line.at, own) || starts_with(line.at, other))
            line.at = MIN(line.at + strlen(own) + (line.at[strlen(own)] == ' '), line.end);
        if (has_name)
            putf(&text, "%s%.*s", text.length > 0 && (unsigned char)*line.at < 0x80 ? " " : "", SPAN(line));
        else
            *name = keep(problem, line);
        has_name = true;
    }
    *hint = keep_buffer(problem, &text);
}

static Mistake mistake_of(Problem *problem, const File *file)
{
    const char *id = keep(problem, (Span){file->name + strlen("wrong/"), strrchr(file->name, '.')});
    Mistake mistake = {id, 1, {id, id}, {"", ""}, {"", ""}};
    SCOPED Buffer comment = opening_comment(file);
    read_comment(problem, &comment, LANG_ZH, &mistake.name.zh, &mistake.hint.zh);
    read_comment(problem, &comment, LANG_EN, &mistake.name.en, &mistake.hint.en);
    return mistake;
}

void find_mistakes(Loader *loader)
{
    enum { MOST_WRONG_PROGRAMS = 30 };
    Problem *problem = loader->problem;
    Mistake *mistakes = arena_allocate(&problem->arena, (MOST_WRONG_PROGRAMS + 1) * sizeof(Mistake));
    size_t count = 0;
    for (const File *file = problem->folder.files; file < problem->folder.files + problem->folder.count; file++) {
        if (!is_in(file, "wrong/") || !has_ending(file->name, SOURCE_ENDINGS))
            continue;
        if (count == MOST_WRONG_PROGRAMS) {
            REFUSE_FOLDER(loader, "wrong/ 里最多放 %d 个程序", "wrong/ may hold at most %d programs",
                          MOST_WRONG_PROGRAMS);
            break;
        }
        problem->wrong_programs[count] = file;
        mistakes[count++] = mistake_of(problem, file);
    }
    problem->mistakes = mistakes;
}
