/* One run of a learner's program on one example. This layer starts no process: it is handed a Subject. */
#ifndef SEARCH_TRIAL_H
#define SEARCH_TRIAL_H

#include <math.h>

#include "base/verdict.h"
#include "problem/example.h"
#include "search/evidence.h"

/* What can be seen of a wrong output without knowing its cause. */
typedef enum {
    SYMPTOM_NONE,
    SYMPTOM_SILENT,
    SYMPTOM_EXTRA_TEXT,
    SYMPTOM_WRAPPED,
    SYMPTOM_ENCODING,    /* the output and the answer are the same text, in GBK and in UTF-8 */
    SYMPTOM_MINUS_ZERO,  /* of a right output: it has -0.00 where the answer has 0.00 */
    SYMPTOM_NUL,         /* the words are right, but for bytes of value 0 */
    SYMPTOM_LINE_BREAKS, /* the words are right, but on the wrong lines */
    SYMPTOM_SPACES       /* the words are right, and on the right lines */
} Symptom;

/* A line of the compiler's, or the name of a file, and where in the source it belongs. */
typedef struct {
    int line; /* or 0 */
    char message[240];
} Diagnostic;

/* What a run did about its input and output. */
typedef struct {
    bool read_standard_input, wrote_standard_output;
    bool opened_input_file, opened_output_file; /* under --file-io */
    Diagnostic failed_read, failed_write;       /* the message is a file that it could not open, or empty */
} FileUse;

/* All that a run leaves. The remark, the evidence and the files may be null. */
typedef struct {
    RunResult result;
    const Buffer *output, *errors;
    const Buffer *remark; /* the checker's */
    const Evidence *evidence;
    const FileUse *files;
    bool is_right; /* its output, if it ended normally */
    double credit; /* the part of a test's points that a checker gives a wrong output */
    bool differs_in_encoding;
} Run;

typedef struct {
    const Example *example;
    unsigned edits[2]; /* those to switch on, if the subject has any built in */
    bool done;
    bool was_plain; /* see RunMode */
    bool repeated;  /* it was run again to confirm it */
    bool is_clean;  /* the sanitizers ran this input to its end, and had no objection */
    bool got_is_cut;
    Verdict verdict;
    Symptom symptom;
    RunResult result;
    double credit;        /* see Run */
    uint64_t digest;      /* of the output's words, if the run ended normally */
    unsigned blame;       /* which of the named mistakes shows here */
    unsigned agrees_with; /* the single mistakes that are known to have the same outcome */
    Evidence *evidence;   /* or null; a run that passes may have an overflow */

    /* These are kept only for a failure. */
    Buffer got;     /* the start of the output */
    Buffer errors;  /* the end of what a plain run wrote to standard error */
    Buffer remark;  /* what the checker said */
    FileUse *files; /* of a plain run, or null */
} Trial;

typedef enum {
    BUILD_QUICK,     /* optimised, and made to start quickly */
    BUILD_ORDINARY,  /* what the learner would build and run */
    BUILD_SANITIZED, /* not optimised; unset variables hold a pattern */
    BUILD_ZEROED,    /* the same, but unset variables hold 0 */
    BUILDS
} Build;

typedef struct {
    Build build;
    bool plain;     /* started afresh, rather than copied from a fork server */
    double seconds; /* a shorter time limit, or 0 */
    bool answers;   /* there is no answer yet: the whole output is kept, and is not judged */
    bool counts;    /* with `answers`, what is kept is standard error */
    bool strict;    /* a signed overflow ends a sanitized run, as any other fault does */
    bool crlf;      /* the input's lines end as on Windows */
    size_t jobs;    /* more runs at once than usual, or 0 */
} RunMode;

typedef struct Subject {
    /* Calls trial_judge for the first of the trials, and for as many more, in order, as cost at most `budget` and
     * about a second for each job. Returns how many that was. */
    size_t (*run)(struct Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget);
    /* Makes the build if that has not been tried. Every subject has the ordinary one. */
    bool (*has_build)(struct Subject *subject, Build build);
    void (*progress)(size_t done, size_t total); /* may be null */
    double *seconds_left;    /* for the whole check, shared with the copies that clues make; or null for no end */
    bool expects_sanitizers; /* though that build may yet fail */
    bool uses_files;         /* in place of standard input and output */
} Subject;

static inline double time_left(const Subject *subject)
{
    return subject->seconds_left ? *subject->seconds_left : INFINITY;
}

static inline void charge(Subject *subject, double seconds)
{
    if (subject->seconds_left)
        *subject->seconds_left -= seconds;
}

static inline bool is_sanitized(Build build)
{
    return build == BUILD_SANITIZED || build == BUILD_ZEROED;
}

/* In a sanitized run, a wrong answer means UB, and so does any evidence but an overflow that the run outlived. Any
 * other failure is no fault, as that build is slower and larger, but it leaves the input unchecked: the trial is AC and
 * its result is not. */
void trial_judge(Trial *trial, RunMode mode, const Run *run);

/* The caller clears the trial. */
Trial run_once(Subject *subject, const Example *example, RunMode mode);

/* Whether two runs ended in the same way, with the same words printed. */
bool same_outcome(const Trial *a, const Trial *b);
Outcome outcome_of(const Trial *trial);
void trial_clear(Trial *trial);

/* A copy that takes over what the trial has kept of its failure. */
Trial trial_take(Trial *trial);

#endif
