/* The folder in which `serve` keeps a term's work. It is a stored format: docs/class-folder.md describes the folder,
 * and share/class.sql the database. Changes are made inside the caller's transaction. */
#ifndef CLASS_STORE_H
#define CLASS_STORE_H

#include "class/class.h"
#include "class/db.h"

enum { MOST_SERVED_PUPILS = 2000, LONGEST_NAME = 30, TOKEN_LENGTH = 32, CODE_LENGTH = 6, PIN_LENGTH = 6 };

#define DECIMAL_DIGITS "0123456789"
#define HEX_DIGITS DECIMAL_DIGITS "abcdef"

/* The assignments that every folder has. */
enum { LESSON = 1, PRACTICE = 2 };

typedef struct {
    const char *folder; /* as the user gave it */
    Error *error;
    Db db;
} Store;

/* store.c. These set the store's error if they fail; close its database either way. */

/* Takes the folder for this process. It makes a new one, and brings an old one up to date. */
bool store_open(Store *store);

/* Changes nothing on the disk, and may be used while a server runs. */
bool store_read(Store *store);
bool store_commit(Store *store);

/* Empty if it is not set. The caller frees it. */
Buffer setting_of(Store *store, const char *name);
int setting_number(Store *store, const char *name);
void set_setting(Store *store, const char *name, const char *format, ...) PRINTF(3, 4);
void fill_random(char *text, size_t length, const char *symbols);

/* migrate.c: adds all that a folder of version 1 holds. */
void migrate_version1(Store *store);

/* backup.c: a zip of the database, the bank and every other problem that is in use. */
bool write_backup(Store *store, const char *scratch, const char *path);

/* pupils.c */

/* Tidies a name that was typed. Returns null, or why it cannot be one. */
const char *read_name(const char *typed, Lang lang, Buffer *name);

/* Two names that look alike give the same text, for the caller to free. */
Buffer login_of(const char *name);

/* The class that the command line's roster and its new names go to. It is made if need be. */
int lesson_class(Store *store);
int store_pupil(Store *store, int class, const char *name, const char *number);

/* Gives each pupil of a roster the id of the stored one that it is, or 0. With a class of 0, that may be in any. */
void match_roster(Store *store, int class, Class *roster);

/* Adds those that are new, and gives every pupil its id. */
void store_roster(Store *store, int class, Class *roster);
void merge_pupils(Store *store, int from, int into);
void make_pin(Store *store, int pupil, char pin[PIN_LENGTH + 1]);
bool is_pin(const char *typed, const char *hash);

/* attempts.c */

typedef struct {
    int pupil, item;
    SourceLanguage language;
    const Buffer *source, *input; /* the second may be null */
    bool is_practice, needs_samples;
} NewAttempt;

const char *ending_for(SourceLanguage language);
int add_attempt(Store *store, NewAttempt attempt);

/* The copy in the pupil's folder can always be made again, so a failure is ignored. */
void copy_attempt(Store *store, int attempt);

/* Works a mark out afresh from the attempts; or each mark of an assignment or a pupil, where those are not 0. */
void update_mark(Store *store, int pupil, int item);
void update_marks(Store *store, int assignment, int pupil);

/* problems.c */

/* Lists the built-in problems, and those of the bank. */
void list_problems(Store *store);
Buffer bank_of(Store *store);

/* The row of a problem that has been loaded, which is added or brought up to date. */
int store_problem(Store *store, const Problem *problem, const Error *fault);

/* Where a row's folder is now; empty for a built-in problem, and for one that is not linked. The caller frees it. */
Buffer problem_path(const Store *store, const json_t *row);

/* What the coach's list shows of a problem. */
json_t *problem_about(const Problem *problem, const Error *fault);

/* identity.c: a name such as `a` is used again week after week, and a folder may move or be edited. */

typedef enum { DIFFERENT, DOUBTFUL, SAME } Likeness;
json_t *problem_record(const Problem *problem);

/* The item has the columns of its problem too. */
Likeness likeness_of(const Store *store, const json_t *item, const json_t *record, const char *name);

#endif
