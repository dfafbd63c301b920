/* `serve` is one thread that answers requests, owns the database, and never runs a program or reads a whole problem.
 * For those it forks a job, which leaves its result in a file and ends. So a job that fails or is stopped takes nothing
 * else with it, and gives all its memory back. */
#ifndef SERVE_SERVER_H
#define SERVE_SERVER_H

#include "class/store.h"
#include "serve/limits.h"

/* The first two get an item ready, and the rest are for an attempt. */
typedef enum { JOB_STATEMENT, JOB_PLAN, JOB_SAMPLES, JOB_VERDICT, JOB_CLUES } JobKind;

typedef struct {
    JobKind kind;
    int item, attempt;
    size_t megabytes; /* that a run may use */
    pid_t pid;
    int channel; /* the job says that the verdict is written, and is told whether to go on to the clues */
    double started;
    bool is_paused, is_stopped;
} Job;

/* Slow work that a request of the coach's waits for. */
typedef struct {
    struct Request *request;
    pid_t pid;
    int channel; /* which closes when it ends */
} Errand;

typedef struct {
    Store store;
    Toolchain toolchain;
    Lang lang;
    void (*note)(const char *format, ...) PRINTF(1, 2); /* tells the coach's terminal */
    const char *encoding;                               /* of sources and outputs, or null */
    uint64_t seed;
    bool has_language[LANGUAGES];
    bool is_on_network;
    Buffer id;         /* the folder's */
    json_t *addresses; /* that pupils can open */
    Buffer board_page; /* the path of the classroom page, or empty */
    size_t cores;
    Job *jobs;
    size_t job_count, job_capacity;
    Errand errands[MOST_ERRANDS];
    size_t errand_count;
    json_t *wanted[JOB_PLAN + 1]; /* the items that wait for those two jobs */
    json_t *asked;                /* the items that have been wanted since the server started */
    json_t *retries;              /* attempt, time and failures, where the machine has let a job down */
    double last_inspection, last_checkpoint;
    Limits limits;
    struct MHD_Daemon *daemon;
} Server;

/* http.c. The first returns the port, or 0 with the store's error set. The second waits a little, and does what there
 * is to do; without a port, that is only the jobs. */
int server_listen(Server *server, int port);
void server_step(Server *server);

/* lesson.c: the problems and the roster of the command line. */

typedef struct {
    const Problem *problem;
    const char *name;
    json_t *options; /* see the table of items */
    int item;        /* which open_lesson sets */
} NamedProblem;

/* With none, all of the lesson's earlier problems are shown, but only to the class that had them. */
void open_lesson(Store *store, NamedProblem *named, size_t count);

/* Gives an item's work to a problem. Returns the item that has it now. */
int link_item(Store *store, int item, int problem);

/* queue.c */

/* Starts the jobs that are due, and stops any that has run wild. */
void queue_advance(Server *server);

/* For a job whose channel can be read. It may remove the job, by moving the last one to its place. */
void queue_hear(Server *server, Job *job);

/* Stops the jobs of an item's attempts. Those that are in the queue then start afresh. */
void drop_jobs_of(Server *server, int item);
const Job *job_of(const Server *server, int attempt);

/* Has an item's statement, limits and plan made afresh. Without `has_changed`, that is done once in a server's life. */
void prepare_item(Server *server, int item, bool has_changed);
bool is_preparing(const Server *server);

/* How many attempts go before one that is waiting. */
int place_in_queue(Server *server, int attempt);

/* results.c: stores what a job has left. Returns false if it cannot be written. */
bool store_result(Server *server, const Job *job, const json_t *result);

/* job.c: the child's side. */

typedef struct {
    JobKind kind;
    const json_t *row; /* the item and its problem; for an attempt, its language and has_input too */
    Buffer source, input;
    const char *scratch; /* which gets the file `result` */
    int channel;
    size_t cores;
} JobOrder;

enum { GO_ON = 'g', STOP = 's' };

/* The second is the status with which system_failed ends a process. */
enum { JOB_DONE = 0, JOB_LET_DOWN = 2, JOB_INPUT_REFUSED, JOB_PROBLEM_FAULT };

_Noreturn void run_job(Server *server, const JobOrder *order);

/* The same for an input that a program was shown and for a sample, so that the two can be compared. */
int64_t hash_of_input(const Buffer *input);

#endif
