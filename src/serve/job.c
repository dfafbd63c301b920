/* Judging one attempt, in a process of its own. */
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "boards/board.h"
#include "boards/scene/scene.h"
#include "serve/server.h"

typedef struct {
    const Class *class;
    const Attempt *attempt;
    Examiner *examiner;
    int channel;
    bool is_stopped;
} Judging;

/* The failing input as the classroom page reads it, or null if the page could not draw it. */
static json_t *board_json(const Report *report)
{
    enum { MOST_THINGS = 300 };
    Task task;
    Example example;
    if (!board_example(report, json_array_get(shown_findings(report), 0), &task, &example))
        return json_null();
    const BoardProblem *board = board_of(task.problem);
    const Case *c = case_of(&example);
    SCOPED Buffer input = {0};
    if (c->count <= MOST_THINGS && !(board->names.rows && MAX(c->rows, c->columns) >= board->first + AXIS_MAX))
        write_case(board, task.problem->editions->solver, c, &input);
    example_free(&example);
    return input.data ? json_pack("{ss ss}", "problem", task.problem->id, "input", input.data) : json_null();
}

static json_t *mark_of(const json_t *summary)
{
    return json_pack("{ss si}", "verdict", text_at(summary, "verdict"), "score", number_at(summary, "score"));
}

static void save_part(const Judging *judging, const char *ending, json_t *value)
{
    SCOPED Buffer path =
        stored_path(judging->class, judging->attempt->pupil, "%d.%s", judging->attempt->number, ending);
    if (!save_json(path.data, value))
        system_failed(path.data);
}

/* A program that is run again for its clues, as after a restart, may act otherwise. Its mark then stands, and it goes
 * without them. */
static void save_result(const Judging *judging, const Report *report, bool is_final)
{
    const Attempt *attempt = judging->attempt;
    json_t *summary = json_object_get(report, "summary");
    json_auto_t *before = mark_of(summary_of(attempt));
    json_auto_t *now = mark_of(summary);
    if (attempt->state == ATTEMPT_JUDGED && !json_equal(before, now)) {
        json_object_set_new(attempt->result, "explained", json_true());
        save_part(judging, "json", json_incref(attempt->result));
        return;
    }
    bool is_judged_again = attempt->state == ATTEMPT_WAITING && attempt->result;
    save_part(judging, "report", json_incref((json_t *)report));
    save_part(judging, "json",
              json_pack("{sI sb so sO sO*}", "conditions",
                        (json_int_t)judging->class->store.conditions[attempt->problem], "explained", is_final, "board",
                        board_json(report), "summary", summary, "was",
                        is_judged_again ? before : json_object_get(attempt->result, "was")));
}

/* The job waits here until no verdict is waited for. */
static bool tell_verdict(void *context, const Report *report)
{
    Judging *judging = context;
    char word = GO_ON;
    if (judging->attempt->state != ATTEMPT_WAITING || judging->attempt->has_input)
        return true;
    save_result(judging, report, false);
    programs_rest(judging->examiner->programs);
    judging->is_stopped =
        write(judging->channel, &word, 1) != 1 || read(judging->channel, &word, 1) != 1 || word != GO_ON;
    return !judging->is_stopped;
}

/* Returns false if the right program refuses it. With no description, even a crash is no fault of the problem's. */
static bool use_own_input(const Judging *judging)
{
    Examiner *examiner = judging->examiner;
    SCOPED Buffer path = stored_path(judging->class, judging->attempt->pupil, "%d.in", judging->attempt->number);
    Buffer text = {0};
    Example example;
    if (!read_file(path.data, SIZE_MAX, &text))
        system_failed(path.data);
    if (!example_make(examiner->task, &text, &example) || !example_answer(examiner->task, &example))
        return examiner->error->is_set && examiner->task.edition->format;
    examiner->plan = examiner->widest = (Plan){.seed = examiner->plan.seed};
    plan_add_own_input(&examiner->plan, examiner->task, &example);
    return true;
}

static int judge(Server *server, Judging *judging, size_t cores)
{
    const Attempt *attempt = judging->attempt;
    SCOPED Buffer path = source_path(judging->class, attempt);
    SCOPED Buffer name = {0};
    SCOPED Buffer text = {0};
    if (attempt->has_input && !use_own_input(judging))
        return JOB_INPUT_REFUSED;
    if (!read_file(path.data, SIZE_MAX, &text))
        system_failed(path.data);
    putf(&name, "%s.%s", judging->class->problems[attempt->problem].name, ending_for(attempt->written_in));
    ExamineOptions options = {.scores = true,
                              .jobs = cores,
                              .longest_text = LONGEST_IN_BROWSER + 1,
                              .on_verdict = tell_verdict,
                              .context = judging};
    Error *error = judging->examiner->error;
    json_auto_t *report = examine(judging->examiner, source_from(name.data, &text), &options, error);
    SCOPED Buffer faults = {0};
    put_new_faults(judging->examiner, &faults);
    if (faults.length > 0)
        server->note("%.*s", SPAN(trimmed(&faults)));
    if (!report)
        server->note("%s", error->text.data);
    else if (!judging->is_stopped)
        save_result(judging, report, true);
    return report ? JOB_DONE : JOB_PROBLEM_FAULT;
}

void run_job(Server *server, const Attempt *attempt, const char *scratch, int channel, size_t cores)
{
    Examiner *examiner = &server->problems[attempt->problem].examiner;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* A pupil's connection, and the folder's lock, must end when the server lets go of them. */
    close_all_but((const int[]){STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, channel}, 4);
    make_folder(scratch);
    server->toolchain.scratch = scratch;
    programs_move(examiner->programs);
    int status = judge(server, &(Judging){&server->class, attempt, examiner, channel, false}, cores);
    programs_rest(examiner->programs);
    _exit(status);
}
