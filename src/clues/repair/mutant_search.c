/* One round. A failing input rules out nearly all edits, other inputs most of the rest, and the whole check has the
 * last word. If none is left, the edits that bring the outputs nearest are kept for later rounds. */
#include "base/hash.h"
#include "base/memory.h"
#include "clues/repair/repair.h"

/* Seconds of runs: for all the edits on one input, and for those that are left on a list of inputs. */
#define BUDGET_FOR_ALL 2.0
#define BUDGET_FOR_LIST 0.75

typedef struct {
    unsigned edit;
    double gain;     /* on the inputs that every edit was run on */
    double distance; /* on the probes */
    uint64_t behaviour;
    bool passes_lead, is_endless, has_effect;
} Mutant;

typedef struct {
    Round *round;
    Repairer *repairer;
    MutantBuild build;
    Mutant *all, plain; /* the second has no edit on */
    size_t count;
} MutantSearch;

/* The loop or, failing that, the function around a line. */
static Span region_of(const Outline *outline, int line)
{
    Span region = {NULL, NULL};
    for (const Node *node = outline->nodes; node < outline->nodes + outline->node_count; node++)
        if ((node->kind == NODE_LOOP || node->kind == NODE_FUNCTION) && node->first->line <= line &&
            line <= node->last->line)
            region = node_text(node);
    return region;
}

/* Where another clue has named a line, the edits around it go first. */
static void add_in_order(const Round *round, const Edits *edits, Edits *ordered)
{
    Span region = region_of(&round->patched.outline, line_of_finding(round->repairer->context->findings->at));
    for (int near = 1; near >= 0; near--)
        for (const Edit *edit = edits->at; edit < edits->at + edits->count; edit++)
            if ((edit->likelihood == OFTEN || (edit->likelihood < RARELY && region.at && region.at <= edit->old.at &&
                                               edit->old.at < region.end)) == near &&
                round->candidate->patch.oddness + 1 + (int)edit->likelihood <= round->repairer->most_oddness)
                add_edit(ordered, edit->old, edit->line, edit->likelihood, "%s", edit->text);
}

static const Edit *edit_of(const MutantSearch *search, unsigned number)
{
    return &search->build.edits->at[number - 1];
}

/* Inputs of all sizes come early, so that most mutants fall at once. It leaves off while there is still time. */
static void keep_survivors_of_all(MutantBuild *mutants, Survivors *survivors, const TimedInput *inputs, size_t count)
{
    enum { STRIDE = 37, FIRST_INPUTS = 8, MOST_KEPT = 60 };
    double deadline = mutants->search.cost + BUDGET_FOR_LIST;
    for (size_t i = 0; i < count && survivors->count > 0 && mutants->search.cost < deadline; i++) {
        keep_survivors(mutants, survivors, inputs[count % STRIDE ? (i + 1) * STRIDE % count : i], BUDGET_FOR_LIST);
        survivors->count = i < FIRST_INPUTS ? survivors->count : MIN(survivors->count, MOST_KEPT);
    }
}

/* A second repair is told only if it is on another line, and about as likely as the first. */
static bool is_worth_confirming(const MutantSearch *search, const Edit *edit)
{
    const Repairer *repairer = search->repairer;
    if (repairer->found_count == 0)
        return true;
    for (size_t i = 0; i < repairer->found_count; i++)
        if (repairer->found[i].places->line == edit->line)
            return false;
    return repairer->found->changes == 1 && repairer->found_count < MOST_REPAIRS && has_time(repairer) &&
           1 + (int)edit->likelihood <= repairer->found->oddness;
}

static int compare_likelihoods(const void *a, const void *b, void *search)
{
    unsigned left = *(const unsigned *)a, right = *(const unsigned *)b;
    int order = COMPARE(edit_of(search, left)->likelihood, edit_of(search, right)->likelihood);
    return order != 0 ? order : COMPARE(left, right);
}

/* The second edit counts only if it is switched on too. */
static bool confirm_pair(MutantSearch *search, const Edit *edits)
{
    Repairer *repairer = search->repairer;
    bool is_pair = search->build.with != 0, passes = confirm_repair(search->round, edits, is_pair ? 2 : 1, NULL);
    if (passes)
        repairer->found[repairer->found_count - 1].changes += is_pair;
    return passes;
}

/* An edit that only the whole check refutes may still be right, and another bug be left. */
static void confirm_survivors(MutantSearch *search, Survivors *survivors)
{
    enum { MOST_REFUTED = 2 };
    Repairer *repairer = search->repairer;
    Round *round = search->round;
    MutantBuild *build = &search->build;
    keep_survivors_of_all(build, survivors, repairer->failing, repairer->failing_count);
    keep_survivors_of_all(build, survivors, repairer->passing, repairer->passing_count);
    qsort_r(survivors->at, survivors->count, sizeof *survivors->at, compare_likelihoods, search);
    for (int refuted = 0; survivors->count > 0 && repairer->checks_left > 0 && refuted < MOST_REFUTED;) {
        unsigned number = survivors->at[0];
        Edit edits[2] = {*edit_of(search, number), *edit_of(search, MAX(build->with, 1))};
        memmove(survivors->at, survivors->at + 1, --survivors->count * sizeof *survivors->at);
        if (!is_worth_confirming(search, edits) || confirm_pair(search, edits))
            continue;
        refuted++;
        if (!round->refuted_by || build->with)
            continue;
        add_candidate(repairer,
                      (Candidate){patch_with(&round->patched, edits, 1), 0, number, round->refuted_by, false});
        consider_partial(round, build, number, round->refuted_by);
        keep_survivors(build, survivors, (TimedInput){round->refuted_by, 0}, BUDGET_FOR_LIST);
    }
}

static uint64_t behaviour_of(const Trial *trial)
{
    return trial->verdict == VERDICT_AC          ? 0
           : trial->result.verdict == VERDICT_AC ? hash_bytes(buffer_text(&trial->got), trial->got.length)
                                                 : 1;
}

static Trial run_plain(MutantSearch *search, TimedInput input)
{
    Trial trial = {.example = input.example};
    run_mutants(&search->build, &trial, 1, input.seconds, BUDGET_FOR_LIST);
    return trial;
}

static double plain_distance(MutantSearch *search, TimedInput input)
{
    Trial trial = run_plain(search, input);
    double distance = distance_of(&trial);
    trial_clear(&trial);
    return distance;
}

static void run_every_edit(MutantSearch *search, TimedInput input, bool is_lead)
{
    Trial *trials = allocate(search->count + 1, sizeof *trials), plain = run_plain(search, input);
    Mutant **owners = allocate(search->count + 1, sizeof(Mutant *));
    size_t count = 0;
    for (Mutant *mutant = search->all; mutant < search->all + search->count; mutant++) {
        owners[count] = mutant;
        trials[count] = (Trial){.example = input.example, .edits = {mutant->edit, 0}};
        count += !mutant->is_endless;
    }
    size_t ran = run_mutants_once(&search->build, trials, count, input.seconds, BUDGET_FOR_ALL);
    double before = distance_of(&plain);
    for (size_t i = 0; i < ran; i++) {
        bool has_effect = behaviour_of(&trials[i]) != behaviour_of(&plain);
        double distance = has_effect ? distance_of(&trials[i]) : before;
        owners[i]->gain += MAX(before - distance, 0.0);
        owners[i]->passes_lead |= is_lead && distance == 0;
        owners[i]->has_effect |= has_effect && distance < 1;
        owners[i]->is_endless = trials[i].result.verdict == VERDICT_TLE || trials[i].result.verdict == VERDICT_OLE;
        trial_clear(&trials[i]);
    }
    trial_clear(&plain);
    free(owners);
    free(trials);
}

static void run_probes(MutantSearch *search, Mutant *mutants, size_t count)
{
    const Repairer *repairer = search->repairer;
    Trial *trials = allocate(count + 1, sizeof *trials);
    for (size_t probe = 0; probe < repairer->probe_count; probe++) {
        for (size_t i = 0; i < count; i++)
            trials[i] = (Trial){.example = repairer->probes[probe].example, .edits = {mutants[i].edit, 0}};
        size_t ran = run_mutants(&search->build, trials, count, repairer->probes[probe].seconds, BUDGET_FOR_LIST / 3);
        for (size_t i = 0; i < count; i++) {
            mutants[i].distance += (i < ran ? distance_of(&trials[i]) : 1) / (double)repairer->probe_count;
            mutants[i].behaviour = hash_step(mutants[i].behaviour, 0) ^ behaviour_of(&trials[i]);
            trial_clear(&trials[i]);
        }
    }
    free(trials);
}

/* Of two edits that do about as well, the likelier is better. */
static double handicap(const MutantSearch *search, const Mutant *mutant)
{
    return 0.04 * search->plain.distance * (int)edit_of(search, mutant->edit)->likelihood;
}

static int by_gain(const void *a, const void *b, void *search)
{
    const Mutant *left = a, *right = b;
    double first = left->gain - 4 * handicap(search, left), second = right->gain - 4 * handicap(search, right);
    if ((left->gain > 0) != (right->gain > 0))
        return left->gain > 0 ? -1 : 1;
    return first != second ? COMPARE(second, first) : COMPARE(left->edit, right->edit);
}

static int by_distance(const void *a, const void *b, void *search)
{
    const Mutant *left = a, *right = b;
    double first = left->distance + handicap(search, left), second = right->distance + handicap(search, right);
    return first != second ? COMPARE(first, second) : COMPARE(left->edit, right->edit);
}

static void keep_the_nearest(MutantSearch *search)
{
    enum { MOST_WEIGHED = 70, MOST_KEPT = 4 };
    const double least_gain = 0.02;
    Repairer *repairer = search->repairer;
    size_t count = 0, before = repairer->candidate_count;
    qsort_r(search->all, search->count, sizeof *search->all, by_gain, search);
    while (count < MIN(search->count, (size_t)MOST_WEIGHED) && search->all[count].gain > 0)
        count++;
    run_probes(search, search->all, count);
    qsort_r(search->all, count, sizeof *search->all, by_distance, search);
    for (const Mutant *mutant = search->all;
         mutant < search->all + count && repairer->candidate_count < before + MOST_KEPT; mutant++) {
        if (mutant->distance >= (1 - least_gain) * search->plain.distance)
            continue;
        size_t known = repairer->candidate_count;
        add_candidate(repairer, (Candidate){patch_with(&search->round->patched, edit_of(search, mutant->edit), 1),
                                            mutant->distance, mutant->behaviour, .refuted_by = NULL});
        if (mutant->passes_lead && known == before && repairer->candidate_count > known)
            consider_partial(search->round, &search->build, mutant->edit, NULL);
    }
}

/* Two slips may hide each other, so that mending either alone shows no gain. */
static void try_pairs(MutantSearch *search, TimedInput input)
{
    const double budget = 2.5;
    MutantBuild *build = &search->build;
    double deadline = build->search.cost + budget;
    Survivors likely = {allocate(search->count + 1, sizeof(unsigned)), 0},
              pairs = {allocate(search->count + 1, sizeof(unsigned)), 0};
    for (const Mutant *mutant = search->all; mutant < search->all + search->count; mutant++)
        if (mutant->has_effect && !mutant->is_endless && edit_of(search, mutant->edit)->likelihood <= SOMETIMES)
            likely.at[likely.count++] = mutant->edit;
    qsort_r(likely.at, likely.count, sizeof *likely.at, compare_likelihoods, search);
    for (size_t second = 1;
         second < likely.count && build->search.cost < deadline && search->repairer->found_count == 0; second++) {
        const Edit *edit = edit_of(search, build->with = likely.at[second]);
        pairs.count = 0;
        for (size_t first = 0; first < second; first++)
            if (!edits_overlap(edit, edit_of(search, likely.at[first])))
                pairs.at[pairs.count++] = likely.at[first];
        keep_survivors(build, &pairs, input, BUDGET_FOR_LIST);
        confirm_survivors(search, &pairs);
    }
    build->with = 0;
    free(likely.at);
    free(pairs.at);
}

/* The smallest failure is often too plain to tell edits apart, so this is the last of the probes that fail. */
static TimedInput second_lead(MutantSearch *search)
{
    enum { LONGEST = 200 };
    const Repairer *repairer = search->repairer;
    for (const TimedInput *probe = repairer->probes + repairer->probe_count; probe-- > repairer->probes;)
        if (probe->example != search->round->lead.example &&
            probe->example->input.length + probe->example->answer.length <= LONGEST &&
            plain_distance(search, *probe) > 0)
            return *probe;
    return (TimedInput){NULL, 0};
}

/* Returns false if this build fails on nothing, and so cannot tell edits apart. */
static bool find_lead(MutantSearch *search)
{
    Round *round = search->round;
    const Repairer *repairer = search->repairer;
    if (round->lead.example)
        return plain_distance(search, round->lead) > 0;
    const TimedInput *const lists[] = {repairer->probes, repairer->failing, repairer->passing};
    const size_t counts[] = {repairer->probe_count, repairer->failing_count, repairer->passing_count};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < counts[list] && !round->lead.example; i++)
            round->lead = plain_distance(search, lists[list][i]) > 0 ? lists[list][i] : round->lead;
    return round->lead.example != NULL;
}

/* No run of this build shows a value that is read before it is set, so each start value is a survivor. */
static bool gives_start_value(const MutantSearch *search, const Edit *edit)
{
    const Evidence *evidence = &search->round->evidence;
    size_t length = strlen(evidence->subject);
    return search->round->has_evidence && evidence->kind == FAULT_UNSET && span_is(edit->old, evidence->subject) &&
           strncmp(edit->text, evidence->subject, length) == 0 && starts_with(edit->text + length, " = ");
}

static void search_build(MutantSearch *search)
{
    Repairer *repairer = search->repairer;
    const Patch *patch = &search->round->candidate->patch;
    bool has_lead = find_lead(search);
    if (has_lead)
        run_every_edit(search, search->round->lead, true);
    repairer->is_cut_short |= patch->changes == 0 && (search->build.is_cut_short || search->build.lacks_edits);
    Survivors survivors = {allocate(search->count + 1, sizeof(unsigned)), 0};
    for (const Mutant *mutant = search->all; mutant < search->all + search->count; mutant++)
        if (has_lead ? mutant->passes_lead : gives_start_value(search, edit_of(search, mutant->edit)))
            survivors.at[survivors.count++] = mutant->edit;
    confirm_survivors(search, &survivors);
    free(survivors.at);
    if (!has_lead || repairer->found_count > 0 || patch->changes + 1 == MOST_CHANGES ||
        (patch->changes > 0 && !has_time(repairer)))
        return;
    TimedInput second = second_lead(search);
    if (second.example && !search->build.is_cut_short)
        run_every_edit(search, second, false);
    run_probes(search, &search->plain, 1);
    keep_the_nearest(search);
    bool has_clear_gain =
        repairer->candidate_count > 1 && repairer->candidates[1].distance < 0.7 * search->plain.distance;
    if (patch->changes == 0 && !has_clear_gain && repairer->most_oddness > 2 * (1 + SOMETIMES) &&
        seconds_spent(repairer) < 3 && !search->build.is_sanitized)
        try_pairs(search, second.example ? second : search->round->lead);
}

void try_switched_edits(Round *round, const Edits *edits)
{
    Repairer *repairer = round->repairer;
    Edits all = {0};
    if (!round->needs_sanitizers && round->candidate->patch.changes == 0)
        propose_markers(&round->patched.outline, &all);
    const size_t markers = all.count;
    MutantSearch search = {round, repairer, .count = 0};
    add_in_order(round, edits, &all);
    bool is_built =
        mutant_build_open(&search.build, repairer->context, &round->patched.outline, &all, round->needs_sanitizers);
    repairer->is_cut_short |= !is_built && all.count > 0 && round->candidate->patch.changes == 0;
    if (is_built) {
        search.all = allocate(all.count, sizeof *search.all);
        for (size_t i = markers; i < all.count; i++)
            if (search.build.included[i])
                search.all[search.count++].edit = (unsigned)i + 1;
        search_build(&search);
        if (repairer->found_count == 0 && markers > 0)
            add_reach_clue(repairer->context, &search.build, markers);
        free(search.all);
        mutant_build_close(&search.build);
    }
    edits_free(&all);
}
