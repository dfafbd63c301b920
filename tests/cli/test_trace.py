"""Recording a run, the origin of its wrong value, and the table of its steps."""
import os
import re
from pathlib import Path

import pytest
from helpers import PROBLEMS, ROOT, qipan
from learners import program, save
from tracing import check_with_trace, hold_to_witness, writes_in

TRACED = ROOT / "tests" / "programs" / "traced"
BOARD = "5 4 3 2\n"
C_START = (
    '#include <stdio.h>\n#include <stdlib.h>\nint f[30][25];\nint main(void) {\nint n, m; scanf("%d %d", &n, &m);\n'
)

# Each folder of QIPAN_COMPILERS has another GCC's gcc and g++.
COMPILERS = [""] + [folder for folder in os.environ.get("QIPAN_COMPILERS", "").split(":") if folder]


def trace_of(folder, text, name="a.c", given=BOARD, *options):
    """The lines of a C text start at 6."""
    (folder / name).write_text(C_START + text + "\n}\n" if name == "a.c" else text)
    report, trace = check_with_trace(folder, "pawn", folder / name, given, *options)
    origins = [clue for failure in report["failures"] for clue in failure["clues"] if clue["kind"] == "origin"]
    return trace, origins[0] if origins else None


def notes_of(trace):
    return [note[0] for note in trace["notes"]]


def confirmed(folder, source, trace, compiler=""):
    env = {"PATH": f"{compiler}:{os.environ['PATH']}"} if compiler else None
    count, denied = hold_to_witness(folder, source, trace, **({"env": env} if source.suffix != ".py" else {}))
    assert denied == []
    return count


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize(
    "name, writes",
    [
        (
            "arrays.c",
            [(13, "block[2]", "20"), (30, "third", "0.33333334"), (41, "copy.to", "-14"), (42, "sized[1][1]", "-14")],
        ),
        (
            "containers.cpp",
            [(30, "word", '"xbc"'), (37, "values[3]", "2"), (39, "grid[1][2]", "-3"), (44, "waiting", "[(4, 5, 1.25)]")]
            + [(46, 'count["xbc"]', "4"), (47, "seen", "{1, 3}"), (52, "table[900][3]", "4"), (20, "below", "12")],
        ),
        (
            "lists.py",
            [(22, "values[3]", "2"), (24, "shared[1][1]", "4"), (26, "far[900]", "3"), (29, "count['b']", "4")],
        ),
    ],
)
def test_every_kind_of_variable_is_recorded_truly(tmp_path, name, writes, compiler):
    env = {"PATH": f"{compiler}:{os.environ['PATH']}"} if compiler else None
    _, trace = check_with_trace(tmp_path, "pawn", TRACED / name, BOARD, env=env)
    assert [write for write in writes if write not in writes_in(trace)] == []
    assert confirmed(tmp_path, TRACED / name, trace, compiler) > 300


def test_the_witness_denies_a_false_value(tmp_path):
    _, trace = check_with_trace(tmp_path, "pawn", TRACED / "arrays.c", BOARD)
    next(change for step in trace["steps"] for change in step["changes"] if change[1:2] == ["200"])[1] = "201"
    assert {entry[1:] for entry in hold_to_witness(tmp_path, TRACED / "arrays.c", trace)[1]} == {("byte", "201", 200)}


@pytest.mark.parametrize(
    "text, line, said",
    [
        (
            'f[1][1] = n;\nint saved = f[1][1];\nprintf("%d", saved);',
            7,
            "The 5 that line 8 prints is `saved`.\nLine 7 took `saved` from `f[1][1]`.",
        ),
        ('int kept[9];\nkept[4] = 1;\nprintf("%d", kept[n]);', 8, "Line 8 prints `kept[5]`, which was never written."),
        ('int kept[9];\nkept[4] = 1;\nint saved = kept[n];\nprintf("%d", saved);', 8, "`kept[5]`, which was never"),
        (
            'f[0][2] = n - 2;\nf[0][2] = m + 90;\nprintf("%d", f[0][2]);',
            7,
            "Line 7 overwrote the 3 that line 6 had put in `f[0][2]`.",
        ),
        ('int sum = n + 90;\nsum += f[2][2];\nprintf("%d", sum);', 6, "Line 6 worked out `sum` = 95 from `n` (5)."),
        ('printf("%d", f[n][m] + 99);', 6, "`f[5][4]` still had its starting value, 0"),
        (
            'int c = 90;\nfor (int i = 0; i < n; i++)\nif (i % 2)\nc++;\nprintf("%d", c);',
            9,
            "2 times running: to 91 and 92.\nThose changes used `i` (1) and `i` (3), in that order.",
        ),
        (
            'int big = n > 2;\nif (big)\nputs("Yes");',
            6,
            'Line 8 prints "Yes" as fixed text.\nJust before, the condition on line 7 looked at `big` (1).',
        ),
        ('int right = 9, wrong = 77;\nprintf("%d %d", right, wrong);', 6, "The 77 that line 7 prints is `wrong`."),
        ('f[0][24] = 77;\nint j = m - 5;\nint x = f[1][j];\nprintf("%d", x);', 8, "Line 8 set `x` to 77."),
    ],
)
def test_the_origin_tells_where_the_wrong_value_came_from(tmp_path, text, line, said):
    answer = qipan("solve", "pawn", stdin=BOARD).stdout.strip()
    trace, origin = trace_of(tmp_path, text.replace("right = 9", f"right = {answer}"))
    assert said in origin["text"] and origin["line"] == line
    assert "f[0][24]" not in origin["text"]


@pytest.mark.parametrize(
    "name, text",
    [
        (
            "a.cpp",
            "#include <algorithm>\n#include <cstdio>\nint a[] = {90, 80};\n"
            'int main() {\nstd::sort(a, a + 2);\nprintf("%d", a[0]);\n}',
        ),
        ("a.py", "a = [90, 80]\n\n\n\na.sort()\nprint(a[0])"),
    ],
)
def test_an_origin_that_is_lost_is_called_unknown(tmp_path, name, text):
    _, origin = trace_of(tmp_path, text, name)
    assert origin["text"].endswith(
        "A library function on line 5 was the last to write `a[0]`; what came before that is unknown."
    )


@pytest.mark.parametrize(
    "name, text, said",
    [
        (
            "a.cpp",
            '#include <cstdio>\nint main() {\nint n = 500;\nint r = n % 401;\nprintf("%d", r);\n}',
            "`r` = 99 from `n` (500).",
        ),
        (
            "a.c",
            'int s = 0;\nfor (int i = 0; i < 5000; i++)\ns++;\nprintf("%d", s);',
            "Earlier ones were not recorded.",
        ),
        (
            "b.c",
            "#include <stdio.h>\nint f(int n) { return n < 2 ? 9 : f(n - 1) + f(n - 2); }\n"
            'int main() { printf("%d", f(3)); }',
            "`f(1)` (9) and `f(2)` (18)",
        ),
        ("a.py", "g = [[0] * 2] * 2\ng[0][1] = 99\nprint(g[1][1])", "Line 2 set `g[1][1]` to 99."),
        (
            "a.py",
            "n = int(input().split()[0]) + 90\nprint(n)",
            "Line 1 set `n` to 95.\nWhere that value came from is unknown.",
        ),
        (
            "a.c",
            'long long big[1];\nscanf("%d", big);\nprintf("%lld", big[0] + 90);',
            "Line 7 read into only a part of `big[0]`",
        ),
    ],
    ids=["remainder", "count", "calls", "alias", "input", "half"],
)
def test_the_origin_says_only_what_is_so(tmp_path, name, text, said):
    assert said in trace_of(tmp_path, text, name)[1]["text"]


def test_an_unset_value_is_never_a_number(tmp_path):
    text = "int a, *p = malloc(8);\nint b = a + 1;\nfor (int i = 0; i < 2; i++) {\n"
    text += "int own;\nif (i == 0)\nown = 7;\nf[i][0] = own;\n}"
    trace, _ = trace_of(tmp_path, text + '\nf[2][0] = p[1];\nputs("99");')
    unset = {(7, "b", None), (12, "f[0][0]", "7"), (12, "f[1][0]", None), (14, "f[2][0]", None)}
    assert unset <= set(writes_in(trace)) and "TRACE_READS_UNSET" in notes_of(trace)


def test_a_run_that_garbage_changes_is_shown_up_to_its_read(tmp_path):
    trace, origin = trace_of(tmp_path, 'int sum[3];\nfor (int i = 0; i < n; i++)\nsum[1] += 9;\nprintf("%d", sum[1]);')
    assert trace["steps"][-1]["line"] == 8 and "TRACE_STOPS_AT_UNSET" in notes_of(trace)
    assert origin["text"] == "Line 8 reads `sum[1]`, which was never written."


def test_a_recording_that_ends_otherwise_is_not_used(tmp_path):
    trace, origin = trace_of(tmp_path, '#ifdef __OPTIMIZE__\nputs("98");\n#else\nputs("99");\n#endif')
    assert trace is None and origin is None
    assert "could not be recorded faithfully" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    "name, text, last",
    [
        ("a.c", 'int sum = 0;\nfor (int i = 0; i < 100000; i++)\nsum += 2;\nint end = sum + 1;\nprintf("%d", end);', 9),
        ("a.py", "total = 0\nfor i in range(100000):\n    total += 2\nend = total + 1\nprint(end)", 4),
    ],
)
def test_a_long_run_keeps_its_start_and_its_end(tmp_path, name, text, last):
    trace, origin = trace_of(tmp_path, text, name)
    assert len(trace["steps"]) == 2001 and trace["steps"][1000]["gap"] > 190000
    assert (last, "end", "200001") in writes_in(trace) and origin["line"] == last
    table = qipan(
        "check", "pawn", tmp_path / name, "--input", tmp_path / "input", "--trace", "--lang", "en", status=1
    ).stdout
    assert (
        re.search(r"more rounds.*steps are not recorded.*more rounds.*end = 200001", table, re.S)
        and table.count("\n") < 90
    )


@pytest.mark.parametrize(
    "name, text", [("a.c", "while (n > 0)\nf[0][0] ^= 1;"), ("a.py", "n = 0\nwhile True:\n    n ^= 1")]
)
def test_an_endless_run_is_shown_up_to_the_limit(tmp_path, name, text):
    trace, _ = trace_of(tmp_path, text, name, BOARD, "--time-limit", "0.2")
    assert len(trace["steps"]) == 2000 and "TRACE_OF_ENDLESS_RUN" in notes_of(trace)


@pytest.mark.parametrize(
    "name, text, line", [("a.c", 'int zero = n - 5;\nprintf("%d", m / zero);', 7), ("a.py", "a = []\nprint(a[0])", 2)]
)
def test_a_crash_is_the_last_step(tmp_path, name, text, line):
    trace, _ = trace_of(tmp_path, text, name)
    assert trace["steps"][-1]["line"] == line and ["TRACE_ENDS_IN_ERROR", line] in trace["notes"]


def test_where_reads_cannot_be_seen_the_steps_are_kept(tmp_path):
    trace, _ = trace_of(tmp_path, '__asm__("");\nif (n > 1)\nputs("99");')
    assert [step["line"] for step in trace["steps"]][-2:] == [7, 8] and trace["steps"][-1]["printed"] == "99\n"
    assert "TRACE_WITHOUT_VARIABLES" in notes_of(trace) and trace["cells"] == []


@pytest.mark.parametrize(
    "name, text",
    [
        (
            "b.cpp",
            "#include <fstream>\nint main() {\n"
            'std::ifstream in("p.in"); std::ofstream out("p.out");\nint n; in >> n;\nout << n + 90;\n}',
        ),
        (
            "b.c",
            '#include <stdio.h>\nint main() {\nfreopen("p.in", "r", stdin); freopen("p.out", "w", stdout);\n'
            'int n; scanf("%d", &n);\nprintf("%d", n + 90);\n}',
        ),
        (
            "b.py",
            'import sys\n\nsys.stdin, sys.stdout = open("p.in"), open("p.out", "w")\n'
            'n = int(input().split()[0])\nprint(n + 90, end="")',
        ),
    ],
)
def test_files_are_followed_as_the_streams_are(tmp_path, name, text):
    trace, _ = trace_of(tmp_path, text, name, BOARD, "--file-io", "p")
    steps = {step["line"]: step for step in trace["steps"]}
    assert (
        steps[4]["read"].startswith("5") and steps[5]["printed"] == "95" and trace["steps"][trace["wrong"]] is steps[5]
    )


def test_the_recorded_run_is_confined(tmp_path):
    decoy = tmp_path / "decoy"
    decoy.write_text("7")
    trace, _ = trace_of(tmp_path, f'int opened = fopen("{decoy}", "r") != NULL;\nputs("99");')
    assert (6, "opened", "0") in writes_in(trace)


def test_a_program_that_spoils_its_log_loses_only_the_trace(tmp_path):
    spoil = "extern unsigned long **qipan_log __attribute__((weak));\n"
    spoil += "if (&qipan_log)\nfor (int i = 6; i < 900; i++) qipan_log[0][i] = -i;"
    trace, _ = trace_of(tmp_path, spoil + '\nputs("99");')
    assert trace is None and "WA" in (tmp_path / "report.html").read_text()


def test_the_pupils_table_is_drawn_beside_the_right_one(tmp_path):
    attempt = ROOT / "tests" / "corpus" / "pawn" / "attempts" / "edges-all-one.cpp"
    (tmp_path / "input").write_text("1 2 0 1\n")
    shown = qipan("check", "pawn", attempt, "--input", tmp_path / "input", "--trace", "--lang", "en", status=1).stdout
    assert re.search(r"Your table \w+ +The right table", shown)
    assert re.search(r"first differ at \(0,2\): \w+\[\d\]\[\d\] is 1, and should be 0", shown)


def test_a_right_run_on_ones_own_input_can_be_stepped_through(tmp_path):
    source = tmp_path / "right.c"
    source.write_text(qipan("show", "pawn", "--solution").stdout)
    report, trace = check_with_trace(tmp_path, "pawn", source, BOARD)
    assert report["verdict"] == "AC" and "wrong" not in trace and confirmed(tmp_path, source, trace) > 300


@pytest.mark.parametrize("words", [("a.c", "--quick"), ("a.c", "--json"), ("--", "true")])
def test_trace_refuses_what_cannot_go_with_it(words):
    assert "--trace" in qipan("check", "pawn", "--trace", *words, status=2).stderr


def corpus():
    for source in sorted((ROOT / "tests" / "corpus").glob("*/attempts/*.*")):
        folder = source.parents[1]
        yield pytest.param(
            folder if (folder / "problem.txt").exists() else folder.name, source, id=f"{folder.name}/{source.name}"
        )


@pytest.mark.slow
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("problem, source", corpus())
def test_the_corpus_agrees_with_the_witness(tmp_path, problem, source: Path, compiler):
    env = {"PATH": f"{compiler}:{os.environ['PATH']}"} if compiler else None
    group = ["--group", "small"] if problem in PROBLEMS and problem != "horse" else []
    given = min((qipan("gen", problem, "--seed", seed, *group).stdout for seed in range(3)), key=len)
    _, trace = check_with_trace(tmp_path, problem, source, given, env=env)
    assert confirmed(tmp_path, source, trace, compiler) > 0


@pytest.mark.parametrize("opener, is_blamed", [("for i in range(1):", False), ("else:", True)])
def test_only_a_condition_that_chose_the_line_is_told(tmp_path, opener, is_blamed):
    source = tmp_path / "my.py"
    source.write_text(f"n = int(input().split()[0])\nif n > 100:\n    n = 0\n{opener}\n    print(-7)\n")
    report, _ = check_with_trace(tmp_path, "pawn", source, BOARD)
    assert ("condition on line 2" in str(report["failures"][0]["clues"])) == is_blamed


def test_beside_a_named_mistake_the_origin_marks_no_line(tmp_path):
    report, _ = check_with_trace(tmp_path, "pawn", save(tmp_path, program("pawn", "edge-ones")))
    assert "origin" in [clue["kind"] for clue in report["failures"][0]["clues"]]
    assert '<li class="marked">' not in (tmp_path / "report.html").read_text()
