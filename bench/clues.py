"""Checks each wrong program of tests/corpus, and tells which clues they got and what those cost.

A comment with `bug:` marks the line at fault. The programs and those labels are model-written.
"""
import json
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from measuring import HERE, QIPAN, heading, measure, row

CORPUS = HERE.parent / "tests" / "corpus"
KINDS = [
    "named mistake",
    "repair",
    "slip",
    "sanitizer",
    "compiler",
    "partial",
    "time",
    "output",
    "condition",
    "files",
    "origin",
    "none",
]


class Outcome(NamedTuple):
    kinds: list[str]
    names_marked_line: bool
    names_line: bool
    cost: float


def right_check_seconds(folder: Path, problem: str) -> float:
    source = folder / "std.cpp"
    if not source.exists():
        source = Path("right.cpp")
        measure([QIPAN, "show", problem, "--solution"], output=str(source))
    return statistics.median(measure([QIPAN, "check", problem, source]).wall for _ in range(3))


def check_timing_clues(problem: str, source: Path) -> tuple[Any, float]:
    """The search for clues starts when qipan says so on standard error."""
    with open("result", "w") as result:
        command = [str(QIPAN), "check", problem, str(source), "--json", "--lang", "en"]
        with subprocess.Popen(command, stdout=result, stderr=subprocess.PIPE, text=True) as process:
            assert process.stderr
            starts = [time.perf_counter() for line in process.stderr if "looking for the cause" in line]
    return json.loads(Path("result").read_text()), time.perf_counter() - starts[0] if starts else 0


def examine(problem: str, source: Path, right_seconds: float) -> Outcome:
    result, seconds = check_timing_clues(problem, source)
    marked = {number for number, line in enumerate(source.read_text().splitlines(), 1) if "bug:" in line}
    clues = [clue for failure in result["failures"] for clue in failure["clues"] if not clue.get("unrelated")]
    is_named = any(failure["mistakes"] for failure in result["failures"])
    lines = {clue["line"] for clue in clues if "line" in clue}
    kinds = ["named mistake"] * is_named + [clue["kind"] for clue in clues]
    return Outcome(kinds or ["none"], bool(lines & marked), bool(lines), seconds / right_seconds)


def clues() -> None:
    outcomes = []
    for folder in sorted(CORPUS.iterdir()):
        problem = str(folder) if (folder / "problem.txt").exists() else folder.name
        right_seconds = right_check_seconds(folder, problem)
        outcomes += [examine(problem, source, right_seconds) for source in sorted(folder.glob("attempts/*"))]
    first = Counter(outcome.kinds[0] for outcome in outcomes)
    heading(f"clue, for {len(outcomes)} wrong programs", "as the first clue", "among the clues")
    for kind in KINDS:
        among = sum(kind in outcome.kinds for outcome in outcomes)
        row(kind, f"{first[kind] / len(outcomes):.0%}", f"{among / len(outcomes):.0%}")
    named, marked = sum(o.names_line for o in outcomes), sum(o.names_marked_line for o in outcomes)
    costs = [outcome.cost for outcome in outcomes]
    print(f"\n{named} got a line, and for {marked} it was a marked one.")
    print(f"Clues took {statistics.median(costs):.1f} of a right check at the median, and {max(costs):.1f} at most.")
