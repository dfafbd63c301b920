"""The built-in problems that are plain folders. A wrong reference would accuse every pupil."""
import random
import subprocess

import pytest
from helpers import PROBLEMS, ROOT, qipan, qipan_json, run
from learners import check
from slow import PROBLEMS as FIRST_TERM
from slow_second_term import PROBLEMS as SECOND_TERM

SLOW = {**FIRST_TERM, **SECOND_TERM}
FOLDERS = sorted(path.parent.name for path in ROOT.glob("problems/*/std.cpp"))


def test_list_has_every_problem_once_and_each_answers_to_its_titles():
    for lang in ("zh", "en"):
        listed = qipan_json("list", "--json", "--lang", lang)["problems"]
        assert sorted(problem["id"] for problem in listed) == sorted(FOLDERS + PROBLEMS) and set(SLOW) == set(FOLDERS)
        assert len(qipan("list", "--lang", lang).stdout.splitlines()) <= 90
        for problem in listed:
            assert f"{problem['id']}" in qipan("show", problem["title"], "--lang", lang).stdout.splitlines()[0]


@pytest.mark.release_only
@pytest.mark.parametrize("name", FOLDERS)
@pytest.mark.slow
def test_the_reference_equals_a_slow_program(tmp_path, name):
    run(
        "g++", "-std=c++14", "-Wall", "-Wextra", "-Werror", ROOT / "problems" / name / "std.cpp", "-o", tmp_path / "std"
    )
    make, solve = SLOW[name]
    pick = random.Random(name).randint
    for _ in range(100):
        rows = make(pick)
        text = "".join(" ".join(map(str, row)) + "\n" for row in rows)
        assert subprocess.check_output(tmp_path / "std", input=text, text=True) == f"{solve(rows)}\n", text


@pytest.mark.release_only
@pytest.mark.parametrize("name", FOLDERS)
@pytest.mark.slow
def test_verify_passes(name):
    result = qipan("verify", ROOT / "problems" / name)
    assert result.stderr == "" and result.stdout.count("fails, as it should") in (2, 3)
    assert "one fixed answer" not in " ".join(result.stdout.split()) and "No input reaches" not in result.stdout


@pytest.mark.parametrize("lang, name", [("zh", "同一株草药被采了好几次"), ("en", "A herb is gathered several times")])
def test_a_mistake_is_named_in_the_pupils_language(tmp_path, lang, name):
    source = qipan("show", "采药", "--solution").stdout.replace("t = total; t >= cost; t--", "t = cost; t <= total; t++")
    assert name in str(check(tmp_path, "P1048", source, "--lang", lang, name="my.cpp")["failures"])


@pytest.mark.release_only
@pytest.mark.parametrize("name", [*PROBLEMS, "1638"])
def test_each_board_problem_has_a_right_program_in_cpp(tmp_path, name):
    (tmp_path / "a.cpp").write_text(qipan("show", name, "--solution", "--cpp").stdout)
    run("g++", "-O2", "-Wall", "-Werror", tmp_path / "a.cpp", "-o", tmp_path / "a")
    qipan("gen", name, "--out", tmp_path / "tests")
    tests = sorted((tmp_path / "tests").glob("*.in"))
    answers = [run(tmp_path / "a", stdin=test.read_text()).stdout for test in tests]
    assert len(tests) == 20 and answers == [test.with_suffix(".out").read_text() for test in tests]
