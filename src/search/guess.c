/* Making a failing test smaller by a draft. The result may be no legal input, so it is kept apart from the verdict, the
 * score and the clues. */
#include "base/memory.h"
#include "format/inputs.h"
#include "search/diagnose.h"

#define BUDGET 6.0 /* seconds of runs */

static void shrink_failure(const Search *real, Failure *failure)
{
    Plan plan = {.task = with_draft(real->plan->task)};
    Buffer text = {0};
    Example example;
    if (!read_loosely(plan.task.edition->format, &failure->trial.example->input, NULL, &text) ||
        !example_make(plan.task, &text, &example))
        return;
    Search search;
    search_start(&search, &plan, real->subject, real->mode);
    search_allow(&search, BUDGET);
    FailureKind kind = kind_of_failure(search_try(&search, search_add(&search, &example)));
    if (kind.verdict == failure->trial.verdict)
        shrink(&search, kind);
    size_t index = kind.verdict == failure->trial.verdict ? smallest_failure(&search, kind) : 0;
    if (index > 0) {
        Build build = is_sanitized(real->mode.build) ? real->mode.build : BUILD_ORDINARY;
        search_run(&search, &index, 1, (RunMode){.build = build, .plain = true});
    }
    if (index > 0 && fails_in(&search.trials[index], kind)) {
        Example copy = example_copy(plan.task, search.trials[index].example);
        failure->guess = trial_take(&search.trials[index]);
        failure->guess.example = duplicate(&copy, sizeof copy);
    }
    search_free(&search);
}

void shrink_by_draft(Diagnosis *diagnosis)
{
    const Search *real = diagnosis->verdict == VERDICT_UB ? &diagnosis->sanitized : &diagnosis->judged;
    for (Failure *failure = diagnosis->failures; failure < diagnosis->failures + diagnosis->failure_count; failure++) {
        Verdict verdict = failure->trial.verdict;
        bool is_steady = failure->cause == CAUSE_UNKNOWN || failure->cause == CAUSE_UNSET;
        if (is_steady && (verdict == VERDICT_WA || verdict == VERDICT_RE || verdict == VERDICT_UB))
            shrink_failure(real, failure);
    }
}
