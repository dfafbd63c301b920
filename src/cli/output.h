/* Writing files so that none is replaced by surprise or left half written. Each is made under another name and then
 * renamed, with Ctrl-C held back in between. Any failure exits, after cleaning up. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "pack/package.h"

/* Called before the work starts, so that none is wasted. */
void require_free_file(const char *path, bool force);
void require_free_folder(const char *path, bool force);

/* `write` returns false, with errno set, if it fails. */
void save_file(const char *path, bool (*write)(const void *contents, const char *path), const void *contents);

/* Puts the tests in a folder. Older tests of the same problem go; any other file stays. */
void save_tests(const char *folder, const Package *package);

#endif
