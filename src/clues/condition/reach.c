/* A branch that no passing run ever takes. With a marker switched on, the program ends with a status of its own as soon
 * as it comes to the marked statement. */
#include "base/memory.h"
#include "clues/condition/condition.h"
#include "clues/repair/mutant_build.h"

enum { MOST_MARKERS = 80, FEWEST_PASSES = 30, FEWEST_RUNS = 8, SAMPLED = 60, LONGEST_INPUT = 3000 };

#define BUDGET 2.5

static const Node *branch_around(const Outline *outline, const Node *node)
{
    do
        node = parent_node(outline, node);
    while (node && node->kind == NODE_BLOCK);
    return node && node->kind == NODE_IF ? node : NULL;
}

static void add_marker(const Outline *outline, const Node *node, Edits *markers)
{
    int line = node->first->line;
    if (outline->tokens.language == LANGUAGE_PYTHON)
        add_edit(markers, before(node->first), line, OFTEN, "raise SystemExit(%d)\n%.*s", MARKER_STATUS,
                 SPAN(indent_of(outline, node->first)));
    else
        add_edit(markers, node_text(node), line, OFTEN, "__builtin_exit(%d);", MARKER_STATUS);
}

/* Markers come in pairs: the first statement of a branch, and then the whole if, as a passing run must have had the
 * chance to take the branch. */
void propose_markers(const Outline *outline, Edits *markers)
{
    for (const Node *node = outline->nodes;
         node < outline->nodes + outline->node_count && markers->count < MOST_MARKERS; node++) {
        const Node *branch = node->kind == NODE_SIMPLE ? branch_around(outline, node) : NULL;
        const Node *earlier = branch ? neighbour_of(outline, node, -1) : NULL;
        if (!branch || (earlier && earlier->kind == NODE_SIMPLE))
            continue;
        while (is(branch->first - 1, "else") && branch_around(outline, branch))
            branch = branch_around(outline, branch);
        while (is_any(branch->first, "elif else") && neighbour_of(outline, branch, -1))
            branch = neighbour_of(outline, branch, -1);
        add_marker(outline, node, markers);
        add_marker(outline, branch, markers);
    }
}

/* How many of the runs come to the marker. It stops once `enough` have. Returns SIZE_MAX if it could not tell. */
static size_t count_reaching(MutantBuild *mutants, const Search *search, const Runs *runs, unsigned marker,
                             size_t enough, double deadline)
{
    enum { LARGEST_BATCH = 256 };
    size_t reaching = 0;
    for (size_t done = 0, batch = 2; done < runs->count && reaching < enough; batch = MIN(4 * batch, LARGEST_BATCH)) {
        Trial trials[LARGEST_BATCH];
        size_t count = MIN(batch, runs->count - done);
        for (size_t i = 0; i < count; i++)
            trials[i] = (Trial){.example = search->trials[runs->at[done + i]].example, .edits = {marker, 0}};
        size_t ran = run_mutants(mutants, trials, count, 0, deadline - mutants->search.cost);
        for (size_t i = 0; i < ran; i++) {
            reaching += trials[i].result.exit_status == MARKER_STATUS;
            trial_clear(&trials[i]);
        }
        if (ran < count)
            return SIZE_MAX;
        done += count;
    }
    return reaching;
}

typedef struct {
    unsigned marker;
    size_t failures;
} Suspect;

/* The branch that the failure on show takes, and most other failures, and none of a sample of passes. */
static Suspect find_suspect(MutantBuild *mutants, const Search *search, const Runs *failing, const Runs *passing,
                            size_t markers)
{
    double deadline = mutants->search.cost + BUDGET / 2;
    Suspect best = {0, FEWEST_RUNS - 1};
    for (unsigned marker = 1; marker < markers; marker += 2) {
        if (!mutants->included[marker - 1] || !mutants->included[marker] ||
            count_reaching(mutants, search, &(Runs){failing->at, 1}, marker, 1, deadline) != 1 ||
            count_reaching(mutants, search, passing, marker, 1, deadline) != 0)
            continue;
        size_t chances = count_reaching(mutants, search, passing, marker + 1, FEWEST_RUNS, deadline);
        size_t failures = count_reaching(mutants, search, failing, marker, SIZE_MAX, deadline);
        if (chances >= FEWEST_RUNS && chances != SIZE_MAX && failures > best.failures && failures != SIZE_MAX)
            best = (Suspect){marker, failures};
    }
    return best;
}

/* Inputs that are almost failing ones are the likeliest to take the branch and pass all the same. */
static bool holds_on_fresh_runs(ClueContext *context, MutantBuild *mutants, const Runs *failing, unsigned marker,
                                size_t *passes)
{
    enum { SEEDS = 12 };
    Search *search = context->search;
    Random random = {search->plan->seed + 3};
    search_allow(search, BUDGET / 4);
    try_to_refute(search, NULL, NULL, &(Runs){failing->at, MIN(failing->count, SEEDS)}, &random);
    Runs passing = runs_of(search, NULL);
    *passes = passing.count;
    bool holds = count_reaching(mutants, search, &passing, marker, 1, mutants->search.cost + BUDGET) == 0;
    free(passing.at);
    return holds;
}

void add_reach_clue(ClueContext *context, MutantBuild *mutants, size_t count)
{
    Finding *finding = context->findings->at;
    Verdict verdict = finding->failure->trial.verdict;
    Runs failing = runs_of(context->search, finding), passing = runs_of(context->search, NULL);
    /* A branch that most runs take is where the work is done, and the fault may be anywhere before it. */
    bool is_worth_it = verdict == VERDICT_WA && passing.count >= MAX(failing.count, (size_t)FEWEST_PASSES) &&
                       line_of_finding(finding) == 0;
    thin_out(context->search, &failing, SAMPLED, LONGEST_INPUT);
    thin_out(context->search, &passing, SAMPLED, LONGEST_INPUT);
    mutants->with = 0;
    Suspect suspect = is_worth_it ? find_suspect(mutants, context->search, &failing, &passing, count) : (Suspect){0, 0};
    size_t passes = 0;
    if (suspect.marker && holds_on_fresh_runs(context, mutants, &failing, suspect.marker, &passes)) {
        int line = mutants->edits->at[suspect.marker - 1].line;
        Messages *out = add_clue(finding, CLUE_CONDITION, line)->text;
        TELL(out, MSG_WRONG_BRANCH, line, passes);
    }
    free(failing.at);
    free(passing.at);
}
