"""Programs that fail only on rare or structured inputs, and suites that say what they lack."""
import json
import zipfile

import pytest
import yaml
from folders import LIST, SUM, make_folder, summing
from helpers import ROOT, qipan, qipan_json, run
from learners import check, save, warnings

TREE = "input\nn\nn-1 lines: u v w\nlimits\n1 <= n <= 3000\n1 <= u,v <= n\n1 <= w <= 9\n"
BUSIEST = """#include <stdio.h>
int n, u, v, w, edges[3001], most;
int main(void) {
    for (scanf("%d", &n); --n; most = edges[v] > most ? edges[v] : most) {
        scanf("%d%d%d", &u, &v, &w);
        if (++edges[u], ++edges[v], edges[u] > most) most = edges[u];
    }
    printf("%d\\n", most);
}
"""


def test_a_failing_tree_is_small_and_drawn(tmp_path):
    problem = make_folder(tmp_path, {"problem.txt": TREE + "(u,v) tree on n\n", "std.c": BUSIEST})
    wrong = save(tmp_path, BUSIEST.replace('", most)', '", most > 5 ? 5 : most)'))
    report = qipan("check", problem, wrong, "--quick", "--html", tmp_path / "a.html", status=1).stdout
    assert ":\n7\n1 2 1\n" in report and "\n1\n+-- 2  (1)\n" in report and "\n`-- 7  (1)\n" in report
    assert (tmp_path / "a.html").read_text().count("<circle") == 7


def test_the_packed_validator_knows_a_tree(tmp_path):
    problem = make_folder(tmp_path, {"problem.txt": TREE + "(u,v) tree on n\n", "std.c": BUSIEST})
    qipan("pack", problem, "--format", "icpc", "--out", tmp_path / "a.zip")
    source = save(tmp_path, zipfile.ZipFile(tmp_path / "a.zip").read("input_validators/validate.c"))
    run("gcc", source, "-o", tmp_path / "validate")
    run(tmp_path / "validate", stdin="3\n1 2 1\n3 2 1\n", status=42)
    assert "tree on n" in run(tmp_path / "validate", stdin="3\n1 2 1\n2 1 1\n", status=43).stderr


def test_what_was_never_reached_is_said(tmp_path):
    right = summing("assert(n < 9);\nif (n > 900000)\ntotal--;\ntotal += a;")
    problem = make_folder(tmp_path, {"problem.txt": LIST.replace("20", "10^6"), "std.c": right})
    notes = " ".join(qipan("verify", problem).stdout.split())
    assert "on line 9 of std.c" in notes and "No test has n at 1000000" in notes and "%) broke a guarantee" in notes
    assert "no input tried had n above 8, though its limit is 1000000" in warnings(check(tmp_path, problem, SUM))


def test_the_climb_finds_an_answer_that_chance_does_not(tmp_path):
    """The answer counts the places that hold their own wanted number. Chance alone gets at most 8 of the 20."""
    matches = "total += a == i * i * i / 3 % 5;"
    problem = make_folder(tmp_path, {"std.c": summing(matches)})
    assert check(tmp_path, problem, summing(matches + " if (total > 9) total = 9;"))["verdict"] == "WA"


@pytest.mark.slow
def test_big_numbers_that_are_nearly_equal(tmp_path):
    rules = "input\na\nb\nlimits\n10^99 <= a,b < 10^100\n"
    compare = "a, b = int(input()), int(input())\nprint((a > b) - (a < b))\n"
    problem = make_folder(tmp_path, {"problem.txt": rules, "std.py": compare})
    (problem / "std.c").unlink()
    # Away from the bounds, where the smallest inputs are all close together.
    only_far_up = "a, b = int(input()), int(input())\nif 2 * 10**99 < a < 9 * 10**99: a, b = float(a), float(b)\n"
    assert check(tmp_path, problem, only_far_up + "print((a > b) - (a < b))\n", name="a.py")["verdict"] == "WA"


@pytest.mark.slow
def test_a_fixed_answer_earns_little_or_every_verb_says_so(tmp_path):
    rare = make_folder(tmp_path / "rare", {"std.c": summing("if (a == n) total += i + 1;")})
    save(tmp_path / "c", 'int main(void) { puts("0"); }', "lin.c")
    result = qipan("grade", rare, tmp_path / "c", "--json", "--quick")
    assert json.loads(result.stdout)["entries"][0]["score"] <= 20 and "just printing" not in result.stderr
    parity = make_folder(tmp_path, {"std.c": summing("total ^= a & 1;")})
    for words in [["grade", parity, tmp_path / "c", "--quick"]] * 2 + [["gen", parity, "--out", tmp_path / "tests"]]:
        assert "one fixed answer earns" in qipan(*words).stderr


def test_an_all_or_nothing_subtask(tmp_path):
    problem = make_folder(tmp_path, {"problem.txt": LIST + "子任务 30 捆绑\nn <= 5\nsubtask 20 all\na <= 3\n"})
    save(tmp_path / "c", summing("total += a + (n == 5 && a == 100);"), "lin.c")
    (entry,) = qipan_json("grade", problem, tmp_path / "c", "--json", "--quick")["entries"]
    assert entry["score"] == 70
    for name in ("hydro", "lemon"):
        qipan("pack", problem, "--format", name, "--out", tmp_path / f"{name}.zip")
    hydro, lemon = (zipfile.ZipFile(tmp_path / f"{name}.zip") for name in ("hydro", "lemon"))
    subtasks = yaml.safe_load(hydro.read("test/testdata/config.yaml"))["subtasks"]
    assert [(subtask["type"], subtask["score"]) for subtask in subtasks] == [("min", 30), ("min", 20), ("sum", 50)]
    cases = json.loads(lemon.read("qipan.cdf"))["tasks"][0]["testCases"]
    assert [(case["fullScore"], len(case["inputFiles"])) for case in cases[:3]] == [(30, 6), (20, 4), (5, 1)]


def test_a_subtask_varies_what_its_rules_leave_free(tmp_path):
    rules = "input\nn d\na[n]\nlimits\n1 <= n <= 1000\n1 <= d,a <= 10^5\nsubtask 100\na%d = 0\n"
    qipan("gen", make_folder(tmp_path, {"problem.txt": rules}), "--out", tmp_path / "tests")
    assert len({test.read_text().split()[1] for test in (tmp_path / "tests").glob("*.in")}) > 10


def catalogue_program(name, *changes):
    text = (ROOT / "problems" / name / "std.cpp").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_search_that_marks_too_late_is_caught(tmp_path, seed):
    """It stops itself where its queue would run out of memory, which spares the wait."""
    late = [
        ("presses[to] == -1", "(presses[to] == -1 || presses[to] > presses[from])"),
        ("waiting.pop();", "waiting.pop(); static int taken; if (from == b) break; if (++taken > 3e6) return 1;"),
    ]
    assert check(tmp_path, "P1135", catalogue_program("P1135", *late), "--seed", seed, name="a.cpp")["verdict"] == "RE"


@pytest.mark.slow
def test_a_word_occurs_as_often_as_it_can(tmp_path):
    rules = "input\nw\ns\nlimits\nw of a-z\n1 <= |w| <= 10\ns of a-z space\n1 <= |s| <= 2000\n"
    count = "w = input()\nprint(%s(input().split().count(w)))\n"
    problem = make_folder(tmp_path, {"problem.txt": rules, "std.py": count % ""})
    (problem / "std.c").unlink()
    assert check(tmp_path, problem, count % "(lambda k: min(k, 999))", name="a.py")["verdict"] == "WA"
