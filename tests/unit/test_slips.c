/* Slips that are seen in a source, before any run. */
#include "source/slips.h"
#include "support.h"

static bool has_slip(const char *python, SlipKind kind)
{
    Outline outline = outline_read(&(Buffer){(char *)python, strlen(python), 0}, LANGUAGE_PYTHON);
    Slips slips = find_slips(&outline);
    bool is_found = false;
    for (size_t i = 0; i < slips.count; i++)
        is_found |= slips.at[i].kind == kind;
    slips_free(&slips);
    outline_free(&outline);
    return is_found;
}

TEST(a_loop_that_can_end_is_not_stuck)
{
    assert_true(has_slip("n = 3\nm = 0\nwhile n > 0:\n    m = n - 1\n", SLIP_STUCK_LOOP));
    assert_false(has_slip("n = 3\nm = 0\nwhile n > 0:\n    (n, m) = (n - 1, m)\n", SLIP_STUCK_LOOP));
    assert_true(has_slip("def f():\n    while True:\n        n = 1\n", SLIP_LOOP_WITHOUT_EXIT));
    assert_false(has_slip("def f():\n    while True:\n        yield 1\n", SLIP_LOOP_WITHOUT_EXIT));
}

TEST(main_is_not_called_by_a_longer_name_in_a_string)
{
    assert_true(has_slip("def main():\n    print(1)\nif __name__ == \"__main__\":\n    main\n", SLIP_NEVER_CALLED));
    assert_false(has_slip("def main():\n    print(1)\nx = f\"{main()}\"\n", SLIP_NEVER_CALLED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_that_can_end_is_not_stuck),
        cmocka_unit_test(main_is_not_called_by_a_longer_name_in_a_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
