/* A Luogu data zip: flat, with nothing but the tests and config.yml. */
#include "pack/package.h"

void pack_luogu(Package *package)
{
    package_add_tests(package, "", "out");
    Buffer *config = package_add(package, "config.yml");
    for (size_t i = 0; i < package->suite->count; i++) {
        const Test *test = &package->suite->tests[i];
        Buffer name = test_name(package->task, i);
        putf(config, "%s.in:\n  timeLimit: %d\n  memoryLimit: %d\n  score: %d\n  subtaskId: %zu\n", name.data,
             package->task.edition->seconds * 1000, JUDGE_MEMORY_MB * 1024, test->score, test->group + 1);
        buffer_free(&name);
    }
}
