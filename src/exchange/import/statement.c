/* An incoming problem's statement, which is kept as Markdown. HTML is made safe first, and stands in it as a block. */
#include "problem/statement.h"

#include <regex.h>
#include <strings.h>

#include "base/markup.h"
#include "exchange/import/incoming.h"
#include "exchange/package.h"
#include "os/system.h"
#include "text/foreign.h"

enum { MOST_PICTURES = 200 };

/* A name need not have the right ending, or any. Null if it is no picture and no PDF. */
static const char *ending_by_contents(const Buffer *bytes)
{
    static const char *const marks[][2] = {{"\x89PNG", "png"}, {"\xFF\xD8\xFF", "jpg"}, {"GIF8", "gif"},
                                           {"BM", "bmp"},      {"RIFF", "webp"},        {"%PDF", "pdf"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (starts_with(buffer_text(bytes), marks[i][0]))
            return marks[i][1];
    return memmem(buffer_text(bytes), MIN(bytes->length, 2000), "<svg", strlen("<svg")) ? "svg" : NULL;
}

static Buffer attachment_at(Incoming *incoming, const char *address)
{
    static const char *const endings[] = {"", ".png", ".jpg", ".jpeg"};
    const char *data = starts_with(address, "data:") ? strstr(address, ";base64,") : NULL;
    const File *embedded = folder_file(&incoming->embedded, address);
    if (data)
        return from_base64(data + strlen(";base64,"));
    if (embedded)
        return buffer_borrow(&embedded->contents);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        SCOPED Buffer name = {0};
        put_address_as_path(address + (starts_with(address, "file://") ? strlen("file://") : 0), &name);
        put(&name, endings[i]);
        const ExportFile *file = file_in(incoming->attachments, name.data);
        if (file && !file->fault && file->size < MOST_INPUT_BYTES)
            return read_export_file(incoming, file);
    }
    return (Buffer){0};
}

/* An SVG that is opened by itself may run scripts and fetch. */
static bool is_plain_drawing(const Buffer *svg)
{
    regex_t active;
    regcomp(
        &active,
        "[<:]script|script:|foreignObject|<!ENTITY|@import|[[:space:]]on[a-z]+[[:space:]]*=|href[[:space:]]*=[[:space:]]*.[^#d]|url\\(.?[^#'\"]{2}[^)]*[/:]",
        REG_EXTENDED | REG_ICASE | REG_NOSUB);
    bool is_plain = strlen(buffer_text(svg)) == svg->length && regexec(&active, buffer_text(svg), 0, NULL, 0) != 0;
    regfree(&active);
    return is_plain;
}

static bool keep_attachment(void *context, const char *address, Buffer *name)
{
    Incoming *incoming = context;
    put(name, text_at(incoming->pictures, address));
    if (name->length > 0 || json_object_size(incoming->pictures) == MOST_PICTURES)
        return name->length > 0;
    SCOPED Buffer bytes = attachment_at(incoming, address);
    const char *ending = ending_by_contents(&bytes);
    if (!ending && bytes.length > 0 && has_ending(address, PICTURE_ENDINGS " .pdf"))
        ending = strrchr(address, '.') + 1;
    if (!ending && bytes.length > 0)
        NOTE(incoming, "题面链接的附件里，只导入了图片和 PDF。",
             "Of the files that its statement links to, only pictures and PDFs were imported.");
    if (!ending || (strcasecmp(ending, "svg") == 0 && !is_plain_drawing(&bytes))) {
        incoming->missing_pictures += has_ending(address, PICTURE_ENDINGS);
        return false;
    }
    putf(name, "%s/%zu.%s", strcmp(ending, "pdf") == 0 ? "files" : "pictures", json_object_size(incoming->pictures) + 1,
         ending);
    json_object_set_new_nocheck(incoming->pictures, address, json_string(name->data));
    write_part(incoming, name->data, span_of(&bytes));
    return true;
}

/* Only where it stands whole, as in (a.png) or "a.png". */
static void replace_address(Buffer *text, const char *old, const char *new)
{
    Buffer changed = {0};
    const char *rest = buffer_text(text);
    for (const char *at; *old && (at = strstr(rest, old)); rest = at + strlen(old)) {
        bool is_whole = at > text->data && strchr("(\"'=< ", at[-1]) && strchr(")\"'> \n", at[strlen(old)]);
        putf(&changed, "%.*s%s", (int)(at - rest), rest, is_whole ? new : old);
    }
    put(&changed, rest);
    buffer_free(text);
    *text = changed;
}

/* Hydro has "@[pdf](...)" for a file that it shows in place, and " =200x100" after a picture's address. */
static void put_standard_markdown(const char *text, Buffer *out)
{
    for (const char *at = text; *at; at++) {
        size_t size = starts_with(at, " =") ? strspn(at + 2, "0123456789x%") : 0;
        if (size > 1 && at[2 + size] == ')' && memchr(at + 2, 'x', size))
            at += 1 + size;
        else if (strncasecmp(at, "@[pdf](", strlen("@[pdf](")) != 0)
            put_bytes(out, at, 1);
    }
}

static void put_markdown(Incoming *incoming, const char *original, Buffer *out)
{
    SCOPED Buffer text = {0}, html = {0};
    put_standard_markdown(original, &text);
    SCOPED_DOCUMENT document = document_from_markdown(buffer_text(&text));
    put_document_html(&document, HTML_FOR_JUDGE, (Addresses){keep_attachment, incoming}, incoming->lang, &html);
    const char *address;
    json_t *name;
    json_object_foreach (incoming->pictures, address, name) {
        SCOPED Buffer decoded = {0};
        put_address_as_path(address, &decoded);
        replace_address(&text, address, json_string_value(name));
        replace_address(&text, buffer_text(&decoded), json_string_value(name));
    }
    put(out, buffer_text(&text));
}

static void put_safe_html(Incoming *incoming, const char *html, bool is_whole, Buffer *out)
{
    SCOPED Buffer safe = {0};
    SCOPED_DOCUMENT document = document_from_html(html);
    /* A whole page opens with the title, which qipan sets itself. */
    for (Element *first = document.first; is_whole && first && (has_tag(first, "h1") || strcmp(first->text, "\n") == 0);
         first = first->next)
        document.first = first->next;
    put_document_html(&document, HTML_FOR_JUDGE, (Addresses){keep_attachment, incoming}, incoming->lang, &safe);
    if (span_length(trimmed(&safe)) > 0)
        putf(out, "<div>%.*s</div>", SPAN(trimmed(&safe)));
}

void add_statement_part(Incoming *incoming, StatementSlot slot, const char *heading, TextForm form, const char *text)
{
    SCOPED Buffer html = {0}, part = {0};
    Buffer *statement = &incoming->statements[slot];
    if (statement->length + strlen(text) > LONGEST_STATEMENT)
        SKIP(incoming, "题面超过了 %d MB", "its statement is over %d MB", LONGEST_STATEMENT / MEGABYTE);
    if (incoming->reason.length > 0)
        return;
    if (form == AS_TEX) {
        put_tex_as_html(text, &html);
    } else if (form == AS_PLAIN_TEXT && *text) {
        SCOPED Buffer escaped = {0};
        put_escaped(&escaped, text);
        put_replacing(&html, escaped.data, "\n", "<br>");
    }
    if (form == AS_MARKDOWN)
        put_markdown(incoming, text, &part);
    else
        put_safe_html(incoming, form == AS_HTML ? text : buffer_text(&html), !heading, &part);
    if (span_length(trimmed(&part)) > 0 && heading)
        putf(statement, "## %s\n\n", heading);
    if (span_length(trimmed(&part)) > 0)
        putf(statement, "%.*s\n\n", SPAN(trimmed(&part)));
}

void add_statement_file(Incoming *incoming, StatementSlot slot, const ExportFile *file)
{
    if (!file || incoming->statements[slot].length > 0)
        return;
    if (has_ending(file->name, ".pdf")) {
        SCOPED Buffer bytes = read_export_file(incoming, file);
        write_part(incoming, "statement.pdf", span_of(&bytes));
        return;
    }
    SCOPED Buffer text = read_export_text(incoming, file);
    TextForm form = has_ending(file->name, ".md")    ? AS_MARKDOWN
                    : has_ending(file->name, ".tex") ? AS_TEX
                    : has_ending(file->name, ".txt") ? AS_PLAIN_TEXT
                                                     : AS_HTML;
    add_statement_part(incoming, slot, NULL, form, buffer_text(&text));
}

const ExportFile *statement_like(Incoming *incoming, Directory directory, const char *pattern)
{
    static const char editorial[] =
        "*@(solution|editorial|analysis|tutorial|answer|题解|解析|解答|解法|答案|标程|讲评|讲解|分析)*|?(*[-_. 0-9])@(sol|std|ans|tj)?([-_ 0-9]*).*";
    SCOPED Buffer either = {0};
    const ExportFile *found = NULL;
    putf(&either, "@(%s)", editorial);
    FOR_EACH_FILE (file, directory) {
        const char *name = name_in(directory, file);
        if (!name_fits(name, pattern) || name_fits(name, either.data))
            continue;
        size_t stem = strcspn(name, ".");
        if (found && strncmp(name_in(directory, found), name, stem + 1) != 0) {
            NOTE(
                incoming,
                "有几个文件都可能是题面，所以都没有导入。请把题面存为题目文件夹里的 statement.md 或 statement.pdf。",
                "Several files could be its statement, so none was taken. Save it in its folder as statement.md or statement.pdf.");
            return NULL;
        }
        found = found ? found : file;
    }
    return found;
}

/* HUSTOJ marks Markdown in either of two ways, and escapes it as HTML. It has its own marks for formulas too. */
static void add_judges_part(Incoming *incoming, const char *heading, const char *original)
{
    static const char *const openers[] = {"[md]", "<span class=\"md\">", "<span class='md'>", "<div class=\"md\">",
                                          "<div class='md'>"};
    static const char *const marks[][2] = {{"[math]", "$"}, {"[/math]", "$"}, {"&lsqb;", "["}, {"[/md]", ""}};
    static const char *const entities[][2] = {
        {"&#44;", ","}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
    SCOPED Buffer text = {0};
    bool is_markdown = false;
    put(&text, original);
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        if (!strstr(text.data, openers[i]))
            continue;
        is_markdown = true;
        replace_in(&text, openers[i], "");
        char *last = i > 0 ? strrchr(text.data, '<') : NULL;
        if (last && (starts_with(last, "</span>") || starts_with(last, "</div>")))
            buffer_cut(&text, (size_t)(last - text.data));
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        replace_in(&text, marks[i][0], marks[i][1]);
    for (size_t i = 0; is_markdown && i < COUNT_OF(entities); i++)
        replace_in(&text, entities[i][0], entities[i][1]);
    add_statement_part(incoming, IN_ANY_LANGUAGE, heading, is_markdown ? AS_MARKDOWN : AS_HTML, buffer_text(&text));
}

static void add_samples(Incoming *incoming, const json_t *samples, Lang lang)
{
    const json_t *sample;
    FOR_EACH_JSON (sample, samples) {
        SCOPED Buffer input = bytes_at(sample, "input"), answer = bytes_at(sample, "output"), shown_input = {0},
                      shown_answer = {0};
        if (span_length(trimmed(&input)) + span_length(trimmed(&answer)) == 0)
            continue;
        size_t test = add_test(incoming, "", true);
        write_test(incoming, test, false, span_of(&input));
        write_test(incoming, test, true, span_of(&answer));
        put_as_utf8(incoming, span_of(&input), &shown_input);
        put_as_utf8(incoming, span_of(&answer), &shown_answer);
        if (incoming->sample_count == 1)
            put(incoming->statements, TR(lang, "## 样例\n\n", "## Samples\n\n"));
        put_tagged_sample(&shown_input, &shown_answer, incoming->sample_count, incoming->statements);
    }
}

void add_statement_parts(Incoming *incoming, StatementParts parts)
{
    Lang lang = LANG_EN;
    for (const char *at = parts.story; *at && lang == LANG_EN; at++)
        lang = (unsigned char)*at >= 0xE4 && is_han(at) ? LANG_ZH : LANG_EN;
    add_judges_part(incoming, part_heading(PART_STORY, lang), parts.story);
    add_judges_part(incoming, part_heading(PART_INPUT, lang), parts.input);
    add_judges_part(incoming, part_heading(PART_OUTPUT, lang), parts.output);
    add_samples(incoming, parts.samples, lang);
    add_judges_part(incoming, TR(lang, "提示", "Hint"), parts.hint);
    add_statement_part(incoming, IN_ANY_LANGUAGE, part_heading(PART_SOURCE, lang), AS_PLAIN_TEXT, parts.source);
}

/* `input` is the last one seen that has had no output yet. */
static void take_samples(Incoming *incoming, const Element *node, const Element **input)
{
    for (; node; node = node->next) {
        bool is_input;
        SCOPED Buffer text = {0}, answer = {0};
        if (sample_number(node, &is_input) == 0) {
            take_samples(incoming, node->first, input);
        } else if (is_input) {
            *input = node;
        } else if (*input) {
            put_inner_text(*input, &text);
            put_inner_text(node, &answer);
            size_t test = add_test(incoming, "", true);
            write_test(incoming, test, false, span_of(&text));
            write_test(incoming, test, true, span_of(&answer));
            *input = NULL;
        }
    }
}

void take_samples_from_statement(Incoming *incoming)
{
    for (StatementSlot slot = 0; slot < STATEMENT_SLOTS && incoming->sample_count == 0; slot++) {
        SCOPED_DOCUMENT document = document_from_markdown(buffer_text(&incoming->statements[slot]));
        take_samples(incoming, document.first, &(const Element *){NULL});
    }
}
