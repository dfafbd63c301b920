#include "kit/diagnose.h"

#include "base/memory.h"

/* Seconds of runs for each step that makes an input smaller, and for them all. */
#define STEP_BUDGET 8.0
#define SHRINK_BUDGET 24.0

typedef struct {
    Way ways[MOST_FAILURES];
    size_t count;
} Ways;

/* Two mistakes at once are no new way of failing when each is also seen alone. */
static Ways find_ways(const Search *search)
{
    const Trial *end = search->trials + search->pool.count;
    unsigned seen_alone = 0;
    for (const Trial *trial = search->trials; trial < end; trial++)
        seen_alone |= trial->blame != search->named ? trial->blame : 0;
    Ways found = {.count = 0};
    for (const Trial *trial = search->trials; trial < end && found.count < MOST_FAILURES; trial++) {
        bool known = trial->verdict == VERDICT_AC ||
                     (trial->blame != 0 && trial->blame == seen_alone && seen_alone == search->named);
        for (size_t i = 0; i < found.count && !known; i++)
            known = fails_in(trial, found.ways[i]);
        if (!known)
            found.ways[found.count++] = way_of(trial);
    }
    return found;
}

static void find_smaller_inputs(Search *search, double last_deadline)
{
    Ways ways = find_ways(search);
    for (size_t i = 0; i < ways.count; i++) {
        search->deadline = MIN(search->cost + STEP_BUDGET, last_deadline);
        shrink(search, ways.ways[i]);
    }
    for (size_t i = 0; i < ways.count; i++) {
        search->deadline = MIN(search->cost + STEP_BUDGET, last_deadline);
        sweep_below(search, ways.ways[i]);
    }
}

/* Runs each way's smallest failure again, plainly. Returns whether they all came out as before. */
static bool confirm(Search *search)
{
    Ways ways = find_ways(search);
    bool steady = true;
    for (size_t i = 0; i < ways.count; i++) {
        for (size_t index;
             (index = smallest_failure(search, ways.ways[i])) != NO_TRIAL && !search->trials[index].confirmed;) {
            uint64_t digest = search->trials[index].digest;
            search_run(search, &index, 1, true);
            steady &= fails_in(&search->trials[index], ways.ways[i]) && search->trials[index].digest == digest;
        }
    }
    return steady;
}

/* Every new run can refute a name, and the name decides which ways there are. Returns whether the runs were steady. */
static bool settle(Search *search)
{
    double last_deadline = search->cost + SHRINK_BUDGET;
    search->deadline = search->cost + STEP_BUDGET;
    name_mistakes(search, true);
    for (int round = 0; round < 2 && !search->plan->own_input; round++) {
        unsigned named = search->named;
        find_smaller_inputs(search, last_deadline);
        name_mistakes(search, false);
        if (search->named == named)
            break;
    }
    bool steady = true;
    while (!confirm(search)) {
        steady = false;
        name_mistakes(search, false);
    }
    return steady;
}

static bool is_legal_in(Task task, const Edition *edition, const Trial *trial)
{
    Example example;
    bool legal = example_make((Task){task.problem, edition}, &trial->example->c, &example);
    example_free(&example);
    return legal;
}

static void compare_with_the_rest(const Search *search, Failure *failure)
{
    Task task = search->plan->task;
    const Problem *problem = task.problem;
    for (size_t i = 0; problem->editions[i].name; i++)
        failure->spared |= &problem->editions[i] != task.edition ? 1U << i : 0;
    failure->trait = problem->trait ? problem->trait(&failure->trial.example->c) : NULL;
    for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++) {
        if (!fails_in(trial, way_of(&failure->trial)))
            continue;
        if (failure->trait && problem->trait(&trial->example->c) != failure->trait)
            failure->trait = NULL;
        for (size_t i = 0; problem->editions[i].name; i++)
            if ((failure->spared >> i & 1) && is_legal_in(task, &problem->editions[i], trial))
                failure->spared &= ~(1U << i);
    }
}

/* From the slowest run that finished, down through smaller inputs that took a third of the time or less. */
static void trace_growth(const Search *search, Failure *failure)
{
    const double measurable = 0.005;
    for (const Trial *above = &failure->trial; failure->growth_steps < GROWTH_STEPS;) {
        const Trial *slowest = NULL;
        for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++) {
            double seconds = trial->ending.seconds;
            if (trial->done && trial->verdict != VERDICT_TLE &&
                seconds > (slowest ? slowest->ending.seconds : measurable) && 3 * seconds < above->ending.seconds &&
                example_compare(trial->example, above->example) < 0)
                slowest = trial;
        }
        if (!slowest)
            return;
        failure->growth[failure->growth_steps].example = slowest->example;
        failure->growth[failure->growth_steps++].seconds = slowest->ending.seconds;
        above = slowest;
    }
}

/* The failure takes over the trial's output and evidence. */
static void list_failures(Diagnosis *diagnosis, Search *search)
{
    Ways ways = find_ways(search);
    for (size_t i = 0; i < ways.count; i++) {
        size_t index = smallest_failure(search, ways.ways[i]);
        Failure failure = {.minimal = !search->plan->own_input && is_minimal(search, index)};
        failure.trial = search->trials[index];
        failure.depends_on_unset = failure.trial.verdict == VERDICT_UB && !failure.trial.evidence;
        search->trials[index].got = (Buffer){0};
        search->trials[index].evidence = NULL;
        if (!search->plan->own_input)
            compare_with_the_rest(search, &failure);
        if (failure.trial.verdict == VERDICT_TLE)
            trace_growth(search, &failure);
        size_t place = diagnosis->failure_count++;
        for (; place > 0 && example_compare(diagnosis->failures[place - 1].trial.example, failure.trial.example) > 0;
             place--)
            diagnosis->failures[place] = diagnosis->failures[place - 1];
        diagnosis->failures[place] = failure;
    }
}

/* The sanitized build may know the line behind a crash or a wrong answer. */
static void ask_sanitizer(Search *sanitized, Failure *failure)
{
    size_t index = search_add(sanitized, &failure->trial.example->c);
    search_run(sanitized, &index, 1, true);
    const Trial *second = &sanitized->trials[index], *first = &failure->trial;
    failure->depends_on_unset =
        first->verdict == VERDICT_WA && second->ending.verdict == VERDICT_AC && second->digest != first->digest;
    if (second->evidence) {
        free(failure->trial.evidence);
        failure->trial.evidence = sanitized->trials[index].evidence;
        sanitized->trials[index].evidence = NULL;
    }
}

/* An input that shrinking found for the sanitizer is new to the judge's build, which may fail outright on it. */
static void look_for_undefined_behaviour(Diagnosis *diagnosis)
{
    Search *sanitized = &diagnosis->sanitized, *judged = &diagnosis->judged;
    search_plan(sanitized);
    settle(sanitized);
    size_t index = smallest_failure(sanitized, (Way){.verdict = VERDICT_UB});
    if (index != NO_TRIAL &&
        search_try(judged, search_add(judged, &sanitized->trials[index].example->c))->verdict != VERDICT_AC)
        diagnosis->unsteady |= !settle(judged);
}

static size_t count_done(const Search *search)
{
    size_t count = 0;
    for (size_t i = 0; i < search->pool.count; i++)
        count += search->trials[i].done;
    return count;
}

void diagnose(Diagnosis *diagnosis, const Plan *plan, Subject *subject)
{
    *diagnosis = (Diagnosis){.verdict = VERDICT_AC};
    Search *judged = &diagnosis->judged, *sanitized = &diagnosis->sanitized;
    search_start(judged, plan, subject, false);
    search_start(sanitized, plan, subject, true);

    /* If the failures that cut the plan short do not repeat, the rest of it is still owed. */
    for (bool owed = true; owed;) {
        diagnosis->finished = search_plan(judged);
        bool steady = settle(judged);
        diagnosis->unsteady |= !steady;
        owed = !diagnosis->finished && !steady && judged->failures == 0;
    }
    if (judged->failures == 0 && subject->has_sanitizer)
        look_for_undefined_behaviour(diagnosis);
    list_failures(diagnosis, judged->failures > 0 ? judged : sanitized);
    for (size_t i = 0; judged->failures > 0 && subject->has_sanitizer && i < diagnosis->failure_count; i++)
        ask_sanitizer(sanitized, &diagnosis->failures[i]);

    if (diagnosis->failure_count > 0)
        diagnosis->verdict = diagnosis->failures[0].trial.verdict;
    diagnosis->cases = count_done(judged);
    diagnosis->sanitized_cases = count_done(sanitized);
    for (size_t i = 0; i < judged->pool.count; i++)
        diagnosis->loose_spacing |= judged->trials[i].loose_spacing;
}

int diagnosis_score(Diagnosis *diagnosis)
{
    Search *search = &diagnosis->judged;
    int score = 0;
    for (size_t i = 0; i < search->plan->test_count; i++) {
        size_t index = search->plan->tests[i].index;
        const Trial *trial = &search->trials[index];
        if (!trial->done || (trial->verdict != VERDICT_AC && !trial->confirmed && !trial->ending.overran))
            search_run(search, &index, 1, true);
        score += trial->verdict == VERDICT_AC ? search->plan->tests[i].score : 0;
    }
    return score;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    for (size_t i = 0; i < diagnosis->failure_count; i++)
        trial_clear(&diagnosis->failures[i].trial);
    search_free(&diagnosis->judged);
    search_free(&diagnosis->sanitized);
}
