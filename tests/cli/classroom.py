"""A `qipan serve` of the test's own, and browsers for it."""
import csv
import http.client
import json
import re
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

from helpers import ENVIRONMENT, QIPAN


def children(process):
    found = []
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, listing.read_text().split())
    return found


class Server:
    def __init__(self, folder, *words, qipan=QIPAN):
        self.folder, self.qipan = folder / "class", qipan
        self.env = {**ENVIRONMENT, "TMPDIR": str(folder)}
        self.start(*words)

    def start(self, *words):
        """With no words, it starts as it did before; and with just None, with no problem."""
        if words or not hasattr(self, "command"):
            words = [word for word in words if word is not None]
            self.command = [self.qipan, "serve", *map(str, words), "--dir", self.folder, "--port", "0"]
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, encoding="utf-8", env=self.env)
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, "the server did not start"
            self.greeting += line
        port, self.key = re.search(r":(\d+)(/key/\w+)", self.greeting).groups()
        self.port = int(port)
        (self.worker,) = children(self.process.pid)

    def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()

    def restart(self, *words):
        self.stop()
        self.start(*words)

    def descendants(self):
        found = [self.worker]
        for process in found:
            with suppress(OSError):
                found += children(process)
        return len(found) - 1

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def pupil(self, name):
        browser = Browser(self)
        browser.ask("/join", name=name)
        return browser

    def signed_in(self, slip):
        browser = Browser(self)
        browser.ask("/sign-in", name=slip["name"], pin=slip["pin"])
        return browser

    def coach(self):
        browser = Coach(self)
        browser.ask(self.key)
        return browser

    def sql(self, statement, *values):
        """For looking, and for moving a time into the past."""
        with closing(sqlite3.connect(self.folder / ".qipan" / "class.db", timeout=30)) as database, database:
            return database.execute(statement, values).fetchall()


def wait_for(look):
    for _ in range(3000):
        found = look()
        if found:
            return found
        time.sleep(0.06)
    raise TimeoutError


class Browser:
    def __init__(self, server):
        self.server, self.cookie, self.item = server, "", None

    def ask(self, path, status=200, headers=None, body=None, **form):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120)
        usual = {"Cookie": self.cookie, "X-Qipan": "1", "Content-Type": "application/x-www-form-urlencoded"}
        sent = {name: value for name, value in {**usual, **(headers or {})}.items() if value}
        body = urlencode(form) if form else body
        connection.request("GET" if body is None else "POST", path, body, sent)
        reply = connection.getresponse()
        body = reply.read()
        connection.close()
        self.cookie = reply.getheader("Set-Cookie", self.cookie).split(";")[0]
        self.status = reply.status
        assert status in (None, reply.status), body
        kind = reply.getheader("Content-Type")
        return json.loads(body) if "json" in kind else body.decode(errors="replace") if "text" in kind else body

    def items(self):
        return [item for assignment in self.ask("/me")["assignments"] for item in assignment["items"]]

    def turn_to(self, problem):
        """By its name, or by the item's id."""
        self.item = next((item["id"] for item in self.items() if item["name"] == problem), problem)

    def hand_in(self, source, language="c", problem="pawn", **more):
        self.turn_to(problem)
        fields = {"source": source, "language": language, "item": self.item, "pupil": self.ask("/me")["id"]}
        return self.ask("/attempts", **{**fields, **more})

    def attempts(self):
        return self.ask(f"/item?item={self.item}")["attempts"]

    def last(self, until=lambda attempt: attempt["state"] not in ("waiting", "judging", "explaining")):
        return wait_for(lambda: next(filter(until, self.attempts()[-1:]), None))

    def verdict(self):
        return self.last(lambda attempt: "result" in attempt or attempt["state"] == "failed")["result"]["verdict"]

    def report(self):
        return self.ask(f"/report?attempt={self.last()['id']}")["report"]


class Coach(Browser):
    def new_class(self, *names, title="3A"):
        """The class's id, and each pupil's slip."""
        made = self.ask("/coach/class", name=title)["id"]
        return made, self.ask("/coach/roster", file="\n".join(names), **{"class": made})

    def problem(self, name):
        return next(problem["id"] for problem in self.ask("/coach/problems") if problem["name"] == name)

    def set_work(self, group, *problems, status=200, **more):
        """The assignment's table, once its problems are ready."""
        chosen = json.dumps([{"problem": self.problem(name)} for name in problems])
        usual = {"title": "Week 1", "kind": "homework", "opens": 1, "counts": "last", "help": "clues", "class": group}
        made = self.ask("/coach/assignment", status, problems=chosen, **{**usual, **more})
        if status != 200:
            return made
        wait_for(lambda: all("seconds" in item or item["fault"] for item in self.table(made["id"])["items"]))
        return self.table(made["id"])

    def table(self, assignment=1):
        return self.ask(f"/coach/table?assignment={assignment}")

    def sheet(self, query="assignment=1"):
        return list(csv.reader(self.ask(f"/coach/download/marks.csv?{query}").decode().splitlines()[1:]))
