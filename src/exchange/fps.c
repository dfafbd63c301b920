/* FPS XML, for HUSTOJ; Hydro and QDUOJ read it too. It is a flat list of elements, written like the SVG pictures. */
#include "base/markup.h"
#include "exchange/package.h"
#include "source/tokens.h"
#include "text/encoding.h"
#include "text/json.h"

static bool is_control(char byte)
{
    return (unsigned char)byte < ' ' && !(byte && strchr("\t\r\n", byte));
}

static bool fits_xml(const char *text)
{
    for (const char *at = text; *at; at++)
        if (is_control(*at))
            return false;
    return is_utf8(span_of_text(text));
}

/* Importers do not trim text, so line breaks go only after a closing tag. `key` may be null. */
static void add_with_attribute(Package *package, const char *name, const char *text, const char *key, const char *value)
{
    Buffer *xml = &package->entries[0].data;
    if (!package->unfit && !fits_xml(text))
        package->unfit = name;
    putf(xml, "<%s", name);
    if (key)
        putf(xml, " %s=\"%s\"", key, value);
    put(xml, ">");
    put_escaped(xml, text);
    putf(xml, "</%s>\n", name);
}

static void add_text(Package *package, const char *name, const char *text)
{
    add_with_attribute(package, name, text, NULL, NULL);
}

/* The importers need the unit, in lower case, and QDUOJ a whole number. */
static void add_limit(Package *package, const char *name, int value, const char *unit)
{
    SCOPED Buffer number = {0};
    putf(&number, "%d", value);
    add_with_attribute(package, name, number.data, "unit", unit);
}

/* A comment in GBK would make the whole file unreadable, and no judge needs it. */
static void add_source(Package *package, const char *name, const char *text, const char *written_in)
{
    Buffer source = {0};
    put(&source, text);
    Tokens tokens = tokens_read(&source, strcmp(written_in, "Python") == 0 ? LANGUAGE_PYTHON : LANGUAGE_CPP);
    bool has_other_bytes = !is_utf8(span_of(&source));
    const Token *token = tokens.first;
    for (char *at = source.data; *at; at++) {
        token += token < tokens.end && at >= token->text.end;
        bool is_code =
            token < tokens.end && at >= token->text.at && token->kind != TOKEN_FOREIGN &&
            !(token->kind == TOKEN_DIRECTIVE && memmem(token->text.at, (size_t)(at - token->text.at), "//", 2));
        if (!is_code && (is_control(*at) || (has_other_bytes && !isascii((unsigned char)*at))))
            *at = is_control(*at) ? ' ' : '?';
    }
    add_with_attribute(package, name, source.data, "language", written_in);
    tokens_free(&tokens);
    buffer_free(&source);
}

/* An importer stores each picture, and puts its new address where the statement has `src`. Hydro does so only at the
 * first place, so each place gets a name and a copy of its own. */
static void add_pictures(Package *package, Buffer *html)
{
    const Problem *problem = package->task.problem;
    Buffer *xml = &package->entries[0].data;
    for (size_t i = 0; i < problem->folder.count; i++) {
        SCOPED Buffer name = picture_name(problem, i);
        const char *place;
        for (size_t use = 1; name.length > 0 && (place = strstr(html->data, name.data)); use++) {
            Buffer own = {0}, changed = {0};
            const char *ending = strrchr(name.data, '.');
            putf(&own, "%.*s-%zu%s", (int)(ending - name.data), name.data, use, ending);
            putf(&changed, "%.*s%s%s", (int)(place - html->data), html->data, own.data, place + name.length);
            buffer_free(html);
            *html = changed;
            putf(xml, "<img><src>%s</src><base64>", own.data);
            put_base64(span_of(&problem->folder.files[i].contents), xml);
            put(xml, "</base64></img>\n");
            buffer_free(&own);
        }
    }
}

/* HUSTOJ reads square brackets as BBCode. QDUOJ refuses a part that is empty. */
static void add_markdown(Package *package, const char *name, const Buffer *markdown, const char *otherwise)
{
    SCOPED Buffer html = {0}, safe = {0};
    SCOPED_DOCUMENT document = document_from_markdown(markdown->length > 0 ? markdown->data : otherwise);
    put_document_html(&document, HTML_FOR_JUDGE, plain_addresses(package->task.problem), package->lang, &html);
    put_replacing(&safe, buffer_text(&html), "[", "&lsqb;");
    buffer_extend(&safe, 0);
    add_pictures(package, &safe);
    add_text(package, name, safe.data);
}

/* QDUOJ cannot take an empty input or answer, and a line break alone means the same. */
static const char *not_empty(const Buffer *text)
{
    return text->length > 0 ? text->data : "\n";
}

/* HUSTOJ keeps only the first sample, so the others go in the hint. The figure is text, because Hydro stores an image
 * under a name with no ending, and then no browser shows an SVG. */
static void add_samples_and_hint(Package *package, const Statement *statement)
{
    Task task = package->task;
    Lang lang = package->lang;
    SCOPED Buffer hint = {0};
    if (task.problem->native) {
        putf(&hint, "## %s\n\n```\n", TR(lang, "样例 1 图解", "Sample 1 in a picture"));
        put_figure(task, lang, FIGURE_TEXT, &hint);
        put(&hint, "```\n\n");
    }
    Example sample;
    for (size_t i = 0; example_sample(task, i, &sample); i++) {
        if (i == 0) {
            add_text(package, "sample_input", not_empty(&sample.input));
            add_text(package, "sample_output", not_empty(&sample.answer));
        } else {
            put_sample(&sample, i + 1, lang, &hint);
        }
        example_free(&sample);
    }
    for (Part part = PART_LIMITS; part <= PART_SOURCE; part++)
        if (statement->parts[part].length > 0)
            putf(&hint, "## %s\n\n%s\n\n", part_heading(part, lang), statement->parts[part].data);
    add_markdown(package, "hint", &hint, "");
}

static void add_statement(Package *package)
{
    const char *title = text_in(package->task.problem->title, package->lang);
    const char *see_above = TR(package->lang, "见题目描述。", "See the description.");
    Statement statement = statement_of(package->task, package->lang);
    add_markdown(package, "description", &statement.parts[PART_STORY], title);
    add_markdown(package, "input", &statement.parts[PART_INPUT], see_above);
    add_markdown(package, "output", &statement.parts[PART_OUTPUT], see_above);
    add_samples_and_hint(package, &statement);
    statement_free(&statement);
}

static void add_item(Package *package)
{
    Task task = package->task;
    const Settings *settings = &task.edition->settings;
    add_text(package, "title", text_in(task.problem->title, package->lang));
    if (settings->seconds == (int)settings->seconds)
        add_limit(package, "time_limit", (int)settings->seconds, "s");
    else
        add_limit(package, "time_limit", (int)(settings->seconds * 1000 + 0.5), "ms");
    add_limit(package, "memory_limit", settings->megabytes, "mb");
    add_statement(package);
    for (size_t i = 0; i < package->suite->count; i++) {
        const Example *example = package->suite->tests[i].example;
        SCOPED Buffer name = test_name(task, i);
        add_with_attribute(package, "test_input", not_empty(&example->input), "name", name.data);
        add_with_attribute(package, "test_output", not_empty(&example->answer), "name", name.data);
    }
    SCOPED Buffer points = {0};
    put_points(package, "", &points);
    add_text(package, "qipan_points", points.data); /* for `qipan import`; the judges pass over it */
    add_text(package, "source", "qipan"); /* the importers split it at spaces into tags, so the credit is in the hint */
    const char *ending = solution_ending(task.problem);
    if (package->solution)
        add_source(package, "solution", package->solution,
                   has_ending(ending, ".c")    ? "C"
                   : has_ending(ending, ".py") ? "Python"
                                               : "C++");
    if (needs_checker(package)) {
        SCOPED Buffer checker = {0};
        put_checker(task, CHECKER_HUSTOJ, &checker);
        add_source(package, "spj", checker.data, "C++");
    }
}

void pack_fps(Package *package)
{
    static const char closing[] = "</fps>\n";
    /* QDUOJ refuses any later version, and the others do not look. */
    if (package->count == 0)
        putf(package_add(package, "problems.xml"),
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<generator name=\"qipan\"/>\n%s",
             closing);
    Buffer *xml = &package->entries[0].data;
    buffer_cut(xml, xml->length - strlen(closing));
    put(xml, "<item>\n");
    add_item(package);
    putf(xml, "</item>\n%s", closing);
}
