/* A change that mends one bug of several. Any edit passes a few more inputs by luck, so this one must be a likely slip,
 * mend most of the failures, and spoil no input that passed. */
#include "base/memory.h"
#include "clues/repair/repair.h"
#include "report/task.h"

#define BUDGET 1.5

static bool spoils_nothing(const ClueContext *context, MutantBuild *mutants, unsigned edit)
{
    Runs passing = runs_of(context->search, NULL);
    Trial *trials = allocate(passing.count + 1, sizeof *trials);
    for (size_t i = 0; i < passing.count; i++)
        trials[i] = (Trial){.example = context->search->trials[passing.at[i]].example, .edits = {edit, 0}};
    size_t ran = run_mutants(mutants, trials, passing.count, 0, BUDGET);
    bool is_harmless = ran == passing.count;
    for (size_t i = 0; i < ran; i++) {
        is_harmless &= distance_of(&trials[i]) == 0;
        trial_clear(&trials[i]);
    }
    free(trials);
    free(passing.at);
    return is_harmless;
}

/* The smallest failure that is left, if few enough are. */
static const Example *failure_left(const Repairer *repairer, MutantBuild *mutants, unsigned edit)
{
    enum { FEWEST = 10 };
    const Example *left = NULL;
    size_t mended = 0;
    for (const TimedInput *input = repairer->failing; input < repairer->failing + repairer->failing_count; input++) {
        Survivors only = {&(unsigned){edit}, 1};
        keep_survivors(mutants, &only, *input, BUDGET);
        mended += only.count;
        left = only.count == 0 && (!left || example_compare(input->example, left) < 0) ? input->example : left;
    }
    return mended >= FEWEST && 3 * mended >= 2 * repairer->failing_count ? left : NULL;
}

static bool fails_unchanged(const ClueContext *context, const Example *example)
{
    Subject *subject = &context->program->subject;
    Build build = subject->has_build(subject, BUILD_SANITIZED) ? BUILD_SANITIZED : BUILD_QUICK;
    Trial trial = run_once(subject, example, (RunMode){.build = build, .strict = true});
    bool fails = distance_of(&trial) > 0;
    trial_clear(&trial);
    return fails;
}

void consider_partial(Round *round, MutantBuild *mutants, unsigned edit, const Example *refuted_by)
{
    Repairer *repairer = round->repairer;
    const Edit *change = &mutants->edits->at[edit - 1];
    if (round->candidate->patch.changes > 0 || repairer->partial.changes > 0 || change->likelihood > SOMETIMES)
        return;
    const Example *left = refuted_by ? refuted_by : failure_left(repairer, mutants, edit);
    if (left && fails_unchanged(repairer->context, left) && spoils_nothing(repairer->context, mutants, edit)) {
        repairer->partial = patch_with(&round->patched, change, 1);
        repairer->left_by_partial = left;
    }
}

void tell_partial(Repairer *repairer)
{
    enum { LONGEST_SHOWN = 60 };
    const Patch *patch = &repairer->partial;
    const Buffer *input = &repairer->left_by_partial->input;
    Clue *clue = add_clue(repairer->context->findings->at, CLUE_PARTIAL, patch->places->line);
    PatchedSource patched = apply_patch(repairer->context, patch);
    Evidence evidence;
    SCOPED Buffer start = {0};
    put_input_start(input, LONGEST_SHOWN, &start);
    TELL(clue->text, MSG_PARTIAL_REPAIR, clue->line);
    if (learn_evidence(repairer, &patched, repairer->left_by_partial, &evidence) && evidence.line > 0) {
        evidence.line = original_line(patched.source, &patch->edits, span_of(&patched.text), evidence.line);
        clue->second_line = evidence.line;
        TELL(clue->text, MSG_FAULT_IS_LEFT, describe_fault(&evidence));
    } else {
        TELL(clue->text, MSG_FAILURE_IS_LEFT, buffer_text(&start));
    }
    put_fix(repairer->context, patch, &clue->fix);
    patched_source_free(&patched);
}
