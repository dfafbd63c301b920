"""Reading a trace out of a report, and holding it to a witness that shares no code with the recorder."""
import ast
import json
import re
import struct
import sys
from pathlib import Path

from helpers import qipan, run

MOST_STOPS = 150


def trace_in(page):
    found = re.search(r'<qipan-stepper><script type="application/json">(.*?)</script>', page, re.S)
    return found and json.loads(found[1])["trace"]


def check_with_trace(folder, problem, source, given=None, *options, **settings):
    """The JSON report, and the trace of the page."""
    page, own = folder / "report.html", folder / "input"
    if given is not None:
        own.write_text(given)
        options += ("--input", own)
    words = ("check", problem, source, "--html", page, "--force", "--json", "--lang", "en", *options)
    return json.loads(qipan(*words, status=None, **settings).stdout), trace_in(page.read_text())


def path_of(trace, cell):
    variable, *parts = trace["cells"][cell]
    return [trace["variables"][variable][0], *parts]


def writes_in(trace):
    """(line, name, value) of each."""
    return [
        (step["line"], "".join(path_of(trace, change[0])), change[1])
        for index, step in enumerate(trace["steps"])
        for change in step["changes"]
        if change[2:] == [index]
    ]


def stops_in(trace):
    """Each time that a call comes to another line: that line, and what the trace shows of its and the global cells."""
    stops, cells, lines = [], {}, {}
    for step in trace["steps"]:
        if "gap" in step or len(stops) == MOST_STOPS:
            break
        if lines.get(step["frame"], step["line"]) != step["line"]:
            leaving = {change[0] for change in step["changes"] if len(change) == 1}
            frames = {cell: trace["variables"][trace["cells"][cell][0]][1] for cell in cells}
            names = [path_of(trace, cell)[0] for cell in cells if len(trace["cells"][cell]) == 1]
            own = {path_of(trace, cell)[0] for cell in cells if frames[cell] == step["frame"]}
            shown = [
                (path_of(trace, cell), value, frames[cell] == 0)
                for cell, value in cells.items()
                if cell not in leaving and value is not None and not re.search("[→…?]|NULL", value)
                if frames[cell] == step["frame"] or (frames[cell] == 0 and path_of(trace, cell)[0] not in own)
                if names.count(path_of(trace, cell)[0]) < 2
            ]
            stops.append((step["line"], shown))
        lines[step["frame"]] = step["line"]
        for cell, *change in step["changes"]:
            cells.pop(cell, None)
            cells.update({cell: change[0]} if change else {})
    return stops


def from_c(text):
    text = re.sub(
        r"""("[^"]*")|'(\\n|.)'""",
        lambda m: repr(m[1][1:-1]) if m[1] else str(ord(m[2][-1] if m[2] != "\\n" else "\n")),
        text,
    )
    return ast.literal_eval(text.translate(str.maketrans("(){}", "[][]")).replace("true", "1").replace("false", "0"))


def agrees_in_c(text, seen):
    if isinstance(seen, float):
        single = struct.unpack("f", struct.pack("f", float(text)))[0] if abs(float(text)) < 3e38 else None
        return seen in (float(text), single) or (seen != seen and "nan" in text)
    return seen == (text[1:-1] if isinstance(seen, str) else from_c(text))


def ask_gdb(folder, source, stops, compiler=(), wrapper=(), env=None):
    is_c = source.suffix == ".c"
    (folder / source.name).write_text(re.sub(r"(?m)^#pragma GCC.*", "", source.read_text(errors="replace")))
    flags = ["gcc", "-std=c17"] if is_c else ["g++", "-std=c++14"]
    run(*flags, *compiler, "-w", "-O0", "-g", "-DONLINE_JUDGE", source.name, "-o", "plain", "-lm", cwd=folder, env=env)
    wanted = [
        (line, [["::" * is_global + path[0], *path[1:]] for path, _, is_global in shown]) for line, shown in stops
    ]
    (folder / "stops.json").write_text(json.dumps(wanted))
    script = Path(__file__).with_name("gdb_witness.py")
    run(*wrapper, "gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off", "-x", script, "./plain", cwd=folder)
    return json.loads((folder / "values.json").read_text())


def ask_python(folder, source, stops, wrapper=()):
    (folder / "stops.json").write_text(json.dumps([(line, [path for path, *_ in shown]) for line, shown in stops]))
    script = Path(__file__).with_name("python_witness.py")
    run(*wrapper, sys.executable, script, source, stdin=(folder / "input").read_text(), cwd=folder, status=None)
    return json.loads((folder / "values.json").read_text())


def hold_to_witness(folder, source, trace, **options):
    """How many values the witness confirms, and those that it denies. The input is in the folder."""
    stops, is_python = stops_in(trace), source.suffix == ".py"
    seen = (ask_python if is_python else ask_gdb)(folder, source, stops, **options)
    agrees = (lambda text, other: text == other) if is_python else agrees_in_c
    compared = [
        (line, "".join(path), text, other)
        for (line, shown), values in zip(stops, seen)
        for (path, text, _), other in zip(shown, values)
        if other is not None
    ]
    denied = [entry for entry in compared if not agrees(*entry[2:])]
    return len(compared) - len(denied), denied
