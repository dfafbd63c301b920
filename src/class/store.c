#include "class/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/embedded.h"
#include "os/staging.h"
#include "text/foreign.h"

enum { VERSION = 2 };

void fill_random(char *text, size_t length, const char *symbols)
{
    for (size_t i = 0; i < length; i++) {
        uint32_t chance;
        if (getrandom(&chance, sizeof chance, 0) != sizeof chance)
            system_failed("getrandom");
        text[i] = symbols[chance % strlen(symbols)];
    }
    text[length] = '\0';
}

Buffer setting_of(Store *store, const char *name)
{
    return db_bytes(&store->db, "SELECT value FROM settings WHERE name = ?", "s", name);
}

int setting_number(Store *store, const char *name)
{
    return (int)db_number(&store->db, "SELECT value FROM settings WHERE name = ?", "s", name);
}

void set_setting(Store *store, const char *name, const char *format, ...)
{
    SCOPED Buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&value, format, arguments);
    va_end(arguments);
    db_run(&store->db, "REPLACE INTO settings VALUES (?, ?)", "ss", name, buffer_text(&value));
}

static bool fail_in_database(Store *store)
{
    return FAIL(store->error, "无法使用 %s/.qipan/class.db：%s", "cannot use %s/.qipan/class.db: %s",
                shown(store->folder), buffer_text(&store->db.failure));
}

bool store_commit(Store *store)
{
    if (store->error->is_set)
        db_roll_back(&store->db);
    return !store->error->is_set && (db_commit(&store->db) || fail_in_database(store));
}

/* Attempts would be written over work that was collected in another way. */
static bool is_free_of_other_work(Store *store)
{
    DIR *entries = opendir(store->folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        struct stat about;
        bool is_folder = fstatat(dirfd(entries), entry->d_name, &about, 0) == 0 && S_ISDIR(about.st_mode);
        if (*entry->d_name != '.' && (is_folder || has_ending(entry->d_name, SOURCE_ENDINGS " " ARCHIVE_ENDINGS)))
            FAIL(store->error, "%s 里已经有别的东西（%s）。请给 --dir 一个新的文件夹",
                 "%s already holds other things (%s). Give --dir a new folder", shown(store->folder),
                 shown(entry->d_name));
    }
    if (entries)
        closedir(entries);
    return !store->error->is_set;
}

/* A server that was just killed takes a moment to let go. The lock lasts as long as the process. */
static bool take_lock(Store *store)
{
    enum { TRIES = 20, MICROSECONDS = 50000 };
    const char *folder = store->folder;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return FAIL_SYSTEM(store->error, "无法创建 %s", "cannot make %s", shown(folder));
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int tries = 0; lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK)
            return FAIL_SYSTEM(store->error, "无法使用 %s", "cannot use %s", shown(folder));
        if (tries == TRIES)
            return FAIL(store->error, "已经有另一个 qipan serve 在使用 %s", "another qipan serve is already using %s",
                        shown(folder));
        usleep(MICROSECONDS);
    }
    return true;
}

static bool save_header(Store *store, json_t *header)
{
    SCOPED Buffer path = path_in(store->folder, ".qipan/class.json");
    SCOPED Buffer text = {0};
    json_object_set_new(header, "version", json_integer(VERSION));
    put_json(&text, json_incref(header));
    return save_whole(path.data, &text, true) ||
           FAIL_SYSTEM(store->error, "无法写入 %s", "cannot write %s", shown(path.data));
}

/* With no file, as when a coach has deleted it, the link and the code are new. */
static json_t *read_header(Store *store)
{
    SCOPED Buffer path = path_in(store->folder, ".qipan/class.json");
    json_t *header = json_load_file(path.data, 0, NULL);
    char id[TOKEN_LENGTH + 1], secret[TOKEN_LENGTH + 1], code[CODE_LENGTH + 1];
    if (number_at(header, "version") > VERSION)
        FAIL(store->error, "%s 是更新版本的 qipan 写的；请先升级", "%s was written by a newer qipan; upgrade first",
             shown(store->folder));
    if (has_key(header, "version"))
        return header;
    json_decref(header);
    fill_random(id, TOKEN_LENGTH / 4, HEX_DIGITS);
    fill_random(secret, TOKEN_LENGTH, HEX_DIGITS);
    fill_random(code, CODE_LENGTH, DECIMAL_DIGITS);
    return json_pack("{ss ss ss}", "id", id, "secret", secret, "code", code);
}

static bool fail_for_lost_database(Store *store)
{
    return FAIL(store->error, "%s/.qipan/class.db 不见了，或者是空的。请把备份解压到一个新的文件夹",
                "%s/.qipan/class.db is missing or empty. Unpack a backup into a new folder", shown(store->folder));
}

/* It is one transaction, so a migration that is killed has done nothing. */
static bool fill_database(Store *store, const json_t *header)
{
    static const char *const kept[] = {"id", "secret", "code"};
    if (strlen(text_at(header, "secret")) < TOKEN_LENGTH)
        return fail_for_lost_database(store);
    db_begin(&store->db);
    db_script(&store->db, embedded_file("share/class.sql"));
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        set_setting(store, kept[i], "%s", text_at(header, kept[i]));
    migrate_version1(store);
    return store_commit(store);
}

static bool is_filled(Store *store)
{
    return db_number(&store->db, "PRAGMA user_version", "") > 0;
}

/* The header says version 2 before anything moves, so that an older qipan adds no work that would be left behind. */
bool store_open(Store *store)
{
    SCOPED Buffer own = path_in(store->folder, ".qipan");
    SCOPED Buffer path = path_in(own.data, "class.db");
    if (!take_lock(store) || (access(own.data, F_OK) != 0 && !is_free_of_other_work(store)))
        return false;
    if (!make_durable_folder(own.data) || chmod(own.data, 0700) != 0)
        return FAIL_SYSTEM(store->error, "无法写入 %s", "cannot write %s", shown(own.data));
    json_auto_t *header = read_header(store);
    json_auto_t *bare = json_object();
    if (store->error->is_set)
        return false;
    /* Opening it afresh would erase its log, which may hold the work. */
    struct stat about;
    if (!has_key(header, "secret") && (stat(path.data, &about) != 0 || about.st_size == 0))
        return fail_for_lost_database(store);
    if (!db_open(&store->db, path.data, true) || (!is_filled(store) && store->db.failure.length > 0))
        return fail_in_database(store);
    if (!is_filled(store) && !(save_header(store, header) && fill_database(store, header)))
        return false;
    return !has_key(header, "secret") || save_header(store, bare);
}

bool store_read(Store *store)
{
    SCOPED Buffer path = path_in(store->folder, ".qipan/class.db");
    struct stat about;
    json_auto_t *header = read_header(store);
    if (store->error->is_set)
        return false;
    if (lstat(path.data, &about) == 0 && S_ISREG(about.st_mode)) {
        if (db_open(&store->db, path.data, false) && is_filled(store))
            return true;
        if (store->db.failure.length > 0)
            return fail_in_database(store);
        db_close(&store->db);
    }
    return (db_open(&store->db, ":memory:", true) || fail_in_database(store)) && fill_database(store, header);
}
