/* Signals under a kernel whose Landlock cannot keep them in, which is any before Linux 6.12. */
#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/confine.h"
#include "os/system.h"

/* The wait status of a confined child that does this to its parent. */
static int status_after(long (*deed)(pid_t parent))
{
    Paths nothing = {0};
    Protection old = {.landlock = MIN(protection_available().landlock, 1), .seccomp = true};
    Confinement confinement = confinement_prepare(old, (Policy){.readable = &nothing});
    int status = 0;
    pid_t parent = getpid(), child = fork();
    if (child == 0) {
        long outcome = confinement_enter(&confinement, false) ? deed(parent) : 0;
        syscall(SYS_exit_group, outcome == 0 ? 0 : 1);
    }
    waitpid(child, &status, 0);
    confinement_free(&confinement);
    return status;
}

static long probe_self(pid_t parent)
{
    (void)parent;
    return syscall(SYS_tgkill, getpid(), getpid(), 0);
}

static long probe_parent(pid_t parent)
{
    return syscall(SYS_tgkill, parent, parent, 0) && kill(parent, 0) && fcntl(STDERR_FILENO, F_SETOWN, parent);
}

static long abort_nobody(pid_t parent)
{
    (void)parent;
    return syscall(SYS_tgkill, INT32_MAX, INT32_MAX, SIGABRT);
}

TEST(a_program_signals_only_itself)
{
    assert_int_equal(status_after(probe_self), 0);
    assert_int_equal(WEXITSTATUS(status_after(probe_parent)), 1);
    assert_int_equal(WTERMSIG(status_after(abort_nobody)), SIGSYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_program_signals_only_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
