#include "base/embedded.h"

#include <stdio.h>
#include <string.h>

const char *embedded_file(const char *format, ...)
{
    char path[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    const EmbeddedFile *file = EMBEDDED_FILES;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    return (const char *)file->text;
}
