/* Starting a program. Each job has a worker of its own: an input file, pipes and fork servers. */
#include "program/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

#define BRIEF_SLEEP 0.25 /* seconds */

/* All of the heap is in one piece, and what malloc gives holds UNSET_BYTE, the complement of 65. */
#define UNSET_HEAP "GLIBC_TUNABLES=glibc.malloc.mmap_max=0:glibc.malloc.tcache_count=0:glibc.malloc.perturb=65"

/* A descriptor of its own for reading, so that its offset shows whether the program has read. */
static int reopen_for_reading(int file)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return open(path, O_RDONLY | O_CLOEXEC);
}

/* Standard input then holds one line break, which a program that reads there by mistake will take. */
static void open_files(Worker *worker, const char *name)
{
    putf(&worker->input_file, "%s/%s.in", worker->folder.data, name);
    putf(&worker->output_file, "%s/%s.out", worker->folder.data, name);
    if (!write_all(worker->writer, "\n", 1) || !write_file(worker->output_file.data, "", 0))
        system_failed(worker->output_file.data);
    close(worker->writer);
    worker->writer = open(worker->input_file.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
}

static Confinement confinement_for(const Program *program, const char *writable, const char *also_writable)
{
    Paths readable = {0};
    if (!is_trusted(program)) {
        paths_add_all(&readable, &program->toolchain->tools[program->source.language].to_run);
        paths_add(&readable, "%s", program->folder.data);
        add_own_folder(program, &readable);
    }
    Policy policy = {.writable = {writable, also_writable},
                     .readable = is_trusted(program) ? NULL : &readable,
                     .may_start_processes = is_trusted(program)};
    Confinement confinement = confinement_prepare(program->toolchain->protection, policy);
    paths_free(&readable);
    return confinement;
}

static void worker_open(Worker *worker, const Program *program, size_t job)
{
    putf(&worker->folder, "%s/%zu", program->folder.data, job);
    make_folder(worker->folder.data);
    worker->writer = memfd_create("input", MFD_CLOEXEC);
    worker->input = reopen_for_reading(worker->writer);
    worker->opens = -1;
    if (program->settings.file_io)
        open_files(worker, program->settings.file_io);
    if (program->settings.file_io && program->kind != PROGRAM_OF_PUPIL) {
        close(worker->input);
        worker->input = reopen_for_reading(worker->writer);
    }
    if (worker->writer < 0 || worker->input < 0)
        system_failed(worker->folder.data);
    outputs_open(&worker->outputs);
    /* The input is writable too, as std::fstream opens a file both ways. It is laid out afresh for each run. */
    worker->confinement = confinement_for(program, worker->output_file.data, worker->input_file.data);
}

static void stop_server(ForkServer *server)
{
    if (server->pid > 0) {
        kill(-server->pid, SIGKILL);
        waitpid(server->pid, NULL, 0);
        close(server->control);
    }
    server->pid = -1;
}

void program_rest(Program *program)
{
    for (size_t job = 0; job < program->worker_count; job++) {
        Worker *worker = &program->workers[job];
        for (Build build = 0; build < BUILDS; build++)
            stop_server(&worker->servers[build]);
        confinement_free(&worker->confinement);
        close(worker->writer);
        close(worker->input);
        if (worker->opens >= 0)
            close(worker->opens);
        outputs_close(&worker->outputs);
        buffer_free(&worker->folder);
        buffer_free(&worker->input_file);
        buffer_free(&worker->output_file);
    }
    free(program->workers);
    program->workers = NULL;
    program->worker_count = 0;
}

Allowance allowance_of(const Program *program, RunMode mode)
{
    Allowance allowance = {.seconds = program->settings.seconds,
                           .memory = program->settings.memory,
                           .file_size = (size_t)256 * MEGABYTE,
                           .has_children = !program->source.path};
    if (is_sanitized(mode.build)) {
        allowance.seconds = MAX(3 * allowance.seconds, 3);
        allowance.memory = 2 * allowance.memory + (size_t)256 * MEGABYTE;
    }
    if (mode.seconds > 0) {
        allowance.seconds = MIN(allowance.seconds, mode.seconds);
        allowance.idle = MAX(mode.seconds, BRIEF_SLEEP);
    }
    return allowance;
}

/* Naming a line costs a tenth of a second, so only a plain run does it. LeakSanitizer cannot work confined. `delete`
 * for `new[]` is harmless with plain values on every judge. */
static pid_t start(const Program *program, const Worker *worker, RunMode mode, Allowance allowance, int control,
                   const char *const *more, const unsigned *edits)
{
    char address[320], undefined[128], switches[48];
    snprintf(switches, sizeof switches, "QIPAN_EDITS=%u,%u", edits ? edits[0] : 0, edits ? edits[1] : 0);
    snprintf(address, sizeof address,
             "ASAN_OPTIONS=detect_leaks=0:disable_coredump=0:allocator_may_return_null=1:handle_abort=1:"
             "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
             "handle_sigill=1:detect_stack_use_after_return=0:malloc_fill_byte=%d:symbolize=%d",
             mode.build == BUILD_ZEROED ? 0 : 0xBE, mode.plain);
    snprintf(undefined, sizeof undefined, "UBSAN_OPTIONS=print_stacktrace=%d:symbolize=%d:halt_on_error=%d", mode.plain,
             mode.plain, mode.strict);
    /* Python's fork server cannot start plainly; the ordinary command does the same work. */
    Build build = mode.plain && program->source.language == LANGUAGE_PYTHON ? BUILD_ORDINARY : mode.build;
    /* A judge gives one processor, and numpy would otherwise start a thread for each. A server binds its symbols once
     * for all its copies. */
    const char *const variables[] = {"LANG=C.UTF-8",
                                     "OMP_NUM_THREADS=1",
                                     "OPENBLAS_NUM_THREADS=1",
                                     address,
                                     undefined,
                                     program->log        ? UNSET_HEAP
                                     : control           ? "LD_BIND_NOW=1"
                                     : program->original ? switches
                                                         : NULL,
                                     NULL};
    const char *const *arguments = (const char *const *)program->builds[build].arguments;
    Command command = {.count = 0};
    if (more) {
        add_words(&command, arguments);
        add_words(&command, more);
    }
    Launch launch = {.arguments = more ? command.words : arguments,
                     .variables = variables,
                     .folder = program->source.path || program->settings.file_io ? worker->folder.data : NULL,
                     .input = worker->input,
                     .control = control,
                     .sees_itself = is_sanitized(mode.build) || program->original, /* a copy may have the profiler */
                     .allowance = allowance,
                     .confinement = &worker->confinement};
    return process_start(&launch, &worker->outputs);
}

/* In the caller's own thread, as a server dies with the thread that started it. */
static void start_server(const Program *program, Worker *worker, RunMode mode)
{
    const struct timeval patience = {.tv_sec = 20};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        system_failed("socketpair");
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    worker->servers[mode.build] =
        (ForkServer){start(program, worker, mode, allowance_of(program, mode), ends[1], NULL, NULL), .control = ends[0],
                     .strict = mode.strict, .head_start = -1};
    close(ends[1]);
}

/* The program could write any number to its server's socket, and that process would then be killed. */
static bool is_copy_of(const ForkServer *server, int64_t pid)
{
    siginfo_t child;
    return pid > 0 && pid <= INT32_MAX && pid != server->pid && getsid((pid_t)pid) == server->pid &&
           waitid(P_PID, (id_t)pid, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Returns 0 if the server fails, after which runs start plainly. A read with a time-out can be interrupted even by a
 * SIGCHLD that nobody handles. */
static pid_t ask_server(ForkServer *server, const Trial *trial)
{
    int64_t pid = 0;
    if (send(server->control, trial->edits, sizeof trial->edits, MSG_NOSIGNAL) != sizeof trial->edits ||
        TEMP_FAILURE_RETRY(read(server->control, &pid, sizeof pid)) <= 0 || !is_copy_of(server, pid)) {
        stop_server(server);
        return 0;
    }
    ProcessInfo info;
    if (server->head_start < 0)
        server->head_start = process_info(server->pid, &info) ? info.seconds : 0;
    return (pid_t)pid;
}

RunResult run_afresh(const Program *program, Worker *worker, const Trial *trial, RunMode mode, Allowance allowance)
{
    char seed[24] = "", size[24] = "";
    bool has_arguments =
        program->kind == PROGRAM_GENERATOR && sscanf(trial->example->input.data, "%23s %23s", seed, size) == 2;
    mode.plain = !is_sanitized(mode.build) || mode.plain;
    pid_t pid = start(program, worker, mode, allowance, program->log,
                      has_arguments ? (const char *const[]){seed, size, NULL} : NULL, trial->edits);
    return process_watch(pid, false, allowance, &worker->outputs);
}

bool run_copy(Worker *worker, const Trial *trial, RunMode mode, Allowance allowance, RunResult *result)
{
    ForkServer *server = &worker->servers[mode.build];
    pid_t pid = ask_server(server, trial);
    allowance.head_start = mode.seconds == 0 ? server->head_start : 0;
    allowance.idle = BRIEF_SLEEP;
    if (pid != 0)
        *result = process_watch(pid, true, allowance, &worker->outputs);
    return pid != 0 && !result->asleep;
}

RunResult program_call(const Program *program, Build build, const char *folder, const Command *arguments,
                       const char *input, Buffer *printed, Buffer *errors)
{
    Worker worker = {.input = open(input, O_RDONLY | O_CLOEXEC), .confinement = confinement_for(program, folder, NULL)};
    RunMode mode = {.build = build, .plain = true, .strict = true};
    Allowance allowance = allowance_of(program, mode);
    allowance.output = allowance.file_size = MEGABYTE;
    put(&worker.folder, folder);
    outputs_open(&worker.outputs);
    pid_t pid = start(program, &worker, mode, allowance, 0, arguments->words, NULL);
    RunResult result = process_watch(pid, false, allowance, &worker.outputs);
    put(printed, buffer_text(&worker.outputs.printed));
    put(errors, buffer_text(&worker.outputs.errors_text));
    confinement_free(&worker.confinement);
    outputs_close(&worker.outputs);
    close(worker.input);
    buffer_free(&worker.folder);
    return result;
}

void prepare_workers(Program *program, size_t jobs, size_t count, RunMode mode)
{
    if (program->worker_count < jobs) {
        program_rest(program);
        program->workers = allocate(jobs, sizeof(Worker));
        for (; program->worker_count < jobs; program->worker_count++)
            worker_open(&program->workers[program->worker_count], program, program->worker_count);
    }
    /* The order of a Python set is drawn when the interpreter starts, so each large batch gets new servers. */
    bool renews = program->source.language == LANGUAGE_PYTHON && count >= 200;
    for (size_t job = 0; !mode.plain && job < MIN(jobs, count); job++) {
        ForkServer *server = &program->workers[job].servers[mode.build];
        bool is_stale = server->strict != mode.strict || (renews && server->head_start < 0.05);
        if (server->pid == 0 || (server->pid > 0 && is_stale)) {
            stop_server(server);
            start_server(program, &program->workers[job], mode);
        }
    }
}
