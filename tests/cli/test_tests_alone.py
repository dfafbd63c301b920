"""Problems whose tests decide: checkers of every judge, right programs that are not trusted, and drafts."""
import re

import pytest

from classroom import Server
from exports import CAPPED, TESTS, checked, fps, fps_item, hydro, import_one, input_of, lemon, qduoj, write_files
from folders import SUM, summing
from helpers import qipan, qipan_json

PLUS_ONE = SUM.replace('", total)', '", total + 1)')
# Each takes a sum that is at most one too large.
NEAR = """import sys
read = lambda name: int(open(name).read())
near = lambda got, answer: 0 <= got - answer <= 1
A = sys.argv
"""
CHECKERS = {
    "hustoj": "sys.exit(not near(read(A[3]), read(A[2])))",
    "qduoj": "sys.exit(not near(read(A[2]), sum(map(int, open(A[1]).read().split()[1:]))))",
    "lemon": "open(A[5], 'w').write(A[4] if near(read(A[2]), read(A[3])) else '0')",
    "syzoj": "print(100 * near(read('user_out'), read('answer')))",
    "kattis": "sys.exit(42 if near(int(input()), read(A[2])) else 43)",
}
TESTLIB = """#include "testlib.h"
int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    int got = ouf.readInt(0, 1000, "sum"), answer = ans.readInt();
    if (got == answer + 1) quitp(0.5, "nearly");
    if (got != answer) quitf(_wa, "%d is not %d", got, answer);
    quitf(_ok, "right");
}
"""


def with_checker(tmp_path, style, name, source):
    return import_one(tmp_path, hydro(f"checker_type: {style}\nchecker: {name}\n", more={f"testdata/{name}": source}))


def confirm(problem):
    text = (problem / "problem.txt").read_text()
    assert "draft: yes\n" in text
    (problem / "problem.txt").write_text(text.replace("draft: yes\n", ""))


def test_the_shortest_failing_test_is_shown_with_a_repair(tmp_path):
    report = checked(import_one(tmp_path, hydro()), summing("if (a < 60) total += a; else total -= a;"))
    assert (report["verdict"], report["score"], report["failures"][0]["input"]) == ("WA", 50, input_of(TESTS[2]))
    assert (
        "repair" in [clue["kind"] for clue in report["failures"][0]["clues"]]
        and "guessed_from" not in report["failures"][0]
    )


@pytest.mark.release_only
@pytest.mark.parametrize("style", CHECKERS)
def test_a_checker_is_called_as_its_judge_calls_it(tmp_path, style):
    problem = with_checker(tmp_path, style, "chk.py", NEAR + CHECKERS[style])
    assert [checked(problem, source, "--quick")["score"] for source in (PLUS_ONE, CAPPED)] == [100, 50]


@pytest.mark.slow
def test_testlib_is_supplied_and_gives_part_of_the_points(tmp_path):
    problem = with_checker(tmp_path, "testlib", "chk.cpp", TESTLIB)
    extra = SUM.replace("%d\\n", "%d 1\\n")
    assert [checked(problem, source, "--quick")["score"] for source in (SUM, PLUS_ONE, CAPPED, extra)] == [
        100,
        50,
        50,
        0,
    ]


@pytest.mark.slow
def test_a_checker_outlives_an_icpc_package(tmp_path):
    qipan(
        "pack", with_checker(tmp_path, "testlib", "chk.cpp", TESTLIB), "--format", "icpc", "--out", tmp_path / "p.zip"
    )
    qipan("import", tmp_path / "p.zip", "--out", tmp_path / "again")
    (problem,) = (tmp_path / "again").iterdir()
    reports = [checked(problem, source, "--quick") for source in (SUM, CAPPED)]
    assert [report["score"] for report in reports] == [100, 50] and "is not" not in str(reports[1])


@pytest.mark.parametrize(
    "points, program, score",
    [
        ("int(A[4]) // (1 if near(read(A[2]), read(A[3])) else 2)", CAPPED, 15 + 22 + 20),
        ("{5: 15, 221: 40}.get(read(A[3]), 45) * near(read(A[2]), read(A[3]))", PLUS_ONE, 100),
    ],
    ids=["halves them", "knows them itself"],
)
def test_a_lemon_checker_is_told_each_tests_points(tmp_path, points, program, score):
    source = NEAR + f"open(A[5], 'w').write(str({points}))"
    files = {**lemon(comparisonMode=4, specialJudge="sum/chk.exe"), "data/sum/chk.py": source}
    problem = import_one(tmp_path, files)
    # The second check finds the problem's plan in the cache.
    assert [checked(problem, program, "--quick")["score"] for _ in range(2)] == [score, score]


@pytest.mark.slow
def test_a_stock_checker_is_known_by_name(tmp_path):
    problem = import_one(tmp_path, hydro("checker_type: testlib\nchecker: rcmp4\n"))
    scores = [checked(problem, SUM.replace("%d\\n", f"%d.{digits}\\n"))["score"] for digits in ("00001", "1")]
    assert scores == [100, 0]


@pytest.mark.slow
def test_a_checker_needs_no_answer_files(tmp_path):
    source = """#include <stdio.h>
int main(int count, char **words) {
    FILE *in = fopen(words[1], "r"), *out = fopen(words[2], "r");
    int n, a, got = -1;
    for (fscanf(in, "%d", &n), fscanf(out, "%d", &got); n--; got -= a) fscanf(in, "%d", &a);
    return got != 0;
}"""
    files = qduoj(spj={"code": source, "language": "C"}, answers=[])
    problem = import_one(tmp_path, {name: text for name, text in files.items() if not name.endswith(".out")})
    assert [checked(problem, source, "--quick")["score"] for source in (SUM, CAPPED)] == [100, 30]


def test_a_broken_checker_blames_no_pupil(tmp_path):
    problem = with_checker(tmp_path, "hustoj", "chk.py", "1 / 0")
    result = qipan("check", problem, write_files(tmp_path, {"a.c": SUM}) / "a.c", status=2)
    assert "checker.py" in result.stderr and "WA" not in result.stdout


def test_a_problems_programs_read_their_own_folder_and_no_other(tmp_path):
    decoy = write_files(tmp_path, {"decoy.txt": "x"}) / "decoy.txt"
    problem = with_checker(tmp_path, "hustoj", "chk.py", "")
    source = f"""import sys
def opens(path, mode):
    try:
        return bool(open(path, mode))
    except OSError:
        return False
is_confined = opens("{problem}/problem.txt", "r") and not opens("{decoy}", "r") and not opens("{problem}/new", "w")
sys.exit(not is_confined or open(sys.argv[2]).read() != open(sys.argv[3]).read())
"""
    assert checked(write_files(problem, {"checker.py": source}), SUM)["verdict"] == "AC"


def test_a_draft_shrinks_a_failing_test_and_decides_nothing(tmp_path):
    problem = import_one(
        tmp_path, {"a.xml": fps(fps_item(more=f'<solution language="C"><![CDATA[{SUM}]]></solution>'))}
    )
    report = checked(problem, CAPPED)
    assert (report["score"], report["failures"][0]["input"]) == (50, "1\n51\n")
    assert report["failures"][0]["guessed_from"]["input"] == input_of(TESTS[2])
    assert "guess" in qipan("check", problem, tmp_path / "my.c", status=1).stdout
    rare = summing("total += a == 100 ? 0 : a;")
    assert checked(problem, rare)["verdict"] == "AC"
    confirm(problem)
    report = checked(problem, rare)
    assert (report["verdict"], report["score"], report["failures"][0]["input"]) == ("WA", 100, "1\n100\n")


@pytest.mark.slow
def test_a_test_that_breaks_the_description_still_counts(tmp_path):
    problem = import_one(tmp_path, qduoj())
    confirm(problem)
    (problem / "problem.txt").write_text((problem / "problem.txt").read_text().replace("n <= 20", "n <= 4"))
    assert checked(problem, summing("total += i < 4 ? a : 0;"))["score"] == 60
    assert "too narrow" in " ".join(qipan("verify", problem, status=None).stdout.split())


@pytest.mark.parametrize("unfit", [CAPPED, summing("int seen[80]; seen[a] = a; total += seen[a];"), "int main("])
def test_a_right_program_must_first_pass_the_tests_cleanly(tmp_path, unfit):
    problem = import_one(tmp_path, qduoj(answers=[{"language": "C", "code": unfit}]))
    confirm(problem)
    assert checked(problem, SUM)["verdict"] == "AC"
    assert "is not used as the right program" in " ".join(qipan("verify", problem, status=1).stdout.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    "step", ["if (a > 95) exit(3); total += a;", "int seen[90]; seen[a] = a; total += a + (a >= 90);"]
)
def test_an_input_on_which_the_right_program_misbehaves_is_dropped(tmp_path, step):
    problem = import_one(tmp_path, qduoj(answers=[{"language": "C", "code": summing(step)}]))
    confirm(problem)
    assert checked(problem, SUM)["verdict"] == "AC"
    assert "went wrong on" in " ".join(qipan("verify", problem, status=None).stdout.split())


@pytest.mark.slow
def test_the_coach_hears_when_accepted_programs_agree_against_the_right_one(tmp_path):
    problem = import_one(tmp_path, qduoj(answers=[{"language": "C", "code": summing("total += a % 100;")}]))
    confirm(problem)
    steps = "total += a;", "total = a + total;", "total -= -a;"
    pupils = write_files(tmp_path / "class", {f"p{i}/sum.c": summing(step) for i, step in enumerate(steps)})
    result = qipan("grade", f"sum={problem}", pupils, status=None)
    assert "agree" in result.stdout + result.stderr
    assert [pupil["score"] for pupil in qipan_json("grade", f"sum={problem}", pupils, "--json")["entries"]] == [100] * 3


def test_serve_marks_by_the_tests(tmp_path):
    with Server(tmp_path, f"sum={import_one(tmp_path, lemon())}") as server:
        pupil = server.pupil("小红")
        pupil.hand_in(CAPPED, problem="sum")
        assert (pupil.last()["result"]["verdict"], pupil.last()["result"]["score"]) == ("WA", 15)
        assert "7 0 9 60" in re.sub(r"<[^>]*>", "", pupil.report())


def tree(size):
    return f"{size}\n" + "".join(f"{node} {node // 2}\n" for node in range(2, size + 1))


@pytest.mark.parametrize(
    "tests, lines",
    [
        (["2 3\n.#.\n#..\n", "1 2\n..\n", "3 1\n#\n.\n.\n"], ["n m", "n lines: s", "s of #.", "|s| = m"]),
        (["2\n1\n4\n3\n5 6 7\n", "1\n2\n8 9\n", "3\n1\n1\n1\n2\n2\n3 4\n"], ["T cases:", "a[n]"]),
        (["1 2\n3 9\n0 0\n", "5 6\n0 0\n", "7 1\n2 2\n8 8\n0 0\n"], ["k lines: x y", '"0 0"']),
        ([tree(size) for size in (3, 6, 9)], ["n-1 lines: x y", "(x,y) tree on n"]),
        (["3\nA 1 2\nQ 4\nQ 1\n", "2\nQ 2\nA 5 6\n"], ["n lines, each one of:"]),
        (["3\n1\n2 3\n4 5 6\n", "2\n7\n8 9\n"], ["n lines: a[i]"]),
    ],
)
def test_new_drafts_from_a_folders_tests(tmp_path, tests, lines):
    files = {f"data/{number}.{ending}": text for number, text in enumerate(tests) for ending in ("in", "out")}
    folder = write_files(tmp_path / "new", files)
    qipan("new", folder)
    assert {"draft: yes", *lines} <= {line.strip() for line in (folder / "problem.txt").read_text().splitlines()}
    assert "too narrow" not in " ".join(qipan("verify", folder).stdout.split())


def test_a_draft_takes_its_limits_from_the_statement(tmp_path):
    assert (import_one(tmp_path, hydro()) / "problem.txt").read_text().endswith("1 <= n <= 20\n0 <= a <= 100\n")
