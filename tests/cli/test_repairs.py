"""Several slips at once, slips with a name, and clues that must not be given."""
import pytest

from exports import checked, data_files, import_one
from folders import SUM, make_folder, summing
from helpers import qipan

CLOCK = {
    "problem.txt": "input\nn\nlimits\n0 <= n <= 300\n",
    "std.c": '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);'
    'printf("Time: %02d:%02d\\n", n / 60, n % 60); }',
}


def program(*lines, above=""):
    """Its lines start at line 4."""
    return "\n".join(["#include <stdio.h>", above, "int main(void) {", *lines, "return 0; }\n"])


@pytest.fixture(scope="module")
def total(tmp_path_factory):
    return make_folder(
        tmp_path_factory.mktemp("total") / "bank", {"problem.txt": "input\nn\na[n]\nlimits\n1 <= n <= 3\n0 <= a <= 5\n"}
    )


def clues_for(problem, source, name="my.c"):
    return checked(problem, source, "--show-fix", name=name)["failures"][0]["clues"]


def test_three_slips_are_repaired_together(tmp_path):
    lines = (
        "int n, unused = 0;",
        'printf("Minutes? ");',
        'scanf("%d", &n);',
        "int h = n % 60, m = n % 60;",
        'printf("%d-%d\\n", h, m);',
    )
    repair = clues_for(make_folder(tmp_path / "bank", CLOCK), program(*lines))[0]
    assert repair["kind"] == "repair" and "lines 5, 7 and 8" in repair["text"]
    assert '"Time: %02d:%02d\\n"' in repair["fix"]


def test_python_gets_the_same_search(total):
    source = "def total(values):\n    s = 1\n    for v in values:\n        s += v\n"
    source += "input()\nprint(total(list(map(int, input().split()))))\n"
    clues = clues_for(total, source, "my.py")
    assert clues[0]["kind"] == "repair" and "return s" in clues[0]["fix"] and "s = 0" in clues[0]["fix"]
    assert "None" in clues[1]["text"]


def test_one_bug_of_two_is_told_with_the_other(total):
    lines = (
        "int n, a[3], s = 1, spare[3] = {0};",
        'scanf("%d", &n);',
        'for (int i = 0; i < n; i++) { scanf("%d", a + i); s += a[i]; }',
        "volatile int v = spare[a[0] * a[0] / 5 * a[0] / 5 * a[0] / 4];",
        "volatile int w = v + spare[a[0] * a[0] / 5 * a[0] / 5 * a[0] / 4];",
        *["w += spare[a[0] * a[0] / 5 * a[0] / 5 * a[0] / 4 * 9999];"] * 5,
        'printf("%d\\n", s);',
    )
    clue = clues_for(total, program(*lines))[0]
    assert (clue["kind"], clue["line"]) == ("partial", 4) and "A second bug is then left. Line " in clue["text"]
    assert "makes it pass" not in qipan("check", total, total.parent.parent / "my.c", "--show-fix", status=1).stdout


@pytest.mark.parametrize(
    "line, words, above, lines",
    [
        (
            5,
            "semicolon",
            "",
            [
                'int n, i, a = 0, s = 0; scanf("%d", &n);',
                "for (i = 0; i < n; i++);",
                '{ scanf("%d", &a); s += a; }',
                'printf("%d", s);',
            ],
        ),
        (
            4,
            "hides the n of line 2",
            'int n; int sum(void) { int s = 0, a; while (n--) { scanf("%d", &a); s += a; } return s; }',
            ["int n;", 'scanf("%d", &n); printf("%d", sum());'],
        ),
        (2, "solve never runs", 'void solve(void) { printf("1"); }', ["solve;"]),
        (5, "never ends", "", ['int n, i = 0, a, s = 0; scanf("%d", &n);', 'while (i < n) printf("%d\\n", s);']),
        (
            5,
            "assigns",
            "",
            [
                'int n, a, s = 0; scanf("%d", &n);',
                'while (n--) { scanf("%d", &a); if (n >= 0 && (a = 0)) continue; s += a; }',
                'printf("%d", s);',
            ],
        ),
        (
            5,
            "backslash",
            "",
            [
                'int n, a, s = 0; scanf("%d", &n);',
                "// \udc95\\",
                'while (n--) { scanf("%d", &a); s += a; }',
                'printf("%d", s);',
            ],
        ),
    ],
    ids=["empty loop", "shadow", "never called", "stuck", "assignment", "GBK comment"],
)
def test_a_known_slip_is_named(total, line, words, above, lines):
    assert [clue["line"] for clue in clues_for(total, program(*lines, above=above)) if words in clue["text"]] == [line]


def test_a_harmless_slip_is_not_named(total):
    source = summing("{ int n = a; total += n; } for (int k = 0; k < 1; k++); { fflush(stdout); }").replace(
        "total = 0", "total = 1"
    )
    assert "slip" not in [clue["kind"] for clue in clues_for(total, source)]


def test_an_unset_cell_is_named_at_its_first_read(total):
    lines = (
        'int n, a, t[2][4]; scanf("%d", &n);',
        'for (int i = 0; i < n; i++) { scanf("%d", &a);',
        "t[1][i + 1] = t[1][i] + a; }",
        'printf("%d", t[1][n]);',
    )
    assert "Line 6 reads t[1][0] before it is set." in [clue["text"] for clue in clues_for(total, program(*lines))]


def test_a_missing_ampersand_is_not_called_an_index(total):
    texts = " ".join(clue["text"] for clue in clues_for(total, SUM.replace("&n", "n").replace("int n,", "int n = 0,")))
    assert "lacks its &" in texts and "index" not in texts


@pytest.mark.release_only
@pytest.mark.parametrize(
    "name, source",
    [
        ("my.c", program('int n; scanf("%d", &n); f(n);', above='void f(int n) { f(n - 1); printf("%d", n); }')),
        ("my.py", "\ndef f(n): return f(n - 1)\nf(1)\n"),
    ],
)
def test_an_endless_recursion_is_named(total, name, source):
    assert [clue["line"] for clue in clues_for(total, source, name) if "meant to stop" in clue["text"]] == [2]


def test_an_odd_edit_that_fits_a_few_tests_is_no_repair(tmp_path):
    problem = import_one(tmp_path, data_files("a/", tests=[[1, 2], [4, 4], [2, 3, 3]]))
    source = program(
        'int n, a, b, c = 0; scanf("%d %d %d %d", &n, &a, &b, &c);', 'printf("%d", n < 3 ? a + b : a * b);'
    )
    assert "repair" not in [clue["kind"] for clue in clues_for(problem, source)]


@pytest.mark.parametrize(
    "name, source, words",
    [
        ("my.cpp", program("char s[9]; itoa(1, s, 10);"), "Use sprintf"),
        ("my.c", program("char s[9] = {0}; strrev(s);"), "strrev exists only on Windows"),
        ("my.cpp", program("__int64 n;"), "Use long long"),
        ("my.cpp", "void main() {}", "Write int main"),
        ("my.cpp", "#include <bits\\stdc++.h>\nint main() {}", "<bits/stdc++.h>"),
        ("my.c", program("// \udc95\\", "int n;", "n = 1;"), "the next line is a comment too"),
    ],
)
def test_a_habit_of_dev_cpp_gets_its_portable_spelling(total, name, source, words):
    assert words in " ".join(checked(total, source, name=name)["notes"])


@pytest.mark.parametrize(
    "name, source",
    [
        (
            "my.c",
            program(
                'int n; scanf("%d", &n);',
                'while (n > 100) printf("big");',
                'for (;; n++) if (n < 0) break; else puts("1");',
            ),
        ),
        (
            "my.py",
            "it = iter([1])\ntry:\n    while True: print(next(it))\n"
            "except StopIteration:\n    while it: print(len([it]), next(it, 0))\n",
        ),
        ("my.py", 'def total():\n    print(end="")\nout = f"{total()}"\n'),
    ],
    ids=["never entered", "ends by an exception", "called in an f-string"],
)
def test_no_slip_is_claimed_that_the_run_does_not_show(total, name, source):
    assert "slip" not in [clue["kind"] for clue in clues_for(total, source, name)]


@pytest.mark.parametrize(
    "source",
    [
        program("// a tree: / \\", "// and more", "int n", "n = 1;"),
        program("strrev();", above="void strrev(char *s) {}"),
    ],
)
def test_windows_is_not_blamed_for_another_error(total, source):
    notes = " ".join(checked(total, source)["notes"])
    assert "comment" not in notes and "Windows" not in notes


def test_rows_in_the_wrong_order_are_not_said_to_run_together(tmp_path):
    problem = import_one(tmp_path, {"a/1.in": "1\n", "a/1.out": " *\n**\n"})
    report = checked(problem, program('puts("**"); puts("*");'))
    assert report["verdict"] == "WA" and "run together" not in str(report)
