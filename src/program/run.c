/* Running a program on a batch of inputs, and reading what each run leaves. */
#include <stdatomic.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/spill.h"
#include "program/evidence.h"
#include "program/recorded.h"
#include "program/worker.h"
#include "text/encoding.h"

static void lay_out_input(const Worker *worker, const Buffer *input, bool crlf)
{
    SCOPED Buffer as_on_windows = {0};
    if (crlf) {
        put_replacing(&as_on_windows, buffer_text(input), "\n", "\r\n");
        input = &as_on_windows;
    }
    if (lseek(worker->writer, 0, SEEK_SET) != 0 || !write_all(worker->writer, input->data, input->length) ||
        ftruncate(worker->writer, (off_t)input->length) != 0 || lseek(worker->input, 0, SEEK_SET) != 0)
        system_failed(worker->folder.data);
    if (worker->output_file.data && truncate(worker->output_file.data, 0) != 0 &&
        !write_file(worker->output_file.data, "", 0))
        system_failed(worker->output_file.data);
}

typedef struct {
    int input, output;
} Watches;

static Watches watch_opens(Worker *worker)
{
    if (worker->opens < 0)
        worker->opens = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    return (Watches){inotify_add_watch(worker->opens, worker->input_file.data, IN_OPEN | IN_ONESHOT),
                     inotify_add_watch(worker->opens, worker->output_file.data, IN_OPEN | IN_ONESHOT)};
}

/* A watch ends itself at the first open, so one that can still be removed saw none. Where the system gave no watch,
 * the file counts as opened: nothing is claimed. */
static bool was_opened(const Worker *worker, int watch)
{
    bool opened = watch < 0 || inotify_rm_watch(worker->opens, watch) != 0;
    char events[256];
    while (read(worker->opens, events, sizeof events) > 0)
        ;
    return opened;
}

static FileUse file_use_of(const Program *program, const Worker *worker, Watches watches)
{
    FileUse files = {.read_standard_input = lseek(worker->input, 0, SEEK_CUR) > 0,
                     .wrote_standard_output = worker->outputs.printed.length > 0};
    if (worker->input_file.data) {
        files.opened_input_file = was_opened(worker, watches.input);
        files.opened_output_file = was_opened(worker, watches.output);
    }
    read_failed_opens(&worker->outputs.errors_text, &files);
    Diagnostic *failed[] = {&files.failed_read, &files.failed_write};
    for (size_t i = 0; i < COUNT_OF(failed); i++)
        if (*failed[i]->message && failed[i]->line == 0)
            failed[i]->line = line_of_file_name(&program->source, failed[i]->message);
    return files;
}

static void read_output_file(const Program *program, Worker *worker, size_t limit, RunResult *result)
{
    Buffer *printed = &worker->outputs.printed;
    struct stat about;
    if (program->kind != PROGRAM_OF_PUPIL && stat(worker->output_file.data, &about) == 0 && about.st_size == 0)
        return;
    buffer_cut(printed, 0);
    read_file(worker->output_file.data, limit + 1, printed);
    if (printed->length > limit)
        *result = (RunResult){.verdict = VERDICT_OLE, .cost = result->cost};
}

/* An exception in a thread leaves the exit status alone. */
static bool find_evidence(const Program *program, RunMode mode, bool failed, const Buffer *errors, Evidence *evidence)
{
    if (is_sanitized(mode.build))
        return read_sanitizer_report(errors, file_name_of(program->source.path), failed, evidence);
    return program->source.language == LANGUAGE_PYTHON && read_traceback(errors, evidence);
}

static bool is_ascii(const Buffer *text)
{
    for (size_t i = 0; i < text->length; i++)
        if (!isascii((unsigned char)text->data[i]))
            return false;
    return true;
}

static bool matches_if_decoded(Comparison comparison, const Buffer *encoded, const char *encoding, const Buffer *other)
{
    if (is_ascii(other))
        return false;
    SCOPED Buffer decoded = {0};
    put_decoded(&decoded, span_of(encoded), encoding);
    return outputs_match(comparison, span_of(&decoded), span_of(other));
}

static void decode_output(const RunSettings *settings, Buffer *output)
{
    Buffer decoded = {0};
    if (!encoding_of(span_of(output), settings->encoding))
        return;
    put_decoded(&decoded, span_of(output), settings->encoding);
    buffer_free(output);
    *output = decoded;
}

/* A character or two of GBK may pass for UTF-8, and so be still undecoded here. */
static void judge_output(const RunSettings *settings, const Example *example, Buffer *remark, Run *run)
{
    const Buffer *output = run->output, *answer = &example->answer;
    const char *encoding = settings->encoding ? settings->encoding : "GBK";
    if (example->lacks_answer) {
        run->is_right = settings->checker->accepts(settings->checker, example, output, remark, &run->credit);
        return;
    }
    run->is_right = outputs_match(settings->comparison, span_of(output), span_of(answer));
    run->differs_in_encoding = !run->is_right && (matches_if_decoded(settings->comparison, output, encoding, answer) ||
                                                  matches_if_decoded(settings->comparison, answer, encoding, output));
    run->is_right |= run->differs_in_encoding && settings->encoding;
    if (!run->is_right && settings->checker)
        run->is_right = settings->checker->accepts(settings->checker, example, output, remark, &run->credit);
}

static void run_trial(const Program *program, Worker *worker, Trial *trial, RunMode mode)
{
    Outputs *outputs = &worker->outputs;
    Allowance allowance = allowance_of(program, mode);
    allowance.output = mode.answers ? MOST_INPUT_BYTES : MEGABYTE + 4 * trial->example->answer.length;
    allowance.output_file = worker->output_file.data;
    lay_out_input(worker, &trial->example->input, mode.crlf);
    Watches watches = mode.plain && worker->input_file.data ? watch_opens(worker) : (Watches){-1, -1};

    SCOPED Buffer remark = {0};
    Run run = {.output = &outputs->printed, .errors = &outputs->errors_text, .remark = &remark};
    bool has_server = !mode.plain && worker->servers[mode.build].pid > 0;
    if (!has_server) {
        run.result = run_afresh(program, worker, trial, mode, allowance);
    } else if (!run_copy(worker, trial, mode, allowance, &run.result)) {
        /* A copy may have read and printed by now. */
        outputs_discard(outputs);
        lay_out_input(worker, &trial->example->input, mode.crlf);
        run.result = run_afresh(program, worker, trial, mode, allowance);
    }
    mode.plain |= run.result.asleep; /* as only a run that was started afresh can end so */

    FileUse files;
    if (mode.plain) {
        files = file_use_of(program, worker, watches);
        run.files = &files;
    }
    if (worker->output_file.data)
        read_output_file(program, worker, allowance.output, &run.result);
    Evidence evidence;
    if (run.result.verdict == VERDICT_RE && ran_out_of_memory(run.errors))
        run.result = (RunResult){.verdict = VERDICT_MLE, .cost = run.result.cost};
    else if (run.errors->length > 0 &&
             find_evidence(program, mode, run.result.verdict != VERDICT_AC, run.errors, &evidence))
        run.evidence = &evidence;
    run.result.failed_assertion = run.result.verdict == VERDICT_RE && failed_an_assertion(run.errors);
    decode_output(&program->settings, &outputs->printed);
    if (run.result.verdict == VERDICT_AC && !mode.answers)
        judge_output(&program->settings, trial->example, &remark, &run);
    trial_judge(trial, mode, &run);
    if (trial->example->input.length + trial->example->answer.length >= WORTH_SPILLING)
        release_spilled();
}

RunResult run_recorded(Program *copy, const Example *example, int log, Buffer *output)
{
    enum { KEPT_OUTPUT = 16 * MEGABYTE };
    const RunMode mode = {.build = BUILD_ORDINARY, .plain = true};
    Allowance allowance = allowance_of(copy, mode);
    prepare_workers(copy, 1, 1, mode);
    Worker *worker = copy->workers;
    int pipe = worker->outputs.output[1], file = memfd_create("output", MFD_CLOEXEC);
    if (file < 0)
        system_failed("memfd_create");
    lay_out_input(worker, &example->input, false);
    allowance.file_size = 2 * (size_t)KEPT_OUTPUT;
    worker->outputs.output[1] = file;
    copy->log = log;
    RunResult result = run_afresh(copy, worker, &(Trial){.example = example}, mode, allowance);
    worker->outputs.output[1] = pipe;
    SCOPED Buffer path = {0};
    putf(&path, "/proc/self/fd/%d", file);
    read_file(worker->output_file.data ? worker->output_file.data : path.data, KEPT_OUTPUT, output);
    close(file);
    charge(&copy->subject, result.cost);
    return result;
}

typedef struct {
    const Program *program;
    Trial *const *trials;
    RunMode mode;
    atomic_llong microseconds_left;
} Batch;

static bool run_one(void *context, size_t index, size_t job)
{
    Batch *batch = context;
    Trial *trial = batch->trials[index];
    run_trial(batch->program, &batch->program->workers[job], trial, batch->mode);
    long long cost = (long long)(trial->result.cost * 1e6);
    return atomic_fetch_sub(&batch->microseconds_left, cost) > cost;
}

/* The system refuses to start a program whose arrays it could never hold, and all that shows is a crash. */
static bool is_too_large_to_start(const Program *program)
{
    struct sysinfo machine;
    struct rlimit space;
    size_t size = program->facts.static_size;
    return size > program->settings.memory && sysinfo(&machine) == 0 && getrlimit(RLIMIT_AS, &space) == 0 &&
           size > MIN((machine.totalram + machine.totalswap) * machine.mem_unit, space.rlim_cur);
}

size_t program_run(Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget)
{
    Program *program = (Program *)subject;
    enum { MOST_SLEEPERS = 32 };
    size_t jobs = MAX(program->settings.jobs, MIN(MIN(mode.jobs, count), MOST_SLEEPERS));
    /* A right program's overflow would make its answers wrong, and nothing would show it. */
    mode.strict |= program->kind != PROGRAM_OF_PUPIL;
    if (is_too_large_to_start(program)) {
        Buffer nothing = {0};
        const Run refused = {.result = {.verdict = VERDICT_MLE}, .output = &nothing, .errors = &nothing};
        for (size_t i = 0; i < count; i++)
            trial_judge(trials[i], mode, &refused);
        return count;
    }
    subject->has_build(subject, mode.build);
    prepare_workers(program, jobs, count, mode);
    Batch batch = {program, trials, mode, (long long)(MIN(budget, (double)jobs) * 1e6)};
    return in_parallel(jobs, count, run_one, &batch);
}
