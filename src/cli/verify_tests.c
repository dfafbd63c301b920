/* `verify` for a problem whose tests are trusted: its description and its programs are held to them. */
#include <inttypes.h>

#include "cli/verify.h"
#include "format/inputs.h"
#include "os/system.h"
#include "text/foreign.h"

static void verify_solution(Verification *verification, Buffer *unfitness)
{
    const Problem *problem = verification->task.problem;
    const Programs *programs = verification->examiner.programs;
    Buffer text = {0};
    if (problem->is_solution_unfit)
        report_check(verification, false, unfitness);
    if (!has_right_program(problem))
        return;
    putf(&text,
         T("%s 通过了全部测试点，没有发现隐患，最慢的一次用了 %.2f 秒。",
           "%s passes all the tests with no hidden fault, and takes at most %.2f s."),
         shown(problem->solution->name), programs->slowest);
    report_check(verification, true, &text);
    if (programs->slowest > verification->task.edition->settings.seconds)
        putf(&verification->doubts,
             T("%s 在这台电脑上超过了 %g 秒的时间限制。\n", "%s is over the time limit of %g s on this machine.\n"),
             shown(problem->solution->name), verification->task.edition->settings.seconds);
}

static void verify_samples(Verification *verification)
{
    Task task = verification->task;
    const RunSettings *settings = &verification->examiner.settings;
    Example sample;
    for (size_t i = 0; has_right_program(task.problem) && !settings->checker && example_sample(task, i, &sample); i++) {
        Example run = {.input = buffer_borrow(&sample.input)};
        if (!example_answer((Task){task.problem, &(Edition){.name = ""}}, &run) ||
            !outputs_match(settings->comparison, span_of(&run.answer), span_of(&sample.answer)))
            putf(&verification->doubts,
                 T("标准程序没有通过样例 %zu，样例可能抄错了。\n",
                   "The right program fails sample %zu, which may be mistyped.\n"),
                 i + 1);
        example_free(&run);
        example_free(&sample);
    }
}

/* Returns whether it keeps the rules. */
static bool read_test(const Format *format, const File *file, Buffer *refusal)
{
    SCOPED Buffer text = {0};
    put_tidied(span_of(&file->contents), &text);
    if (read_loosely(format, &text, NULL, NULL))
        return true;
    Reader reader = {.cursor = cursor_on_text(text.data, text.length), .lang = language};
    Reading reading;
    reading_start(&reading, format, &reader, NULL);
    if (!(read_input(&reading) && read_end(&reader)) && refusal->length == 0)
        putf(refusal, "%s:%" PRId64 ": %s", shown(file->name), reader.place.line, buffer_text(&reader.message));
    put(refusal, refusal->length == 0 ? shown(file->name) : "");
    reading_free(&reading);
    reader_free(&reader);
    return false;
}

static void verify_description(Verification *verification, const Format *format)
{
    const Problem *problem = verification->task.problem;
    SCOPED Buffer refusal = {0};
    Buffer text = {0};
    size_t broken = 0;
    for (size_t i = 0; i < problem->test_count; i++, release_tests(problem))
        broken += !read_test(format, problem->tests[i].input, &refusal);
    if (broken > 0) {
        putf(
            &verification->doubts,
            T("problem.txt 写得太窄：%2$zu 个测试点和样例里有 %1$zu 个不符合它，如 %3$s。真正的测试点仍然算数。\n",
              "problem.txt is too narrow: it refuses %1$zu of the %2$zu tests and samples, such as %3$s. A real test still counts.\n"),
            broken, problem->test_count, refusal.data);
    } else {
        put(&text, T("所有的测试点都符合 problem.txt。", "Every test keeps the rules of problem.txt."));
        report_check(verification, true, &text);
    }
    Reader errors = {.lang = language};
    if (!verification->is_brief && problem->draft.format)
        refuse_if_infeasible(format, true, &errors);
    if (errors.failed)
        putf(&verification->doubts, "problem.txt:%" PRId64 ": %s\n", errors.place.line, errors.message.data);
    reader_free(&errors);
}

/* The other programs that the judge accepted. */
static void verify_accepted(Verification *verification)
{
    const Folder *folder = &verification->task.problem->folder;
    json_auto_t *summaries = json_array();
    for (const File *file = folder->files; file < folder->files + folder->count; file++) {
        if (!starts_with(file->name, "accepted/") || !has_ending(file->name, SOURCE_ENDINGS))
            continue;
        json_auto_t *report = examine(&verification->examiner, source_from(file_name_of(file->name), &file->contents),
                                      &(ExamineOptions){.quick = true, .scores = true}, verification->examiner.error);
        json_t *summary = json_object_get(report, "summary");
        Buffer text = {0};
        json_array_append(summaries, summary);
        putf(&text, T("%s 得 %d 分（%s）。", "%s scores %d (%s)."), shown(file->name), number_at(summary, "score"),
             text_at(summary, "verdict"));
        if (verdict_of(report) == VERDICT_AC && !has_right_program(verification->task.problem))
            putf(&text, T("可以把它存为 std%s，用作标准程序。", " It could be the right program, as std%s."),
                 strrchr(file->name, '.'));
        if (verdict_of(report) == VERDICT_AC && has_right_program(verification->task.problem))
            report_check(verification, true, &text);
        else
            putf(&verification->doubts, "%s\n", text.data);
        buffer_free(&text);
    }
    put_shared_dissent(summaries, language, &verification->doubts);
}

void verify_trusted_tests(Verification *verification, Buffer *unfitness)
{
    const Format *format = with_draft(verification->task).edition->format;
    if (format)
        verify_description(verification, format);
    verify_solution(verification, unfitness);
    verify_samples(verification);
    verify_accepted(verification);
}
