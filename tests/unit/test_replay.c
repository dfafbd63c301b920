/* Logs that a program has spoilt. Real ones are tested through the command line. */
#include "support.h"

#include "clues/trace/replay.h"

/* Each event is `stride` bytes past the last, and has eight bytes of payload. */
static bool is_replayed(EventKind kind, uint64_t size, uint64_t stride, uint64_t count)
{
    SCOPED Buffer log = {0};
    put_bytes(&log, (const char *)&(Event){EVENT_STEP, .a = 1}, sizeof(Event));
    for (uint64_t i = 0; i < count; i++) {
        put_bytes(&log, (const char *)&(Event){kind, 8, .a = i * stride, .b = size}, sizeof(Event));
        put(&log, "12345678");
    }
    json_auto_t *recording = replay_log(span_of(&log), &(Sites){0}, &(DebugInfo){0}, span_of_text(""));
    return recording != NULL;
}

static void a_log_cannot_ask_for_endless_work_or_memory(void **state)
{
    const uint64_t large = 256 * (uint64_t)MEGABYTE;
    (void)state;
    assert_true(is_replayed(EVENT_FILLED, large, 0, 10));
    assert_true(is_replayed(EVENT_CHANGED, 0, 4096, 1000));
    assert_false(is_replayed(EVENT_FILLED, large, 0, 100000));
    assert_false(is_replayed(EVENT_FRESH, large, large, 100000));
    assert_false(is_replayed(EVENT_CHANGED, 0, 4096, 20000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_log_cannot_ask_for_endless_work_or_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
