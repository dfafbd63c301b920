/* The files of an export, by name. What an archive holds is unpacked under numbers, and a link is resolved among the
 * names, so no name of a stranger's is ever used as a path. */
#ifndef EXCHANGE_IMPORT_FILES_H
#define EXCHANGE_IMPORT_FILES_H

#include "base/folder.h"
#include "exchange/import/import.h"

typedef struct {
    char *name;
    char *path; /* or null if it has a fault */
    char *link; /* what it leads to, or null */
    const char *fault;
    size_t size;
} ExportFile;

typedef struct {
    ExportFile *files; /* in the order of their names, whatever their case */
    size_t count, capacity;
    Buffer folder; /* in which they were unpacked, or empty */
    Buffer fault;  /* why it could not be read */
} Export;

/* A part of the progress bar. */
typedef struct {
    double start, length;
} Stretch;

void show_progress(const Importer *importer, Stretch stretch, double share);

Export list_folder(Importer *importer, const char *path);
Export unpack_archive(Importer *importer, const char *path, Stretch stretch);
void export_free(Export *export);

/* The files under one folder of an export. Each name has `skip` bytes before its own part. */
typedef struct {
    const ExportFile *first, *end;
    size_t skip;
} Directory;

#define FOR_EACH_FILE(file, directory) \
    for (const ExportFile *(file) = (directory).first; (file) < (directory).end; (file)++)

static inline const char *name_in(Directory directory, const ExportFile *file)
{
    return file->name + directory.skip;
}

static inline bool is_directly_in(Directory directory, const ExportFile *file)
{
    return !strchr(name_in(directory, file), '/');
}

static inline bool has_files(Directory directory)
{
    return directory.first < directory.end;
}

Directory top_of(const Export *export);
Directory subfolder(Directory directory, const char *name);

/* The folder right under `directory` that holds this file. */
Directory subfolder_with(Directory directory, const ExportFile *file);

/* The last part of its name; empty for the top. */
Span folder_name(Directory directory);

/* In any letter case, and with either kind of slash; null if there is none. */
const ExportFile *file_in(Directory directory, const char *name);

/* The first whose name fits a pattern of the shell's, such as "std.@(c|cpp)". A * takes in no slash. */
const ExportFile *file_like(Directory directory, const char *pattern);
bool name_fits(const char *name, const char *pattern);

/* So that 2 comes before 10. */
void sort_naturally(const ExportFile **files, size_t count);

#endif
