/* Writing a folder of tests, and clearing away only those that qipan wrote before. */
#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/hash.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "text/foreign.h"

/* A test carries a hash of its name and bytes in an extended attribute, so that a folder of tests holds nothing else.
 * Where the attribute cannot be stored, or a copy has lost it, the file counts as the user's. */
static const char MARK[] = "user.qipan";

typedef struct {
    char text[17];
} Mark;

static Mark mark_of(const char *path, const Buffer *contents)
{
    Mark mark;
    const char *name = file_name_of(path);
    snprintf(mark.text, sizeof mark.text, "%016" PRIx64,
             hash_bytes(name, strlen(name)) ^ hash_bytes(contents->data, contents->length));
    return mark;
}

static bool was_written_by_qipan(const char *folder, const char *stem, const char *ending)
{
    SCOPED Buffer path = path_in(folder, stem), contents = {0};
    Mark stored = {""};
    put(&path, ending);
    return lgetxattr(path.data, MARK, stored.text, sizeof stored.text - 1) > 0 &&
           read_file(path.data, SIZE_MAX, &contents) && strcmp(mark_of(path.data, &contents).text, stored.text) == 0;
}

static bool has_entry(const Package *package, const char *name)
{
    for (size_t i = 0; i < package->count; i++)
        if (strcmp(package->entries[i].name.data, name) == 0)
            return true;
    return false;
}

static void put_names(Buffer *report, const char *heading, Buffer *names)
{
    if (names->length > 0)
        putf(report, "%s%s\n", heading, names->data);
    buffer_free(names);
}

/* An input and its answer go together or not at all. */
static void remove_old_tests(const char *folder, const Package *package, Buffer *report)
{
    Buffer removed = {0}, kept = {0};
    const char *stem = package->task.problem->stem;
    struct dirent **entries;
    int count = scandir(folder, &entries, is_real_entry, alphasort);
    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name, *ending = strrchr(name, '.');
        if (starts_with(name, stem) && ending && strcmp(ending, ".in") == 0 && !has_entry(package, name)) {
            *ending = '\0';
            bool ours = was_written_by_qipan(folder, name, ".in") && was_written_by_qipan(folder, name, ".out");
            for (int half = 0; ours && half < 2; half++) {
                SCOPED Buffer path = path_in(folder, name);
                put(&path, half ? ".out" : ".in");
                if (unlink(path.data) == 0)
                    putf(&removed, " %s", shown(file_name_of(path.data)));
            }
            if (!ours)
                putf(&kept, " %s.in", shown(name));
        }
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    put_names(report, T("已删除 qipan 以前生成的：", "Removed, as qipan wrote them earlier:"), &removed);
    put_names(report,
              T("以下文件不在这套数据里，可能是你写的，已保留：", "Not in this suite, but kept, as they may be yours:"),
              &kept);
}

static bool write_drafts(const Stage *stage, const Package *package)
{
    bool ok = true;
    for (const Entry *entry = package->entries; ok && entry < package->entries + package->count; entry++) {
        SCOPED Buffer draft = path_in(stage->folder.data, entry->name.data);
        Mark mark = mark_of(draft.data, &entry->data);
        ok = write_buffer(&entry->data, draft.data);
        if (ok)
            setxattr(draft.data, MARK, mark.text, strlen(mark.text), 0);
    }
    return ok;
}

static bool move_drafts(const Stage *stage, const char *folder, const Package *package, bool force, Buffer *report)
{
    bool ok = true;
    Buffer replaced = {0};
    for (const Entry *entry = package->entries; ok && entry < package->entries + package->count; entry++) {
        SCOPED Buffer draft = path_in(stage->folder.data, entry->name.data), final = path_in(folder, entry->name.data);
        if (access(final.data, F_OK) == 0 && !was_written_by_qipan(folder, entry->name.data, ""))
            putf(&replaced, " %s", entry->name.data);
        ok = move_into_place(draft.data, final.data, force);
    }
    put_names(report, T("已按 --force 覆盖：", "Replaced, as --force asks:"), &replaced);
    return ok;
}

void save_tests(const char *folder, const Package *package, bool force, Buffer *report)
{
    bool is_new = mkdir(folder, 0777) == 0;
    if (!is_new && errno != EEXIST)
        fail_to_write(folder, errno);
    Stage stage;
    progress_stop();
    bool ok = stage_open(&stage, folder) && write_drafts(&stage, package) &&
              move_drafts(&stage, folder, package, force, report);
    if (ok && force)
        remove_old_tests(folder, package, report);
    int error = stage_close(&stage, ok);
    if (error && is_new)
        rmdir(folder);
    if (error)
        fail_to_write(folder, error);
}
