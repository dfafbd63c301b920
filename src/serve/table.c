/* How the pupils are doing: in one assignment, in a class's term, and one by one. */
#include "serve/request.h"

/* Those of its class, and any who have moved on since they got a mark. */
json_t *pupils_of_assignment(Request *request, int assignment)
{
    return db_rows(
        request->db,
        "SELECT p.id, p.name, p.number, p.folder, e.closes FROM assignments s JOIN pupils p LEFT JOIN extensions e ON e.assignment = s.id AND e.pupil = p.id "
        "WHERE s.id = ? AND NOT p.is_removed AND (coalesce(s.class, p.class) = p.class OR "
        "p.id IN (SELECT pupil FROM marks WHERE item IN (SELECT id FROM items WHERE assignment = s.id))) ORDER BY p.id",
        "i", assignment);
}

json_t *items_of_assignment(Request *request, int assignment)
{
    return db_rows(
        request->db,
        "SELECT i.id, i.name, i.problem, i.options, i.prepared, p.about, p.built_in, p.path, "
        "(SELECT problem FROM items WHERE maybe = i.id) AS maybe FROM items i JOIN problems p ON p.id = i.problem "
        "WHERE i.assignment = ? AND i.is_shown ORDER BY i.place, i.id",
        "i", assignment);
}

static json_t *marks_of_item(Request *request, const json_t *item, json_t *summaries)
{
    json_t *mark,
        *marks = db_rows(
            request->db,
            "SELECT m.*, l.summary, l.state, late.score AS late_score, a.conditions != ?2 AND ?2 AS is_stale, "
            "m.pupil IN (SELECT pupil FROM attempts INDEXED BY attempts_in_queue WHERE state IN ('sampling', 'waiting', 'judged') AND item = ?1 AND state = 'waiting') AS is_judged_again "
            "FROM marks m LEFT JOIN attempts l ON l.id = m.latest LEFT JOIN attempts a ON a.id = m.attempt "
            "LEFT JOIN attempts late ON late.id = m.late_attempt WHERE m.item = ?1",
            "il", number_at(item, "id"), long_at(json_object_get(item, "prepared"), "conditions"));
    FOR_EACH_JSON (mark, marks) {
        json_array_append(summaries, json_object_get(mark, "summary"));
        json_object_set_new(mark, "result", result_json(request, json_object_get(mark, "summary")));
        json_object_del(mark, "summary");
    }
    return marks;
}

static json_t *column_json(Request *request, const json_t *item)
{
    const json_t *prepared = json_object_get(item, "prepared");
    json_auto_t *summaries = json_array();
    json_t *view = item_json(request, item), *marks = marks_of_item(request, item, summaries);
    SCOPED Buffer warnings = {0};
    put(&warnings, text_at(prepared, "warnings"));
    put_shared_dissent(summaries, request->lang, &warnings);
    json_object_update_new(
        view, json_pack("{so si ss sb sO* ss so}", "marks", marks, "problem", number_at(item, "problem"), "edition",
                        text_at(json_object_get(item, "options"), "edition"), "is_linked",
                        has_key(item, "built_in") || has_key(item, "path"), "maybe", json_object_get(item, "maybe"),
                        "fault", text_at(prepared, "fault"), "warnings", foreign_json(&warnings, false)));
    return view;
}

/* The lessons of a whole term may be too many for one page, so it has the first few from `from` on. */
void show_table(Request *request)
{
    json_t *assignment = require_row(request, "assignments", "assignment"), *item;
    if (!assignment)
        return;
    json_auto_t *items = items_of_assignment(request, number_at(assignment, "id"));
    json_t *columns = json_array();
    size_t from = (size_t)MAX(number_argument(request, "from"), 0);
    FOR_EACH_JSON (item, items) {
        if (item_index >= from && item_index < from + 2 * (size_t)MOST_PROBLEMS) {
            prepare_item(request->server, number_at(item, "id"), false);
            json_array_append_new(columns, column_json(request, item));
        }
    }
    json_object_update_new(assignment, json_pack("{so so si so}", "title", assignment_title(request, assignment),
                                                 "items", columns, "item_count", (int)json_array_size(items), "pupils",
                                                 pupils_of_assignment(request, number_at(assignment, "id"))));
    reply_json(request, assignment);
}

/* The lesson's earlier problems count, though they are out of sight. */
#define COUNTS_IN_TERM \
    "(i.is_shown OR (s.kind = 'lesson' AND EXISTS (SELECT 1 FROM marks WHERE item = i.id))) AND s.kind != 'practice'"

/* It has the class's own assignments, and any other in which a pupil who has moved has marks. */
json_t *term_table(Request *request, int class)
{
    Db *db = request->db;
    json_t *assignment,
        *totals = db_rows(
            db,
            "SELECT m.pupil, i.assignment, sum(coalesce(m.coach_score, m.score, 0)) AS score, max(m.is_late) AS is_late, "
            "max(m.attempt IS NULL AND m.coach_score IS NULL AND m.attempts > 0) AS is_waiting FROM items i CROSS JOIN marks m ON m.item = i.id "
            "WHERE +m.pupil IN (SELECT id FROM pupils WHERE class = ?1 AND NOT is_removed) AND (i.is_shown OR i.assignment = ?2) AND i.assignment != ?3 "
            "GROUP BY i.assignment, m.pupil",
            "iii", class, LESSON, PRACTICE);
    json_t *assignments = db_rows(
        db,
        "SELECT s.id, s.kind, s.title, coalesce(s.class, ?1) = ?1 AS is_own, 100 * count(*) AS full_marks FROM assignments s JOIN items i ON i.assignment = s.id WHERE " COUNTS_IN_TERM
        " AND s.opens <= ?2 AND (s.class = ?1 OR s.id IN (SELECT json_extract(value, '$.assignment') FROM json_each(?3))) GROUP BY s.id ORDER BY s.opens, s.id",
        "ilj", class, clock_time(), totals);
    FOR_EACH_JSON (assignment, assignments)
        json_object_set_new(assignment, "title", assignment_title(request, assignment));
    return json_pack(
        "{so so so}", "assignments", assignments, "totals", totals, "pupils",
        db_rows(db, "SELECT id, name, number FROM pupils WHERE class = ? AND NOT is_removed ORDER BY id", "i", class));
}

/* Each row's `cause` is a message as text, and becomes its words. */
static json_t *with_causes_told(const Request *request, json_t *rows)
{
    json_t *row;
    FOR_EACH_JSON (row, rows) {
        json_auto_t *message = json_loads(text_at(row, "cause"), 0, NULL);
        SCOPED Buffer text = {0};
        put_message(message, &(Audience){.lang = request->lang, .in_browser = true}, &text);
        json_object_set_new(row, "cause", foreign_json(&text, false));
    }
    return rows;
}

/* A class is held up by what is wrong with its latest attempts of the last two weeks, at assignments that are still
 * open. */
void show_term(Request *request)
{
    enum { RECENT_SECONDS = 14 * 24 * 3600 };
    int class = number_argument(request, "class");
    json_t *term = term_table(request, class);
    json_t *causes = db_rows(
        request->db,
        "SELECT c.value AS cause, count(DISTINCT pupil) AS count FROM (SELECT DISTINCT pupil, latest_causes FROM marks WHERE failures > 0 "
        "AND latest_time > ?2 - ?3 AND +pupil IN (SELECT id FROM pupils WHERE class = ?1 AND NOT is_removed) AND item IN (SELECT id FROM items WHERE is_shown "
        "AND assignment IN (SELECT assignment FROM ends WHERE coalesce(time > ?2, 1)))), json_each(latest_causes) c GROUP BY c.value ORDER BY count DESC LIMIT 5",
        "ili", class, clock_time(), RECENT_SECONDS);
    json_object_set_new(term, "causes", with_causes_told(request, causes));
    reply_json(request, term);
}

/* A mistake recurs if it is made at more than one problem. */
void show_pupils_term(Request *request)
{
    int id = number_argument(request, "pupil");
    json_t *pupil = db_row(request->db, "SELECT id, name, number, class FROM pupils WHERE id = ?", "i", id);
    json_t *causes = db_rows(
        request->db,
        "SELECT c.value AS cause, count(DISTINCT a.item) AS count FROM attempts a, json_each(a.summary, '$.causes') c "
        "WHERE a.pupil = ? AND NOT a.has_input AND a.verdict != 'AC' GROUP BY c.value HAVING count > 1 ORDER BY count DESC LIMIT 10",
        "i", id);
    json_auto_t *rest =
        json_pack("{so so}", "assignments", term_json(request, id, false), "causes", with_causes_told(request, causes));
    json_object_update(pupil, rest);
    if (pupil)
        reply_json(request, pupil);
    else
        refuse_unknown(request);
}
