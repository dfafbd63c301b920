/* The programs of a coach's folder, built and run behind the problem's Answerer. One that breaks down is the problem's
 * fault. That sets the error, and from then on every input is dropped and every output accepted, so that the work in
 * hand soon comes to its end. But where the tests are trusted, a right program's fault costs only the input in hand. */
#ifndef EXAMINE_PROGRAMS_H
#define EXAMINE_PROGRAMS_H

#include <pthread.h>

#include "program/program.h"
#include "search/plan.h"

typedef struct {
    Answerer answerer;
    Task task;
    Toolchain *toolchain;
    Error *error;
    RunSettings settings; /* a pupil's, which the wrong programs get too */
    bool has_strict_memory;
    pthread_mutex_t lock;
    Program solution, counted, generator, checker, wrong[MOST_MISTAKES]; /* each is built when it is first needed */
    Checker checking;
    _Atomic size_t checker_calls;
    int checker_trials;
    CheckerStyle checker_style;
    uint64_t *test_hashes; /* of each given test's input, for a Lemon checker */
    double slowest;        /* of the right program's runs, in seconds */
    Buffer slowest_input;

    /* Where the tests are trusted. */
    pthread_mutex_t vetting;
    bool has_read_tests, is_vetted;
    Buffer key;                /* of the problem in the cache, or empty */
    Buffer unfitness;          /* why the right program is not used, until that is told */
    Misbehaviour misbehaviour; /* that has not been told yet */
} Programs;

/* Sets the problem's answerer, and the checker of `settings` if there is one. With `strict_memory`, the right program
 * gets no more memory than a pupil's. */
Programs *programs_start(Problem *problem, RunSettings *settings, Toolchain *toolchain, bool strict_memory,
                         Error *error);
void programs_free(Programs *programs);

/* Stops all that runs, until it is needed again. */
void programs_rest(Programs *programs);

/* Sets the error unless the generator is clean under the sanitizers at a few sizes. */
void try_generator(Programs *programs);

/* Builds the right program if that has not been done. */
Program *solution_of(Programs *programs);

/* Returns the trials, for free_trials. With `repeats`, a failure is run again plainly. */
Trial *run_all(Programs *programs, Program *program, const Example *const *examples, size_t count, RunMode mode,
               bool repeats, double *cost);
void free_trials(Trial *trials, size_t count);

/* vetting.c: whether there is a right program to use. Where the tests are trusted, it must first pass them all, clean
 * under the sanitizers. */
bool has_fit_solution(Programs *programs);

/* vetting.c: with the lock held, drops each of these new inputs on which the right program is not clean. */
double drop_unclean(Programs *programs, Example *const *examples, size_t count);
void note_misbehaviour(Programs *programs, const Example *example, Verdict verdict);

/* vetting.c: these add a line for the coach if there is anything that they have not yet told. */
void put_unfitness(Programs *programs, Buffer *out);
void put_misbehaviour(Programs *programs, Buffer *out);

/* checker.c */
bool checker_accepts(Checker *checker, const Example *example, const Buffer *output, Buffer *said, double *credit);

/* Whether it takes the example's own answer for right. */
bool checker_takes_answer(Programs *programs, const Example *example);

/* A Lemon checker is told each test's points, even when the plan comes from the cache and no test is read for it. */
void hash_tests_for_checker(Programs *programs);

/* A testlib checker from HUSTOJ may take its arguments in either order, which only a run can tell. */
void settle_checker_style(Programs *programs);

/* Sets the error if the checker takes both rubbish and an empty output. Returns false if the answer is empty too, so
 * that nothing can be told. */
bool require_strict_checker(Programs *programs, const Example *example);

/* The same, and also unless it accepts the example's own answer, with and without the sanitizers. */
void try_checker(Programs *programs, const Example *example);

/* given.c: sets the error if the right program fails one of the folder's tests. One that breaks the rules is a warning.
 * Where the tests are trusted, they all count, and a right program that fails them is the warning. */
void check_given_tests(Programs *programs, Buffer *warnings);

/* given.c: gives each trusted test its example, with the answer of its file. */
void read_trusted_tests(Programs *programs);

/* problem_faults.c. `how` ends the sentence that starts with the program's name. */
void blame_program(Error *error, const Program *program, const char *how, const Buffer *input, const Buffer *said);
void blame_run(Error *error, const Program *program, const Trial *trial);

#endif
