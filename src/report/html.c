#include "boards/scene/render.h"
#include "report/graph.h"
#include "report/page.h"
#include "report/trace.h"
#include "report/writer.h"
#include "text/foreign.h"

/* A long text is cut, and follows whole for copying. */
static void write_listing(const Writer *writer, const char *heading, const Buffer *text)
{
    enum { LINES = 30, COLUMNS = 200, MOST_WHOLE_BYTES = 16 * MEGABYTE };
    Buffer *out = writer->out;
    SCOPED Buffer excerpt = {0};
    bool is_cut = put_excerpt(&excerpt, "", text, LINES, COLUMNS);
    putf(out, "<div><h4>%s</h4>", heading);
    put_element(out, "pre", &excerpt);
    if (is_cut && text->length <= (writer->audience->in_browser ? LONGEST_IN_BROWSER : MOST_WHOLE_BYTES)) {
        putf(out, "<details><summary>%s</summary>",
             TR(writer->audience->lang, "完整的内容，可以复制", "All of it, to copy"));
        put_element(out, "textarea readonly", text);
        put(out, "</details>");
    }
    put(out, "</div>\n");
}

static void write_listing_at(const Writer *writer, Text heading, const json_t *part, const char *key)
{
    SCOPED Buffer text = bytes_at(part, key);
    write_listing(writer, text_in(heading, writer->audience->lang), &text);
}

/* A clue puts the name of a variable between backticks. */
static void write_paragraph(const Writer *writer, ParagraphKind kind, const Buffer *text)
{
    SCOPED Buffer element = {0};
    put_element(&element, kind == PARAGRAPH_PLAIN ? "p" : "p class=\"cause\"", text);
    for (const char *at = element.data; *at; at++) {
        bool opens_name = *at == '`' && (isalpha((unsigned char)at[1]) || at[1] == '_');
        size_t length = opens_name ? strcspn(at + 1, "`\n") : 0;
        if (length > 0 && at[length + 1] == '`') {
            putf(writer->out, "<code>%.*s</code>", (int)length, at + 1);
            at += length + 1;
        } else {
            put_bytes(writer->out, at, 1);
        }
    }
}

static void write_block(const Writer *writer, BlockKind kind, const Buffer *text)
{
    if (kind == BLOCK_ERRORS)
        putf(writer->out, "<h4>%s</h4>", errors_heading(writer->audience->lang));
    if (kind == BLOCK_COMPILER)
        write_listing(writer, TR(writer->audience->lang, "编译器的信息", "The compiler says"), text);
    else
        put_element(writer->out, "pre", text);
}

static void write_another_way(const Writer *writer, Verdict verdict)
{
    Lang lang = writer->audience->lang;
    putf(writer->out, "<h3>%s<span class=\"%s\">%s</span></h3>\n",
         TR(lang, "还有另一种错法：", "It also fails in another way: "), verdict_code(verdict),
         verdict_name(verdict, lang));
}

static void write_example(const Writer *writer, const json_t *finding, bool is_first)
{
    (void)is_first;
    SCOPED Buffer heading = render(json_object_get(finding, "heading"), writer->audience);
    SCOPED Buffer parts = render(json_object_get(finding, "parts"), writer->audience);
    SCOPED Buffer remarks = render_all(json_object_get(finding, "remarks"), writer->audience);
    put(writer->out, "<div class=\"case\">\n");
    write_listing_at(writer, (Text){heading.data, heading.data}, finding, "input");
    put(writer->out, "<div class=\"case\">"); /* Where there is little room, these two stay side by side. */
    if (is_true_at(finding, "shows_output"))
        write_listing_at(writer, (Text){"程序输出", "Your output"}, finding, "got");
    if ((is_true_at(finding, "shows_output") || verdict_of(finding) == VERDICT_AC) &&
        !is_true_at(finding, "lacks_answer"))
        write_listing_at(writer, (Text){"正确答案", "Right answer"}, finding, "answer");
    put(writer->out, "</div></div>\n");
    if (parts.length > 0)
        put_element(writer->out, "pre", &parts);
    put_graph_svg(json_object_get(finding, "graph"), writer->out);
    if (remarks.length > 0)
        put_element(writer->out, "p", &remarks);
}

/* Each frame stands alone at its own size, and scrolls if it must: side by side and shrunk, they could not be read. */
static void write_picture(const Writer *writer, const Scene *scene, bool is_first)
{
    enum { FIRST_FRAMES = 2 };
    (void)is_first;
    Buffer *out = writer->out;
    put(out, "<div class=\"frames\">");
    for (size_t i = 0; i < scene->count; i++) {
        if (i >= FIRST_FRAMES && i + 1 < scene->count)
            continue;
        put(out, "<figure>");
        put_element(out, "figcaption", &scene->frames[i].caption);
        render_svg_frame(scene, &scene->frames[i], out);
        put(out, "</figure>\n");
    }
    put(out, "</div>\n");
    put_element(out, "p", &scene->notes);
}

/* A run on the pupil's own input is not judged, so it is AC if it merely ends. */
static void write_runs(const Writer *writer)
{
    const json_t *run;
    FOR_EACH_JSON (run, json_object_get(writer->report, "runs")) {
        SCOPED Buffer errors = bytes_at(run, "errors");
        if (verdict_of(run) != VERDICT_AC || !is_true_at(run, "lacks_answer"))
            putf(writer->out, "<h3 class=\"%s\">%s</h3>", verdict_code(verdict_of(run)),
                 verdict_name(verdict_of(run), writer->audience->lang));
        write_example(writer, run, true);
        if (errors.length > 0)
            write_block(writer, BLOCK_ERRORS, &errors);
    }
}

/* No < is left in the data, so nothing in it can end its element. */
static void put_stepper(const Report *report, const json_t *part, Lang lang, Buffer *out)
{
    enum { LONGEST_ANSWER = 4000 };
    const json_t *example = smallest_example(part);
    SCOPED Buffer answer = bytes_at(example, "answer");
    SCOPED Buffer data = {0};
    bool is_cut = answer.length > LONGEST_ANSWER;
    buffer_cut(&answer, MIN(answer.length, (size_t)LONGEST_ANSWER));
    put_json(&data, json_pack("{sO sO so? sb}", "trace", json_object_get(part, "trace"), "source",
                              json_object_get(report, "source"), "answer",
                              is_true_at(example, "lacks_answer") ? NULL : output_json(&answer, is_cut), "isChinese",
                              lang == LANG_ZH));
    put(out, "<qipan-stepper><script type=\"application/json\">");
    put_replacing(out, buffer_text(&data), "<", "\\u003c");
    put(out, "</script></qipan-stepper>");
}

static void write_trace(const Writer *writer)
{
    Lang lang = writer->audience->lang;
    const json_t *part = traced_part(writer->report), *trace = json_object_get(part, "trace");
    SCOPED Buffer notes = render_all(json_object_get(trace, "notes"), writer->audience);
    Scene scene = {.lang = lang};
    if (draw_tables(writer->report, &scene))
        write_picture(writer, &scene, true);
    scene_free(&scene);
    if (!trace)
        return;
    putf(writer->out, "<div class=\"stepping\"><h3>%s</h3>", TR(lang, "一步一步看它运行", "Watch it run"));
    if (notes.length > 0)
        write_paragraph(writer, PARAGRAPH_PLAIN, &notes);
    if (json_object_get(trace, "steps"))
        put_stepper(writer->report, part, lang, writer->out);
    put(writer->out, "</div>\n");
}

/* A right output is worth seeing too, when the input is the pupil's own. */
void put_report_html(const Report *report, const Audience *audience, Buffer *out)
{
    const Writer writer = {report,      audience,          out,           write_paragraph,
                           write_block, write_another_way, write_example, write_picture};
    write_report(&writer);
    if (json_object_get(report, "own_case"))
        write_example(&writer, json_object_get(report, "own_case"), true);
    write_runs(&writer);
    write_trace(&writer);
}

void put_tests_html(const Report *report, const Audience *audience, Buffer *out)
{
    const json_t *tests = json_object_get(report, "tests"), *test;
    if (json_array_size(tests) == 0)
        return;
    putf(out, "<h4>%s</h4>\n<ol class=\"tests\">", TR(audience->lang, "每个测试点的结果", "Each test"));
    FOR_EACH_JSON (test, tests)
        putf(out, "<li class=\"%1$s\" title=\"%2$s\">#%3$zu <strong>%1$s</strong> +%4$d</li>",
             verdict_code(verdict_of(test)), verdict_name(verdict_of(test), audience->lang), test_index + 1,
             number_at(test, "points"));
    put(out, "</ol>\n");
}

static bool is_marked(const Report *report, int line)
{
    const json_t *finding, *clue, *quoted = json_object_get(json_object_get(report, "compile"), "quoted");
    FOR_EACH_JSON (finding, shown_findings(report)) {
        bool is_quoted = json_integer_value(json_array_get(json_object_get(finding, "quoted"), 0)) == line;
        FOR_EACH_JSON (clue, json_object_get(finding, "clues"))
            if (number_at(clue, "line") == line && !is_true_at(clue, "unrelated") &&
                (is_quoted || strcmp(text_at(clue, "kind"), "origin") != 0))
                return true;
    }
    return json_integer_value(json_array_get(quoted, 0)) == line;
}

void put_source_html(const Report *report, Buffer *out)
{
    SCOPED Buffer source = bytes_at(report, "source");
    put(out, "<ol class=\"source\">");
    int number = 1;
    for (Span rest = span_of(&source); rest.at < rest.end; number++) {
        Span line = take_line(&rest);
        put_element(out, is_marked(report, number) ? "li class=\"marked\"" : "li",
                    &(Buffer){(char *)line.at, span_length(line), 0});
    }
    put(out, "</ol>\n");
}

void put_report_page(const Report *report, const Audience *audience, const char *name, Buffer *out)
{
    SCOPED Buffer title = render(json_object_get(report, "title"), audience);
    Verdict verdict = verdict_of(report);
    put_page_start(shown(name), audience->lang, out);
    putf(out, "<h2 class=\"%1$s\">%1$s %2$s</h2>\n", verdict_code(verdict), verdict_name(verdict, audience->lang));
    put(&title, "\n");
    put_score(report, audience->lang, &title);
    put_element(out, "p", &title);
    put_report_html(report, audience, out);
    put_tests_html(report, audience, out);
    if (json_object_get(report, "source")) {
        putf(out, "<h4>%s</h4>\n", TR(audience->lang, "源程序", "The source"));
        put_source_html(report, out);
    }
}
