/* The coach's classes and their pupils. */
#include "serve/request.h"
#include "text/encoding.h"

#ifdef QIPAN_WITHOUT_XLSX
#define HAS_XLSX false
#else
#define HAS_XLSX true
#endif

enum { LONGEST_CLASS_NAME = 60, LONGEST_NUMBER = 40 };

void show_overview(Request *request)
{
    const Server *server = request->server;
    Db *db = request->db;
    SCOPED Buffer code = server->is_on_network ? setting_of(request->store, "code") : (Buffer){0};
    json_t *assignment,
        *assignments =
            db_rows(db,
                    "SELECT s.*, e.time AS ends FROM assignments s JOIN ends e ON e.assignment = s.id "
                    "WHERE EXISTS (SELECT 1 FROM items WHERE assignment = s.id AND is_shown) ORDER BY opens DESC, id",
                    "");
    FOR_EACH_JSON (assignment, assignments)
        json_object_set_new(assignment, "title", assignment_title(request, assignment));
    json_t *classes = db_rows(
        db,
        "SELECT id, name, (SELECT count(*) FROM pupils WHERE class = c.id AND NOT is_removed) AS pupils, id = ? AS is_open FROM classes c ORDER BY id",
        "i", setting_number(request->store, "open_class"));
    reply_json(
        request,
        json_pack(
            "{so so so sO ss sI sb sb}", "classes", classes, "assignments", assignments, "guessed",
            db_rows(
                db,
                "SELECT id, name, number, wrong_pins FROM pupils WHERE wrong_pins > 0 AND NOT is_removed ORDER BY wrong_pins DESC",
                ""),
            "addresses", server->addresses, "code", buffer_text(&code), "now", (json_int_t)clock_time(), "has_board",
            server->board_page.length > 0, "has_workbook", HAS_XLSX));
}

void show_class(Request *request)
{
    reply_json(
        request,
        db_rows(
            request->db,
            "SELECT id, name, number, pin IS NOT NULL AS has_pin, is_removed FROM pupils WHERE class = ? AND merged_into IS NULL ORDER BY id",
            "i", number_argument(request, "class")));
}

/* With no class, it makes one. */
void save_class(Request *request)
{
    int class = number_argument(request, "class");
    json_auto_t *known = class < 0 ? json_object() : require_row(request, "classes", "class");
    if (!known || !require_text(request, "name", 1, LONGEST_CLASS_NAME))
        return;
    if (class < 0)
        class = db_run(request->db, "INSERT INTO classes (name) VALUES (?)", "s", text_argument(request, "name"));
    db_run(request->db, "UPDATE classes SET name = ? WHERE id = ?", "si", text_argument(request, "name"), class);
    if (number_argument(request, "is_open") == 1 || setting_number(request->store, "open_class") == class)
        set_setting(request->store, "open_class", "%d", number_argument(request, "is_open") == 1 ? class : 0);
    reply_json(request, json_pack("{si}", "id", class));
}

/* This is the only time that they can be seen. */
static json_t *new_pins(Request *request, json_t *pupils)
{
    json_t *pupil;
    FOR_EACH_JSON (pupil, pupils) {
        char pin[PIN_LENGTH + 1];
        make_pin(request->store, number_at(pupil, "id"), pin);
        json_object_set_new(pupil, "pin", json_string(pin));
    }
    return pupils;
}

/* Those who are in the class already stay as they are. */
void add_roster(Request *request)
{
    json_auto_t *class = require_row(request, "classes", "class");
    const char *encoding = text_argument(request, "encoding");
    const Buffer *bytes = field_of(request, "file");
    SCOPED Buffer warnings = {0};
    Error error = {.lang = request->lang};
    Class roster = {.audience = {.lang = request->lang}, &error, &warnings};
    if (!class)
        return;
    start_lists(&roster);
    take_roster(&roster, TR(request->lang, "原文", "text"), bytes ? bytes : &(Buffer){0},
                *encoding && is_known_encoding(encoding) ? encoding : NULL);
    int last = (int)db_number(request->db, "SELECT max(id) FROM pupils", "");
    if (warnings.length > 0) {
        DENY(
            request, BAD_REQUEST,
            "这份名单不是 UTF-8。中文版 Excel 存的 CSV 请把编码选成 GBK，或者直接上传 .xlsx 文件。",
            "That roster is not UTF-8. For a CSV from Chinese Excel, choose GBK as the encoding; or upload the .xlsx file itself.");
    } else if (error.is_set) {
        refuse(request, BAD_REQUEST, "%s", error.text.data);
    } else if (roster.count + (size_t)db_number(request->db, "SELECT count(*) FROM pupils WHERE NOT is_removed", "") >
               MOST_SERVED_PUPILS) {
        DENY(request, BAD_REQUEST, "一共最多 %d 个学生。", "There may be %d pupils in all.", MOST_SERVED_PUPILS);
    } else {
        match_roster(request->store, number_at(class, "id"), &roster);
        store_roster(request->store, number_at(class, "id"), &roster);
        reply_json(request, new_pins(request, db_rows(request->db, "SELECT id, name, number FROM pupils WHERE id > ?",
                                                      "i", last)));
    }
    class_free(&roster);
    error_clear(&error);
}

/* It renames or moves a pupil, and brings back one who was removed. */
void save_pupil(Request *request)
{
    json_auto_t *pupil = require_row(request, "pupils", "pupil");
    json_auto_t *class = require_row(request, "classes", "class");
    SCOPED Buffer name = {0};
    const char *fault = read_name(text_argument(request, "name"), request->lang, &name);
    if (!pupil || !class || !require_text(request, "number", 0, LONGEST_NUMBER))
        return;
    SCOPED Buffer login = login_of(buffer_text(&name));
    SCOPED Buffer number = {0};
    Span typed = span_of_text(text_argument(request, "number"));
    put_student_number(take_word(&typed), &number);
    if (fault) {
        refuse(request, BAD_REQUEST, "%s", fault);
    } else if (db_number(
                   request->db,
                   "SELECT 1 FROM pupils WHERE class = ? AND login = ? AND number = ? AND id != ? AND NOT is_removed",
                   "issi", number_at(class, "id"), login.data, buffer_text(&number), number_at(pupil, "id"))) {
        DENY(request, CONFLICT, "班里已经有这个名字了。是同一个人就请合并，否则请写上学号。",
             "The class has that name already. If they are one pupil, merge them; if not, give a number.");
    } else {
        db_run(
            request->db,
            "UPDATE pupils SET name = ?, number = ?, login = ?, class = ?, is_removed = 0 WHERE id = ? AND merged_into IS NULL",
            "sssii", name.data, buffer_text(&number), login.data, number_at(class, "id"), number_at(pupil, "id"));
        reply_done(request);
    }
}

/* Adds a line for each of these marks that the pupil no longer has. */
static void put_lowered_marks(Request *request, const json_t *before, int pupil, Buffer *out)
{
    const json_t *mark;
    FOR_EACH_JSON (mark, before) {
        int now =
            (int)db_number(request->db, "SELECT coalesce(coach_score, score) FROM marks WHERE item = ? AND pupil = ?",
                           "ii", number_at(mark, "item"), pupil);
        if (now < number_at(mark, "score"))
            putf(out, "\n%s: %d → %d", title_of(request, json_object_get(mark, "about")), number_at(mark, "score"),
                 now);
    }
}

/* It cannot be undone, so one that would lower a mark needs `is_sure`. */
void merge_pupil(Request *request)
{
    json_auto_t *from = require_row(request, "pupils", "pupil");
    json_auto_t *into = require_row(request, "pupils", "into");
    if (!from || !into || json_equal(from, into) || number_at(into, "is_removed") || has_key(from, "merged_into")) {
        DENY(request, BAD_REQUEST, "请选另一个学生。", "Choose another pupil.");
        return;
    }
    json_auto_t *before = db_rows(
        request->db,
        "SELECT m.item, p.about, max(coalesce(m.coach_score, m.score)) AS score FROM marks m JOIN items i ON i.id = m.item "
        "JOIN problems p ON p.id = i.problem WHERE m.pupil IN (?, ?) GROUP BY m.item",
        "ii", number_at(from, "id"), number_at(into, "id"));
    SCOPED Buffer lowered = {0};
    merge_pupils(request->store, number_at(from, "id"), number_at(into, "id"));
    put_lowered_marks(request, before, number_at(into, "id"), &lowered);
    if (lowered.length > 0 && number_argument(request, "is_sure") != 1)
        DENY(request, CONFLICT, "合并以后，两个名字下的提交一起算，下面的分数会降低：%s",
             "Once the attempts of both names count together, these marks will fall:%s", lowered.data);
    else
        reply_done(request);
}

/* The work stays. */
void remove_pupil(Request *request)
{
    db_run(request->db, "UPDATE pupils SET is_removed = 1 WHERE id = ?", "i", number_argument(request, "pupil"));
    db_run(request->db, "DELETE FROM sessions WHERE pupil = ?", "i", number_argument(request, "pupil"));
    reply_done(request);
}

/* For one pupil, who is signed out as someone else may have had the PIN; or for all of a class, or those who have none.
 */
void make_pins(Request *request)
{
    int pupil = number_argument(request, "pupil");
    db_run(request->db, "DELETE FROM sessions WHERE pupil = ?", "i", pupil);
    reply_json(
        request,
        new_pins(
            request,
            db_rows(
                request->db,
                "SELECT id, name, number FROM pupils WHERE NOT is_removed AND (id = ? OR (class = ? AND (pin IS NULL OR ?))) ORDER BY id",
                "iii", pupil, number_argument(request, "class"), number_argument(request, "all") == 1)));
}

void clear_guesses(Request *request)
{
    db_run(request->db, "UPDATE pupils SET wrong_pins = 0, wrong_in_a_row = 0, waits_until = 0 WHERE id = ?", "i",
           number_argument(request, "pupil"));
    reply_done(request);
}
