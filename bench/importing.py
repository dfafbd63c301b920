"""Imports made-up banks of two sizes, as Hydro and HUSTOJ export them."""
import random
import shutil
import time
import zipfile
from pathlib import Path

from measuring import QIPAN, heading, peak_megabytes, row

TESTS = 10
NUMBERS = 20_000  # of about ten bytes, which makes 2 MB a problem


def made_up_tests() -> list[str]:
    lists = [" ".join(str(random.randint(1, 10**9)) for _ in range(NUMBERS + extra)) for extra in range(TESTS)]
    return [f"{NUMBERS + extra}\n{text}\n" for extra, text in enumerate(lists)]


def write_hydro(path: Path, count: int) -> None:
    tests = made_up_tests()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for problem in range(count):
            archive.writestr(f"{problem}/problem.yaml", f"title: Sum {problem}\n")
            archive.writestr(f"{problem}/problem.md", "Add them up. $1 \\le n \\le 10^5$\n")
            for number, text in enumerate(tests):
                archive.writestr(f"{problem}/testdata/{number}.in", text)
                archive.writestr(f"{problem}/testdata/{number}.out", "1\n")


def write_fps(path: Path, count: int) -> None:
    tests = "".join(f"<test_input>{text}</test_input><test_output>1</test_output>" for text in made_up_tests())
    with path.open("w") as out:
        out.write('<?xml version="1.0"?><fps version="1.6">')
        for problem in range(count):
            out.write(f"<item><title>Sum {problem}</title><description>Add them up.</description>{tests}</item>")
        out.write("</fps>")


def importing() -> None:
    heading("`import`", "time", "memory", "from a tenth")
    for name, path, write in ("Hydro", Path("bank.zip"), write_hydro), ("FPS", Path("bank.xml"), write_fps):
        seconds = []
        for count in 50, 500:
            write(path, count)
            start = time.perf_counter()
            memory = peak_megabytes([QIPAN, "import", path, "--out", "bank"])
            seconds.append(time.perf_counter() - start)
            shutil.rmtree("bank")
        path.unlink()
        row(f"{name}, 500 problems and 1 GB", f"{seconds[1]:.0f} s", memory, f"{seconds[1] / seconds[0]:.1f}x")
