#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/system.h"

/* Closes the descriptor. */
static bool read_opened(int descriptor, size_t limit, Buffer *contents)
{
    char chunk[1 << 14];
    ssize_t added;
    while ((added = read(descriptor, chunk, MIN(sizeof chunk, limit - contents->length))) > 0)
        put_bytes(contents, chunk, (size_t)added);
    close(descriptor);
    return added == 0;
}

bool read_file(const char *path, size_t limit, Buffer *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && read_opened(descriptor, limit, contents);
}

bool read_plain_file(int folder, const char *path, size_t limit, Buffer *contents)
{
    struct stat about;
    int descriptor = openat(folder, path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool is_plain = fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode);
    if (!is_plain || (size_t)about.st_size > limit) {
        close(descriptor);
        errno = is_plain ? EFBIG : EINVAL;
        return false;
    }
    bool is_read = read_opened(descriptor, limit, contents);
    if (!is_read)
        buffer_free(contents);
    return is_read;
}

bool write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, bytes + done, length - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

bool write_file(const char *path, const char *bytes, size_t length)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, bytes, length);
    return close(descriptor) == 0 && written;
}

Buffer path_in(const char *folder, const char *name)
{
    Buffer path = {0};
    putf(&path, "%s%s%s", folder, *folder && folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return path;
}

Buffer installed_file(const char *folder, const char *name)
{
    char *self = *folder == '/' ? NULL : realpath("/proc/self/exe", NULL);
    Buffer path = {0};
    putf(&path, "%.*s%s/%s", self ? (int)(file_name_of(self) - self) : 0, self ? self : "", folder, name);
    free(self);
    return path;
}

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *temporary_folder(void)
{
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

void make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        system_failed(path);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static bool accept_command(const char *candidate, Buffer *path)
{
    struct stat about;
    if (stat(candidate, &about) != 0 || !S_ISREG(about.st_mode) || access(candidate, X_OK) != 0)
        return false;
    /* Links stay as they are: some programs act on the name that they are called by. */
    char *here = *candidate == '/' ? NULL : getcwd(NULL, 0);
    putf(path, "%s%s%s", here ? here : "", here ? "/" : "", candidate);
    free(here);
    return true;
}

bool find_command(const char *name, Buffer *path)
{
    if (strchr(name, '/'))
        return accept_command(name, path);
    bool found = false;
    for (const char *rest = getenv("PATH"); rest && !found; rest = strchr(rest, ':') ? strchr(rest, ':') + 1 : NULL) {
        SCOPED Buffer candidate = {0};
        putf(&candidate, "%.*s/%s", (int)strcspn(rest, ":"), rest, name);
        found = accept_command(buffer_text(&candidate), path);
    }
    return found;
}

bool write_buffer(const void *contents, const char *path)
{
    const Buffer *buffer = contents;
    return write_file(path, buffer->data, buffer->length);
}

int is_real_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}
