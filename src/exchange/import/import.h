/* From a judge's export to problem folders. docs/import.md says what is read, and what the limits are. */
#ifndef EXCHANGE_IMPORT_IMPORT_H
#define EXCHANGE_IMPORT_IMPORT_H

#include "text/error.h"
#include "text/json.h"

typedef struct {
    const char *bank;     /* the folder that gets the problems */
    const char *scratch;  /* on the same disk */
    const char *encoding; /* of text that is not UTF-8, or null */
    Error *error;         /* gets only what stops the whole import, such as a full disk */
    void (*progress)(size_t done, size_t total);

    json_t *problems;  /* each with title, path, number, new and notes */
    json_t *skipped;   /* each with title and reason */
    bool has_bad_file; /* some file could not be read at all */

    json_t *known; /* the bank's earlier imports */
    size_t unpacked_bytes, most_unpacked_bytes, made;
} Importer;

/* The first five members must be set. */
void importer_start(Importer *importer);
void import_paths(Importer *importer, char *const *paths, size_t count);
void importer_free(Importer *importer);

#endif
