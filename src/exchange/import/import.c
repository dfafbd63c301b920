/* Telling the kinds of export apart. */
#include <errno.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "exchange/import/incoming.h"
#include "os/system.h"

enum { DEEPEST_ARCHIVE = 3 };

/* Where a folder stands: the archives around it, its part of the work, and the nearest name that says something. */
typedef struct {
    int depth;
    Stretch stretch;
    const char *name;
    bool is_taken; /* its own files belong to the problem around it */
} Surroundings;

static void refuse_file(Importer *importer, const char *name, const char *reason)
{
    list_skipped(importer, name, reason);
    importer->has_bad_file = true;
}

static bool is_fps(const char *path)
{
    SCOPED Buffer start = {0};
    if (!read_file(path, 4096, &start))
        return false;
    const char *text = after_bom(buffer_text(&start));
    return text[strspn(text, " \t\r\n")] == '<' && strstr(text, "<fps");
}

static bool is_description(const ExportFile *file, Lang lang)
{
    SCOPED Buffer text = {0};
    Reader errors = {.lang = lang};
    Format *format = file && file->path && read_file(file->path, MEGABYTE, &text) && text.length > 0
                         ? format_parse(text.data, text.length, 0, &errors)
                         : NULL;
    reader_free(&errors);
    format_free(format);
    return format != NULL;
}

/* Returns whether nothing else need be looked for in it. */
static bool import_problem(Importer *importer, Directory directory, const char *name)
{
    bool is_icpc = has_files(subfolder(directory, "data/secret")) || file_in(directory, "domjudge-problem.ini") ||
                   (file_in(directory, "problem.yaml") &&
                    (has_files(subfolder(directory, "data")) || has_files(subfolder(directory, "submissions"))));
    bool is_hydro = !is_icpc && file_in(directory, "problem.yaml"), is_qduoj = file_in(directory, "problem.json");
    bool is_own = is_description(file_in(directory, "problem.txt"), importer->error->lang);
    if (!is_icpc && !is_hydro && !is_qduoj && !is_own && !has_loose_tests(directory))
        return false;
    Incoming incoming = incoming_start(importer);
    if (is_icpc)
        read_icpc(&incoming, directory, name);
    else if (is_hydro)
        read_hydro(&incoming, directory);
    else if (is_qduoj)
        read_qduoj(&incoming, directory);
    else if (is_own)
        SKIP(&incoming, "它已经是 qipan 的题目文件夹，直接复制到题库里即可",
             "it is already a problem folder of qipan's; just copy it into the bank");
    else
        read_loose(&incoming, directory);
    put(&incoming.title, incoming.title.length == 0 ? name : "");
    incoming_finish(&incoming);
    return is_icpc || is_hydro || is_qduoj || is_own;
}

static double bytes_in(Directory directory)
{
    double bytes = 0;
    FOR_EACH_FILE (file, directory)
        bytes += (double)file->size + 1000;
    return bytes;
}

/* Without the ending of an archive or of XML. A name such as "data" says nothing, so the outer one stands. */
static void put_telling_name(Span name, const char *outer, Buffer *out)
{
    put_bytes(out, name.at, span_length(name));
    while (has_ending(out->data, ".xml .kpp " ARCHIVE_ENDINGS))
        buffer_cut(out, (size_t)(strrchr(out->data, '.') - out->data));
    if (*outer && (out->length == 0 || is_part_of_loose_problem(span_of(out)))) {
        buffer_cut(out, 0);
        put(out, outer);
    }
}

static void import_directory(Importer *importer, Directory directory, Surroundings around);

static void import_export(Importer *importer, Export export, const char *label, Surroundings around)
{
    if (export.fault.length > 0)
        refuse_file(importer, label, export.fault.data);
    else
        import_directory(importer, top_of(&export), around);
    export_free(&export);
}

static void import_file(Importer *importer, const char *path, const char *label, Surroundings around)
{
    const double unpacking = 0.4;
    Stretch all = around.stretch;
    around.stretch = (Stretch){all.start + unpacking * all.length, (1 - unpacking) * all.length};
    if (is_fps(path))
        read_fps(importer, path, label, all);
    else if (around.depth++ == DEEPEST_ARCHIVE)
        refuse_file(importer, label,
                    TR(importer->error->lang, "压缩包套了三层以上", "archives are nested more than three deep"));
    else
        import_export(importer, unpack_archive(importer, path, (Stretch){all.start, unpacking * all.length}), label,
                      around);
}

static void import_child(Importer *importer, Directory directory, const ExportFile *file, Surroundings around)
{
    SCOPED Buffer name = {0};
    const char *own = name_in(directory, file);
    put_telling_name((Span){own, own + strcspn(own, "/")}, around.name, &name);
    around.name = name.data;
    if (!is_directly_in(directory, file))
        import_directory(importer, subfolder_with(directory, file), around);
    else if (file->fault)
        refuse_file(importer, file->name, file->fault);
    else if (!has_ending(own, ".xml") || is_fps(file->path))
        import_file(importer, file->path, file->name, around);
}

static void import_directory(Importer *importer, Directory directory, Surroundings around)
{
    const ExportFile *contest = file_like(directory, "*.cdf");
    size_t found = json_array_size(importer->problems) + json_array_size(importer->skipped);
    FOR_EACH_FILE (file, contest ? directory : (Directory){0})
        if (name_fits(name_in(directory, file), "*.cdf"))
            read_lemon(importer, directory, file, around.stretch);
    if (!contest && !around.is_taken && import_problem(importer, directory, around.name))
        return;
    bool is_problem = json_array_size(importer->problems) + json_array_size(importer->skipped) > found;
    const ExportFile **children = allocate((size_t)(directory.end - directory.first) + 1, sizeof(ExportFile *));
    size_t count = 0;
    for (const ExportFile *file = directory.first; file < directory.end;) {
        Directory inner = is_directly_in(directory, file) ? (Directory){0} : subfolder_with(directory, file);
        if (has_files(inner) ? !(contest && is_one_of(folder_name(inner), "data source result"))
                             : has_ending(file->name, ".xml .kpp " ARCHIVE_ENDINGS))
            children[count++] = file;
        file = has_files(inner) ? inner.end : file + 1;
    }
    sort_naturally(children, count);
    const double length = around.stretch.length / MAX(bytes_in(directory), 1.0);
    for (size_t i = 0; i < count && !importer->error->is_set; i++) {
        const ExportFile *child = children[i];
        around.stretch.length =
            length *
            (is_directly_in(directory, child) ? (double)child->size : bytes_in(subfolder_with(directory, child)));
        around.is_taken = is_problem && !is_directly_in(directory, child) &&
                          is_part_of_loose_problem(folder_name(subfolder_with(directory, child)));
        import_child(importer, directory, child, around);
        show_progress(importer, around.stretch, 1);
        around.stretch.start += around.stretch.length;
    }
    free(children);
}

static void import_path(Importer *importer, const char *path, Stretch stretch)
{
    enum { LEAST_GIGABYTES = 2, MOST_GIGABYTES = 32, MOST_GROWTH = 50 };
    const size_t gigabyte = (size_t)1024 * MEGABYTE;
    Lang lang = importer->error->lang;
    struct stat about;
    char *real = realpath(path, NULL);
    if (!real || stat(real, &about) != 0 || !(S_ISDIR(about.st_mode) || S_ISREG(about.st_mode))) {
        refuse_file(importer, path,
                    real ? TR(lang, "它不是普通的文件或文件夹", "it is not a plain file or folder")
                         : system_error_text(errno, lang));
        free(real);
        return;
    }
    /* A contest's file stands for its folder. */
    if (S_ISREG(about.st_mode) && has_ending(real, ".cdf"))
        real[MAX(file_name_of(real) - real - 1, 1)] = '\0';
    stat(real, &about);
    SCOPED Buffer parent = {0}, name = {0};
    put_bytes(&parent, real, (size_t)MAX(file_name_of(real) - real - 1, 0));
    put_telling_name(span_of_text(file_name_of(real)), file_name_of(parent.data), &name);
    Surroundings around = {0, stretch, name.data, false};
    size_t found = json_array_size(importer->problems) + json_array_size(importer->skipped);
    Export folder = S_ISDIR(about.st_mode) ? list_folder(importer, real) : (Export){.count = 0};
    size_t size = S_ISDIR(about.st_mode) ? (size_t)bytes_in(top_of(&folder)) : (size_t)about.st_size;
    importer->unpacked_bytes = 0;
    importer->most_unpacked_bytes = MIN(MAX(MOST_GROWTH * size, LEAST_GIGABYTES * gigabyte), MOST_GIGABYTES * gigabyte);
    if (S_ISDIR(about.st_mode))
        import_export(importer, folder, path, around);
    else if (has_ending(path, ARCHIVE_ENDINGS " .kpp") || is_fps(real) ||
             !has_ending(path, ".xml .txt .json .yaml .md .pdf .in " SOURCE_ENDINGS))
        import_file(importer, real, path, around);
    if (json_array_size(importer->problems) + json_array_size(importer->skipped) == found)
        refuse_file(
            importer, path,
            TR(lang,
               "里面没有找到题目。可以导入的有：FPS、Hydro、QDUOJ、ICPC 的导出文件，LemonLime 的比赛文件夹，以及放着 1.in、1.out 的文件夹",
               "no problem was found in it. qipan imports FPS, Hydro, QDUOJ and ICPC exports, a LemonLime contest's folder, and folders of tests such as 1.in and 1.out"));
    free(real);
}

void import_paths(Importer *importer, char *const *paths, size_t count)
{
    for (size_t i = 0; i < count && !importer->error->is_set; i++)
        import_path(importer, paths[i], (Stretch){(double)i / (double)count, 1 / (double)count});
}
