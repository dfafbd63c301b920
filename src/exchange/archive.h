/* Reading a zip, 7z, rar or tar. */
#ifndef EXCHANGE_ARCHIVE_H
#define EXCHANGE_ARCHIVE_H

#include "base/text.h"

struct archive *archive_reader(void);

/* Why it could not be read to its end. */
const char *archive_trouble(struct archive *reader, Lang lang);

#endif
