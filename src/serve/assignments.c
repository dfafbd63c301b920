/* Setting homework and tests. */
#include "serve/request.h"

enum { LONGEST_TITLE = 100 };

static bool is_choice(const Request *request, const char *name, const char *choices)
{
    const char *text = text_argument(request, name);
    return is_one_of(span_of_text(text), choices) && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz")];
}

static bool is_sound(Request *request, const json_t *old)
{
    const char *kind = old ? text_at(old, "kind") : text_argument(request, "kind");
    int64_t opens = long_argument(request, "opens"), closes = long_argument(request, "closes");
    if (!is_one_of(span_of_text(kind), "homework test") || !(old || is_choice(request, "kind", kind)) ||
        !is_choice(request, "counts", "last best") || !is_choice(request, "help", "verdict input clues fix") ||
        opens < 0)
        return DENY(request, BAD_REQUEST, "有一项还没有填。", "Something has been left empty.");
    if (closes < 0 && strcmp(kind, "test") == 0)
        return DENY(request, BAD_REQUEST, "测验要有结束时间。", "A test needs a time to close.");
    return closes < 0 || closes > opens ||
           DENY(request, BAD_REQUEST, "截止时间要在开始时间之后。", "It must close after it opens.");
}

/* An item that was taken out comes back with its work. Returns 0 if there is no such problem. */
static int show_problem_in(Request *request, int assignment, int problem, const char *edition, int place)
{
    Db *db = request->db;
    json_auto_t *row = db_row(db, "SELECT about FROM problems WHERE id = ?", "i", problem);
    json_auto_t *options = json_pack("{ss*}", "edition", *edition ? edition : NULL);
    int item =
        (int)db_number(db, "SELECT id FROM items WHERE assignment = ? AND problem = ?", "ii", assignment, problem);
    if (!row)
        return 0;
    if (!item)
        item = db_run(db, "INSERT INTO items (assignment, problem, place, name) VALUES (?, ?, 0, ?)", "iis", assignment,
                      problem, text_at(json_object_get(row, "about"), "name"));
    db_run(db, "UPDATE items SET is_shown = 1, place = ?, options = ? WHERE id = ?", "iji", place, options, item);
    prepare_item(request->server, item, true);
    return item;
}

/* The field is JSON: a list of {problem, edition}. */
static bool set_problems(Request *request, int assignment)
{
    json_auto_t *chosen = json_loads(text_argument(request, "problems"), 0, NULL);
    const json_t *entry;
    db_run(request->db, "UPDATE items SET is_shown = 0 WHERE assignment = ?", "i", assignment);
    FOR_EACH_JSON (entry, chosen)
        if (!show_problem_in(request, assignment, number_at(entry, "problem"), text_at(entry, "edition"),
                             (int)entry_index))
            return DENY(request, BAD_REQUEST, "没有这道题。请刷新页面。", "There is no such problem. Reload the page.");
    return (json_array_size(chosen) > 0 && json_array_size(chosen) <= MOST_PROBLEMS) ||
           DENY(request, BAD_REQUEST, "请选 1 到 %d 道题。", "Choose from 1 to %d problems.", MOST_PROBLEMS);
}

/* With no assignment, it makes one. A test's help is what its pupils get once it is over. */
void save_assignment(Request *request)
{
    int id = number_argument(request, "assignment");
    json_auto_t *old = id < 0 ? NULL : require_row(request, "assignments", "assignment");
    json_auto_t *class = require_row(request, "classes", "class");
    if (request->response || !require_text(request, "title", 1, LONGEST_TITLE) || !is_sound(request, old))
        return;
    if (!old)
        id = db_run(request->db, "INSERT INTO assignments (kind) VALUES (?)", "s", text_argument(request, "kind"));
    db_run(
        request->db,
        "UPDATE assignments SET class = ?, title = ?, opens = ?, closes = nullif(?, -1), counts = ?, help = ? WHERE id = ?",
        "isllssi", number_at(class, "id"), text_argument(request, "title"), long_argument(request, "opens"),
        long_argument(request, "closes"), text_argument(request, "counts"), text_argument(request, "help"), id);
    if (!set_problems(request, id))
        return;
    update_marks(request->store, id, 0);
    reply_json(request, json_pack("{si}", "id", id));
}

void remove_assignment(Request *request)
{
    static const char *const steps[] = {"DELETE FROM marks WHERE item IN (SELECT id FROM items WHERE assignment = ?)",
                                        "DELETE FROM items WHERE assignment = ?",
                                        "DELETE FROM extensions WHERE assignment = ?",
                                        "DELETE FROM assignments WHERE id = ?"};
    int id = number_argument(request, "assignment");
    if (id <= PRACTICE ||
        db_number(
            request->db,
            "SELECT 1 FROM items i WHERE assignment = ? AND (EXISTS (SELECT 1 FROM attempts WHERE item = i.id) OR "
            "EXISTS (SELECT 1 FROM marks WHERE item = i.id AND coach_score IS NOT NULL))",
            "i", id)) {
        DENY(request, CONFLICT, "它已经有提交或分数了，不能删除。",
             "It has attempts or marks already, so it cannot be deleted.");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        db_run(request->db, steps[i], "i", id);
    reply_done(request);
}

/* With no time, the pupil has the same as the others again. */
void give_more_time(Request *request)
{
    json_auto_t *assignment = require_row(request, "assignments", "assignment");
    json_auto_t *pupil = require_row(request, "pupils", "pupil");
    int64_t closes = long_argument(request, "closes");
    if (!assignment || !pupil)
        return;
    if (closes >= 0 && (!has_key(assignment, "closes") || closes <= long_at(assignment, "closes"))) {
        DENY(request, BAD_REQUEST, "这个时间要在原来的截止时间之后。",
             "That must be later than the assignment's own time to close.");
        return;
    }
    db_run(request->db, "DELETE FROM extensions WHERE assignment = ? AND pupil = ?", "ii", number_at(assignment, "id"),
           number_at(pupil, "id"));
    if (closes >= 0)
        db_run(request->db, "INSERT INTO extensions VALUES (?, ?, ?)", "iil", number_at(assignment, "id"),
               number_at(pupil, "id"), closes);
    update_marks(request->store, number_at(assignment, "id"), number_at(pupil, "id"));
    reply_done(request);
}

void open_for_practice(Request *request)
{
    int problem = number_argument(request, "problem");
    if (number_argument(request, "is_open") != 1)
        db_run(request->db, "UPDATE items SET is_shown = 0 WHERE assignment = ? AND problem = ?", "ii", PRACTICE,
               problem);
    else if (!show_problem_in(request, PRACTICE, problem, text_argument(request, "edition"), 0))
        refuse_unknown(request);
    if (!request->response)
        reply_done(request);
}
