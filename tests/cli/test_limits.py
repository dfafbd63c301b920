"""Each stated limit, with memory and time capped: at the limit it works, and one past it is refused at once."""
import platform
from math import comb

import pytest
from helpers import QIPAN, capped, qipan, run

pytestmark = pytest.mark.release_only
MOD = 10**9 + 7


def walls_down_the_edge(side, count, step=1):
    return f"{side} {side} {count}\n" + "".join(f"{i * step + 2} 1\n" for i in range(count))


@pytest.mark.parametrize(
    "arguments, at_limit, answer, past_limit, megabytes",
    [
        ("pawn", "10000000 1 1000000000 9", 10000001, "10000001 1 9 9", 60),
        ("pawn", "1 10000000 9 1000000000", 10000001, "1 1 9 1000000001", 60),
        ("pawn --mod 4294967296", "40 40 99 99", comb(80, 40) % 2**32, None, 30),
        ("pawn --mod 2", "1 2 99 99", 1, None, 30),
        ("eggs", "999999999 999999999 1 1 500000000", 1, "1000000001 1 0", 30),
        ("eggs", "1 1 0", 0, "1 1 1000000001", 30),
        ("horse", "90 " + " ".join(f"{i // 10} {i % 10}" for i in range(90)) + " 0", 0, "91", 30),
        ("knight", "5000 5000 1 1", 0, "5001 1 1 1", 320),
        ("meteor", "2 5000 5000 0 0 0 1000000000", 2, "1 5001 0 0", 30),
        ("meteor", "1 0 0 1", -1, "1 0 0 1000000001", 30),
        ("meteor", "0", 0, "10000001", 30),
        ("grid", "2 100000\n" + ("." * 100000 + "\n") * 2, 100000, "2 100001", 30),
        ("grid", "100000 2\n" + "..\n" * 100000, 100000, "100001 2", 30),
        ("grid --exact", "99 100000\n" + ("." * 100000 + "\n") * 99, comb(100097, 98), "100 100000", 80),
        ("walls", "20000000 20000000 2 1 2 2 1", 0, "20000001 1 0", 290),
        ("walls", walls_down_the_edge(300, 100000, 0), comb(597, 299) % MOD, "9 9 100001", 40),
        ("walls --exact", walls_down_the_edge(10000, 315), comb(19997, 9999), walls_down_the_edge(10000, 316), 60),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_limit(arguments, at_limit, answer, past_limit, megabytes):
    printed = qipan("solve", *arguments.split(), stdin=at_limit, preexec_fn=capped(megabytes)).stdout
    assert printed.split(maxsplit=1)[0] == str(answer)
    if past_limit:
        refusal = qipan("solve", *arguments.split(), stdin=past_limit, preexec_fn=capped(30, 1), status=2).stderr
        assert "must be from" in refusal or "too much work" in refusal


@pytest.mark.parametrize("modulus", [1, 2**32 + 1])
def test_a_modulus_past_its_limits(modulus):
    assert "from 2 to 4294967296" in qipan("solve", "grid", "--mod", modulus, status=2).stderr


@pytest.mark.parametrize("problem, text", [("knight", "5000 5000 1 1"), ("walls", "20000000 20000000 0")])
def test_running_out_of_memory(problem, text):
    assert qipan("solve", problem, stdin=text, preexec_fn=capped(60), status=2).stderr == "qipan: out of memory\n"


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has vector code")
@pytest.mark.parametrize("problem", ["eggs", "grid", "walls"])
def test_a_processor_without_avx2_gives_the_same_answers(problem):
    text = qipan("gen", problem, "--group", "large", "--seed", 1).stdout
    emulated = run("qemu-x86_64", "-cpu", "Nehalem", QIPAN, "solve", problem, stdin=text).stdout
    assert emulated == qipan("solve", problem, stdin=text).stdout
