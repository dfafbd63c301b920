/* Running a program on many inputs. Each job has a bench of its own: an input file, pipes and fork servers. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "run/program.h"

typedef struct {
    bool prepared;
    Confinement confinement;
    pid_t server; /* 0 before it is started, and -1 if it is of no use */
    int control;
} Build;

struct Bench {
    Buffer folder, output_file;
    int writer, input; /* two descriptors of one file */
    Outputs outputs;
    Build builds[2]; /* the judge's and the sanitized one */
    bool printed_to_screen;
};

static void bench_open(Bench *bench, const Program *program, size_t job)
{
    const char *name = program->settings.file_io;
    putf(&bench->folder, "%s/%zu", program->folder.data, job);
    make_folder(bench->folder.data);
    Buffer path = {0};
    if (name) {
        putf(&bench->output_file, "%s/%s.out", bench->folder.data, name);
        putf(&path, "%s/%s.in", bench->folder.data, name);
        bench->writer =
            write_file(bench->output_file.data, "", 0) ? open(path.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
    } else {
        bench->writer = memfd_create("input", MFD_CLOEXEC);
        putf(&path, "/proc/self/fd/%d", bench->writer);
    }
    bench->input = open(name ? "/dev/null" : path.data, O_RDONLY | O_CLOEXEC);
    if (bench->writer < 0 || bench->input < 0)
        system_failed(path.data);
    outputs_open(&bench->outputs);
    buffer_free(&path);
}

static void stop_server(Build *build)
{
    if (build->server > 0) {
        kill(-build->server, SIGKILL);
        waitpid(build->server, NULL, 0);
        close(build->control);
    }
    build->server = -1;
}

void benches_free(Program *program)
{
    for (Bench *bench = program->benches; bench && bench < program->benches + program->settings.jobs; bench++) {
        for (Build *build = bench->builds; build < bench->builds + COUNT_OF(bench->builds); build++) {
            stop_server(build);
            if (build->prepared)
                confinement_free(&build->confinement);
        }
        close(bench->writer);
        close(bench->input);
        outputs_close(&bench->outputs);
        buffer_free(&bench->folder);
        buffer_free(&bench->output_file);
    }
    free(program->benches);
}

/* An address-space limit at the memory limit itself would turn each MLE into a crash, so it only backs up the watch. */
static Allowance allowance_of(const Program *program, bool sanitized)
{
    const RunSettings *settings = &program->settings;
    Allowance allowance = {settings->seconds, settings->memory, 0, (size_t)8 * MEGABYTE, !program->source};
    if (sanitized) {
        allowance.seconds = MAX(2 * allowance.seconds, 2);
        allowance.memory = 2 * allowance.memory + (size_t)256 * MEGABYTE;
    } else if (program->source) {
        allowance.address_space = 2 * allowance.memory + (size_t)192 * MEGABYTE;
    }
    return allowance;
}

static pid_t start(const Program *program, const Bench *bench, RunMode mode, int control)
{
    /* Naming a line costs a tenth of a second, so only a plain run does it. LeakSanitizer cannot work confined. */
    char address[160], undefined[80];
    snprintf(address, sizeof address,
             "ASAN_OPTIONS=detect_leaks=0:disable_coredump=0:allocator_may_return_null=1:symbolize=%d", mode.plain);
    snprintf(undefined, sizeof undefined, "UBSAN_OPTIONS=print_stacktrace=%d:symbolize=%d", mode.plain, mode.plain);
    Buffer path = {0}, home = {0};
    putf(&path, "PATH=%s", getenv("PATH") ? getenv("PATH") : "");
    putf(&home, "HOME=%s", getenv("HOME") ? getenv("HOME") : "/");
    Launch launch = {.arguments = (const char *const *)program->arguments[mode.sanitized],
                     .environment =
                         (const char *const[]){path.data, home.data, "LANG=C.UTF-8", address, undefined, NULL},
                     .folder = program->source || program->settings.file_io ? bench->folder.data : NULL,
                     .input = bench->input,
                     .control = control,
                     .allowance = allowance_of(program, mode.sanitized),
                     .confinement = &bench->builds[mode.sanitized].confinement};
    pid_t pid = process_start(&launch, &bench->outputs);
    if (pid < 0)
        system_failed(launch.arguments[0]);
    buffer_free(&path);
    buffer_free(&home);
    return pid;
}

/* In the caller's own thread, as a server dies with the thread that started it. */
static void prepare(const Program *program, Bench *bench, RunMode mode)
{
    Build *build = &bench->builds[mode.sanitized];
    if (!build->prepared) {
        Policy policy = {bench->output_file.data, !program->source,
                         program->source && !mode.sanitized ? program->settings.memory : 0};
        build->confinement = confinement_prepare(program->toolchain->protection, policy);
        build->prepared = true;
    }
    if (mode.plain || build->server != 0)
        return;
    const struct timeval patience = {.tv_sec = 20};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        system_failed("socketpair");
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    build->server = start(program, bench, mode, ends[1]);
    build->control = ends[0];
    close(ends[1]);
}

/* Returns 0 if the server fails, after which runs start plainly. */
static pid_t ask_server(Build *build)
{
    long pid = 0;
    if (build->server > 0 && (send(build->control, "", 1, MSG_NOSIGNAL) != 1 ||
                              read(build->control, &pid, sizeof pid) != (ssize_t)sizeof pid || pid <= 0))
        stop_server(build);
    return build->server > 0 ? (pid_t)pid : 0;
}

static void lay_out_input(const Bench *bench, const Buffer *input)
{
    if (lseek(bench->writer, 0, SEEK_SET) != 0 || !write_all(bench->writer, input->data, input->length) ||
        ftruncate(bench->writer, (off_t)input->length) != 0 || lseek(bench->input, 0, SEEK_SET) != 0 ||
        (bench->output_file.data && !write_file(bench->output_file.data, "", 0)))
        system_failed(bench->folder.data);
}

static void run_trial(const Program *program, Bench *bench, Trial *trial, RunMode mode)
{
    Outputs *outputs = &bench->outputs;
    size_t output_limit = MEGABYTE + 2 * trial->example->answer.length;
    lay_out_input(bench, &trial->example->input);
    pid_t forked = mode.plain ? 0 : ask_server(&bench->builds[mode.sanitized]);
    Ending ending = process_watch(forked ? forked : start(program, bench, mode, 0), forked,
                                  allowance_of(program, mode.sanitized), output_limit, outputs);
    if (bench->output_file.data) {
        bench->printed_to_screen |= outputs->printed.length > 0;
        buffer_cut(&outputs->printed, 0);
        read_file(bench->output_file.data, output_limit + 1, &outputs->printed);
        if (outputs->printed.length > output_limit)
            ending = (Ending){.verdict = VERDICT_OLE, .cost = ending.cost};
    }
    Evidence evidence;
    bool found = ending.verdict != VERDICT_AC &&
                 (mode.sanitized ? read_sanitizer_report(&outputs->complaints, file_name_of(program->source), &evidence)
                                 : read_traceback(&outputs->complaints, &evidence));
    trial_judge(trial, mode, ending, &outputs->printed, found ? &evidence : NULL);
}

typedef struct {
    const Program *program;
    Trial *const *trials;
    RunMode mode;
    double deadline;
} Batch;

static bool run_one(void *context, size_t index, size_t job)
{
    const Batch *batch = context;
    run_trial(batch->program, &batch->program->benches[job], batch->trials[index], batch->mode);
    return seconds_now() < batch->deadline;
}

size_t program_run(Subject *subject, Trial *const *trials, size_t count, RunMode mode)
{
    Program *program = (Program *)subject;
    size_t jobs = program->settings.jobs;
    /* Judges that count address space fail such a program on every test, and it might not even start. */
    if (program->static_size > program->settings.memory) {
        for (size_t i = 0; i < count; i++)
            trial_judge(trials[i], mode, (Ending){.verdict = VERDICT_MLE}, &(Buffer){0}, NULL);
        return count;
    }
    if (!program->benches) {
        program->benches = allocate(jobs, sizeof(Bench));
        for (size_t job = 0; job < jobs; job++)
            bench_open(&program->benches[job], program, job);
    }
    for (size_t job = 0; job < MIN(jobs, count); job++)
        prepare(program, &program->benches[job], mode);
    count = in_parallel(jobs, count, run_one, &(Batch){program, trials, mode, seconds_now() + 1});
    for (size_t job = 0; job < jobs; job++)
        program->printed_to_screen |= program->benches[job].printed_to_screen;
    return count;
}
