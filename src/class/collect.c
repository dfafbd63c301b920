#include "class/collect.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "class/names.h"
#include "os/staging.h"
#include "text/encoding.h"
#include "text/foreign.h"

void count_file(Collector *collector)
{
    if (++collector->seen > MOST_FILES)
        FAIL(collector->class->error, "%s 里的文件超过了 %d 个。它真的是作业文件夹吗？",
             "%s holds more than %d files. Is it really the class's folder?", shown(collector->class->folder),
             MOST_FILES);
}

void count_bytes(Collector *collector, size_t bytes)
{
    const size_t most = (size_t)MOST_UNPACKED_MB * MEGABYTE;
    collector->unpacked_bytes += MIN(bytes, most + 1);
    if (collector->unpacked_bytes > most)
        FAIL(collector->class->error, "%s 里的作业解开后超过了 %d MB", "the work in %s unpacks to more than %d MB",
             shown(collector->class->folder), MOST_UNPACKED_MB);
}

bool is_worth_reading(const char *name)
{
    return language_of_handed(name) != LANGUAGES || has_ending(name, HEADER_ENDINGS " .txt");
}

/* A short name in GBK may pass for UTF-8, but only as two letters of another alphabet and no Chinese. */
static bool is_name_in_utf8(const char *name)
{
    bool has_pair = false, has_chinese = false;
    if (!is_utf8(span_of_text(name)))
        return false;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        has_chinese |= *at >= 0xE0;
        has_pair |= *at >= 0xC0 && *at < 0xE0 && at[2] >= 0xC0;
    }
    return has_chinese || !has_pair;
}

void put_decoded_name(const Collector *collector, const char *bytes, Buffer *out)
{
    put_decoded(out, span_of_text(bytes), is_name_in_utf8(bytes) ? NULL : collector->encoding);
}

/* A name never becomes a path: its folder gets a numbered one, and only its last part is kept. One that is taken, as in
 * an archive it may be, gets a folder of its own. */
Buffer keep_copy(const Collector *collector, const char *name, const Buffer *contents)
{
    enum { LONGEST_FILE_NAME = 200 };
    const char *last = file_name_of(name);
    Buffer folder = {0}, path = {0};
    for (size_t salt = 0; path.length == 0 || access(path.data, F_OK) == 0; salt += collector->seen + 1) {
        buffer_cut(&folder, 0);
        buffer_free(&path);
        putf(&folder, "%s/work%" PRIx64 "-%zu", collector->class->scratch, hash_bytes(name, (size_t)(last - name)),
             salt);
        path = path_in(folder.data, strlen(last) > LONGEST_FILE_NAME ? "source" : last);
    }
    make_folder(folder.data);
    if (!write_file(path.data, buffer_text(contents), contents->length))
        system_failed(path.data);
    buffer_free(&folder);
    return path;
}

bool is_litter(const char *name, bool is_folder)
{
    for (const char *part = name; *part; part += strcspn(part, "/"), part += *part == '/') {
        Span text = {part, part + strcspn(part, "/")};
        if ((*part == '.' && !span_is(text, ".") && !span_is(text, "..")) || span_is(text, "__MACOSX"))
            return true;
    }
    return !is_folder && has_ending(name, ".exe .o .in .out");
}

HandedFile *add_file(Collector *collector, const char *name, const char *path)
{
    Class *class = collector->class;
    HandedFile *file = &APPEND(class->files, class->file_count, class->file_capacity);
    *file = (HandedFile){.language = LANGUAGES, .pupil = NOBODY, .problem = NOBODY};
    put(&file->name, name);
    put(&file->path, path);
    return file;
}

HandedFile *add_link(Collector *collector, const char *name)
{
    HandedFile *file = add_file(collector, name, "");
    file->is_link = true;
    put(&file->reason, TR(collector->class->audience.lang, "这是一个链接；链接可以指向别人的文件，所以不会打开",
                          "it is a link, which could lead to anyone's file, so it is not followed"));
    return file;
}

static bool is_own(const Collector *collector, const char *path)
{
    for (const char *const *own = collector->own; *own; own++)
        if (is_same_file(*own, path))
            return true;
    return false;
}

/* A folder is held open while it is read, so that nothing on the way to it can be swapped for a link. */
static bool collect_folder(Collector *collector, const char *name, int folder, int depth);

static void add_unreadable(Collector *collector, const char *name)
{
    const char *cause = system_error_text(errno, collector->class->audience.lang);
    putf(&add_file(collector, name, "")->reason,
         TR(collector->class->audience.lang, "无法读取：%s", "it cannot be read: %s"), cause);
}

static void enter_folder(Collector *collector, const char *name, int outer, const char *entry, int depth)
{
    /* A pupil's folder gets a row even if it is empty. */
    add_file(collector, name, "")->is_folder = true;
    if (depth > DEEPEST_FOLDER)
        putf(&add_file(collector, name, "")->reason,
             TR(collector->class->audience.lang, "文件夹超过了 %d 层，没有打开",
                "it is over %d folders deep, and was not opened"),
             DEEPEST_FOLDER);
    else if (!collect_folder(collector, name, openat(outer, entry, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC),
                             depth))
        add_unreadable(collector, name);
}

/* A source that cannot be read is still its pupil's answer, and says why when it is graded. */
static void collect_file(Collector *collector, const char *name, int folder, const char *entry)
{
    Buffer contents = {0}, path = {0};
    int error = 0;
    if (is_worth_reading(name) && read_plain_file(folder, entry, MEGABYTE, &contents))
        path = keep_copy(collector, name, &contents);
    else
        error = errno;
    count_bytes(collector, contents.length);
    add_file(collector, name, buffer_text(&path))->error = error;
    buffer_free(&contents);
    buffer_free(&path);
}

static void collect_entry(Collector *collector, const char *name, int folder, const char *entry, int depth)
{
    struct stat about = {.st_mode = 0};
    fstatat(folder, entry, &about, AT_SYMLINK_NOFOLLOW);
    SCOPED Buffer path = path_in(collector->class->folder, entry);
    count_file(collector);
    if (is_litter(name, S_ISDIR(about.st_mode))) {
        collector->class->was_served |= strcmp(name, ".qipan") == 0 && S_ISDIR(about.st_mode);
        collector->class->litter += strcmp(name, ".qipan") != 0;
    } else if (depth == 0 && is_own(collector, path.data) && !S_ISLNK(about.st_mode)) {
        HandedFile *file = add_file(collector, name, "");
        put(&file->reason, TR(collector->class->audience.lang, "这是命令里提到的文件，不是作业",
                              "the command itself names it, so it is no pupil's work"));
        file->pupil = COACH;
    } else if (S_ISLNK(about.st_mode)) {
        add_link(collector, name);
    } else if (S_ISDIR(about.st_mode)) {
        enter_folder(collector, name, folder, entry, depth + 1);
    } else if (S_ISREG(about.st_mode) && has_ending(name, ARCHIVE_ENDINGS)) {
        collect_archive(collector, name, openat(folder, entry, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC), 0);
    } else {
        collect_file(collector, name, folder, entry);
    }
}

/* Closes the folder. */
static bool collect_folder(Collector *collector, const char *name, int folder, int depth)
{
    struct dirent **entries;
    int count = folder < 0 ? -1 : scandirat(folder, ".", &entries, is_real_entry, versionsort);
    for (int i = 0; i < count; i++) {
        SCOPED Buffer inner = {0};
        putf(&inner, "%s%s", name, *name ? "/" : "");
        put_decoded_name(collector, entries[i]->d_name, &inner);
        if (!collector->class->error->is_set)
            collect_entry(collector, inner.data, folder, entries[i]->d_name, depth);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    if (folder >= 0)
        close(folder);
    return count >= 0;
}

bool collect_files(Class *class, const char *name_encoding, const char *const *own)
{
    Collector collector = {class, name_encoding, own, 0, 0};
    struct stat about;
    int top = open(class->folder, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (top >= 0 && fstat(top, &about) == 0 && S_ISREG(about.st_mode) && has_ending(class->folder, ARCHIVE_ENDINGS))
        collect_archive(&collector, "", top, 0);
    else if (!collect_folder(&collector, "", top, 0))
        FAIL_SYSTEM(class->error, "无法读取 %s", "cannot read %s", shown(class->folder));
    bool all_text = true;
    for (size_t i = 0; i < class->file_count; i++)
        all_text &= is_utf8(span_of(&class->files[i].name));
    if (!all_text && !name_encoding)
        putf(
            class->warnings,
            TR(class->audience.lang,
               "有的文件名不是 UTF-8，显示成了 \\xD5 这样的形式。如果它们来自中文版 Windows，请加 --name-encoding gbk。\n",
               "some file names are not UTF-8, and are shown like \\xD5. If they come from Chinese Windows, add --name-encoding gbk.\n"));
    return !class->error->is_set;
}
