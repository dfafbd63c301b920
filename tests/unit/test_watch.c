/* A program starts in qipan's memory, which the kernel then counts as the program's. */
#include "support.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

#include "os/process.h"

enum { LIMIT = 16 * MEGABYTE, KEPT = 1 << 15 };

static char *fill(size_t size)
{
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
}

static Verdict verdict_of(const char *const *arguments)
{
    Outputs outputs;
    outputs_open(&outputs);
    Allowance allowance = {.seconds = 10, .memory = LIMIT};
    Launch launch = {arguments, (const char *const[]){NULL}, .input = open("/dev/null", O_RDONLY | O_CLOEXEC),
                     .allowance = allowance, .confinement = &(Confinement){.ruleset = -1}};
    Verdict verdict = process_watch(process_start(&launch, &outputs), false, allowance, &outputs).verdict;
    close(launch.input);
    outputs_close(&outputs);
    return verdict;
}

static bool run_amid_changes(void *refusals, size_t index, size_t job)
{
    (void)job;
    size_t size = (index % 7 + 1) * 100000;
    char *block = fill(size);
    *(atomic_int *)refusals += verdict_of((const char *const[]){"/bin/true", NULL}) != VERDICT_AC;
    munmap(block + KEPT, size - KEPT); /* so that the peak keeps rising */
    return true;
}

TEST(a_large_program_is_refused)
{
    const char *const filling[] = {"/bin/dd", "if=/dev/zero", "of=/dev/null", "bs=64M", "count=1", NULL};
    assert_int_equal(verdict_of(filling), VERDICT_MLE);
}

TEST(a_small_program_is_not_charged_for_qipan)
{
    atomic_int refusals = 0;
    fill(4 * (size_t)LIMIT);
    in_parallel(24, 6000, run_amid_changes, &refusals);
    assert_int_equal(refusals, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_large_program_is_refused),
                                       cmocka_unit_test(a_small_program_is_not_charged_for_qipan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
