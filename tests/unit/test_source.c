/* Outlines and edits of sources, whatever bytes they hold. */
#include "base/memory.h"
#include "source/rewrite.h"
#include "support.h"

static const char CPP[] = "#include <vector>\n"
                          "const int N = 9, MOD = 1000; int a[N][N], dx[2] = {1, -1};\n"
                          "struct P { int x; } p[5];\n"
                          "int f(int n, std::vector<int> &v) { // n < 0\n"
                          "    for (int i = 0; i < n; i++) if (v[i] > 0 && n > 0) return i; else { n--; }\n"
                          "    do n = n % MOD; while (n);\n"
                          "    printf(\"%d %d\", a[n][0], n); return -1; }\n";
static const char PYTHON[] = "import sys\nn, m = map(int, input().split())  # n < 0\nrows = [[0] * m] * n\n"
                             "for i in range(n):\n    if i > 0:\n        m += 1\n    print(m)\n";

static Buffer text_of(const char *source)
{
    Buffer text = {0};
    put(&text, source);
    return text;
}

static bool proposes(const char *source, SourceLanguage language, const char *wanted)
{
    Buffer text = text_of(source), edited = {0};
    Outline outline = outline_read(&text, language);
    Edits edits = propose_edits(&outline, span_of_text("a: 1"));
    bool found = false;
    for (size_t i = 0; i < edits.count && !found; i++) {
        buffer_cut(&edited, 0);
        put_edited(span_of(&text), &edits.at[i], 1, &edited);
        found = strstr(edited.data, wanted) != NULL;
    }
    edits_free(&edits);
    outline_free(&outline);
    buffer_free(&text);
    buffer_free(&edited);
    return found;
}

TEST(the_usual_slips_are_proposed_and_comments_are_left_alone)
{
    static const char *const in_cpp[] = {"i <= n;",  "v[i] >= 0 && n >= 0",    "{1, 1}",
                                         "v[n] > 0", "i = n - 1; i >= 0; i--", "MOD = 10000"};
    static const char *const in_python[] = {"range(n + 1)", "range(m)", "* m for _ in range(n)]", "\nprint(m)",
                                            "        print(m)"};
    for (size_t i = 0; i < COUNT_OF(in_cpp); i++)
        assert_true(proposes(CPP, LANGUAGE_CPP, in_cpp[i]));
    for (size_t i = 0; i < COUNT_OF(in_python); i++)
        assert_true(proposes(PYTHON, LANGUAGE_PYTHON, in_python[i]));
    assert_false(proposes(CPP, LANGUAGE_CPP, "// n <= 0") || proposes(PYTHON, LANGUAGE_PYTHON, "# n <= 0"));
}

TEST(edits_that_cannot_compile_are_not_proposed)
{
    static const char source[] =
        "struct P { int x; }; int n, d[9][9], w[9]; P p; std::string s;\n"
        "void f() { P q = p; int k = 0;\n"
        "    if (n > 10) k++; else k--;\n"
        "    if (n > 20) k = w[k];\n"
        "    do n--; while (n > 30);\n"
        "    while (s[k] > 0) { n = d[k][0]; k += 2; }\n"
        "    for (int i = 0, j = 0; i < n; i++) { k++; w[i] = k; } }\n"
        "template <class T> T g(T t) { k = s.size(); auto h = [&] { if (n > 40) n--; }; return t; }\n";
    static const char *const sound[] = {"while (n > 20)", "while (n > 40)", "k = -s.size();", "return -t;",
                                        "int k = n;",     "} k += 2;",      "w[i] = w[k];",   "k = 0;\n    do"};
    static const char *const broken[] = {"while (n > 10)", "if (n > 30)", "int k = s;",   "int k = p;",   "P q = 0;",
                                         "s++;",           "} w[i] = k",  "w[i] = d[k];", "i >= 0, j = 0"};
    for (size_t i = 0; i < COUNT_OF(sound); i++)
        assert_true(proposes(source, LANGUAGE_CPP, sound[i]));
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        assert_false(proposes(source, LANGUAGE_CPP, broken[i]));
}

/* The edits are of a's value, and then twice of the last statement. Each bit of the result is one that is kept. */
static unsigned kept_after(const char *message)
{
    SCOPED Buffer text = text_of("int f() { int a = 1, b = 2; return b; }");
    Outline outline = outline_read(&text, LANGUAGE_CPP);
    Edits edits = {0};
    bool included[] = {true, true, true};
    const char *const places[] = {strchr(text.data, '1'), strrchr(text.data, 'b'), strrchr(text.data, 'b')};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        add_edit(&edits, (Span){places[i], places[i] + 1}, 1, OFTEN, "x");
    assert_true(drop_refused_edits(&outline, &edits, span_of_text(message), included));
    edits_free(&edits);
    outline_free(&outline);
    return included[0] * 1U + included[1] * 2U + included[2] * 4U;
}

#define LOST_NAME "qipan-edit:3000:5: error: 'b' was not declared in this scope\n"

TEST(an_edit_is_not_blamed_for_a_name_that_an_earlier_fault_hid)
{
    assert_int_equal(kept_after(LOST_NAME), 1 + 2);
    assert_int_equal(kept_after("qipan-edit:2000:5: error: invalid operands\n" LOST_NAME), 1);
    assert_int_equal(kept_after("qipan-edit:2000:5: error: expected '}' before 'else'\n" LOST_NAME), 1 + 4);
    assert_int_equal(kept_after("qipan-edit:1000:5: error: invalid operands\n" LOST_NAME), 2 + 4);
}

static bool is_this_line(const void *line, int other)
{
    return *(const int *)line == other;
}

TEST(a_wider_type_takes_its_formats_with_it)
{
    Buffer text = text_of(CPP), edited = {0};
    Outline outline = outline_read(&text, LANGUAGE_CPP);
    Edits edits = {0};
    widen_types(&outline, is_this_line, &(int){2}, &edits);
    enlarge_arrays(&outline, (Growth){20, 1}, is_this_line, &(int){2}, &edits);
    put_edited(span_of(&text), edits.at, edits.count, &edited);
    assert_non_null(strstr(edited.data, "long long a[N][N * 20]"));
    assert_non_null(strstr(edited.data, "printf(\"%lld %d\""));
    edits_free(&edits);
    outline_free(&outline);
    buffer_free(&text);
    buffer_free(&edited);
}

/* The sanitized run of this test is the one that counts most. */
static void rewrite_in_every_way(const Buffer *text, SourceLanguage language)
{
    Outline outline = outline_read(text, language);
    Edits edits = propose_edits(&outline, span_of_text("a: 1"));
    Buffer out = {0};
    bool *included = allocate(edits.count + 1, sizeof *included);
    for (size_t i = 0; i < edits.count; i++) {
        Span old = edits.at[i].old;
        assert_true(text->data <= old.at && old.at <= old.end && old.end <= text->data + text->length);
        included[i] = i % 7 == 0 && can_switch(&outline, &edits.at[i]);
    }
    put_switched_source(&outline, &edits, included, &out);
    if (language != LANGUAGE_PYTHON) {
        put_junk_watching_source(&outline, &out);
        put_profiled_source(&outline, &out);
        widen_types(&outline, is_this_line, &(int){4}, &edits);
        enlarge_arrays(&outline, (Growth){1, 0}, is_this_line, &(int){2}, &edits);
    }
    free(included);
    buffer_free(&out);
    edits_free(&edits);
    outline_free(&outline);
}

TEST(a_source_with_tokens_left_out_or_moved_gives_edits_inside_it)
{
    Random random = {1};
    for (int round = 0; round < 1500; round++) {
        SourceLanguage language = (SourceLanguage)(round % LANGUAGES);
        Buffer whole = text_of(language == LANGUAGE_PYTHON ? PYTHON : CPP), text = {0};
        Tokens tokens = tokens_read(&whole, language);
        Edits damage = {0};
        for (int i = 0; i < 1 + round % 5; i++) {
            const Token *token = tokens.first + random_next(&random) % (size_t)(tokens.end - tokens.first);
            const Token *other = tokens.first + random_next(&random) % (size_t)(tokens.end - tokens.first);
            if (token->partner >= token && other->partner >= other)
                add_edit(&damage, span_between(token, token->partner), 0, OFTEN, " %.*s ",
                         SPAN(round % 2 ? span_between(other, other->partner) : before(other)));
        }
        put_edited(span_of(&whole), damage.at, damage.count, &text);
        rewrite_in_every_way(&text, language);
        edits_free(&damage);
        tokens_free(&tokens);
        buffer_free(&whole);
        buffer_free(&text);
    }
}

TEST(composed_edits_do_what_they_do_one_after_another)
{
    Random random = {7};
    for (int round = 0; round < 20000; round++) {
        Buffer source = text_of("ab\nba\naab\n"), stepwise = text_of(source.data);
        Edits edits = {0};
        for (int step = 0; step < 4; step++) {
            Buffer composed = {0}, next = {0};
            size_t start = random_next(&random) % (stepwise.length + 1), length = random_next(&random) % 4;
            char text[] = "ba\na";
            Edit edit = {{stepwise.data + start, stepwise.data + MIN(start + length, stepwise.length)},
                         text + random_next(&random) % 5,
                         1,
                         OFTEN};
            int line;
            put_edited(span_of(&stepwise), &edit, 1, &next);
            compose_edit(span_of(&source), &edits, span_of(&stepwise), &edit, &line);
            put_edited(span_of(&source), edits.at, edits.count, &composed);
            assert_string_equal(buffer_text(&composed), buffer_text(&next));
            buffer_free(&composed);
            buffer_free(&stepwise);
            stepwise = next;
        }
        edits_free(&edits);
        buffer_free(&source);
        buffer_free(&stepwise);
    }
}

TEST(a_line_is_traced_back_past_added_lines)
{
    Buffer source = text_of("a\nb\nc\n"), edited = text_of("a\nx\ny\nb\nc\n");
    Edits edits = {0};
    add_edit(&edits, (Span){source.data + 2, source.data + 2}, 2, OFTEN, "x\ny\n");
    static const int origins[] = {0, 1, 2, 2, 2, 3};
    for (int line = 0; line < (int)COUNT_OF(origins); line++)
        assert_int_equal(original_line(span_of(&source), &edits, span_of(&edited), line), origins[line]);
    edits_free(&edits);
    buffer_free(&source);
    buffer_free(&edited);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_usual_slips_are_proposed_and_comments_are_left_alone),
                                       cmocka_unit_test(edits_that_cannot_compile_are_not_proposed),
                                       cmocka_unit_test(an_edit_is_not_blamed_for_a_name_that_an_earlier_fault_hid),
                                       cmocka_unit_test(composed_edits_do_what_they_do_one_after_another),
                                       cmocka_unit_test(a_line_is_traced_back_past_added_lines),
                                       cmocka_unit_test(a_wider_type_takes_its_formats_with_it),
                                       cmocka_unit_test(a_source_with_tokens_left_out_or_moved_gives_edits_inside_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
