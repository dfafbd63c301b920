/* The clues that need no real run: what the tools said, patterns in wrong outputs, and which edits survive. */
#include <stdio.h>

#include "clues/output/output.h"
#include "clues/repair/mutant_build.h"
#include "program/evidence.h"
#include "support.h"

static Evidence evidence_in(const char *errors, bool has_failed)
{
    SCOPED Buffer text = {0};
    Evidence evidence = {.kind = FAULT_KINDS};
    put(&text, errors);
    if (!read_sanitizer_report(&text, "my.c", has_failed, &evidence) && !read_traceback(&text, &evidence))
        evidence.kind = FAULT_KINDS;
    return evidence;
}

#define OVERFLOW_OF(type) \
    "my.c:4:9: runtime error: signed integer overflow: 7 * 9 cannot be represented in type '" type "'\n"
#define STRAY_INDEX "my.c:6:3: runtime error: index -1 out of bounds for type 'int [5][8]'\n"

TEST(an_overflow_has_its_own_type)
{
    assert_int_equal(evidence_in(OVERFLOW_OF("int"), false).type, INTEGER_32);
    assert_int_equal(evidence_in(OVERFLOW_OF("long long int"), false).type, INTEGER_64);
    assert_int_equal(evidence_in(OVERFLOW_OF("__int128"), false).type, INTEGER_128);
    Evidence evidence = evidence_in(OVERFLOW_OF("int"), false);
    assert_string_equal(evidence.subject, "7 * 9");
}

TEST(a_stray_index_outweighs_an_earlier_overflow)
{
    Evidence evidence = evidence_in(OVERFLOW_OF("int") STRAY_INDEX, true);
    assert_int_equal(evidence.kind, FAULT_INDEX);
    assert_true(evidence.line == 6 && evidence.index == -1 && evidence.bound == 5 && evidence.dimensions == 2);
}

TEST(what_is_no_fault_is_no_evidence)
{
    assert_int_equal(evidence_in(STRAY_INDEX, false).kind, FAULT_KINDS);
    assert_int_equal(evidence_in("==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n", true).kind,
                     FAULT_KINDS);
}

TEST(a_traceback_gives_its_innermost_line)
{
    Evidence evidence =
        evidence_in("Traceback (most recent call last):\n  File \"/a/program.py\", line 9, in <module>\n"
                    "  File \"/a/program.py\", line 3, in f\nIndexError: list index out of range\n",
                    true);
    assert_true(evidence.kind == FAULT_LIST_INDEX && evidence.line == 3);
}

typedef void Print(int answer, Buffer *got);

/* The name of the pattern in what `print` gives for so many answers, or "". */
static const char *pattern_of(Print *print, size_t count)
{
    enum { MOST = 20 };
    static char name[64];
    Example examples[MOST] = {0};
    Trial trials[MOST] = {0};
    Difference differences[MOST];
    for (size_t i = 0; i < count; i++) {
        putf(&examples[i].answer, "%zu\n", 10 + 3 * i * i);
        trials[i].example = &examples[i];
        print((int)(10 + 3 * i * i), &trials[i].got);
        assert_true(find_difference(&trials[i], (Comparison){0}, &differences[i]));
    }
    Differences all = {differences, count, NULL, false};
    json_auto_t *told = json_array();
    bool is_told = tell_text_pattern(&all, told) || tell_number_pattern(&all, told) || tell_size_pattern(&all, told);
    snprintf(name, sizeof name, "%s", is_told ? json_string_value(json_array_get(json_array_get(told, 0), 0)) : "");
    for (size_t i = 0; i < count; i++) {
        example_free(&examples[i]);
        trial_clear(&trials[i]);
    }
    return name;
}

static void one_more(int answer, Buffer *got)
{
    putf(got, "%d\n", answer + 1);
}

static void doubled(int answer, Buffer *got)
{
    putf(got, "%d\n", 2 * answer);
}

static void padded(int answer, Buffer *got)
{
    putf(got, "0%d\n", answer);
}

static void one_more_but_once(int answer, Buffer *got)
{
    putf(got, "%d\n", answer + (answer == 22 ? -7 : 1));
}

TEST(a_pattern_is_told_only_if_enough_outputs_all_show_it)
{
    assert_string_equal(pattern_of(one_more, 20), "TOO_LARGE_BY");
    assert_string_equal(pattern_of(doubled, 20), "TIMES_THE_ANSWER");
    assert_string_equal(pattern_of(padded, 1), "LEADING_ZEROS");
    assert_string_equal(pattern_of(one_more, 2), "");
    assert_string_equal(pattern_of(one_more_but_once, 20), "");
}

enum { PAUSED_ONCE = 1, ENDLESS, WRONG, RIGHT };
static int runs_of_edit[RIGHT + 1];

static size_t run_edit(Subject *subject, Trial *const *trials, size_t count, RunMode mode, double budget)
{
    (void)subject;
    (void)count;
    (void)budget;
    unsigned edit = trials[0]->edits[0];
    bool is_first = runs_of_edit[edit]++ == 0, is_late = edit == ENDLESS || (edit == PAUSED_ONCE && is_first);
    Run run = {.result.verdict = is_late ? VERDICT_TLE : VERDICT_AC, .is_right = edit != WRONG};
    run.output = run.errors = &(Buffer){0};
    trial_judge(trials[0], mode, &run);
    return 1;
}

TEST(one_pause_of_the_machine_does_not_rule_out_an_edit)
{
    MutantBuild mutants = {.search.subject = &(Subject){.run = run_edit}};
    Survivors survivors = {(unsigned[]){PAUSED_ONCE, ENDLESS, WRONG, RIGHT}, 4};
    keep_survivors(&mutants, &survivors, (TimedInput){&(Example){.state = EXAMPLE_ANSWERED}, 0.005}, 1);
    assert_int_equal(survivors.count, 2);
    assert_true(survivors.at[0] == PAUSED_ONCE && survivors.at[1] == RIGHT);
    assert_true(runs_of_edit[ENDLESS] == 2 && runs_of_edit[WRONG] == 1 && runs_of_edit[RIGHT] == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overflow_has_its_own_type),
        cmocka_unit_test(a_stray_index_outweighs_an_earlier_overflow),
        cmocka_unit_test(what_is_no_fault_is_no_evidence),
        cmocka_unit_test(a_traceback_gives_its_innermost_line),
        cmocka_unit_test(a_pattern_is_told_only_if_enough_outputs_all_show_it),
        cmocka_unit_test(one_pause_of_the_machine_does_not_rule_out_an_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
