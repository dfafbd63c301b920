/* What a job has found goes into the database. */
#include "serve/server.h"

static void store_item(Db *db, int item, const json_t *result)
{
    db_run(db, "UPDATE items SET prepared = ? WHERE id = ?", "ji", json_object_get(result, "prepared"), item);
    if (has_key(result, "en"))
        db_run(db, "REPLACE INTO statements SELECT id, ?, ? FROM items WHERE id = ?", "ssi", text_at(result, "zh"),
               text_at(result, "en"), item);
}

/* An input that was refused has a report with no summary. */
static void store_samples(Db *db, int attempt, const Report *report)
{
    db_run(db, "UPDATE texts SET samples_report = ? WHERE attempt = ?", "ji", report, attempt);
    db_run(
        db,
        "UPDATE attempts SET sampled = ?1, state = CASE WHEN ?1 IS NULL THEN 'refused' WHEN has_input THEN 'done' ELSE 'waiting' END WHERE id = ?2",
        "ji", json_object_get(report, "summary"), attempt);
}

static void store_verdict(Db *db, int attempt, const json_t *result)
{
    const json_t *report = json_object_get(result, "report"), *summary = json_object_get(report, "summary");
    db_run(db, "UPDATE texts SET report = ? WHERE attempt = ?", "ji", report, attempt);
    db_run(db,
           "UPDATE attempts SET state = ?, verdict = ?, score = ?, conditions = ?, summary = ?, board = ? WHERE id = ?",
           "ssiljji", is_true_at(result, "is_final") ? "done" : "judged", text_at(summary, "verdict"),
           number_at(summary, "score"), long_at(result, "conditions"), summary, json_object_get(result, "board"),
           attempt);
}

/* A program that is run again for its clues, as after a restart, may act otherwise, or its problem may have changed.
 * Its mark then stands, and it goes without them. */
static void store_clues(Db *db, int attempt, const json_t *result)
{
    const json_t *summary = json_object_get(json_object_get(result, "report"), "summary");
    if (db_number(
            db,
            "SELECT 1 FROM attempts WHERE id = ? AND state = 'judged' AND verdict = ? AND score = ? AND conditions = ?",
            "isil", attempt, text_at(summary, "verdict"), number_at(summary, "score"), long_at(result, "conditions")))
        store_verdict(db, attempt, result);
    db_run(db, "UPDATE attempts SET state = 'done' WHERE id = ? AND state = 'judged'", "i", attempt);
}

/* With no result, the job has failed. A mark that the attempt had stays. */
static void store_attempt(Store *store, const Job *job, const json_t *result)
{
    Db *db = &store->db;
    const json_t *report = json_object_get(result, "report");
    if (job->kind == JOB_CLUES)
        store_clues(db, job->attempt, result);
    else if (!result)
        db_run(db, "UPDATE attempts SET state = CASE WHEN verdict IS NULL THEN 'failed' ELSE 'done' END WHERE id = ?",
               "i", job->attempt);
    else if (job->kind == JOB_SAMPLES || !has_key(report, "summary"))
        store_samples(db, job->attempt, report);
    else
        store_verdict(db, job->attempt, result);
    json_auto_t *attempt = db_row(db, "SELECT pupil, item FROM attempts WHERE id = ?", "i", job->attempt);
    update_mark(store, number_at(attempt, "pupil"), number_at(attempt, "item"));
}

bool store_result(Server *server, const Job *job, const json_t *result)
{
    Db *db = &server->store.db;
    db_begin(db);
    if (job->kind > JOB_PLAN)
        store_attempt(&server->store, job, result);
    else if (result)
        store_item(db, job->item, result);
    bool is_stored = db_commit(db);
    buffer_cut(&db->failure, 0);
    return is_stored;
}
