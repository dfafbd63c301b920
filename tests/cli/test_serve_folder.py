"""The class's folder: version 1 opens whole, a kill loses nothing, and a backup restores."""
import http.client
import io
import os
import random
import shutil
import subprocess
import threading
import time
import zipfile

import pytest
from classroom import Browser, Server
from folders import SUM, make_folder
from helpers import ENVIRONMENT, QIPAN, ROOT, qipan, qipan_json, run
from learners import save

STORED = ROOT / "tests" / "stored" / "class1"
MARKS = [["张三", "100", "0"], ["Li", "0", "20"]]


@pytest.fixture
def old(tmp_path):
    """The last release's `serve` wrote the folder, and only its secrets were changed. It must never be made again."""
    shutil.copytree(STORED, tmp_path / "class" / ".qipan")
    return tmp_path


def marks(server):
    return [row[1:4] for row in server.coach().sheet()]


def test_version_1_opens_whole_with_no_problem_named(old):
    with Server(old) as server:
        coach, pupil = server.coach(), Browser(server)
        assert server.key[5:] in (STORED / "class.json").read_text() and "link it" in server.greeting
        assert marks(server) == MARKS
        pupil.cookie = "qipan-pupil-cccaeac0=" + "1" * 32
        pupil.turn_to("P1046")
        assert [attempt["result"]["verdict"] for attempt in pupil.attempts()] == ["CE", "AC"]
        assert "Right on all" in pupil.report() and "scanf" in pupil.ask(f"/source?attempt={pupil.last()['id']}")
        assert server.signed_in({"name": "张三", **pupil.ask("/pin", x=1)})
        pages = zipfile.ZipFile(io.BytesIO(coach.ask("/coach/download/feedback.zip?assignment=1")))
        assert "Wrong answer" in pages.read("Li.html").decode()

        (unlinked,) = (item for item in coach.table()["items"] if not item["is_linked"])
        coach.ask("/coach/link", item=unlinked["id"], problem=coach.problem("P1980"))
        assert marks(server) == MARKS and len(pupil.items()) == 2
        server.restart("P1046", "b=P1980")
        assert marks(server) == MARKS and "link it" not in server.greeting


def test_a_name_of_version_1_is_linked_when_the_coach_says_so(old):
    with Server(old, "P1046", "b=P1980") as server:
        coach = server.coach()
        (doubt,) = (item for item in coach.table()["items"] if "maybe" in item)
        coach.ask("/coach/link", item=doubt["id"], problem=doubt["maybe"])
        assert marks(server) == MARKS


def test_grade_reads_version_1_and_changes_nothing(old):
    (source,) = old.glob("class/.qipan/2/1.*.py")
    source.unlink()
    os.symlink(next(old.glob("class/.qipan/1/2.*.c")), old / "class/.qipan/2/2.5.en.P1046.c")
    before = sorted(old.rglob("*"))
    entries = qipan_json("grade", "P1046", old / "class", "--quick", "--json")["entries"]
    assert {entry["name"]: entry["score"] for entry in entries} == {"张三": 100, "Li": 0}
    assert sorted(old.rglob("*")) == before


def test_a_migration_survives_being_killed_and_drops_no_attempt(old):
    for number in range(3, 1500):
        save(old, f"// {number}", f"class/.qipan/1/{number}.{number}.en.P1046.c")
        save(old, '{"explained": true, "en": {"verdict": 1, "score": 5}}', f"class/.qipan/1/{number}.json")
    for delay in (0, 0.01, 0.03, 0.06):
        command = [QIPAN, "serve", "--dir", old / "class", "--port", "0"]
        with subprocess.Popen(command, env={**ENVIRONMENT, "TMPDIR": str(old)}, stdout=subprocess.DEVNULL) as started:
            while not (old / "class/.qipan/class.db").exists():
                time.sleep(0.002)
            time.sleep(delay)
            started.kill()
    with Server(old) as server:
        pupil = Browser(server)
        pupil.cookie = "qipan-pupil-cccaeac0=" + "1" * 32
        pupil.hand_in("int main(", problem="P1046")
        assert len(pupil.attempts()) == 1500 and server.sql("SELECT count(*) FROM attempts") == [(1501,)]


def test_a_folder_that_has_lost_its_database_is_not_started_afresh(tmp_path):
    Server(tmp_path).stop()
    (tmp_path / "class/.qipan/class.db").unlink()
    assert "backup" in qipan("serve", "--dir", tmp_path / "class", "--port", 0, status=2).stderr
    assert (tmp_path / "class/.qipan/class.db-wal").stat().st_size > 0


def test_a_backup_may_be_unpacked_over_its_folder_and_keeps_odd_names(tmp_path):
    names = [os.fsdecode(name.encode("gbk")) for name in ("测试.in", "样例.in")] + ["题.in"]
    with Server(tmp_path) as server:
        for name in names:
            save(server.folder, "1", f".qipan/bank/a/{name}")
        server.coach().new_class("before")
        qipan("serve", "--dir", server.folder, "--backup", tmp_path / "backup.zip")
        server.coach().new_class(*(f"after{number}" for number in range(30)))
        server.stop()
        shutil.rmtree(server.folder / ".qipan" / "bank")
        run("unzip", "-oq", tmp_path / "backup.zip", "-d", server.folder, env={"LANG": "C.UTF-8"})
        server.start()
        assert server.sql("SELECT name FROM pupils") == [("before",)]
    assert sorted(os.listdir(server.folder / ".qipan/bank/a")) == sorted(names)


def test_what_was_acknowledged_outlasts_a_kill(tmp_path):
    chance, acknowledged = random.Random(1), []
    with Server(tmp_path, "P1046") as server:
        for round_number in range(4):
            pupils = [server.pupil(f"p{round_number}-{number}") for number in range(20)]
            threading.Timer(chance.uniform(0.02, 0.15), server.process.kill).start()
            try:
                for count, pupil in enumerate(pupils * 3):
                    pupil.hand_in(f"{round_number} {count}", problem="P1046")
                    acknowledged.append(f"{round_number} {count}".encode())
            except (OSError, http.client.HTTPException):
                pass
            server.process.communicate()
            server.start(None)
        stored = {source for (source,) in server.sql("SELECT source FROM texts")}
        assert acknowledged and set(acknowledged) <= stored and server.sql("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("by_click", [True, False])
def test_a_backup_of_a_running_server_restores_on_another_machine(tmp_path, by_click):
    problem = make_folder(tmp_path / "first")
    with Server(tmp_path / "first", f"a={problem}") as server:
        pupil = server.pupil("lin")
        pupil.hand_in(SUM, problem="a")
        assert pupil.verdict() == "AC"
        if by_click:
            (tmp_path / "backup.zip").write_bytes(server.coach().ask("/coach/backup"))
        else:
            qipan("serve", "--dir", server.folder, "--backup", tmp_path / "backup.zip")
    shutil.rmtree(tmp_path / "first")
    zipfile.ZipFile(tmp_path / "backup.zip").extractall(tmp_path / "class")
    with Server(tmp_path) as restored:
        pupil.server = restored
        assert restored.key == server.key and pupil.items()[0]["score"] == 100 and "Right on all" in pupil.report()
        pupil.hand_in(SUM + "\n", problem="a")
        assert pupil.verdict() == "AC"
