/* SQLite, with rows as JSON. A failure is remembered, so that a whole transaction can be checked once at its end. A
 * process that is forked must leave the connection alone. */
#ifndef CLASS_DB_H
#define CLASS_DB_H

#include <time.h>

#include "text/json.h"

typedef struct {
    struct sqlite3 *handle;
    Buffer failure; /* the first one's message, or empty */
} Db;

/* Close it either way. */
bool db_open(Db *db, const char *path, bool may_write);
void db_close(Db *db);

/* Several statements, with no values. */
void db_script(Db *db, const char *sql);
void db_begin(Db *db);

/* Rolls back instead, and returns false, if anything has failed since db_begin. */
bool db_commit(Db *db);
void db_roll_back(Db *db);

/* In these, `types` has a letter for each value: i for an int, n for an int of which 0 is null, l for an int64_t, s for
 * a text, b for a Buffer's address and j for JSON. The last three may be null. */

/* Returns the id of the row that it inserted, if any. */
int db_run(Db *db, const char *sql, const char *types, ...);

/* An array of objects, by the names of the columns. A null is left out, and a column of type JSON is parsed. */
json_t *db_rows(Db *db, const char *sql, const char *types, ...);

/* The first row, or null; and its first column, or 0 or nothing. The caller frees the first and the last. */
json_t *db_row(Db *db, const char *sql, const char *types, ...);
int64_t db_number(Db *db, const char *sql, const char *types, ...);
Buffer db_bytes(Db *db, const char *sql, const char *types, ...);

static inline int64_t long_at(const json_t *row, const char *key)
{
    return json_integer_value(json_object_get(row, key));
}

static inline bool has_key(const json_t *row, const char *key)
{
    return json_object_get(row, key) != NULL;
}

static inline bool text_is(const json_t *row, const char *key, const char *text)
{
    return strcmp(text_at(row, key), text) == 0;
}

static inline int64_t clock_time(void)
{
    return time(NULL);
}

#endif
