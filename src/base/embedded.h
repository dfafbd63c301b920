/* Files that the build puts inside the program, by their path in the source tree. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include "base/buffer.h"

typedef struct {
    const char *path;
    const unsigned char *text;
} EmbeddedFile;

/* Generated; ends with a null path. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The text of the file whose path the format gives, or null. */
const char *embedded_file(const char *format, ...) PRINTF(1, 2);

#endif
