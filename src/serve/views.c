#include "serve/request.h"
#include "text/json.h"

json_t *problems_json(const Request *request)
{
    const Server *server = request->server;
    json_t *problems = json_array();
    for (size_t i = 0; i < server->class.problem_count; i++) {
        const SetProblem *set = &server->class.problems[i];
        const RunSettings *settings = &server->problems[i].examiner.settings;
        json_array_append_new(problems,
                              json_pack("{so so so so sf si sb}", "keys", keys_of(&server->class, i), "title",
                                        name_json(text_in(set->task.problem->title, request->lang)), "name",
                                        name_json(set->name), "file", name_json(set->file_io ? set->file_io : ""),
                                        "seconds", settings->seconds, "megabytes", (int)(settings->memory / MEGABYTE),
                                        "takesInput", has_right_program(set->task.problem)));
    }
    return problems;
}

json_t *attempt_json(const Request *request, const Attempt *attempt)
{
    static const char *const states[] = {
        [ATTEMPT_WAITING] = "waiting",   [ATTEMPT_JUDGING] = "judging",       [ATTEMPT_JUDGED] = "explaining",
        [ATTEMPT_PAUSED] = "explaining", [ATTEMPT_EXPLAINING] = "explaining", [ATTEMPT_DONE] = "done",
        [ATTEMPT_FAILED] = "failed",     [ATTEMPT_REFUSED] = "refused",       [ATTEMPT_HELD] = "held"};
    json_t *view =
        json_pack("{si si ss sI sb ss}", "number", attempt->number, "problem", (int)attempt->problem, "language",
                  ending_for(attempt->written_in), "age", (json_int_t)(time(NULL) - attempt->time), "hasInput",
                  attempt->has_input, "state", states[attempt->state]);
    if (attempt->state == ATTEMPT_WAITING && !attempt->result)
        json_object_set_new(view, "ahead", json_integer((json_int_t)place_in_queue(&request->server->class, attempt)));
    if (!attempt->result)
        return view;
    Work work = {.state = WORK_FOUND};
    SCOPED Buffer notes = {0};
    read_summary(summary_of(attempt), &(Audience){.lang = request->lang, .in_browser = true}, &work);
    put_work_notes(&work, request->lang, &notes);
    json_object_set_new(view, "result",
                        json_pack("{ss ss si so so sO?}", "verdict", verdict_code(work.verdict), "verdictName",
                                  verdict_name(work.verdict, request->lang), "score", work.score, "notes",
                                  foreign_json(&notes, false), "causes", lines_json(&work.causes), "board",
                                  json_object_get(attempt->result, "board")));
    json_object_set(view, "was", json_object_get(attempt->result, "was"));
    work_free(&work);
    return view;
}

json_t *attempts_json(const Request *request, const Pupil *pupil)
{
    json_t *attempts = json_array();
    for (size_t i = 0; i < pupil->attempt_count; i++)
        json_array_append_new(attempts, attempt_json(request, pupil->attempts[i]));
    return attempts;
}

void reply_report(Request *request, const Pupil *pupil)
{
    const Attempt *attempt = pupil ? attempt_numbered(pupil, query_number(request, "attempt")) : NULL;
    if (!attempt || !attempt->result) {
        refuse(request, MHD_HTTP_NOT_FOUND, TR(request->lang, "没有这份报告。", "There is no such report."));
        return;
    }
    SCOPED Buffer path = report_path(&request->server->class, attempt);
    SCOPED Buffer page = {0};
    SCOPED Buffer source = {0};
    put_stored_report(path.data, &(Audience){.lang = request->lang, .in_browser = true}, &page, &source);
    putf(&page, "<h4>%s</h4>%s", TR(request->lang, "源程序", "The source"), buffer_text(&source));
    reply_bytes(request, "text/html; charset=utf-8", &page);
}

void reply_source(Request *request, const Pupil *pupil)
{
    const Attempt *attempt = pupil ? attempt_numbered(pupil, query_number(request, "attempt")) : NULL;
    SCOPED Buffer path = attempt ? source_path(&request->server->class, attempt) : (Buffer){0};
    reply_file(request, "text/plain; charset=utf-8", buffer_text(&path));
}
