/* Work that would hold up other requests is forked off, and its own request is put aside meanwhile. */
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/lazy.h"
#include "serve/request.h"

const char *request_folder(Request *request)
{
    static unsigned made;
    if (request->folder.length == 0) {
        putf(&request->folder, "%s/request%u", request->server->toolchain.scratch, made++);
        mkdir(request->folder.data, 0700);
    }
    return request->folder.data;
}

Buffer request_path(Request *request, const char *name)
{
    return path_in(request_folder(request), name);
}

void start_errand(Request *request, int (*work)(Request *request, const void *context), const void *context,
                  Handler *after)
{
    Server *server = request->server;
    int ends[2] = {-1, -1};
    request_folder(request); /* before the fork, so that both sides know it */
    pid_t pid = server->errand_count < MOST_ERRANDS && pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close_all_but((const int[]){STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, ends[1]}, 4);
        fcntl(ends[1], F_SETFD, 0);
        _exit(work(request, context));
    }
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        DENY(request, TOO_MANY, "还有几件事没做完，请稍后再试。",
             "Several things are still being done. Try again in a moment.");
        return;
    }
    server->errands[server->errand_count++] = (Errand){request, pid, ends[0]};
    request->after_errand = after;
    request->is_waiting = true;
    LAZY(MHD_suspend_connection)(request->connection);
}

static bool send_to_file(Request *request, int descriptor, const char *name)
{
    SCOPED Buffer path = request_path(request, name);
    return dup2(open(path.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0600), descriptor) >= 0;
}

static int become_command(Request *request, const void *words)
{
    Command command = {.count = 0};
    ADD_WORDS(&command, "qipan");
    add_words(&command, words);
    ADD_WORDS(&command, "--lang", TR(request->lang, "zh", "en"));
    signal(SIGPIPE, SIG_DFL);
    if (send_to_file(request, STDOUT_FILENO, "out") && send_to_file(request, STDERR_FILENO, "errors"))
        execv("/proc/self/exe", (char *const *)command.words);
    return JOB_LET_DOWN;
}

void start_command(Request *request, const char *const *words, Handler *after)
{
    start_errand(request, become_command, words, after);
}

void end_errand(Server *server, Errand *errand)
{
    int status = 0;
    waitpid(errand->pid, &status, 0);
    close(errand->channel);
    errand->request->errand_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    errand->request->is_waiting = false;
    LAZY(MHD_resume_connection)(errand->request->connection);
    *errand = server->errands[--server->errand_count];
}
