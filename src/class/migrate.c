/* Version 1 of a class's folder, whose files are read and left as they are:
 *
 *   .qipan/ID/pupil.json             the name, the number, the folder, and the token of the browser that has them
 *   .qipan/ID/N.TIME.LANG.NAME.cpp   attempt N, at the problem that was called NAME
 *   .qipan/ID/N.in                   the pupil's own input, if the attempt only tries that
 *   .qipan/ID/N.json and N.html      its mark, and its report as a page */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/memory.h"
#include "class/store.h"
#include "text/foreign.h"

enum { LONGEST_FILE = 64 * MEGABYTE };

/* Anyone may have made a folder called .qipan for `grade` to read, so no link is followed. */
static bool read_own_file(Store *store, int folder, Buffer *contents, const char *format, ...) PRINTF(4, 5);
static bool read_own_file(Store *store, int folder, Buffer *contents, const char *format, ...)
{
    SCOPED Buffer name = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&name, format, arguments);
    va_end(arguments);
    if (read_plain_file(folder, name.data, LONGEST_FILE, contents))
        return true;
    if (errno == EACCES || errno == EIO)
        FAIL_SYSTEM(store->error, "无法读取 %s 里的 %s", "cannot read, in %s, the file %s", shown(store->folder),
                    shown(name.data));
    return false;
}

static Messages *in_both_languages(const json_t *result, const char *key)
{
    Messages *messages = json_array();
    Span zh = span_of_text(text_at(json_object_get(result, "zh"), key)),
         en = span_of_text(text_at(json_object_get(result, "en"), key));
    while (en.at < en.end) {
        Span chinese = take_line(&zh), english = take_line(&en);
        TELL(messages, MSG_TEXT, json_pack("{so so}", "zh", span_argument(chinese), "en", span_argument(english)));
    }
    return messages;
}

static json_t *summary_from(const json_t *result)
{
    const json_t *old = json_object_get(result, "en");
    if (!old)
        return json_incref(json_object_get(result, "summary"));
    Verdict verdict = (Verdict)MIN((unsigned)number_at(old, "verdict"), VERDICT_UB);
    return json_pack("{ss si so so so ss}", "verdict", verdict_code(verdict), "score", number_at(old, "score"),
                     "mistakes", in_both_languages(result, "mistakes"), "causes", in_both_languages(result, "causes"),
                     "remarks", in_both_languages(result, "remark"), "input", text_at(old, "input"));
}

/* Only the id of a built-in problem says which one it was. */
static int item_called(Store *store, const char *name)
{
    Db *db = &store->db;
    int item = (int)db_number(db, "SELECT id FROM items WHERE name = ?", "s", name);
    if (item)
        return item;
    const Problem *built_in = problem_with_id(name);
    json_auto_t *about = json_pack("{s{ss ss}}", "title", "zh", name, "en", name);
    int problem = built_in ? store_problem(store, built_in, NULL)
                           : db_run(db, "INSERT INTO problems (about) VALUES (?)", "j", about);
    return db_run(db, "INSERT INTO items (assignment, problem, place, name) VALUES (?, ?, 0, ?)", "iis", LESSON,
                  problem, name);
}

/* N.TIME.LANG.NAME.ENDING. Returns the problem's name, or an empty span. */
static Span read_attempt_name(const char *file, int *number, int64_t *time)
{
    char *rest;
    *number = (int)strtol(file, &rest, 10);
    if (*number <= 0 || language_of(file) == LANGUAGES || *rest != '.')
        return span_of_text("");
    *time = strtoll(rest + 1, &rest, 10);
    if (!(starts_with(rest, ".zh.") || starts_with(rest, ".en.")) || strrchr(file, '.') < rest + strlen(".zh."))
        return span_of_text("");
    return (Span){rest + strlen(".zh."), strrchr(file, '.')};
}

static void migrate_attempt(Store *store, int folder, int pupil, const char *file)
{
    SCOPED Buffer source = {0}, input = {0}, stored = {0}, report = {0};
    int number;
    int64_t time = 0;
    json_auto_t *name = span_argument(read_attempt_name(file, &number, &time));
    if (json_string_length(name) == 0 || !read_own_file(store, folder, &source, "%s", file))
        return;
    bool has_input = read_own_file(store, folder, &input, "%d.in", number);
    read_own_file(store, folder, &stored, "%d.json", number);
    bool has_report = read_own_file(store, folder, &report, "%d.report", number) ||
                      read_own_file(store, folder, &report, "%d.html", number);
    json_auto_t *result = json_loadb(buffer_text(&stored), stored.length, JSON_ALLOW_NUL, NULL);
    json_auto_t *summary = summary_from(result);
    int id = db_run(
        &store->db,
        "INSERT INTO attempts (pupil, item, number, time, language, has_input, state, summary, verdict, score, conditions, board) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?8, json_extract(?8, '$.verdict'), json_extract(?8, '$.score'), ?, ?)",
        "iiilsisjlj", pupil, item_called(store, json_string_value(name)), number, time, ending_for(language_of(file)),
        has_input, summary ? "done" : "waiting", summary, long_at(result, "conditions"),
        json_object_get(result, "board"));
    db_run(&store->db, "INSERT INTO texts (attempt, source, input, report) VALUES (?, ?, ?, ?)", "ibbb", id, &source,
           has_input ? &input : NULL, has_report && summary ? &report : NULL);
}

/* With no pupil.json, the pupil was never acknowledged. */
static void migrate_pupil(Store *store, int folder, int id)
{
    SCOPED Buffer text = {0}, number = {0};
    struct dirent **entries;
    if (!read_own_file(store, folder, &text, "pupil.json"))
        return;
    json_auto_t *stored = json_loadb(buffer_text(&text), text.length, 0, NULL);
    const char *name = text_at(stored, "name"), *copies = text_at(stored, "folder");
    if (!*name || !*copies || *copies == '.' || strchr(copies, '/')) {
        FAIL(store->error, "%s/.qipan/%d/pupil.json 已损坏", "%s/.qipan/%d/pupil.json is damaged", shown(store->folder),
             id);
        return;
    }
    SCOPED Buffer login = login_of(name);
    put_student_number(span_of_text(text_at(stored, "number")), &number);
    db_run(&store->db, "INSERT INTO pupils (id, class, name, number, login, folder) VALUES (?, ?, ?, ?, ?, ?)",
           "iissss", id, lesson_class(store), name, buffer_text(&number), buffer_text(&login), copies);
    if (*text_at(stored, "token"))
        db_run(&store->db, "INSERT OR IGNORE INTO sessions VALUES (?, ?)", "si", text_at(stored, "token"), id);
    int count = scandirat(folder, ".", &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        migrate_attempt(store, folder, id, entries[i]->d_name);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
}

static int is_pupil_folder(const struct dirent *entry)
{
    return *entry->d_name >= '1' && strlen(entry->d_name) < 9 && !entry->d_name[strspn(entry->d_name, "0123456789")];
}

void migrate_version1(Store *store)
{
    SCOPED Buffer own = path_in(store->folder, ".qipan");
    struct dirent **entries;
    int count = scandir(own.data, &entries, is_pupil_folder, versionsort);
    if (count < 0) {
        FAIL_SYSTEM(store->error, "无法读取 %s", "cannot read %s", shown(own.data));
        return;
    }
    for (int i = 0; i < count; i++) {
        SCOPED Buffer path = path_in(own.data, entries[i]->d_name);
        int folder = open(path.data, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (folder < 0 && errno == EACCES)
            FAIL_SYSTEM(store->error, "无法读取 %s", "cannot read %s", shown(path.data));
        if (folder >= 0) {
            migrate_pupil(store, folder, (int)strtol(entries[i]->d_name, NULL, 10));
            close(folder);
        }
        free(entries[i]);
    }
    free(entries);
    update_marks(store, LESSON, 0);
}
