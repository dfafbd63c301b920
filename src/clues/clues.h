/* Why a program fails, found from its own behaviour. A clue says only what was seen. */
#ifndef CLUES_CLUES_H
#define CLUES_CLUES_H

#include "clues/trace/trace.h"
#include "program/program.h"
#include "report/message.h"
#include "search/diagnose.h"

typedef enum {
    CLUE_FILES,
    CLUE_REPAIR,
    CLUE_SLIP,
    CLUE_SANITIZER,
    CLUE_COMPILER,
    CLUE_PARTIAL,
    CLUE_TIME,
    CLUE_OUTPUT,
    CLUE_ORIGIN,
    CLUE_CONDITION
} ClueKind;

typedef struct {
    ClueKind kind;
    int line;        /* of the source, or 0 */
    int second_line; /* of a fault that a partial repair leaves, or 0 */
    bool unrelated;  /* a real fault, but nothing shows that it causes this failure */
    bool is_vague;   /* true, but it narrows the search only a little */
    bool is_aside;   /* it is told only beside the trace */
    Messages *text;  /* whole sentences */
    Buffer fix;      /* for a repair: the changed lines, as a diff shows them */
} Clue;

enum { MOST_CLUES = 12 };

/* One bug, as far as is known. It may fail in several ways; the one with the smallest input is shown. */
typedef struct {
    const Failure *failure;
    FailureKind kinds[MOST_FAILURES];
    size_t kind_count;
    bool fails_sample;
    bool passes_by_luck;      /* inputs that pass have the same stray index */
    bool is_search_cut_short; /* that for a repair */
    Clue clues[MOST_CLUES];   /* the best first */
    size_t clue_count;
    Trace trace; /* of the first finding alone */
} Finding;

/* The run with the smallest input. */
static inline const Trial *traced_trial(const Failure *failure)
{
    return failure->guess.example ? &failure->guess : &failure->trial;
}

typedef struct {
    Finding at[MOST_FAILURES];
    size_t count;
} Findings;

/* With `quick`, it makes no further run or build, and gives only what the diagnosis already knows. `budget` is that of
 * the diagnosis. */
void find_clues(Findings *findings, Program *program, Diagnosis *diagnosis, bool quick, double budget);
void findings_free(Findings *findings);

const char *clue_kind_name(ClueKind kind);

/* The first one that is not unrelated, or null. */
const Clue *clue_of_kind(const Finding *finding, ClueKind kind);

/* The line that the finding points at, or 0. An origin blames no line. */
int line_of_finding(const Finding *finding);

/* faults/evidence.c: what a sanitizer or Python reported, in a pupil's words. */
Message *describe_fault(const Evidence *evidence);

/* faults/compiler.c: the formats of scanf and printf that do not fit their arguments. */
void tell_format_warnings(const Program *program, Messages *out);

#endif
