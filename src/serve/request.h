/* One request, and the ways to answer it. A handler runs inside a transaction, which is rolled back if it refuses. The
 * answer goes out only once that is on the disk. */
#ifndef SERVE_REQUEST_H
#define SERVE_REQUEST_H

#include <microhttpd.h>

#include "serve/server.h"

/* libmicrohttpd has renamed one of these twice. */
enum {
    BAD_REQUEST = 400,
    UNAUTHORIZED,
    FORBIDDEN = 403,
    NOT_FOUND,
    CONFLICT = 409,
    TOO_LARGE = 413,
    TOO_MANY = 429,
    SERVER_ERROR = 500
};

typedef struct Request Request;
typedef void Handler(Request *request);

typedef enum { FOR_ANYONE, FOR_PUPIL, FOR_COACH, FOR_EITHER } Access;

typedef enum {
    BODY_FORM,
    BODY_PROGRAM,
    BODY_DRAFT, /* the same, but not worth waiting for the disk */
    BODY_FILE,
    BODY_EXPORT /* no form: it goes straight to the file `upload` in the request's folder */
} BodyKind;

typedef struct {
    const char *method, *path; /* a path that ends with * takes any ending */
    Access access;
    Handler *handle;
    BodyKind body;
} Route;

enum { MOST_FIELDS = 16 };

struct Request {
    Server *server;
    Store *store;
    Db *db;
    struct MHD_Connection *connection;
    const Route *route;
    const char *path;
    Lang lang;
    int pupil; /* who is asking, or 0 */
    bool is_coach;

    struct MHD_PostProcessor *form;
    struct Field {
        char name[16];
        Buffer value;
    } fields[MOST_FIELDS];
    int upload; /* a descriptor, or 0 */
    int upload_error;

    Buffer folder;         /* for its files, or empty */
    Handler *after_errand; /* or null */
    int errand_status;
    bool is_waiting;

    unsigned status;
    bool keeps_changes; /* though it refuses */
    struct MHD_Response *response;
};

/* routes.c. Null if there is none. */
const Route *find_route(const char *method, const char *path);
void reply_embedded(Request *request, const char *name);

/* arguments.c. An argument is a field of the form, or else a part of the query. */

/* Null if it was not sent. */
const Buffer *field_of(const Request *request, const char *name);

/* Empty if it is missing, or is not text. */
const char *text_argument(const Request *request, const char *name);

/* -1 if it is missing, or is not a number from 0 up. */
int64_t long_argument(const Request *request, const char *name);
int number_argument(const Request *request, const char *name);

/* Returns false after a refusal, unless it is text of at least `fewest` and at most `most` characters. */
bool require_text(Request *request, const char *name, size_t fewest, size_t most);

/* The row of this table whose id is the argument, or null after a refusal. The caller frees it. */
json_t *require_row(Request *request, const char *table, const char *name);

/* reply.c */

/* The first takes over its value. */
void reply_json(Request *request, json_t *value);
void reply_done(Request *request);
void reply_bytes(Request *request, const char *type, const Buffer *bytes);
void reply_file(Request *request, const char *type, const char *path);
void reply_download(Request *request, const char *path);

/* The message is for the user to read. It replaces any earlier answer. Returns false. */
bool refuse(Request *request, unsigned status, const char *format, ...) PRINTF(3, 4);
#define DENY(request, status, zh, en, ...) refuse(request, status, TR((request)->lang, zh, en), ##__VA_ARGS__)
void refuse_unknown(Request *request);
void refuse_unsaved(Request *request, const char *cause);
void add_header(Request *request, const char *name, const char *format, ...) PRINTF(3, 4);

/* Cookies are shared by all the ports of a machine, so their names have the folder's id. */
const char *cookie_of(const Request *request, const char *role);
void set_cookie(Request *request, const char *role, const char *value);

/* errand.c */

/* The request's own folder, which goes when it has been answered; and a path in it, for the caller to free. */
const char *request_folder(Request *request);
Buffer request_path(Request *request, const char *name);

/* The work is done in a forked process, and returns its exit status. Then `after` answers the request. */
void start_errand(Request *request, int (*work)(Request *request, const void *context), const void *context,
                  Handler *after);

/* The same for another qipan with these arguments. What it says goes to the request's files `out` and `errors`. */
void start_command(Request *request, const char *const *words, Handler *after);
void end_errand(Server *server, Errand *errand);

/* views.c: what both kinds of page are told. */

#define ATTEMPT_COLUMNS \
    "a.id, a.item, a.number, a.time, a.language, a.has_input, a.is_practice, a.state, a.sampled, a.summary, a.board"

/* An item's title and limits. The row has its `about`, `name` and `prepared`. */
json_t *item_json(const Request *request, const json_t *row);
const char *title_of(const Request *request, const json_t *about);
json_t *assignment_title(const Request *request, const json_t *row);

/* A pupil's attempts at an item, the oldest first, with their comments. */
json_t *attempts_json(Request *request, int pupil, int item);
json_t *result_json(const Request *request, const json_t *summary);

/* A pupil's assignments, each with its items and their marks. For the pupil, it has only what they may know. */
json_t *term_json(Request *request, int pupil, bool is_for_pupil);
void reply_source(Request *request, int attempt);
void reply_report(Request *request, const Buffer *stored, const Audience *audience);

/* secrecy.c: what a pupil may see and do. */

/* The item with its assignment, and is_open, is_in_test and is_locked; or null after a refusal. */
json_t *require_pupils_item(Request *request, int item);
bool is_board_locked(Request *request);
void hide_from_pupil(const json_t *item, json_t *attempts);
void reply_pupils_report(Request *request, const json_t *item, int attempt);

/* table.c: an assignment's pupils, items and marks. */
json_t *pupils_of_assignment(Request *request, int assignment);
json_t *items_of_assignment(Request *request, int assignment);
json_t *term_table(Request *request, int class);

/* sign_in.c */
void identify(Request *request);
Handler greet, list_names, join, sign_in, sign_out, give_first_pin, admit_coach, sign_coach_out, replace_link;

/* pupil.c */
Handler show_own_term, show_own_item, show_statement, show_own_report, show_own_source, show_ranks, show_draft,
    save_draft, hand_in;

/* classes.c */
Handler show_overview, show_class, save_class, add_roster, save_pupil, merge_pupil, remove_pupil, make_pins,
    clear_guesses;

/* assignments.c */
Handler save_assignment, remove_assignment, give_more_time, open_for_practice;

/* table.c */
Handler show_table, show_term, show_pupils_term;

/* review.c */
Handler show_attempts, show_report, show_source, save_comment, remove_comment, change_mark, judge_again, link_work,
    show_alike;

/* bank.c */
Handler show_problems, show_problem, import_export, verify_problem, read_problem, solve_input, save_problem_file,
    add_problem_test, remove_problem_test, adopt_program;

/* downloads.c */
Handler download, download_backup;

#endif
