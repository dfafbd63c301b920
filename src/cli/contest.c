#include "cli/contest.h"

#include "cli/setup.h"

Options options_for(const Options *options, size_t index)
{
    const ChosenProblem *chosen = &options->problems[index];
    Options own = *options;
    own.task = chosen->task;
    own.folder = chosen->folder;
    own.edition_chosen = chosen->edition_chosen;
    if (options->value[OPT_CONTEST_IO])
        own.value[OPT_FILE_IO] = chosen->name;
    return own;
}

SetProblem set_problem(const Options *options, size_t index)
{
    Options one = options_for(options, index);
    return (SetProblem){one.task, options->problems[index].name, settings_of(&one).file_io,
                        (Error *)&options->problems[index].error, NULL};
}

static void put_plain_stem(const ChosenProblem *chosen, Buffer *out)
{
    for (const char *at = chosen->is_renamed ? chosen->name : ""; *at; at++)
        if (isalpha((unsigned char)*at) || (out->length > 0 && isdigit((unsigned char)*at)))
            put_repeated(out, (char)tolower(*at), 1);
    put(out, out->length > 0 ? "" : chosen->task.problem->stem);
}

/* Folders with Chinese names all have one stem, so a later one gets its letter in the contest too. */
static void put_stem(const Options *options, size_t index, Buffer *out)
{
    put_plain_stem(&options->problems[index], out);
    bool is_taken = false;
    for (size_t earlier = 0; earlier < index; earlier++) {
        SCOPED Buffer other = {0};
        put_plain_stem(&options->problems[earlier], &other);
        is_taken |= span_equal(span_of(&other), span_of(out));
    }
    put_repeated(out, (char)('a' + index), is_taken);
}

void contest_problem_open(ContestProblem *copy, const Options *options, size_t index, bool with_files)
{
    Options own = options_for(options, index);
    const Problem *problem = own.task.problem;
    RunSettings settings = settings_of(&own);
    *copy = (ContestProblem){.problem = *problem};
    Edition *edition = &copy->problem.editions[own.task.edition - problem->editions];
    copy->task = (Task){&copy->problem, edition};
    put_stem(options, index, &copy->stem);
    copy->problem.stem = copy->stem.data;
    edition->settings.seconds = settings.seconds;
    edition->settings.megabytes = (int)(settings.memory / MEGABYTE);
    edition->settings.file = with_files ? settings.file_io : NULL;
}

void contest_problem_free(ContestProblem *copy)
{
    buffer_free(&copy->stem);
}
