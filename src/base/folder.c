#include "base/folder.h"

#include <strings.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "base/span.h"

void folder_add(Folder *folder, const char *name, Buffer contents)
{
    if (!contents.data)
        buffer_extend(&contents, 0);
    APPEND(folder->files, folder->count, folder->capacity) = (File){copy_text(name), contents};
}

const File *folder_file(const Folder *folder, const char *name)
{
    for (size_t i = 0; i < folder->count; i++)
        if (strcasecmp(folder->files[i].name, name) == 0)
            return &folder->files[i];
    return NULL;
}

Folder folder_embedded(const char *path)
{
    Folder folder = {.path = copy_text(path), .name = copy_text(strrchr(path, '/') + 1), .is_built_in = true};
    size_t length = strlen(path);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        if (starts_with(file->path, path) && file->path[length] == '/') {
            Buffer contents = {0};
            put(&contents, (const char *)file->text);
            folder_add(&folder, file->path + length + 1, contents);
        }
    }
    return folder;
}

void folder_free(Folder *folder)
{
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->files[i].name);
        buffer_free(&folder->files[i].contents);
    }
    free(folder->files);
    buffer_free(&folder->unread);
    free(folder->path);
    free(folder->name);
}

bool has_ending(const char *name, const char *endings)
{
    const char *ending = strrchr(name, '.');
    return ending && is_one_of(span_of_text(ending), endings);
}
