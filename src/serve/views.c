#include "serve/request.h"

const char *title_of(const Request *request, const json_t *about)
{
    return text_at(json_object_get(about, "title"), TR(request->lang, "zh", "en"));
}

json_t *assignment_title(const Request *request, const json_t *row)
{
    if (text_is(row, "kind", "lesson"))
        return json_string(TR(request->lang, "课堂练习", "Lessons"));
    return json_string(text_is(row, "kind", "practice") ? TR(request->lang, "自由练习", "Practice")
                                                        : text_at(row, "title"));
}

json_t *item_json(const Request *request, const json_t *row)
{
    const json_t *prepared = json_object_get(row, "prepared");
    return json_pack("{si ss ss sO* sO* sO*}", "id", number_at(row, "id"), "title",
                     title_of(request, json_object_get(row, "about")), "name", text_at(row, "name"), "seconds",
                     json_object_get(prepared, "seconds"), "megabytes", json_object_get(prepared, "megabytes"), "file",
                     json_object_get(prepared, "file"));
}

json_t *result_json(const Request *request, const json_t *summary)
{
    if (!summary)
        return NULL;
    Work work = {.state = WORK_FOUND};
    SCOPED Buffer notes = {0};
    read_summary(summary, &(Audience){.lang = request->lang, .in_browser = true}, &work);
    put_work_notes(&work, request->lang, &notes);
    json_t *result = json_pack("{ss si so so}", "verdict", verdict_code(work.verdict), "score", work.score, "notes",
                               foreign_json(&notes, false), "causes", lines_json(&work.causes));
    work_free(&work);
    return result;
}

/* The state that is shown also says whether a job has the attempt. */
static void describe_attempt(Request *request, json_t *attempt)
{
    int id = number_at(attempt, "id");
    bool is_queued = text_is(attempt, "state", "sampling") || text_is(attempt, "state", "waiting");
    if (is_queued && job_of(request->server, id))
        json_object_set_new(attempt, "state", json_string("judging"));
    else if (is_queued)
        json_object_update_new(attempt,
                               json_pack("{ss si}", "state", "waiting", "ahead", place_in_queue(request->server, id)));
    else if (text_is(attempt, "state", "judged"))
        json_object_set_new(attempt, "state", json_string("explaining"));
    json_object_set_new(attempt, "result", result_json(request, json_object_get(attempt, "summary")));
    json_object_del(attempt, "summary");
    if (number_at(attempt, "comments"))
        json_object_set_new(
            attempt, "comments",
            db_rows(request->db, "SELECT id, line, text FROM comments WHERE attempt = ? ORDER BY line, id", "i", id));
    else
        json_object_set_new(attempt, "comments", json_array());
}

json_t *attempts_json(Request *request, int pupil, int item)
{
    json_t *attempt,
        *attempts = db_rows(
            request->db,
            "SELECT " ATTEMPT_COLUMNS
            ", coalesce(a.time >= d.closes AND s.kind != 'test' AND NOT a.has_input, 0) AS is_late, "
            "EXISTS (SELECT 1 FROM comments WHERE attempt = a.id) AS comments FROM attempts a INDEXED BY attempts_by_pupil JOIN items i ON i.id = a.item "
            "JOIN assignments s ON s.id = i.assignment JOIN deadlines d ON d.assignment = s.id AND d.pupil = a.pupil "
            "WHERE a.pupil = ? AND a.item = ? ORDER BY a.time, a.id",
            "ii", pupil, item);
    FOR_EACH_JSON (attempt, attempts)
        describe_attempt(request, attempt);
    return attempts;
}

/* A pupil who has moved to another class still has the assignments in which they have marks. */
static json_t *term_rows(Request *request, int pupil, bool is_for_pupil)
{
    return db_rows(
        request->db,
        "SELECT i.id, i.name, p.about, s.id AS assignment, s.kind, s.title, s.opens, s.counts, d.closes, e.time AS ends, m.verdict, "
        "coalesce(m.coach_score, m.score) AS score, m.coach_note, m.is_late, m.attempts, m.is_waiting, "
        "i.id IN (SELECT a.item FROM comments c CROSS JOIN attempts a ON a.id = c.attempt WHERE a.pupil = ?1) AS has_comments "
        "FROM pupils u JOIN assignments s JOIN items i ON i.assignment = s.id JOIN problems p ON p.id = i.problem "
        "JOIN deadlines d ON d.assignment = s.id AND d.pupil = u.id JOIN ends e ON e.assignment = s.id "
        "LEFT JOIN marks m ON m.item = i.id AND m.pupil = u.id WHERE u.id = ?1 AND (s.opens <= ?2 OR NOT ?3) "
        "AND ((i.is_shown AND coalesce(s.class, u.class) = u.class AND coalesce(p.built_in, p.path) IS NOT NULL) OR "
        "(m.pupil IS NOT NULL AND (i.is_shown OR (s.kind = 'lesson' AND NOT ?3)))) ORDER BY s.opens DESC, s.id, i.place, i.id",
        "ili", pupil, clock_time(), is_for_pupil);
}

static json_t *picked(const json_t *row, const char *keys)
{
    json_t *view = json_object();
    for (Span rest = span_of_text(keys); rest.at < rest.end;) {
        SCOPED Buffer key = {0};
        Span word = take_word(&rest);
        put_bytes(&key, word.at, span_length(word));
        json_object_set(view, key.data, json_object_get(row, key.data));
    }
    return view;
}

json_t *term_json(Request *request, int pupil, bool is_for_pupil)
{
    json_auto_t *rows = term_rows(request, pupil, is_for_pupil);
    json_t *assignments = json_array(), *assignment = NULL, *row;
    FOR_EACH_JSON (row, rows) {
        if (number_at(assignment, "id") != number_at(row, "assignment")) {
            assignment = picked(row, "kind opens closes ends counts");
            json_object_update_new(assignment, json_pack("{si so s[]}", "id", number_at(row, "assignment"), "title",
                                                         assignment_title(request, row), "items"));
            json_array_append_new(assignments, assignment);
        }
        bool is_secret = is_for_pupil && text_is(row, "kind", "test") && clock_time() < long_at(row, "ends");
        json_t *item =
            picked(row, is_secret ? "attempts" : "attempts verdict score coach_note is_late is_waiting has_comments");
        json_object_update_new(item, item_json(request, row));
        json_array_append_new(json_object_get(assignment, "items"), item);
    }
    return assignments;
}

void reply_source(Request *request, int attempt)
{
    SCOPED Buffer source = db_bytes(request->db, "SELECT source FROM texts WHERE attempt = ?", "i", attempt);
    reply_bytes(request, "text/plain; charset=utf-8", &source);
}

/* Both parts are HTML. The source has the lines marked that the report points at. */
void reply_report(Request *request, const Buffer *stored, const Audience *audience)
{
    SCOPED Buffer page = {0};
    SCOPED Buffer source = {0};
    put_stored_report(stored, audience, &page, &source);
    reply_json(request,
               json_pack("{so so}", "report", foreign_json(&page, false), "source", foreign_json(&source, false)));
}
