#include "clues/repair/mutant_build.h"

#include "base/memory.h"
#include "source/rewrite.h"

enum { MOST_EDITS = 1800, MOST_TOKENS = 30000, SANITIZED_SHARE = 6, ATTEMPTS = 4 };

static void choose_edits(MutantBuild *mutants, const Outline *outline)
{
    size_t share = mutants->is_sanitized ? SANITIZED_SHARE : 1, places = MOST_EDITS / share,
           tokens = MOST_TOKENS / share;
    for (size_t i = 0; i < mutants->edits->count; i++) {
        const Edit *edit = &mutants->edits->at[i];
        mutants->included[i] = places > 0 && can_switch(outline, edit) && switching_cost(outline, edit) <= tokens;
        tokens -= mutants->included[i] ? switching_cost(outline, edit) : 0;
        places -= mutants->included[i];
        mutants->lacks_edits |= !mutants->included[i] && edit->likelihood <= SOMETIMES && can_switch(outline, edit);
    }
}

bool mutant_build_open(MutantBuild *mutants, const ClueContext *context, const Outline *outline, const Edits *edits,
                       bool sanitized)
{
    *mutants = (MutantBuild){edits, allocate(edits->count + 1, sizeof(bool)), sanitized, .with = 0};
    mutants->search.subject = &mutants->program.subject;
    choose_edits(mutants, outline);
    bool may_work = edits->count > 0;
    for (int attempt = 0; attempt < ATTEMPTS && may_work; attempt++) {
        SCOPED Buffer text = {0};
        put_switched_source(outline, edits, mutants->included, &text);
        bool built = program_from_text(&mutants->program, context->program, &text,
                                       sanitized ? COPY_SWITCHED_SANITIZED : COPY_SWITCHED);
        if (built)
            return true;
        may_work = drop_refused_edits(outline, edits, span_of(&mutants->program.compiler), mutants->included);
        program_free(&mutants->program);
        /* The compiler reports some errors only once, and the odd edits make most of those. */
        for (size_t i = 0; attempt + 2 == ATTEMPTS && i < edits->count; i++)
            mutants->included[i] &= edits->at[i].likelihood <= SOMETIMES;
    }
    free(mutants->included);
    return false;
}

void mutant_build_close(MutantBuild *mutants)
{
    program_free(&mutants->program);
    free(mutants->included);
}

TimedInput timed_input(const ClueContext *context, const Trial *trial, bool sanitized)
{
    double least = sanitized || context->program->source.language == LANGUAGE_PYTHON ? 0.02 : 0.005;
    bool finished = trial->result.verdict == VERDICT_AC || trial->result.verdict == VERDICT_RE;
    return (TimedInput){trial->example, least + (finished ? 5 * trial->result.seconds : 0)};
}

static size_t run_within(MutantBuild *mutants, Trial *trials, size_t count, double limit)
{
    RunMode mode = {.build = mutants->is_sanitized ? BUILD_SANITIZED : BUILD_QUICK, .seconds = limit};
    return search_run_all_aside(&mutants->search, trials, count, mode);
}

size_t run_mutants_once(MutantBuild *mutants, Trial *trials, size_t count, double limit, double budget)
{
    search_allow(&mutants->search, budget);
    size_t ran = run_within(mutants, trials, count, limit);
    mutants->is_cut_short |= ran < count;
    return ran;
}

/* A virtual machine's pause is charged to the run, and over many inputs one would strike the right edit. */
size_t run_mutants(MutantBuild *mutants, Trial *trials, size_t count, double limit, double budget)
{
    size_t ran = run_mutants_once(mutants, trials, count, limit, budget);
    for (size_t i = 0; i < ran && limit > 0; i++)
        if (trials[i].result.verdict == VERDICT_TLE)
            run_within(mutants, &trials[i], 1, limit);
    return ran;
}

void keep_survivors(MutantBuild *mutants, Survivors *survivors, TimedInput input, double budget)
{
    Trial *trials = allocate(survivors->count + 1, sizeof *trials);
    for (size_t i = 0; i < survivors->count; i++)
        trials[i] = (Trial){.example = input.example, .edits = {survivors->at[i], mutants->with}};
    size_t ran = run_mutants(mutants, trials, survivors->count, input.seconds, budget);
    survivors->count = 0;
    for (size_t i = 0; i < ran; i++) {
        if (trials[i].verdict == VERDICT_AC && trials[i].result.verdict == VERDICT_AC)
            survivors->at[survivors->count++] = trials[i].edits[0];
        trial_clear(&trials[i]);
    }
    free(trials);
}
