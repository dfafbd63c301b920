/* How much may be asked of the server. docs/serve.md states these. None counts by address: behind WSL, a whole lab has
 * one. */
#ifndef SERVE_LIMITS_H
#define SERVE_LIMITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LARGEST_SOURCE = 64 << 10,
    LARGEST_INPUT = 64 << 10,
    LARGEST_FORM = 8 << 10, /* beside those two, and beside a file */
    LARGEST_FILE = 8 << 20, /* a roster, a statement or a test */
    LARGEST_EXPORT = 1 << 30,
    MOST_CONNECTIONS = 900,
    IDLE_SECONDS = 20,
    MOST_ERRANDS = 4,
    MOST_SHOWN_TESTS = 2
};

typedef enum { RATE_ATTEMPTS, RATE_REQUESTS, RATES } Rate;

typedef struct {
    int pupil, used;
    double since;
} RateTally;

typedef struct {
    RateTally tallies[RATES][1024];
} Limits;

/* Whether one more is within this minute's limit. If so, it is counted. */
bool is_within_rate(Limits *limits, Rate rate, int pupil);

#endif
