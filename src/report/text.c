/* A report for the terminal, on about one screen. */
#include "base/wrap.h"
#include "boards/scene/render.h"
#include "report/graph.h"
#include "report/task.h"
#include "report/writer.h"
#include "text/foreign.h"

enum { OUTPUT_LINES = 8, COMPILER_LINES = 10 };

static void put_verdict(const Audience *audience, Verdict verdict, Buffer *out)
{
    const char *colour = verdict == VERDICT_AC ? "\033[1;32m" : verdict == VERDICT_UB ? "\033[1;33m" : "\033[1;31m";
    putf(out, "%s%s %s%s", audience->colour ? colour : "", verdict_code(verdict), verdict_name(verdict, audience->lang),
         audience->colour ? "\033[0m" : "");
}

static void write_paragraph(const Writer *writer, ParagraphKind kind, const Buffer *text)
{
    SCOPED Buffer marked = {0};
    for (Span rest = span_of(text); kind == PARAGRAPH_WIDER && rest.at < rest.end;) {
        Span line = take_line(&rest);
        putf(&marked, "!! %.*s\n", SPAN(line));
    }
    put(writer->out, kind == PARAGRAPH_PASS ? "" : "\n");
    put_wrapped(writer->out, "", kind == PARAGRAPH_WIDER ? marked.data : text->data, TEXT_COLUMNS);
}

static void write_block(const Writer *writer, BlockKind kind, const Buffer *text)
{
    Lang lang = writer->audience->lang;
    Buffer *out = writer->out;
    if (kind == BLOCK_COMPILER) {
        SAY_IN(lang, "\n编译器的信息：", "\nThe compiler says:");
        put_excerpt(out, "", text, COMPILER_LINES, 150);
    } else if (kind == BLOCK_ERRORS) {
        putf(out, "\n%s\n", errors_heading(lang));
        put_excerpt(out, "    ", text, OUTPUT_LINES + 1, 300);
    } else {
        putf(out, "\n%s", text->data);
    }
}

static void write_another_way(const Writer *writer, Verdict verdict)
{
    put(writer->out, TR(writer->audience->lang, "\n== 还有另一种错法：", "\n== It also fails in another way: "));
    put_verdict(writer->audience, verdict, writer->out);
    put(writer->out, "\n");
}

static void put_output(Lang lang, const char *label, const json_t *finding, const char *key, Buffer *out)
{
    enum { LINES_BEFORE = 2 };
    SCOPED Buffer text = bytes_at(finding, key);
    const char *feed = memchr(buffer_text(&text), '\n', text.length);
    int differing = number_at(finding, "differing_line"),
        first = differing > OUTPUT_LINES ? differing - LINES_BEFORE : 1;
    put(out, label);
    if (text.length == 0) {
        SAY_IN(lang, "（没有输出）", " (nothing)");
    } else if (!feed || feed == text.data + text.length - 1) {
        put_excerpt(out, TR(lang, "", " "), &text, 1, 56);
    } else {
        Span rest = span_of(&text);
        for (int line = 1; line < first; line++)
            take_line(&rest);
        if (first > 1)
            putf(out, TR(lang, "（从第 %d 行起）", " (from line %d)"), first);
        put(out, "\n");
        put_excerpt(out, "    ", &(Buffer){(char *)rest.at, span_length(rest), 0}, OUTPUT_LINES, 72);
    }
}

/* The input has no indent, so that it can be pasted as it is. */
static void write_example(const Writer *writer, const json_t *finding, bool is_first)
{
    const Audience *audience = writer->audience;
    Lang lang = audience->lang;
    Buffer *out = writer->out;
    SCOPED Buffer heading = render(json_object_get(finding, "heading"), audience);
    SCOPED Buffer input = bytes_at(finding, "input");
    SAY_IN(lang, "\n%s：", "\n%s:", heading.data);
    bool is_cut = put_input(&input, out);
    if (is_first && audience->saved_as)
        SAY_IN(lang, "（完整的输入已存入 %s）", "(the whole input is saved in %s)", shown(audience->saved_as));
    else if (is_cut && is_first)
        SAY_IN(lang, "（太长；用 --save 文件名 保存完整的输入，或者见 --json）",
               "(cut short; --save FILE keeps the whole input, and --json has it too)");
    else if (is_cut && !json_object_get(finding, "guess"))
        SAY_IN(lang, "（太长；加 --save 文件名 可以保存完整的输入）", "(cut short; --save FILE keeps the whole input)");
    SCOPED Buffer parts = render(json_object_get(finding, "parts"), audience);
    if (parts.length > 0)
        write_block(writer, BLOCK_SOURCE, &parts);
    put_graph_text(json_object_get(finding, "graph"), out);

    SCOPED Buffer remarks = render_all(json_object_get(finding, "remarks"), audience);
    put(out, is_true_at(finding, "shows_output") || remarks.length > 0 ? "\n" : "");
    if (is_true_at(finding, "shows_output")) {
        put_output(lang, TR(lang, "程序输出：", "Your output: "), finding, "got", out);
        if (!is_true_at(finding, "lacks_answer"))
            put_output(lang, TR(lang, "正确答案：", "Right answer:"), finding, "answer", out);
    }
    put_wrapped(out, "", buffer_text(&remarks), TEXT_COLUMNS);
}

static void write_picture(const Writer *writer, const Scene *scene, bool is_first)
{
    if (!is_first)
        return;
    put(writer->out, "\n");
    render_text(scene, (TextStyle){.colour = writer->audience->colour, .brief = true}, writer->out);
}

void put_headline(const Report *report, const Audience *audience, const char *name, Buffer *out)
{
    SCOPED Buffer title = render(json_object_get(report, "title"), audience);
    putf(out, TR(audience->lang, "%s：", "%s: "), shown(name));
    put_verdict(audience, verdict_of(report), out);
    SAY_IN(audience->lang, "（%s）", " (%s)", title.data);
    put_score(report, audience->lang, out);
}

void put_report_text(const Report *report, const Audience *audience, Buffer *out)
{
    write_report(&(Writer){report, audience, out, write_paragraph, write_block, write_another_way, write_example,
                           write_picture});
}
