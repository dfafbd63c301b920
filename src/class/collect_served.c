/* A served folder as `grade` sees it. A copy's name says neither whose number it has nor which week's problem it is
 * for, so the stored attempts are graded instead. A file that the coach put there or edited is graded as any other. */
#include "base/memory.h"
#include "class/names.h"
#include "class/owners.h"
#include "class/store.h"

static bool is_in_folder(const HandedFile *file, const char *folder)
{
    return starts_with(file->name.data, folder) && strchr("/", file->name.data[strlen(folder)]);
}

static bool is_copy(Store *store, const HandedFile *file, int pupil, int attempt)
{
    SCOPED Buffer text = {0};
    return read_file(buffer_text(&file->path), MEGABYTE, &text) &&
           db_number(
               &store->db,
               "SELECT 1 FROM attempts a JOIN texts t ON t.attempt = a.id WHERE a.pupil = ? AND ? IN (0, a.id) AND t.source = ?",
               "iib", pupil, attempt, &text);
}

static HandedFile *file_named_for(const Class *class, const char *folder, size_t problem)
{
    for (HandedFile *file = class->files; file < class->files + class->file_count; file++)
        if (is_in_folder(file, folder) && language_of(file->name.data) != LANGUAGES &&
            span_is(stem_of(span_of_text(file->name.data + strlen(folder) + 1)), class->problems[problem].name))
            return file;
    return NULL;
}

/* The ids of the items that are this problem, and of those that may be. Where it was set under several names, one of
 * which it has now, that one's work is meant. */
static void find_items(Store *store, const SetProblem *set, json_t *same, json_t *doubtful)
{
    json_auto_t *record = problem_record(set->task.problem);
    json_auto_t *items = db_rows(
        &store->db,
        "SELECT i.id, i.name, i.problem, i.is_shown, i.assignment, i.id IN (SELECT maybe FROM items) AS is_asked_about, "
        "p.built_in, p.path, p.record FROM items i JOIN problems p ON p.id = i.problem",
        "");
    json_auto_t *namesakes = json_array();
    const json_t *item;
    int lesson_items = 0;
    FOR_EACH_JSON (item, items) {
        Likeness likeness = likeness_of(store, item, record, set->name);
        bool is_current = number_at(item, "assignment") == LESSON && number_at(item, "is_shown");
        if (likeness == SAME || (likeness == DOUBTFUL && is_current))
            json_array_append(likeness == SAME ? same : doubtful, json_object_get(item, "id"));
        lesson_items += likeness == SAME && is_current;
        if (likeness == SAME && text_is(item, "name", set->name))
            json_array_append(namesakes, json_object_get(item, "id"));
    }
    if (lesson_items > 1 && json_array_size(namesakes) > 0) {
        json_array_clear(same);
        json_array_extend(same, namesakes);
    }
}

static void add_attempt_file(Class *class, Store *store, const json_t *attempt, HandedFile file, const HandedFile *copy)
{
    SCOPED Buffer source =
        db_bytes(&store->db, "SELECT source FROM texts WHERE attempt = ?", "i", number_at(attempt, "id"));
    SCOPED Buffer folder = {0};
    const char *ending = ending_for(language_of(text_at(attempt, "file")));
    putf(&folder, "%s/stored%zu", class->scratch, class->file_count);
    putf(&file.path, "%s/%s.%s", folder.data, class->problems[file.problem].name, ending);
    make_folder(folder.data);
    if (!write_buffer(&source, file.path.data))
        system_failed(file.path.data);
    if (copy && language_of(copy->name.data) == language_of(file.path.data) &&
        is_copy(store, copy, number_at(attempt, "pupil"), number_at(attempt, "id")))
        put(&file.name, copy->name.data);
    else
        putf(&file.name, ".qipan/class.db#%d/%s", number_at(attempt, "id"), file_name_of(file.path.data));
    APPEND(class->files, class->file_count, class->file_capacity) = file;
}

static void collect_problem(Class *class, Store *store, size_t problem)
{
    json_auto_t *same = json_array();
    json_auto_t *doubtful = json_array();
    find_items(store, &class->problems[problem], same, doubtful);
    for (size_t i = 0; i < class->count; i++) {
        int pupil = class->pupils[i].id;
        SCOPED Buffer folder = db_bytes(&store->db, "SELECT folder FROM pupils WHERE id = ?", "i", pupil);
        json_auto_t *latest = db_row(
            &store->db,
            "SELECT id, pupil, '.' || language AS file, item IN (SELECT value FROM json_each(?3)) AS is_doubtful, score FROM attempts "
            "WHERE pupil = ?1 AND item IN (SELECT value FROM json_each(?2) UNION SELECT value FROM json_each(?3)) "
            "AND NOT has_input AND NOT is_practice ORDER BY time DESC, id DESC",
            "ijj", pupil, same, doubtful);
        HandedFile *file = pupil ? file_named_for(class, buffer_text(&folder), problem) : NULL;
        if (latest && (!file || file->is_copy)) {
            HandedFile stored = {.pupil = (int)i,
                                 .problem = (int)problem,
                                 .strength = BY_NAME,
                                 .is_stored = true,
                                 .doubtful_mark = number_at(latest, "is_doubtful") ? number_at(latest, "score") : 0};
            add_attempt_file(class, store, latest, stored, file);
        } else if (file && file->is_copy) {
            file->is_copy = false;
            file->problem = (int)problem;
            put(&file->reason, TR(class->audience.lang, "它是交给另一道题的，那道题当时也叫这个名字",
                                  "it was handed in for another problem, which had this name then"));
        }
    }
}

static int place_of_pupil(const Class *class, int id)
{
    for (size_t i = 0; i < class->count; i++)
        if (class->pupils[i].id == id)
            return (int)i;
    return NOBODY;
}

/* A pupil who was merged has left a folder to the other, and the folder of one who was removed counts for nobody. */
static void add_stored_pupils(Class *class, Store *store)
{
    json_auto_t *stored = db_rows(
        &store->db,
        "SELECT coalesce(merged_into, id) AS id, name, number, folder, is_removed FROM pupils ORDER BY is_removed, id",
        "");
    const json_t *row;
    match_roster(store, 0, class);
    FOR_EACH_JSON (row, stored) {
        int id = number_at(row, "id");
        if (place_of_pupil(class, id) == NOBODY && !number_at(row, "is_removed"))
            add_pupil(class, span_of_text(text_at(row, "name")))->id = id;
        int place = place_of_pupil(class, id);
        if (place != NOBODY && class->pupils[place].number.length == 0 && !number_at(row, "is_removed"))
            put(&class->pupils[place].number, text_at(row, "number"));
        for (HandedFile *file = class->files; file < class->files + class->file_count; file++) {
            if (is_in_folder(file, text_at(row, "folder")) && file->pupil == NOBODY) {
                file->pupil = place;
                file->is_copy = place == NOBODY || is_copy(store, file, id, 0);
            }
        }
    }
}

static void drop_copies(Class *class)
{
    size_t kept = 0;
    for (HandedFile *file = class->files; file < class->files + class->file_count; file++) {
        if (file->is_copy) {
            buffer_free(&file->name);
            buffer_free(&file->path);
        } else {
            class->files[kept++] = *file;
        }
    }
    class->file_count = kept;
}

bool collect_served(Class *class)
{
    Store store = {.folder = class->folder, .error = class->error};
    if (store_read(&store)) {
        db_begin(&store.db);
        add_stored_pupils(class, &store);
        for (size_t problem = 0; problem < class->problem_count; problem++)
            collect_problem(class, &store, problem);
        drop_copies(class);
        store_commit(&store);
    }
    db_close(&store.db);
    return !class->error->is_set;
}
