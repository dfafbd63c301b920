/* A program's marks on the scored tests. */
#include <math.h>

#include "base/memory.h"
#include "search/diagnose.h"

/* A program that sleeps needs no processor, so its runs wait side by side, as far as their memory allows. */
static RunMode scoring_mode(const Diagnosis *diagnosis)
{
    const size_t spare_bytes = (size_t)512 << 20;
    RunMode mode = {.build = BUILD_ORDINARY, .plain = true};
    for (const Failure *failure = diagnosis->failures; failure < diagnosis->failures + diagnosis->failure_count;
         failure++)
        if (failure->trial.result.asleep)
            mode.jobs = spare_bytes / MAX(failure->trial.result.resident, 1);
    return mode;
}

static double credit_for(const Search *search, const PlannedTest *test)
{
    const Trial *trial = &search->trials[test->index];
    return trial->verdict == VERDICT_AC ? 1 : trial->credit;
}

/* The points are rounded as they are added up, and only a program that earns them all gets 100. */
static int add_up(const Search *search, int *points)
{
    const Plan *plan = search->plan;
    const PlannedTest *tests = plan->tests;
    double earned = 0, lost = 0;
    int score = 0;
    for (size_t first = 0, end; first < plan->test_count; first = end) {
        double least = 1;
        for (end = first; end < plan->test_count && tests[end].group == tests[first].group; end++)
            least = MIN(least, credit_for(search, &tests[end]));
        for (size_t i = first; i < end; i++) {
            double credit = is_whole_group(plan->task, tests[i].group) ? least : credit_for(search, &tests[i]);
            earned += credit * tests[i].worth;
            lost += (1 - credit) * tests[i].worth;
            points[i] = (int)lround(earned) - score;
            score += points[i];
        }
    }
    for (size_t i = plan->test_count; score == 100 && lost > 0 && i-- > 0;) {
        if (points[i] > 0) {
            points[i]--;
            score--;
        }
    }
    return score;
}

int diagnosis_score(Diagnosis *diagnosis, int *points)
{
    Search *search = &diagnosis->judged;
    const Plan *plan = search->plan;
    size_t *unsure = allocate(plan->test_count + 1, sizeof *unsure), count = 0;
    for (size_t i = 0; i < plan->test_count; i++) {
        const Trial *trial = &search->trials[plan->tests[i].index];
        if (!trial->done || (trial->verdict != VERDICT_AC && !trial->was_plain && !trial->result.overran))
            unsure[count++] = plan->tests[i].index;
    }
    search->deadline = INFINITY;
    for (size_t done = 0; done < count;)
        done += search_run(search, unsure + done, count - done, scoring_mode(diagnosis));
    free(unsure);
    return add_up(search, points);
}
