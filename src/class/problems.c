/* The problems that a class can be given: the built-in ones, the bank's, and folders that a command line has named. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "class/store.h"
#include "problem/bank.h"
#include "problem/disk.h"
#include "problem/topics.h"

Buffer bank_of(Store *store)
{
    Buffer chosen = setting_of(store, "bank");
    if (chosen.length > 0 && access(chosen.data, F_OK) == 0)
        return chosen;
    buffer_free(&chosen);
    return path_in(store->folder, ".qipan/bank");
}

/* A backup has a copy of each folder that lies outside, for a machine that lacks it. */
Buffer problem_path(const Store *store, const json_t *row)
{
    const char *stored = text_at(row, "path");
    Buffer path = {0};
    if (*stored && *stored != '/')
        return path_in(store->folder, stored);
    putf(&path, "%s/.qipan/outside/%d/%s", store->folder, number_at(row, "problem"), file_name_of(stored));
    if (!*stored || access(stored, F_OK) == 0 || access(path.data, F_OK) != 0) {
        buffer_cut(&path, 0);
        put(&path, stored);
    }
    return path;
}

/* One inside the class's folder moves with it. */
static Buffer path_to_store(const Store *store, const char *path)
{
    char *own = realpath(store->folder, NULL), *real = realpath(path, NULL);
    SCOPED Buffer inside = path_in(own ? own : store->folder, "");
    Buffer stored = {0};
    put(&stored, real && starts_with(real, inside.data) ? real + inside.length : real ? real : path);
    free(own);
    free(real);
    return stored;
}

static json_t *text_json(Text text)
{
    return json_pack("{so so}", "zh", name_json(text.zh), "en", name_json(text.en));
}

json_t *problem_about(const Problem *problem, const Error *fault)
{
    json_t *editions = json_array();
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        Span number =
            problem->folder.is_built_in && !problem->native ? span_of_text(problem->id) : edition_number(edition);
        json_array_append_new(editions,
                              json_pack("{ss so so}", "name", edition->name, "number", span_argument(number), "title",
                                        problem->native ? text_json(edition_title(edition)) : json_null()));
    }
    const char *tags = problem->editions->settings.tags;
    Topic topic = topic_of(problem);
    return json_pack("{so so so so s{so so} sb si ss}", "name", name_json(problem->id), "title",
                     text_json(problem->title), "editions", editions, "tags", name_json(tags), "topic", "zh",
                     span_argument(topic.names[LANG_ZH]), "en", span_argument(topic.names[LANG_EN]), "is_board",
                     problem->native != NULL, "tests", (int)count_hidden_tests(problem), "next",
                     problem->folder.is_built_in ? "" : step_id(next_step(problem, fault && fault->is_set)));
}

int store_problem(Store *store, const Problem *problem, const Error *fault)
{
    Db *db = &store->db;
    json_auto_t *about = problem_about(problem, fault);
    SCOPED Buffer path = problem->folder.is_built_in ? (Buffer){0} : path_to_store(store, problem->folder.path);
    const char *built_in = problem->folder.is_built_in ? problem->id : NULL;
    int id = (int)db_number(db, "SELECT id FROM problems WHERE built_in = ? OR path = ?", "ss", built_in, path.data);
    if (!id)
        return db_run(db, "INSERT INTO problems (built_in, path, about) VALUES (?, ?, ?)", "ssj", built_in, path.data,
                      about);
    db_run(db, "UPDATE problems SET about = ?1 WHERE id = ?2 AND about != ?1", "ji", about, id);
    return id;
}

/* A folder's own time changes when a file in it comes or goes. */
static Buffer stamp_of(const char *folder)
{
    static const char *const parts[] = {".",   "problem.txt", "statement.md", "statement.zh.md", "statement.en.md",
                                        "data"};
    Buffer stamp = {0};
    putf(&stamp, "%s", QIPAN_VERSION);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        SCOPED Buffer path = path_in(folder, parts[i]);
        struct stat about;
        if (stat(path.data, &about) == 0)
            putf(&stamp, " %lld.%ld", (long long)about.st_ctim.tv_sec, about.st_ctim.tv_nsec);
    }
    return stamp;
}

static void list_folder_if_changed(Store *store, const char *folder)
{
    SCOPED Buffer stamp = stamp_of(folder), path = path_to_store(store, folder);
    if (db_number(&store->db, "SELECT 1 FROM problems WHERE path = ? AND stamp = ?", "ss", path.data, stamp.data))
        return;
    Error fault = {.lang = store->error->lang};
    Problem *problem = problem_skimmed(folder, &fault);
    db_run(&store->db, "UPDATE problems SET stamp = ? WHERE id = ?", "si", stamp.data,
           store_problem(store, problem, &fault));
    problem_free(problem);
    error_clear(&fault);
}

void list_problems(Store *store)
{
    SCOPED Buffer bank = bank_of(store);
    Paths folders = bank_folders(bank.data);
    for (size_t i = 0; problem_built_in(i); i++)
        store_problem(store, problem_built_in(i), NULL);
    for (size_t i = 0; i < folders.count; i++)
        list_folder_if_changed(store, folders.at[i]);
    paths_free(&folders);
}
