#include "exchange/import/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <fts.h>
#include <limits.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "exchange/archive.h"
#include "format/format.h"
#include "os/lazy.h"
#include "os/staging.h"
#include "os/system.h"
#include "text/encoding.h"

enum { MOST_FILES = 500000, DEEPEST_FOLDER = 32, LONGEST_NAME = 1024, MOST_LINKS = 8 };

#define REFUSE_EXPORT(export, lang, zh, en, ...) \
    ((export)->fault.length > 0 ? (void)0 : putf(&(export)->fault, TR(lang, zh, en), ##__VA_ARGS__))

void show_progress(const Importer *importer, Stretch stretch, double share)
{
    enum { STEPS = 1000 };
    importer->progress((size_t)((stretch.start + share * stretch.length) * STEPS), STEPS);
}

/* Works out each "." and "..". Returns false if the name leads out of the export. */
static bool put_plain_name(const char *name, Buffer *out)
{
    for (const char *at = name; *at;) {
        Span part = {at, at + strcspn(at, "/")};
        at = part.end + (*part.end == '/');
        if (span_is(part, "..") && out->length == 0)
            return false;
        const char *slash = strrchr(buffer_text(out), '/');
        if (span_is(part, ".."))
            buffer_cut(out, slash ? (size_t)(slash - out->data) : 0);
        else if (span_length(part) > 0 && !span_is(part, "."))
            putf(out, "%s%.*s", out->length > 0 ? "/" : "", SPAN(part));
    }
    return out->length > 0;
}

bool name_fits(const char *name, const char *pattern)
{
    return fnmatch(pattern, name, FNM_EXTMATCH | FNM_CASEFOLD | FNM_PATHNAME) == 0;
}

static bool is_litter(const char *name)
{
    return (*name == '.' && strcmp(name, ".timelimit") != 0) || strcmp(name, "__MACOSX") == 0;
}

/* Null for one that is of no use, or once there is too much. Windows may part folders with a backslash. */
static ExportFile *add_file(const Importer *importer, Export *export, const char *bytes)
{
    Lang lang = importer->error->lang;
    SCOPED Buffer decoded = {0}, slashed = {0}, name = {0};
    put_decoded(&decoded, span_of_text(bytes), encoding_of(span_of_text(bytes), importer->encoding));
    put_replacing(&slashed, buffer_text(&decoded), "\\", is_utf8(span_of(&decoded)) ? "/" : "\\");
    if (!put_plain_name(buffer_text(&slashed), &name) || is_litter(file_name_of(name.data)) ||
        strstr(name.data, "__MACOSX/"))
        return NULL;
    int depth = 0;
    for (const char *at = name.data; *at; at++)
        depth += *at == '/';
    if (depth > DEEPEST_FOLDER || name.length > LONGEST_NAME)
        REFUSE_EXPORT(export, lang, "文件夹套了 %d 层以上，或者名字太长",
                      "its folders are more than %d deep, or a name is too long", DEEPEST_FOLDER);
    if (export->count == MOST_FILES)
        REFUSE_EXPORT(export, lang, "文件超过了 %d 个", "it has more than %d files", MOST_FILES);
    if (export->fault.length > 0)
        return NULL;
    APPEND(export->files, export->count, export->capacity) = (ExportFile){.name = copy_text(name.data)};
    return &export->files[export->count - 1];
}

static void set_link(ExportFile *file, const char *target, bool is_relative)
{
    SCOPED Buffer joined = {0}, plain = {0};
    putf(&joined, "%.*s%s", is_relative ? (int)(file_name_of(file->name) - file->name) : 0, file->name, target);
    file->link = copy_text(*target != '/' && put_plain_name(joined.data, &plain) ? plain.data : "");
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const ExportFile *)a)->name, ((const ExportFile *)b)->name);
}

static void finish_export(Export *export, Lang lang)
{
    export->files = grow(export->files, &export->capacity, export->count + 1, sizeof *export->files);
    qsort(export->files, export->count, sizeof *export->files, by_name);
    for (ExportFile *file = export->files; file < export->files + export->count; file++) {
        const ExportFile *target = file;
        for (int links = 0; target && target->link && links < MOST_LINKS; links++)
            target = file_in(top_of(export), target->link);
        if (target && !target->link && target != file && target->path) {
            file->path = copy_text(target->path);
            file->size = target->size;
        } else if (file->link) {
            file->fault = TR(lang, "它是一个链接，指向的不是导出内容里的文件",
                             "it is a link to something that is not a file of the export");
        }
    }
}

static void add_from_disk(const Importer *importer, Export *export, const FTSENT *entry, const char *name)
{
    char target[PATH_MAX] = "";
    ExportFile *file = add_file(importer, export, name);
    if (file && entry->fts_info == FTS_F) {
        file->path = copy_text(entry->fts_path);
        file->size = (size_t)entry->fts_statp->st_size;
    } else if (file && readlink(entry->fts_path, target, sizeof target - 1) > 0) {
        set_link(file, target, true);
    } else if (file) {
        file->fault = TR(importer->error->lang, "无法读取它", "it cannot be read");
    }
}

Export list_folder(Importer *importer, const char *path)
{
    Export export = {.count = 0};
    SCOPED Buffer top = path_in(path, ".");
    FTS *walk = fts_open((char *[]){top.data, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; walk && export.fault.length == 0 && (entry = fts_read(walk));) {
        bool is_folder = entry->fts_info == FTS_D || entry->fts_info == FTS_DP;
        if (entry->fts_info == FTS_DNR)
            REFUSE_EXPORT(&export, importer->error->lang, "无法读取文件夹 %s", "cannot read the folder %s",
                          entry->fts_path);
        else if (is_folder && entry->fts_level > 0 &&
                 (is_litter(entry->fts_name) || is_same_file(entry->fts_path, importer->bank)))
            fts_set(walk, entry, FTS_SKIP);
        else if (!is_folder)
            add_from_disk(importer, &export, entry, entry->fts_path + top.length);
    }
    if (walk)
        fts_close(walk);
    finish_export(&export, importer->error->lang);
    return export;
}

static bool count_bytes(Importer *importer, Export *export, size_t bytes)
{
    importer->unpacked_bytes += MIN(bytes, importer->most_unpacked_bytes + 1);
    if (importer->unpacked_bytes > importer->most_unpacked_bytes)
        REFUSE_EXPORT(export, importer->error->lang, "解压以后超过了 %zu MB", "it unpacks to more than %zu MB",
                      importer->most_unpacked_bytes / MEGABYTE);
    return export->fault.length == 0;
}

/* A size that the archive states is counted at once, and is not trusted. */
static void unpack_file(Importer *importer, Export *export, struct archive *reader, size_t stated, ExportFile *file)
{
    Lang lang = importer->error->lang;
    size_t limit = has_ending(file->name, ".xml " ARCHIVE_ENDINGS) ? SIZE_MAX : MOST_INPUT_BYTES;
    file->size = stated;
    file->fault = TR(lang, "它超过了 64 MB", "it is over 64 MB");
    if (!count_bytes(importer, export, stated) || stated >= limit)
        return;
    SCOPED Buffer path = {0};
    putf(&path, "%s/%zu", export->folder.data, export->count);
    int out = open(path.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    char chunk[1 << 16];
    la_ssize_t added = 0;
    bool is_written = out >= 0;
    for (file->size = 0;
         is_written && file->size < limit && (added = LAZY(archive_read_data)(reader, chunk, sizeof chunk)) > 0;) {
        size_t counted = MAX(file->size, stated);
        file->size += (size_t)added;
        is_written = write_all(out, chunk, (size_t)added);
        if (!count_bytes(importer, export, file->size - MIN(counted, file->size)))
            break;
    }
    if (!is_written)
        FAIL_SYSTEM(importer->error, "无法写入 %s", "cannot write %s", importer->bank);
    close(out);
    if (added < 0)
        file->fault = archive_trouble(reader, lang);
    if (added == 0) {
        file->fault = NULL;
        file->path = copy_text(path.data);
    }
}

static void unpack_entry(Importer *importer, Export *export, struct archive *reader, struct archive_entry *about)
{
    const char *name = LAZY(archive_entry_pathname)(about), *soft = LAZY(archive_entry_symlink)(about),
               *hard = LAZY(archive_entry_hardlink)(about);
    size_t stated = (size_t)LAZY(archive_entry_size)(about);
    ExportFile *file =
        name && LAZY(archive_entry_filetype)(about) != AE_IFDIR ? add_file(importer, export, name) : NULL;
    if (LAZY(archive_entry_is_encrypted)(about))
        REFUSE_EXPORT(export, importer->error->lang, "压缩包有密码", "the archive has a password");
    if (file && (soft || hard))
        set_link(file, soft ? soft : hard, soft != NULL);
    else if (file)
        unpack_file(importer, export, reader, stated, file);
    else
        count_bytes(importer, export, MAX(stated, 4096));
}

static struct archive *open_archive(const char *path)
{
    struct archive *reader = archive_reader();
    LAZY(archive_read_open_filename)(reader, path, 1 << 16);
    return reader;
}

static bool next_entry(struct archive *reader, struct archive_entry **about, int *state)
{
    *state = LAZY(archive_read_next_header)(reader, about);
    return archive_succeeded(*state);
}

/* A zip says what it holds, so one that is too large is refused before anything is written. */
static void weigh_zip(Importer *importer, Export *export, const char *path)
{
    struct archive *reader = open_archive(path);
    struct archive_entry *about;
    size_t before = importer->unpacked_bytes;
    for (int state; next_entry(reader, &about, &state) &&
                    (LAZY(archive_format)(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP &&
                    count_bytes(importer, export, (size_t)LAZY(archive_entry_size)(about));)
        ;
    importer->unpacked_bytes = before;
    LAZY(archive_read_free)(reader);
}

Export unpack_archive(Importer *importer, const char *path, Stretch stretch)
{
    Export export = {.count = 0};
    struct stat whole = {.st_size = 0};
    stat(path, &whole);
    putf(&export.folder, "%s/archive%zu", importer->scratch, importer->made++);
    make_folder(export.folder.data);
    locale_t usual = use_utf8_locale();
    weigh_zip(importer, &export, path);
    struct archive *reader = open_archive(path);
    struct archive_entry *about;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    int state = is_damaged_gzip(descriptor, importer->most_unpacked_bytes) ? ARCHIVE_FATAL : ARCHIVE_EOF;
    close(descriptor);
    while (state != ARCHIVE_FATAL && export.fault.length == 0 && !importer->error->is_set &&
           next_entry(reader, &about, &state)) {
        unpack_entry(importer, &export, reader, about);
        show_progress(importer, stretch, (double)LAZY(archive_filter_bytes)(reader, -1) / (double)(whole.st_size + 1));
    }
    if (state != ARCHIVE_EOF && export.fault.length == 0)
        put(&export.fault, archive_trouble(reader, importer->error->lang));
    LAZY(archive_read_free)(reader);
    uselocale(usual);
    finish_export(&export, importer->error->lang);
    return export;
}

void export_free(Export *export)
{
    for (ExportFile *file = export->files; file < export->files + export->count; file++) {
        free(file->name);
        free(file->path);
        free(file->link);
    }
    free(export->files);
    if (export->folder.length > 0)
        remove_tree(export->folder.data);
    buffer_free(&export->folder);
    buffer_free(&export->fault);
}
