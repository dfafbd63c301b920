/* One run of a learner's program on one example. The kit starts no process: it is handed a Subject. */
#ifndef KIT_TRIAL_H
#define KIT_TRIAL_H

#include "kit/example.h"

typedef enum {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_RE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_UB
} Verdict;

/* What can be seen of a wrong output without knowing its cause. */
typedef enum { SYMPTOM_NONE, SYMPTOM_SILENT, SYMPTOM_EXTRA_TEXT, SYMPTOM_WRAPPED } Symptom;

/* What a sanitizer or an interpreter said. */
typedef struct {
    int line; /* of the source, or 0 */
    char message[160];
} Evidence;

/* How a run ended, before its output is looked at. */
typedef struct {
    Verdict verdict; /* AC for a normal end */
    bool overran;    /* a time-out by a clear margin, which will repeat */
    bool asleep;     /* a time-out with the processor idle */
    int signal, exit_status;
    double seconds; /* of processor time */
    double cost;    /* the time that it kept a job busy, less any wait for a processor */
} Ending;

typedef struct {
    const Example *example;
    bool done, confirmed;
    Verdict verdict;
    Ending ending;
    Symptom symptom;
    bool loose_spacing; /* right, but a judge that compares lines would fail it */
    uint64_t digest;
    Buffer got; /* the start of an output that is not right */
    bool got_is_cut;
    Evidence *evidence; /* or null */
    unsigned blame;     /* which of the named mistakes shows here; see naming.h */
} Trial;

typedef struct {
    bool sanitized;
    bool plain; /* started as a judge starts it, with no short cut */
} RunMode;

typedef struct Subject {
    /* Calls trial_judge for the first of the trials, and for as many more, in order, as take about a second. Returns
     * how many that was. */
    size_t (*run)(struct Subject *subject, Trial *const *trials, size_t count, RunMode mode);
    void (*progress)(size_t done, size_t total); /* may be null */
    bool quick;                                  /* thousands of runs take a second */
    bool has_sanitizer;                          /* can run with `sanitized` */
} Subject;

/* In a sanitized run, `evidence` or a wrong answer means UB, and any other failure means nothing: that build is slower
 * and larger. */
void trial_judge(Trial *trial, RunMode mode, Ending ending, const Buffer *output, const Evidence *evidence);
void trial_clear(Trial *trial);

const char *verdict_code(Verdict verdict);
const char *verdict_name(Verdict verdict, Lang lang);

#endif
