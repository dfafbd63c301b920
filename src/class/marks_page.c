/* A class's report as one self-contained page. */
#include <fcntl.h>
#include <unistd.h>

#include "class/class.h"
#include "report/page.h"
#include "text/foreign.h"

/* Version 1 of a class's folder has finished pages, with a mark before the source. */
void put_stored_report(const Buffer *stored, const Audience *audience, Buffer *report, Buffer *source)
{
    const char *text = buffer_text(stored), *mark = strstr(text, "<!--source-->");
    json_auto_t *read = json_loadb(text, stored->length, JSON_ALLOW_NUL, NULL);
    if (read) {
        put_report_html(read, audience, report);
        put_tests_html(read, audience, report);
        put_source_html(read, source);
    } else if (mark && *text != '{') {
        put_bytes(report, text, (size_t)(mark - text));
        put(source, mark);
    }
}

static void put_why_not_right(const Class *class, const Work *work, Buffer *out)
{
    json_auto_t *why = why_full_marks_are_wrong(work->verdict);
    SCOPED Buffer text = {0};
    put_message(why, &class->audience, &text);
    put_text_element(
        out, "p", TR(class->audience.lang, "得了 100 分却不算通过：%s。", "It scores 100 and is still not right: %s."),
        text.data);
}

void put_work_html(const Class *class, const Pupil *pupil, size_t problem, bool for_pupil, Buffer *out)
{
    const Work *work = &pupil->work[problem];
    SCOPED Buffer heading = {0};
    if (!for_pupil)
        putf(&heading, "%s%s", pupil->label.data, class->problem_count > 1 ? " · " : "");
    if (for_pupil)
        put_problem_heading(class, problem, &heading);
    else if (class->problem_count > 1)
        put(&heading, class->problems[problem].name);
    putf(out, "<section id=\"pupil%td-%zu\">", pupil - class->pupils, problem);
    if (work->state != WORK_FOUND) {
        put_text_element(out, "h2", TR(class->audience.lang, "%s：没有批改", "%s: not graded"), heading.data);
        put_element(out, "p class=\"cause\"", &work->remark);
    } else {
        put_text_element(out, "h2", TR(class->audience.lang, "%s：%d 分，%s", "%s: %d, %s"), heading.data, work->score,
                         verdict_name(work->verdict, class->audience.lang));
        put_text_element(out, "p class=\"file\"", TR(class->audience.lang, "批改的文件：%s", "The file: %s"),
                         work->file->name.data);
        if (work->score == 100 && work->verdict != VERDICT_AC)
            put_why_not_right(class, work, out);
        if (work->has_later_attempt)
            put_text_element(
                out, "p", "%s",
                TR(class->audience.lang, "后来交的一份还没有检查完。", "A later attempt has not been checked yet."));
        const json_t *comment;
        FOR_EACH_JSON (comment, work->comments)
            put_text_element(out, "p class=\"cause\"", "%s", json_string_value(comment));
        SCOPED Buffer source = {0};
        SCOPED Buffer stored = {0};
        read_file(buffer_text(&work->report), SIZE_MAX, &stored);
        put_stored_report(&stored, &class->audience, out, &source);
        if (!for_pupil)
            putf(out, "<details><summary>%s</summary>", TR(class->audience.lang, "源程序", "The source"));
        else
            putf(out, "<h4>%s</h4>", TR(class->audience.lang, "源程序", "The source"));
        put(out, buffer_text(&source));
        put(out, for_pupil ? "" : "</details>");
    }
    put(out, "</section>\n");
}

static void put_link(const Class *class, const Pupil *pupil, size_t problem, const char *style, const char *text,
                     Buffer *out)
{
    SCOPED Buffer tag = {0};
    putf(&tag, "a class=\"%s\" href=\"#pupil%td-%zu\"", style, pupil - class->pupils, problem);
    put_text_element(out, tag.data, "%s", text);
}

static void put_causes(const Class *class, size_t problem, Buffer *out)
{
    size_t count;
    CommonCause *causes = common_causes(class, problem, &count);
    SCOPED Buffer text = {0};
    put_problem_heading(class, problem, &text);
    if (class->problem_count > 1)
        put_element(out, "h3", &text);
    put(out, "<ul>\n");
    for (size_t i = 0; i < count; i++) {
        const char *separator = "";
        put(out, "<li>");
        put_text_element(out, "strong", "%.*s", SPAN(causes[i].text));
        putf(out, TR(class->audience.lang, "，%zu 人%.0s：", ", %zu pupil%s: "), causes[i].pupils,
             plural((long long)causes[i].pupils));
        for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++) {
            if (has_cause(&pupil->work[problem], causes[i].text)) {
                put(out, separator);
                put_link(class, pupil, problem, "pupil", pupil->label.data, out);
                separator = TR(class->audience.lang, "、", ", ");
            }
        }
        put(out, "</li>\n");
    }
    put(out, "</ul>\n");
    buffer_cut(&text, 0);
    put(&text, count > 0 ? ""
                         : TR(class->audience.lang, "批改过的程序里没有发现错误。\n",
                              "No mistake was found in the programs that were graded.\n"));
    put_class_summary(class, problem, &text);
    put_element(out, "p", &text);
    free(causes);
}

static void put_row(const Class *class, const Pupil *pupil, Buffer *out)
{
    bool is_contest = class->problem_count > 1;
    SCOPED Buffer text = {0};
    put(out, "<tr>");
    if (is_contest && pupil->is_waiting)
        put(out, "<td></td>");
    else if (is_contest)
        putf(out, "<td>%d</td>", pupil->rank);
    put_element(out, "td class=\"name\"", &pupil->label);
    for (size_t problem = 0; problem < class->problem_count; problem++) {
        const Work *work = &pupil->work[problem];
        buffer_cut(&text, 0);
        putf(&text, "%d\u00A0%s", work->score, verdict_cell(work));
        const char *lack = work->is_plainly_missing ? "未交" : "未批改";
        put(out, "<td class=\"score\">");
        put_link(class, pupil, problem, verdict_cell(work),
                 work->state == WORK_FOUND ? text.data : TR(class->audience.lang, lack, "none"), out);
        put(out, "</td>");
    }
    buffer_cut(&text, 0);
    if (is_contest && !pupil->is_waiting)
        putf(&text, "%d", pupil->total);
    else if (!is_contest)
        put_work_notes(pupil->work, class->audience.lang, &text);
    put_element(out, "td", &text);
    put(out, "</tr>\n");
}

static void put_marks(const Class *class, Buffer *out)
{
    bool is_contest = class->problem_count > 1;
    const Pupil **order = pupils_in_order(class);
    putf(out, "<h2>%s</h2>\n<div class=\"wide\"><table>\n<tr>%s<th>%s</th>", TR(class->audience.lang, "成绩", "Marks"),
         is_contest ? TR(class->audience.lang, "<th>名次</th>", "<th>Rank</th>") : "",
         TR(class->audience.lang, "姓名", "Name"));
    for (size_t problem = 0; problem < class->problem_count; problem++)
        put_text_element(out, "th", "%s",
                         is_contest ? class->problems[problem].name : TR(class->audience.lang, "得分", "Score"));
    putf(out, "<th>%s</th></tr>\n",
         is_contest ? TR(class->audience.lang, "总分", "Total") : TR(class->audience.lang, "说明", "Notes"));
    for (size_t i = 0; i < class->count; i++)
        put_row(class, order[i], out);
    put(out, "</table></div>\n");
    free(order);
}

void put_unused_html(const Class *class, const Pupil *pupil, Buffer *out)
{
    bool has_any = false;
    for (const HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        if (file->reason.length == 0 || (pupil && file->pupil != pupil->found_as))
            continue;
        if (!has_any)
            putf(out, "<h2>%s</h2>\n<ul>\n", TR(class->audience.lang, "没有批改的文件", "Files that were not graded"));
        put_text_element(out, "li", TR(class->audience.lang, "%s：%s", "%s: %s"), file->name.data, file->reason.data);
        has_any = true;
    }
    put(out, has_any ? "</ul>\n" : "");
}

static void put_overview(const Class *class, Buffer *out)
{
    SCOPED Buffer text = {0};
    put(&text, TR(class->audience.lang, "批改报告：", "Marks: "));
    for (size_t problem = 0; class->problem_count > 1 && problem < class->problem_count; problem++)
        putf(&text, "%s%s", problem > 0 ? TR(class->audience.lang, "、", ", ") : "",
             shown(class->problems[problem].name));
    if (class->problem_count == 1)
        put_problem_heading(class, 0, &text);
    put_page_start(text.data, class->audience.lang, out);
    putf(out, "<h2>%s</h2>\n", TR(class->audience.lang, "接下来该讲什么", "What to teach next"));
    for (size_t problem = 0; problem < class->problem_count; problem++)
        put_causes(class, problem, out);
    put_marks(class, out);
    put_unused_html(class, NULL, out);
    buffer_cut(&text, 0);
    put_pupil_lists(class, &text);
    put_litter(class, &text);
    put_element(out, "p", &text);
}

/* A pupil at a time, so that memory does not grow with the class. */
bool write_class_page(const void *context, const char *path)
{
    const Class *class = context;
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    SCOPED Buffer text = {0};
    put_overview(class, &text);
    bool ok = write_all(file, text.data, text.length);
    for (size_t i = 0; ok && i < class->count * class->problem_count; i++) {
        buffer_cut(&text, 0);
        put_work_html(class, &class->pupils[i / class->problem_count], i % class->problem_count, false, &text);
        ok = write_all(file, text.data, text.length);
    }
    return close(file) == 0 && ok;
}
