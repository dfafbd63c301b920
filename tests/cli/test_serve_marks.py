"""A mark in `serve` is neither lost nor changed unasked, and stays with its own pupil and problem."""
import io
import resource
import shutil
import time
import zipfile

import pytest
from classroom import Browser, Server, wait_for
from folders import LIST, SUM, make_folder, summing
from helpers import qipan_json
from learners import pawn_with, save

PRODUCT = {"problem.txt": LIST.replace("100", "2"), "std.c": summing("total = (i ? total : 1) * a;")}


def marks(server):
    return [row[:2] for row in server.coach().sheet()]


def doubts(server):
    return [item for item in server.coach().table()["items"] if "maybe" in item]


def scores(server):
    return [mark.get("score") for item in server.coach().table()["items"] for mark in item["marks"]]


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
    old_item, other = pupil.item, make_folder(tmp_path / "next", PRODUCT)
    server.restart(f"a={other}")
    pupil.hand_in(SUM, problem=old_item, status=403)
    assert scores(server) == [] and doubts(server) == []
    assert graded(server, f"a={other}") == [("lin", None, 0, "missing")]
    pupil.hand_in("int main(", problem="a")
    assert pupil.verdict() == "CE" and graded(server, f"a={problem}") == [("lin", None, 100, "graded")]
    server.restart(f"b={problem}")
    assert marks(server) == [["lin", "100"]] and pupil.items()[0]["id"] == old_item


@pytest.mark.slow
def test_a_mark_changes_only_when_the_coach_asks(lesson):
    server, pupil, problem = lesson
    moved = problem.rename(problem.with_name("moved"))
    save(moved, "file: sum\n" + LIST, "problem.txt")
    server.restart(f"a={moved}")
    assert "Judge again" in server.greeting
    coach = server.coach()
    assert coach.table()["items"][0]["marks"][0]["is_stale"] and marks(server) == [["lin", "100"]]
    coach.ask("/coach/judge-again", item=pupil.item)
    wait_for(lambda: coach.table()["items"][0]["marks"][0]["score"] == 0)
    mark = coach.table()["items"][0]["marks"][0]
    assert (mark["was_verdict"], mark["was_score"], mark["is_stale"]) == ("AC", 100, 0)
    assert marks(server) == [["lin", "0"]]


@pytest.mark.parametrize("is_same", [True, False])
@pytest.mark.slow
def test_the_coach_is_asked_when_it_cannot_be_told(lesson, tmp_path, is_same):
    server, pupil, problem = lesson
    make_folder(tmp_path, PRODUCT)
    server.restart(f"a={problem}")
    assert "may have been for another problem" in server.greeting and scores(server) == [100]
    (doubt,) = doubts(server)
    server.coach().ask("/coach/link", item=doubt["id"], problem=doubt["maybe"] if is_same else "")
    server.restart(f"a={problem}")
    assert doubts(server) == [] and scores(server) == [100] * is_same
    assert server.sql("SELECT score FROM attempts") == [(100,)]


def test_work_in_the_queue_is_never_a_zero(lesson):
    server, pupil, _ = lesson
    slow = "#include <unistd.h>\n" + summing("sleep(1);")
    pupil.hand_in(slow, problem="a")
    server.pupil("new").hand_in(slow, problem="a")
    assert marks(server) == [["lin", "100"], ["new", ""]]


def test_a_result_that_found_the_disk_full_is_tried_again(lesson):
    server, pupil, _ = lesson
    pupil.hand_in("#include <unistd.h>\n" + summing("usleep(50000);"), problem="a", input="1\n5\n")
    usual = resource.prlimit(server.worker, resource.RLIMIT_FSIZE)
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, (1000, usual[1]))
    for state in ("judging", "waiting"):
        pupil.last(lambda attempt: attempt["state"] == state)
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, usual)
    assert pupil.verdict() in ("AC", "WA")


def test_namesakes_stay_apart(tmp_path):
    problem, roster = make_folder(tmp_path), save(tmp_path, "学号,姓名\n101,张三\n", "roster.csv")
    with Server(tmp_path, f"a={problem}", "--roster", roster) as server:
        first = Browser(server)
        first.ask("/join", pupil=1)
        first.hand_in(SUM, problem="a")
        assert first.verdict() == "AC"
        pin = first.ask("/pin", x=1)["pin"]
        roster.write_text("学号,姓名\n102,张三\n101,张三\n")
        expected = [("张三", "102", 0, "missing"), ("张三", "101", 100, "graded")]
        assert graded(server, f"a={problem}", "--roster", roster) == expected
        server.restart(f"a={problem}")
        assert "student number" in Browser(server).ask("/join", 409, name="张三")
        assert server.pupil("张三 102").items()[0].get("attempts") is None
        assert server.signed_in({"name": "张三101", "pin": pin}).items()[0]["attempts"] == 1
        pages = zipfile.ZipFile(io.BytesIO(server.coach().ask("/coach/download/feedback.zip?assignment=1")))
        for number in (101, 102):
            assert f"<title>Feedback for 张三 {number}" in pages.read(f"张三 {number}.html").decode()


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
    assert scores(server) == [100] and len(doubts(server)) == 1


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
