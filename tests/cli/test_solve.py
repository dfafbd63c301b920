import random
import re
import shutil
import subprocess
from math import comb

import pytest
from helpers import PROBLEMS, QIPAN, capped, on_terminal, qipan, run


def pawn_by_binomials(n, m, x, y):
    stops = sorted(
        (a, b)
        for a in range(x - 2, x + 3)
        for b in range(y - 2, y + 3)
        if (a - x) ** 2 + (b - y) ** 2 in (0, 5) and 0 <= a <= n and 0 <= b <= m
    )
    first = []
    for a, b in stops + [(n, m)]:
        first.append(
            comb(a + b, a) - sum(count * comb(a - c + b - d, a - c) for count, (c, d) in zip(first, stops) if d <= b)
        )
    return first[-1]


def test_large_pawn_boards_to_the_last_digit():
    cases = [(20000, 15000, x, y) for x in (0, 3, 9999, 19998, 20002) for y in (4, 7000, 14999)]
    cases += [(10**7, 3, 5000000, 1), (2, 10**7, 10**9, 10**9), (0, 0, 5, 5)]
    text = "".join("%d %d %d %d\n" % case for case in cases)
    assert qipan("solve", "pawn", stdin=text).stdout.split() == [str(pawn_by_binomials(*case)) for case in cases]


@pytest.mark.parametrize("name", ["pawn", "PAWN", "过河卒", "马拦过河卒", "p1002"])
def test_names(name):
    assert qipan("solve", name, "-", stdin="8 6 0 4").stdout == "1617\n"


def test_list_and_unknown_problem():
    listed = qipan("list").stdout
    assert all(problem in listed for problem in PROBLEMS) and listed.index("horse") < listed.index("eggs")
    refusal = qipan("solve", "queen", status=2).stderr
    assert listed in refusal and "queen" in refusal.splitlines()[-1]


def test_help_and_version():
    assert qipan("--version").stdout.startswith("qipan 0.")
    assert "Examples:" in qipan("--help").stdout
    assert "例子" in qipan("--lang", "zh", "solve", "--help").stdout


@pytest.mark.parametrize(
    "env, chinese",
    [
        ({}, False),
        ({"LANG": "zh_CN.UTF-8"}, True),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, False),
        ({"LANG": "en_US", "LC_MESSAGES": "zh_TW", "LC_ALL": ""}, True),
        ({"QIPAN_LANG": "en", "LC_ALL": "zh_CN"}, False),
    ],
)
def test_language(env, chinese):
    assert ("空" in qipan("solve", "pawn", env=env, status=2).stderr) == chinese


@pytest.mark.parametrize(
    "arguments, message",
    [
        ([], "a verb is missing"),
        (["fly"], "no verb"),
        (["solve"], "name a problem"),
        (["solve", "pawn", "a", "b"], "too many"),
        (["solve", "pawn", "--json"], "no option --json"),
        (["solve", "pawn", "--mod"], "needs a value"),
        (["solve", "pawn", "--lang", "fr"], "zh en"),
        (["solve", "pawn", "--edition", "x"], "classic noip luogu"),
        (["solve", "P1002", "--edition", "noip"], "means"),
        (["solve", "pawn", "--fen"], "does not take"),
        (["solve", "eggs", "--mod", "7"], "counts no paths"),
        (["solve", "pawn", "--mod", "7", "--exact"], "choose one"),
        (["solve", "pawn", "--mod", "1e9+7"], "whole number"),
        (["solve", "pawn", "nowhere.in"], "nowhere.in: cannot be read"),
        (["solve", "pawn", "/"], "directory"),
    ],
)
def test_bad_usage(arguments, message):
    result = qipan(*arguments, status=2)
    assert message in result.stderr and result.stdout == ""


@pytest.mark.parametrize("verb", ["solve", "explain"])
def test_a_refusal_names_the_file(tmp_path, verb):
    (tmp_path / "数据 1.txt").write_text("3 3 2\n1 1\n9 1\n")
    result = qipan(verb, "eggs", "数据 1.txt", cwd=tmp_path, status=2)
    assert result.stderr == "数据 1.txt:3:1: row x of egg 2 is 9, but the floor has rows 1 to 3\n"


def test_a_bad_later_case_prints_no_answer():
    assert qipan("solve", "pawn", stdin="8 6 0 4\n8 6 x 4", status=2).stdout == ""


def test_a_title_gets_a_note():
    result = qipan("solve", "pawn", stdin="Input 1\n8 6 0 4")
    assert result.stdout == "1617\n" and "title" in result.stderr


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        assert "cannot write" in qipan("solve", "pawn", stdin="8 6 0 4", stdout=full, status=2).stderr


def test_prompt_and_progress_only_on_a_terminal():
    shown = on_terminal("solve", "pawn", typed="8 6 0 4\n")
    assert "type n m x y" in shown and "1617" in shown
    assert qipan("solve", "pawn", stdin="8 6 0 4").stderr == ""


@pytest.mark.release_only
@pytest.mark.parametrize("verb", ["solve", "explain"])
def test_eggs_are_streamed(verb):
    result = run(
        "sh",
        "-c",
        '(echo 499 499 20000000; yes "250 1" | head -n 20000000) | (ulimit -d 16384; "$0" $1 eggs)',
        QIPAN,
        verb,
    )
    assert "20000000" in result.stdout.splitlines()[0]


@pytest.mark.release_only
def test_running_out_of_memory_inside_gmp():
    result = qipan("solve", "pawn", stdin="10000000 10000000 5000000 5000000", preexec_fn=capped(30), status=2)
    assert result.stderr == "qipan: out of memory\n"


def test_fen_lines_and_their_refusal():
    board = "4k4/9/9/9/3p1p3/9/4N4/9/1n7/3AK4"
    assert qipan("solve", "horse", "--fen", stdin=f"\ufeff{board} w\r\n\r\n{board} b - - 0 1\r\n").stdout == "2\n1\n"
    refusal = qipan("solve", "horse", "--fen", stdin=f"{board}\n  4k4/8/9", status=2).stderr
    assert refusal.startswith("<stdin>:2:8: FEN: this row does not have 9 points")


def quiet_position(rng):
    """Pieces that cannot give check or pin, so that every horse capture is also a legal move."""
    rows = [["1"] * 9 for _ in range(10)]
    for piece in "NNPPPPPppppprr":
        rows[rng.randrange(3, 7)][rng.choice([0, 1, 2, 4, 5, 6, 7, 8] if piece == "r" else range(9))] = piece
    rows[9][3], rows[0][5] = "K", "k"
    return rows


@pytest.mark.release_only
def test_captures_agree_with_a_real_engine():
    engine = shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish"
    rng = random.Random(1)
    boards = [quiet_position(rng) for _ in range(200)]
    fens = [re.sub("1+", lambda gap: str(len(gap[0])), "/".join(map("".join, rows))) + " w - - 0 1" for rows in boards]
    script = "ucci\n" + "".join(f"position fen {fen}\ngo perft 1\n" for fen in fens) + "quit\n"
    reports = subprocess.run([engine], input=script, text=True, capture_output=True).stdout.split("Nodes searched")
    expected = []
    for rows, report in zip(boards, reports):

        def piece(square):
            return rows[9 - int(square[1])][ord(square[0]) - ord("a")]

        moves = [line[:4] for line in report.splitlines() if line[4:] == ": 1"]
        expected.append(str(len({move[2:] for move in moves if piece(move) == "N" and piece(move[2:]).islower()})))
    assert qipan("solve", "horse", "--fen", stdin="\n".join(fens)).stdout.split() == expected
    assert len(set(expected)) > 2
