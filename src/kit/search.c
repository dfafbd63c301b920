#include "kit/search.h"

#include "base/memory.h"

enum { BATCH = 256, SANITIZED_BATCH = 32, SANITIZED_INPUTS = 500 };

/* Seconds. Once a failure is known, slow runs tell little that is new; a program that passes gets far longer. */
#define SLOW_RUN 0.2
#define PATIENCE_AFTER_FAILURE 10.0
#define PATIENCE_WHILE_PASSING 120.0

void search_start(Search *search, const Plan *plan, Subject *subject, bool sanitized)
{
    *search = (Search){.plan = plan, .subject = subject, .sanitized = sanitized, .pool = pool_borrow(&plan->pool)};
    search->trials = grow(NULL, &search->capacity, search->pool.count, sizeof(Trial));
    for (size_t i = 0; i < search->pool.count; i++)
        search->trials[i] = (Trial){.example = search->pool.examples[i]};
}

void search_free(Search *search)
{
    for (size_t i = 0; i < search->pool.count; i++)
        trial_clear(&search->trials[i]);
    free(search->trials);
    pool_free(&search->pool);
}

size_t search_add(Search *search, const Case *c)
{
    Example example;
    if (!example_make(search->plan->task, c, &example))
        return NO_TRIAL;
    size_t count = search->pool.count, index = pool_add(&search->pool, search->plan->task, &example);
    if (index == count)
        APPEND(search->trials, count, search->capacity) = (Trial){.example = search->pool.examples[index]};
    return index;
}

size_t search_run(Search *search, const size_t *indices, size_t count, bool plain)
{
    Trial *batch[BATCH] = {NULL};
    bool failed_before[BATCH] = {false};
    count = MIN(count, BATCH);
    for (size_t i = 0; i < count; i++) {
        batch[i] = &search->trials[indices[i]];
        failed_before[i] = batch[i]->verdict != VERDICT_AC;
    }
    RunMode mode = {search->sanitized, plain || !search->subject->quick};
    size_t ran = search->subject->run(search->subject, batch, count, mode);
    count = MIN(count, ran);
    for (size_t i = 0; i < count; i++) {
        search->failures += (size_t)(batch[i]->verdict != VERDICT_AC) - failed_before[i];
        search->cost += batch[i]->ending.cost;
        batch[i]->blame = blame_for(search, batch[i]);
    }
    return count;
}

const Trial *search_try(Search *search, size_t index)
{
    if (!search->trials[index].done)
        search_run(search, &index, 1, false);
    return &search->trials[index];
}

typedef struct {
    double spent;           /* on slow runs */
    const Example *ceiling; /* the smallest input that ran slowly */
} Patience;

static bool is_worth_running(const Search *search, const Patience *patience, size_t index)
{
    const Plan *plan = search->plan;
    /* The sanitized build is slow to run, and its faults show on many inputs: it gets an even share, and the suite. */
    if (search->sanitized)
        return search->failures == 0 && patience->spent < PATIENCE_AFTER_FAILURE && index < plan->usual &&
               (index * SANITIZED_INPUTS % plan->usual < SANITIZED_INPUTS || plan_has_test(plan, index));
    if (search->failures == 0)
        return patience->spent < PATIENCE_WHILE_PASSING || plan->exhaustive || plan_has_test(plan, index);
    return patience->spent < PATIENCE_AFTER_FAILURE ||
           (patience->spent < 2 * PATIENCE_AFTER_FAILURE &&
            example_compare(search->trials[index].example, patience->ceiling) < 0);
}

bool search_plan(Search *search)
{
    const size_t total = search->plan->pool.count;
    Patience patience = {0};
    for (size_t next = 0; next < total;) {
        size_t batch[BATCH] = {0}, count = 0;
        for (; next < total && count < (search->sanitized ? SANITIZED_BATCH : BATCH); next++)
            if (!search->trials[next].done && is_worth_running(search, &patience, next))
                batch[count++] = next;
        size_t ran = count ? search_run(search, batch, count, false) : 0;
        next = ran < count ? batch[ran] : next;
        for (size_t i = 0; i < ran; i++) {
            const Trial *trial = &search->trials[batch[i]];
            if (trial->ending.cost < SLOW_RUN && trial->verdict != VERDICT_MLE)
                continue;
            patience.spent += trial->ending.cost;
            if (!patience.ceiling || example_compare(trial->example, patience.ceiling) < 0)
                patience.ceiling = trial->example;
        }
        if (search->subject->progress)
            search->subject->progress(next, total);
    }
    for (size_t i = 0; i < total; i++)
        if (!search->trials[i].done)
            return false;
    return true;
}

Way way_of(const Trial *trial)
{
    int sign = trial->verdict == VERDICT_RE ? trial->ending.signal : trial->blame ? 0 : (int)trial->symptom;
    return (Way){trial->verdict, sign, trial->blame};
}

bool fails_in(const Trial *trial, Way way)
{
    Way own = way_of(trial);
    return own.verdict == way.verdict && own.sign == way.sign && own.blame == way.blame;
}

size_t smallest_failure(const Search *search, Way way)
{
    size_t smallest = NO_TRIAL;
    for (size_t i = 0; i < search->pool.count; i++) {
        const Trial *trial = &search->trials[i];
        if (!fails_in(trial, way))
            continue;
        const Trial *best = smallest == NO_TRIAL ? NULL : &search->trials[smallest];
        if (!best ||
            (trial->ending.overran != best->ending.overran ? trial->ending.overran
                                                           : example_compare(trial->example, best->example) < 0))
            smallest = i;
    }
    return smallest;
}
