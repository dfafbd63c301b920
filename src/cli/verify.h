/* What the files of `verify` share. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "cli/setup.h"

typedef struct {
    Task task;
    Examiner examiner;
    Suite suite;
    bool is_brief; /* in a bank: only what needs the coach is told */
    bool failed;
    Buffer doubts; /* a line for each note that a brief account has too */
} Verification;

/* One line of the result. Releases the text. */
void report_check(Verification *verification, bool passed, Buffer *text);

/* verify_inputs.c */
void show_inputs(const Plan *plan);

/* verify_tests.c, for a problem whose tests are trusted. */
void verify_trusted_tests(Verification *verification, Buffer *unfitness);

#endif
