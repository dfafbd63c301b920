#include <stdlib.h>

#include "boards/scene/render.h"
#include "report/writer.h"
#include "text/foreign.h"

Verdict verdict_of(const json_t *part)
{
    return verdict_with_code(text_at(part, "verdict"));
}

const json_t *shown_findings(const Report *report)
{
    return json_object_get(verdict_of(report) == VERDICT_AC ? json_object_get(report, "widest") : report, "findings");
}

const json_t *smallest_example(const json_t *finding)
{
    return json_object_get(finding, "guess") ? json_object_get(finding, "guess") : finding;
}

void put_shared_dissent(const json_t *summaries, Lang lang, Buffer *out)
{
    const json_t *summary, *other, *commonest = NULL;
    int most = 1;
    FOR_EACH_JSON (summary, summaries) {
        const json_t *dissent = json_object_get(summary, "dissent");
        int count = 0;
        FOR_EACH_JSON (other, dissent ? summaries : NULL)
            count += json_equal(dissent, json_object_get(other, "dissent"));
        commonest = count > most ? dissent : commonest;
        most = MAX(most, count);
    }
    if (commonest)
        SAY_IN(
            lang,
            "有 %d 份程序通过了全部测试点，输出彼此一致，却和标准程序不同：输入 %s 时，它们都输出 %s，而标准程序输出 %s。请核对标准程序和 problem.txt；如果都没有错，就是测试点太弱。",
            "%d programs pass all the tests but agree against the right program: on the input %s they print %s, and it prints %s. Check the right program and problem.txt; if both are sound, the tests are weak.",
            most, shown(text_at(commonest, "input")), shown(text_at(commonest, "got")),
            shown(text_at(commonest, "answer")));
}

void put_score(const Report *report, Lang lang, Buffer *out)
{
    const json_t *tests = json_object_get(report, "tests"), *test;
    size_t passed = 0, count = 0;
    FOR_EACH_JSON (test, tests) {
        count += !is_true_at(test, "again");
        passed += !is_true_at(test, "again") && verdict_of(test) == VERDICT_AC;
    }
    if (json_array_size(tests) > 0)
        SAY_IN(lang, "得分：%d（通过了 %zu 个测试点，共 %zu 个）。", "Score: %d out of 100 (tests passed: %zu of %zu).",
               number_at(json_object_get(report, "summary"), "score"), passed, count);
}

Message *why_full_marks_are_wrong(Verdict verdict)
{
    return MESSAGE(verdict == VERDICT_UB ? MSG_FULL_MARKS_BY_LUCK : MSG_FULL_MARKS_BUT_WRONG);
}

/* The pupil's own input may lie outside the edition, so it is read with the solver's limits. */
bool board_example(const Report *report, const json_t *finding, Task *task, Example *example)
{
    task->problem = is_true_at(report, "is_board") ? problem_with_id(text_at(report, "problem")) : NULL;
    task->edition = task->problem ? edition_named(task->problem, text_at(report, "edition")) : NULL;
    if (!task->edition || !finding)
        return false;
    Edition as_solver = *task->edition;
    as_solver.format = as_solver.solver;
    Buffer input = bytes_at(finding, "input");
    return example_make((Task){task->problem, &as_solver}, &input, example) && example_answer(*task, example);
}

Buffer render(const json_t *message, const Audience *audience)
{
    Buffer text = {0};
    put_message(message, audience, &text);
    return text;
}

Buffer render_all(const json_t *messages, const Audience *audience)
{
    Buffer text = {0};
    put_messages(messages, audience, &text);
    return text;
}

const char *errors_heading(Lang lang)
{
    return TR(lang, "程序在标准错误（stderr）里写道：", "It wrote to standard error:");
}

static void write_paragraph(const Writer *writer, ParagraphKind kind, const json_t *part, const char *key)
{
    SCOPED Buffer text = render_all(json_object_get(part, key), writer->audience);
    if (text.length > 0)
        writer->paragraph(writer, kind, &text);
}

static void write_block(const Writer *writer, BlockKind kind, const Buffer *text)
{
    if (text->length > 0)
        writer->block(writer, kind, text);
}

static int distance_from(const json_t *lines, int number)
{
    int nearest = INT32_MAX;
    const json_t *line;
    FOR_EACH_JSON (line, lines)
        nearest = MIN(nearest, abs((int)json_integer_value(line) - number));
    return nearest;
}

/* Each line with its neighbours and its number. */
static void write_quoted_source(const Writer *writer, const json_t *lines)
{
    SCOPED Buffer source = bytes_at(writer->report, "source");
    SCOPED Buffer quoted = {0};
    int number = 1, last_shown = 0;
    for (Span rest = span_of(&source); rest.at < rest.end; number++) {
        Span line = take_line(&rest);
        int distance = distance_from(lines, number);
        if (distance > 1)
            continue;
        SCOPED Buffer text = {0};
        SCOPED Buffer spaced = {0};
        SCOPED Buffer lead = {0};
        put_bytes(&text, line.at, span_length(line));
        put_replacing(&spaced, text.data, "\t", "  ");
        putf(&lead, "%s%4d |%s", distance == 0 ? ">" : " ", number, spaced.length > 0 ? " " : "");
        put(&spaced, "\n");
        put(&quoted, last_shown && last_shown + 1 < number ? "      ...\n" : "");
        put_excerpt(&quoted, lead.data, &spaced, 1, distance == 0 ? 200 : TEXT_COLUMNS - 11);
        last_shown = number;
    }
    write_block(writer, BLOCK_SOURCE, &quoted);
}

static void write_fixes(const Writer *writer, const json_t *finding)
{
    Lang lang = writer->audience->lang;
    const char *whole = TR(lang, "这样改就能全对（- 是原来的，+ 是改过的）：",
                           "This change makes it pass (- is the old line, + the new):");
    const char *partial = TR(lang, "这样改能改好其中一个错误（- 是原来的，+ 是改过的）：",
                             "This change mends one of the bugs (- is the old line, + the new):");
    SCOPED Buffer text = {0};
    const json_t *clue;
    FOR_EACH_JSON (clue, json_object_get(finding, "clues")) {
        const char *heading = strcmp(text_at(clue, "kind"), "partial") == 0 ? partial : whole;
        if (writer->audience->shows_fix && *text_at(clue, "fix"))
            putf(&text, "%s\n%s", text.length > 0 ? TR(lang, "或者：", "Or:") : heading, text_at(clue, "fix"));
    }
    write_block(writer, BLOCK_SOURCE, &text);
}

static void write_picture(const Writer *writer, const json_t *finding, bool is_first)
{
    Task task;
    Example example;
    if (!is_true_at(finding, "has_picture") || !board_example(writer->report, finding, &task, &example))
        return;
    Scene scene = {.lang = writer->audience->lang};
    task.problem->hooks.picture(task, &example, &scene);
    writer->picture(writer, &scene, is_first);
    scene_free(&scene);
    example_free(&example);
}

static void write_finding(const Writer *writer, const json_t *finding, bool is_first)
{
    SCOPED Buffer errors = bytes_at(finding, "errors");
    if (!is_first)
        writer->another_way(writer, verdict_of(finding));
    write_paragraph(writer, PARAGRAPH_CAUSE, finding, "cause");
    write_quoted_source(writer, json_object_get(finding, "quoted"));
    write_fixes(writer, finding);
    const json_t *guess = json_object_get(finding, "guess");
    if (json_object_get(finding, "input"))
        writer->example(writer, finding, is_first && !guess);
    write_block(writer, BLOCK_ERRORS, &errors);
    if (guess)
        writer->example(writer, guess, is_first);
    write_picture(writer, finding, is_first);
    write_paragraph(writer, PARAGRAPH_PLAIN, finding, "others");
}

void write_report(const Writer *writer)
{
    const json_t *report = writer->report, *compile = json_object_get(report, "compile"), *finding;
    SCOPED Buffer errors = bytes_at(compile, "errors");
    write_paragraph(writer, PARAGRAPH_CAUSE, compile, "advice");
    write_quoted_source(writer, json_object_get(compile, "quoted"));
    write_block(writer, BLOCK_COMPILER, &errors);
    write_paragraph(writer, PARAGRAPH_PASS, report, "pass");
    write_paragraph(writer, PARAGRAPH_WIDER, json_object_get(report, "widest"), "advice");
    FOR_EACH_JSON (finding, shown_findings(report))
        write_finding(writer, finding, finding_index == 0);
    SCOPED Buffer notes = render_all(json_object_get(report, "notes"), writer->audience);
    put_messages(json_object_get(report, "caveats"), writer->audience, &notes);
    put_messages(json_object_get(report, "risks"), writer->audience, &notes);
    if (notes.length > 0)
        writer->paragraph(writer, PARAGRAPH_PLAIN, &notes);
}
