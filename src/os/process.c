#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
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

void outputs_discard(const Outputs *outputs)
{
    char chunk[1 << 12];
    while (read(outputs->output[0], chunk, sizeof chunk) > 0 || read(outputs->errors[0], chunk, sizeof chunk) > 0)
        ;
}

void outputs_close(Outputs *outputs)
{
    for (int end = 0; end < 2; end++) {
        close(outputs->output[end]);
        close(outputs->errors[end]);
    }
    buffer_free(&outputs->printed);
    buffer_free(&outputs->errors_text);
}

typedef struct {
    const Launch *launch;
    const Outputs *outputs;
    const char *const *environment;
    const char *failed_step;
    int error;
} Start;

static bool leave_session(const Start *start)
{
    (void)start;
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    personality(ADDR_NO_RANDOMIZE); /* stray reads repeat from run to run, and older sanitizers start reliably */
    return setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
}

static bool connect_streams(const Start *start)
{
    int output = start->outputs->output[1];
    int errors = start->launch->one_output ? output : start->outputs->errors[1];
    return dup2(start->launch->input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
           dup2(errors, STDERR_FILENO) >= 0;
}

static bool enter_folder(const Start *start)
{
    return !start->launch->folder || chdir(start->launch->folder) == 0;
}

/* Never above the user's own hard limit, which could not be set. The hard limit of the stack stays, as programs often
 * raise their own stack to it; the watch still counts what they use. */
static bool set_limit(int resource, rlim_t value)
{
    struct rlimit limit;
    if (getrlimit((unsigned)resource, &limit) != 0)
        return false;
    limit.rlim_cur = MIN(value, limit.rlim_max);
    if (resource != RLIMIT_STACK)
        limit.rlim_max = limit.rlim_cur;
    return setrlimit((unsigned)resource, &limit) == 0;
}

/* A core limit of 1, unlike 0, also stops a crash reporter. A fork server's time adds up over all its runs. */
static bool set_limits(const Start *start)
{
    const Allowance *allowance = &start->launch->allowance;
    return set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_STACK, allowance->memory) &&
           set_limit(RLIMIT_FSIZE, allowance->file_size) &&
           (start->launch->control || set_limit(RLIMIT_CPU, (rlim_t)(2 * allowance->seconds) + 2));
}

static bool confine(const Start *start)
{
    return confinement_enter(start->launch->confinement, start->launch->sees_itself);
}

/* Last, as the descriptor that it takes over may be one that the other steps need. */
static bool connect_control(const Start *start)
{
    int control = start->launch->control;
    return !control || (dup2(control, CONTROL_DESCRIPTOR) >= 0 && fcntl(CONTROL_DESCRIPTOR, F_SETFD, 0) == 0);
}

static const struct {
    const char *name;
    bool (*take)(const Start *start);
} START_STEPS[] = {{"setsid", leave_session}, {"dup2", connect_streams}, {"chdir", enter_folder},
                   {"setrlimit", set_limits}, {"confinement", confine},  {"dup2", connect_control}};

/* Runs in the parent's memory, while the parent's thread waits: system calls only. */
__attribute__((no_sanitize("address"))) static int become_program(void *argument)
{
    Start *start = argument;
    const char *const *arguments = start->launch->arguments;
    size_t step = 0;
    while (step < COUNT_OF(START_STEPS) && START_STEPS[step].take(start))
        step++;
    if (step == COUNT_OF(START_STEPS))
        execve(arguments[0], (char *const *)arguments, (char *const *)start->environment);
    start->error = errno;
    start->failed_step = step < COUNT_OF(START_STEPS) ? START_STEPS[step].name : arguments[0];
    return 0;
}

static void wait_for_other_end(const int ends[2])
{
    char nothing;
    close(ends[1]);
    while (read(ends[0], &nothing, 1) < 0 && errno == EINTR)
        ;
    close(ends[0]);
}

/* A fork would copy the page tables of a plan that can hold 175,200 inputs, for every run. */
pid_t process_start(const Launch *launch, const Outputs *outputs)
{
    SCOPED Buffer path = {0}, home = {0};
    putf(&path, "PATH=%s", getenv("PATH") ? getenv("PATH") : "");
    putf(&home, "HOME=%s", getenv("HOME") ? getenv("HOME") : "/");
    const char *environment[2 + 8 + 1] = {path.data, home.data};
    for (size_t i = 0; launch->variables[i]; i++)
        environment[2 + i] = launch->variables[i];

    _Alignas(16) char stack[1 << 16];
    Start start = {.launch = launch, .outputs = outputs, .environment = environment};
    int closed_by_exec[2];
    if (pipe2(closed_by_exec, O_CLOEXEC) != 0)
        system_failed("pipe");
    pid_t pid = clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &start);
    if (pid < 0)
        system_failed("clone");
    /* clone returns just before the child lets go of qipan's memory, which a watch would take for the program's. */
    wait_for_other_end(closed_by_exec);
    if (start.failed_step) {
        errno = start.error;
        system_failed(start.failed_step);
    }
    return pid;
}
