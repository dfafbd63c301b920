#include <limits.h>

#include "cli/input.h"

static int run(const Options *options)
{
    Task task = options->task;
    int count = MAX(options->file_count, 1), good = 0, status = EXIT_DONE;
    Buffer out = {0};
    for (int i = 0; i < count; i++) {
        Input input;
        Case c = {0};
        input_open(&input, options->file_count ? options->files[i] : NULL, task.problem, true);
        task.problem->read(&input.reader, &task.edition->limits, &c);
        if (read_end(&input.reader) && !input.error)
            good++;
        else
            put_refusal(&input, &out);
        input_close(&input);
        case_free(&c);
        if (input.error) {
            fputs(buffer_text(&out), stderr);
            buffer_free(&out);
            status = EXIT_TROUBLE;
        }
        print(&out);
    }
    putf(&out,
         T("%2$d 个文件中有 %1$d 个%3$.0s符合 %4$s（%5$s 版）的要求。\n",
           "%d of %d file%s valid for %s (edition %s).\n"),
         good, count, plural(count), task.problem->id, task.edition->name);
    print(&out);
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
