/* A folder's plan is kept between checks, as it takes thousands of runs of the right program. The file is this build's
 * own: a header, a record for each example, the scored tests, and then their texts. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "examine/plan_cache.h"
#include "os/cache.h"
#include "os/spill.h"

enum { LARGEST_PLAN = 128 * MEGABYTE };

typedef struct {
    InputSize size;
    uint64_t hash;
    size_t input_length, answer_length, is_too_heavy, lacks_answer;
} Record;

typedef struct {
    _Alignas(Record) Plan plan; /* its pointers mean nothing here */
    bool has_warnings;
    size_t file_size;
} Header;

static void put_hash(Buffer *key, const char *name, const Buffer *bytes)
{
    putf(key, "%s %zu %" PRIx64 "\n", name, bytes->length, hash_bytes(buffer_text(bytes), bytes->length));
    release_spilled();
}

/* qipan's own bytes stand for its version, so that no build takes another's results. */
void put_problem_key(const Examiner *examiner, PlanOptions options, Buffer *key)
{
    const RunSettings *settings = &examiner->settings;
    const Toolchain *tools = examiner->toolchain;
    const Problem *problem = examiner->task.problem;
    SCOPED Buffer self = {0};
    read_file("/proc/self/exe", SIZE_MAX, &self);
    put_hash(key, QIPAN_VERSION, &self);
    putf(key, "%s %s %g %zu %s %s %d\n", problem->id, examiner->task.edition->name, settings->seconds, settings->memory,
         settings->file_io ? settings->file_io : "", settings->encoding ? settings->encoding : "", tools->can_reserve);
    putf(key, "%" PRIu64 " %d %d %d\n", options.seed, options.exhaustive, options.with_widest, options.exact_scores);
    for (const File *file = problem->folder.files; file < problem->folder.files + problem->folder.count; file++) {
        SCOPED Buffer included = {0};
        put_included_files(&problem->folder, file, &included);
        put_hash(key, file->name, &file->contents);
        put_hash(key, "included", &included);
    }
    put(key, buffer_text(&problem->folder.unread));
    if (examiner->programs && problem->solution)
        put(key, buffer_text(&tools->tools[language_of(problem->solution->name)].identity));
}

static size_t texts_offset(const Plan *plan)
{
    return sizeof(Header) + plan->test_count * sizeof(PlannedTest) + plan->pool.count * sizeof(Record);
}

static bool write_plan(void *context, const char *folder)
{
    const Header *header = context;
    const Plan *plan = &header->plan;
    const PoolEntry *first = plan->pool.entries, *end = first + plan->pool.count;
    SCOPED Buffer path = path_in(folder, "plan");
    FILE *file = fopen(path.data, "we");
    if (!file)
        return false;
    fwrite(header, sizeof *header, 1, file);
    for (const PoolEntry *entry = first; entry < end; entry++) {
        const Example *example = entry->example;
        fwrite(&(Record){example->size, entry->hash, example->input.length, example->answer.length, entry->is_too_heavy,
                         example->lacks_answer},
               sizeof(Record), 1, file);
    }
    fwrite(plan->tests, sizeof *plan->tests, plan->test_count, file);
    for (const PoolEntry *entry = first; entry < end; entry++) {
        fwrite(buffer_text(&entry->example->input), 1, entry->example->input.length + 1, file);
        fwrite(buffer_text(&entry->example->answer), 1, entry->example->answer.length + 1, file);
        release_spilled();
    }
    /* A file that a power cut leaves with holes would give wrong answers. */
    bool is_written = fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && is_written;
}

void keep_plan(const Plan *plan, const Buffer *key, bool has_warnings)
{
    Header header = {*plan, has_warnings, texts_offset(plan)};
    for (const PoolEntry *entry = plan->pool.entries; entry < plan->pool.entries + plan->pool.count; entry++)
        header.file_size += entry->example->input.length + entry->example->answer.length + 2;
    if (header.file_size <= LARGEST_PLAN) {
        Buffer entry = cache_entry("plan", key, write_plan, &header);
        buffer_free(&entry);
    }
}

static void read_examples(const Header *header, const Buffer *file, Plan *plan)
{
    const Record *records = (const Record *)(header + 1);
    const PlannedTest *tests = (const PlannedTest *)(records + header->plan.pool.count);
    char *text = file->data + texts_offset(&header->plan);
    plan->tests = duplicate(tests, plan->test_count * sizeof *tests);
    plan->pool = (Pool){0};
    for (const Record *record = records; record < records + header->plan.pool.count; record++) {
        Example example = {record->size,
                           {text, record->input_length, 0},
                           {text + record->input_length + 1, record->answer_length, 0},
                           .state = EXAMPLE_ANSWERED,
                           .lacks_answer = record->lacks_answer};
        APPEND(plan->pool.entries, plan->pool.count, plan->pool.capacity) =
            (PoolEntry){duplicate(&example, sizeof example), record->hash, .is_too_heavy = record->is_too_heavy};
        text += record->input_length + record->answer_length + 2;
    }
}

bool fetch_plan(Examiner *examiner, const Buffer *key, bool *has_warnings)
{
    SCOPED Buffer entry = cache_entry("plan", key, NULL, NULL);
    SCOPED Buffer path = path_in(buffer_text(&entry), "plan");
    Buffer file = entry.length > 0 ? map_file(path.data) : (Buffer){0};
    const Header *header = (const Header *)file.data;
    if (file.length < sizeof *header || header->file_size != file.length) {
        unmap_file(&file);
        return false;
    }
    examiner->kept_plan = file;
    examiner->plan = header->plan;
    examiner->plan.task = examiner->task;
    read_examples(header, &file, &examiner->plan);
    *has_warnings = header->has_warnings;
    return true;
}
