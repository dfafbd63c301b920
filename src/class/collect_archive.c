/* Only sources, headers and archives are unpacked. */
#include <archive.h>
#include <archive_entry.h>
#include <sys/mman.h>
#include <unistd.h>

#include "class/collect.h"
#include "class/names.h"
#include "exchange/archive.h"
#include "os/lazy.h"
#include "text/encoding.h"
#include "text/foreign.h"

typedef struct {
    Collector *collector;
    struct archive *reader;
    const char *name;
    int depth;
    Lang lang;
} Archive;

/* The sizes that an archive states are not trusted. Returns why it cannot be unpacked, or null. */
static const char *read_contents(const Archive *archive, size_t limit, Buffer *contents)
{
    char chunk[1 << 14];
    la_ssize_t added = 0;
    while (contents->length <= limit && (added = LAZY(archive_read_data)(archive->reader, chunk, sizeof chunk)) > 0)
        put_bytes(contents, chunk, (size_t)added);
    if (contents->length > limit)
        return limit == MEGABYTE
                   ? TR(archive->lang, "源文件超过了 1 MB", "the source is over 1 MB")
                   : TR(archive->lang, "压缩包里的压缩包超过了 64 MB", "an archive inside an archive is over 64 MB");
    return added == 0 ? NULL
                      : TR(archive->lang, "压缩包里的这个文件已损坏，或者压缩方式不受支持",
                           "it is damaged inside its archive, or packed in a way that qipan cannot unpack");
}

static int file_in_memory(const Buffer *contents)
{
    int file = memfd_create("archive", MFD_CLOEXEC);
    if (file < 0 || !write_all(file, contents->data, contents->length) || lseek(file, 0, SEEK_SET) != 0)
        system_failed("memfd");
    return file;
}

/* Returns how many bytes it unpacked. */
static size_t collect_entry(const Archive *archive, const char *name, bool is_encrypted)
{
    bool is_archive = has_ending(name, ARCHIVE_ENDINGS), is_wanted = is_archive || is_worth_reading(name);
    const char *obstacle = NULL;
    Buffer contents = {0}, path = {0};
    if (is_wanted && is_encrypted)
        obstacle = TR(archive->lang, "压缩包有密码", "its archive has a password");
    else if (is_archive && archive->depth + 1 >= DEEPEST_ARCHIVE)
        obstacle = TR(archive->lang, "压缩包套了三层以上，没有打开",
                      "archives are nested more than three deep, and this one was not opened");
    else if (is_wanted)
        obstacle = read_contents(archive, is_archive ? (size_t)LARGEST_ARCHIVE_MB * MEGABYTE : MEGABYTE, &contents);
    size_t unpacked = contents.length;
    if (is_archive && !obstacle) {
        int inner = file_in_memory(&contents);
        buffer_free(&contents);
        collect_archive(archive->collector, name, inner, archive->depth + 1);
        return unpacked;
    }
    if (is_wanted && !obstacle)
        path = keep_copy(archive->collector, name, &contents);
    HandedFile *file = add_file(archive->collector, name, buffer_text(&path));
    file->is_packed = *archive->name != '\0';
    put(&file->reason, obstacle ? obstacle : "");
    buffer_free(&contents);
    buffer_free(&path);
    return unpacked;
}

/* Windows may part folders with a backslash, which is also a byte of some Chinese characters until they are decoded. */
static Buffer entry_name(const Archive *archive, const char *bytes)
{
    Buffer decoded = {0}, name = {0};
    put_decoded_name(archive->collector, bytes ? bytes : "?", &decoded);
    put_replacing(&name, buffer_text(&decoded), "\\", is_utf8(span_of(&decoded)) ? "/" : "\\");
    buffer_cut(&decoded, 0);
    for (const char *at = buffer_text(&name); *at;) {
        Span part = {at, at + strcspn(at, "/")};
        at = part.end + (*part.end == '/');
        if (span_length(part) > 0 && !span_is(part, ".") && !span_is(part, ".."))
            putf(&decoded, "%s%.*s", decoded.length > 0 ? "/" : "", SPAN(part));
    }
    buffer_free(&name);
    return decoded;
}

/* Only a zip can pass over an entry without unpacking it. */
static size_t cost_of_passing(const Archive *archive, struct archive_entry *about)
{
    bool is_zip = (LAZY(archive_format)(archive->reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    return is_zip ? 0 : (size_t)LAZY(archive_entry_size)(about);
}

static void visit_entry(const Archive *archive, struct archive_entry *about)
{
    Collector *collector = archive->collector;
    SCOPED Buffer entry = entry_name(archive, LAZY(archive_entry_pathname)(about)), name = {0};
    bool is_folder = entry.length == 0 || LAZY(archive_entry_filetype)(about) == AE_IFDIR;
    bool is_unwanted = is_litter(buffer_text(&entry), is_folder);
    size_t stated = cost_of_passing(archive, about);
    count_file(collector);
    count_bytes(collector, stated);
    putf(&name, "%s%s%s", archive->name, *archive->name ? "/" : "", buffer_text(&entry));
    if (!is_folder && is_unwanted) {
        /* A pupil whose folder has only litter still gets a row. */
        collector->class->litter++;
        buffer_cut(&name, strchr(name.data, '/') ? (size_t)(strrchr(name.data, '/') - name.data) : 0);
    } else if (!is_folder && (LAZY(archive_entry_filetype)(about) == AE_IFLNK || LAZY(archive_entry_hardlink)(about))) {
        add_link(collector, name.data);
    } else if (!is_folder) {
        size_t unpacked = collect_entry(archive, name.data, LAZY(archive_entry_is_encrypted)(about));
        count_bytes(collector, unpacked - MIN(stated, unpacked));
    }
    if ((is_folder || is_unwanted) && !*archive->name && name.length > 0 && !is_litter(name.data, true))
        add_file(collector, name.data, "")->is_folder = true;
}

/* Returns why it could not be read to its end, or null. */
static const char *visit_entries(const Archive *archive, int descriptor)
{
    enum { BLOCK = 1 << 16 };
    struct archive_entry *about;
    bool is_sound = descriptor >= 0 && !is_damaged_gzip(descriptor, (size_t)2048 * MEGABYTE);
    int state = is_sound ? LAZY(archive_read_open_fd)(archive->reader, descriptor, BLOCK) : ARCHIVE_FATAL;
    while (archive_succeeded(state) &&
           archive_succeeded(state = LAZY(archive_read_next_header)(archive->reader, &about)) &&
           !archive->collector->class->error->is_set)
        visit_entry(archive, about);
    if (state == ARCHIVE_EOF)
        return NULL;
    return archive_trouble(archive->reader, archive->lang);
}

void collect_archive(Collector *collector, const char *name, int descriptor, int depth)
{
    locale_t usual = use_utf8_locale();
    Archive archive = {collector, archive_reader(), name, depth, collector->class->audience.lang};
    size_t known = collector->class->file_count;
    const char *obstacle = visit_entries(&archive, descriptor);
    LAZY(archive_read_free)(archive.reader);
    uselocale(usual);
    if (descriptor >= 0)
        close(descriptor);
    if (obstacle && !*name)
        FAIL(collector->class->error, "%s：%s", "%s: %s", shown(collector->class->folder), obstacle);
    if (*name && (obstacle || collector->class->file_count == known))
        put(&add_file(collector, name, "")->reason,
            obstacle ? obstacle : TR(archive.lang, "压缩包里没有源文件", "the archive holds no source"));
}
