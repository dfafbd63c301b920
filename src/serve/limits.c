#include "serve/limits.h"

#include "os/system.h"

bool is_within_rate(Limits *limits, Rate rate, int pupil)
{
    static const int in_a_minute[RATES] = {[RATE_ATTEMPTS] = 30, [RATE_REQUESTS] = 1200};
    RateTally *tallies = limits->tallies[rate], *tally = tallies;
    double now = seconds_now();
    /* A newcomer takes the place of the oldest tally. */
    for (size_t i = 0; i < COUNT_OF(limits->tallies[rate]) && tally->pupil != pupil; i++)
        if (tallies[i].pupil == pupil || tallies[i].since < tally->since)
            tally = &tallies[i];
    if (tally->pupil != pupil || now - tally->since > 60)
        *tally = (RateTally){pupil, 0, now};
    bool is_within = tally->used < in_a_minute[rate];
    tally->used += is_within;
    return is_within;
}
