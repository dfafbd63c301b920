"""A mark in `serve` is neither lost nor changed unasked, and stays with its own pupil and problem."""
import csv
import io
import os
import resource
import shutil
import time
import zipfile

import pytest
from classroom import Browser, Server
from folders import LIST, SUM, make_folder, summing
from helpers import ROOT, qipan_json
from learners import pawn_with, save

PRODUCT = {"problem.txt": LIST.replace("100", "2"), "std.c": summing("total = (i ? total : 1) * a;")}


def marks(server):
    rows = csv.reader(server.coach().ask("/coach/download/marks.csv").decode().splitlines()[1:])
    return [row[:2] for row in rows]


def standing(server):
    return server.coach().ask("/coach/table")["standings"][0]


def graded(server, *words):
    entries = qipan_json("grade", *words, server.folder, "--quick", "--json")["entries"]
    return [(entry["name"], entry.get("number"), entry["score"], entry["status"]) for entry in entries]


@pytest.fixture
def lesson(tmp_path):
    """One pupil has 100 on the problem called a."""
    problem = make_folder(tmp_path)
    with Server(tmp_path, f"a={problem}") as server:
        pupil = server.pupil("lin")
        pupil.hand_in(SUM, problem="a")
        assert pupil.last()["result"]["score"] == 100
        yield server, pupil, problem


@pytest.mark.slow
def test_next_weeks_problem_of_the_same_name_starts_empty(lesson, tmp_path):
    server, pupil, problem = lesson
    (old_key,) = pupil.ask("/me")["problems"][0]["keys"]
    other = make_folder(tmp_path / "next", PRODUCT)
    server.restart(f"a={other}")
    assert pupil.ask("/me")["attempts"] == [] and standing(server)["doubtful"] == 0
    pupil.hand_in(SUM, problem="a", key=old_key, status=404)
    assert graded(server, f"a={other}") == [("lin", None, 0, "missing")]
    pupil.hand_in("int main(", problem="a")
    assert pupil.verdict() == "CE" and graded(server, f"a={problem}") == [("lin", None, 100, "graded")]
    server.restart(f"b={problem}")
    assert marks(server) == [["lin", "100"]] and len(pupil.ask("/me")["attempts"]) == 1


@pytest.mark.slow
def test_a_mark_changes_only_when_the_coach_asks(lesson):
    server, pupil, problem = lesson
    moved = problem.rename(problem.with_name("moved"))
    save(moved, "file: sum\n" + LIST, "problem.txt")
    server.restart(f"a={moved}")
    assert "Judge again" in server.greeting
    assert standing(server) == {"doubtful": 0, "stale": 1, "judging": 0, "dissent": ""}
    assert marks(server) == [["lin", "100"]]
    server.coach().ask("/coach/rejudge", problem="a")
    attempt = pupil.last(lambda attempt: "was" in attempt)
    assert (attempt["was"], attempt["result"]["score"]) == ({"verdict": "AC", "score": 100}, 0)
    assert marks(server) == [["lin", "0"]]


@pytest.mark.parametrize("answer, attempts", [("same", 1), ("different", 0)])
@pytest.mark.slow
def test_the_coach_is_asked_when_it_cannot_be_told(lesson, tmp_path, answer, attempts):
    server, pupil, problem = lesson
    make_folder(tmp_path, PRODUCT)
    server.restart(f"a={problem}")
    assert "may have been for another problem" in server.greeting and marks(server) == [["lin", "100"]]
    server.coach().ask("/coach/rejudge", problem="a")
    assert standing(server) == {"doubtful": 1, "stale": 0, "judging": 0, "dissent": ""}
    server.coach().ask(f"/coach/{answer}", problem="a")
    server.restart(f"a={problem}")
    assert standing(server)["doubtful"] == 0 and len(pupil.ask("/me")["attempts"]) == attempts
    assert len(list(server.folder.glob(".qipan/1/1.*.c"))) == 1


def test_a_folder_with_no_record_of_its_problems_keeps_its_marks(lesson):
    server, pupil, _ = lesson
    server.stop()
    (server.folder / ".qipan" / "problems.json").unlink()
    server.start("a=P1909")
    assert standing(server)["doubtful"] == 1 and marks(server) == [["lin", "100"]]


def test_work_in_the_queue_is_never_a_zero(lesson):
    server, pupil, _ = lesson
    slow = "#include <unistd.h>\n" + summing("sleep(1);")
    pupil.hand_in(slow, problem="a")
    server.pupil("new").hand_in(slow, problem="a")
    assert marks(server) == [["lin", "100"], ["new", ""]]


def test_a_result_that_found_the_disk_full_is_tried_again(lesson):
    server, pupil, _ = lesson
    usual = resource.prlimit(server.worker, resource.RLIMIT_FSIZE)
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, (1000, usual[1]))
    pupil.hand_in(SUM + "\n", problem="a")
    assert pupil.last()["state"] == "failed"
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, usual)
    assert pupil.last(lambda attempt: "result" in attempt)["result"]["score"] == 100


def test_a_name_can_be_left(lesson):
    server, pupil, _ = lesson
    old_tab, own_id = Browser(server), pupil.ask("/me")["id"]
    old_tab.cookie = pupil.cookie
    pupil.ask("/leave", pupil=own_id)
    old_tab.ask("/me", 401)
    pupil.ask("/join", name="next")
    pupil.hand_in("x", problem="a", pupil=own_id, status=409)
    assert len(server.pupil("lin").ask("/me")["attempts"]) == 1


def test_namesakes_stay_apart(tmp_path):
    problem, roster = make_folder(tmp_path), save(tmp_path, "学号,姓名\n101,张三\n", "roster.csv")
    with Server(tmp_path, f"a={problem}", "--roster", roster) as server:
        first = Browser(server)
        first.ask("/join", name="张三", number=101)
        first.hand_in(SUM, problem="a")
        assert first.verdict() == "AC"
        first.ask("/leave", pupil=1)
        roster.write_text("学号,姓名\n102,张三\n101,张三\n")
        expected = [("张三", "102", 0, "missing"), ("张三", "101", 100, "graded")]
        assert graded(server, f"a={problem}", "--roster", roster) == expected
        server.restart(f"a={problem}")
        assert "student number" in Browser(server).ask("/join", 409, name="张三")
        assert server.pupil("张三 102").ask("/me")["attempts"] == []
        assert len(server.pupil("张三101").ask("/me")["attempts"]) == 1
        pages = zipfile.ZipFile(io.BytesIO(server.coach().ask("/coach/download/feedback.zip")))
        for number in (101, 102):
            assert f"<title>Feedback for 张三 {number}" in pages.read(f"张三 {number}.html").decode()


def test_grade_follows_no_link_in_a_served_folder(lesson):
    server, _, problem = lesson
    server.stop()
    shutil.rmtree(server.folder / "lin")
    (stored,) = server.folder.glob(".qipan/1/1.*.c")
    stored.unlink()
    os.symlink(problem / "std.c", stored)
    assert graded(server, f"a={problem}")[0][2] == 0


@pytest.mark.release_only
@pytest.mark.slow
def test_a_sleeper_is_not_waited_for_test_by_test(tmp_path):
    """It counts the sleeper's processes, as a time would depend on the machine."""
    with Server(tmp_path, "P1002", "--jobs", 1) as server:
        pupil, most = server.pupil("sleepy"), 0
        pupil.hand_in(pawn_with("pause();"))
        while "result" not in pupil.last(bool):
            most = max(most, server.descendants())
            time.sleep(0.2)
        assert pupil.verdict() == "TLE" and most > 15


@pytest.mark.slow
def test_a_folder_that_was_both_moved_and_edited_keeps_its_marks(lesson, tmp_path):
    server, _, problem = lesson
    server.stop()
    shutil.rmtree(problem)
    server.start(f"a={make_folder(tmp_path / 'copy', {'std.c': SUM + '// tidied'})}")
    assert marks(server) == [["lin", "100"]] and standing(server)["doubtful"] == 1


@pytest.mark.slow
def test_a_doubt_is_asked_at_every_start_and_grade_gives_no_lower_mark(lesson, tmp_path):
    server, _, problem = lesson
    make_folder(tmp_path, PRODUCT)
    for _ in range(2):
        server.restart(f"a={problem}")
        assert "may have been for another problem" in server.greeting
    assert graded(server, f"a={problem}") == [("lin", None, None, "unchecked")]


def test_a_typed_number_meets_the_roster(tmp_path):
    problem = make_folder(tmp_path)
    with Server(tmp_path, f"a={problem}") as server:
        pupil = server.pupil("张三 101")
        pupil.hand_in(SUM, problem="a")
        assert pupil.verdict() == "AC"
        Browser(server).ask("/join", 409, name="张三101")
        roster = save(tmp_path, "学号,姓名\n102,张三\n101,张三\n", "roster.csv")
        expected = [("张三", "102", 0, "missing"), ("张三", "101", 100, "graded")]
        assert graded(server, f"a={problem}", "--roster", roster) == expected


def test_a_class_of_the_last_release_opens_whole(tmp_path):
    """That release's `serve` wrote the folder, and only its secrets were changed. It must never be made again."""
    shutil.copytree(ROOT / "tests" / "stored" / "class1", tmp_path / "class" / ".qipan")
    with Server(tmp_path, "P1046", "b=P1980") as server:
        sheet = server.coach().ask("/coach/download/marks.csv").decode()
        assert [row[1:4] for row in csv.reader(sheet.splitlines()[1:])] == [["张三", "100", "0"], ["Li", "0", "20"]]
        pupil = Browser(server)
        pupil.cookie = "qipan-pupil-cccaeac0=" + "1" * 32
        assert [attempt["result"]["verdict"] for attempt in pupil.ask("/me")["attempts"]] == ["CE", "AC"]
        assert "Right on all" in pupil.report() and "scanf" in pupil.ask("/source?attempt=2")
        pages = zipfile.ZipFile(io.BytesIO(server.coach().ask("/coach/download/feedback.zip")))
        assert "Wrong answer" in pages.read("Li.html").decode()
