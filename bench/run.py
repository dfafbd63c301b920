"""Measures qipan beside its baselines, and prints Markdown tables. `main` lists the parts that can be asked for."""
import filecmp
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Union

from clues import clues
from importing import importing
from measuring import HERE, QIPAN, Command, heading, measure, peak_megabytes, row
from mutants import mutants
from serving import serve
from term import term
from verdicts import extremes, verdicts


def build(source: Path) -> str:
    compiler = "g++" if source.suffix == ".cpp" else "gcc"
    measure([compiler, "-O2", "-I", HERE.parent / "src", source, "-o", source.stem, "-lgmp", "-lm"])
    return f"./{source.stem}"


def make_input(recipe: str, name: str) -> str:
    if recipe[0].isdigit():
        Path(name).write_text(recipe + "\n")
    else:
        measure(["./make_input", *recipe.split()], output=name)
    return name


def compare(job: str, problem: str, baseline: str, recipe: str, tenth: str = "") -> None:
    """Medians of runs that take turns, so that a change in the machine's speed falls on both."""
    source, other, solve = (
        make_input(recipe, "input"),
        build(HERE / "baselines" / baseline),
        [str(QIPAN), "solve", problem],
    )
    ours: list[float] = []
    theirs: list[float] = []
    while len(ours) < 3 or (sum(theirs) < 3 and len(ours) < 41):
        ours.append(measure(solve, source, "ours").cpu)
        if sum(theirs) < 8:
            theirs.append(measure([other], source, "theirs").cpu)
    if baseline == "binomial.c":  # It solves a board with no horse.
        measure(solve, make_input(" ".join(recipe.split()[:2] + ["1000000000"] * 2), "no_horse"), "ours")
    if not filecmp.cmp("ours", "theirs", shallow=False):
        sys.exit(f"{job}: the answers differ")
    mine, base = statistics.median(ours), statistics.median(theirs)
    memory, growth = peak_megabytes(solve, source), ""
    if tenth:
        make_input(tenth, "input")
        growth = f"{mine / statistics.median(measure(solve, 'input').cpu for _ in range(3)):.0f}x"
    row(job, f"`{baseline}`", f"{base * 1e3:.1f} ms", f"{mine * 1e3:.1f} ms", f"{base / mine:.2f}", memory, growth)


def solvers() -> None:
    build(HERE / "make_input.c")
    heading("job", "baseline", "its time", "qipan", "ratio", "memory", "from a tenth")
    compare("`eggs`, 249,001 eggs", "eggs", "eggs_cin.cpp", "eggs 249001")
    compare("`eggs`, 10^7 eggs", "eggs", "eggs_getchar.c", "eggs 10000000", "eggs 1000000")
    compare("the same, CRLF", "eggs", "eggs_getchar.c", "eggs 10000000 crlf")
    compare("`eggs`, 10^8 eggs", "eggs", "eggs_getchar.c", "eggs 100000000", "eggs 10000000")
    compare("`pawn`, 10^4 a side", "pawn", "pawn_table.c", "10000 10000 5000 4999")
    compare("`pawn`, 10^6 a side", "pawn", "binomial.c", "1000000 1000000 500000 499999", "100000 100000 50000 49999")
    compare(
        "`pawn`, 10^7 a side",
        "pawn",
        "binomial.c",
        "10000000 10000000 5000000 4999999",
        "1000000 1000000 500000 499999",
    )
    compare("the same, horse off centre", "pawn", "binomial.c", "10000000 10000000 6100000 2700000")
    compare("`grid`, 10^4 a side", "grid", "grid_rows.c", "grid 10000", "grid 1000")
    compare("`walls`, Project Euler 408 at 10^7", "walls", "walls_pairs.c", "walls 10000000", "walls 1000000")
    compare("`knight`, 5,000 a side", "knight", "knight_queue.c", "5000 5000 1 1", "500 500 1 1")
    compare("`meteor`, 5,000 a side, 10^7 strikes", "meteor", "meteor_queue.c", "meteor 5000", "meteor 500")


def ratio_row(job: str, beside: str, other: Command, ours: Command, status: int = 0) -> None:
    """Medians of runs that take turns."""
    pairs = [(measure(other).wall, measure(ours, status=status).wall) for _ in range(5)]
    theirs, mine = (statistics.median(times) for times in zip(*pairs))
    row(job, beside, f"{theirs:.1f} s", f"{mine:.1f} s", f"{mine / theirs:.2f}")


def checking(source: Union[str, Path]) -> Command:
    return [QIPAN, "check", "pawn", source]


def check_failing_programs() -> None:
    programs = [
        ("`print(1)`", "one.py", "print(1)"),
        ("an exception", "raises.py", "print(input()[99])"),
        ("endless output", "floods.py", "while True: print(1)"),
        ("endless output", "floods.cpp", "#include <bits/stdc++.h>\nint main() { for (;;) std::cout << 1; }"),
        ("an endless loop", "spins.cpp", "#include <bits/stdc++.h>\nint main() { for (volatile int i = 0;; i = 0); }"),
    ]
    for job, name, text in programs:
        Path(name).write_text(text + "\n")
        language, right = ("Python", "pupil.py") if name.endswith(".py") else ("C++", "pupil.cpp")
        ratio_row(f"{job}, {language}", "a right one", checking(HERE / right), [*checking(name), "--quick"], status=1)


def check() -> None:
    heading("job", "beside", "its time", "qipan", "ratio")
    measure(["g++", "-O2", HERE / "pupil.cpp", "-o", "pupil"])
    measure([QIPAN, "show", "pawn", "--solution"], output="pupil.c")
    ratio_row("a right program, Python", "the same in C", checking("pupil.c"), checking(HERE / "pupil.py"))
    check_failing_programs()

    Path("in").write_text("8 6 0 4\n")
    Path("right").write_text("1617\n")
    loop = 2000 / measure(["bash", "-ec", "for i in {1..2000}; do ./pupil <in >out; diff out right; done"]).wall
    rate = 175200 / measure([QIPAN, "check", "P1002", HERE / "pupil.cpp", "--exhaustive"]).wall
    row(
        "`check P1002 --exhaustive`",
        "a shell loop with `diff`",
        f"{loop:.0f} a second",
        f"{rate:.0f} a second",
        f"{rate / loop:.1f} times its rate",
    )


def make_folder(name: str, description: str, solution: Path) -> str:
    Path(name).mkdir(exist_ok=True)
    Path(name, "problem.txt").write_text(description)
    shutil.copy(solution, f"{name}/std{solution.suffix}")
    return f"./{name}"


def check_pawn_folder() -> None:
    """The built-in problem is held to one edition, so that both try about as many inputs."""
    rules = "1 <= n,m <= 17\n0 <= x <= n\n0 <= y <= m\n(x,y) != (n,m)\n(x,y) != (0,0)\nx^2+y^2 != 5\n"
    folder = make_folder("plain", "input\nn m x y\nlimits\n" + rules, HERE / "pupil.cpp")
    built_in = [*checking(HERE / "pupil.cpp"), "--edition", "classic"]
    plain: Command = [QIPAN, "check", folder, HERE / "pupil.cpp"]
    measure(built_in)
    pairs = []
    for number in range(5):
        Path("plain/std.cpp").write_text(f"{(HERE / 'pupil.cpp').read_text()}int version{number};\n")
        pairs.append((measure(built_in).wall, measure(plain).wall))
    theirs, mine = (statistics.median(times) for times in zip(*pairs))
    ratio = f"{mine / theirs:.2f}"
    row("`check`, `pawn` as a new folder", "the built-in", f"{theirs:.1f} s", f"{mine:.1f} s", ratio)
    ratio_row("the same, its program cached", "the built-in", built_in, plain)


def make_many_numbers() -> None:
    measure(["cmake", "--build", HERE.parent / "build", "--target", "bench_numbers"])
    reader, earlier = build(HERE / "baselines" / "sum_scanf.c"), 0.0
    for power in (5, 6):
        Path("list.txt").write_text(f"input\nn\na[n]\nlimits\nn = 10^{power}\n0 <= a <= 10^9\n")
        ours: Command = [HERE.parent / "build" / "bench_numbers"]
        pairs = [(measure(ours, "list.txt", "numbers").cpu, measure([reader], "numbers").cpu) for _ in range(9)]
        mine, theirs = (statistics.median(times) for times in zip(*pairs))
        ratio = f"{mine / theirs:.2f}" + (f"; {mine / earlier:.1f} times a tenth" if earlier else "")
        job = f"generate and validate 10^{power} numbers"
        row(job, "`scanf`", f"{theirs * 1e3:.0f} ms", f"{mine * 1e3:.0f} ms", ratio)
        earlier = mine


def shrink_large_failure() -> None:
    source = HERE / "baselines" / "sum_scanf.c"
    folder = make_folder("sum", "input\nn\na[n]\nlimits\n1 <= n <= 10^5\n0 <= a <= 10^9\n", source)
    Path("short.c").write_text(source.read_text().replace("i < n;", "i < n && i < 20432;"))
    seconds = measure([QIPAN, "check", folder, "short.c", "--save", "failing", "--force", "--quick"], status=1).wall
    row(f"shrink a failure to n = {Path('failing').read_text().split()[0]}", "", "", f"{seconds:.1f} s", "")


def plain_folders() -> None:
    heading("job", "beside", "its time", "qipan", "ratio")
    check_pawn_folder()
    make_many_numbers()
    shrink_large_failure()


def hand_in(name: str) -> None:
    """No two sources are alike, so that none has a stored result."""
    Path(f"class/{name}.cpp").write_text(f"{(HERE / 'pupil.cpp').read_text()}// {name}\n")


def grade_class(size: int) -> tuple[float, str]:
    """The time, and the peak of qipan's own memory: the compilers' would hide it."""
    shutil.rmtree("class", ignore_errors=True)
    os.mkdir("class")
    for number in range(size):
        hand_in(f"{size}-{number}")
    start, peak = time.perf_counter(), 0
    with open("marks", "w") as marks, subprocess.Popen([QIPAN, "grade", "pawn", "class"], stdout=marks) as process:
        while process.poll() is None:
            time.sleep(0.25)
            listed = subprocess.run(["ps", "-o", "rss=", "--ppid", str(process.pid)], capture_output=True, text=True)
            peak = max([peak, *map(int, listed.stdout.split())])
    if Path("marks").read_text().count("100  AC") != size:
        sys.exit("not every right program got full marks")
    return time.perf_counter() - start, f"{peak / 1024:.0f} MB"


def grade() -> None:
    heading("job", "compiling them in turn", "qipan", "ratio", "memory")
    measure(checking(HERE / "pupil.cpp"))  # Warms the cache.
    seconds, memory = grade_class(30)
    compiling = sum(measure(["g++", "-O2", source]).wall for source in Path("class").iterdir())
    row(
        "`grade pawn`, 30 programs",
        f"{compiling:.0f} s",
        f"{seconds:.0f} s",
        f"{seconds / compiling:.2f}",
        memory,
    )
    hand_in("late")
    again = measure([QIPAN, "grade", "pawn", "class"]).wall
    row("again, after one late file", "", f"{again:.1f} s", f"{again / seconds:.2f} of the first time", "")


def large_class() -> None:
    seconds, memory = grade_class(300)
    row("`grade pawn`, 300 programs", "", f"{seconds:.0f} s", "", memory)


def page() -> None:
    heading("the page, at its largest", "one redraw")
    subprocess.run(["node", "bench/page.js"], cwd=HERE.parent, check=True)


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        "solvers": solvers,
        "page": page,
        "verdicts": verdicts,
        "extremes": extremes,
        "check": check,
        "clues": clues,
        "mutants": mutants,
        "folder": plain_folders,
        "grade": grade,
        "class": large_class,
        "serve": serve,
        "term": term,
        "import": importing,
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder
        for name in sys.argv[1:] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
