#include "search/diagnose.h"

#include "base/memory.h"
#include "search/causes.h"

/* Seconds of runs for each step that makes an input smaller, and for them all. */
#define STEP_BUDGET 8.0
#define SHRINK_BUDGET 24.0
/* The sanitized build's part of the budget of a program that passes. */
#define SANITIZED_SHARE 0.25

static const RunMode ORDINARY = {.build = BUILD_ORDINARY, .plain = true};

typedef struct {
    FailureKind kinds[MOST_FAILURES];
    size_t count;
} Kinds;

/* Two mistakes at once are no new way of failing when each is also seen alone. */
static Kinds find_kinds(const Search *search)
{
    const Trial *end = search->trials + search->pool.count;
    unsigned seen_alone = 0;
    for (const Trial *trial = search->trials; trial < end; trial++)
        seen_alone |= trial->blame != search->named ? trial->blame : 0;
    Kinds found = {.count = 0};
    for (const Trial *trial = search->trials; trial < end && found.count < MOST_FAILURES; trial++) {
        bool known = trial->verdict == VERDICT_AC ||
                     (trial->blame != 0 && trial->blame == seen_alone && seen_alone == search->named);
        for (size_t i = 0; i < found.count && !known; i++)
            known = fails_in(trial, found.kinds[i]);
        if (!known)
            found.kinds[found.count++] = kind_of_failure(trial);
    }
    return found;
}

static void find_smaller_inputs(Search *search, double last_deadline)
{
    Kinds kinds = find_kinds(search);
    for (size_t i = 0; i < kinds.count; i++) {
        search_allow(search, MIN(STEP_BUDGET, last_deadline - search->cost));
        shrink(search, kinds.kinds[i]);
    }
    for (size_t i = 0; i < kinds.count; i++) {
        search_allow(search, MIN(STEP_BUDGET, last_deadline - search->cost));
        sweep_below(search, kinds.kinds[i]);
    }
}

static RunMode confirming_mode(const Search *search)
{
    return is_sanitized(search->mode.build) ? (RunMode){.build = search->mode.build, .plain = true} : ORDINARY;
}

/* What is kept from the search for a failure until the failures are listed. */
typedef struct {
    Diagnosis *diagnosis;
    const Example *fragile; /* an input that the quick build fails and the ordinary one may not */
} Diagnoser;

static bool result_varies(const Diagnosis *diagnosis)
{
    return diagnosis->failures[0].cause == CAUSE_VARIES;
}

static void drop_short_cut(Search *search)
{
    if (search->mode.plain)
        return;
    search->mode = confirming_mode(search);
    search_forget_failures(search);
}

/* Repeats a failure plainly. If it comes out otherwise, either the program is not steady, or the short cut changed it.
 * In the second case the search goes on without the short cut. Returns whether the failure stood. */
static bool confirm(Diagnoser *diagnoser, Search *search, size_t index)
{
    Diagnosis *diagnosis = diagnoser->diagnosis;
    const Trial *trial = &search->trials[index];
    Trial before = trial_take(&search->trials[index]);
    search_run(search, &index, 1, confirming_mode(search));
    bool stood = same_outcome(&before, trial), was_at_limit = hit_a_limit(&before);
    /* There was no short cut to blame, and a rare failure may never come again. */
    if (before.was_plain && trial->verdict == VERDICT_AC && !was_at_limit && !is_sanitized(search->mode.build)) {
        diagnosis->failures[0] = (Failure){.trial = before, .other = *trial, .cause = CAUSE_VARIES};
        diagnosis->failure_count = 1;
        return false;
    }
    trial_clear(&before);
    if (was_at_limit || hit_a_limit(trial)) {
        diagnosis->near_limit |= trial->verdict == VERDICT_AC && !is_sanitized(search->mode.build);
        /* Or each of a thousand quick failures would turn into a time-out of its own. */
        if (!was_at_limit)
            drop_short_cut(search);
        return stood;
    }
    if (trial->evidence && is_sanitized(search->mode.build))
        return stood;
    if (find_variation(search, trial, search->mode, &diagnosis->failures[0]) ||
        (!(stood && is_sanitized(search->mode.build)) &&
         find_variation(search, trial, confirming_mode(search), &diagnosis->failures[0]))) {
        diagnosis->failure_count = 1;
        return false;
    }
    if (!stood && !search->mode.plain && search->mode.build == BUILD_QUICK)
        diagnoser->fragile = trial->example;
    if (!stood)
        drop_short_cut(search);
    return stood;
}

/* Confirms each kind's smallest failure. Returns whether they all stood. */
static bool confirm_smallest(Diagnoser *diagnoser, Search *search)
{
    Kinds kinds = find_kinds(search);
    for (size_t i = 0; i < kinds.count; i++) {
        size_t index = smallest_failure(search, kinds.kinds[i]);
        if (index == NO_TRIAL)
            return false;
        Trial *trial = &search->trials[index];
        /* A time-out that was seen in a plain run is not worth the wait for a second. */
        bool settled = trial->repeated || (trial->was_plain && hit_a_limit(trial));
        bool stood = settled || confirm(diagnoser, search, index);
        trial->repeated = true;
        if (!stood || !fails_in(trial, kinds.kinds[i]))
            return false;
    }
    return true;
}

/* Every new run can refute a name, and the name decides which kinds there are. Returns whether all failures stood. */
static bool settle(Diagnoser *diagnoser, Search *search)
{
    double last_deadline = search->cost + SHRINK_BUDGET;
    search_allow(search, STEP_BUDGET);
    name_mistakes(search, true);
    name_by_clean_runs(search);
    for (int round = 0; round < 2 && !search->plan->own_input; round++) {
        unsigned named = search->named;
        find_smaller_inputs(search, last_deadline);
        name_mistakes(search, false);
        if (search->named == named)
            break;
    }
    bool stood = true;
    while (!result_varies(diagnoser->diagnosis) && !confirm_smallest(diagnoser, search)) {
        stood = false;
        name_mistakes(search, false);
    }
    return stood;
}

/* A failure cuts the plan short, so when one does not stand, the plan is taken up again. Returns whether all of it was
 * run. */
static bool look_for_failures(Diagnoser *diagnoser, Search *search, double budget)
{
    for (;;) {
        bool finished = search_plan(search, budget), was_plain = search->mode.plain;
        bool stood = settle(diagnoser, search);
        bool starts_over = search->mode.plain != was_plain || (!stood && !finished && search->failures == 0);
        if (result_varies(diagnoser->diagnosis) || !starts_over)
            return finished;
    }
}

/* An input that shrinking found for the sanitizer is new to the judge's build, which may fail outright on it. */
static void look_for_undefined_behaviour(Diagnoser *diagnoser, double budget)
{
    Search *sanitized = &diagnoser->diagnosis->sanitized, *judged = &diagnoser->diagnosis->judged;
    if (diagnoser->fragile)
        search_try(sanitized, search_add_copy(sanitized, diagnoser->fragile));
    look_for_failures(diagnoser, sanitized, budget);
    size_t index = smallest_failure(sanitized, (FailureKind){.verdict = VERDICT_UB});
    if (index == NO_TRIAL || result_varies(diagnoser->diagnosis))
        return;
    if (search_try(judged, search_add_copy(judged, sanitized->trials[index].example))->verdict != VERDICT_AC)
        settle(diagnoser, judged);
}

/* The failure takes over what the trial has kept. */
static Failure take_failure(Search *search, size_t index)
{
    Failure failure = {.minimal = !search->plan->own_input && is_minimal(search, index)};
    failure.trial = trial_take(&search->trials[index]);
    failure.kind = kind_of_failure(&failure.trial);
    if (!search->plan->own_input && failure.trial.verdict == VERDICT_TLE)
        trace_growth(search, &failure);
    return failure;
}

static void list_failures(Diagnosis *diagnosis, Search *search)
{
    Kinds kinds = find_kinds(search);
    for (size_t i = 0; i < kinds.count; i++) {
        Failure failure = take_failure(search, smallest_failure(search, kinds.kinds[i]));
        size_t place = diagnosis->failure_count++;
        for (; place > 0 && example_compare(diagnosis->failures[place - 1].trial.example, failure.trial.example) > 0;
             place--)
            diagnosis->failures[place] = diagnosis->failures[place - 1];
        diagnosis->failures[place] = failure;
    }
}

static void explain_failures(Diagnosis *diagnosis)
{
    /* With no input to read or nowhere to write, whatever else goes wrong follows from that. */
    if (blame_files(&diagnosis->judged, &diagnosis->failures[0])) {
        diagnosis->failures[0].trial.blame = 0;
        while (diagnosis->failure_count > 1)
            trial_clear(&diagnosis->failures[--diagnosis->failure_count].trial);
        return;
    }
    for (size_t i = 0; i < diagnosis->failure_count; i++)
        ask_sanitizer(&diagnosis->sanitized, &diagnosis->failures[i]);
}

/* The fork server is qipan's own, so the quick build must fail without it too. */
static void list_fragile_input(Diagnosis *diagnosis, const Example *example)
{
    Trial trial = search_run_aside(&diagnosis->judged, example, (RunMode){.build = BUILD_QUICK, .plain = true});
    if (trial.verdict != VERDICT_RE && trial.verdict != VERDICT_WA) {
        trial_clear(&trial);
        return;
    }
    trial.verdict = VERDICT_UB;
    diagnosis->failures[diagnosis->failure_count++] = (Failure){.trial = trial, .cause = CAUSE_LINKING};
}

static void conclude(const Diagnoser *diagnoser)
{
    Diagnosis *diagnosis = diagnoser->diagnosis;
    Failure *first = &diagnosis->failures[0];
    if (diagnosis->judged.failures > 0) {
        list_failures(diagnosis, &diagnosis->judged);
        explain_failures(diagnosis);
    } else if (diagnosis->sanitized.failures > 0) {
        list_failures(diagnosis, &diagnosis->sanitized);
        if (may_come_from_junk(first->trial.evidence))
            blame_unset_variables(&diagnosis->sanitized, &first->trial, first);
        else if (!first->trial.evidence && !blame_unset_variables(&diagnosis->sanitized, &first->trial, first))
            first->cause = CAUSE_OPTIMISATION;
    } else if (diagnoser->fragile) {
        list_fragile_input(diagnosis, diagnoser->fragile);
    }
}

static void count_cases(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->judged.pool.count; i++)
        diagnosis->cases +=
            diagnosis->judged.trials[i].done && diagnosis->judged.trials[i].example->state == EXAMPLE_ANSWERED;
    for (size_t i = 0; i < diagnosis->sanitized.pool.count; i++) {
        const Trial *trial = &diagnosis->sanitized.trials[i];
        if (trial->example->state != EXAMPLE_ANSWERED)
            continue;
        if (trial->done && (trial->verdict == VERDICT_UB || trial->result.verdict == VERDICT_AC))
            diagnosis->sanitized_cases++;
        else if (trial->done)
            diagnosis->unchecked_cases++;
    }
}

/* A few quick inputs are enough, as such a program fails on nearly all. */
static bool fails_with_crlf(Search *judged)
{
    enum { TRIED = 24, LONGEST_INPUT = 2000 };
    const double budget = 1;
    size_t step = MAX(judged->plan->usual / TRIED, 1);
    RunMode mode = judged->mode, plain = ORDINARY;
    mode.crlf = plain.crlf = true;
    bool fails = false;
    search_allow(judged, budget);
    for (size_t i = 0; i < judged->plan->usual && !fails && judged->cost < judged->deadline; i += step) {
        const Trial *passed = &judged->trials[i];
        if (!passed->done || passed->example->input.length > LONGEST_INPUT)
            continue;
        mode.seconds = plain.seconds = 0.2 + 3 * passed->result.seconds;
        Trial trial = search_run_aside(judged, passed->example, mode);
        if (trial.verdict != VERDICT_AC) {
            trial_clear(&trial);
            trial = search_run_aside(judged, passed->example, plain);
        }
        fails = trial.verdict != VERDICT_AC;
        trial_clear(&trial);
    }
    return fails;
}

static void find_risks(Diagnosis *diagnosis)
{
    Search *judged = &diagnosis->judged, *sanitized = &diagnosis->sanitized;
    for (size_t i = 0; i < sanitized->pool.count && !diagnosis->overflow; i++)
        diagnosis->overflow = sanitized->trials[i].evidence;
    for (size_t i = 0; i < judged->pool.count; i++)
        diagnosis->prints_minus_zero |= judged->trials[i].symptom == SYMPTOM_MINUS_ZERO;
    diagnosis->fails_with_crlf = !judged->plan->own_input && fails_with_crlf(judged);
}

void diagnose(Diagnosis *diagnosis, const Plan *plan, Subject *subject, double budget)
{
    *diagnosis = (Diagnosis){.verdict = VERDICT_AC};
    Diagnoser diagnoser = {diagnosis, NULL};
    bool quick = subject->has_build(subject, BUILD_QUICK);
    search_start(&diagnosis->judged, plan, subject, quick ? (RunMode){.build = BUILD_QUICK} : ORDINARY);
    search_start(&diagnosis->sanitized, plan, subject, (RunMode){.build = BUILD_SANITIZED});

    double sanitized_budget = subject->expects_sanitizers ? budget * SANITIZED_SHARE : 0;
    diagnosis->finished = look_for_failures(&diagnoser, &diagnosis->judged, budget - sanitized_budget);
    if (diagnosis->judged.failures == 0 && !result_varies(diagnosis) && subject->has_build(subject, BUILD_SANITIZED))
        look_for_undefined_behaviour(&diagnoser, sanitized_budget);
    if (!result_varies(diagnosis))
        conclude(&diagnoser);
    if (diagnosis->failure_count > 0)
        diagnosis->verdict = diagnosis->failures[0].trial.verdict;
    else
        find_risks(diagnosis);
    /* No learner is blamed on an answer that the right program got by luck. */
    Answerer *answerer = plan->task.problem->answerer;
    for (size_t i = 0; answerer->confirm_answers && i < diagnosis->failure_count; i++)
        answerer->confirm_answers(answerer, &diagnosis->failures[i].trial.example, 1);
    count_cases(diagnosis);
}

bool passes_check(const Plan *plan, Subject *subject, double budget, Pass *pass)
{
    *pass = (Pass){.failed = NULL};
    for (int sanitized = 0; sanitized < 2 && !pass->failed; sanitized++) {
        Search search;
        Build build = sanitized ? BUILD_SANITIZED : BUILD_QUICK;
        if (!subject->has_build(subject, build))
            continue;
        search_start(&search, plan, subject, (RunMode){.build = build});
        search.stops_at_failure = true;
        search_plan(&search, budget * (sanitized ? SANITIZED_SHARE : 1 - SANITIZED_SHARE));
        for (const Trial *trial = search.trials; trial < search.trials + search.pool.count; trial++) {
            if (trial->verdict != VERDICT_AC && !pass->failed)
                pass->failed = trial->example;
            pass->cases += trial->done && !sanitized;
            pass->slowest = MAX(pass->slowest, sanitized ? 0 : trial->result.seconds);
        }
        search_free(&search);
    }
    return !pass->failed && time_left(subject) > 0;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->failure_count; i++) {
        trial_clear(&diagnosis->failures[i].trial);
        trial_clear(&diagnosis->failures[i].other);
        trial_clear(&diagnosis->failures[i].guess);
        Example *guessed = (Example *)diagnosis->failures[i].guess.example;
        if (guessed)
            example_free(guessed);
        free(guessed);
    }
    search_free(&diagnosis->judged);
    search_free(&diagnosis->sanitized);
}
