/* What the coach's page asks for. */
#include <errno.h>
#include <unistd.h>

#include "serve/request.h"
#include "text/json.h"

#ifdef QIPAN_WITHOUT_XLSX
#define HAS_XLSX false
#else
#define HAS_XLSX true
#endif

/* The page takes the secret out of the address at once, so a projector never shows it. */
void admit_coach(Request *request)
{
    const Class *class = &request->server->class;
    if (!is_same_secret(request->path + strlen("/key/"), class->store.secret)) {
        refuse(request, MHD_HTTP_FORBIDDEN,
               TR(request->lang, "这不是这个班的教师链接。", "That is not the coach's link for this class."));
        return;
    }
    reply_embedded(request, "coach.html");
    set_cookie(request, "coach", class->store.secret);
}

/* The latest attempt, with how many there were and for how long they have been failing. */
static json_t *cell_json(const Request *request, const Pupil *pupil, size_t problem)
{
    const Attempt *latest = latest_attempt(pupil, problem), *first_failure = NULL;
    int count = 0, failures = 0;
    for (size_t i = 0; i < pupil->attempt_count; i++) {
        const Attempt *attempt = pupil->attempts[i];
        if (attempt->problem != problem || attempt->has_input)
            continue;
        count++;
        if (!attempt->result)
            continue;
        bool passed = verdict_of(summary_of(attempt)) == VERDICT_AC;
        failures = passed ? 0 : failures + 1;
        first_failure = failures == 1 ? attempt : first_failure;
    }
    if (!latest)
        return json_null();
    return json_pack("{so si si sI}", "latest", attempt_json(request, latest), "attempts", count, "failures", failures,
                     "failingFor", (json_int_t)(failures > 0 && first_failure ? time(NULL) - first_failure->time : 0));
}

/* What the coach may have to decide about each problem's marks. */
static json_t *standings_json(const Class *class, Lang lang)
{
    json_t *all = json_array();
    for (size_t problem = 0; problem < class->problem_count; problem++) {
        Standing standing = standing_of(class, problem);
        json_auto_t *summaries = json_array();
        SCOPED Buffer dissent = {0};
        for (const Pupil *pupil = class->pupils; pupil < class->pupils + class->count; pupil++)
            if (latest_attempt(pupil, problem))
                json_array_append(summaries, (json_t *)summary_of(latest_attempt(pupil, problem)));
        put_shared_dissent(summaries, lang, &dissent);
        json_array_append_new(all, json_pack("{si si si so}", "doubtful", standing.doubtful, "stale", standing.stale,
                                             "judging", standing.judging, "dissent", foreign_json(&dissent, false)));
    }
    return all;
}

void show_table(Request *request)
{
    const Server *server = request->server;
    const Class *class = &server->class;
    json_t *pupils = json_array();
    for (size_t i = 0; i < class->count; i++) {
        const Pupil *pupil = &class->pupils[i];
        json_t *cells = json_array();
        for (size_t problem = 0; problem < class->problem_count; problem++)
            json_array_append_new(cells, cell_json(request, pupil, problem));
        json_array_append_new(
            pupils, json_pack("{si so so sb so}", "id", pupil->id, "name", foreign_json(&pupil->name, false), "number",
                              foreign_json(&pupil->number, false), "isTaken", *pupil->token != '\0', "cells", cells));
    }
    reply_json(request, json_pack("{so so so ss sO sb sb}", "problems", problems_json(request), "standings",
                                  standings_json(class, request->lang), "pupils", pupils, "code",
                                  server->is_on_network ? class->store.code : "", "addresses", server->addresses,
                                  "hasBoardPage", server->board_page.length > 0, "hasWorkbook", HAS_XLSX));
}

static Pupil *pupil_asked_about(Request *request, int id)
{
    Pupil *pupil = pupil_with_id(&request->server->class, id);
    if (!pupil)
        refuse(request, MHD_HTTP_NOT_FOUND, TR(request->lang, "没有这个学生。", "There is no such pupil."));
    return pupil;
}

void show_pupil(Request *request)
{
    const Pupil *pupil = pupil_asked_about(request, query_number(request, "pupil"));
    if (pupil)
        reply_json(request, attempts_json(request, pupil));
}

void show_report(Request *request)
{
    reply_report(request, pupil_with_id(&request->server->class, query_number(request, "pupil")));
}

void show_source(Request *request)
{
    reply_source(request, pupil_with_id(&request->server->class, query_number(request, "pupil")));
}

void free_name(Request *request)
{
    Pupil *pupil = pupil_asked_about(request, field_number(request, FIELD_PUPIL));
    if (pupil && set_taken(&request->server->class, pupil, false))
        reply_json(request, json_object());
    else if (pupil)
        refuse_for_errno(request);
}

void rejudge(Request *request)
{
    int problem = problem_in_form(request);
    if (problem < 0)
        return;
    judge_again(&request->server->class, (size_t)problem);
    reply_json(request, json_object());
}

static void answer_doubt(Request *request, bool is_same)
{
    int problem = problem_in_form(request);
    if (problem >= 0 && settle_doubt(&request->server->class, (size_t)problem, is_same))
        reply_json(request, json_object());
    else if (problem >= 0)
        refuse_for_errno(request);
}

void confirm_problem(Request *request)
{
    answer_doubt(request, true);
}

void part_problems(Request *request)
{
    answer_doubt(request, false);
}

void download(Request *request)
{
    static const struct {
        const char *name;
        WriteFile *write;
    } files[] = {{"marks.xlsx", write_xlsx},
                 {"marks.csv", write_csv},
                 {"report.html", write_class_page},
                 {"feedback.zip", write_feedback_zip}};
    size_t kind = 0;
    while (kind < COUNT_OF(files) && strcmp(file_name_of(request->path), files[kind].name) != 0)
        kind++;
    if (kind == COUNT_OF(files)) {
        refuse(request, MHD_HTTP_NOT_FOUND, TR(request->lang, "没有这个文件。", "There is no such file."));
        return;
    }
    SCOPED Buffer path = path_in(request->server->class.scratch, files[kind].name);
    if (write_marks(&request->server->class, request->lang, files[kind].write, path.data)) {
        reply_file(request, "application/octet-stream", path.data);
        add_header(request, "Content-Disposition", "attachment; filename=%s", files[kind].name);
    } else {
        refuse(request, MHD_HTTP_INTERNAL_SERVER_ERROR,
               TR(request->lang, "无法生成 %s：%s", "%s could not be made: %s"), files[kind].name,
               system_error_text(errno, request->lang));
    }
    unlink(path.data);
}
