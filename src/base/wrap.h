/* Line breaking for qipan's own words, which are ASCII (one column) or Chinese (two). */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include "base/buffer.h"

enum { TEXT_COLUMNS = 80 };

int text_width(const char *text);

/* Moves the next line of at most `width` columns from `*text` into `line`. Returns false when none is left. */
bool wrap_next(const char **text, int width, Buffer *line);

/* Wrapped lines: the first starts with `lead`, and the others with as many spaces. */
void put_wrapped(Buffer *out, const char *lead, const char *text, int width);

#endif
