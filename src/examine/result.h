/* What is known of a program while it is examined, and how that becomes a report. */
#ifndef EXAMINE_RESULT_H
#define EXAMINE_RESULT_H

#include "clues/clues.h"
#include "examine/examine.h"
#include "report/task.h"

typedef struct {
    const Examiner *examiner;
    const ExamineOptions *options;
    bool quick; /* the clues have not been searched for */
    Program program;
    double seconds_left;
    Verdict verdict;
    int score;
    json_t *tests; /* or null */
    Diagnosis diagnosis, widest;
    Findings findings, widest_findings;
    Trace own_trace; /* of a right run on the pupil's own input */
} Result;

/* describe.c */
Report *describe_result(const Result *result);
json_t *describe_source(const Source *source);

/* samples.c */
Report *describe_samples(Result *result);

/* advice.c */
json_t *describe_finding(const Result *result, const Finding *finding);
json_t *kept_text(const Result *result, const Buffer *text);

/* compile_advice.c */
json_t *describe_compile_error(const Program *program);

/* warnings.c */
Message *describe_arrays(const Program *program);
Messages *describe_notes(const Result *result);
Messages *describe_caveats(const Result *result);
Messages *describe_risks(const Result *result);

/* summary.c */
json_t *describe_summary(const Result *result);

#endif
