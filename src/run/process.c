#include "run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void outputs_open(Outputs *outputs)
{
    *outputs = (Outputs){0};
    if (pipe2(outputs->output, O_CLOEXEC) != 0 || pipe2(outputs->errors, O_CLOEXEC) != 0)
        system_failed("pipe");
    fcntl(outputs->output[0], F_SETFL, O_NONBLOCK);
    fcntl(outputs->errors[0], F_SETFL, O_NONBLOCK);
}

void outputs_close(Outputs *outputs)
{
    for (int end = 0; end < 2; end++) {
        close(outputs->output[end]);
        close(outputs->errors[end]);
    }
    buffer_free(&outputs->printed);
    buffer_free(&outputs->complaints);
}

/* Never above the user's own hard limit, which could not be set. */
static bool set_limit(int resource, rlim_t value)
{
    struct rlimit limit;
    if (getrlimit((unsigned)resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = MIN(value, limit.rlim_max);
    return setrlimit((unsigned)resource, &limit) == 0;
}

static bool set_limits(const Launch *launch)
{
    const Allowance *allowance = &launch->allowance;
    /* A core limit of 1, unlike 0, also stops a crash reporter. A fork server's time adds up over all its runs. */
    return set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_STACK, allowance->memory) &&
           set_limit(RLIMIT_FSIZE, allowance->file_size) &&
           (!allowance->address_space || set_limit(RLIMIT_AS, allowance->address_space)) &&
           (launch->control || set_limit(RLIMIT_CPU, (rlim_t)(2 * allowance->seconds) + 2));
}

typedef struct {
    const Launch *launch;
    const Outputs *outputs;
    int error;
} Start;

/* Runs in the parent's memory, while the parent's thread waits: system calls only. */
__attribute__((no_sanitize("address"))) static int become_program(void *argument)
{
    Start *start = argument;
    const Launch *launch = start->launch;
    const Outputs *outputs = start->outputs;
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    personality(ADDR_NO_RANDOMIZE); /* stray reads repeat from run to run, and older sanitizers start reliably */
    if (setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && dup2(launch->input, STDIN_FILENO) >= 0 &&
        dup2(outputs->output[1], STDOUT_FILENO) >= 0 &&
        dup2(launch->one_output ? outputs->output[1] : outputs->errors[1], STDERR_FILENO) >= 0 &&
        (!launch->folder || chdir(launch->folder) == 0) && set_limits(launch) &&
        confinement_enter(launch->confinement) &&
        (!launch->control ||
         (dup2(launch->control, CONTROL_DESCRIPTOR) >= 0 && fcntl(CONTROL_DESCRIPTOR, F_SETFD, 0) == 0)))
        execve(launch->arguments[0], (char *const *)launch->arguments, (char *const *)launch->environment);
    start->error = errno;
    return 0;
}

/* A fork would copy the page tables of a plan that can hold 175,200 inputs, for every run. */
pid_t process_start(const Launch *launch, const Outputs *outputs)
{
    _Alignas(16) char stack[1 << 16];
    Start start = {launch, outputs, 0};
    pid_t pid = clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &start);
    if (pid < 0 || start.error == 0)
        return pid;
    waitpid(pid, NULL, 0);
    errno = start.error;
    return -1;
}
