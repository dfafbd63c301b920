/* The three core problems: fast against slow on everything small, and against published answers. */
#include "support.h"

TEST(every_pawn_input_up_to_20)
{
    const Problem *pawn = task_of("pawn", NULL).problem;
    for (int32_t n = 0; n <= 20; n++)
        for (int32_t m = 0; m <= 20; m++)
            for (int32_t point = 0; point < 21 * 21; point++)
                assert_fast_equals_slow(
                    pawn, &(Case){.rows = n, .columns = m, .things = &(Thing){point / 21, point % 21, 0}, .count = 1});
}

TEST(every_tile_of_every_floor_up_to_31)
{
    const Problem *eggs = task_of("eggs", NULL).problem;
    for (int32_t n = 1; n <= 31; n += 2)
        for (int32_t m = 1; m <= 31; m += 2)
            for (int32_t tile = 0; tile < n * m; tile++)
                assert_fast_equals_slow(
                    eggs,
                    &(Case){.rows = n, .columns = m, .things = &(Thing){tile / m + 1, tile % m + 1, 0}, .count = 1});
}

TEST(random_boards_with_any_number_of_horses)
{
    const Problem *horse = task_of("horse", NULL).problem;
    Random random = {7};
    for (int round = 0; round < 30000; round++) {
        Case c = {.rows = 8, .columns = 9};
        for (int pieces = round % 120; pieces > 0; pieces--)
            scatter(&random, &c, 0, random_between(&random, -1, 1));
        assert_fast_equals_slow(horse, &c);
        case_free(&c);
    }
}

TEST(published_answers)
{
    assert_string_equal(solve_text("horse", "1 4 6 5 3 8 1 4 7 1 5 8 1 6 7 0 6 5 1"), "1\n");
    assert_string_equal(solve_text("pawn", "6 6 3 2 6 6 3 3 4 8 2 4 8 6 0 4 20 20 4 0 17 17 0 8 4 4 1 2"),
                        "17\n6\n0\n1617\n56477364570\n2166077900\n0\n");
    assert_string_equal(solve_text("eggs", "3 3 3 2 2 1 1 2 1"), "2\n");
    assert_string_equal(solve_text("eggs", "1 5 3 1 1 1 5 1 2"), "3\n");
}

TEST(a_horse_blocks_and_a_shared_target_counts_once)
{
    assert_string_equal(solve_text("horse", "2  4 4  5 4  1  6 5 1"), "0\n");
    assert_string_equal(solve_text("horse", "2  4 4  8 4  1  6 5 1"), "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pawn_input_up_to_20), cmocka_unit_test(every_tile_of_every_floor_up_to_31),
        cmocka_unit_test(random_boards_with_any_number_of_horses), cmocka_unit_test(published_answers),
        cmocka_unit_test(a_horse_blocks_and_a_shared_target_counts_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
