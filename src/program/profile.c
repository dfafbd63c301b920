#include "program/profile.h"

#include <stdlib.h>

#define HEADING "\nqipan-profile "

static unsigned long take_number(Span *line)
{
    return strtoul(take_word(line).at, NULL, 10);
}

static void read_profile_line(Span line, Profile *profile)
{
    Span kind = take_word(&line);
    int number = (int)take_number(&line);
    unsigned long first = take_number(&line), second = take_number(&line);
    if (span_is(kind, "l") && number > 0 && profile->line_count < PROFILED_LINES) {
        profile->lines[profile->line_count++] = (LineCost){number, first, second};
    } else if (span_is(kind, "d")) {
        profile->deepest = first > profile->deepest.count ? (LineCost){number, first, 0} : profile->deepest;
    } else if (!span_is(kind, "l") && first > profile->repeats.all) {
        profile->repeats.line = number;
        profile->repeats.is_call = span_is(kind, "c");
        profile->repeats.all = first;
        profile->repeats.different = second;
    }
}

bool profile_run(Program *profiled, const Example *example, Profile *profile)
{
    Trial trial =
        run_once(&profiled->subject, example, (RunMode){.build = BUILD_QUICK, .plain = true, .answers = true});
    Span rest = span_of(&trial.errors);
    const char *heading = memmem(rest.at, span_length(rest), HEADING, strlen(HEADING));
    *profile = (Profile){.finished = false};
    if (heading) {
        rest.at = heading + strlen(HEADING);
        Span line = take_line(&rest);
        profile->finished = take_number(&line) != 0;
        profile->samples = take_number(&line);
        while (rest.at < rest.end)
            read_profile_line(take_line(&rest), profile);
    }
    trial_clear(&trial);
    return profile->line_count > 0;
}
