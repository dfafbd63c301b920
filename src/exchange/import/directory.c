/* Finding an export's files by name. */
#include <stdlib.h>
#include <strings.h>

#include "exchange/import/files.h"

Directory top_of(const Export *export)
{
    return (Directory){export->files, export->files + export->count, 0};
}

/* The first file whose name's first `length` bytes do not come before `name` or, with `after`, come after it. */
static const ExportFile *bound_of(Directory directory, const char *name, size_t length, bool after)
{
    const ExportFile *low = directory.first, *high = directory.end;
    while (low < high) {
        const ExportFile *middle = low + (high - low) / 2;
        int order = strncasecmp(name_in(directory, middle), name, length);
        if (order < 0 || (after && order == 0))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Directory files_starting(Directory directory, const char *start, size_t length)
{
    return (Directory){bound_of(directory, start, length, false), bound_of(directory, start, length, true),
                       directory.skip + length};
}

Directory subfolder(Directory directory, const char *name)
{
    SCOPED Buffer start = {0};
    putf(&start, "%s/", name);
    return files_starting(directory, start.data, start.length);
}

Directory subfolder_with(Directory directory, const ExportFile *file)
{
    return files_starting(directory, name_in(directory, file), strcspn(name_in(directory, file), "/") + 1);
}

Span folder_name(Directory directory)
{
    if (directory.skip == 0 || !has_files(directory))
        return span_of_text("");
    Span name = {directory.first->name + directory.skip - 1, directory.first->name + directory.skip - 1};
    while (name.at > directory.first->name && name.at[-1] != '/')
        name.at--;
    return name;
}

const ExportFile *file_in(Directory directory, const char *name)
{
    SCOPED Buffer slashed = {0};
    put_replacing(&slashed, name + (starts_with(name, "./") ? 2 : 0), "\\", "/");
    Directory alike = files_starting(directory, buffer_text(&slashed), slashed.length + 1);
    FOR_EACH_FILE (file, alike)
        if (strcmp(name_in(directory, file), buffer_text(&slashed)) == 0)
            return file;
    return has_files(alike) ? alike.first : NULL;
}

const ExportFile *file_like(Directory directory, const char *pattern)
{
    FOR_EACH_FILE (file, directory)
        if (name_fits(name_in(directory, file), pattern))
            return file;
    return NULL;
}

static int in_natural_order(const void *a, const void *b)
{
    return strverscmp((*(const ExportFile *const *)a)->name, (*(const ExportFile *const *)b)->name);
}

void sort_naturally(const ExportFile **files, size_t count)
{
    qsort(files, count, sizeof(ExportFile *), in_natural_order);
}
