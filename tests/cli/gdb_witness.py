"""Runs inside gdb: the variables of an ordinary -O0 build, each time that a call comes to another line.

It works in a folder with `input` and `stops.json`, which lists the lines to come to, each with the cells to look at.
Their values go to `values.json`.
"""
import importlib
import json
import sys

import gdb

MOST_ITEMS = 64


def children_of(value):
    printer = gdb.default_visualizer(value)
    for index, (_, child) in enumerate(printer.children()):
        if index == 2 * MOST_ITEMS:
            return
        yield child


def plain(value):
    """A number, a text, or a list of such."""
    kind, printer = value.type.strip_typedefs(), gdb.default_visualizer(value)
    if printer and not hasattr(printer, "children"):
        return printer.to_string().value().string(errors="replace")
    if printer:
        return [plain(child) if isinstance(child, gdb.Value) else int(child) for child in children_of(value)]
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return [plain(value[field]) for field in kind.fields()]
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return [plain(value[index]) for index in range(min(kind.range()[1] + 1, MOST_ITEMS))]
    return float(value) if kind.code == gdb.TYPE_CODE_FLT else int(value)


def part_of(value, part):
    if part[0] == ".":
        return value[part[1:]]
    printer = gdb.default_visualizer(value)
    if not printer:
        return (value["_M_elems"] if value.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT else value)[
            int(part[1:-1])
        ]
    if printer.display_hint() != "map":
        return value["_M_impl"]["_M_start"][int(part[1:-1])]
    items = list(children_of(value))
    return next(item for key, item in zip(items[::2], items[1::2]) if json.dumps(plain(key)) == part[1:-1])


def value_of(frame, path):
    try:
        value = frame.read_var(path[0]) if path[0][0] != ":" else gdb.parse_and_eval(path[0])
        for part in path[1:]:
            value = part_of(value, part)
        return plain(value)
    except (gdb.error, ValueError, StopIteration):
        return None


def depth_of(frame):
    return 1 + depth_of(frame.older()) if frame.older() else 0


def main():
    with open("stops.json") as file:
        wanted = json.load(file)
    sys.path.append("/usr/share/gcc/python")  # so that another GCC's containers are read too
    importlib.import_module("libstdcxx.v6").register_libstdcxx_printers(gdb.current_progspace())
    gdb.execute("break main")
    gdb.execute("run < input > /dev/null 2>&1")
    for address in {entry.pc for entry in gdb.selected_frame().find_sal().symtab.linetable()}:
        gdb.Breakpoint(f"*{address}", internal=True)
    seen, lines = [], {}
    while len(seen) < len(wanted) and gdb.selected_inferior().pid:
        frame = gdb.selected_frame()
        line, depth = frame.find_sal().line, depth_of(frame)
        lines = {outer: at for outer, at in lines.items() if outer <= depth}
        if lines.get(depth) != line and line == wanted[len(seen)][0]:
            seen.append([value_of(frame, path) for path in wanted[len(seen)][1]])
        lines[depth] = line
        gdb.execute("continue")
    with open("values.json", "w") as file:
        json.dump(seen, file)


main()
