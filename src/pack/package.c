#include "pack/package.h"

#include <zip.h>

#include "base/memory.h"

Buffer *package_add(Package *package, const char *format, ...)
{
    Entry entry = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&entry.name, format, arguments);
    va_end(arguments);
    APPEND(package->entries, package->count, package->capacity) = entry;
    return &package->entries[package->count - 1].data;
}

Buffer test_name(Task task, size_t index)
{
    Buffer name = {0};
    putf(&name, "%s%02zu", task.problem->id, index + 1);
    return name;
}

void package_add_tests(Package *package, const char *folder, const char *ending)
{
    for (size_t i = 0; i < package->suite->count; i++) {
        const Example *example = &package->suite->tests[i].example;
        Buffer name = test_name(package->task, i);
        put(package_add(package, "%s%s.in", folder, name.data), example->input.data);
        put(package_add(package, "%s%s.%s", folder, name.data, ending), example->answer.data);
        buffer_free(&name);
    }
}

bool package_zip(const Package *package, const char *path)
{
    const zip_fileinfo undated = {.tmz_date = {.tm_mday = 1, .tm_year = 2000}};
    zipFile zip = zipOpen64(path, APPEND_STATUS_CREATE);
    if (!zip)
        return false;
    bool ok = true;
    for (const Entry *entry = package->entries; ok && entry < package->entries + package->count; entry++)
        ok = zipOpenNewFileInZip(zip, entry->name.data, &undated, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                 Z_DEFAULT_COMPRESSION) == ZIP_OK &&
             zipWriteInFileInZip(zip, buffer_text(&entry->data), (unsigned)entry->data.length) == ZIP_OK &&
             zipCloseFileInZip(zip) == ZIP_OK;
    return zipClose(zip, NULL) == ZIP_OK && ok;
}

void package_free(Package *package)
{
    for (size_t i = 0; i < package->count; i++) {
        buffer_free(&package->entries[i].name);
        buffer_free(&package->entries[i].data);
    }
    free(package->entries);
}
