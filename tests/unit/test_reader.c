#include "support.h"

#include "base/bulk.h"

/* However the bytes are cut up on their way in, the result is the same. */
static void assert_result(const char *problem, const char *text, const char *expected)
{
    static const size_t chunks[] = {1, 2, 5, SIZE_MAX};
    for (size_t i = 0; i < COUNT_OF(chunks); i++) {
        const char *result = solve_bytes(task_of(problem, NULL), text, strlen(text), chunks[i]);
        if (strncmp(result, expected, strlen(expected)) != 0)
            fail_msg("\"%s\" gave \"%s\", not \"%s\"", text, result, expected);
    }
}

TEST(what_people_type_reads_as_clean)
{
    static const char *const forms[] = {"8 6 0 4",
                                        "8 6 0 4\r\n",
                                        "8\r6\r0\r4\r",
                                        "\n\n 8\t6  \n\n0\n4 \n\n",
                                        "+8 06 00 +04",
                                        "\uFEFF8 6 0 4",
                                        "8\u00A06\u30000 \u200B4",
                                        "8 6 0 4\x1A",
                                        "8 6 0 4\r\n\x1A\r\n",
                                        "８ ６ ０ ４",
                                        "8,6,0,4",
                                        "8；6；0；4；",
                                        "(8, 6) （0，4）",
                                        "[8,6],[0,4]",
                                        "【8、6】{0 4}",
                                        "样例输入 复制\n8 6 0 4",
                                        "Sample Input 2\n\n8 6 0 4",
                                        "输入 #3\r\n8 6 0 4",
                                        "【输入样例1】\n8 6 0 4",
                                        "## Input 7\n8 6 0 4",
                                        "示例1\n8 6 0 4",
                                        "Sample Input 1\n8 6 0 4",
                                        "(8,006) (0,004)",
                                        "8,006,0,004"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_result("pawn", forms[i], "1617\n");
    assert_result("eggs", "499 499 2\n250,250\n250,251\n", "2\n");
}

TEST(refusals_name_the_place_and_the_cause)
{
    static const char *const cases[][3] = {
        {"pawn", "", "1:1: the input is empty"},
        {"pawn", "n=8 m=6 x=0 y=4\n", "2:1: the input is empty but for titles"},
        {"horse", "l\n4 6\n0\n", "1:1: \"l\" is not a whole number"},
        {"pawn", "B 6 0 4\n6 6 3 2\n", "1:1: \"B\" is not a whole number"},
        {"pawn", "输入 #1\nB 6 0 4\n6 6 3 2\n", "2:1: \"B\" is not a whole number"},
        {"pawn", "8 6 0", "1:6: the input ends too early: y (the horse's column) is missing"},
        {"pawn", "8 6 0 4 5", "1:10: this line has 5 numbers, but should have 4"},
        {"pawn", "8 6 0 4\n1617\n", "2:5: this line has 1 number, but should have 4"},
        {"horse", "1\n4 6\n3\n3 8\n4 7 1\n5 8 1\n", "4:4: this line has 2 numbers, but should have 3"},
        {"horse", "1\n4\n2\n3 8 1\n4 7 1\n", "2:2: this line has 1 number, but should have 2"},
        {"horse", "1\n4 6\n1\n3 8 1\n4 7 1\n", "5:1: more than the 1 piece promised"},
        {"meteor", "3\n1 1 1\n2 2\n3 3 3\n", "3:4: this line has 2 numbers, but should have 3"},
        {"eggs", "3 3 2\n1 1 1\n2 2\n", "2:6: this line has 3 numbers, but should have 2"},
        {"eggs", "3 3\n2\n1 1\n2 9\n",
         "4:3: column y of egg 2 is 9, but the floor has columns 1 to 3; also, line 1 has 2"},
        {"pawn", "2,000 3,000 1 1", "1:2: this comma may be a thousands mark"},
        {"pawn", "5 5 1,000", "1:6: this comma may be"},
        {"eggs", "2，001 3 1\n1 1", "1:2: this comma may be"},
        {"pawn", "8 6.5 0 4", "1:3: m (the goal's column) is \"6.5\", which is not a whole number"},
        {"pawn", "1e3 6 0 4", "1:1: n (the goal's row) is \"1e3\""},
        {"pawn", "８ 6 0 4²", "1:7: y (the horse's column) is \"4²\""},
        {"pawn", "① 6 0 4", "1:1: n (the goal's row) is \"①\""},
        {"pawn", "8 6 horse 0 4", "1:5: x (the horse's row) is \"horse\""},
        {"pawn", "8 6 0 \033[2J", "1:7: y (the horse's column) is \"<U+001B>[2J\""},
        {"pawn", "8 6-0 4", "1:3: m (the goal's column) is \"6-0\""},
        {"pawn", "#1\n8 6 0 4", "1:1: \"#\" is not a number"},
        {"pawn", "8 6 0 4\nOutput\n1617", "2:1: text after the data"},
        {"pawn", "8 6 0 4\x1A 8 6 0 4", "1:8: more follows a Ctrl-Z"},
        {"pawn", "8 -6 0 4", "1:3: m (the goal's column) is -6, but it must be from 0 to 10000000"},
        {"pawn", "8 6 9223372036854775808 4", "1:5: x (the horse's row) is too long for 64 bits"},
        {"pawn", "\xFE\xFF", "1:1: the file is not UTF-8"},
        {"pawn", "\xCA\xE4\xC8\xEB\n8 6 0 4", "1:1: the file is not UTF-8"},
        {"pawn", "8 6 0 4 \xE4\xB8", "1:9: the file is not UTF-8"},
        {"eggs", "5 5 2\r\n1 1\r\n9 1\r\n", "3:1: row x of egg 2 is 9, but the floor has rows 1 to 5"},
        {"eggs", "5 6 1\n1 1", "1:3: the number of columns m is 6, but it must be odd"},
        {"eggs", "5 5 1000000000\n1 1\n", "3:1: row x of egg 2 is missing: 1000000000 eggs promised, 1 found"},
        {"eggs", "5 5 1\n1 1\n2 2\n", "3:1: more than the 1 egg promised"},
        {"horse", "2\n3 3\n3 3\n0", "3:1: two pieces on (3,3)"},
        {"horse", "1\n3 3\n1\n4 5 2", "4:5: side s of piece 1 is 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_result(cases[i][0], cases[i][1], cases[i][2]);
    assert_contains(solve_bytes(task_of("pawn", NULL), "8\0 \0006\0", 6, 6), "not UTF-8");
}

TEST(the_strict_reader_takes_only_exact_bytes)
{
    static const char *const cases[][2] = {{"8 6 0 4", "no final newline"},
                                           {"8 6 0 4\r\n", "CRLF"},
                                           {"\uFEFF8 6 0 4\n", "byte-order mark"},
                                           {" 8 6 0 4\n", "extra space"},
                                           {"8  6 0 4\n", "extra space"},
                                           {"8 6 0 4 \n", "extra space"},
                                           {"8\t6 0 4\n", "tab"},
                                           {"8 6 0 4\n\n", "empty line"},
                                           {"8 6\n0 4\n", "line ends too early"},
                                           {"8 06 0 4\n", "leading zero"},
                                           {"+8 6 0 4\n", "sign"},
                                           {"8 6 -0 4\n", "sign"},
                                           {"8,6 0 4\n", "not a whole number"},
                                           {"８ 6 0 4\n", "not ASCII"},
                                           {"8 6 0 4 1\n", "should end here"},
                                           {"8 6 0 4\n8 6 0 4\n", "too many"},
                                           {"18 6 0 4\n", "from 1 to 17"},
                                           {"8 6 9 4\n", "from 0 to 8"},
                                           {"8 6 8 6\n", "on the goal"},
                                           {"8 6 2 1\n", "qipan's own"},
                                           {"8 6 0 4\n\x1A", "text after"}};
    Task task = task_of("pawn", NULL);
    assert_true(read_exactly(task.edition->format, &(Buffer){"8 6 0 4\n", 8, 0}, NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Reader reader = {.cursor = cursor_on_text(cases[i][0], strlen(cases[i][0])), .strict = true};
        Case c = {0};
        read_case(board_of(task.problem), task.edition->format, &reader, &c);
        assert_false(read_end(&reader));
        assert_contains(buffer_text(&reader.message), cases[i][1]);
        case_free(&c);
        reader_free(&reader);
    }
}

/* Lines of points, and then a few bytes changed. */
static void put_damaged_points(Random *random, int32_t count, int32_t most, Buffer *text)
{
    const char *ending = random_one_in(random, 2) ? "\n" : "\r\n";
    size_t start = text->length;
    for (int32_t i = 0; i < count; i++) {
        putf(text, "%s%d", ending, random_between(random, 1, most));
        putf(text, " %d", random_between(random, 1, most));
    }
    put(text, ending);
    for (int32_t faults = random_between(random, -1, 2); faults > 0; faults--) {
        int32_t at = random_between(random, (int32_t)start, (int32_t)text->length - 1);
        text->data[at] = " \n\r0,9x:/\x80"[random_between(random, 0, 9)];
    }
}

/* One byte at a time, no short cut ever has enough to work on: so this compares them all with the plain reader. */
TEST(short_cuts_change_neither_answers_nor_refusals)
{
    Random random = {8};
    for (int round = 0; round < 4000; round++) {
        int32_t side = (int32_t[]){9, 499, 9999, 999999999}[round % 4],
                count = random_between(&random, 0, round % 50 ? 120 : 4000);
        Buffer text = {0}, slow = {0};
        putf(&text, "%d %d %d", side, side, MAX(0, count - (round % 7 == 0)));
        put_damaged_points(&random, count, side, &text);
        put(&slow, solve_bytes(task_of("eggs", NULL), text.data, text.length, 1));
        assert_string_equal(solve_bytes(task_of("eggs", NULL), text.data, text.length, round % 3 ? SIZE_MAX : 211),
                            slow.data);
        buffer_free(&text);
        buffer_free(&slow);
    }
}

TEST(the_vector_scanner_equals_its_portable_twin)
{
    if (!CPU_HAS_AVX2())
        skip();
#if HAVE_AVX2
    enum { ROOM = 700 };
    Random random = {9};
    size_t taken = 0, offered = 0;
    for (int round = 0; round < 5000; round++) {
        Buffer text = {0};
        int32_t side = (int32_t[]){9, 99, 499, 1200}[round % 4];
        put_damaged_points(&random, round % ROOM, side, &text);
        /* With no spare byte after the text, a sanitizer sees any read past its end. */
        char *exact = memcpy(allocate(text.length, 1), text.data, text.length);
        const char *vector_at = exact, *portable_at = text.data;
        Point vector[ROOM], portable[ROOM], last = {side, side};
        size_t count = scan_points_avx2(&vector_at, exact + text.length, last, vector, (size_t)round % ROOM);
        assert_int_equal(scan_points_portable(&portable_at, text.data + text.length + 16, last, portable, count),
                         count);
        assert_memory_equal(vector, portable, count * sizeof *vector);
        assert_int_equal(vector_at - exact, portable_at - text.data);
        taken += count;
        offered += (size_t)round % ROOM;
        free(exact);
        buffer_free(&text);
    }
    assert_true(taken > offered / 3);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_people_type_reads_as_clean),
                                       cmocka_unit_test(refusals_name_the_place_and_the_cause),
                                       cmocka_unit_test(the_strict_reader_takes_only_exact_bytes),
                                       cmocka_unit_test(short_cuts_change_neither_answers_nor_refusals),
                                       cmocka_unit_test(the_vector_scanner_equals_its_portable_twin)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
