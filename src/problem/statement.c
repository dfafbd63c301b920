/* A board problem's statement.LANG.md has the story, then a "## " section each for the input, the output and the
 * source, and its limits come from the edition. Any other statement is free in form, and is kept as one part. */
#include "problem/statement.h"

static const File *statement_file(const Folder *folder, Lang lang)
{
    const char *const names[] = {TR(lang, "statement.zh.md", "statement.en.md"), "statement.md",
                                 TR(lang, "statement.en.md", "statement.zh.md")};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (folder_file(folder, names[i]))
            return folder_file(folder, names[i]);
    return NULL;
}

static void split_into_parts(const char *text, Statement *statement)
{
    static const Part in_file[] = {PART_STORY, PART_INPUT, PART_OUTPUT, PART_SOURCE};
    for (size_t i = 0; text && i < COUNT_OF(in_file); i++) {
        const char *start = text + strcspn(text, "\n");
        start += strspn(start, "\n");
        text = strstr(start, "\n\n## ");
        put_bytes(&statement->parts[in_file[i]], start, text ? (size_t)(text - start) : strlen(start) - 1);
        text = text ? text + 2 : NULL;
    }
}

/* Without its title, which each judge sets itself. A last section on the source goes after the samples. */
static void take_whole(const char *text, Lang lang, Statement *statement)
{
    Buffer *story = &statement->parts[PART_STORY], heading = {0};
    text = after_bom(text);
    text += strspn(text, "\n");
    text += starts_with(text, "# ") ? strcspn(text, "\n") : 0;
    put(story, text + strspn(text, "\n"));
    while (story->length > 0 && isspace((unsigned char)story->data[story->length - 1]))
        buffer_cut(story, story->length - 1);
    putf(&heading, "\n\n## %s\n\n", part_heading(PART_SOURCE, lang));
    const char *source = strstr(buffer_text(story), heading.data);
    if (source && !strpbrk(source + heading.length, "#!")) {
        put(&statement->parts[PART_SOURCE], source + heading.length);
        buffer_cut(story, (size_t)(source - story->data));
    }
    buffer_free(&heading);
}

/* With no statement, the description is the best account of the input that there is. */
static void take_description(const Format *format, Buffer *part)
{
    put(part, "```\n");
    Span rest = {format->source, format->source + strlen(format->source)};
    for (int64_t number = 1; rest.at < rest.end; number++) {
        Span line = take_line(&rest);
        if (number >= format->lines[0].place.line - (format->cases && format->first_case_line == 0) &&
            !starts_with(line.at, "//"))
            putf(part, "%.*s\n", (int)span_length(line), line.at);
    }
    put(part, "```");
}

static void put_limits(Task task, Lang lang, Buffer *out)
{
    const Settings *settings = &task.edition->settings;
    put(out, task.problem->native ? text_in(task.edition->limits, lang) : "");
    putf(out, TR(lang, "- 时间限制 %g 秒，内存限制 %d MB", "- Time limit %g s, memory limit %d MB"), settings->seconds,
         settings->megabytes);
    if (task.problem->native)
        putf(out, TR(lang, "（%s 版）", " (edition %s)"), task.edition->name);
    put(out, TR(lang, "。", "."));
    if (settings->file)
        putf(out,
             TR(lang, "\n- 从文件 `%1$s.in` 读入，输出到文件 `%1$s.out`。",
                "\n- Read the file `%1$s.in`, and write the file `%1$s.out`."),
             settings->file);
}

Statement statement_of(Task task, Lang lang)
{
    Statement statement = {0};
    const File *file = statement_file(&task.problem->folder, lang);
    if (task.problem->native)
        split_into_parts(file->contents.data, &statement);
    else if (file)
        take_whole(file->contents.data, lang, &statement);
    else if (folder_file(&task.problem->folder, "statement.pdf"))
        put(&statement.parts[PART_STORY],
            TR(lang, "[题面（PDF）](statement.pdf)", "[The statement (PDF)](statement.pdf)"));
    else if (task.edition->format)
        take_description(task.edition->format, &statement.parts[PART_INPUT]);
    put_limits(task, lang, &statement.parts[PART_LIMITS]);
    return statement;
}

void statement_free(Statement *statement)
{
    for (Part part = 0; part < PARTS; part++)
        buffer_free(&statement->parts[part]);
}

bool has_statement_in(const Problem *problem, Lang lang, Lang users)
{
    const Folder *folder = &problem->folder;
    bool has_other = folder_file(folder, TR(lang, "statement.en.md", "statement.zh.md")) != NULL;
    return folder_file(folder, TR(lang, "statement.zh.md", "statement.en.md")) ||
           (has_other ? folder_file(folder, "statement.md") != NULL : lang == users);
}

const char *part_heading(Part part, Lang lang)
{
    static const Text headings[PARTS] = {{"题目描述", "Problem"},
                                         {"输入格式", "Input"},
                                         {"输出格式", "Output"},
                                         {"数据范围", "Limits"},
                                         {"来源", "Source"}};
    return text_in(headings[part], lang);
}

static void put_fenced(const char *name, const Buffer *text, Buffer *out)
{
    SCOPED Buffer fence = {0};
    for (put(&fence, "```"); fence.length < 200 && strstr(buffer_text(text), fence.data);)
        put(&fence, "`");
    bool ends_line = text->length == 0 || text->data[text->length - 1] == '\n';
    putf(out, "%s%s\n%s%s%s\n", fence.data, name, buffer_text(text), ends_line ? "" : "\n", fence.data);
}

void put_sample(const Example *sample, size_t number, Lang lang, Buffer *out)
{
    putf(out, TR(lang, "## 样例 %zu\n\n输入：\n", "## Sample %zu\n\nInput:\n"), number);
    put_fenced("", &sample->input, out);
    put(out, TR(lang, "输出：\n", "Output:\n"));
    put_fenced("", &sample->answer, out);
    put(out, "\n");
}

void put_tagged_sample(const Buffer *input, const Buffer *answer, size_t number, Buffer *out)
{
    for (int is_answer = 0; is_answer < 2; is_answer++) {
        SCOPED Buffer name = {0};
        putf(&name, "%s%zu", is_answer ? "output" : "input", number);
        put_fenced(name.data, is_answer ? answer : input, out);
        put(out, "\n");
    }
}

static void put_figure_link(const char *address, Lang lang, Buffer *out)
{
    putf(out, "![%s](%s)\n\n", TR(lang, "样例 1 图解", "Sample 1 in a picture"), address);
}

static void put_samples(Task task, Lang lang, const char *figure, bool tagged, Buffer *out)
{
    Example sample;
    for (size_t number = 1; example_sample(task, number - 1, &sample); number++) {
        if (tagged)
            put_tagged_sample(&sample.input, &sample.answer, number, out);
        else
            put_sample(&sample, number, lang, out);
        if (figure && number == 1)
            put_figure_link(figure, lang, out);
        example_free(&sample);
    }
}

static bool has_own_samples(const char *markdown)
{
    return strstr(markdown, "```input1") || strstr(markdown, "language-input1");
}

void put_statement(Task task, Lang lang, const char *figure, bool tagged, Buffer *out)
{
    Statement statement = statement_of(task, lang);
    for (Part part = 0; part < PARTS; part++) {
        const char *text = buffer_text(&statement.parts[part]);
        /* A coach's statement may open with a heading of its own. */
        if (*text && *text != '#' && !(starts_with(text, "<h") && isdigit((unsigned char)text[2])))
            putf(out, "## %s\n\n", part_heading(part, lang));
        if (*text)
            putf(out, "%s\n\n", text);
        if (part == PART_OUTPUT && !has_own_samples(buffer_text(&statement.parts[PART_STORY])))
            put_samples(task, lang, figure, tagged, out);
    }
    buffer_cut(out, out->length - 1);
    statement_free(&statement);
}
