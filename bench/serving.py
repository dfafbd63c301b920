"""A class that hands in all at once, beside `grade` of the same programs."""
import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lab import Browser, Server, serving
from measuring import HERE, QIPAN, heading, measure, row
from verdicts import one_compile

PUPILS = 50
RIGHT = (HERE / "pupil.cpp").read_text()
WRONG = [
    (HERE.parent / "docs/examples/my.cpp").read_text(),
    RIGHT.replace("long long", "int"),
    RIGHT.replace(";", "", 1),
]


def source_of(number: int) -> str:
    return f"{WRONG[number // 3 % len(WRONG)] if number % 3 == 0 else RIGHT}// {number}\n"


def verdict_of(server: Server, number: int) -> str:
    pupil = Browser()
    pupil.ask(server, "/join", name=f"pupil{number}")
    item = pupil.ask(server, "/me")["assignments"][0]["items"][0]["id"]
    pupil.hand_in(server, item, source_of(number))
    return str(pupil.last_attempt(server, item, "result")["result"]["verdict"])


def serve() -> None:
    measure([QIPAN, "check", "pawn", HERE / "pupil.cpp"])  # Warms the cache.
    compiling = statistics.median(one_compile() for _ in range(5))
    with serving("pawn", "--dir", "served") as server, ThreadPoolExecutor(PUPILS) as lab:
        start = time.perf_counter()
        verdicts = list(lab.map(verdict_of, [server] * PUPILS, range(PUPILS)))
        seconds = time.perf_counter() - start
    grading = measure([QIPAN, "grade", "pawn", "served", "--json"], output="marks").wall
    graded = {entry["name"]: entry["verdict"] for entry in json.loads(Path("marks").read_text())["entries"]}
    if verdicts != [graded[f"pupil{number}"] for number in range(PUPILS)]:
        sys.exit("serve and grade gave different verdicts")
    heading("`serve pawn`", "result")
    row(
        f"{PUPILS} verdicts, all asked for at once",
        f"{seconds:.0f} s, which is {seconds / PUPILS / compiling:.2f} compiles for each",
    )
    row("`grade` of the same programs, with their clues", f"{grading:.0f} s")
