/* Time is processor time, so a busy machine changes no verdict. The clock on the wall only catches sleepers, and the
 * time that a process spent waiting for a processor is taken off it. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "run/process.h"

enum { TICK_MS = 10, KEPT_COMPLAINTS = 1 << 16, MOST_PROCESSES = 64 };
#define OVERRUN 1.3
#define LEAST_WALL_SECONDS 3.0

typedef struct {
    pid_t session;
    size_t processes, resident;
    double seconds, starved;
} Usage;

static void add_usage(const ProcessInfo *info, void *context)
{
    Usage *usage = context;
    if (usage->session && info->session != usage->session)
        return;
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/schedstat", info->pid);
    Buffer line = {0};
    const char *second_field = read_file(path, 128, &line) ? strchr(buffer_text(&line), ' ') : NULL;
    usage->starved += second_field ? strtod(second_field, NULL) / 1e9 : 0;
    buffer_free(&line);
    usage->processes++;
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

/* Returns when the process ends or passes a limit, and says which. */
static Ending follow(pid_t pid, Allowance allowance, size_t output_limit, Outputs *outputs)
{
    int exit_watch = (int)syscall(SYS_pidfd_open, pid, 0);
    struct pollfd watched[] = {
        {outputs->output[0], POLLIN, 0}, {outputs->errors[0], POLLIN, 0}, {exit_watch, POLLIN, 0}};
    double start = seconds_now(), looked = start, starved = 0;
    Ending ending = {.verdict = VERDICT_AC};
    while (ending.verdict == VERDICT_AC) {
        poll(watched, COUNT_OF(watched), exit_watch < 0 ? 1 : TICK_MS);
        if (watched[0].revents)
            drain(watched[0].fd, &outputs->printed, output_limit, false);
        if (watched[1].revents)
            drain(watched[1].fd, &outputs->complaints, KEPT_COMPLAINTS, true);
        double now = seconds_now();
        ending.cost = now - start - starved;
        if (exit_watch < 0 ? has_ended(pid) : watched[2].revents != 0)
            break;
        if (outputs->printed.length > output_limit)
            ending.verdict = VERDICT_OLE;
        if (now - looked < TICK_MS / 1e3 * (allowance.has_children ? 3 : 0.9))
            continue;
        looked = now;
        Usage usage = usage_of(pid, allowance.has_children);
        starved = MAX(starved, usage.starved);
        ending.seconds = usage.seconds;
        ending.asleep = now - start - starved > MAX(LEAST_WALL_SECONDS, 2 * allowance.seconds);
        ending.overran = ending.asleep || usage.seconds > OVERRUN * allowance.seconds;
        if (usage.resident > allowance.memory || usage.processes > MOST_PROCESSES)
            ending = (Ending){.verdict = VERDICT_MLE, .cost = ending.cost};
        else if (ending.overran)
            ending.verdict = VERDICT_TLE;
    }
    if (exit_watch >= 0)
        close(exit_watch);
    return ending;
}

/* A process that was started afresh is charged with the peak of the one that started it. */
static bool used_too_much_memory(const struct rusage *used, bool forked, size_t limit)
{
    struct rusage own;
    return (size_t)used->ru_maxrss * 1024 > limit &&
           (forked || (getrusage(RUSAGE_SELF, &own) == 0 && used->ru_maxrss > own.ru_maxrss));
}

Ending process_watch(pid_t pid, bool forked, Allowance allowance, size_t output_limit, Outputs *outputs)
{
    buffer_cut(&outputs->printed, 0);
    buffer_cut(&outputs->complaints, 0);
    Ending ending = follow(pid, allowance, output_limit, outputs);

    /* Before the wait, while the id cannot have passed to another process. */
    kill(forked ? pid : -pid, SIGKILL);
    int status = 0;
    struct rusage used;
    if (wait4(pid, &status, 0, &used) < 0)
        system_failed("wait");
    while (drain(outputs->output[0], &outputs->printed, output_limit, false) && outputs->printed.length <= output_limit)
        ;
    drain(outputs->errors[0], &outputs->complaints, KEPT_COMPLAINTS, true);
    double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    ending.seconds = MAX(ending.seconds, seconds);
    if (ending.verdict != VERDICT_AC)
        return ending;

    ending.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    ending.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (ending.signal == SIGSYS || used_too_much_memory(&used, forked, allowance.memory))
        ending.verdict = VERDICT_MLE;
    else if (ending.signal == SIGXFSZ || outputs->printed.length > output_limit)
        ending.verdict = VERDICT_OLE;
    else if (ending.seconds > allowance.seconds)
        ending.verdict = VERDICT_TLE;
    else if (status != 0)
        ending.verdict = VERDICT_RE;
    return ending;
}
