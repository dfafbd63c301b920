#include <limits.h>

#include "cli/input.h"
#include "cli/setup.h"
#include "text/foreign.h"

/* With `asks_program`, the right program must take the input too. */
static bool validate(Task task, Input *input, bool asks_program, Buffer *refusal)
{
    Reading reading;
    Example example = {0};
    input->most = task.problem->native ? 0 : MOST_INPUT_BYTES;
    reading_start(&reading, task.edition->format, &input->reader, asks_program ? &example.input : NULL);
    read_input(&reading);
    bool legal = read_end(&input->reader) && !input->error;
    reading_free(&reading);
    if (!legal) {
        put_refusal(input, refusal);
    } else if (asks_program && !example_answer(task, &example)) {
        putf(refusal, "%s: %s\n", shown(input->name), text_in(BREAKS_A_GUARANTEE, language));
        legal = false;
    }
    example_free(&example);
    return legal;
}

static int run(const Options *options)
{
    Task task = with_draft(options->task);
    if (!task.edition->format)
        fail(T("problem.txt 里没有“输入格式”，无从检查",
               "problem.txt has no input section, so there is nothing to validate against"));
    bool has_guarantee = task.problem->solution && (task.edition->format->has_answer_rule ||
                                                    strstr(task.problem->solution->contents.data, "assert"));
    Examiner examiner = {.programs = NULL};
    if (has_guarantee)
        open_folder(options, &examiner);
    bool asks_program = examiner.programs && has_fit_solution(examiner.programs);
    int count = MAX(options->file_count, 1), good = 0, status = EXIT_DONE;
    Buffer out = {0};
    for (int i = 0; i < count; i++) {
        Input input;
        input_open(&input, options->file_count ? options->files[i] : NULL, task.problem, true);
        good += validate(task, &input, asks_program, &out);
        input_close(&input);
        if (input.error) {
            fputs(buffer_text(&out), stderr);
            buffer_free(&out);
            status = EXIT_TROUBLE;
        }
        print(&out);
    }
    putf(&out, T("%2$d 个文件中有 %1$d 个%3$.0s符合 %4$s", "%d of %d file%s valid for %s"), good, count, plural(count),
         problem_label(task.problem, language));
    if (task.problem->native)
        putf(&out, T("（%s 版）", " (edition %s)"), task.edition->name);
    put(&out, options->folder ? T(" 的要求。\n", ".\n") : T("的要求。\n", ".\n"));
    print(&out);
    examiner_close(&examiner);
    return status == EXIT_DONE && good < count ? EXIT_WRONG : status;
}

const Verb VALIDATE_VERB = {
    .name = "validate",
    .run = run,
    .usage = "qipan validate PROBLEM FILE...",
    .summary = {"逐字节检查测试数据是否合法", "Check test inputs strictly, byte for byte"},
    .examples = {"qipan validate 跳马 data/*.in", "qipan validate horse data/*.in"},
    .most_files = INT_MAX,
};
