import xml.etree.ElementTree as ElementTree

import pytest
from helpers import PROBLEMS, ROOT, on_terminal, qipan, qipan_json

HORSE = "1 4 6 5 3 8 1 4 7 1 5 8 1 6 7 0 6 5 1"
AWKWARD = [
    ("horse", "0 0"),
    (
        "horse",
        "45 "
        + " ".join(f"{i // 5} {i % 5 * 2}" for i in range(45))
        + " 45 "
        + " ".join(f"{i // 5} {i % 5 * 2 + 1} 1" for i in range(45)),
    ),
    ("pawn", "0 0 0 0"),
    ("pawn", "0 30 9 9"),
    ("pawn", "24 24 26 25"),
    ("pawn", "300000 200000 150000 99999"),
    ("pawn", "10000000 1 1000000000 0"),
    ("eggs", "1 1 0"),
    ("eggs", "1 25 2 1 1 1 25"),
    ("eggs", "25 25 625 " + " ".join(f"{i // 25 + 1} {i % 25 + 1}" for i in range(625))),
    ("eggs", "999999999 999999999 2 1 1 123456789 500000001"),
]


def scene(problem, text, *options):
    return qipan_json("explain", problem, "--format", "json", *options, stdin=text)


def places(frame, role, kind):
    return {tuple(item["at"]) for item in frame["items"] if (item["role"], item["kind"]) == (role, kind)}


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize(
    "problem, text",
    AWKWARD + [(problem, (ROOT / "problems" / problem / "samples" / "1.in").read_text()) for problem in PROBLEMS],
    ids=lambda value: value[:20],
)
def test_every_format_stays_small_and_gives_the_answer_of_solve(problem, text, lang):
    assert scene(problem, text, "--lang", lang)["answer"] + "\n" == qipan("solve", problem, stdin=text).stdout
    lines = qipan("explain", problem, "--lang", lang, stdin=text).stdout.splitlines()
    assert len(lines) <= 100 and max(len(line.encode("gb18030")) for line in lines) <= 80
    svg = qipan("explain", problem, "--lang", lang, "--format", "svg", stdin=text).stdout
    assert ElementTree.fromstring(svg).tag.endswith("svg") and len(svg) < 2e6 and "href" not in svg


def test_horse():
    found = scene("horse", HORSE)
    frame = found["frames"][0]
    assert places(frame, "capture", "mark") == {(6, 5)} and places(frame, "blocker", "mark") == {(4, 7)}
    assert places(frame, "blocked", "mark") == {(3, 8), (5, 8)} and places(frame, "friendly", "mark") == {(6, 7)}
    assert "(3,8) is safe: the piece on (4,7) blocks the leg." in found["notes"]
    assert "counts once" in scene("horse", "2 4 4 8 4 1 6 5 1")["notes"][0]
    assert "the other horse on (5,4)" in scene("horse", "2 4 4 5 4 1 6 5 1")["notes"][0]


def test_fen_draws_the_true_pieces():
    assert "將" in qipan("explain", "horse", "--fen", stdin="position startpos").stdout


@pytest.mark.parametrize("n, m, x, y", [(6, 6, 3, 2), (20, 3, 10, 0), (5000, 4, 2500, 1), (900, 900, 899, 896)])
def test_the_pawn_walk_is_real(n, m, x, y):
    at = [0, 0]
    for item in scene("pawn", f"{n} {m} {x} {y}")["frames"][0]["items"]:
        if item["kind"] == "path":
            assert item["at"] == at
            while at != item["to"]:
                at[at[0] == item["to"][0]] += 1
                assert (at[0] - x) ** 2 + (at[1] - y) ** 2 not in (0, 5) and at[0] <= n and at[1] <= m
    assert at == [n, m]


@pytest.mark.parametrize(
    "problem, text, sentence",
    [
        ("pawn", "6 6 3 2", "14 + 3 = 17"),
        ("pawn", "4 4 1 2", "controls A"),
        ("pawn", "4 4 3 2", "controls B"),
        ("pawn", "9 9 2 2", "controlled points (0,1), (1,0)"),
        ("pawn", "1 90000 2 500", "(0,499), (1,498)"),
        ("pawn", "17 17 0 8", "32-bit"),
        ("pawn", "900 900 3 3", "digits) + "),
        ("eggs", "5 7 1 1 1", "needs 5 steps but has only 3 ticks"),
        ("eggs", "499 499 3001 " + "1 1 " * 3000 + "250 7", "(250,7) needs 243 steps"),
    ],
    ids=lambda value: value[:20],
)
def test_sentences(problem, text, sentence):
    assert sentence in " ".join(scene(problem, text)["notes"])


def test_eggs_tick_by_tick():
    frames = scene("eggs", "5 7 2 3 7 1 1")["frames"]
    assert [places(frame, "survivor", "piece") for frame in frames] == [{(3, 7)}, {(3, 6)}, {(3, 5)}, {(3, 4)}]
    assert places(frames[0], "lost", "piece") == {(1, 1)} and not places(frames[-1], "lost", "piece")


def test_only_the_first_of_several_cases():
    result = qipan("explain", "pawn", stdin="6 6 3 2 6 6 3 3")
    assert "Answer: 17" in result.stdout and "only the first" in result.stderr


def test_colour_only_on_a_terminal_that_wants_it():
    assert "\033[1;31m" in on_terminal("explain", "horse", typed=HORSE + "\n")
    assert "\033[" not in on_terminal("explain", "horse", typed=HORSE + "\n", env={"NO_COLOR": "1"})
    assert "\033[" not in qipan("explain", "horse", stdin=HORSE).stdout


def test_show_gives_the_edition_limits_samples_and_credit():
    assert "n,m <= 17" in qipan("show", "pawn").stdout
    shown = qipan("show", "P1002", "--lang", "zh").stdout
    assert "n,m <= 20" in shown and "6 6 3 2" in shown and "NOIP 2002" in shown
