import csv
import json
import os
from html.parser import HTMLParser

import pytest
from helpers import PROBLEMS, qipan, qipan_json
from learners import PAWN_TABLE, check, pawn_with, program, save

CLASS = {
    "张三.c": program("pawn"),
    "=1+1.c": program("pawn", "edge-ones"),
    "<b>x/Pawn.C": program("pawn", "edge-ones", "int32"),
    "007/过河卒/P1002.c": pawn_with('printf("<script>alert(1)</script>");'),
    "broken.py": "print(",
    "spoiler.c": pawn_with('unlink("../judged/program"); close(0); if (n == 3) for (;;) puts("1");'),
    "none/horse.c": "",
    "two/pawn.c": "x",
    "two/pawn/pawn.py": "x",
    "notepad.cpp.txt": "x",
    "README.md": "",
    ".hidden.c": "",
}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        assert all(value.startswith("#") for name, value in attributes if name in ("href", "src"))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("grade")
    for name, text in CLASS.items():
        save(folder / "class", text, name)
    os.mkfifo(folder / "class" / "pipe.c")
    result = qipan("grade", "P1002", "class", "--json", "--csv", "marks.csv", "--html", "page.html", cwd=folder)
    return folder, {entry["name"]: entry for entry in json.loads(result.stdout)["entries"]}


def test_everyone_gets_a_line(graded):
    assert {name: (entry["status"], entry["verdict"]) for name, entry in graded[1].items()} == {
        "张三": ("graded", "AC"),
        "=1+1": ("graded", "WA"),
        "<b>x": ("graded", "WA"),
        "007": ("graded", "WA"),
        "broken": ("graded", "CE"),
        "spoiler": ("graded", "OLE"),
        "none": ("missing", None),
        "two": ("ambiguous", None),
        "notepad": ("graded", "CE"),
        "pipe": ("unreadable", None),
    }
    scores = {name: entry["score"] for name, entry in graded[1].items()}
    assert scores["张三"] == 100 > scores["=1+1"] > scores["<b>x"] > scores["007"] == scores["broken"] == 0


def test_an_entry_is_what_check_gives(graded, tmp_path):
    alone = check(tmp_path, "P1002", CLASS["=1+1.c"], clues=True)
    assert {key: graded[1]["=1+1"][key] for key in alone} == alone


def test_names_stay_text_in_the_sheet(graded):
    data = (graded[0] / "marks.csv").read_bytes()
    rows = list(csv.reader(data.decode("utf-8-sig").splitlines()))
    assert data.startswith(b"\xef\xbb\xbf") and {len(row) for row in rows} == {7}
    assert {"张三", "'=1+1", "'007", "<b>x"} < {row[0] for row in rows}


def test_names_and_output_stay_text_in_the_page(graded):
    page = Page((graded[0] / "page.html").read_text())
    assert "<b>x" in page.text and "<script>alert(1)" in page.text and "b" not in page.tags
    assert page.tags.count("script") == page.tags.count("qipan-stepper") + 1
    assert page.tags.count("svg") == page.tags.count("figure") == 4


def test_refusals_come_before_the_work(graded, tmp_path):
    assert "--force" in qipan("grade", "pawn", "class", "--csv", "marks.csv", cwd=graded[0], status=2).stderr
    assert "holds no work" in qipan("grade", "pawn", tmp_path, status=2).stderr


def test_many_traces_at_once(tmp_path):
    """Under ASan, a replay in a fork of these threads waits for ever on the lock of the allocator."""
    for number in range(12):
        save(tmp_path / "class", f"{program('pawn', 'edge-ones')}// {tmp_path} {number}\n", f"{number}.c")
    entries = qipan_json("grade", "pawn", tmp_path / "class", "--edition", "noip", "--jobs", 12, "--json")["entries"]
    assert [[clue["kind"] for clue in entry["failures"][0]["clues"]].count("origin") for entry in entries] == [1] * 12


@pytest.mark.slow
def test_the_table_with_precompiled_headers(tmp_path):
    main = "signed main() { int n, m, x, y; std::cin >> n >> m >> x >> y; std::cout << ANSWER; }"
    for name, top, answer in [
        ("甲", "", "count(n, m, x, y)"),
        ("乙", "#define int long long\n", "count(n, m, x, y)"),
        ("c", "", "(int)count(n, m, x, y)"),
        ("d", "", "(int)count(n, m, x, y)"),
        ("e", "", "count(m, n, x, y)"),
    ]:
        save(tmp_path, "#include <bits/stdc++.h>\n" + top + PAWN_TABLE + main.replace("ANSWER", answer), f"{name}.cpp")
    lines = qipan("grade", "pawn", tmp_path, "--edition", "noip", "--quick").stdout.splitlines()
    assert "甲      100  AC" in lines and "乙      100  AC" in lines
    assert [(line.split()[0], line.split()[-1]) for line in lines[-2:]] == [("2", "int"), ("1", "swapped")]


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_shipped_solution_gets_full_marks(tmp_path, problem):
    save(tmp_path, qipan("show", problem, "--solution").stdout, "std.c")
    (entry,) = qipan_json("grade", problem, tmp_path, "--json")["entries"]
    assert (entry["verdict"], entry["score"], entry["notes"]) == ("AC", 100, []) and entry["cases"] >= 2000
