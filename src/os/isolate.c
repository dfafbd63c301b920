#include "os/isolate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/system.h"

/* The handlers that tidy up are for the first process alone. */
static bool become_isolated(const Confinement *confinement, unsigned seconds)
{
    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL);
    return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0 &&
           setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds}) == 0 && confinement_enter(confinement, false);
}

bool run_isolated(Protection protection, IsolatedWork *work, void *context, int kept, unsigned seconds, Buffer *out)
{
    enum { MOST_BYTES = 64 * MEGABYTE };
    int ends[2], status = 0;
    Confinement confinement = confinement_prepare(protection, (Policy){.readable = &(Paths){0}});
    pid_t pid = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (pid < 0)
        system_failed("fork");
    if (pid == 0) {
        close_all_but((const int[]){STDERR_FILENO, kept, ends[1], confinement.ruleset}, 4);
        if (become_isolated(&confinement, seconds))
            work(context, out);
        _exit(out->length > 0 && write_all(ends[1], out->data, out->length) ? 0 : 1);
    }
    close(ends[1]);
    char chunk[1 << 16];
    for (ssize_t length;
         out->length < MOST_BYTES && (length = TEMP_FAILURE_RETRY(read(ends[0], chunk, sizeof chunk))) > 0;)
        put_bytes(out, chunk, (size_t)length);
    close(ends[0]);
    confinement_free(&confinement);
    return TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) == pid && status == 0;
}
