/* Making a failing input smaller. The format's greedy steps get close; trying everything below the result finishes the
 * job. */
#include "base/memory.h"
#include "format/inputs.h"
#include "search/search.h"

enum { MOST_BYTES = 200000000, WORTH_KEEPING = 2000 };
enum { MOST_CHEAP_RUNS = 30000, MOST_QUICK_RUNS = 10000, MOST_SLOW_RUNS = 300, MOST_LISTED_BYTES = 4000000 };

/* About what making, reading and storing a byte of input costs qipan itself. */
#define SECONDS_A_BYTE 1e-8

typedef struct {
    Visitor visitor;
    Search *search;
    FailureKind kind;
    const Example *best;
} Shrinker;

static bool is_too_late(const Search *search)
{
    return search->cost >= search->deadline || search->bytes >= MOST_BYTES;
}

/* Takes over the example, and returns whether it fails in the same way. A large one that passes is not kept. */
static bool try_example(Shrinker *shrinker, Example *example)
{
    Search *search = shrinker->search;
    size_t known = search->pool.count, index = search_add(search, example);
    const Trial *trial = search_try(search, index);
    size_t bytes = trial->example->input.length + trial->example->answer.length;
    search_pay(search, (double)bytes * SECONDS_A_BYTE);
    if (index >= known && trial->verdict == VERDICT_AC && bytes > WORTH_KEEPING)
        search_discard(search, index);
    else if (index >= known)
        search->bytes += bytes;
    if (!fails_in(trial, shrinker->kind) || (trial->verdict == VERDICT_TLE && !trial->result.overran))
        return false;
    shrinker->best = trial->example;
    return true;
}

static CandidateResult try_text(void *context, const Buffer *text)
{
    Shrinker *shrinker = context;
    if (is_too_late(shrinker->search))
        return CANDIDATE_TOO_LATE;
    Buffer copy = {0};
    Example example;
    put_bytes(&copy, text->data, text->length);
    bool fails = example_make(shrinker->search->plan->task, &copy, &example) && try_example(shrinker, &example);
    return fails ? CANDIDATE_FAILS : CANDIDATE_PASSES;
}

/* With a name, a native model can look through a whole edition for the smallest input, and the program need only agree.
 */
static bool follow_model(Visitor *visitor, Example *example)
{
    Shrinker *shrinker = (Shrinker *)visitor;
    Task task = shrinker->search->plan->task;
    if (example_compare(example, shrinker->best) >= 0 || is_too_late(shrinker->search))
        return false;
    shrinker->search->inputs_below++;
    bool predicted =
        example_answer(task, example) && example_outcome(task, example, shrinker->kind.blame) != OUTCOME_RIGHT;
    return !(predicted && try_example(shrinker, example));
}

/* Greedy steps can stick at a list that a shorter one of other values would beat, so the first few of each shorter
 * length are tried. */
static bool try_shorter(Visitor *visitor, Example *example)
{
    Shrinker *shrinker = (Shrinker *)visitor;
    enum { LONGEST = 8 };
    if (example_compare(example, shrinker->best) >= 0 || example->size.levels[LEVEL_COUNTS] > LONGEST ||
        is_too_late(shrinker->search))
        return false;
    return !try_example(shrinker, example);
}

void shrink(Search *search, FailureKind kind)
{
    enum { OF_EACH_LENGTH = 150 };
    Task task = search->plan->task;
    if (!rules_make_inputs(task))
        return;
    Shrinker shrinker = {{follow_model}, search, kind, search->trials[smallest_failure(search, kind)].example};
    SCOPED Buffer exact = {0};
    if (read_loosely(task.edition->format, &shrinker.best->input, NULL, &exact))
        shrink_input(task.edition->format, &exact, try_text, &shrinker);
    /* A draft is less likely to be wrong about the pieces of a real test than about an input of its own making. */
    if (task.edition == &task.problem->draft)
        return;
    search->inputs_below = 0;
    if (answers_are_cheap(task) && kind.blame && can_enumerate_all(task))
        enumerate(task, 0, &shrinker.visitor);
    search->counted_below = shrinker.best;
    shrinker.visitor.visit = try_shorter;
    if (!answers_are_cheap(task) && search->mode.build == BUILD_QUICK)
        enumerate(task, OF_EACH_LENGTH, &shrinker.visitor);
}

/* The inputs below a given one, in order. */
typedef struct {
    Visitor visitor;
    Search *search;
    const Example *above;
    size_t *untried, count, capacity;
    size_t bytes;
    bool complete;
} Below;

static bool list_one(Visitor *visitor, Example *example)
{
    Below *below = (Below *)visitor;
    Search *search = below->search;
    below->complete = example_compare(example, below->above) >= 0;
    if (below->complete)
        return false;
    size_t index = search_add(search, example);
    if (!search->trials[index].done) {
        APPEND(below->untried, below->count, below->capacity) = index;
        below->bytes += search->trials[index].example->input.length;
    }
    size_t most = answers_are_cheap(search->plan->task) ? MOST_CHEAP_RUNS : MOST_QUICK_RUNS;
    return below->count <= (search->mode.build == BUILD_QUICK ? most : MOST_SLOW_RUNS) &&
           below->bytes <= MOST_LISTED_BYTES;
}

void sweep_below(Search *search, FailureKind kind)
{
    Below below = {
        .visitor = {list_one}, .search = search, .above = search->trials[smallest_failure(search, kind)].example};
    if (below.above != search->counted_below || search->inputs_below <= MOST_CHEAP_RUNS + search->pool.count)
        enumerate(search->plan->task, 0, &below.visitor);
    bool found = false;
    for (size_t done = 0; below.complete && done < below.count && !found && search->cost < search->deadline;)
        for (size_t ran = search_run(search, below.untried + done, below.count - done, search->mode); ran > 0; ran--)
            found |= fails_in(&search->trials[below.untried[done++]], kind);
    free(below.untried);
}

typedef struct {
    Visitor visitor;
    Search *search;
    size_t index;
    bool reached;
} Proof;

static bool check_one(Visitor *visitor, Example *example)
{
    Proof *proof = (Proof *)visitor;
    size_t index = search_add(proof->search, example);
    const Trial *trials = proof->search->trials;
    proof->reached = index == proof->index;
    return trials[index].done && !fails_in(&trials[index], kind_of_failure(&trials[proof->index]));
}

bool is_minimal(Search *search, size_t index)
{
    Proof proof = {{check_one}, search, index, false};
    enumerate(search->plan->task, 0, &proof.visitor);
    return proof.reached;
}
