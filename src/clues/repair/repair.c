#include "clues/repair/repair.h"

#include "base/memory.h"
#include "source/rewrite.h"

enum { LONGEST_INPUT = 3000, FAILING_INPUTS = 60, PASSING_INPUTS = 120, MOST_CHECKS = 6, FEW_FAILURES = 3 };

/* No round starts after so many seconds. */
#define BUDGET 6.0

double seconds_spent(const Repairer *repairer)
{
    return (repairer->seconds_at_start - time_left(&repairer->context->program->subject)) / 2;
}

bool has_time(const Repairer *repairer)
{
    return seconds_spent(repairer) < BUDGET && time_left(&repairer->context->program->subject) > 0;
}

static bool build(const Repairer *repairer, Span text, const Edits *edits, CopyKind kind, Program *built)
{
    SCOPED Buffer edited = {0};
    put_edited(text, edits->at, edits->count, &edited);
    return program_from_text(built, repairer->context->program, &edited, kind);
}

static bool was_too_slow(const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->at[i].failure->trial.verdict == VERDICT_TLE)
            return true;
    return false;
}

static bool passes_whole_check(Repairer *repairer, const Patch *patch, Program *built, Pass *pass)
{
    /* A program near the limit passes now and then with no edit at all. */
    const double safe_share = 0.6, longest_check = 8;
    const ClueContext *context = repairer->context;
    Program own;
    *pass = (Pass){.failed = NULL};
    repairer->checks_left--;
    bool passed = (built || build(repairer, context->outline.tokens.text, &patch->edits, COPY_TO_CHECK, &own)) &&
                  passes_check(context->plan, built ? &built->subject : &own.subject,
                               MIN(context->budget, longest_check), pass) &&
                  (!was_too_slow(context->findings) || pass->slowest < safe_share * context->program->settings.seconds);
    if (!built)
        program_free(&own);
    return passed;
}

bool confirm_repair(Round *round, const Edit *edits, size_t count, Program *built)
{
    Repairer *repairer = round->repairer;
    Patch patch = patch_with(&round->patched, edits, count);
    Pass pass;
    bool passed = passes_whole_check(repairer, &patch, built, &pass);
    round->refuted_by = pass.failed;
    if (passed) {
        repairer->found[repairer->found_count++] = patch;
        repairer->cases = pass.cases;
    } else {
        edits_free(&patch.edits);
    }
    return passed;
}

static bool passes_probes(const Repairer *repairer, Program *built, const Example *lead, RunMode mode)
{
    bool passes = built->subject.has_build(&built->subject, mode.build);
    for (size_t i = !lead; passes && i <= repairer->probe_count; i++) {
        Trial trial = run_once(&built->subject, i == 0 ? lead : repairer->probes[i - 1].example, mode);
        passes = trial.verdict == VERDICT_AC;
        trial_clear(&trial);
    }
    return passes;
}

bool try_own_build(Round *round, const Edits *edits, Program *built)
{
    RunMode mode = {.build = round->needs_sanitizers ? BUILD_SANITIZED : BUILD_QUICK,
                    .seconds = round->lead.seconds > 0 ? 20 * round->lead.seconds : 0};
    return build(round->repairer, span_of(&round->patched.text), edits,
                 round->needs_sanitizers ? COPY_TO_CHECK : COPY_TO_TRY, built) &&
           passes_probes(round->repairer, built, round->lead.example, mode);
}

bool learn_evidence(const Repairer *repairer, const PatchedSource *patched, const Example *example, Evidence *evidence)
{
    Program built;
    Build kind = patched->outline.tokens.language == LANGUAGE_PYTHON ? BUILD_ORDINARY : BUILD_SANITIZED;
    Trial trial = {.evidence = NULL};
    if (build(repairer, span_of(&patched->text), &(Edits){0}, COPY_TO_CHECK, &built) &&
        built.subject.has_build(&built.subject, kind))
        trial =
            run_once(&built.subject, example, (RunMode){.build = kind, .plain = true, .strict = true, .seconds = 0.5});
    bool has_evidence = trial.evidence != NULL;
    if (has_evidence)
        *evidence = *trial.evidence;
    trial_clear(&trial);
    program_free(&built);
    return has_evidence;
}

static void add_probes(Repairer *repairer, const TimedInput *inputs, size_t count, size_t wanted)
{
    enum { SHORT = 300 };
    size_t small = 0;
    while (small < count && inputs[small].example->input.length + inputs[small].example->answer.length <= SHORT)
        small++;
    count = MAX(small, MIN(count, wanted));
    wanted = MIN(wanted, count);
    for (size_t i = 0; i < wanted && repairer->probe_count < MOST_PROBES; i++)
        repairer->probes[repairer->probe_count++] = inputs[(2 * i + 1) * count / (2 * wanted)];
}

/* Each finding's smallest input comes first, and its largest comes last. */
static void choose_inputs(Repairer *repairer)
{
    enum { MANY_INPUTS = 100, PASSING_PROBES = 4 };
    const ClueContext *context = repairer->context;
    const Findings *findings = context->findings;
    const Search *search = context->search;
    const bool is_sanitized = search == &context->diagnosis->sanitized;
    size_t failures = 0;
    for (size_t i = 0; i < findings->count; i++)
        repairer->failing[repairer->failing_count++] =
            timed_input(context, &findings->at[i].failure->trial, is_sanitized);
    for (size_t i = 0; i < findings->count; i++) {
        Runs runs = runs_of(search, &findings->at[i]);
        failures += runs.count;
        thin_out(search, &runs, FAILING_INPUTS / findings->count, LONGEST_INPUT);
        for (size_t j = 1; j < runs.count; j++) {
            const Trial *trial = &search->trials[runs.at[j]];
            if (trial->verdict != VERDICT_MLE && (trial->verdict != VERDICT_TLE || trial->example->input.length < 20))
                repairer->failing[repairer->failing_count++] = timed_input(context, trial, is_sanitized);
        }
        free(runs.at);
    }
    Runs runs = runs_of(search, NULL);
    thin_out(search, &runs, PASSING_INPUTS, LONGEST_INPUT);
    for (size_t i = 0; i < runs.count; i++)
        repairer->passing[repairer->passing_count++] = timed_input(context, &search->trials[runs.at[i]], is_sanitized);
    free(runs.at);
    /* A program that hangs is run on few of the plan's inputs, and these stand in for the rest. */
    for (size_t i = 0; i < search->pool.count && repairer->failing_count + repairer->passing_count < MOST_PROBES; i++) {
        const Trial *trial = &search->trials[i];
        if (!trial->done && trial->example->state == EXAMPLE_ANSWERED && trial->example->input.length < 100)
            repairer->failing[repairer->failing_count++] = (TimedInput){trial->example, repairer->failing->seconds};
    }
    add_probes(repairer, repairer->failing, MIN(findings->count, 3), 3);
    repairer->probes[0] = repairer->failing[0];
    add_probes(repairer, repairer->passing, repairer->passing_count, PASSING_PROBES);
    add_probes(repairer, repairer->failing + findings->count, repairer->failing_count - findings->count,
               MOST_PROBES - repairer->probe_count);
    bool is_well_tested = context->plan->exhaustive || context->plan->pool.count >= MANY_INPUTS;
    repairer->most_oddness = is_well_tested ? INT16_MAX : 1 + (int)MAX(failures, repairer->failing_count) / 2;
}

/* In C, a global's value cannot be switched, but a build takes only a moment. */
static void try_unswitched_edits(Round *round, const Edits *edits)
{
    Repairer *repairer = round->repairer;
    const Outline *outline = &round->patched.outline;
    int builds_left = (outline->tokens.language == LANGUAGE_C ? 10 : 3) / (1 + round->candidate->patch.changes);
    for (Edit *edit = edits->at; edit < edits->at + edits->count && builds_left > 0 && repairer->checks_left > 0 &&
                                 repairer->found_count == 0 && has_time(repairer);
         edit++) {
        bool may_be_size = edit->old.at < edit->old.end && isdigit((unsigned char)*edit->old.at) &&
                           edit->likelihood > OFTEN && outline->tokens.language == LANGUAGE_CPP;
        Program built;
        if (can_switch(outline, edit) || may_be_size ||
            1 + (int)edit->likelihood + round->candidate->patch.oddness > repairer->most_oddness)
            continue;
        builds_left--;
        if (try_own_build(round, &(Edits){edit, 1, 0}, &built))
            confirm_repair(round, edit, 1, &built);
        program_free(&built);
    }
}

void add_candidate(Repairer *repairer, Candidate candidate)
{
    bool is_new = repairer->candidate_count < MOST_CANDIDATES && candidate.patch.changes < MOST_CHANGES &&
                  candidate.patch.oddness < repairer->most_oddness && candidate.patch.edits.count > 0;
    for (size_t i = 1; i < repairer->candidate_count; i++)
        is_new &= repairer->candidates[i].behaviour != candidate.behaviour &&
                  !(candidate.distance == 0 && !candidate.refuted_by && repairer->candidates[i].refuted_by);
    if (is_new)
        repairer->candidates[repairer->candidate_count++] = candidate;
    else
        edits_free(&candidate.patch.edits);
}

/* Each change must pay for itself, and an odd one all the more. */
static double priority_of(const Candidate *candidate)
{
    return (candidate->distance + 0.05) * pow(1.12, candidate->patch.oddness);
}

static Candidate *next_candidate(Repairer *repairer)
{
    Candidate *best = NULL;
    for (Candidate *candidate = repairer->candidates; candidate < repairer->candidates + repairer->candidate_count;
         candidate++)
        if (!candidate->is_tried && (!best || priority_of(candidate) < priority_of(best)))
            best = candidate;
    return best;
}

static void start_round(Round *round)
{
    Repairer *repairer = round->repairer;
    const Candidate *candidate = round->candidate;
    const Trial *shown = &repairer->context->findings->at[0].failure->trial;
    if (candidate->patch.changes == 0) {
        round->lead = repairer->failing[0];
        round->has_evidence = shown->evidence != NULL;
        round->evidence = shown->evidence ? *shown->evidence : round->evidence;
    } else if (candidate->refuted_by) {
        round->lead = (TimedInput){candidate->refuted_by,
                                   candidate->refuted_by->input.length < 100 ? 4 * repairer->failing->seconds : 0.1};
        round->has_evidence = round->patched.outline.tokens.language != LANGUAGE_PYTHON &&
                              learn_evidence(repairer, &round->patched, candidate->refuted_by, &round->evidence);
    }
    bool is_unset = round->has_evidence && round->evidence.kind == FAULT_UNSET;
    round->needs_sanitizers = candidate->patch.changes == 0
                                  ? shown->verdict == VERDICT_UB && round->has_evidence && !is_unset
                                  : round->has_evidence && !is_unset && !is_overflow(&round->evidence);
}

static void play_round(Repairer *repairer, Candidate *candidate)
{
    Round round = {repairer, candidate, apply_patch(repairer->context, &candidate->patch), .has_evidence = false};
    bool has_sizes = round.patched.outline.tokens.language != LANGUAGE_PYTHON;
    candidate->is_tried = true;
    start_round(&round);
    const bool had_lead = round.lead.example != NULL;
    if (has_sizes && had_lead)
        try_sizes(&round);
    const Example *model =
        round.lead.example ? round.lead.example : repairer->probes[repairer->probe_count - 1].example;
    Edits edits = propose_edits(&round.patched.outline, span_of(&model->answer));
    if (repairer->found_count == 0)
        try_switched_edits(&round, &edits);
    if (has_sizes && !had_lead && round.lead.example && repairer->found_count == 0 && has_time(repairer)) {
        /* With few failures left, it is worth a build to learn whether they are overruns. */
        round.has_evidence =
            candidate->distance < 0.3 && learn_evidence(repairer, &round.patched, round.lead.example, &round.evidence);
        try_sizes(&round);
    }
    try_unswitched_edits(&round, &edits);
    edits_free(&edits);
    patched_source_free(&round.patched);
}

/* A change that only brought the output nearer by chance would send the pupil to an innocent line. */
static void drop_needless_changes(Repairer *repairer)
{
    Patch *patch = repairer->found;
    for (size_t i = patch->edits.count; i-- > 0 && patch->changes > 1 && patch->edits.count > 1;) {
        if (patch->edits.at[i].line == 0)
            continue;
        Patch smaller = patch_without(patch, i);
        Program built;
        Pass pass;
        bool passes = build(repairer, repairer->context->outline.tokens.text, &smaller.edits, COPY_TO_TRY, &built) &&
                      passes_probes(repairer, &built, NULL, (RunMode){.build = BUILD_QUICK, .seconds = 0.1}) &&
                      passes_whole_check(repairer, &smaller, &built, &pass);
        program_free(&built);
        edits_free(passes ? &patch->edits : &smaller.edits);
        *patch = passes ? smaller : *patch;
    }
}

static void tell_repair(const Repairer *repairer, const Patch *patch)
{
    json_t *lines = lines_of_patch(patch);
    size_t count = json_array_size(lines);
    Clue *clue =
        add_clue(repairer->context->findings->at, CLUE_REPAIR, (int)json_integer_value(json_array_get(lines, 0)));
    MessageId wording = patch > repairer->found                        ? MSG_OTHER_REPAIR
                        : count > 1 && count >= (size_t)patch->changes ? MSG_REPAIRS_ON_LINES
                        : patch->changes == 1                          ? MSG_ONE_REPAIR
                        : count == 1 && patch->changes == 2            ? MSG_TWO_REPAIRS
                                                                       : MSG_SEVERAL_REPAIRS;
    TELL(clue->text, wording, lines, repairer->cases);
    if (patch == repairer->found && repairer->most_oddness <= 1 + FEW_FAILURES / 2)
        TELL(clue->text, MSG_MAY_FIT_BY_LUCK);
    put_fix(repairer->context, patch, &clue->fix);
}

/* No small edit makes a slow method quick, and each try would take the whole time limit. */
static bool is_merely_slow(const Failure *failure)
{
    enum { SHORT_INPUT = 100 };
    Verdict verdict = failure->trial.verdict;
    return (verdict == VERDICT_TLE || verdict == VERDICT_MLE) &&
           ((failure->growth_steps > 0 && failure->growth[0].seconds > 0.03) || failure->trial.result.asleep ||
            failure->trial.example->input.length > SHORT_INPUT);
}

static void repairer_free(Repairer *repairer)
{
    for (size_t i = 0; i < repairer->candidate_count; i++)
        edits_free(&repairer->candidates[i].patch.edits);
    for (size_t i = 0; i < repairer->found_count; i++)
        edits_free(&repairer->found[i].edits);
    edits_free(&repairer->partial.edits);
    free(repairer);
}

int add_repair_clue(ClueContext *context)
{
    Finding *finding = context->findings->at;
    if (is_merely_slow(finding->failure))
        return 0;
    finding->is_search_cut_short = context->outline.is_too_long;
    if (context->outline.node_count == 0)
        return 0;
    Repairer *repairer = allocate(1, sizeof *repairer);
    repairer->context = context;
    repairer->candidate_count = 1;
    repairer->checks_left = MOST_CHECKS;
    repairer->seconds_at_start = time_left(&context->program->subject);
    choose_inputs(repairer);
    for (Candidate *next; repairer->found_count == 0 && repairer->checks_left > 0 && has_time(repairer) &&
                          (next = next_candidate(repairer));)
        play_round(repairer, next);
    if (repairer->found_count > 0)
        drop_needless_changes(repairer);
    for (size_t i = 0; i < repairer->found_count; i++)
        tell_repair(repairer, &repairer->found[i]);
    if (repairer->found_count == 0 && repairer->partial.changes > 0)
        tell_partial(repairer);
    finding->is_search_cut_short =
        repairer->found_count == 0 && (repairer->is_cut_short || !repairer->candidates->is_tried);
    int changes = repairer->found_count > 0 ? repairer->found[0].changes : 0;
    repairer_free(repairer);
    return changes;
}
