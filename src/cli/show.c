#include "base/wrap.h"
#include "cli/options.h"
#include "kit/statement.h"
#include "scene/render.h"

static int run(const Options *options)
{
    const Problem *problem = options->task.problem;
    Buffer out = {0}, statement = {0};
    if (options->value[OPT_SOLUTION]) {
        put(&out, solution_of(problem));
    } else {
        putf(&out, T("# %s（%s）\n\n", "# %s (%s)\n\n"), text_in(problem->title, language), problem->id);
        put_statement(options->task, language, NULL, false, &statement);
        put_wrapped(&out, "", buffer_text(&statement), TEXT_COLUMNS);
        buffer_free(&statement);
    }
    print(&out);
    return EXIT_DONE;
}

const Verb SHOW_VERB = {
    .name = "show",
    .run = run,
    .usage = "qipan show PROBLEM [--solution]",
    .summary = {"显示题面或参考程序", "Print a problem's statement, or a solution"},
    .examples = {"qipan show 过河卒\nqipan show P1002 --solution > pawn.c",
                 "qipan show pawn\nqipan show P1002 --solution > pawn.c"},
    .options = TAKES(OPT_SOLUTION),
};
