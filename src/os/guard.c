#include "os/guard.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/system.h"

static void kill_if_child(const ProcessInfo *info, void *unused)
{
    (void)unused;
    if (info->parent != getpid())
        return;
    if (info->session != getsid(0))
        kill(-info->session, SIGKILL);
    kill(info->pid, SIGKILL);
}

/* Orphans that have ended are reaped on the way, or a long run would pile them up. */
static bool reap_until(pid_t worker, int *status)
{
    pid_t ended;
    while ((ended = waitpid(-1, status, WNOHANG)) > 0 && ended != worker)
        ;
    return ended != 0;
}

static _Noreturn void stand_guard(pid_t worker, const sigset_t *watched, const char *scratch)
{
    int status = 0, cause;
    while ((cause = sigwaitinfo(watched, NULL)) < 0 || (cause == SIGCHLD && !reap_until(worker, &status)))
        ;
    /* The worker holds signals back while it writes a file, so it is told first and killed only after. */
    if (cause != SIGCHLD && kill(worker, cause) == 0 && kill(worker, SIGCONT) == 0)
        waitpid(worker, NULL, 0);
    /* Orphans become the guard's children, so this ends only when no descendant is left. */
    do
        for_each_process(kill_if_child, NULL);
    while (wait(NULL) > 0);
    remove_tree(scratch);
    if (cause == SIGCHLD && WIFEXITED(status))
        _exit(WEXITSTATUS(status));
    cause = cause == SIGCHLD ? WTERMSIG(status) : cause;
    signal(cause, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, watched, NULL);
    raise(cause);
    _exit(128 + cause);
}

const char *guard_start(void)
{
    return guard_start_in(NULL);
}

const char *guard_start_in(const char *parent)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    static char scratch[PATH_MAX];
    if (*scratch)
        return scratch;
    sigset_t watched, before;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction current;
        if (sigaction(endings[i], NULL, &current) == 0 && current.sa_handler != SIG_IGN) /* respects nohup */
            sigaddset(&watched, endings[i]);
    }
    sigprocmask(SIG_BLOCK, &watched, &before);

    SCOPED Buffer pattern = parent ? path_in(parent, ".qipan-XXXXXX") : path_in(temporary_folder(), "qipan-XXXXXX");
    if (!mkdtemp(pattern.data) || !realpath(pattern.data, scratch))
        system_failed(pattern.data);

    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t worker = fork();
    if (worker < 0) {
        rmdir(scratch);
        system_failed("fork");
    }
    if (worker > 0)
        stand_guard(worker, &watched, scratch);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    /* A file that the user's shell left open must not reach a learner's program. */
    for (int descriptor = STDERR_FILENO + 1; descriptor < 1024; descriptor++)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return scratch;
}
