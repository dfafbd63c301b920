/* Time is processor time, so a busy machine changes no verdict. The clock on the wall only catches sleepers: it counts
 * while none of the program's threads is running or waiting for a processor. Memory is what is resident, so an array
 * that is never touched costs nothing. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/process.h"

enum { KEPT_ERRORS = 1 << 16, MOST_PROCESSES = 64, MOST_THREADS = 512, PROMPT_READS = 20, SMALL_OUTPUT = 1 << 15 };

/* Seconds. The first look comes early, so that even a short sleep is charged. A whole session is slower to look at. */
#define FIRST_LOOK 0.003
#define LOOK 0.01
#define SESSION_LOOK 0.03
#define START_COST 0.0002
#define LEAST_IDLE 3.0
#define OVERRUN 1.3

typedef struct {
    pid_t session;
    size_t processes, threads, resident;
    double seconds;
    bool busy;
} Usage;

static void add_usage(const ProcessInfo *info, void *context)
{
    Usage *usage = context;
    if (usage->session && info->session != usage->session)
        return;
    usage->busy = usage->busy || process_is_busy(info);
    usage->processes++;
    usage->threads += info->threads;
    usage->resident += info->resident;
    usage->seconds += info->seconds;
}

static Usage usage_of(pid_t pid, bool has_children)
{
    Usage usage = {.session = has_children ? pid : 0};
    ProcessInfo info;
    if (has_children)
        for_each_process(add_usage, &usage);
    else if (process_info(pid, &info))
        add_usage(&info, &usage);
    return usage;
}

/* Takes one pipeful. Returns whether there may be more. */
static bool drain(int pipe, Buffer *into, size_t limit, bool keep_the_end)
{
    char chunk[1 << 16];
    ssize_t added = read(pipe, chunk, sizeof chunk);
    if (keep_the_end && into->length > 2 * limit) {
        memmove(into->data, into->data + into->length - limit, limit);
        buffer_cut(into, limit);
    }
    if (added > 0 && (keep_the_end || into->length <= limit))
        put_bytes(into, chunk, (size_t)added);
    return added == (ssize_t)sizeof chunk;
}

static bool has_ended(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

typedef struct {
    pid_t pid;
    Allowance allowance;
    double looked; /* when the process was last looked at, or started */
    double idle;
    bool seen, busy; /* at that look */
    RunResult result;
} Watch;

static void look(Watch *watch, double now)
{
    const Allowance *allowance = &watch->allowance;
    RunResult *result = &watch->result;
    Usage usage = usage_of(watch->pid, allowance->has_children);
    /* If qipan itself was stopped for a while, the program was not idle by choice. */
    if (!usage.busy)
        watch->idle += MIN(now - watch->looked, 10 * LOOK);
    watch->looked = now;
    watch->seen = true;
    watch->busy = usage.busy;
    result->seconds = MAX(result->seconds, usage.seconds);
    result->resident = MAX(result->resident, usage.resident);

    struct stat file;
    bool asleep = watch->idle > (allowance->idle > 0 ? allowance->idle : MAX(LEAST_IDLE, 2 * allowance->seconds));
    if (usage.resident > allowance->memory || usage.processes > MOST_PROCESSES || usage.threads > MOST_THREADS) {
        result->verdict = VERDICT_MLE;
    } else if (allowance->output_file && stat(allowance->output_file, &file) == 0 &&
               (size_t)file.st_size > allowance->output) {
        result->verdict = VERDICT_OLE;
    } else if (asleep || usage.seconds > OVERRUN * allowance->seconds) {
        result->verdict = VERDICT_TLE;
        result->overran = true;
        result->asleep = asleep;
    }
}

/* Returns when the process ends or passes a limit. */
static void follow(Watch *watch, Outputs *outputs)
{
    const Allowance *allowance = &watch->allowance;
    int exit_watch = (int)syscall(SYS_pidfd_open, watch->pid, 0);
    struct pollfd watched[] = {
        {outputs->output[0], POLLIN, 0}, {outputs->errors[0], POLLIN, 0}, {exit_watch, POLLIN, 0}};
    for (size_t rounds = 0, added = 0; watch->result.verdict == VERDICT_AC; rounds++) {
        double interval = allowance->has_children ? SESSION_LOOK : watch->seen ? LOOK : FIRST_LOOK;
        /* Waking qipan for each endl would cost the program time that a judge's file does not. */
        bool naps = rounds > PROMPT_READS && added > 0 && added < SMALL_OUTPUT;
        size_t before = outputs->printed.length;
        watched[0].fd = naps ? -1 : outputs->output[0];
        poll(watched, COUNT_OF(watched), exit_watch < 0 || naps ? 1 : (int)(interval * 1e3));
        if (naps || watched[0].revents)
            drain(outputs->output[0], &outputs->printed, allowance->output, false);
        added = outputs->printed.length - before;
        if (watched[1].revents)
            drain(watched[1].fd, &outputs->errors_text, KEPT_ERRORS, true);
        double now = seconds_now();
        if (exit_watch < 0 ? has_ended(watch->pid) : watched[2].revents != 0) {
            if (watch->seen && !watch->busy)
                watch->idle += MIN(now - watch->looked, interval);
            break;
        }
        if (outputs->printed.length > allowance->output)
            watch->result.verdict = VERDICT_OLE;
        else if (now - watch->looked >= interval)
            look(watch, now);
    }
    if (exit_watch >= 0)
        close(exit_watch);
}

/* A process that was started afresh is charged with the peak of the one that started it. The kernel's two counts of
 * that peak differ a little if other threads were freeing memory, so a quarter is allowed. */
static bool used_too_much_memory(const struct rusage *used, bool forked, size_t limit)
{
    struct rusage own;
    return (size_t)used->ru_maxrss * 1024 > limit &&
           (forked || (getrusage(RUSAGE_SELF, &own) == 0 && used->ru_maxrss > own.ru_maxrss + own.ru_maxrss / 4));
}

static Crash crash_of(int signal)
{
    switch (signal) {
    case 0:
        return CRASH_NONE;
    case SIGSEGV:
    case SIGBUS:
        return CRASH_MEMORY;
    case SIGFPE:
        return CRASH_ARITHMETIC;
    case SIGABRT:
    case SIGSYS: /* see filter_signals */
        return CRASH_ABORT;
    default:
        return CRASH_OTHER;
    }
}

RunResult process_watch(pid_t pid, bool forked, Allowance allowance, Outputs *outputs)
{
    buffer_cut(&outputs->printed, 0);
    buffer_cut(&outputs->errors_text, 0);
    Watch watch = {.pid = pid, .allowance = allowance, .looked = seconds_now()};
    follow(&watch, outputs);

    /* Before the wait, while the id cannot have passed to another process. */
    kill(forked ? pid : -pid, SIGKILL);
    int status = 0;
    struct rusage used;
    if (wait4(pid, &status, 0, &used) < 0)
        system_failed("wait");
    while (drain(outputs->output[0], &outputs->printed, allowance.output, false) &&
           outputs->printed.length <= allowance.output)
        ;
    drain(outputs->errors[0], &outputs->errors_text, KEPT_ERRORS, true);

    RunResult result = watch.result;
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    result.seconds = MAX(result.seconds, seconds);
    result.cost = START_COST + result.seconds + watch.idle;
    if (result.verdict != VERDICT_AC)
        return result;

    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (used_too_much_memory(&used, forked, allowance.memory)) {
        result.verdict = VERDICT_MLE;
    } else if (result.signal == SIGXFSZ || outputs->printed.length > allowance.output) {
        result.verdict = VERDICT_OLE;
    } else if (result.seconds + allowance.head_start > allowance.seconds) {
        result.verdict = VERDICT_TLE;
    } else if (status != 0) {
        result.verdict = VERDICT_RE;
        result.crash = crash_of(result.signal);
    }
    return result;
}
