/* Linked into a learner's program, as C or as C++. If descriptor 3 is open, the process stops before the program's own
 * global constructors and makes a fresh copy of itself for each byte that arrives there, which is several times
 * quicker than starting anew. Otherwise it does nothing.
 *
 * It calls only syscall(), as learners' programs often define their own read or write. */
#include <linux/prctl.h>
#include <linux/sched.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((constructor(101))) static void serve(void)
{
    const long control = 3;
    char request;
    long asked;
    while ((asked = syscall(SYS_read, control, &request, 1L)) == 1) {
        /* The copy becomes qipan's own child, so that it is watched like any other run. */
        long pid = syscall(SYS_clone, (long)(CLONE_PARENT | SIGCHLD), 0L, 0L, 0L, 0L);
        if (pid == 0) {
            syscall(SYS_close, control);
            syscall(SYS_prctl, (long)PR_SET_PDEATHSIG, (long)SIGKILL);
            return;
        }
        syscall(SYS_write, control, &pid, sizeof pid);
    }
    if (asked == 0)
        syscall(SYS_exit_group, 0L);
}
