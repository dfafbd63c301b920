/* A slip that the source shows is told only if the runs bear it out. */
#include "source/slips.h"

#include "clues/repair/mutant_build.h"

enum { MOST_BUILDS = 3 };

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

/* A copy that does not compile gives a run that failed. */
static Trial run_edited(const ClueContext *context, const Example *example, const Edit *edit)
{
    SCOPED Buffer text = {0};
    Program copy;
    Trial trial = {.verdict = VERDICT_CE, .result.verdict = VERDICT_CE};
    put_edited(context->outline.tokens.text, edit, 1, &text);
    if (program_from_text(&copy, context->program, &text, COPY_TO_TRY))
        trial = run_once(&copy.subject, example, (RunMode){.build = BUILD_QUICK, .plain = true, .seconds = 0.3});
    program_free(&copy);
    return trial;
}

static bool ever_prints(const Search *search)
{
    for (const Trial *trial = search->trials; trial < search->trials + search->pool.count; trial++)
        if (trial->done && trial->verdict != VERDICT_AC && trial->got.length > 0)
            return true;
    return false;
}

static bool is_borne_out(const ClueContext *context, const Finding *finding, const Slip *slip, int *builds_left)
{
    const Trial *failed = &finding->failure->trial;
    if (slip->kind == SLIP_NEVER_CALLED)
        return !clue_of_kind(finding, CLUE_REPAIR) && failed->verdict == VERDICT_WA &&
               failed->symptom == SYMPTOM_SILENT && !ever_prints(context->search);
    bool hangs = failed->verdict == VERDICT_TLE || failed->verdict == VERDICT_OLE || failed->verdict == VERDICT_MLE;
    if ((slip->marker.text ? !hangs : failed->verdict == VERDICT_UB) || (*builds_left)-- <= 0)
        return false;
    Trial trial = run_edited(context, failed->example, slip->marker.text ? &slip->marker : &slip->mend);
    bool is_so = slip->marker.text
                     ? trial.result.exit_status == MARKER_STATUS
                     : distance_of(&trial) < (slip->kind == SLIP_SHADOWED_NAME ? 0.5 : 0.9) * distance_of(failed);
    trial_clear(&trial);
    return is_so;
}

void add_slip_clues(ClueContext *context, Finding *finding)
{
    int builds_left = MOST_BUILDS;
    Slips slips = find_slips(&context->outline);
    for (const Slip *slip = slips.at; slip < slips.at + slips.count; slip++)
        if (is_borne_out(context, finding, slip, &builds_left))
            TELL(add_clue(finding, CLUE_SLIP, slip->line)->text, MSG_AT_LINE, slip->line,
                 MESSAGE(MEANINGS[slip->kind], slip->name, slip->other_line));
    slips_free(&slips);
}
