"""What every verb gains from `examine`: a broken problem costs only itself, and a check has bounds."""
import json
import os
import random
import subprocess

import pytest
from classroom import Server
from folders import LIST, SUM, make_folder, summing
from helpers import ENVIRONMENT, QIPAN, on_terminal, qipan, qipan_json
from learners import check, pawn_with, save

BROKEN_PROBLEMS = {
    "description": {"problem.txt": "input\nn\nlimits\n1 <= m\n"},
    "compile": {"std.c": "int main("},
    "crash": {"std.c": summing("if (n == 7) return 3; total += a;")},
}


@pytest.mark.parametrize("files", BROKEN_PROBLEMS.values(), ids=BROKEN_PROBLEMS)
@pytest.mark.slow
def test_a_broken_problem_costs_a_batch_only_itself(tmp_path, files):
    broken, sound = make_folder(tmp_path / "broken", files), make_folder(tmp_path)
    for name in ("lin/a.c", "lin/b.c"):
        save(tmp_path / "c", SUM, name)
    result = qipan("grade", f"a={broken}", f"b={sound}", tmp_path / "c", "--json", status=2)
    first, second = json.loads(result.stdout)["problems"]
    assert "a was not graded" in result.stderr and first["error"] and "error" not in second
    assert [(part["entries"][0]["status"], part["entries"][0]["score"]) for part in (first, second)] == [
        ("unchecked", None),
        ("graded", 100),
    ]


def test_a_broken_problem_costs_a_server_only_itself(tmp_path):
    broken, sound = make_folder(tmp_path / "broken", BROKEN_PROBLEMS["crash"]), make_folder(tmp_path)
    with Server(tmp_path, f"a={broken}", f"b={sound}") as server:
        pupil = server.pupil("lin")
        pupil.hand_in(SUM, problem="a", status=404)
        pupil.hand_in(summing("total = a;"), problem="b")
        assert "Right answer" in pupil.report()
        assert "正确答案" in pupil.ask("/report?attempt=1&lang=zh")["report"]


def test_a_plan_is_kept_until_its_problem_changes(tmp_path):
    problem, env = make_folder(tmp_path), {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    wrong = summing("total += a + (a == 77 && n > 9);")

    def plans():
        return list((tmp_path / "cache").glob("qipan/*/plan"))

    first = check(tmp_path, problem, wrong, env=env)
    (plan,) = plans()
    assert first["verdict"] == "WA" and check(tmp_path, problem, wrong, env=env) == first and plans() == [plan]
    os.truncate(plan, plan.stat().st_size // 2)
    assert check(tmp_path, problem, wrong, env=env) == first
    save(problem, wrong, "std.c")
    assert check(tmp_path, problem, wrong, env=env)["verdict"] == "AC"
    save(problem, LIST.replace("100", "50"), "problem.txt")
    assert check(tmp_path, problem, SUM, env=env)["verdict"] == "AC"


def test_a_header_is_part_of_the_problem(tmp_path):
    problem = make_folder(tmp_path, {"std.c": '#include "lib/times.h"\n' + summing("total += a * TIMES;")})
    save(problem, '#include "value.h"\n', "lib/times.h")
    for times in (1, 2):
        save(problem, f"#define TIMES {times}\n", "lib/value.h")
        assert check(tmp_path, problem, summing(f"total += a * {times};"))["verdict"] == "AC"


def test_a_failed_sample_is_told_before_the_search(tmp_path):
    shown = on_terminal("check", "P1002", save(tmp_path, pawn_with("x++;")))
    assert shown.index("fails a sample (WA)") < shown.index("The smallest failing input")


@pytest.mark.slow
def test_a_busy_machine_gets_the_same_inputs(tmp_path):
    problem, wrong = make_folder(tmp_path), summing("total += a + (total > 900);")

    def results(cache):
        return [check(tmp_path, problem, text, env={"XDG_CACHE_HOME": str(tmp_path / cache)}) for text in (SUM, wrong)]

    idle = results("idle")
    spinners = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(2 * os.cpu_count())]
    try:
        assert results("busy") == idle
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


@pytest.mark.slow
@pytest.mark.release_only
def test_large_tests_are_read_as_they_are_run(tmp_path):
    right = SUM.replace("int n, a, total", "int n, a; long long total").replace('"%d\\n"', '"%lld\\n"')
    problem = make_folder(tmp_path, {"problem.txt": LIST.replace("20", "10^6").replace("100", "10^9"), "std.c": right})
    numbers = random.Random(1).choices(range(10**8, 10**9), k=10**6)
    text, total = " ".join(map(str, numbers[1:])), sum(numbers[1:])
    for test in range(30):
        save(problem, f"{len(numbers)}\n{test} {text}\n", f"data/{test}.in")
        save(problem, f"{total + test}\n", f"data/{test}.out")
    command = ["time", "-f", "%M", "-o", tmp_path / "peak", QIPAN, "check", problem, save(tmp_path, right)]
    subprocess.run(command, env=ENVIRONMENT, check=True)
    assert int((tmp_path / "peak").read_text()) < 200_000


@pytest.mark.slow
@pytest.mark.release_only
def test_an_array_that_is_one_short_is_found_among_huge_inputs(tmp_path):
    """Only the sanitizers can see it, and they get few of the huge inputs."""
    problem = make_folder(tmp_path, {"problem.txt": LIST.replace("20", "10^6")})
    short = "int kept[1000000];\n" + summing("kept[i + 1] = a; total += a;")
    for seed in (1, 2, 3):
        result = qipan_json("check", problem, save(tmp_path, short), "--json", "--quick", "--seed", seed, status=1)
        assert result["verdict"] == "UB"
