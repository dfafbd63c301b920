/* Names, rosters, ranks and rates: the parts of a class that need no program. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "class/names.h"
#include "serve/limits.h"
#include "support.h"

TEST(a_copy_has_its_originals_name)
{
    static const char *const names[][2] = {{"张三(1).py", "张三"},
                                           {"张三 - 副本 (2).cpp.txt", "张三"},
                                           {"Li - Copy.tar.gz", "Li"},
                                           {"王五(12).c", "王五(12)"},
                                           {"副本.c", "副本"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(span_is(without_copy_marks(stem_of(span_of_text(names[i][0]))), names[i][1]));
}

typedef struct {
    Class class;
    Error error;
    Buffer warnings;
} Room;

static bool open_room(Room *room, const char *bytes, size_t length)
{
    int file = memfd_create("roster", 0);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    assert_true(write_all(file, bytes, length));
    *room = (Room){.class = {.error = &room->error, .warnings = &room->warnings, .problem_count = 1}};
    start_lists(&room->class);
    bool is_read = read_roster(&room->class, path, NULL);
    close(file);
    return is_read;
}

static void close_room(Room *room)
{
    class_free(&room->class);
    error_clear(&room->error);
    buffer_free(&room->warnings);
}

#define OPEN_ROOM(room, text) open_room(room, text, sizeof(text) - 1)

TEST(a_file_finds_its_pupil_by_name_or_number)
{
    Room room;
    assert_true(OPEN_ROOM(&room, "学号,姓名\r\n20230101.0,张三\r\n\"20,230,102\",张三\r\n7,张三丰\r\n"));
    const Class *class = &room.class;
    assert_int_equal(find_pupil_name(class, span_of_text("20230101"), false), 0);
    assert_int_equal(find_pupil_name(class, span_of_text("张三20230102作业"), false), 1);
    assert_int_equal(find_pupil_name(class, span_of_text("张三丰的作业"), false), 2);
    assert_int_equal(find_pupil_name(class, span_of_text("张三"), false), SEVERAL);
    assert_int_equal(find_pupil_name(class, span_of_text("7"), true), 2);
    assert_int_equal(find_pupil_name(class, span_of_text("第7题"), true), NOBODY);
    close_room(&room);
}

static void assert_refused(Room *room, bool is_read, const char *cause)
{
    assert_false(is_read);
    assert_contains(buffer_text(&room->error.text), cause);
    close_room(room);
}

TEST(a_bad_roster_is_an_error_and_no_exit)
{
    Room room;
    assert_refused(&room, OPEN_ROOM(&room, "学号,姓名\n2.02E+07,张三\n"), "lost digits");
    assert_refused(&room, OPEN_ROOM(&room, "101\n102\n"), "no column of names");
    assert_refused(&room, OPEN_ROOM(&room, "L\0i\0\n\0W\0u\0\n\0"), "UTF-8");
}

TEST(equal_totals_share_a_rank_and_a_queued_mark_has_none)
{
    Room room;
    assert_true(OPEN_ROOM(&room, "甲\n乙\n丙\n丁\n"));
    Pupil *pupils = room.class.pupils;
    const Work work[] = {{.score = 60}, {.score = 100}, {.score = 100}, {.state = WORK_WAITING}};
    for (size_t i = 0; i < COUNT_OF(work); i++)
        pupils[i].work[0] = work[i];
    rank_pupils(&room.class);
    assert_true(pupils[0].rank == 3 && pupils[1].rank == 1 && pupils[2].rank == 1);
    assert_true(pupils[3].is_waiting && !pupils[0].is_waiting);
    close_room(&room);
}

TEST(one_pupils_rate_is_not_anothers)
{
    static Limits limits;
    int taken = 0;
    while (taken < 100 && is_within_rate(&limits, RATE_ATTEMPTS, 1))
        taken++;
    assert_int_equal(taken, 30);
    assert_true(is_within_rate(&limits, RATE_ATTEMPTS, 2));
    assert_true(is_within_rate(&limits, RATE_REQUESTS, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_has_its_originals_name),
        cmocka_unit_test(a_file_finds_its_pupil_by_name_or_number),
        cmocka_unit_test(a_bad_roster_is_an_error_and_no_exit),
        cmocka_unit_test(equal_totals_share_a_rank_and_a_queued_mark_has_none),
        cmocka_unit_test(one_pupils_rate_is_not_anothers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
