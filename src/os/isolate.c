#include "os/isolate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/confine.h"
#include "os/system.h"

static pid_t start_self(const char *const *arguments, int input, int output)
{
    pid_t pid;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    errno = posix_spawn(&pid, "/proc/self/exe", &actions, NULL, (char *const *)arguments, environ);
    if (errno != 0)
        system_failed("posix_spawn");
    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

static bool exchange(const char *const *arguments, int request, Buffer *reply)
{
    enum { MOST_BYTES = 64 * MEGABYTE };
    int ends[2], status = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        system_failed("pipe");
    pid_t pid = start_self(arguments, request, ends[1]);
    close(ends[1]);
    char chunk[1 << 16];
    for (ssize_t length;
         reply->length < MOST_BYTES && (length = TEMP_FAILURE_RETRY(read(ends[0], chunk, sizeof chunk))) > 0;)
        put_bytes(reply, chunk, (size_t)length);
    close(ends[0]);
    return TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) == pid && status == 0;
}

bool run_isolated(const char *const *arguments, const Span *parts, size_t count, Buffer *reply)
{
    int request = memfd_create("request", MFD_CLOEXEC);
    if (request < 0)
        system_failed("memfd_create");
    size_t sent = 0;
    while (sent < count && write_all(request, parts[sent].at, span_length(parts[sent])))
        sent++;
    bool succeeded = sent == count && exchange(arguments, request, reply);
    close(request);
    return succeeded;
}

Buffer become_isolated(int kept, unsigned seconds)
{
    Buffer request = {0};
    if (!read_file("/proc/self/fd/0", SIZE_MAX, &request))
        system_failed("/proc/self/fd/0");
    Confinement confinement = confinement_prepare(protection_available(), (Policy){.readable = &(Paths){0}});
    close_all_but((const int[]){STDOUT_FILENO, STDERR_FILENO, kept, confinement.ruleset}, 4);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) != 0 ||
        setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds}) != 0 || !confinement_enter(&confinement, false))
        _exit(1);
    confinement_free(&confinement);
    return request;
}
