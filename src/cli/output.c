#include "cli/output.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal.h"
#include "text/foreign.h"

static void say_cannot_write(const char *path, int error)
{
    note(T("无法写入 %s：%s", "cannot write %s: %s"), shown(path), system_error_text(error, language));
}

void fail_to_write(const char *path, int error)
{
    say_cannot_write(path, error);
    _exit(EXIT_TROUBLE);
}

Destination claim_file(const char *path, bool force)
{
    if (strcmp(path, "-") == 0)
        fail(T("这里需要一个文件名，不能写到标准输出（-）",
               "this output needs a file name, and cannot go to - (standard output)"));
    struct stat about;
    bool exists = stat(path, &about) == 0;
    if (!exists && (errno != ENOENT || !*file_name_of(path)))
        fail_to_write(path, errno);
    if (exists && S_ISDIR(about.st_mode))
        fail_to_write(path, EISDIR);
    if (exists && !S_ISREG(about.st_mode)) {
        if (access(path, W_OK) != 0)
            fail_to_write(path, errno);
        return (Destination){path, true};
    }
    if (exists && !force)
        fail(T("%s 已经存在；要覆盖请加 --force", "%s exists; add --force to replace it"), shown(path));

    SCOPED Buffer final = final_path(path), parent = parent_of(final.data);
    Stage stage;
    progress_stop();
    bool writable = stage_open(&stage, parent.data);
    int error = stage_close(&stage, writable);
    if (error)
        fail_to_write(path, error);
    return (Destination){path, exists};
}

bool has_entries(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder && errno != ENOENT)
        fail_to_write(path, errno);
    bool found = false;
    for (const struct dirent *entry; folder && !found && (entry = readdir(folder));)
        found = is_real_entry(entry);
    if (folder)
        closedir(folder);
    return found;
}

void claim_folder(const char *path, bool force)
{
    if (strcmp(path, "-") == 0)
        fail(T("一整套测试数据要写进文件夹，不能写到标准输出（-）；不加 --out 就会输出一组输入",
               "a suite needs a folder, and cannot go to - (standard output); without --out, one input is printed"));
    if (has_entries(path) && !force)
        fail(T("%s 不是空文件夹；要替换其中的测试数据请加 --force",
               "%s is not empty; add --force to replace the tests in it"),
             shown(path));
}

void claim_pages(const char *folder, bool force)
{
    if (has_entries(folder) && !force)
        fail(T("%s 不是空文件夹；要替换其中的同名文件请加 --force",
               "%s is not empty; add --force to replace pages of the same names"),
             shown(folder));
    SCOPED Buffer inside = path_in(folder, ".qipan"), bare = {0};
    put(&bare, folder);
    while (bare.length > 1 && bare.data[bare.length - 1] == '/')
        buffer_cut(&bare, bare.length - 1);
    claim_file(access(folder, F_OK) == 0 ? inside.data : buffer_text(&bare), false);
}

/* marks.csv becomes marks-1.csv, or the first such name that is free. */
static bool move_beside(const char *draft, const char *final, Buffer *other)
{
    const char *ending = strrchr(file_name_of(final), '.');
    int stem = (int)(ending ? (size_t)(ending - final) : strlen(final));
    for (int number = 1; errno == EEXIST; number++) {
        buffer_cut(other, 0);
        putf(other, "%.*s-%d%s", stem, final, number, final + stem);
        if (move_to_free_name(draft, other->data))
            return true;
    }
    return false;
}

bool save_file(Destination destination, WriteFile *write, const void *contents)
{
    /* A device or a pipe is written to, never replaced. */
    struct stat about;
    if (destination.replaces && stat(destination.path, &about) == 0 && !S_ISREG(about.st_mode)) {
        bool written = write(contents, destination.path);
        if (!written)
            say_cannot_write(destination.path, errno);
        return written;
    }
    SCOPED Buffer final = final_path(destination.path), parent = parent_of(final.data), other = {0};
    Stage stage;
    progress_stop();
    bool ok = stage_open(&stage, parent.data);
    SCOPED Buffer draft = path_in(stage.folder.data, "draft");
    ok = ok && write(contents, draft.data);
    bool placed = ok && move_into_place(draft.data, final.data, destination.replaces);
    int error = stage_close(&stage, placed || (ok && move_beside(draft.data, final.data, &other)));
    if (error)
        say_cannot_write(destination.path, error);
    else if (!placed)
        note(T("%s 是刚才出现的，没有覆盖它；结果改存为 %s",
               "%s appeared meanwhile and was left alone; the result is in %s"),
             shown(destination.path), shown(other.data));
    return placed;
}
