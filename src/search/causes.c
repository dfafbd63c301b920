#include "search/causes.h"

#include "base/memory.h"

/* Seconds. */
#define BUDGET_FOR_REPEATS 0.4
#define BRIEF_RUN 0.3

bool hit_a_limit(const Trial *trial)
{
    Verdict verdict = trial->result.verdict;
    return verdict == VERDICT_TLE || verdict == VERDICT_MLE || verdict == VERDICT_OLE;
}

bool find_variation(Search *search, const Trial *trial, RunMode mode, Failure *failure)
{
    enum { MOST_REPEATS = 12 };
    double deadline = search->cost + BUDGET_FOR_REPEATS;
    Trial first = search_run_aside(search, trial->example, mode);
    for (int repeats = 0; repeats < MOST_REPEATS && (repeats == 0 || search->cost < deadline); repeats++) {
        Trial second = search_run_aside(search, trial->example, mode);
        /* Under a checker or a tolerance, two different outputs may both be right. */
        bool both_pass = first.verdict == VERDICT_AC && second.verdict == VERDICT_AC;
        if (!both_pass && !same_outcome(&first, &second) && !hit_a_limit(&first) && !hit_a_limit(&second)) {
            bool first_fails = first.verdict != VERDICT_AC;
            *failure = (Failure){
                .trial = first_fails ? first : second, .other = first_fails ? second : first, .cause = CAUSE_VARIES};
            return true;
        }
        trial_clear(&second);
    }
    trial_clear(&first);
    return false;
}

/* A run that never ends is given only a moment: what these runs look for comes early, if at all. */
static Trial run_again(Search *search, const Trial *trial, Build build)
{
    RunMode mode = {
        .build = build, .plain = true, .seconds = trial->verdict == VERDICT_TLE ? BRIEF_RUN : 0, .strict = true};
    return search_run_aside(search, trial->example, mode);
}

/* Only the quick build tells which files it failed to open. */
static void learn_file_names(Search *judged, Trial *trial)
{
    if (!judged->subject->has_build(judged->subject, BUILD_QUICK))
        return;
    Trial watched = run_again(judged, trial, BUILD_QUICK);
    if (watched.files) {
        trial->files->failed_read = watched.files->failed_read;
        trial->files->failed_write = watched.files->failed_write;
    }
    trial_clear(&watched);
}

/* A file that could not be written explains only a program that never gives any output, and either ends or trips over
 * the null pointer that it got. */
static bool may_lose_all_output(const Search *judged, const Trial *failed)
{
    for (const Trial *trial = judged->trials; trial < judged->trials + judged->pool.count; trial++)
        if (trial->done && (trial->verdict == VERDICT_AC || trial->got.length > 0))
            return false;
    return !hit_a_limit(failed) && (failed->result.crash == CRASH_NONE || failed->result.crash == CRASH_MEMORY);
}

/* A program that crashes before it comes to its files has some other fault. */
bool blame_files(Search *judged, Failure *failure)
{
    Trial *trial = &failure->trial;
    const FileUse *files = trial->files;
    if (!files)
        return false;
    bool by_files = judged->subject->uses_files, ended = trial->result.verdict == VERDICT_AC;
    bool has_input = by_files ? files->opened_input_file : files->read_standard_input;
    bool has_output = by_files ? files->opened_output_file : files->wrote_standard_output;
    if (has_input && has_output)
        return false;
    learn_file_names(judged, trial);
    if (!has_input && (*files->failed_read.message || (by_files && (ended || files->read_standard_input))))
        failure->cause = CAUSE_INPUT_FILE;
    else if (!has_output && may_lose_all_output(judged, trial) &&
             (*files->failed_write.message || (by_files && ended && files->wrote_standard_output)))
        failure->cause = CAUSE_OUTPUT_FILE;
    return failure->cause != CAUSE_UNKNOWN;
}

bool may_come_from_junk(const Evidence *evidence)
{
    enum { FAR = 1000000 };
    return evidence && (is_overflow(evidence) ||
                        (evidence->kind == FAULT_INDEX && (evidence->index > FAR || evidence->index < -FAR)));
}

/* The two builds differ in nothing but what unset variables hold. */
bool blame_unset_variables(Search *sanitized, const Trial *filled, Failure *failure)
{
    if (!sanitized->subject->has_build(sanitized->subject, BUILD_ZEROED))
        return false;
    Trial zeroed = run_again(sanitized, filled, BUILD_ZEROED);
    if (zeroed.result.verdict == VERDICT_AC &&
        (filled->result.verdict != VERDICT_AC || zeroed.digest != filled->digest))
        failure->cause = CAUSE_UNSET;
    if (failure->cause == CAUSE_UNSET && !zeroed.evidence && may_come_from_junk(failure->trial.evidence)) {
        free(failure->trial.evidence);
        failure->trial.evidence = NULL;
    }
    trial_clear(&zeroed);
    return failure->cause == CAUSE_UNSET;
}

void ask_sanitizer(Search *sanitized, Failure *failure)
{
    Trial *trial = &failure->trial;
    if (!sanitized->subject->has_build(sanitized->subject, BUILD_SANITIZED))
        return;
    Trial filled = run_again(sanitized, trial, BUILD_SANITIZED);
    if (filled.evidence) {
        free(trial->evidence);
        trial->evidence = duplicate(filled.evidence, sizeof *filled.evidence);
    }
    if ((may_come_from_junk(filled.evidence) && !hit_a_limit(&filled)) ||
        (trial->verdict == VERDICT_WA && filled.result.verdict == VERDICT_AC && filled.digest != trial->digest))
        blame_unset_variables(sanitized, &filled, failure);
    trial_clear(&filled);
}

/* From the slowest run that finished, down through smaller inputs that took a third of the time or less. */
void trace_growth(const Search *search, Failure *failure)
{
    const double measurable = 0.005;
    for (const Trial *above = &failure->trial; failure->growth_steps < GROWTH_STEPS;) {
        const Trial *slowest = NULL;
        for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++) {
            double seconds = trial->result.seconds;
            if (trial->done && trial->example->state == EXAMPLE_ANSWERED && trial->verdict != VERDICT_TLE &&
                seconds > (slowest ? slowest->result.seconds : measurable) && 3 * seconds < above->result.seconds &&
                example_compare(trial->example, above->example) < 0)
                slowest = trial;
        }
        if (!slowest)
            return;
        failure->growth[failure->growth_steps].example = slowest->example;
        failure->growth[failure->growth_steps++].seconds = slowest->result.seconds;
        above = slowest;
    }
}
