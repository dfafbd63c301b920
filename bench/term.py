"""A server with a whole term behind it: its start, its pages and its memory, and what a kill loses."""
import json
import os
import random
import signal
import sqlite3
import statistics
import sys
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path

from lab import Browser, Server, serving
from measuring import HERE, heading, row
from serving import source_of

PROBLEMS, PER_WEEK, PUPILS, WAITING, KILLS = 300, 10, 60, 50, 20
TERM, MOST_REPORTS = 20 * 7 * 86400, 30_000
WORDS = ("--dir", "term", "--bank", "term-bank")
COPIED = "language, state, verdict, score, conditions, summary, board"


def make_bank() -> None:
    for number in range(PROBLEMS):
        folder = Path(f"term-bank/sum{number}")
        folder.mkdir(parents=True)
        (folder / "problem.txt").write_text(f"input\nn\na[n]\nlimits\n1 <= n <= {number + 9}\n0 <= a <= 10^9\n")
        (folder / "std.c").write_text((HERE / "baselines" / "sum_scanf.c").read_text())
        (folder / "statement.md").write_text("Add the numbers up. " * 100)


class Term:
    def __init__(self, server: Server) -> None:
        self.coach, self.pupils = Browser(), [Browser() for _ in range(PUPILS)]
        self.coach.ask(server, server.key)
        self.group = self.coach.ask(server, "/coach/class", name="3A")["id"]
        roster = {"class": self.group, "file": "\n".join(f"pupil{number}" for number in range(PUPILS))}
        for pupil, slip in zip(self.pupils, self.coach.ask(server, "/coach/roster", **roster)):
            pupil.ask(server, "/sign-in", name=slip["name"], pin=slip["pin"])
        problems = self.coach.ask(server, "/coach/problems")
        own = [problem["id"] for problem in problems if not problem["is_built_in"]]
        self.weeks = [[problem["id"] for problem in problems if problem["name"] == "pawn"]]
        self.weeks += [own[start:][:PER_WEEK] for start in range(0, PROBLEMS, PER_WEEK)]
        self.ids = [self.set_week(server, self.weeks[0], "")]
        self.pawn = self.pupils[0].ask(server, "/me")["assignments"][0]["items"][0]["id"]
        for number in (0, 1, 3, 6):
            self.pupils[0].hand_in(server, self.pawn, source_of(number))
            self.pupils[0].last_attempt(server, self.pawn, "done")
        self.ids += [self.set_week(server, week, "") for week in self.weeks[1:]]

    def set_week(self, server: Server, problems: list[int], known: object) -> int:
        fields = {"class": self.group, "title": "A week", "kind": "homework", "opens": 1, "assignment": known}
        chosen = json.dumps([{"problem": problem} for problem in problems])
        made = self.coach.ask(server, "/coach/assignment", problems=chosen, counts="best", help="clues", **fields)
        return int(made["id"])

    def grow_to(self, attempts: int) -> None:
        """The four that were judged are copied all over the term. Saving a week marks it."""
        chance, start = random.Random(attempts), int(time.time()) - TERM
        with closing(sqlite3.connect("term/.qipan/class.db")) as database, database:
            items = [item for (item,) in database.execute("SELECT id FROM items")]
            for made in range(database.execute("SELECT max(id) FROM attempts").fetchone()[0] + 1, attempts + 1):
                model = chance.randint(1, 4)
                database.execute(
                    f"INSERT INTO attempts (id, pupil, item, number, time, {COPIED}) "
                    f"SELECT ?1, ?2, ?3, ?1, ?5, {COPIED} FROM attempts WHERE id = ?4",
                    (made, chance.randint(1, PUPILS), chance.choice(items), model, start + made * TERM // attempts),
                )
                database.execute(
                    "INSERT INTO texts (attempt, source, report) "
                    "SELECT ?, source, iif(?, report, NULL) FROM texts WHERE attempt = ?",
                    (made, made <= MOST_REPORTS, model),
                )
        with serving(*WORDS) as server:
            for week, known in zip(self.weeks, self.ids):
                self.set_week(server, week, known)

    def open_pages(self, server: Server, number: int) -> None:
        pupil, week = self.pupils[number], self.ids[number % len(self.ids)]
        pupil.ask(server, "/me")
        attempt = pupil.ask(server, f"/item?item={self.pawn}")["attempts"][0]["id"]
        for path in ("/", f"/statement?item={self.pawn}", f"/draft?item={self.pawn}", f"/report?attempt={attempt}"):
            pupil.ask(server, path)
        for path in ("overview", "problems", f"table?assignment={week}", f"report?attempt={attempt}"):
            self.coach.ask(server, f"/coach/{path}")
        for path in ("term", "class", "pupil", "attempts"):
            self.coach.ask(server, f"/coach/{path}?class={self.group}&pupil={number + 1}&item={self.pawn}")

    def measure(self, attempts: int) -> None:
        browsers = [self.coach, *self.pupils]
        self.grow_to(attempts)
        with serving(*WORDS) as server:
            for browser in browsers:
                browser.waits.clear()
            for number, pupil in enumerate(self.pupils):
                pupil.hand_in(server, self.pawn, source_of(attempts + number))
            for number in range(20):
                self.open_pages(server, number)
            marks = self.coach.ask(server, f"/coach/table?assignment={self.ids[0]}")["items"][0]["marks"]
            if sum(mark["is_waiting"] for mark in marks) < WAITING:
                sys.exit("too few verdicts were still waiting")
            waits = sorted(wait for browser in browsers for wait in browser.waits)
            median = statistics.median(seconds for seconds, _ in waits)
            row(
                f"{attempts:,}",
                f"{server.start_seconds:.2f} s",
                f"{median * 1e3:.0f} ms",
                f"{waits[-1][0] * 1e3:.0f} ms, `{waits[-1][1]}`",
                f"{server.peak_megabytes():.0f} MB",
                f"{os.path.getsize('term/.qipan/class.db') >> 20:,} MB",
            )

    def count_losses(self) -> None:
        chance, told = random.Random(1), dict[int, str]()
        for _ in range(KILLS):
            with serving(*WORDS) as server, suppress(OSError, HTTPException):
                weeks = self.pupils[0].ask(server, "/me")["assignments"]
                items = [item["id"] for week in weeks for item in week["items"]]
                threading.Timer(chance.uniform(0.05, 1), os.kill, (server.worker, signal.SIGKILL)).start()
                while True:
                    source = f"int main( // {time.time()}"
                    told[chance.choice(self.pupils).hand_in(server, chance.choice(items), source, "c")] = source
        with serving(*WORDS) as server:
            lost = sum(self.coach.ask(server, f"/coach/source?attempt={key}").decode() != told[key] for key in told)
        print(f"\nKilled {KILLS} times at random moments, it lost {lost} of {len(told)} attempts that it had taken.")


def term() -> None:
    make_bank()
    with serving(*WORDS) as server:
        made = Term(server)
    heading("attempts", "start", "a page's median", "the slowest", "peak memory", "database")
    made.measure(30_000)
    made.measure(300_000)
    made.count_losses()
