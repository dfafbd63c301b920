#include "class/db.h"

#include <sqlite3.h>

static void note_failure(Db *db)
{
    if (db->failure.length == 0)
        put(&db->failure, sqlite3_errmsg(db->handle));
}

bool db_open(Db *db, const char *path, bool may_write)
{
    enum { PATIENCE = 5000 };
    *db = (Db){0};
    SCOPED Buffer name = {0};
    putf(&name, "%s%s", starts_with(path, "file:") ? "./" : "", path); /* or it would be read as a URI */
    if (sqlite3_open_v2(name.data, &db->handle,
                        may_write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY,
                        NULL) != SQLITE_OK)
        note_failure(db);
    sqlite3_busy_timeout(db->handle, PATIENCE);
    db_script(db, may_write ? "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
                            : "PRAGMA trusted_schema = OFF");
    return db->failure.length == 0;
}

void db_close(Db *db)
{
    sqlite3_close(db->handle);
    buffer_free(&db->failure);
    db->handle = NULL;
}

void db_script(Db *db, const char *sql)
{
    if (sqlite3_exec(db->handle, sql, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(db);
}

void db_begin(Db *db)
{
    buffer_cut(&db->failure, 0);
    /* SQLite waits for another writer only when the lock is asked for at the start. */
    db_script(db, sqlite3_db_readonly(db->handle, "main") ? "BEGIN" : "BEGIN IMMEDIATE");
}

void db_roll_back(Db *db)
{
    if (!sqlite3_get_autocommit(db->handle))
        db_script(db, "ROLLBACK");
}

bool db_commit(Db *db)
{
    if (db->failure.length == 0)
        db_script(db, "COMMIT");
    db_roll_back(db);
    return db->failure.length == 0;
}

static void bind_json(sqlite3_stmt *statement, int place, const json_t *value)
{
    SCOPED Buffer text = {0};
    if (!value || json_is_null(value))
        return;
    put_json(&text, json_incref((json_t *)value));
    sqlite3_bind_text(statement, place, text.data, -1, SQLITE_TRANSIENT);
}

/* After a failure nothing is run, as SQLite may have ended the transaction, and a later write would then stand alone.
 */
static sqlite3_stmt *prepare(Db *db, const char *sql, const char *types, va_list values)
{
    sqlite3_stmt *statement = NULL;
    if (db->failure.length == 0 && sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL) != SQLITE_OK)
        note_failure(db);
    for (int place = 1; statement && types[place - 1]; place++) {
        char type = types[place - 1];
        if (type == 'i' || type == 'n') {
            int number = va_arg(values, int);
            if (type == 'i' || number != 0)
                sqlite3_bind_int(statement, place, number);
        } else if (type == 'l') {
            sqlite3_bind_int64(statement, place, va_arg(values, int64_t));
        } else if (type == 's') {
            sqlite3_bind_text(statement, place, va_arg(values, const char *), -1, SQLITE_STATIC);
        } else if (type == 'j') {
            bind_json(statement, place, va_arg(values, const json_t *));
        } else {
            const Buffer *bytes = va_arg(values, const Buffer *);
            if (bytes)
                sqlite3_bind_blob64(statement, place, buffer_text(bytes), bytes->length, SQLITE_STATIC);
        }
    }
    return statement;
}

static bool next_row(Db *db, sqlite3_stmt *statement)
{
    int result = statement ? sqlite3_step(statement) : SQLITE_DONE;
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        note_failure(db);
    return result == SQLITE_ROW;
}

static Span bytes_in(sqlite3_stmt *statement, int column)
{
    const char *bytes = sqlite3_column_blob(statement, column);
    return bytes ? (Span){bytes, bytes + sqlite3_column_bytes(statement, column)} : span_of_text("");
}

static json_t *value_in(sqlite3_stmt *statement, int column)
{
    const char *declared = sqlite3_column_decltype(statement, column);
    if (sqlite3_column_type(statement, column) == SQLITE_INTEGER)
        return json_integer(sqlite3_column_int64(statement, column));
    Span bytes = bytes_in(statement, column);
    if (declared && starts_with(declared, "JSON"))
        return json_loadb(bytes.at, span_length(bytes), JSON_ALLOW_NUL, NULL);
    return json_stringn_nocheck(bytes.at, span_length(bytes));
}

static json_t *row_in(sqlite3_stmt *statement)
{
    json_t *row = json_object();
    for (int column = 0; column < sqlite3_column_count(statement); column++)
        if (sqlite3_column_type(statement, column) != SQLITE_NULL)
            json_object_set_new(row, sqlite3_column_name(statement, column), value_in(statement, column));
    return row;
}

#define PREPARE(statement)                                       \
    va_list values;                                              \
    va_start(values, types);                                     \
    sqlite3_stmt *(statement) = prepare(db, sql, types, values); \
    va_end(values)

int db_run(Db *db, const char *sql, const char *types, ...)
{
    PREPARE(statement);
    next_row(db, statement);
    sqlite3_finalize(statement);
    return (int)sqlite3_last_insert_rowid(db->handle);
}

json_t *db_rows(Db *db, const char *sql, const char *types, ...)
{
    PREPARE(statement);
    json_t *rows = json_array();
    while (next_row(db, statement))
        json_array_append_new(rows, row_in(statement));
    sqlite3_finalize(statement);
    return rows;
}

json_t *db_row(Db *db, const char *sql, const char *types, ...)
{
    PREPARE(statement);
    json_t *row = next_row(db, statement) ? row_in(statement) : NULL;
    sqlite3_finalize(statement);
    return row;
}

int64_t db_number(Db *db, const char *sql, const char *types, ...)
{
    PREPARE(statement);
    int64_t number = next_row(db, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return number;
}

Buffer db_bytes(Db *db, const char *sql, const char *types, ...)
{
    PREPARE(statement);
    Buffer copy = {0};
    Span bytes = next_row(db, statement) ? bytes_in(statement, 0) : span_of_text("");
    put_bytes(&copy, bytes.at, span_length(bytes));
    sqlite3_finalize(statement);
    return copy;
}
