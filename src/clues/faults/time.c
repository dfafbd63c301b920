/* The line on which a slow or greedy program spends its run. */
#include <math.h>

#include "clues/context.h"
#include "program/profile.h"
#include "source/rewrite.h"

/* The clock's samples wander among the lines of a tight loop, so the counts decide, unless a line that runs far less
 * often takes most of the time, as a sort inside a loop does. */
static const LineCost *hottest_line(const Profile *profile)
{
    const LineCost *sampled = &profile->lines[0], *counted = &profile->lines[profile->line_count > 1];
    bool is_heavy = 2 * sampled->samples > profile->samples && sampled->samples >= 10;
    return sampled->count > counted->count || (is_heavy && 10 * sampled->count < counted->count) ? sampled : counted;
}

static unsigned long count_of_line(const Profile *profile, int line)
{
    for (size_t i = 0; i < profile->line_count; i++)
        if (profile->lines[i].line == line)
            return profile->lines[i].count;
    return 0;
}

static void tell_growth(Program *profiled, const Failure *failure, int line, Messages *out)
{
    bool has_counts = profiled->source.language != LANGUAGE_PYTHON;
    unsigned long most = 0;
    for (size_t i = failure->growth_steps, told = 0; i-- > 0;) {
        const Example *example = failure->growth[i].example;
        Span first_line = {example->input.data, example->input.data + MIN(strcspn(example->input.data, "\n"), 30)};
        Profile profile;
        unsigned long count =
            has_counts && profile_run(profiled, example, &profile) ? count_of_line(&profile, line) : 0;
        if (has_counts && count <= most)
            continue;
        most = count;
        if (told++ == 0)
            TELL(out, has_counts ? MSG_COUNTS_ON_SMALLER_INPUTS : MSG_TIMES_ON_SMALLER_INPUTS);
        if (has_counts)
            TELL(out, MSG_COUNT_ON_INPUT, first_line, count);
        else
            TELL(out, MSG_TIME_ON_INPUT, first_line, round(failure->growth[i].seconds * 1000) / 1000);
    }
}

static MessageId hot_line_message(const Profile *profile, const LineCost *hot, Verdict verdict)
{
    if (hot->count == 0)
        return MSG_SLOW_LOOP;
    if (verdict == VERDICT_MLE)
        return MSG_GREEDY_LINE;
    return profile->finished ? MSG_SLOW_LINE : MSG_ENDLESS_LINE;
}

void add_time_clues(ClueContext *context, Finding *finding)
{
    enum { MANY_RUNS = 100000, PROFILING_RUNS = 5 };
    const Trial *trial = &finding->failure->trial;
    if ((trial->verdict != VERDICT_TLE && trial->verdict != VERDICT_MLE) || trial->result.asleep ||
        context->outline.node_count == 0 ||
        time_left(&context->program->subject) < PROFILING_RUNS * context->program->settings.seconds ||
        (trial->verdict == VERDICT_MLE && context->program->facts.static_size > context->program->settings.memory))
        return;
    SCOPED Buffer text = {0};
    bool is_python = context->program->source.language == LANGUAGE_PYTHON;
    if (is_python)
        put_bytes(&text, context->program->source.text.data, context->program->source.text.length);
    else
        put_profiled_source(&context->outline, &text);
    Program profiled;
    Profile profile;
    if (program_from_text(&profiled, context->program, &text, COPY_PROFILED) &&
        profile_run(&profiled, trial->example, &profile)) {
        const LineCost *hot = hottest_line(&profile);
        /* Python's lines are not counted; its profiler reports repeats only where most of the time goes. */
        bool repeats = is_python ? profile.repeats.all > 0
                                 : profile.repeats.all >= MANY_RUNS && 100 * profile.repeats.all >= hot->count;
        if (profile.deepest.count >= MANY_RUNS) {
            TELL(add_clue(finding, CLUE_TIME, profile.deepest.line)->text, MSG_DEEP_RECURSION, profile.deepest.line,
                 profile.deepest.count);
        } else if (repeats) {
            Clue *clue = add_clue(finding, CLUE_TIME, profile.repeats.line);
            TELL(clue->text, profile.repeats.is_call ? MSG_REPEATED_CALLS : MSG_REPEATED_ENTRIES, clue->line,
                 profile.repeats.all, profile.repeats.different);
        } else if (hot->count >= MANY_RUNS || (trial->verdict == VERDICT_TLE && profile.samples >= 10)) {
            Clue *clue = add_clue(finding, CLUE_TIME, hot->line);
            TELL(clue->text, hot_line_message(&profile, hot, trial->verdict), hot->line, hot->count);
            tell_growth(&profiled, finding->failure, hot->line, clue->text);
        }
    }
    program_free(&profiled);
}
