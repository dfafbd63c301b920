"""The twin of gdb_witness.py: runs a Python program unchanged, and looks at it with the interpreter's own tracing."""
import json
import sys
from collections import deque

SOURCE = sys.argv[1]
with open("stops.json") as file:
    wanted = json.load(file)
seen, lines = [], {}


def value_of(frame, path):
    try:
        value = eval("".join(path), dict(frame.f_globals), dict(frame.f_locals))
    except Exception:
        return None
    is_plain = isinstance(value, (int, float, str, list, tuple, deque, type(None)))
    return repr(list(value) if isinstance(value, deque) else value).replace(",)", ")") if is_plain else None


def watch(frame, event, _):
    if frame.f_code.co_filename != SOURCE or (frame.f_code.co_name[0] == "<" and frame.f_code.co_name != "<module>"):
        return None
    if event == "line" and lines.get(frame) != frame.f_lineno and len(seen) < len(wanted):
        if frame.f_lineno == wanted[len(seen)][0]:
            seen.append([value_of(frame, path) for path in wanted[len(seen)][1]])
        lines[frame] = frame.f_lineno
    if len(seen) == len(wanted):
        sys.exit()
    return watch


with open(SOURCE, "rb") as file:
    code = compile(file.read(), SOURCE, "exec")
try:
    sys.settrace(watch)
    exec(code, {"__name__": "__main__"})
finally:
    sys.settrace(None)
    with open("values.json", "w") as file:
        json.dump(seen, file)
