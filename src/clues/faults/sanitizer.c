/* Learners' programs often read a harmless place outside an array and are wrong for some other reason. So a sanitizer's
 * report is the cause only if it comes with the failures and not with the passes. */
#include "base/memory.h"
#include "clues/context.h"
#include "source/rewrite.h"

enum { FAILING_RUNS = 24, PASSING_RUNS = 48, LONGEST_INPUT = 20000, SMALL = 20 };

#define BUDGET 0.8

typedef struct {
    size_t runs, reports;
} Tally;

/* A sanitizer stops at the first fault, which may be a like one on another line, and only a plain run names the line of
 * an overrun. So a report counts as the same unless it is of the other sort and on another line. */
static Tally count_reports(ClueContext *context, const Runs *runs, const Evidence *evidence)
{
    Search *sanitized = &context->diagnosis->sanitized;
    Trial *trials = allocate(runs->count + 1, sizeof *trials);
    for (size_t i = 0; i < runs->count; i++)
        trials[i].example = context->search->trials[runs->at[i]].example;
    search_allow(sanitized, BUDGET / 2);
    size_t ran = search_run_all_aside(sanitized, trials, runs->count,
                                      (RunMode){.build = BUILD_SANITIZED, .seconds = 0.3, .strict = true});
    Tally tally = {0, 0};
    for (Trial *trial = trials; trial < trials + ran; trial++) {
        const Evidence *own = trial->evidence;
        bool is_same =
            own && (own->line == evidence->line || own->line == 0 || is_overflow(own) == is_overflow(evidence));
        tally.runs += own || trial->result.verdict == VERDICT_AC;
        tally.reports += is_same;
        trial_clear(trial);
    }
    free(trials);
    return tally;
}

static bool wants_every_line(const void *context, int line)
{
    (void)context;
    return line > 0;
}

/* If a stray index matters, spare places around the arrays change what the program does. */
static bool padding_matters(ClueContext *context, const Trial *failed)
{
    Edits edits = {0};
    SCOPED Buffer text = {0};
    Program copy = {0};
    bool matters = false;
    enlarge_arrays(&context->outline, (Growth){1, 0}, wants_every_line, NULL, &edits);
    put_edited(context->outline.tokens.text, edits.at, edits.count, &text);
    if (edits.count > 0 && program_from_text(&copy, context->program, &text, COPY_TO_TRY)) {
        Trial trial = run_once(&copy.subject, failed->example, (RunMode){.build = BUILD_QUICK});
        matters = !same_outcome(&trial, failed);
        trial_clear(&trial);
    }
    if (copy.toolchain)
        program_free(&copy);
    edits_free(&edits);
    return matters;
}

static bool explains_failures(ClueContext *context, Finding *finding, const Evidence *evidence)
{
    const Trial *trial = &finding->failure->trial;
    bool crashed = trial->verdict == VERDICT_RE && trial->result.crash != CRASH_NONE;
    if (trial->verdict == VERDICT_UB || context->program->source.language == LANGUAGE_PYTHON)
        return true;
    /* With these, no run that passes proves anything. */
    if (evidence->kind == FAULT_NO_RETURN || (evidence->kind == FAULT_UNSET && *evidence->subject))
        return true;
    if (trial->symptom == SYMPTOM_SPACES || trial->symptom == SYMPTOM_LINE_BREAKS)
        return false;
    /* A named mistake accounts for the output already, unless it is itself about a narrow type. */
    if (trial->blame && !crashed && context->plan->task.problem->answerer->mistakes_combine)
        return is_overflow(evidence);
    if (context->quick)
        return crashed;
    Runs failing = runs_of(context->search, finding), passing = runs_of(context->search, NULL);
    thin_out(context->search, &failing, FAILING_RUNS, LONGEST_INPUT);
    thin_out(context->search, &passing, PASSING_RUNS, LONGEST_INPUT);
    Tally failures = count_reports(context, &failing, evidence), passes = count_reports(context, &passing, evidence);
    free(failing.at);
    free(passing.at);
    bool comes_with_failures = 10 * failures.reports >= 9 * failures.runs;
    bool spares_passes = passes.runs >= PASSING_RUNS / 8 && 20 * passes.reports <= passes.runs;
    finding->passes_by_luck = is_stray_index(evidence) && !spares_passes && passes.reports > 0;
    if (crashed)
        return !is_stray_index(evidence) || passes.reports < passes.runs || passes.runs == 0 ||
               padding_matters(context, trial);
    /* Padding also moves the junk in an unset variable, so it alone cannot show that two faults are one. */
    if (finding != context->findings->at && !comes_with_failures)
        return false;
    if (is_stray_index(evidence))
        return (comes_with_failures && spares_passes) || padding_matters(context, trial);
    return comes_with_failures && (passes.runs == 0 || 4 * passes.reports <= passes.runs);
}

static bool has_number_past(const Buffer *input, long double limit)
{
    long double number;
    for (Span rest = span_of(input), word; span_length(word = take_word(&rest)) > 0;)
        if (read_real(word, &number) && (number > limit || number < -limit - 1))
            return true;
    return false;
}

static void tell_unset(const Failure *failure, bool is_named, Messages *out)
{
    enum { SHRUNK = 200 };
    const Buffer *input = &failure->trial.example->input;
    if (!is_named)
        TELL(out, MSG_OUTPUT_FOLLOWS_JUNK);
    if (input->length <= SHRUNK && has_number_past(input, INT32_MAX))
        TELL(out, MSG_NUMBER_PAST_INT);
}

static void tell_luck(const Failure *failure, bool is_named, Messages *out)
{
    if (failure->cause == CAUSE_OPTIMISATION)
        TELL(out, MSG_FAILS_UNOPTIMISED);
    else if (failure->cause == CAUSE_LINKING)
        TELL(out, MSG_FAILS_STATICALLY);
    else
        tell_unset(failure, is_named, out);
}

static bool find_unset_read(const ClueContext *context, const Example *example, Evidence *evidence)
{
    SCOPED Buffer text = {0};
    Program copy;
    Trial trial = {.evidence = NULL};
    if (context->outline.tokens.language == LANGUAGE_PYTHON || !put_junk_watching_source(&context->outline, &text))
        return false;
    if (program_from_text(&copy, context->program, &text, COPY_SWITCHED_SANITIZED))
        trial = run_once(&copy.subject, example, (RunMode){.build = BUILD_SANITIZED, .plain = true, .seconds = 0.5});
    bool is_found = trial.evidence && trial.evidence->kind == FAULT_UNSET && *trial.evidence->subject;
    if (is_found)
        *evidence = *trial.evidence;
    trial_clear(&trial);
    program_free(&copy);
    return is_found;
}

void add_sanitizer_clue(ClueContext *context, Finding *finding)
{
    const Failure *failure = finding->failure;
    const Evidence *evidence = failure->trial.evidence;
    Evidence first_read;
    bool lacks_name = evidence ? evidence->kind == FAULT_UNSET && !*evidence->subject : failure->cause == CAUSE_UNSET;
    if (lacks_name && !context->quick && find_unset_read(context, failure->trial.example, &first_read))
        evidence = &first_read;
    if (!evidence && failure->cause == CAUSE_UNKNOWN)
        return;
    bool explains = failure->cause != CAUSE_UNKNOWN || explains_failures(context, finding, evidence);
    Clue *clue = add_clue(finding, CLUE_SANITIZER, evidence ? evidence->line : 0);
    clue->unrelated = !explains;
    const Buffer *input = &failure->trial.example->input;
    if (evidence && evidence->kind == FAULT_RECURSION && input->length < SMALL && !has_number_past(input, SMALL))
        json_array_append_new(clue->text, at_line(evidence->line, MESSAGE(MSG_ENDLESS_RECURSION)));
    else if (evidence)
        json_array_append_new(clue->text, describe_fault(evidence));
    if (failure->cause != CAUSE_UNKNOWN)
        tell_luck(failure, evidence && evidence->kind == FAULT_UNSET && *evidence->subject, clue->text);
}
