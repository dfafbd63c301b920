/* One job, in a process of its own. */
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/hash.h"
#include "boards/board.h"
#include "boards/scene/scene.h"
#include "class/result_cache.h"
#include "exchange/package.h"
#include "problem/disk.h"
#include "problem/sampling.h"
#include "serve/server.h"

typedef struct {
    Server *server;
    const JobOrder *order;
    Examiner examiner;
    GradingOptions grading;
    Error error;
    Buffer warnings;
    bool is_stopped;
} Judging;

/* It is exact in JSON. */
static int64_t short_hash(const Buffer *bytes)
{
    return (int64_t)(hash_bytes(buffer_text(bytes), bytes->length) >> 12);
}

int64_t hash_of_input(const Buffer *input)
{
    return short_hash(&(Buffer){input->data, MIN(input->length, (size_t)LONGEST_IN_BROWSER), 0});
}

static bool open_problem(Judging *judging)
{
    Server *server = judging->server;
    const json_t *row = judging->order->row, *options = json_object_get(row, "options");
    SCOPED Buffer path = problem_path(&server->store, row);
    keep_secret(buffer_text(&path));
    const Problem *problem = has_key(row, "built_in")
                                 ? problem_with_id(text_at(row, "built_in"))
                                 : problem_from_disk(buffer_text(&path), &judging->warnings, &judging->error);
    if (!problem)
        return FAIL(&judging->error, "这个 qipan 没有 %s 这道题", "this qipan has no problem %s",
                    text_at(row, "built_in"));
    if (judging->error.is_set)
        return false;
    const Edition *chosen = edition_named(problem, text_at(options, "edition"));
    Task task = {problem, chosen ? chosen : problem->editions};
    const Settings *own = &task.edition->settings;
    RunSettings settings = {
        has_key(options, "seconds") ? json_number_value(json_object_get(options, "seconds")) : own->seconds,
        (size_t)(has_key(options, "megabytes") ? number_at(options, "megabytes") : own->megabytes) * MEGABYTE,
        judging->order->cores,
        has_key(options, "file") ? text_at(options, "file") : own->file,
        problem->comparison,
        .encoding = server->encoding};
    judging->grading.plan = (PlanOptions){server->seed, .with_widest = !chosen, .exact_scores = true};
    judging->examiner = (Examiner){task, settings, &server->toolchain, &judging->error, .programs = NULL};
    return examiner_open(&judging->examiner, false);
}

static bool make_plan(Judging *judging)
{
    return examiner_plan(&judging->examiner, judging->grading.plan, NULL, &judging->warnings);
}

static json_int_t conditions_of(const Judging *judging)
{
    SCOPED Buffer conditions = {0};
    put_conditions(&judging->examiner, judging->grading, &conditions);
    return short_hash(&conditions);
}

/* Takes over the result. */
static void save_result(const Judging *judging, json_t *result)
{
    SCOPED Buffer path = path_in(judging->order->scratch, "result");
    SCOPED Buffer text = {0};
    put_json(&text, result);
    if (!write_buffer(&text, path.data))
        system_failed(path.data);
}

/* It gives the limits and the files of this item, which need not be the problem's own. */
static json_t *statement_json(const Examiner *examiner, Lang lang)
{
    SCOPED Buffer html = {0};
    Problem problem = *examiner->task.problem;
    Edition *edition = &problem.editions[examiner->task.edition - examiner->task.problem->editions];
    edition->settings.seconds = examiner->settings.seconds;
    edition->settings.megabytes = (int)(examiner->settings.memory / MEGABYTE);
    edition->settings.file = examiner->settings.file_io;
    put_statement_html((Task){&problem, edition}, lang, &html);
    return foreign_json(&html, false);
}

static json_t *describe_item(Judging *judging)
{
    const Examiner *examiner = &judging->examiner;
    Task task = examiner->task;
    json_t *samples = json_array();
    Example sample;
    for (size_t i = 0; example_sample(task, i, &sample); i++) {
        json_array_append_new(samples, json_integer(hash_of_input(&sample.input)));
        example_free(&sample);
    }
    const char *file = examiner->settings.file_io;
    return json_pack("{s{sf si so so sb sb sI} so so}", "prepared", "seconds", examiner->settings.seconds, "megabytes",
                     (int)(examiner->settings.memory / MEGABYTE), "file", name_json(file), "samples", samples,
                     "has_right_program", has_right_program(task.problem), "has_tests_alone", !can_sample(task),
                     "conditions", conditions_of(judging), "zh", statement_json(examiner, LANG_ZH), "en",
                     statement_json(examiner, LANG_EN));
}

static int prepare(Judging *judging)
{
    json_t *result = open_problem(judging) && (judging->order->kind == JOB_STATEMENT || make_plan(judging))
                         ? describe_item(judging)
                         : NULL;
    if (judging->error.is_set)
        result = json_pack("{s{so}}", "prepared", "fault", foreign_json(&judging->error.text, false));
    else
        json_object_set_new(json_object_get(result, "prepared"), "warnings", foreign_json(&judging->warnings, false));
    save_result(judging, result);
    return JOB_DONE;
}

/* The failing input as the classroom page reads it, or null if the page could not draw it. */
static json_t *board_json(const Report *report)
{
    enum { MOST_THINGS = 300 };
    Task task;
    Example example;
    if (!board_example(report, json_array_get(shown_findings(report), 0), &task, &example))
        return NULL;
    const BoardProblem *board = board_of(task.problem);
    const Case *c = case_of(&example);
    SCOPED Buffer input = {0};
    if (c->count <= MOST_THINGS && !(board->names.rows && MAX(c->rows, c->columns) >= board->first + AXIS_MAX))
        write_case(board, task.problem->editions->solver, c, &input);
    example_free(&example);
    return input.data ? json_pack("{ss ss}", "problem", task.problem->id, "input", input.data) : NULL;
}

static void save_report(const Judging *judging, const Report *report, bool is_final)
{
    save_result(judging, json_pack("{sO so* sI sb}", "report", report, "board", board_json(report), "conditions",
                                   conditions_of(judging), "is_final", is_final));
}

/* The job waits here until no verdict is waited for. */
static bool tell_verdict(void *context, const Report *report)
{
    Judging *judging = context;
    const JobOrder *order = judging->order;
    char word = GO_ON;
    if (order->kind != JOB_VERDICT || number_at(order->row, "has_input"))
        return true;
    save_report(judging, report, false);
    programs_rest(judging->examiner.programs);
    judging->is_stopped = write(order->channel, &word, 1) != 1 || read(order->channel, &word, 1) != 1 || word != GO_ON;
    return !judging->is_stopped;
}

/* Returns false, with the reason saved, if the description or the right program refuses it. With no description, even a
 * crash is no fault of the problem's. */
static bool read_own_input(Judging *judging, Example *example)
{
    const Buffer *text = &judging->order->input;
    Task task = judging->examiner.task;
    Reader readers[2];
    bool is_read = true;
    for (Lang lang = LANG_EN; lang <= LANG_ZH; lang++) {
        readers[lang] = (Reader){.cursor = cursor_on_text(buffer_text(text), text->length), .lang = lang};
        is_read = example_read(task, task.edition->format, &readers[lang], example);
    }
    if (is_read && (judging->order->kind == JOB_SAMPLES || example_answer(task, example)))
        return true;
    Text reason = {buffer_text(&readers[LANG_ZH].message), buffer_text(&readers[LANG_EN].message)};
    Message *refusal =
        is_read ? MESSAGE(MSG_INPUT_WITHOUT_ANSWER) : MESSAGE(MSG_INPUT_REFUSED, readers->place.line, reason);
    save_result(judging, json_pack("{s{s[o]}}", "report", "notes", refusal));
    return false;
}

static int judge(Judging *judging)
{
    const JobOrder *order = judging->order;
    bool has_input = number_at(order->row, "has_input");
    Example own;
    ExamineOptions options = {.scores = true,
                              .samples_only = order->kind == JOB_SAMPLES,
                              .own_input = has_input ? &own : NULL,
                              .longest_text = LONGEST_IN_BROWSER + 1,
                              .on_verdict = tell_verdict,
                              .context = judging};
    SCOPED Buffer name = plain_file_name(text_at(order->row, "name"));
    SCOPED Buffer faults = {0};
    putf(&name, ".%s", text_at(order->row, "language"));
    if (!open_problem(judging) || !(has_input || options.samples_only || make_plan(judging)))
        return JOB_PROBLEM_FAULT;
    if (has_input && !read_own_input(judging, &own))
        return JOB_INPUT_REFUSED;
    if (has_input && !options.samples_only)
        plan_add_own_input(&judging->examiner.plan, judging->examiner.task, &own);
    json_auto_t *report =
        examine(&judging->examiner, source_from(name.data, &order->source), &options, &judging->error);
    put_new_faults(&judging->examiner, &faults);
    if (faults.length > 0)
        judging->server->note("%.*s", SPAN(trimmed(&faults)));
    if (report && !judging->is_stopped)
        save_report(judging, report, true);
    return report ? JOB_DONE : JOB_PROBLEM_FAULT;
}

void run_job(Server *server, const JobOrder *order)
{
    enum { NICENESS = 10 };
    Judging judging = {server, order, .error = {.lang = server->lang}};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* Pages come before judging. A verdict goes by processor time, so it does not change. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    /* A pupil's connection, and the folder's lock, must end when the server lets go of them. */
    close_all_but((const int[]){STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, order->channel}, 4);
    make_folder(order->scratch);
    server->toolchain.scratch = order->scratch;
    int status = order->kind <= JOB_PLAN ? prepare(&judging) : judge(&judging);
    if (status == JOB_PROBLEM_FAULT)
        server->note("%s", buffer_text(&judging.error.text));
    programs_rest(judging.examiner.programs);
    _exit(status);
}
