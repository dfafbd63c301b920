/* The one door: `check`, `grade`, `verify` and `serve` all get a program's report here. */
#ifndef EXAMINE_EXAMINE_H
#define EXAMINE_EXAMINE_H

#include "examine/programs.h"
#include "report/report.h"
#include "search/plan.h"

/* A problem that is ready for programs. It must not move. */
typedef struct {
    Task task;
    RunSettings settings;
    Toolchain *toolchain; /* whose tools are prepared only once the problem's folder is kept secret */
    Error *error;         /* gets any fault that the problem shows, then or later; it is of no more use after one */
    Programs *programs;   /* null for a board problem */
    Plan plan;
    Plan widest; /* for a program that passes when no edition was chosen; its problem is null if there is none */
    bool exhaustive_was_asked;
    Buffer kept_plan; /* the file that the plan borrows from, if it came from the cache */
} Examiner;

/* For an examiner whose first four members are set: builds a folder's right program and checker. With `strict_memory`,
 * the right program gets no more memory than a pupil's. Close it whether or not this succeeds. */
bool examiner_open(Examiner *examiner, bool strict_memory);

/* Holds a folder to its own tests. What is odd but harmless becomes a line of `warnings`. */
void check_folder(const Examiner *examiner, Buffer *warnings);

/* The same, and then chooses the inputs. `suite`, unless it is null, gets the scored tests. */
bool examiner_plan(Examiner *examiner, PlanOptions options, Suite *suite, Buffer *warnings);

/* Adds a line if the right program has gone wrong since the last call, where that is no error. */
void put_new_faults(const Examiner *examiner, Buffer *warnings);

/* These set the error unless there is a suite, and an input. */
bool require_suite(Task task, bool is_made, Error *error);
bool require_inputs(Task task, size_t count, size_t dropped, Error *error);
void examiner_close(Examiner *examiner);

typedef struct {
    char *const *command; /* to run in place of a source, or null */
    bool quick;           /* look for no clues that need further runs */
    bool scores;          /* run every scored test */
    bool samples_only;    /* the report then has just `runs`: of the samples, or of `own_input` if that is not null */
    const Example *own_input;
    size_t jobs;         /* or 0 for the settings' */
    size_t longest_text; /* the bytes to keep of an input or output, or 0 for all */

    /* These may be null. Clues take some seconds, so `on_verdict` first gets the report without them, and says whether
     * to go on. Clues never change its verdict or its score. */
    void (*progress)(size_t done, size_t total);
    void (*on_failed_sample)(void *context, Verdict verdict);
    bool (*on_verdict)(void *context, const Report *report);
    void *context;
} ExamineOptions;

/* Takes over the source. Several threads may share an examiner once the source's tool has been prepared. */
Report *examine(const Examiner *examiner, Source source, const ExamineOptions *options, Error *error);

#endif
