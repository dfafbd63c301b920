/* A slip that the source shows is told only if the runs bear it out. */
#include "source/slips.h"

#include "clues/repair/mutant_build.h"

enum { MOST_TRIED = 3 };

static const MessageId MEANINGS[SLIP_KINDS] = {[SLIP_EMPTY_LOOP] = MSG_EMPTY_LOOP,
                                               [SLIP_SHADOWED_NAME] = MSG_SHADOWED_NAME,
                                               [SLIP_ASSIGNMENT_AS_TEST] = MSG_ASSIGNMENT_AS_TEST,
                                               [SLIP_FLUSHES_INPUT] = MSG_FLUSHES_INPUT,
                                               [SLIP_MIXED_STREAMS] = MSG_MIXED_STREAMS,
                                               [SLIP_LONG_COMMENT] = MSG_LONG_COMMENT,
                                               [SLIP_VOID_MAIN] = MSG_VOID_MAIN_RUNS,
                                               [SLIP_NEVER_CALLED] = MSG_NEVER_CALLED,
                                               [SLIP_STUCK_LOOP] = MSG_STUCK_LOOP,
                                               [SLIP_LOOP_WITHOUT_EXIT] = MSG_LOOP_WITHOUT_EXIT};

static bool mend_helps(const ClueContext *context, const Trial *failed, const Slip *slip)
{
    SCOPED Buffer text = {0};
    Program copy;
    bool helps = false;
    put_edited(context->outline.tokens.text, &slip->mend, 1, &text);
    if (program_from_text(&copy, context->program, &text, COPY_TO_TRY)) {
        Trial trial =
            run_once(&copy.subject, failed->example, (RunMode){.build = BUILD_QUICK, .plain = true, .seconds = 0.3});
        helps = distance_of(&trial) < (slip->kind == SLIP_SHADOWED_NAME ? 0.5 : 0.9) * distance_of(failed);
        trial_clear(&trial);
    }
    program_free(&copy);
    return helps;
}

static bool ever_prints(const Search *search)
{
    for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++)
        if (trial->done && trial->verdict != VERDICT_AC && trial->got.length > 0)
            return true;
    return false;
}

static bool is_borne_out(const ClueContext *context, const Finding *finding, const Slip *slip)
{
    const Trial *failed = &finding->failure->trial;
    const Clue *time = clue_of_kind(finding, CLUE_TIME), *repair = clue_of_kind(finding, CLUE_REPAIR);
    if (slip->kind == SLIP_STUCK_LOOP || slip->kind == SLIP_LOOP_WITHOUT_EXIT)
        return failed->verdict == VERDICT_OLE || (time && slip->line <= time->line && time->line <= slip->other_line);
    if (slip->kind == SLIP_NEVER_CALLED)
        return !repair && failed->verdict == VERDICT_WA && failed->symptom == SYMPTOM_SILENT &&
               !ever_prints(context->search);
    return failed->verdict != VERDICT_UB && mend_helps(context, failed, slip);
}

void add_slip_clues(ClueContext *context, Finding *finding)
{
    Slips slips = find_slips(&context->outline);
    for (const Slip *slip = slips.at; slip < slips.at + MIN(slips.count, (size_t)MOST_TRIED); slip++)
        if (is_borne_out(context, finding, slip))
            TELL(add_clue(finding, CLUE_SLIP, slip->line)->text, MSG_AT_LINE, slip->line,
                 MESSAGE(MEANINGS[slip->kind], slip->name, slip->other_line));
    slips_free(&slips);
}
