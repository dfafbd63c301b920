/* What a pupil's page asks for. Nothing here takes another pupil's id. */
#include "serve/request.h"

void show_own_term(Request *request)
{
    const Server *server = request->server;
    json_t *me =
        db_row(request->db, "SELECT id, name, number, folder, pin IS NULL AS needs_pin FROM pupils WHERE id = ?", "i",
               request->pupil);
    json_t *languages = json_array();
    for (SourceLanguage language = 0; language < LANGUAGES; language++)
        if (server->has_language[language])
            json_array_append_new(languages, json_string(ending_for(language)));
    json_object_update_new(me, json_pack("{ss sI so so sb}", "folder_id", buffer_text(&server->id), "now",
                                         (json_int_t)clock_time(), "languages", languages, "assignments",
                                         term_json(request, request->pupil, true), "has_board",
                                         server->board_page.length > 0));
    reply_json(request, me);
}

/* Such a run shows only what the program prints. */
static bool hides_answers(const json_t *item)
{
    return number_at(item, "is_in_test") || text_is(item, "help", "verdict") ||
           !is_true_at(json_object_get(item, "prepared"), "has_right_program");
}

void show_own_item(Request *request)
{
    json_auto_t *item = require_pupils_item(request, number_argument(request, "item"));
    if (!item)
        return;
    int id = number_at(item, "id");
    json_t *view = item_json(request, item), *attempts = attempts_json(request, request->pupil, id);
    const json_t *prepared = json_object_get(item, "prepared");
    prepare_item(request->server, id, false);
    hide_from_pupil(item, attempts);
    json_object_update_new(view,
                           json_pack("{so si si si sI}", "attempts", attempts, "is_open", number_at(item, "is_open"),
                                     "is_locked", number_at(item, "is_locked"), "is_broken", has_key(prepared, "fault"),
                                     "version", (json_int_t)long_at(prepared, "conditions")));
    reply_json(request, view);
}

void show_statement(Request *request)
{
    json_auto_t *item = require_pupils_item(request, number_argument(request, "item"));
    SCOPED Buffer html = db_bytes(
        request->db,
        TR(request->lang, "SELECT zh FROM statements WHERE item = ?", "SELECT en FROM statements WHERE item = ?"), "i",
        number_at(item, "id"));
    if (item)
        reply_bytes(request, "text/html; charset=utf-8", &html);
}

static json_t *require_unlocked(Request *request, int id)
{
    json_t *item = require_pupils_item(request, id);
    if (!number_at(item, "is_locked"))
        return item;
    DENY(request, FORBIDDEN, "这道题正用于测验，测验结束以后才能在这里做。",
         "This problem is in a test just now. It is closed here until that is over.");
    json_decref(item);
    return NULL;
}

static json_t *require_own_attempts_item(Request *request)
{
    return require_unlocked(request, (int)db_number(request->db, "SELECT item FROM attempts WHERE id = ? AND pupil = ?",
                                                    "ii", number_argument(request, "attempt"), request->pupil));
}

void show_own_report(Request *request)
{
    json_auto_t *item = require_own_attempts_item(request);
    if (item)
        reply_pupils_report(request, item, number_argument(request, "attempt"));
}

void show_own_source(Request *request)
{
    json_auto_t *item = require_own_attempts_item(request);
    if (item)
        reply_source(request, number_argument(request, "attempt"));
}

/* Of a test that is over. They have names and totals, and nobody's work. */
void show_ranks(Request *request)
{
    json_auto_t *item = require_pupils_item(
        request, (int)db_number(request->db, "SELECT id FROM items WHERE assignment = ? AND is_shown", "i",
                                number_argument(request, "assignment")));
    if (item && (!text_is(item, "kind", "test") || number_at(item, "is_in_test")))
        DENY(request, FORBIDDEN, "测验结束以后才有名次。", "There are ranks only once a test is over.");
    else if (item)
        reply_json(
            request,
            db_rows(
                request->db,
                "SELECT rank() OVER (ORDER BY total DESC) AS rank, name, total, is_waiting, id = ? AS is_own FROM "
                "(SELECT p.id, p.name, sum(coalesce(m.coach_score, m.score, 0)) AS total, max(m.is_waiting) AS is_waiting FROM items i "
                "JOIN marks m ON m.item = i.id JOIN pupils p ON p.id = m.pupil WHERE i.assignment = ? AND i.is_shown AND NOT p.is_removed GROUP BY p.id)",
                "ii", request->pupil, number_at(item, "assignment")));
}

void show_draft(Request *request)
{
    json_auto_t *item = require_unlocked(request, number_argument(request, "item"));
    if (!item)
        return;
    json_t *draft =
        db_row(request->db, "SELECT source, input, language, version FROM drafts WHERE pupil = ? AND item = ?", "ii",
               request->pupil, number_at(item, "id"));
    reply_json(request, draft ? draft : json_pack("{si}", "version", 0));
}

/* Another tab of the browser may have signed out, and someone else in. */
static bool is_own_page(Request *request)
{
    return number_argument(request, "pupil") == request->pupil ||
           DENY(request, CONFLICT, "这个浏览器已经换了人登录。请刷新页面。",
                "Someone else has signed in on this browser. Reload the page.");
}

/* A page that has missed a change from another machine must not write over it. A problem that has just been locked
 * still takes its draft. */
void save_draft(Request *request)
{
    json_auto_t *item = is_own_page(request) ? require_pupils_item(request, number_argument(request, "item")) : NULL;
    if (!item || !require_text(request, "source", 0, LARGEST_SOURCE) ||
        !require_text(request, "input", 0, LARGEST_INPUT) || !require_text(request, "language", 1, 3))
        return;
    int version = (int)db_number(request->db, "SELECT version FROM drafts WHERE pupil = ? AND item = ?", "ii",
                                 request->pupil, number_at(item, "id"));
    if (number_argument(request, "version") != version) {
        DENY(request, MHD_HTTP_PRECONDITION_FAILED, "草稿在别处改过了。", "The draft has been changed elsewhere.");
        return;
    }
    db_run(request->db, "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)", "iisssi", request->pupil,
           number_at(item, "id"), text_argument(request, "source"), text_argument(request, "input"),
           text_argument(request, "language"), version + 1);
    reply_json(request, json_pack("{si}", "version", version + 1));
}

static bool is_in_time(Request *request, const json_t *item, bool is_practice)
{
    if (!number_at(item, "is_open"))
        return DENY(request, FORBIDDEN, "这道题现在不能交了。", "This problem no longer takes attempts.");
    if (text_is(item, "kind", "test") && clock_time() >= long_at(item, "closes") && !is_practice)
        return DENY(request, FORBIDDEN, "测验已经结束，不能再交了。",
                    "The test has closed, so nothing more can be handed in.");
    return true;
}

static bool is_acceptable(Request *request, const NewAttempt *attempt)
{
    if (attempt->language == LANGUAGES || !request->server->has_language[attempt->language])
        return DENY(request, BAD_REQUEST, "这里不能检查这种语言。", "That language cannot be checked here.");
    if (!attempt->source || span_length(trimmed(attempt->source)) == 0)
        return DENY(request, BAD_REQUEST, "请先写好程序，或者选一个文件。",
                    "Write your program, or choose a file, first.");
    if (attempt->source->length > LARGEST_SOURCE || (attempt->input && attempt->input->length > LARGEST_INPUT))
        return DENY(request, TOO_LARGE, "太大了：程序和输入各自最多 64 KB。",
                    "That is too large: a source and an input may have 64 KB each.");
    return is_within_rate(&request->server->limits, RATE_ATTEMPTS, attempt->pupil) ||
           DENY(request, TOO_MANY, "一分钟最多交 30 次，请等一会儿。",
                "There may be 30 attempts in a minute. Wait a little.");
}

/* A pupil whose test or homework is about to close must not be kept waiting by the queue, so a few may be in it. */
static bool has_room_in_queue(Request *request, const NewAttempt *attempt)
{
    enum { MOST_WAITING = 3 };
    return db_number(
               request->db,
               "SELECT count(*) FROM attempts INDEXED BY attempts_in_queue WHERE state IN ('sampling', 'waiting', 'judged') AND pupil = ? AND item = ? "
               "AND has_input = ? AND verdict IS NULL AND sampled IS NULL",
               "iii", attempt->pupil, attempt->item, attempt->input != NULL) < MOST_WAITING ||
           DENY(request, CONFLICT, "这道题你已经有 %d 份程序在排队了，请等它们出结果。",
                "You have %d programs in the queue for this problem. Wait for their verdicts.", MOST_WAITING);
}

void hand_in(Request *request)
{
    json_auto_t *item = is_own_page(request) ? require_unlocked(request, number_argument(request, "item")) : NULL;
    NewAttempt attempt = {request->pupil, number_at(item, "id"), .source = field_of(request, "source"),
                          .input = field_of(request, "input")};
    while (attempt.language < LANGUAGES &&
           strcmp(ending_for(attempt.language), text_argument(request, "language")) != 0)
        attempt.language++;
    attempt.is_practice =
        text_is(item, "kind", "test") && !number_at(item, "is_in_test") && number_argument(request, "practice") == 1;
    attempt.needs_samples = number_at(item, "is_in_test") || (attempt.input && hides_answers(item));
    if (!item || !is_in_time(request, item, attempt.is_practice) || !is_acceptable(request, &attempt) ||
        !has_room_in_queue(request, &attempt))
        return;
    int id = add_attempt(request->store, attempt);
    if (!db_commit(request->db))
        return;
    copy_attempt(request->store, id);
    db_begin(request->db);
    reply_json(request, json_pack("{si}", "id", id));
}
