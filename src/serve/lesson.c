/* The command line's problems are the items of one assignment, which keeps those of earlier weeks out of sight. */
#include "serve/server.h"

static json_t *lesson_items(Store *store)
{
    return db_rows(
        &store->db,
        "SELECT i.id, i.name, i.problem, p.built_in, p.path, p.record, EXISTS (SELECT 1 FROM attempts WHERE item = i.id) AS has_work "
        "FROM items i JOIN problems p ON p.id = i.problem WHERE i.assignment = ? AND NOT i.is_shown ORDER BY i.id DESC",
        "i", LESSON);
}

static void show_item(Store *store, NamedProblem *named, int item, int place)
{
    named->item = item;
    db_run(&store->db, "UPDATE items SET is_shown = 1, name = ?, options = ?, place = ? WHERE id = ?", "sjii",
           named->name, named->options, place, item);
}

static void claim_item(Store *store, NamedProblem *named, const json_t *record, int place, bool needs_name)
{
    json_auto_t *items = lesson_items(store);
    const json_t *item;
    FOR_EACH_JSON (item, named->item ? NULL : items) {
        if ((!needs_name || text_is(item, "name", named->name)) &&
            likeness_of(store, item, record, named->name) == SAME) {
            show_item(store, named, number_at(item, "id"), place);
            return;
        }
    }
}

/* A problem that has been replaced in its folder gives that up, and its work waits to be linked. */
static void start_item(Store *store, NamedProblem *named, const json_t *record, int place)
{
    json_auto_t *items = lesson_items(store);
    const json_t *item;
    int maybe = 0, problem = store_problem(store, named->problem, NULL);
    FOR_EACH_JSON (item, items) {
        if (!maybe && number_at(item, "has_work") && likeness_of(store, item, record, named->name) == DOUBTFUL)
            maybe = number_at(item, "id");
        if (number_at(item, "problem") == problem && has_key(item, "record")) {
            int former = db_run(&store->db,
                                "INSERT INTO problems (about, record) SELECT about, record FROM problems WHERE id = ?",
                                "i", problem);
            db_run(&store->db, "UPDATE items SET problem = ? WHERE id = ?", "ii", former, number_at(item, "id"));
        }
    }
    show_item(store, named,
              db_run(&store->db, "INSERT INTO items (assignment, problem, place, name, maybe) VALUES (?, ?, 0, '', ?)",
                     "iin", LESSON, problem, maybe),
              place);
}

void open_lesson(Store *store, NamedProblem *named, size_t count)
{
    Db *db = &store->db;
    json_auto_t *records = json_array();
    db_run(db, "UPDATE items SET is_shown = ? WHERE assignment = ?", "ii", count == 0, LESSON);
    db_run(db, "UPDATE assignments SET class = ? WHERE id = ?", "ni",
           count > 0 ? 0 : setting_number(store, "lesson_class"), LESSON);
    for (size_t i = 0; i < count; i++)
        json_array_append_new(records, problem_record(named[i].problem));
    /* One problem may be served under two names, and each then keeps its own work. */
    for (int needs_name = 1; needs_name >= 0; needs_name--)
        for (size_t i = 0; i < count; i++)
            claim_item(store, &named[i], json_array_get(records, i), (int)i, needs_name);
    for (size_t i = 0; i < count; i++) {
        const json_t *record = json_array_get(records, i);
        if (!named[i].item)
            start_item(store, &named[i], record, (int)i);
        int problem = store_problem(store, named[i].problem, NULL);
        db_run(db, "UPDATE items SET problem = ? WHERE id = ?", "ii", problem, named[i].item);
        db_run(db, "UPDATE problems SET record = ? WHERE id = ? AND built_in IS NULL", "ji", record, problem);
    }
    db_run(db, "UPDATE items SET is_shown = 1, place = ? WHERE id IN (SELECT maybe FROM items WHERE is_shown)", "i",
           MOST_PROBLEMS);
}

/* If the assignment has that problem already, the two items become one. */
int link_item(Store *store, int item, int problem)
{
    static const char *const steps[] = {
        "UPDATE attempts SET item = ?2 WHERE item = ?1",
        ("INSERT INTO marks (item, pupil, coach_score, coach_note) SELECT ?2, pupil, coach_score, coach_note FROM marks WHERE item = ?1 "
         "ON CONFLICT (item, pupil) DO UPDATE SET coach_score = excluded.coach_score, coach_note = excluded.coach_note WHERE coach_score IS NULL"),
        "DELETE FROM marks WHERE item = ?1 AND ?2",
        "UPDATE OR IGNORE drafts SET item = ?2 WHERE item = ?1",
        "UPDATE items SET is_shown = 1 WHERE id = ?2 AND (SELECT is_shown FROM items WHERE id = ?1)",
        "DELETE FROM items WHERE id = ?1 AND ?2"};
    Db *db = &store->db;
    int assignment = (int)db_number(db, "SELECT assignment FROM items WHERE id = ?", "i", item);
    int twin = (int)db_number(
        db,
        "SELECT id FROM items WHERE assignment = ?1 AND problem = ?2 AND id != ?3 ORDER BY maybe IS ?3 DESC, is_shown DESC",
        "iii", assignment, problem, item);
    if (!twin)
        db_run(
            db,
            "UPDATE items SET problem = ?, prepared = NULL, options = json_remove(options, '$.edition') WHERE id = ?",
            "ii", problem, item);
    for (size_t i = 0; twin && i < COUNT_OF(steps); i++)
        db_run(db, steps[i], "ii", item, twin);
    update_marks(store, assignment, 0);
    return twin ? twin : item;
}
