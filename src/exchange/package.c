#include "exchange/package.h"

#include <archive.h>
#include <archive_entry.h>
#include <jansson.h>

#include "base/memory.h"
#include "os/lazy.h"
#include "text/encoding.h"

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
    putf(&name, "%s%02zu", task.problem->stem, index + 1);
    return name;
}

void package_add_tests(Package *package, const char *folder, const char *ending)
{
    for (size_t i = 0; i < package->suite->count; i++) {
        const Example *example = package->suite->tests[i].example;
        SCOPED Buffer name = test_name(package->task, i);
        put(package_add(package, "%s%s.in", folder, name.data), example->input.data);
        put(package_add(package, "%s%s.%s", folder, name.data, ending), example->answer.data);
    }
}

void put_points(const Package *package, const char *folder, Buffer *out)
{
    const Suite *suite = package->suite;
    for (size_t i = 0; i < suite->count; i++) {
        size_t group = suite->tests[i].group;
        bool is_whole = is_whole_group(package->task, group);
        SCOPED Buffer name = test_name(package->task, i);
        if (i == 0 || !is_whole || group != suite->tests[i - 1].group)
            putf(out, "%s%d", i > 0 ? "\n" : "",
                 package->task.problem->awards ? package->task.problem->awards[group].points
                 : is_whole                    ? points_in_group(suite, group)
                                               : suite->tests[i].score);
        putf(out, " %s%s.in", folder, name.data);
    }
    put(out, "\n");
}

const char *solution_ending(const Problem *problem)
{
    const char *name = problem->solution ? problem->solution->name : "";
    return has_ending(name, ".c") ? ".c" : has_ending(name, ".py") ? ".py" : ".cpp";
}

void put_quoted(Buffer *out, const char *text)
{
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    put(out, quoted ? quoted : "\"\"");
    free(quoted);
    json_decref(string);
}

static la_ssize_t take_zipped(struct archive *zip, void *bytes, const void *more, size_t length)
{
    (void)zip;
    put_bytes(bytes, more, length);
    return (la_ssize_t)length;
}

/* An entry has no time, so that the bytes depend on no clock or time zone. */
static bool add_to_zip(struct archive *zip, const Entry *entry)
{
    struct archive_entry *about = LAZY(archive_entry_new)();
    LAZY(archive_entry_set_pathname)(about, entry->name.data);
    LAZY(archive_entry_set_mode)(about, AE_IFREG | 0644);
    LAZY(archive_entry_set_size)(about, (la_int64_t)entry->data.length);
    bool is_added = LAZY(archive_write_header)(zip, about) >= ARCHIVE_WARN &&
                    LAZY(archive_write_data)(zip, buffer_text(&entry->data), entry->data.length) >= 0;
    LAZY(archive_entry_free)(about);
    return is_added;
}

bool package_zip(const Package *package, Buffer *bytes)
{
    locale_t usual = use_utf8_locale();
    struct archive *zip = LAZY(archive_write_new)();
    LAZY(archive_write_set_format_zip)(zip);
    LAZY(archive_write_set_bytes_in_last_block)(zip, 1);
    bool ok = LAZY(archive_write_open)(zip, bytes, NULL, take_zipped, NULL) == ARCHIVE_OK;
    for (size_t i = 0; ok && i < package->count; i++)
        ok = add_to_zip(zip, &package->entries[i]);
    ok = LAZY(archive_write_close)(zip) == ARCHIVE_OK && ok;
    LAZY(archive_write_free)(zip);
    uselocale(usual);
    return ok;
}

void package_free(Package *package)
{
    for (size_t i = 0; i < package->count; i++) {
        buffer_free(&package->entries[i].name);
        buffer_free(&package->entries[i].data);
    }
    free(package->entries);
}
