/* From the options to running programs. Starting the guard comes before any thread and any output. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "cli/options.h"
#include "cli/output.h"

#define JUDGE_OPTIONS                                                                                  \
    (TAKES(OPT_SEED) | TAKES(OPT_JOBS) | TAKES(OPT_FILE_IO) | TAKES(OPT_STD) | TAKES(OPT_TIME_LIMIT) | \
     TAKES(OPT_MEMORY_LIMIT) | TAKES(OPT_JSON) | TAKES(OPT_ENCODING) | TAKES(OPT_QUICK) | TAKES(OPT_SHOW_FIX))

size_t jobs_option(const Options *options);

/* The limits and the files, from the options or else the edition. */
RunSettings settings_of(const Options *options);
PlanOptions plan_options(const Options *options, bool exact_scores);
Audience audience_of(const Options *options);

/* The command's one toolchain. The first call starts the guard. */
Toolchain *toolchain_of(const Options *options);

/* One that is not yet open. */
Examiner examiner_for(const Options *options, Error *error);

/* Builds a folder's right program, or exits. For a board problem it starts nothing. */
void open_folder(const Options *options, Examiner *examiner);

/* After open_folder: the suite of `gen` and `pack`. What it lacks becomes warnings on standard error. */
Suite make_suite(const Options *options, const Examiner *examiner);

/* Claims the file that each of these options names. One that is not given has a null path. */
void claim_outputs(const Options *options, const Option *wanted, size_t count, Destination *destinations);

/* ", edition NAME", or nothing for a folder. It lasts until the next call. */
const char *edition_suffix(Task task);

/* A warning if the kernel lacks a mechanism, or null. */
const char *protection_warning(Protection protection);

#endif
