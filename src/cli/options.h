/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "class/class.h"
#include "cli/terminal.h"

typedef enum {
    OPT_SOLUTION,
    OPT_CPP,
    OPT_FEN,
    OPT_MOD,
    OPT_EXACT,
    OPT_FORMAT,
    OPT_EXHAUSTIVE,
    OPT_INPUT,
    OPT_SAVE,
    OPT_QUICK,
    OPT_SHOW_FIX,
    OPT_TRACE,
    OPT_JSON,
    OPT_DIR,
    OPT_LAN,
    OPT_PORT,
    OPT_ADDRESS,
    OPT_BANK,
    OPT_BACKUP,
    OPT_ROSTER,
    OPT_STRICT,
    OPT_CSV,
    OPT_XLSX,
    OPT_HTML,
    OPT_FEEDBACK,
    OPT_NAME_ENCODING,
    OPT_ENCODING,
    OPT_UNCONFINED,
    OPT_GROUP,
    OPT_OUT,
    OPT_SEED,
    OPT_FORCE,
    OPT_JOBS,
    OPT_FILE_IO,
    OPT_CONTEST_IO,
    OPT_STD,
    OPT_TIME_LIMIT,
    OPT_MEMORY_LIMIT,
    OPT_EDITION,
    OPT_LANG,
    OPT_HELP,
    OPTIONS
} Option;

#define TAKES(option) ((uint64_t)1 << (option))

typedef struct {
    Task task;
    Problem *folder;
    bool edition_chosen, is_renamed;
    const char *name; /* in the contest */
    Error error;      /* a fault of its own, for a verb that goes on with the other problems */
} ChosenProblem;

typedef struct {
    ChosenProblem problems[MOST_PROBLEMS];
    size_t problem_count;

    /* These three are the first problem's. */
    Task task;
    Problem *folder; /* the task's problem, if it has no native parts */
    bool edition_chosen;
    const char *value[OPTIONS]; /* null if not given; "" for an option that takes no value */
    Paths bank;                 /* its problems, if the verb was given one */
    char **files;               /* what follows PROBLEM */
    int file_count;
    char **command; /* what follows `--`, for a verb that runs one */
} Options;

typedef struct {
    const char *name;
    int (*run)(const Options *options);
    const char *usage;
    Text summary;
    Text examples;
    uint64_t options; /* beside those that every verb takes */
    int fewest_files, most_files;
    bool no_problem, takes_several, takes_none, takes_command;
    bool outlives_problems; /* with several, a fault in one costs only that one */
    bool takes_bank;        /* in place of the problem */
    bool judges_problem;    /* a fault in the problem is then a finding, with exit status 1 */
} Verb;

extern const Verb LIST_VERB, SHOW_VERB, SOLVE_VERB, EXPLAIN_VERB, CHECK_VERB, GRADE_VERB, GEN_VERB, VALIDATE_VERB,
    PACK_VERB, IMPORT_VERB, NEW_VERB, VERIFY_VERB, SERVE_VERB;

/* Comes first, so that even a complaint about the arguments is in the right language. */
void choose_language(int argc, char **argv);
bool is_language_option(const char *word);

/* choose_problem.c */
void choose_problem(const Verb *verb, Options *options, char *word, bool is_alone);

/* `argv[0]` is the verb. With --help, nothing else is looked at. */
Options parse_options(const Verb *verb, int argc, char **argv);
void put_verb_help(const Verb *verb, Buffer *out);

const char *option_name(Option option);
uint64_t number_option(const Options *options, Option option, uint64_t low, uint64_t high, uint64_t otherwise);
uint64_t seed_option(const Options *options);

/* The index of the value among `names`, which ends with null; 0 if the option is not given. */
size_t choice_option(const Options *options, Option option, const char *const *names);

void put_problem_list(Buffer *out);

/* list_bank.c */
void print_bank(const char *path, bool as_json);

#endif
