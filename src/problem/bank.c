#include "problem/bank.h"

#include <dirent.h>

#include "base/memory.h"
#include "os/system.h"
#include "problem/disk.h"
#include "text/foreign.h"

Paths bank_folders(const char *bank)
{
    Paths folders = {0};
    struct dirent **entries;
    int count = is_problem_folder(bank) ? -1 : scandir(bank, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        SCOPED Buffer path = path_in(bank, entries[i]->d_name);
        if (*entries[i]->d_name != '.' && is_problem_folder(path.data))
            APPEND(folders.at, folders.count, folders.capacity) = copy_text(path.data);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return folders;
}

static void find_named(const char *bank, const char *name, Buffer *found, Error *error)
{
    Paths folders = bank_folders(bank);
    for (size_t i = 0; i < folders.count; i++) {
        Error own = {.lang = error->lang};
        Problem *problem = problem_skimmed(folders.at[i], &own);
        if (problem_has_name(problem, name) && found->length > 0)
            FAIL(error, "题库里有不止一道题叫“%s”：%s 和 %s。请写文件夹的名字",
                 "more than one problem of the bank is called \"%s\": %s and %s. Name its folder", shown(name),
                 shown(found->data), shown(folders.at[i]));
        else if (problem_has_name(problem, name))
            put(found, folders.at[i]);
        problem_free(problem);
        error_clear(&own);
    }
    paths_free(&folders);
}

/* A title may have a slash of its own, as "A/B Problem" has. */
Buffer find_in_bank(const char *name, Error *error)
{
    Buffer found = {0};
    for (size_t length = strlen(name); length-- > 0 && found.length == 0;) {
        SCOPED Buffer bank = {0};
        put_bytes(&bank, name, length);
        if (name[length] == '/')
            find_named(length > 0 ? bank.data : "/", name + length + 1, &found, error);
    }
    if (found.length == 0)
        find_named(".", name, &found, error);
    return found;
}

size_t count_hidden_tests(const Problem *problem)
{
    size_t count = 0;
    for (size_t i = 0; i < problem->test_count; i++)
        count += !problem->tests[i].is_sample;
    return count;
}

NextStep next_step(const Problem *problem, bool is_broken)
{
    if (is_broken)
        return STEP_MEND;
    if (!problem->solution)
        return count_hidden_tests(problem) == 0 ? STEP_TESTS : STEP_PROGRAM;
    if (problem->editions->format || problem->generator)
        return STEP_NONE;
    return problem->draft.format ? STEP_CONFIRM : STEP_DESCRIBE;
}

const char *step_id(NextStep step)
{
    static const char *const ids[] = {"mend", "tests", "right program", "describe", "confirm", ""};
    return ids[step];
}
