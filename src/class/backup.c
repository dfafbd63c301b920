/* A backup is a zip of a class's folder. Unpacked, it is one again. */
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

#include "class/store.h"
#include "os/lazy.h"
#include "text/encoding.h"
#include "text/foreign.h"

static bool add_file(struct archive *zip, const char *path, const char *name)
{
    char chunk[1 << 16];
    struct stat about;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    struct archive_entry *entry = LAZY(archive_entry_new)();
    bool is_added = fstat(file, &about) == 0;
    LAZY(archive_entry_copy_stat)(entry, &about);
    LAZY(archive_entry_set_pathname)(entry, name);
    is_added = is_added && LAZY(archive_write_header)(zip, entry) >= ARCHIVE_WARN;
    for (ssize_t length = 1; is_added && length > 0;) {
        length = read(file, chunk, sizeof chunk);
        is_added = length >= 0 && LAZY(archive_write_data)(zip, chunk, (size_t)length) == length;
    }
    LAZY(archive_entry_free)(entry);
    close(file);
    return is_added;
}

/* A folder that is not there adds nothing, and nor does an import that is under way. */
static bool add_folder(struct archive *zip, const char *path, const char *name)
{
    FTS *walk =
        access(path, F_OK) == 0 ? fts_open((char *const[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL) : NULL;
    bool is_added = true;
    for (FTSENT *entry; walk && is_added && (entry = fts_read(walk));) {
        SCOPED Buffer inner = {0};
        putf(&inner, "%s%s", name, entry->fts_path + strlen(path));
        if (entry->fts_level > 0 && entry->fts_info == FTS_D && starts_with(entry->fts_name, ".qipan-"))
            fts_set(walk, entry, FTS_SKIP);
        is_added = entry->fts_info == FTS_F ? add_file(zip, entry->fts_path, inner.data) : entry->fts_info != FTS_DNR;
    }
    if (walk)
        fts_close(walk);
    return is_added;
}

static bool add_problems(Store *store, struct archive *zip)
{
    json_auto_t *outside = db_rows(&store->db, "SELECT id AS problem, path FROM problems WHERE path LIKE '/%'", "");
    SCOPED Buffer bank = path_in(store->folder, ".qipan/bank");
    const json_t *row;
    bool is_added = add_folder(zip, bank.data, ".qipan/bank");
    FOR_EACH_JSON (row, outside) {
        SCOPED Buffer path = problem_path(store, row);
        SCOPED Buffer name = {0};
        putf(&name, ".qipan/outside/%d/%s", number_at(row, "problem"), file_name_of(text_at(row, "path")));
        is_added = is_added && add_folder(zip, path.data, name.data);
    }
    return is_added;
}

/* VACUUM INTO copies the database as it was at one moment, and holds up no writer. The empty log replaces one that
 * would corrupt it, if the backup is unpacked over a folder. */
bool write_backup(Store *store, const char *scratch, const char *path)
{
    SCOPED Buffer copy = path_in(scratch, "class.db");
    SCOPED Buffer header = path_in(scratch, "class.json");
    SCOPED Buffer log = path_in(scratch, "log");
    db_run(&store->db, "VACUUM INTO ?", "s", copy.data);
    if (store->db.failure.length > 0)
        return FAIL(store->error, "无法复制数据库：%s", "cannot copy the database: %s", store->db.failure.data);
    locale_t before = use_utf8_locale(); /* names are marked as UTF-8, and keep their bytes */
    struct archive *zip = LAZY(archive_write_new)();
    LAZY(archive_write_set_format_zip)(zip);
    bool is_written = write_buffer(&(Buffer){"{\"version\": 2}", strlen("{\"version\": 2}"), 0}, header.data) &&
                      LAZY(archive_write_open_filename)(zip, path) == ARCHIVE_OK &&
                      add_file(zip, header.data, ".qipan/class.json") && add_file(zip, copy.data, ".qipan/class.db") &&
                      write_file(log.data, "", 0) && add_file(zip, log.data, ".qipan/class.db-wal") &&
                      add_problems(store, zip) && LAZY(archive_write_close)(zip) == ARCHIVE_OK;
    errno = LAZY(archive_errno)(zip) > 0 ? LAZY(archive_errno)(zip) : errno;
    if (!is_written)
        FAIL_SYSTEM(store->error, "无法写入备份", "cannot write the backup");
    LAZY(archive_write_free)(zip);
    uselocale(before);
    return is_written;
}
