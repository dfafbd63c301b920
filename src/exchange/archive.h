/* Reading a zip, 7z, rar or tar. */
#ifndef EXCHANGE_ARCHIVE_H
#define EXCHANGE_ARCHIVE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

struct archive *archive_reader(void);

/* Whether libarchive's result is a success. Its ARCHIVE_RETRY, which lies between the two that are, skips damage. */
bool archive_succeeded(int state);

/* libarchive checks no gzip's checksum, and a tar has none of its own. This reads up to so many unpacked bytes. */
bool is_damaged_gzip(int descriptor, size_t most);

/* Why it could not be read to its end. */
const char *archive_trouble(struct archive *reader, Lang lang);

#endif
