/* A problem is a folder: a description, tests or a right program, and perhaps statements and wrong programs. A built-in
 * one is embedded in the program, may have several editions, and may have native parts in C. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "base/folder.h"
#include "base/random.h"
#include "format/format.h"
#include "format/values.h"

enum { MOST_EDITIONS = 4, MOST_MISTAKES = 32, MOST_TESTS = 2000 };

/* One judge's version of a problem. A plain folder has just one. */
typedef struct {
    const char *name;
    const char *aliases; /* parted by spaces or commas; for a built-in problem, the first is the judge's number */
    Settings settings;
    Format *parsed; /* owns the texts of the settings */
    Format *format; /* the same, or null if the input is not described */
    Format *subtasks[MOST_SUBTASKS];
    Format *solver; /* the wider limits that `solve` takes; may be the same */
    Text limits;    /* in words, for the statement of a built-in problem */
    bool widest;    /* tried as well when a program passes the default edition */
} Edition;

typedef struct {
    const char *name;
    int tests;
    bool heavy; /* too large to make many of */
    int points; /* or 0 for an equal share by test */
} Group;

typedef struct {
    const char *id;
    int family; /* two mistakes of one family, other than 0, cannot be made together */
    Text name, cause, hint;
} Mistake;

/* A test that came with the folder. */
typedef struct {
    const File *input, *expected; /* the second may be null */
    bool is_sample;
    bool is_left_out;        /* no program is judged on it */
    struct Example *example; /* once it has been read and answered, if it counts; or null */
} GivenTest;

/* A line of points.txt: points that a program earns by passing all of some tests. */
typedef struct {
    int points;
    size_t *tests, count;
} Award;

typedef struct Problem Problem;
typedef struct Example Example;
typedef struct Answerer Answerer;
typedef struct Visitor Visitor;
struct Scene;

/* A problem under one edition. */
typedef struct {
    const Problem *problem;
    const Edition *edition;
} Task;

enum { ANY_SLOT = -1 };

/* What a generator is asked for. In a suite, `slot` counts the tests of the group from 0, so that some can be fixed:
 * the limits, the largest answer, the cases that defeat slow methods. */
typedef struct {
    Random *random;
    size_t group;
    int slot;
    int attempt; /* how many inputs were already made for this slot */
} InputRequest;

/* What native parts do in place of the general means. Each may be null. */
typedef struct {
    void (*adapt)(Task task, const Values *values, Example *example); /* sets the example's `native` */
    void (*generate)(Task task, const InputRequest *request, Example *example);
    void (*probe)(Task task, Visitor *visitor); /* small, pointed inputs, the same ones every time */
    void (*picture)(Task task, const Example *example, struct Scene *scene);
    const Text *(*trait)(Task task, const Example *example); /* worth telling if every failing input has it */
} Hooks;

/* The native parts of a built-in problem. Its lists end with an empty entry. */
typedef struct {
    const char *id;
    int lesson; /* lists go in this order, which is the one that learners meet */
    Text summary;
    Text prompt;             /* what to type */
    const char *other_title; /* may be null */
    bool takes_padding;      /* any spacing within a line is right */
    const Group *groups;
    const Mistake *mistakes;
    unsigned blind_spots;              /* further faults that a suite must catch, which get no name */
    void (*install)(Problem *problem); /* sets its hooks and its answerer */
} Native;

struct Problem {
    const char *id;
    const char *stem; /* lower-case letters and then perhaps digits, for the names of files */
    Text title;
    Folder folder;
    Edition editions[MOST_EDITIONS + 1]; /* the default first; the one after the last has no name */
    Comparison comparison;
    const Group *groups;
    const Mistake *mistakes;
    GivenTest *tests;
    size_t test_count;
    const Award *awards; /* with any, only they give marks */
    size_t award_count;
    const File *solution, *generator, *checker; /* each may be null */
    const File *wrong_programs[MOST_MISTAKES];  /* beside the mistakes, unless those are native */

    Edition draft;          /* with a format, it holds a description that is only a guess, and the edition has none */
    bool trusts_tests;      /* they count whatever the rules say, and the right program answers to them */
    bool is_solution_unfit; /* it has failed them */

    const Native *native; /* or null */
    Hooks hooks;
    Answerer *answerer; /* for a plain folder, null until its programs are built */
    Arena arena;
};

/* Generated from the folders under problems/; ends with null. */
extern const Native *const NATIVES[];

/* load.c. Takes over the folder. If it is not a problem, the refusal gets "FILE:LINE:COLUMN: cause" or the like, and
 * what comes back is good only for its names. */
Problem *problem_load(Folder folder, const Native *native, Lang lang, Buffer *refusal);

/* Not for a built-in one. */
void problem_free(Problem *problem);

/* tests.c. In 1.in, sum.in1, input1.txt, in1.txt or 1.in.txt, the place of that "in" or "input"; otherwise null. */
const char *input_mark_of(const char *path);

/* The names that such an input's answer may have, from 0. Returns false after the last. */
bool put_answer_name(const char *input, size_t index, Buffer *name);

/* The built-in problems from 0, and null after the last. None of these is to be called from two threads. */
Problem *problem_built_in(size_t index);
Problem *problem_with_id(const char *name);

/* The same for those with native parts, in order of lesson. */
const Problem *board_listed(size_t index);

/* A built-in problem by id, title or judge's number, in any letter case. The edition is null unless the name picks one,
 * and the problem is null if the name is unknown. */
Task task_named(const char *name);
bool problem_has_name(const Problem *problem, const char *name);
const Edition *edition_named(const Problem *problem, const char *name);
const Group *group_named(const Problem *problem, const char *name);
size_t mistake_count(const Problem *problem);

/* The judge's number, or an empty span. */
Span edition_number(const Edition *edition);

/* For a pass over many examples, after each. */
static inline void release_tests(const Problem *problem)
{
    if (problem->folder.release)
        problem->folder.release();
}

/* Whether its points are earned only by passing all of its tests. A suite's groups are the awards, if there are any. */
static inline bool is_whole_group(Task task, size_t group)
{
    if (task.problem->awards)
        return task.problem->awards[group].count > 1;
    return group < MOST_SUBTASKS && task.edition->format && task.edition->format->subtask_is_whole[group];
}

/* As far as is known: one that answers to the tests is tried only when it is needed. */
static inline bool has_right_program(const Problem *problem)
{
    return problem->solution && !problem->is_solution_unfit;
}

/* Whether inputs may be made from the rules. A folder has a generator when the rules alone would allow illegal ones. */
static inline bool rules_make_inputs(Task task)
{
    return task.edition->format && !task.problem->generator && has_right_program(task.problem);
}

/* The task by which inputs are labelled, for which a draft will do. */
static inline Task with_draft(Task task)
{
    return task.problem->draft.format ? (Task){task.problem, &task.problem->draft} : task;
}

#endif
