"""The image's class and its backups. Scripts stand in for Windows's browser and for the clock."""
import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest
from classroom import children, wait_for
from helpers import run
from learners import save
from roots import command_in


class Machine:
    """Its server has a network of its own, which nothing else can reach."""

    def __init__(self, image, home):
        self.home, self.opened, self.backups = home, home / "opened", home / "Windows 备份"
        save(home, f'#!/bin/sh\necho "$1" >{self.opened}\n', "bin/explorer.exe").chmod(0o755)
        self.set_day("2027-03-01")
        self.command = [command_in(image, home, "--unshare-net", "qipan-class"), self.backups, "--address", "192.0.2.1"]

    def set_day(self, day):
        save(self.home, f"#!/bin/sh\necho {day}\n", "bin/date").chmod(0o755)

    @contextmanager
    def serving(self, *words):
        self.opened.unlink(missing_ok=True)
        command = ["env", "--default-signal=INT", *self.command, *words]  # A background job ignores Ctrl-C.
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as started:
            try:
                self.link = wait_for(lambda: self.opened.exists() and self.opened.read_text())
                yield started
            finally:
                for script in children(started.pid):
                    for process in [script, *children(script)]:
                        with suppress(ProcessLookupError):
                            os.kill(process, signal.SIGINT)
                self.said = started.communicate()[0]

    def roster(self, name):
        return "pawn", "--roster", save(self.home, name, "roster.txt")

    def teach(self, pupil=None):
        with self.serving(*self.roster(pupil) if pupil else ()):
            pass
        with closing(sqlite3.connect(self.home / "class" / ".qipan" / "class.db")) as database:
            return {name for (name,) in database.execute("SELECT name FROM pupils")}

    def lose_image(self):
        shutil.rmtree(self.home / "class")


@pytest.fixture
def machine(image, tmp_path):
    return Machine(image, tmp_path)


def test_a_class_outlasts_its_image(machine):
    machine.teach("张三")
    link = machine.link
    assert "http://192.0.2.1:8042/" in machine.said and "Backed up" in machine.said
    machine.lose_image()
    assert machine.teach() == {"张三"} and machine.link == link and "Restored" in machine.said


def test_a_class_outlasts_a_window_that_is_closed(machine):
    save(machine.home, "#!/bin/sh\nexec /bin/sleep 0.2\n", "bin/sleep").chmod(0o755)
    with machine.serving(*machine.roster("张三")):
        assert "already running" in run(*machine.command, status=2).stderr
        (machine.backups / "latest.txt").unlink(missing_ok=True)
        (machine.home / "class" / ".qipan" / "class.db-wal").touch()
        wait_for((machine.backups / "latest.txt").exists)
        before_the_end = shutil.copytree(machine.backups, machine.home / "before", ignore=shutil.ignore_patterns(".*"))
    machine.lose_image()
    shutil.rmtree(machine.backups)
    before_the_end.rename(machine.backups)
    assert machine.teach() == {"张三"}


def test_a_clock_that_goes_back_loses_nothing(machine):
    own = save(machine.backups, "the coach's own", "qipan-2000.zip")
    for day in range(1, 9):
        machine.set_day(f"2027-03-0{day}")
        machine.teach()
    machine.set_day("2001-01-01")
    machine.teach("李四")
    assert len(list(machine.backups.glob("qipan-*-*.zip"))) == 7 and own.exists()
    machine.lose_image()
    assert machine.teach() == {"李四"}


def test_a_backup_from_another_machine_replaces_no_backup(image, tmp_path):
    old, new = Machine(image, tmp_path / "old"), Machine(image, tmp_path / "new")
    old.teach("张三")
    new.teach("李四")
    assert "new class" in new.said
    (brought,), (replaced,) = old.backups.glob("*.zip"), new.backups.glob("*.zip")
    cut = save(new.backups, brought.read_bytes()[:999], "restore/backup.zip")
    assert "not a whole backup" in run(*new.command, status=2).stderr
    shutil.copy(brought, cut)
    assert new.teach() == {"张三"} and not cut.exists()
    shutil.copy(replaced, cut)
    assert new.teach() == {"李四"}
