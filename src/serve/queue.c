/* Attempts get their verdicts in turn, and their clues when no verdict is waited for. The queue is the attempts' states
 * in the database, so it outlives the server. */
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "serve/server.h"
#include "text/foreign.h"

/* Seconds. A job that has run for the first of these no longer keeps the next from starting. Time limits count
 * processor time, so sharing a core changes no verdict. */
#define SLOW_JOB 6.0
#define LONGEST_JOB 900.0
#define INSPECTION 0.25

enum { MOST_SLOW_JOBS = 16, MOST_PAUSED_JOBS = 64, USUAL_MEGABYTES = 1024 };

#define ITEM_COLUMNS "i.id AS item, i.name, i.options, i.prepared, i.problem, p.built_in, p.path"

/* The first condition is as the index has it. Work at a problem that is not linked must wait. */
#define QUEUE                                                                                                         \
    "FROM attempts a INDEXED BY attempts_in_queue JOIN items i ON i.id = a.item JOIN problems p ON p.id = i.problem " \
    "WHERE a.state IN ('sampling', 'waiting', 'judged') AND coalesce(p.built_in, p.path) IS NOT NULL "
#define SELECT_NEXT                                                          \
    "SELECT a.id, a.state, a.language, a.has_input, " ITEM_COLUMNS " " QUEUE \
    "AND a.id NOT IN (SELECT value FROM json_each(?)) "

/* Whether its pupil has been told anything yet. */
#define HAS_ANSWER "(a.verdict IS NOT NULL OR a.sampled IS NOT NULL)"

const Job *job_of(const Server *server, int attempt)
{
    for (size_t i = 0; i < server->job_count; i++)
        if (server->jobs[i].attempt == attempt)
            return &server->jobs[i];
    return NULL;
}

static json_t *attempts_not_due(const Server *server)
{
    json_t *ids = json_array(), *retry;
    for (size_t i = 0; i < server->job_count; i++)
        json_array_append_new(ids, json_integer(server->jobs[i].attempt));
    FOR_EACH_JSON (retry, server->retries)
        if (json_number_value(json_object_get(retry, "time")) > seconds_now())
            json_array_append(ids, json_object_get(retry, "attempt"));
    return ids;
}

int place_in_queue(Server *server, int attempt)
{
    json_auto_t *not_due = attempts_not_due(server);
    return (int)db_number(&server->store.db,
                          "SELECT count(*) " QUEUE "AND NOT " HAS_ANSWER
                          " AND a.id < ? AND a.id NOT IN (SELECT value FROM json_each(?))",
                          "ij", attempt, not_due);
}

static bool has_number(const json_t *numbers, int number)
{
    const json_t *entry;
    FOR_EACH_JSON (entry, numbers)
        if (json_integer_value(entry) == number)
            return true;
    return false;
}

void prepare_item(Server *server, int item, bool has_changed)
{
    if (!has_number(server->asked, item))
        json_array_append_new(server->asked, json_integer(item));
    else if (!has_changed)
        return;
    for (JobKind kind = JOB_STATEMENT; kind <= JOB_PLAN; kind++)
        if (!has_number(server->wanted[kind], item))
            json_array_append_new(server->wanted[kind], json_integer(item));
}

static bool has_job(const Server *server, JobKind kind)
{
    for (size_t i = 0; i < server->job_count; i++)
        if (server->jobs[i].kind == kind)
            return true;
    return false;
}

bool is_preparing(const Server *server)
{
    return json_array_size(server->wanted[JOB_PLAN]) > 0 || has_job(server, JOB_STATEMENT) || has_job(server, JOB_PLAN);
}

static Buffer scratch_of(const Server *server, const Job *job)
{
    Buffer path = {0};
    putf(&path, "%s/job%d-%d-%d", server->toolchain.scratch, job->item, job->attempt,
         job->attempt ? 0 : (int)job->kind);
    return path;
}

static bool start_job(Server *server, JobKind kind, const json_t *row, size_t cores)
{
    Db *db = &server->store.db;
    int ends[2], megabytes = number_at(json_object_get(row, "prepared"), "megabytes");
    Job job = {kind, number_at(row, "item"), number_at(row, "id"), (size_t)MAX(megabytes, (int)USUAL_MEGABYTES),
               .started = seconds_now()};
    SCOPED Buffer scratch = scratch_of(server, &job);
    SCOPED Buffer source = db_bytes(db, "SELECT source FROM texts WHERE attempt = ?", "i", job.attempt);
    SCOPED Buffer input = db_bytes(db, "SELECT input FROM texts WHERE attempt = ?", "i", job.attempt);
    if (db->failure.length > 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    job.pid = fork();
    if (job.pid == 0)
        run_job(server, &(JobOrder){kind, row, source, input, scratch.data, ends[1], cores});
    close(ends[1]);
    job.channel = ends[0];
    if (job.pid < 0)
        close(ends[0]);
    else
        APPEND(server->jobs, server->job_count, server->job_capacity) = job;
    return job.pid > 0;
}

/* Each program leads a session of its own, which goes as a whole. */
static void kill_if_started_by(const ProcessInfo *info, void *job)
{
    if (info->parent == ((const Job *)job)->pid && info->session != getsid(0))
        kill(-info->session, SIGKILL);
}

static void kill_job(Job *job)
{
    for_each_process(kill_if_started_by, job);
    kill(job->pid, SIGKILL);
}

void drop_jobs_of(Server *server, int item)
{
    for (size_t i = 0; i < server->job_count; i++) {
        Job *job = &server->jobs[i];
        if (job->item == item && job->attempt) {
            job->is_stopped = true;
            kill_job(job);
        }
    }
}

typedef struct {
    const Job *job;
    size_t tasks, resident;
} JobUsage;

static void add_to_usages(const ProcessInfo *info, void *usages)
{
    for (JobUsage *usage = usages; usage->job; usage++) {
        if (info->parent == usage->job->pid) {
            usage->tasks += info->threads;
            usage->resident += info->resident;
        }
    }
}

/* A run is watched by its job. But a program can also take over its fork server, which nothing else watches. */
static void stop_wild_jobs(Server *server)
{
    enum { MOST_TASKS = 600, SPARE_MEGABYTES = 1024 };
    JobUsage *usages = allocate(server->job_count + 1, sizeof *usages);
    for (size_t i = 0; i < server->job_count; i++)
        usages[i].job = &server->jobs[i];
    for_each_process(add_to_usages, usages);
    for (size_t i = 0; i < server->job_count; i++) {
        Job *job = &server->jobs[i];
        size_t memory = job->megabytes * MEGABYTE;
        bool is_overdue = !job->is_paused && seconds_now() - job->started > LONGEST_JOB;
        if (usages[i].tasks > MOST_TASKS || is_overdue ||
            usages[i].resident > server->cores * (2 * memory + (size_t)SPARE_MEGABYTES * MEGABYTE))
            kill_job(job);
    }
    free(usages);
}

/* One of each kind at a time, beside the verdicts. A plan is made only to have it in the cache, so it comes last. */
static void prepare_next(Server *server, JobKind kind)
{
    json_t *wanted = server->wanted[kind];
    bool must_wait =
        kind == JOB_PLAN && (json_array_size(server->wanted[JOB_STATEMENT]) > 0 || has_job(server, JOB_STATEMENT));
    if (json_array_size(wanted) == 0 || has_job(server, kind) || must_wait)
        return;
    json_auto_t *row = db_row(
        &server->store.db,
        "SELECT " ITEM_COLUMNS
        " FROM items i JOIN problems p ON p.id = i.problem WHERE i.id = ? AND coalesce(p.built_in, p.path) IS NOT NULL",
        "l", (int64_t)json_integer_value(json_array_get(wanted, 0)));
    if (!row || start_job(server, kind, row, server->cores))
        json_array_remove(wanted, 0);
}

typedef struct {
    size_t running;
    size_t hurrying; /* towards a verdict, and not yet for long */
} Load;

static Load load_of(const Server *server)
{
    Load load = {0, 0};
    for (size_t i = 0; i < server->job_count; i++) {
        const Job *job = &server->jobs[i];
        load.running += !job->is_paused;
        load.hurrying +=
            (job->kind == JOB_SAMPLES || job->kind == JOB_VERDICT) && seconds_now() - job->started < SLOW_JOB;
    }
    return load;
}

static void resume_job(Job *job, char word)
{
    job->is_paused = false;
    job->is_stopped = word == STOP;
    job->started = seconds_now();
    send(job->channel, &word, 1, MSG_NOSIGNAL);
}

/* The newest attempt is the likeliest to be looked at. Returns whether there was any. */
static bool start_clues(Server *server, const json_t *not_due, size_t cores)
{
    json_auto_t *row =
        db_row(&server->store.db, SELECT_NEXT "AND a.state = 'judged' ORDER BY a.id DESC LIMIT 1", "j", not_due);
    Job *paused = NULL;
    for (Job *job = server->jobs; job && job < server->jobs + server->job_count; job++)
        if (job->is_paused && !job->is_stopped && (!paused || job->attempt > paused->attempt))
            paused = job;
    if (paused)
        resume_job(paused, GO_ON);
    return paused || (row && start_job(server, JOB_CLUES, row, cores));
}

/* What is judged again comes last, the newest first, as that is the likeliest to count. */
static bool start_next(Server *server, Load load)
{
    json_auto_t *not_due = attempts_not_due(server);
    json_auto_t *due = db_rows(&server->store.db,
                               SELECT_NEXT "AND a.state != 'judged' ORDER BY " HAS_ANSWER
                                           ", a.verdict IS NOT NULL, iif(a.verdict IS NULL, a.id, -a.id) LIMIT ?",
                               "ji", not_due, (int)server->cores);
    const json_t *next = json_array_get(due, 0);
    size_t cores = MAX(server->cores / MAX(json_array_size(due) + load.running, 1U), 1U);
    if (next)
        return start_job(server, text_is(next, "state", "sampling") ? JOB_SAMPLES : JOB_VERDICT, next, cores);
    return load.running < server->cores && start_clues(server, not_due, cores);
}

void queue_advance(Server *server)
{
    if (server->job_count > 0 && seconds_now() - server->last_inspection > INSPECTION) {
        stop_wild_jobs(server);
        server->last_inspection = seconds_now();
    }
    prepare_next(server, JOB_STATEMENT);
    prepare_next(server, JOB_PLAN);
    for (Load load; server->daemon && (load = load_of(server)).hurrying < server->cores &&
                    load.running < server->cores + MOST_SLOW_JOBS;)
        if (!start_next(server, load))
            break;
    buffer_cut(&server->store.db.failure, 0);
}

static void note_failure(Server *server, const Job *job, bool will_retry)
{
    json_auto_t *row = db_row(&server->store.db,
                              "SELECT p.name, a.number FROM attempts a JOIN pupils p ON p.id = a.pupil WHERE a.id = ?",
                              "i", job->attempt);
    if (row)
        server->note(
            TR(server->lang, "%s 的第 %d 次提交没能检查完%s", "%s's attempt %d could not be checked to the end%s"),
            shown(text_at(row, "name")), number_at(row, "number"),
            will_retry ? TR(server->lang, "，稍后会再试", ", and will be tried again") : "");
}

/* The machine's trouble, such as a full disk, may pass. The waits double from a second to half a minute. */
static void plan_retry(Server *server, const Job *job)
{
    enum { MOST_DOUBLINGS = 5 };
    json_t *retry;
    FOR_EACH_JSON (retry, server->retries)
        if (number_at(retry, "attempt") == job->attempt)
            break;
    int failures = number_at(retry, "failures");
    if (!retry) {
        note_failure(server, job, true);
        json_array_append_new(server->retries, retry = json_pack("{si}", "attempt", job->attempt));
    }
    json_object_update_new(retry, json_pack("{si sf}", "failures", failures + 1, "time",
                                            seconds_now() + (1 << MIN(failures, (int)MOST_DOUBLINGS))));
}

static json_t *take_result(const Server *server, const Job *job)
{
    SCOPED Buffer path = scratch_of(server, job);
    put(&path, "/result");
    json_t *result = json_load_file(path.data, JSON_ALLOW_NUL, NULL);
    unlink(path.data);
    return result;
}

static void end_job(Server *server, Job *job)
{
    int status = 0;
    waitpid(job->pid, &status, 0);
    close(job->channel);
    int exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    bool has_ended_well = exit_status == JOB_DONE || exit_status == JOB_INPUT_REFUSED;
    json_auto_t *result = has_ended_well ? take_result(server, job) : NULL;
    SCOPED Buffer scratch = scratch_of(server, job);
    remove_tree(scratch.data);
    if (exit_status == JOB_LET_DOWN || (!job->is_stopped && !store_result(server, job, result)))
        plan_retry(server, job);
    else if (!has_ended_well && !job->is_stopped)
        note_failure(server, job, false);
    *job = server->jobs[--server->job_count];
}

void queue_hear(Server *server, Job *job)
{
    char word;
    if (job->is_stopped || read(job->channel, &word, 1) != 1) {
        end_job(server, job);
        return;
    }
    json_auto_t *result = take_result(server, job);
    bool is_stored = result && store_result(server, job, result);
    job->kind = JOB_CLUES;
    job->is_paused = true;
    if (!is_stored)
        plan_retry(server, job);
    if (!is_stored || server->job_count - load_of(server).running > MOST_PAUSED_JOBS)
        resume_job(job, STOP);
}
