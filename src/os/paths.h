/* Lists of the files and folders that a confined program may read. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "base/buffer.h"

typedef struct {
    char **at;
    size_t count, capacity;
} Paths;

/* Leaves out a path that does not exist. */
void paths_add(Paths *paths, const char *format, ...) PRINTF(2, 3);
void paths_add_all(Paths *paths, const Paths *more);
void paths_free(Paths *paths);

/* No program may read this along with a folder around it, as /usr/bin might take in qipan itself and its right
 * programs. It can still be listed by its own name. Not to be called while threads run. */
void keep_secret(const char *path);
const Paths *secret_paths(void);

/* The same places with no links in them, where a folder that holds a secret gives way to its other entries. */
Paths paths_without_secrets(const Paths *paths);

/* By the texts alone. */
bool lies_under(const char *path, const char *folder);

/* What every dynamically linked program needs. */
void paths_add_libraries(Paths *paths);

/* A compiler outside the system's folders links programs to libraries of its own. */
void paths_add_compiler_libraries(Paths *paths, const char *command);

/* A compiler's programs, headers and libraries: those of the system, and those around the command itself. */
void paths_add_compiler(Paths *paths, const char *command);

#endif
