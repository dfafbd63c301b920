#include "os/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <fts.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "os/system.h"

#define MOST_BYTES ((size_t)1024 * MEGABYTE)
#define LEAST_FREE_BYTES ((size_t)512 * MEGABYTE)

/* Written last, so an entry that has it is whole. Its time is that of the entry's last use. */
static const char READY[] = "ready";

static const char *spare_folder;

void cache_fall_back_on(const char *folder)
{
    spare_folder = folder;
}

/* Empty if the user has no home. The XDG rules say to ignore a relative path. */
static Buffer cache_folder(void)
{
    const char *chosen = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    Buffer folder = {0};
    if (chosen && *chosen == '/')
        put(&folder, chosen);
    else if (home && *home == '/')
        putf(&folder, "%s/.cache", home);
    else
        return folder;
    mkdir(folder.data, 0700);
    put(&folder, "/qipan");
    mkdir(folder.data, 0700);
    return folder;
}

static size_t bytes_under(char *folder)
{
    size_t bytes = 0;
    FTS *walk = fts_open((char *const[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *file; walk && (file = fts_read(walk));)
        if (file->fts_info == FTS_F)
            bytes += (size_t)file->fts_statp->st_size;
    if (walk)
        fts_close(walk);
    return bytes;
}

typedef struct {
    Buffer path;
    time_t used;
} CacheEntry;

static int newest_first(const void *a, const void *b)
{
    return COMPARE(((const CacheEntry *)b)->used, ((const CacheEntry *)a)->used);
}

/* An unfinished entry is as old as its folder, which its maker may be just about to lock. */
static time_t last_use(const char *path)
{
    SCOPED Buffer ready = path_in(path, READY);
    struct stat about;
    return stat(ready.data, &about) == 0 || stat(path, &about) == 0 ? about.st_mtime : 0;
}

/* One that is locked is being made, and another may have been finished or used since it was listed. */
static void remove_if_idle(const CacheEntry *entry)
{
    const char *path = entry->path.data;
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return;
    if (flock(folder, LOCK_EX | LOCK_NB) == 0 && last_use(path) == entry->used) {
        unlinkat(folder, READY, 0);
        remove_tree(path);
    }
    close(folder);
}

static void trim(const char *cache)
{
    CacheEntry *entries = NULL;
    size_t count = 0, capacity = 0, bytes = 0;
    DIR *folder = opendir(cache);
    for (const struct dirent *found; folder && (found = readdir(folder));) {
        if (found->d_name[0] == '.')
            continue;
        CacheEntry entry = {path_in(cache, found->d_name), 0};
        entry.used = last_use(entry.path.data);
        APPEND(entries, count, capacity) = entry;
    }
    if (folder)
        closedir(folder);
    if (count > 1)
        qsort(entries, count, sizeof *entries, newest_first);
    for (size_t i = 0; i < count; i++) {
        bytes += bytes_under(entries[i].path.data);
        if (bytes > MOST_BYTES)
            remove_if_idle(&entries[i]);
        buffer_free(&entries[i].path);
    }
    free(entries);
}

static bool has_room(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_bavail * disk.f_frsize > LEAST_FREE_BYTES;
}

static bool make_entry(const char *path, const char *ready, FillEntry *fill, void *context)
{
    mkdir(path, 0700);
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    bool made = access(path, W_OK) == 0 && has_room(path) && flock(folder, LOCK_EX) == 0;
    if (made && access(ready, F_OK) != 0) {
        made = fill(context, path) && write_file(ready, "", 0);
        if (!made)
            remove_tree(path);
    }
    close(folder);
    return made;
}

static Buffer entry_in(const char *cache, const char *kind, const Buffer *key, FillEntry *fill, void *context)
{
    Buffer entry = {0};
    putf(&entry, "%s/%s-%016" PRIx64, cache, kind, hash_bytes(key->data, key->length));
    SCOPED Buffer ready = path_in(entry.data, READY);
    if (access(ready.data, F_OK) == 0)
        utimensat(AT_FDCWD, ready.data, NULL, 0);
    else if (fill && make_entry(entry.data, ready.data, fill, context))
        trim(cache);
    else
        buffer_free(&entry);
    return entry;
}

Buffer cache_entry(const char *kind, const Buffer *key, FillEntry *fill, void *context)
{
    SCOPED Buffer cache = cache_folder();
    Buffer entry = cache.length > 0 ? entry_in(cache.data, kind, key, fill, context) : (Buffer){0};
    bool is_usable = cache.length > 0 && access(cache.data, W_OK) == 0 && has_room(cache.data);
    if (entry.length > 0 || is_usable || !spare_folder)
        return entry;
    SCOPED Buffer spare = path_in(spare_folder, "cache");
    make_folder(spare.data);
    return entry_in(spare.data, kind, key, fill, context);
}
