/* Writing the user's files so that none is replaced by surprise. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "exchange/package.h"
#include "os/staging.h"
#include "os/system.h"

typedef struct {
    const char *path;
    bool replaces; /* the user has agreed to lose the file that was there at the start */
} Destination;

/* These come before the work, so that none is wasted. They exit if the result could not be written. */
Destination claim_file(const char *path, bool force);
void claim_folder(const char *path, bool force);
void claim_pages(const char *folder, bool force);

_Noreturn void fail_to_write(const char *path, int error);

/* Exits if the folder is there and cannot be read. */
bool has_entries(const char *path);

/* Says why, and returns false, if it fails. A file that has appeared meanwhile stays, and the result goes beside it. */
bool save_file(Destination destination, WriteFile *write, const void *contents);

/* save_tests.c: puts the tests in a folder, or exits. Further tests that qipan wrote there for the same problem go,
 * unless they have been changed; any other file stays. Adds a line to `report` for each of these things that happened.
 */
void save_tests(const char *folder, const Package *package, bool force, Buffer *report);

#endif
