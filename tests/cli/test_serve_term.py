"""A term in `serve`: classes and PINs, homework, timed tests, and the coach's bank."""
import io
import json
import time
import zipfile

import openpyxl
import pytest
from classroom import Browser, Server, wait_for
from folders import LIST, SUM, make_folder, summing
from helpers import ROOT, qipan_json
from learners import save

FIRST_ONLY = summing("if (!i) total = a;")
LUCKY = summing("total += a == 7 ? 0 : a;")
FIXED = {"problem.txt": "title: Echo\n", "samples/1.in": "1\n", "samples/1.out": "1\n"}
FIXED.update({f"data/{n}.{ending}": f"{n}00{n}\n" for n in range(2, 7) for ending in ("in", "out")})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    bank = folder / "bank"
    bank.mkdir()
    for name in ("sum", "timed"):
        make_folder(folder / name, {"samples/1.in": "2\n1 2\n", "samples/1.out": "3\n"}).rename(bank / name)
    for name, text in FIXED.items():
        save(bank, text, f"echo/{name}")
    with Server(folder, "--bank", bank) as started:
        started.bank = bank
        yield started


@pytest.fixture
def room(server, request):
    """The coach, a new class and its two pupils."""
    coach = server.coach()
    group, slips = coach.new_class(f"张三{request.node.name[5:20]}", f"<b>{request.node.name[5:20]}")
    coach.slips = slips
    return coach, group, *map(server.signed_in, slips)


def mark_of(pupil):
    return next(item for item in pupil.items() if item["id"] == pupil.item)


def test_a_pin_works_anywhere_and_is_stored_hashed(server, room):
    coach, _, pupil, _ = room
    slip = coach.slips[0]
    assert server.sql("SELECT substr(pin, 1, 4) FROM pupils WHERE id = ?", slip["id"]) == [("$2b$",)]
    elsewhere = server.signed_in({**slip, "name": f" {slip['name'].upper()} "})
    kept = elsewhere.cookie
    elsewhere.ask("/sign-out", x=1)
    elsewhere.cookie = kept
    elsewhere.ask("/me", 401)
    pupil.ask("/pin", 409, x=1)
    (new,) = coach.ask("/coach/pins", pupil=slip["id"])
    pupil.ask("/me", 401)
    Browser(server).ask("/sign-in", 403, name=slip["name"], pin=slip["pin"] if slip["pin"] != new["pin"] else "x")
    assert server.signed_in(new).ask("/me")["id"] == slip["id"]
    Browser(server).ask("/join", 403, name="stranger")


def test_wrong_guesses_slow_only_that_name(server, room):
    coach, _, pupil, _ = room
    slip, other = coach.slips
    for _ in range(4):
        Browser(server).ask("/sign-in", 403, name=slip["name"], pin="wrong!")
    server.sql("UPDATE pupils SET waits_until = waits_until + 60 WHERE waits_until > 0")
    Browser(server).ask("/sign-in", 429, name=slip["name"], pin=slip["pin"])
    assert pupil.ask("/me") and server.signed_in(other)
    assert [(one["id"], one["wrong_pins"]) for one in coach.ask("/coach/overview")["guessed"]][0] == (slip["id"], 4)
    coach.ask("/coach/clear-guesses", pupil=slip["id"])
    assert server.signed_in(slip)


def test_the_coach_signs_out_and_replaces_the_link(server):
    coach, other, old = server.coach(), server.coach(), server.key
    server.key = coach.ask("/coach/new-link", x=1)["path"]
    other.ask("/coach/overview", 403)
    other.ask(old, 403)
    kept = coach.cookie
    coach.ask("/coach/sign-out", x=1)
    coach.cookie = kept
    coach.ask("/coach/overview", 403)
    assert server.coach().ask("/coach/overview")


def test_a_roster_may_be_a_workbook(server):
    book, saved, coach = openpyxl.Workbook(), io.BytesIO(), server.coach()
    for row in [["三班名单"], [], ["序号", "学号", None, "姓名"], [1, 20260001, None, "王 五"], [2, "007", None, 'Li "M"']]:
        book.active.append(row)
    book.save(saved)
    group = {"class": coach.ask("/coach/class", name="3B")["id"]}
    slips = coach.ask("/coach/roster", file=saved.getvalue(), **group)
    assert [(slip["name"], slip["number"]) for slip in slips] == [("王五", "20260001"), ('Li "M"', "007")]
    assert coach.ask("/coach/roster", file="姓名\n王五".encode("gbk"), encoding="gbk", **group) == []
    assert "GBK" in coach.ask("/coach/roster", 400, file="赵六".encode("gbk"), **group)


def test_homework_from_opening_to_the_terms_marks(server, room):
    coach, group, first, second = room
    now = int(time.time())
    work = coach.set_work(group, "sum", opens=now + 999)
    item = work["items"][0]["id"]
    assert first.items() == []
    for path in ("item", "statement", "draft"):
        first.ask(f"/{path}?item={item}", 404)
    first.hand_in(SUM, problem=item, status=404)

    def set_again(**more):
        coach.set_work(group, "sum", assignment=work["id"], **{"closes": now + 999, **more})

    set_again()
    for source, verdict in ((SUM, "AC"), (FIRST_ONLY, "WA")):
        first.hand_in(source, problem="sum")
        assert first.verdict() == verdict
    assert mark_of(first)["score"] < 100
    set_again(counts="best")
    assert mark_of(first)["score"] == 100

    server.sql("UPDATE attempts SET time = 5 WHERE item = ?", item)
    set_again(closes=10)
    in_time = mark_of(first)["score"]
    for pupil in (first, second):
        pupil.hand_in(SUM, problem="sum")
        assert pupil.verdict() == "AC" and pupil.last(bool)["is_late"]
    assert [(mark_of(pupil)["score"], mark_of(pupil)["is_late"]) for pupil in (first, second)] == [
        (in_time, 0),
        (100, 1),
    ]
    assert [row[6] for row in coach.sheet(f"assignment={work['id']}")][1] == "it is late"
    coach.ask("/coach/more-time", assignment=work["id"], pupil=coach.slips[0]["id"], closes=now + 999)
    assert (mark_of(first)["score"], mark_of(first)["is_late"]) == (100, 0)

    coach.ask("/coach/mark", 400, pupil=coach.slips[1]["id"], item=item, score=80)
    coach.ask("/coach/mark", pupil=coach.slips[1]["id"], item=item, score=80, note="=a day late")
    coach.ask("/coach/comment", attempt=second.last()["id"], line=3, text="<i>neat")
    assert mark_of(second)["score"] == 80 and second.last()["comments"][0]["text"] == "<i>neat"
    pages = zipfile.ZipFile(io.BytesIO(coach.ask(f"/coach/download/feedback.zip?assignment={work['id']}")))
    others, own = (pages.read(name).decode() for name in pages.namelist())
    assert "mark to 80: =a day late" in own and "Coach, on line 3: &lt;i&gt;neat" in own and "neat" not in others
    assert [row[2:] for row in coach.sheet(f"class={group}")] == [["100", "100"], ["80", "80"]]
    coach.ask("/coach/remove-assignment", 409, assignment=work["id"])
    entries = qipan_json("grade", server.bank / "sum", server.folder, "--quick", "--json")["entries"]
    assert [entry["score"] for entry in entries if entry["name"] in [slip["name"] for slip in coach.slips]] == [
        100,
        100,
    ]


def test_a_test_gives_no_answer_away_until_everyone_has_finished(server, room):
    coach, group, first, second = room
    earlier = coach.set_work(group, "timed")["items"][0]["id"]
    old = first.hand_in(FIRST_ONLY, problem=earlier)["id"]
    first.last()
    now = int(time.time())
    test = coach.set_work(group, "timed", "horse", kind="test", opens=2, closes=now + 999)
    item = test["items"][0]["id"]
    for path in (f"/report?attempt={old}", f"/source?attempt={old}", f"/draft?item={earlier}", "/board"):
        first.ask(path, 403)
    first.hand_in(SUM, problem=earlier, input="1\n5\n", status=403)
    first.hand_in(LUCKY, problem=item, input="2\n7 91\n")
    assert "<pre>91" in first.report() and "98" not in first.report()
    first.hand_in(LUCKY, problem=item)
    second.hand_in(SUM, problem=item)
    wait_for(
        lambda: sorted(mark.get("verdict", "") for mark in coach.table(test["id"])["items"][0]["marks"]) == ["AC", "WA"]
    )

    def seen_by(pupil):
        attempt = {key: value for key, value in pupil.last().items() if key not in ("id", "number", "time")}
        return attempt, pupil.report(), mark_of(pupil)

    assert seen_by(first) == seen_by(second) and first.last()["sampled"] == {"verdict": "AC", "passed": 1, "count": 1}

    coach.ask("/coach/more-time", assignment=test["id"], pupil=coach.slips[1]["id"], closes=now + 9999)
    coach.set_work(group, "timed", "horse", assignment=test["id"], opens=2, closes=3)
    for more in ({}, {"practice": 1}, {"input": "1\n5\n"}):
        first.hand_in(SUM, problem=item, status=403, **more)
    first.ask(f"/ranks?assignment={test['id']}", 403)
    assert seen_by(first) == seen_by(second)

    coach.ask("/coach/more-time", assignment=test["id"], pupil=coach.slips[1]["id"], closes="")
    assert [(row["rank"], row["is_own"]) for row in first.ask(f"/ranks?assignment={test['id']}")] == [(1, 0), (2, 1)]
    assert "smallest failing input" in first.report() and first.ask(f"/report?attempt={old}")
    first.hand_in(SUM, problem=item, status=403)
    first.hand_in(SUM, problem=item, practice=1)
    assert first.verdict() == "AC" and mark_of(first)["verdict"] == "WA"


def test_the_coach_chooses_how_much_help_is_shown(room):
    coach, group, pupil, _ = room
    work = coach.set_work(group, "sum")
    pupil.hand_in(SUM.replace("+=", "-="), problem="sum")
    signs = ["Wrong answer|WA", "Right answer", "One small change", "the old line"]
    for count, level in enumerate(["verdict", "input", "clues", "fix"], 1):
        coach.set_work(group, "sum", assignment=work["id"], help=level)
        wait_for(lambda: coach.table(work["id"])["items"][0]["marks"][0]["state"] == "done")
        report = pupil.report()
        assert [any(sign in report for sign in either.split("|")) for either in signs] == [n < count for n in range(4)]
        assert ("qipan-stepper" in report, bool(pupil.last()["result"]["notes"])) == (count > 2, count > 2)


def test_at_most_two_hidden_tests_are_shown(room):
    coach, group, pupil, _ = room
    coach.set_work(group, "echo")
    known, seen = [1], ""
    for _ in range(4):
        pupil.hand_in(
            f"import sys\nn = int(input())\nsys.stderr.write(str(n))\nprint(n if n in {known} else 1 - n)", "py", "echo"
        )
        seen += pupil.report() + json.dumps(pupil.last())
        known.append(int(f"{len(known) + 1}00{len(known) + 1}"))
    assert [test for test in (2002, 3003, 4004, 5005, 6006) if f"<pre>{test}" in seen] == [2002, 3003]
    assert "at most two" in pupil.report() and not any(text in pupil.report() for text in ("5005", "5004"))


def test_a_warning_quotes_no_hidden_test(room):
    coach, group, pupil, _ = room
    coach.set_work(group, "echo")
    pupil.hand_in(
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); volatile int x = n * 400000; printf("%d", n); }',
        problem="echo",
    )
    assert "there is an overflow" in pupil.report() and "6006" not in pupil.report()
    assert "6006" in coach.ask(f"/coach/report?attempt={pupil.last()['id']}")["report"]


def test_pupils_are_renamed_moved_merged_and_removed(server, room):
    coach, group, first, second = room
    work = coach.set_work(group, "sum", counts="best")
    first.hand_in(SUM, problem="sum")
    second.hand_in("int main(", problem="sum")
    assert (first.verdict(), second.verdict()) == ("AC", "CE")
    one, two = (slip["id"] for slip in coach.slips)
    coach.ask("/coach/merge", pupil=one, into=two)
    first.ask("/me", 401)
    assert len(second.attempts()) == 2 and mark_of(second)["score"] == 100
    other = coach.ask("/coach/class", name="other")["id"]
    coach.ask("/coach/pupil", pupil=two, name="李四", number="9", **{"class": other})
    assert server.signed_in({**coach.slips[1], "name": "李四"}).items()[0]["score"] == 100
    second.hand_in(SUM, problem="sum", status=403)
    coach.ask("/coach/remove-pupil", pupil=two)
    second.ask("/me", 401)
    assert coach.sheet(f"assignment={work['id']}") == []
    coach.ask("/coach/pupil", pupil=two, name="李四", **{"class": group})
    assert [row[:2] for row in coach.sheet(f"assignment={work['id']}")] == [["李四", "100"]]


def test_a_merge_that_would_lower_a_mark_is_asked_about(room):
    coach, group, first, second = room
    coach.set_work(group, "sum")
    first.hand_in(SUM, problem="sum")
    second.hand_in("int main(", problem="sum")
    assert (first.verdict(), second.verdict()) == ("AC", "CE")
    both = {"pupil": coach.slips[1]["id"], "into": coach.slips[0]["id"]}
    assert "100 → 0" in coach.ask("/coach/merge", 409, **both) and mark_of(first)["score"] == 100
    coach.ask("/coach/merge", is_sure=1, **both)
    assert mark_of(first)["score"] == 0


def test_causes_that_recur_and_that_hold_the_class_up(room):
    coach, group, first, second = room
    for title in ("one", "two"):
        item = coach.set_work(group, "sum", title=title)["items"][0]["id"]
        for pupil in (first, second)[: 1 + (title == "two")]:
            pupil.hand_in("int main(", problem=item)
            pupil.last()
    expected = [{"cause": "Does not compile", "count": 2}]
    assert coach.ask(f"/coach/term?class={group}")["causes"] == expected
    assert [coach.ask(f"/coach/pupil?pupil={slip['id']}")["causes"] for slip in coach.slips] == [expected, []]


def test_a_draft_is_not_written_over_by_a_page_that_missed_a_change(room):
    coach, group, pupil, _ = room
    draft = {
        "item": coach.set_work(group, "sum")["items"][0]["id"],
        "pupil": coach.slips[0]["id"],
        "input": "",
        "language": "c",
    }
    assert pupil.ask("/draft", source="// 一", version=0, **draft) == {"version": 1}
    pupil.ask("/draft", 412, source="older", version=0, **draft)
    assert pupil.ask(f"/draft?item={draft['item']}")["source"] == "// 一"


def test_only_programs_that_are_unusually_alike_are_shown(server):
    coach = server.coach()
    group, slips = coach.new_class("a1", "a2", "a3")
    short, long = (item["id"] for item in coach.set_work(group, "sum", "P1046")["items"])
    own, other = ((ROOT / "problems" / name / "solution.c").read_text() for name in ("pawn", "knight"))
    sources = [own, own.replace("ways", "count").replace("    ", "\t") + "// mine\n", other]
    for slip, source in zip(slips, sources):
        pupil = server.signed_in(slip)
        pupil.hand_in(SUM + "!", problem=short)
        pupil.hand_in(source + "!", problem=long)
    (pair,) = coach.ask(f"/coach/alike?item={long}")
    assert (pair["first"]["name"], pair["second"]["name"]) == ("a1", "a2") and pair["percent"] > 95
    assert coach.ask(f"/coach/alike?item={short}") == []


def test_an_export_is_imported_mended_and_judged_again(server, room):
    coach, group, first, second = room
    export = io.BytesIO()
    with zipfile.ZipFile(export, "w") as packed:
        for number, numbers in enumerate(([1], [2, 3], [4, 5, 6]), 1):
            packed.writestr(f"total/{number}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
            packed.writestr(f"total/{number}.out", f"{sum(numbers)}\n")
    assert coach.ask("/coach/import?name=total.zip", body=export.getvalue())["problems"][0]["new"]
    problem, work = coach.problem("total"), coach.set_work(group, "total")
    first.hand_in(SUM, problem="total")
    second.hand_in(LUCKY, problem="total")
    assert (first.verdict(), second.verdict()) == ("AC", "AC")

    coach.ask("/coach/adopt", attempt=first.last()["id"])
    draft = coach.ask(f"/coach/problem?problem={problem}")["files"]["problem.txt"]
    assert "draft: yes" in draft and "An input made from" in coach.ask(f"/coach/verify?problem={problem}")["text"]
    assert "problem.txt:" in coach.ask("/coach/file", 400, problem=problem, name="problem.txt", text=LIST + "\n1 <= <=")
    assert (server.bank / "total" / "problem.txt").read_text() == draft
    coach.ask("/coach/file", 404, problem=problem, name="../sum/std.c", text="x")
    coach.ask("/coach/file", 400, problem=coach.problem("pawn"), name="problem.txt", text="x")
    coach.ask("/coach/file", problem=problem, name="statement.md", text="# Total\n\nAdd <script>them</script> up.")
    assert coach.ask("/coach/solve", problem=problem, input="1\n7\n")["text"].strip() == "7"
    coach.ask("/coach/test", problem=problem, input="1\n1", answer="2")
    coach.ask("/coach/test", problem=problem, input="1\r\n7", answer="7")
    coach.ask("/coach/remove-test", problem=problem, number=1)
    assert coach.ask(f"/coach/problem?problem={problem}")["added"] == [
        {"number": 2, "input": "1\n7\n", "answer": "7\n"}
    ]
    assert "Add" in coach.ask(f"/coach/statement?problem={problem}")["text"]
    statement = wait_for(
        lambda: next(filter(lambda text: "Add" in text, [first.ask(f"/statement?item={first.item}")]), "")
    )
    assert "<script" not in statement and mark_of(second)["score"] == 100

    coach.ask("/coach/judge-again", item=first.item)
    wait_for(lambda: not any(mark["is_judged_again"] for mark in coach.table(work["id"])["items"][0]["marks"]))
    marks = coach.table(work["id"])["items"][0]["marks"]
    assert sorted((mark["was_score"], mark["score"]) for mark in marks) == [(100, 75), (100, 100)]


def test_judging_again_takes_in_every_attempt_even_one_under_way(server, room):
    coach, group, pupil, _ = room
    for name, text in FIXED.items():
        save(server.bank, text, f"again/{name}")
    work, source = coach.set_work(group, "again"), "import time\ntime.sleep(0.2)\nprint(min(int(input()), 9000))"
    pupil.hand_in(source, "py", "again")
    assert pupil.verdict() == "AC"
    pupil.hand_in(source, "py", "again")
    pupil.last(lambda attempt: attempt["state"] != "waiting")
    coach.ask("/coach/test", problem=coach.problem("again"), input="9001", answer="9001")
    coach.ask("/coach/judge-again", item=pupil.item)
    wait_for(lambda: not coach.table(work["id"])["items"][0]["marks"][0]["is_judged_again"])
    assert [attempt["result"]["verdict"] for attempt in pupil.attempts()] == ["WA", "WA"]


def test_a_pupil_who_moves_gives_the_new_class_no_zeros(room):
    coach, group, pupil, _ = room
    item = coach.set_work(group, "sum")["items"][0]["id"]
    other, _ = coach.new_class("101 Stays")
    coach.ask("/coach/mark", pupil=pupil.ask("/me")["id"], item=item, score=60, note="on paper")
    coach.ask("/coach/pupil", pupil=pupil.ask("/me")["id"], name="Moves", number="", **{"class": other})
    assert [row[1:4] for row in coach.sheet(f"class={other}")] == [["Moves", "", "60"], ["Stays", "101", ""]]


def test_a_problem_can_be_opened_for_practice(room):
    coach, group, pupil, _ = room
    for is_open in (1, 0):
        coach.ask("/coach/practice", problem=coach.problem("P1046"), is_open=is_open)
        assert [item["name"] for item in pupil.items()] == ["P1046"] * is_open
    assert coach.ask(f"/coach/term?class={group}")["assignments"] == []
