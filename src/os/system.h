/* The few system services that the rest shares: files.c, parallel.c and procfs.c. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <dirent.h>
#include <sys/types.h>

#include "base/buffer.h"

/* The front end defines this. It reports errno and exits: such a failure is qipan's, never the learner's. */
_Noreturn void system_failed(const char *what);

double seconds_now(void);
size_t processor_count(void);

/* Reads at most `limit` bytes. Returns false, with errno set, if it cannot. */
bool read_file(const char *path, size_t limit, Buffer *contents);

/* The same for a whole plain file that is no link, by its path from an open folder. A longer one is EFBIG. On failure
 * the contents are released. */
bool read_plain_file(int folder, const char *path, size_t limit, Buffer *contents);
bool write_file(const char *path, const char *bytes, size_t length);

/* A way to write a file from some contents; that of the first is a Buffer. */
typedef bool WriteFile(const void *contents, const char *path);
WriteFile write_buffer;
bool write_all(int descriptor, const char *bytes, size_t length);

/* "folder/name", in a buffer for the caller to free. */
Buffer path_in(const char *folder, const char *name);
const char *file_name_of(const char *path);
const char *temporary_folder(void);

/* A file that comes with qipan. A folder that is relative is taken from that of the program itself. */
Buffer installed_file(const char *folder, const char *name);
void make_folder(const char *path);
void remove_tree(const char *path);

/* The absolute path of a command, as a shell would find it. */
bool find_command(const char *name, Buffer *path);

/* Calls `work` with 0, 1, 2 ... on up to `jobs` threads, until `count` is reached or it returns false. `job` tells the
 * threads apart. Returns how many calls were made. */
size_t in_parallel(size_t jobs, size_t count, bool (*work)(void *context, size_t index, size_t job), void *context);

/* For a process that has just been forked. */
void close_all_but(const int *kept, size_t count);

typedef struct {
    pid_t pid, parent, session;
    bool running; /* its first thread is on a processor, or waits for one or for a disk */
    size_t threads;
    double seconds; /* of processor time, with that of the children that it has waited for */
    size_t resident;
} ProcessInfo;

bool process_info(pid_t pid, ProcessInfo *info);

/* Whether any of its threads is running. */
bool process_is_busy(const ProcessInfo *info);
void for_each_process(void (*visit)(const ProcessInfo *info, void *context), void *context);

/* For scandir too. */
int is_real_entry(const struct dirent *entry);

#endif
