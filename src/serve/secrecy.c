/* What a pupil may see: nothing before it opens, no right answer during a test, no more help than the coach has chosen,
 * and no more than two hidden tests. */
#include "serve/request.h"

/* Of any class, as pupils talk to each other, and may have a second name. */
#define RUNNING_TESTS                                                                                   \
    "FROM items ti JOIN assignments ts ON ts.id = ti.assignment JOIN ends te ON te.assignment = ts.id " \
    "WHERE ti.is_shown AND ts.kind = 'test' AND ts.opens <= ?1 AND ?1 < te.time "

json_t *require_pupils_item(Request *request, int item)
{
    json_t *row = db_row(
        request->db,
        "SELECT i.id, i.name, i.problem, i.prepared, p.about, s.id AS assignment, s.kind, s.help, s.counts, d.closes, e.time AS ends, "
        "i.is_shown AND coalesce(s.class, u.class) = u.class AND coalesce(p.built_in, p.path) IS NOT NULL AS is_open, "
        "s.kind = 'test' AND ?1 < e.time AS is_in_test, "
        "NOT (s.kind = 'test' AND ?1 < e.time) AND EXISTS (SELECT 1 " RUNNING_TESTS
        "AND ti.problem = i.problem) AS is_locked "
        "FROM items i JOIN problems p ON p.id = i.problem JOIN assignments s ON s.id = i.assignment JOIN pupils u "
        "JOIN deadlines d ON d.assignment = s.id AND d.pupil = u.id JOIN ends e ON e.assignment = s.id "
        "WHERE i.id = ?2 AND u.id = ?3 AND s.opens <= ?1 AND (is_open OR EXISTS (SELECT 1 FROM attempts WHERE pupil = u.id AND item = i.id))",
        "lii", clock_time(), item, request->pupil);
    if (!row)
        refuse_unknown(request);
    return row;
}

bool is_board_locked(Request *request)
{
    return db_number(request->db,
                     "SELECT 1 " RUNNING_TESTS
                     "AND ti.problem IN (SELECT id FROM problems WHERE json_extract(about, '$.is_board'))",
                     "l", clock_time());
}

/* During a test, even the time that the full check takes would say something. */
static void hide_result(json_t *attempt)
{
    if (has_key(attempt, "sampled") || has_key(attempt, "result")) {
        json_object_set_new(attempt, "state", json_string("done"));
        json_object_del(attempt, "ahead");
    }
    json_object_del(attempt, "result");
    json_object_del(attempt, "board");
}

void hide_from_pupil(const json_t *item, json_t *attempts)
{
    json_t *attempt;
    if (number_at(item, "is_locked"))
        json_array_clear(attempts);
    FOR_EACH_JSON (attempt, attempts) {
        if (number_at(item, "is_in_test"))
            hide_result(attempt);
        if (text_is(item, "help", "verdict"))
            json_object_del(attempt, "board");
        if (text_is(item, "help", "verdict") || text_is(item, "help", "input")) {
            json_object_update_new(json_object_get(attempt, "result"), json_pack("{ss s[]}", "notes", "", "causes"));
            if (text_is(attempt, "state", "explaining"))
                json_object_set_new(attempt, "state", json_string("done"));
        }
    }
}

/* Only what is named stays, so a part that reports gain later is hidden until someone decides. */
static void keep_only(json_t *part, const char *keys)
{
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe (part, next, key, value) {
        if (!is_one_of(span_of_text(key), keys))
            json_object_del(part, key);
    }
}

static Message *message_called(const Messages *messages, const char *name)
{
    Message *message;
    FOR_EACH_JSON (message, messages)
        if (span_is(span_of_text(json_string_value(json_array_get(message, 0))), name))
            return message;
    return NULL;
}

static bool has_tests_alone(const json_t *item)
{
    return !json_is_false(json_object_get(json_object_get(item, "prepared"), "has_tests_alone"));
}

/* A test that is shown is counted. */
static bool may_show_input(Request *request, const json_t *item, const json_t *finding)
{
    const json_t *prepared = json_object_get(item, "prepared"), *sample;
    SCOPED Buffer input = bytes_at(finding, "input");
    int64_t hash = hash_of_input(&input);
    int problem = number_at(item, "problem");
    if (!has_tests_alone(item) && !message_called(json_object_get(finding, "remarks"), "WHICH_TEST"))
        return true;
    FOR_EACH_JSON (sample, json_object_get(prepared, "samples"))
        if (json_integer_value(sample) == hash)
            return true;
    if (!has_key(prepared, "samples"))
        return false;
    db_run(
        request->db,
        "INSERT OR IGNORE INTO shown_tests SELECT ?1, ?2, ?3 WHERE (SELECT count(*) FROM shown_tests WHERE pupil = ?1 AND problem = ?2) < ?4",
        "iili", request->pupil, problem, hash, MOST_SHOWN_TESTS);
    return db_number(request->db, "SELECT 1 FROM shown_tests WHERE pupil = ? AND problem = ? AND hash = ?", "iil",
                     request->pupil, problem, hash);
}

/* Only the clues that quote nothing of a run stay. */
static void withhold_test(json_t *finding)
{
    json_t *clues = json_array(), *cause = json_array(), *lines = json_array(), *clue;
    FOR_EACH_JSON (clue, json_object_get(finding, "clues")) {
        if (is_one_of(span_of_text(text_at(clue, "kind")), "repair slip compiler files") &&
            !is_true_at(clue, "unrelated")) {
            json_array_append(clues, clue);
            json_array_extend(cause, json_object_get(clue, "text"));
            json_array_append(lines, json_object_get(clue, "line"));
        }
    }
    TELL(cause, MSG_TEST_WITHHELD);
    keep_only(finding, "verdict");
    json_object_update_new(finding, json_pack("{so so so}", "clues", clues, "cause", cause, "quoted", lines));
}

static void limit_report(Request *request, const json_t *item, Report *report, bool has_input)
{
    json_t *finding;
    /* Its numbers may be those of a hidden test. */
    if (!has_input && has_tests_alone(item))
        json_array_set_new(message_called(json_object_get(report, "risks"), "HARMLESS_OVERFLOW"), 1, json_string(""));
    if (text_is(item, "help", "verdict")) {
        keep_only(report, "verdict source compile tests pass");
        if (verdict_of(report) != VERDICT_AC && verdict_of(report) != VERDICT_CE)
            json_object_set_new(report, "notes", json_pack("[o]", MESSAGE(MSG_ONLY_VERDICT)));
    }
    if (text_is(item, "help", "input"))
        json_object_del(json_object_get(report, "own_case"), "trace");
    FOR_EACH_JSON (finding, shown_findings(report)) {
        if (text_is(item, "help", "input"))
            keep_only(
                finding,
                "verdict heading input parts graph answer got got_cut shows_output lacks_answer differing_line errors remarks guess");
        if (!has_input && !may_show_input(request, item, finding))
            withhold_test(finding);
    }
}

void reply_pupils_report(Request *request, const json_t *item, int attempt)
{
    const Audience audience = {.lang = request->lang, .in_browser = true, .shows_fix = text_is(item, "help", "fix")};
    SCOPED Buffer stored = db_bytes(request->db, "SELECT report FROM texts WHERE attempt = ? AND NOT ?", "ii", attempt,
                                    number_at(item, "is_in_test"));
    json_auto_t *report = json_loadb(buffer_text(&stored), stored.length, JSON_ALLOW_NUL, NULL);
    if (report) {
        limit_report(request, item, report,
                     db_number(request->db, "SELECT has_input FROM attempts WHERE id = ?", "i", attempt));
        buffer_cut(&stored, 0);
        put_json(&stored, json_incref(report));
    } else if (stored.length == 0) {
        buffer_free(&stored);
        stored = db_bytes(request->db, "SELECT samples_report FROM texts WHERE attempt = ?", "i", attempt);
    }
    reply_report(request, &stored, &audience);
}
