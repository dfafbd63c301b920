/* Named files, such as those of a problem, whether they came from a disk or from inside the program. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/buffer.h"

typedef struct {
    char *name; /* within the folder, such as "wrong/slow.cpp" */
    Buffer contents;
} File;

typedef struct {
    char *path; /* as messages give it */
    char *name;
    File *files; /* in the order of their names */
    size_t count, capacity;
    Buffer unread;         /* the names of what else lies there, a line each */
    void (*release)(void); /* if large files are kept on a disk, this frees the memory that reading them has taken */
    bool is_built_in;      /* so its files are on no disk */
} Folder;

/* Takes over the contents. */
void folder_add(Folder *folder, const char *name, Buffer contents);

/* In any letter case; null if there is none. */
const File *folder_file(const Folder *folder, const char *name);
Folder folder_embedded(const char *path);
void folder_free(Folder *folder);

/* `endings` is a list such as ".c .cpp". */
bool has_ending(const char *name, const char *endings);

#define SOURCE_ENDINGS ".c .cpp .cc .cxx .py"
#define PICTURE_ENDINGS ".png .jpg .jpeg .gif .svg .bmp .webp"
#define ARCHIVE_ENDINGS ".zip .rar .7z .tar .gz .tgz .bz2 .xz"
#define HEADER_ENDINGS ".h .hpp .hh .hxx .inc"

#endif
