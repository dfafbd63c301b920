#include "cli/output.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal.h"
#include "run/system.h"

static _Noreturn void fail_to_write(const char *path, int error)
{
    errno = error;
    fail_system(T("无法写入 %s", "cannot write %s"), path);
}

void require_free_file(const char *path, bool force)
{
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (exists && S_ISDIR(about.st_mode))
        fail_to_write(path, EISDIR);
    if (exists && S_ISREG(about.st_mode) && !force)
        fail(T("%s 已经存在；要覆盖请加 --force", "%s exists; add --force to replace it"), path);
    Buffer copy = {0};
    put(&copy, path);
    if (!exists && (!*path || access(dirname(copy.data), W_OK) != 0))
        fail_to_write(path, errno);
    buffer_free(&copy);
}

static int is_real_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

void require_free_folder(const char *path, bool force)
{
    DIR *folder = opendir(path);
    if (!folder && errno != ENOENT)
        fail_to_write(path, errno);
    for (const struct dirent *entry; folder && !force && (entry = readdir(folder));)
        if (is_real_entry(entry))
            fail(T("%s 不是空文件夹；要替换其中的测试数据请加 --force",
                   "%s is not empty; add --force to replace the tests in it"),
                 path);
    if (folder)
        closedir(folder);
}

/* A new folder inside `parent`, on the same disk as the result. Signals wait until it is removed. */
static bool open_stage(const char *parent, Buffer *stage, sigset_t *before)
{
    sigset_t all;
    sigfillset(&all);
    progress_stop();
    sigprocmask(SIG_BLOCK, &all, before);
    *stage = path_in(parent, ".qipan-XXXXXX");
    return mkdtemp(stage->data) != NULL;
}

/* Returns the error that there was, or 0. */
static int close_stage(Buffer *stage, const sigset_t *before, bool ok)
{
    int error = ok ? 0 : errno ? errno : EIO;
    remove_tree(stage->data);
    buffer_free(stage);
    sigprocmask(SIG_SETMASK, before, NULL);
    return error;
}

void save_file(const char *path, bool (*write)(const void *contents, const char *path), const void *contents)
{
    /* A device or a pipe is written to, never replaced; a link is followed. */
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) {
        if (!write(contents, path))
            fail_to_write(path, errno);
        return;
    }
    char *real = realpath(path, NULL);
    Buffer parent = {0}, stage, draft;
    sigset_t before;
    put(&parent, real ? real : path);
    bool ok = open_stage(dirname(parent.data), &stage, &before);
    draft = path_in(stage.data, "draft");
    int error =
        close_stage(&stage, &before, ok && write(contents, draft.data) && rename(draft.data, real ? real : path) == 0);
    if (error)
        fail_to_write(path, error);
    free(real);
    buffer_free(&parent);
    buffer_free(&draft);
}

static void remove_old_tests(const char *path, const char *id)
{
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (strncmp(entry->d_name, id, strlen(id)) != 0)
            continue;
        const char *number = entry->d_name + strlen(id);
        if (strspn(number, "0123456789") == 2 && (strcmp(number + 2, ".in") == 0 || strcmp(number + 2, ".out") == 0))
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    if (folder)
        closedir(folder);
}

void save_tests(const char *folder, const Package *package)
{
    bool is_new = mkdir(folder, 0777) == 0;
    if (!is_new && errno != EEXIST)
        fail_to_write(folder, errno);
    Buffer stage;
    sigset_t before;
    bool ok = open_stage(folder, &stage, &before);
    for (int moving = 0; ok && moving <= 1; moving++) {
        if (moving)
            remove_old_tests(folder, package->task.problem->id);
        for (const Entry *entry = package->entries; ok && entry < package->entries + package->count; entry++) {
            Buffer draft = path_in(stage.data, entry->name.data), final = path_in(folder, entry->name.data);
            ok = moving ? rename(draft.data, final.data) == 0
                        : write_file(draft.data, entry->data.data, entry->data.length);
            buffer_free(&draft);
            buffer_free(&final);
        }
    }
    int error = close_stage(&stage, &before, ok);
    if (error && is_new)
        rmdir(folder);
    if (error)
        fail_to_write(folder, error);
}
