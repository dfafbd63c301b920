#include "class/result_cache.h"

#include <inttypes.h>

#include "base/hash.h"
#include "examine/plan_cache.h"
#include "os/cache.h"
#include "os/staging.h"

static bool fill_nothing(void *context, const char *folder)
{
    (void)context;
    (void)folder;
    return true;
}

void put_conditions(const Examiner *examiner, GradingOptions options, Buffer *key)
{
    const Toolchain *tools = examiner->toolchain;
    put_problem_key(examiner, options.plan, key);
    putf(key, "%d %s %d %d\n", options.quick, tools->standard ? tools->standard : "", guards_files(tools->protection),
         tools->protection.seccomp);
}

Buffer result_cache_open(const Examiner *examiner, GradingOptions options)
{
    SCOPED Buffer key = {0};
    put_conditions(examiner, options, &key);
    return cache_entry("results", &key, fill_nothing, NULL);
}

/* The compiler's messages have the file's name. */
Buffer result_key(const Toolchain *toolchain, const Source *source)
{
    Buffer key = {0};
    putf(&key, "%d %s\n%s", source->language, file_name_of(source->path),
         buffer_text(&toolchain->tools[source->language].identity));
    for (size_t i = 0; i < source->headers.count; i++) {
        const File *header = &source->headers.files[i];
        putf(&key, "%s %zu\n%s\n", header->name, header->contents.length, header->contents.data);
    }
    put_bytes(&key, source->text.data, source->text.length);
    return key;
}

static Buffer path_for(const Buffer *cache, const Buffer *key)
{
    Buffer path = {0};
    putf(&path, "%s/%016" PRIx64, buffer_text(cache), hash_bytes(key->data, key->length));
    return path;
}

/* A file has its whole key and then the report, so two sources with one hash are never taken for each other. */
Report *result_cache_find(const Buffer *cache, const Buffer *key)
{
    SCOPED Buffer path = path_for(cache, key);
    SCOPED Buffer kept = {0};
    bool is_same = cache->length > 0 && read_file(path.data, SIZE_MAX, &kept) && kept.length > key->length &&
                   memcmp(kept.data, key->data, key->length + 1) == 0;
    return is_same ? json_loadb(kept.data + key->length + 1, kept.length - key->length - 1, JSON_ALLOW_NUL, NULL)
                   : NULL;
}

void result_cache_keep(const Buffer *cache, const Buffer *key, Report *report)
{
    SCOPED Buffer path = path_for(cache, key);
    SCOPED Buffer bytes = {0};
    put_bytes(&bytes, key->data, key->length + 1);
    put_json(&bytes, json_incref(report));
    if (cache->length > 0)
        save_whole(path.data, &bytes, false);
}
