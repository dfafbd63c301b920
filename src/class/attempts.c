/* Attempts, and the marks that follow from them. */
#include <sys/stat.h>
#include <unistd.h>

#include "class/store.h"
#include "os/staging.h"

const char *ending_for(SourceLanguage language)
{
    return language == LANGUAGE_C ? "c" : language == LANGUAGE_CPP ? "cpp" : "py";
}

int add_attempt(Store *store, NewAttempt attempt)
{
    int id = db_run(
        &store->db,
        "INSERT INTO attempts (pupil, item, number, time, language, has_input, is_practice, state) "
        "VALUES (?1, ?2, (SELECT coalesce(max(number), 0) + 1 FROM attempts WHERE pupil = ?1), ?3, ?4, ?5, ?6, ?7)",
        "iilsiis", attempt.pupil, attempt.item, clock_time(), ending_for(attempt.language), attempt.input != NULL,
        attempt.is_practice, attempt.needs_samples ? "sampling" : "waiting");
    db_run(&store->db, "INSERT INTO texts (attempt, source, input) VALUES (?, ?, ?)", "ibb", id, attempt.source,
           attempt.input);
    update_mark(store, attempt.pupil, attempt.item);
    return id;
}

void copy_attempt(Store *store, int attempt)
{
    json_auto_t *row = db_row(
        &store->db,
        "SELECT p.folder, i.name, a.language FROM attempts a JOIN pupils p ON p.id = a.pupil JOIN items i ON i.id = a.item "
        "WHERE a.id = ? AND NOT a.has_input AND NOT a.is_practice",
        "i", attempt);
    if (!row)
        return;
    SCOPED Buffer source = db_bytes(&store->db, "SELECT source FROM texts WHERE attempt = ?", "i", attempt);
    SCOPED Buffer folder = path_in(store->folder, text_at(row, "folder"));
    SCOPED Buffer name = plain_file_name(text_at(row, "name"));
    mkdir(folder.data, 0777);
    for (SourceLanguage language = 0; language < LANGUAGES; language++) {
        SCOPED Buffer path = {0};
        putf(&path, "%s/%s.%s", folder.data, buffer_text(&name), ending_for(language));
        if (text_is(row, "language", ending_for(language)))
            save_whole(path.data, &source, false);
        else
            unlink(path.data);
    }
}

/* Until an attempt has its mark, the one before it stands. */
static const json_t *attempt_that_counts(const json_t *attempts, bool is_late)
{
    const json_t *chosen = NULL, *attempt;
    FOR_EACH_JSON (attempt, attempts) {
        bool is_worse =
            number_at(attempt, "takes_best") && chosen && number_at(attempt, "rank") < number_at(chosen, "rank");
        if (has_key(attempt, "verdict") && number_at(attempt, "is_late") == is_late && !is_worse)
            chosen = attempt;
    }
    return chosen;
}

/* Late work never replaces a mark that was earned in time. */
void update_mark(Store *store, int pupil, int item)
{
    json_auto_t *attempts = db_rows(
        &store->db,
        "SELECT a.id, a.time, a.verdict, a.score, 2 * a.score + (a.verdict = 'AC') AS rank, s.counts = 'best' AS takes_best, "
        "coalesce(a.time >= d.closes AND s.kind != 'test', 0) AS is_late FROM attempts a INDEXED BY attempts_by_pupil JOIN items i ON i.id = a.item "
        "JOIN assignments s ON s.id = i.assignment JOIN deadlines d ON d.assignment = s.id AND d.pupil = a.pupil "
        "WHERE a.pupil = ? AND a.item = ? AND NOT a.has_input AND NOT a.is_practice ORDER BY a.time, a.id",
        "ii", pupil, item);
    const json_t *attempt, *latest = NULL, *first_failure = NULL;
    const json_t *late = attempt_that_counts(attempts, true), *counted = attempt_that_counts(attempts, false);
    int failures = 0;
    bool is_late = true, is_waiting = false;
    FOR_EACH_JSON (attempt, attempts) {
        latest = attempt;
        is_late &= number_at(attempt, "is_late") != 0;
        is_waiting = !has_key(attempt, "verdict") || (is_waiting && number_at(attempt, "takes_best"));
        if (has_key(attempt, "verdict"))
            failures = text_is(attempt, "verdict", "AC") ? 0 : failures + 1;
        first_failure = failures == 0 ? NULL : first_failure ? first_failure : attempt;
    }
    if (!latest)
        return;
    counted = is_late ? late : counted;
    db_run(&store->db, "INSERT OR IGNORE INTO marks (item, pupil) VALUES (?, ?)", "ii", item, pupil);
    db_run(
        &store->db,
        "UPDATE marks SET attempt = ?1, (verdict, score) = (SELECT verdict, score FROM attempts WHERE id = ?1), latest = ?2, latest_time = ?, late_attempt = ?, "
        "latest_causes = (SELECT json_extract(summary, '$.causes') FROM attempts WHERE id = ?2), "
        "is_late = ?, is_waiting = ?, attempts = ?, failures = ?, failing_since = nullif(?, 0) WHERE item = ? AND pupil = ?",
        "nilniiiilii", number_at(counted, "id"), number_at(latest, "id"), long_at(latest, "time"),
        number_at(late, "id"), is_late, is_waiting, (int)json_array_size(attempts), failures,
        long_at(first_failure, "time"), item, pupil);
}

void update_marks(Store *store, int assignment, int pupil)
{
    json_auto_t *pairs =
        assignment
            ? db_rows(
                  &store->db,
                  "SELECT DISTINCT pupil, item FROM attempts WHERE item IN (SELECT id FROM items WHERE assignment = ?1) "
                  "AND ?2 IN (0, pupil)",
                  "ii", assignment, pupil)
            : db_rows(&store->db, "SELECT DISTINCT pupil, item FROM attempts WHERE pupil = ?", "i", pupil);
    const json_t *pair;
    FOR_EACH_JSON (pair, pairs)
        update_mark(store, number_at(pair, "pupil"), number_at(pair, "item"));
}
