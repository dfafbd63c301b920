/* The coach looks at work, comments on it, and changes its marks. */
#include "base/memory.h"
#include "class/alike.h"
#include "serve/request.h"

enum { LONGEST_COMMENT = 2000 };

void show_attempts(Request *request)
{
    int pupil = number_argument(request, "pupil"), item = number_argument(request, "item");
    json_t *about = db_row(
        request->db,
        "SELECT u.name, u.number, i.assignment, i.problem, p.about, p.path IS NOT NULL AS is_editable, s.closes, d.closes AS own_closes, m.attempt, "
        "m.score, m.coach_score, m.coach_note FROM items i JOIN problems p ON p.id = i.problem JOIN assignments s ON s.id = i.assignment JOIN pupils u "
        "JOIN deadlines d ON d.assignment = s.id AND d.pupil = u.id LEFT JOIN marks m ON m.item = i.id AND m.pupil = u.id WHERE u.id = ? AND i.id = ?",
        "ii", pupil, item);
    if (!about) {
        refuse_unknown(request);
        return;
    }
    json_object_update_new(about, json_pack("{ss so}", "title", title_of(request, json_object_get(about, "about")),
                                            "attempts", attempts_json(request, pupil, item)));
    json_object_del(about, "about");
    reply_json(request, about);
}

void show_report(Request *request)
{
    SCOPED Buffer stored = db_bytes(request->db, "SELECT coalesce(report, samples_report) FROM texts WHERE attempt = ?",
                                    "i", number_argument(request, "attempt"));
    reply_report(request, &stored, &(Audience){.lang = request->lang, .in_browser = true, .shows_fix = true});
}

void show_source(Request *request)
{
    reply_source(request, number_argument(request, "attempt"));
}

/* Line 0 is the whole attempt. */
void save_comment(Request *request)
{
    json_auto_t *attempt = require_row(request, "attempts", "attempt");
    if (!attempt || !require_text(request, "text", 1, LONGEST_COMMENT))
        return;
    db_run(request->db, "INSERT INTO comments (attempt, line, text, time) VALUES (?, ?, ?, ?)", "iisl",
           number_at(attempt, "id"), MAX(number_argument(request, "line"), 0), text_argument(request, "text"),
           clock_time());
    reply_done(request);
}

void remove_comment(Request *request)
{
    db_run(request->db, "DELETE FROM comments WHERE id = ?", "i", number_argument(request, "comment"));
    reply_done(request);
}

/* With no score, the mark is qipan's own again. */
void change_mark(Request *request)
{
    json_auto_t *pupil = require_row(request, "pupils", "pupil");
    json_auto_t *item = require_row(request, "items", "item");
    int score = number_argument(request, "score");
    bool has_score = *text_argument(request, "score");
    if (!pupil || !item || !require_text(request, "note", has_score, LONGEST_COMMENT))
        return;
    if (has_score && (score < 0 || score > 100)) {
        DENY(request, BAD_REQUEST, "分数应是 0 到 100 的整数。", "A mark is a whole number from 0 to 100.");
        return;
    }
    db_run(request->db,
           "INSERT INTO marks (item, pupil, coach_score, coach_note) VALUES (?1, ?2, nullif(?3, -1), ?4) "
           "ON CONFLICT (item, pupil) DO UPDATE SET coach_score = nullif(?3, -1), coach_note = ?4",
           "iiis", number_at(item, "id"), number_at(pupil, "id"), score,
           has_score ? text_argument(request, "note") : NULL);
    db_run(request->db, "DELETE FROM marks WHERE item = ? AND attempts = 0 AND coach_score IS NULL", "i",
           number_at(item, "id"));
    reply_done(request);
}

/* Every attempt is judged, as a change of the rules may make it count. A mark stands until the new one is stored. */
void judge_again(Request *request)
{
    json_auto_t *item = require_row(request, "items", "item");
    int id = number_at(item, "id");
    if (!item)
        return;
    db_run(request->db, "UPDATE marks SET was_verdict = verdict, was_score = score WHERE item = ?", "i", id);
    db_run(request->db,
           "UPDATE attempts SET state = 'waiting' WHERE item = ? AND NOT has_input AND state != 'sampling'", "i", id);
    drop_jobs_of(request->server, id);
    prepare_item(request->server, id, true);
    reply_done(request);
}

/* With no problem, the coach says that it is not the one that qipan asked about. */
void link_work(Request *request)
{
    json_auto_t *item = require_row(request, "items", "item");
    json_auto_t *problem = number_argument(request, "problem") < 0 ? NULL : require_row(request, "problems", "problem");
    int id = number_at(item, "id");
    if (request->response)
        return;
    if (problem)
        prepare_item(request->server, link_item(request->store, id, number_at(problem, "id")), true);
    else
        db_run(request->db, "UPDATE items SET is_shown = 0 WHERE id = ?1 AND id IN (SELECT maybe FROM items)", "i", id);
    db_run(request->db, "UPDATE items SET maybe = NULL WHERE maybe = ?", "i", id);
    reply_done(request);
}

static int write_alike(Request *request, const void *context)
{
    const json_t *rows = context, *row;
    Source *sources = allocate(json_array_size(rows) + 1, sizeof *sources);
    SCOPED Buffer path = request_path(request, "alike.json");
    SCOPED Buffer text = {0};
    FOR_EACH_JSON (row, rows)
        sources[row_index] = source_from(text_at(row, "file"),
                                         &(Buffer){(char *)text_at(row, "source"), strlen(text_at(row, "source")), 0});
    json_t *pairs = find_alike(sources, json_array_size(rows)), *pair;
    FOR_EACH_JSON (pair, pairs) {
        for (const char *const *side = (const char *const[]){"first", "second", NULL}; *side; side++) {
            row = json_array_get(rows, (size_t)number_at(pair, *side));
            json_object_set_new(pair, *side,
                                json_pack("{si ss ss}", "attempt", number_at(row, "id"), "name", text_at(row, "name"),
                                          "number", text_at(row, "number")));
        }
    }
    put_json(&text, pairs);
    return !write_buffer(&text, path.data);
}

static void reply_alike(Request *request)
{
    SCOPED Buffer path = request_path(request, "alike.json");
    reply_file(request, "application/json", path.data);
}

void show_alike(Request *request)
{
    json_auto_t *rows = db_rows(
        request->db,
        "SELECT a.id, p.name, p.number, 'a.' || a.language AS file, t.source FROM marks m JOIN pupils p ON p.id = m.pupil "
        "JOIN attempts a ON a.id = coalesce(m.attempt, m.latest) JOIN texts t ON t.attempt = a.id WHERE m.item = ? AND NOT p.is_removed",
        "i", number_argument(request, "item"));
    start_errand(request, write_alike, rows, reply_alike);
}
