/* Telling whether a problem is one that the class has had before. A record has:
 *
 *   id            of a built-in problem
 *   path, inode   of a folder
 *   parts         a hash for each kind of file, so that an edit leaves some of them as they were */
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "class/store.h"
#include "os/staging.h"

static const char *part_of(const Problem *problem, const File *file)
{
    if (file == problem->solution)
        return "solution";
    if (starts_with(file->name, "statement"))
        return "statement";
    return starts_with(file->name, "problem.") ? "description" : "rest";
}

static json_t *parts_of(const Problem *problem)
{
    json_t *parts = json_object();
    for (const File *file = problem->folder.files; file < problem->folder.files + problem->folder.count; file++) {
        const char *part = part_of(problem, file);
        uint64_t hash = (uint64_t)json_integer_value(json_object_get(parts, part));
        hash = hash_step(hash, 0) ^ hash_bytes(buffer_text(&file->contents), file->contents.length);
        json_object_set_new(parts, part, json_integer((json_int_t)(hash >> 12))); /* exact in JSON */
        release_tests(problem);
    }
    return parts;
}

json_t *problem_record(const Problem *problem)
{
    json_t *record = json_pack("{so}", "parts", parts_of(problem));
    struct stat about;
    char *place = problem->folder.is_built_in ? NULL : realpath(problem->folder.path, NULL);
    if (problem->folder.is_built_in)
        json_object_set_new(record, "id", json_string(problem->id));
    if (place && stat(place, &about) == 0) {
        json_object_set_new(record, "path", name_json(place));
        json_object_set_new(record, "inode", json_sprintf("%llu", (unsigned long long)about.st_ino));
    }
    free(place);
    return record;
}

Likeness likeness_of(const Store *store, const json_t *item, const json_t *record, const char *name)
{
    const json_t *old = json_object_get(item, "record"), *old_parts = json_object_get(old, "parts"),
                 *parts = json_object_get(record, "parts");
    SCOPED Buffer path = problem_path(store, item);
    bool has_same_name = text_is(item, "name", name);
    bool has_same_path = path.length > 0 && has_key(record, "path") && is_same_file(path.data, text_at(record, "path"));
    if (has_key(item, "built_in") && has_key(record, "id"))
        return text_is(item, "built_in", text_at(record, "id")) ? SAME : DIFFERENT;
    if (!old && has_same_path)
        return SAME;
    /* Version 1 kept only the name. */
    if (!old)
        return has_same_name && path.length == 0 ? DOUBTFUL : DIFFERENT;
    bool keeps_its_core = agree_on(old_parts, parts, "solution") || agree_on(old_parts, parts, "statement");
    bool keeps_something =
        keeps_its_core || agree_on(old_parts, parts, "description") || agree_on(old_parts, parts, "rest");
    /* An inode outlives a move, but is also given out again. */
    bool has_same_place =
        has_same_path || agree_on(old, record, "path") || (agree_on(old, record, "inode") && keeps_something);
    bool has_left = access(text_at(old, "path"), F_OK) != 0;
    if (json_equal(old_parts, parts) || (has_same_place && keeps_its_core))
        return SAME;
    return has_same_place || keeps_something + has_left + has_same_name >= 2 ? DOUBTFUL : DIFFERENT;
}
