#include "exchange/archive.h"

#include <archive.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "os/lazy.h"

/* The formats are named one by one, as some of libarchive's others take any text for a list of files on the disk. */
struct archive *archive_reader(void)
{
    struct archive *reader = LAZY(archive_read_new)();
    LAZY(archive_read_support_format_zip_seekable)(reader);
    LAZY(archive_read_support_format_tar)(reader);
    LAZY(archive_read_support_format_7zip)(reader);
    LAZY(archive_read_support_format_rar)(reader);
    LAZY(archive_read_support_format_rar5)(reader);
    LAZY(archive_read_support_filter_gzip)(reader);
    LAZY(archive_read_support_filter_bzip2)(reader);
    LAZY(archive_read_support_filter_xz)(reader);
    return reader;
}

bool archive_succeeded(int state)
{
    return state == ARCHIVE_OK || state == ARCHIVE_WARN;
}

bool is_damaged_gzip(int descriptor, size_t most)
{
    char chunk[1 << 16];
    gzFile file = gzdopen(dup(descriptor), "r");
    int length = file && !gzdirect(file);
    for (size_t read = 0; length > 0 && read < most; read += sizeof chunk)
        length = gzread(file, chunk, sizeof chunk);
    bool is_damaged = file && (gzclose(file) != Z_OK || length < 0);
    lseek(descriptor, 0, SEEK_SET);
    return is_damaged;
}

const char *archive_trouble(struct archive *reader, Lang lang)
{
    const char *error = LAZY(archive_error_string)(reader);
    if (error && strcasestr(error, "encrypt"))
        return TR(lang, "压缩包打不开：它有密码", "it cannot be opened, as it has a password");
    return TR(lang, "压缩包打不开：它已损坏、是空的，或者不是 zip、7z、rar、tar 格式",
              "it cannot be opened: it is damaged, empty, or not a zip, 7z, rar or tar");
}
