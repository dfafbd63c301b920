"""Records a run of a Python program: recorder.py SOURCE.

Descriptor 3 has the header of recorder.h. What follows it is a recording, as clues/trace/recording.h describes.
"""
import ast
import atexit
import builtins
import json
import os
import struct
import sys
from types import FrameType, ModuleType
from typing import Any, Dict, Iterable, Iterator, List, Optional, Tuple, TypeVar

from recorder_cells import ORIGIN_LOST, SCALARS, Cell, Cells, is_shown, text_of
from recorder_rewrite import HOOKS, Path, Rewriter
from recorder_streams import LineAtATime, Streams, plain_open

SOURCE, HEADER, LOG = sys.argv[1], struct.Struct("6Q"), os.dup(3)
ASSIGNED, INPUT, ARGUMENT, RETURNED, LIBRARY, PRINTED, LEFT_OUT = range(7)
LOST, MOST_RESUMED_FRAMES, LONGEST_PRINT = -1, 200, 4000
Value = TypeVar("Value")
end_process = os._exit


class Call:
    def __init__(self, frame: FrameType, number: int) -> None:
        self.frame, self.id = frame, number
        self.line, self.test = frame.f_code.co_firstlineno, -1
        self.label = frame.f_code.co_name + "(…)"
        self.variables: Dict[str, Cell] = {}
        self.may_change = True  # while it waits for another call
        self.flows: Dict[int, List[int]] = {}
        self.indices: List[Any] = []
        self.items: List[Tuple[Any, bool, List[int]]] = []
        self.calling: Tuple[str, List[int]] = ("", [])


class Recorder:
    """The public methods are the hooks that recorder_rewrite.py puts in."""

    def __init__(self, sites: List[Any]) -> None:
        self.head, self.resume, self.stops = HEADER.unpack(os.pread(LOG, HEADER.size, 0))[:3]
        self.steps = self.logged = self.read_so_far = 0
        self.is_logging, self.gap = True, -1
        self.lists: Dict[str, List[Any]] = {
            name: [] for name in ("frames", "variables", "cells", "steps", "readings", "writes", "tests")
        }
        self.sites, self.cells, self.streams = sites, Cells(self.lists), Streams()
        self.calls: List[Call] = []
        self.returned: Tuple[str, int] = ("", LOST)
        self.last_read: Optional[Cell] = None

    def _add(self, name: str, entry: Any) -> int:
        self.lists[name].append(entry)
        return len(self.lists[name]) - 1

    def _write(self, how: int, flow: List[int], call: Call, **more: int) -> int:
        sources = list(dict.fromkeys(reading for reading in flow if reading != LOST))
        step = len(self.lists["steps"]) - 1
        write = {"how": how, "step": step, "line": call.line, "from": sources, "lost": LOST in flow, "test": call.test}
        return self._add("writes", {**write, **more})

    def _reading(self, name: str, value: Any, write: int) -> int:
        return self._add("readings", [name, text_of(value), write if write > self.gap else ORIGIN_LOST])

    def _variable(self, call: Call, name: str) -> Cell:
        if name not in call.variables:
            call.variables[name] = Cell([self._add("variables", [name, call.id])], name)
        return call.variables[name]

    def _show_call(self, call: Call, write: int) -> None:
        values = {name: value for name, value in call.frame.f_locals.items() if is_shown(value)}
        values = {name: values[name] for name in values if name not in call.frame.f_code.co_freevars}
        call.may_change = bool(call.frame.f_code.co_cellvars) or call is self.calls[0]
        for name in [*call.variables, *(name for name in values if name not in call.variables)]:
            cell = call.variables.get(name) if name.startswith("__") else self._variable(call, name)
            if cell and name not in values:
                self.cells.hide(cell)
            elif cell and not (cell.alias and cell.alias.value is values[name]):
                cell.alias = None
                self.cells.show(cell, values[name], write)
                call.may_change |= not isinstance(values[name], SCALARS)

    def _show(self, write: Optional[int] = None) -> None:
        self._note_streams()
        write = self._write(LIBRARY, [LOST], self.calls[-1]) if write is None else write
        for call in self.calls:
            if call.may_change or call is self.calls[-1]:
                self._show_call(call, write)

    def _note_streams(self) -> bool:
        """Returns whether this step has read anything."""
        step, printed = self.lists["steps"][-1], self.streams.printed
        self.streams.take_printed(0)
        if LineAtATime.furthest > self.read_so_far:
            step["read"] = self.read_so_far = LineAtATime.furthest
        if self.streams.printed > printed:
            step["printed"] = self.streams.printed
        return "read" in step and "gap" not in step

    def _start_step(self, call: Call, line: int) -> None:
        call.line = line
        self._add("steps", {"line": line, "frame": call.id, "changes": []})

    def _enter(self, frame: FrameType) -> None:
        """A list that the caller has too is shown there alone."""
        caller, code = self.calls[-1] if self.calls else None, frame.f_code
        call = Call(frame, self._add("frames", [code.co_name if caller else "", caller.id if caller else 0]))
        self.calls.append(call)
        if not caller or "gap" in self.lists["steps"][-1]:
            return
        self._start_step(call, call.line)
        names, (called, slots) = code.co_varnames[: code.co_argcount], caller.calling
        flows = [caller.flows.get(slot, []) for slot in slots] if called == code.co_name else []
        caller.calling = ("", [])
        texts = [text_of(value) if isinstance(value, (int, float)) else "…" for value in map(frame.f_locals.get, names)]
        call.label = f"{code.co_name}({', '.join(texts)})"
        known = [cell.alias or cell for cell in [*self.calls[0].variables.values(), *caller.variables.values()]]
        for index, name in enumerate(names):
            cell, value = self._variable(call, name), frame.f_locals.get(name)
            write = self._write(ARGUMENT, flows[index] if len(flows) == len(names) else [LOST], caller)
            if not isinstance(value, SCALARS):
                cell.alias = next((other for other in known if other.value is value), None)
            if cell.alias:
                self.cells.set_text(cell, "→ " + cell.alias.name, write)
            elif is_shown(value):
                self.cells.show(cell, value, write)

    def _follow(self, frame: Optional[FrameType]) -> Call:
        """Brings the list of calls up to date."""
        new, known = [], {id(call.frame): depth for depth, call in enumerate(self.calls)}
        while frame and id(frame) not in known:
            if frame.f_code.co_filename == SOURCE and (
                frame.f_code.co_name[0] != "<" or frame.f_locals is frame.f_globals
            ):
                new.append(frame)
            frame = frame.f_back
        del self.calls[known[id(frame)] + 1 if frame else 1 :]  # noqa: E203
        for entered in reversed(new):
            self._enter(entered)
        return self.calls[-1]

    def _call(self) -> Call:
        """Of the hook's caller. A line that has called one of the program's functions goes on as a new step."""
        if self.calls[-1].frame is not sys._getframe(2):
            self._show()
            call = self._follow(sys._getframe(2))
            self._start_step(call, call.line)
        return self.calls[-1]

    def _go_on_after_gap(self, frame: FrameType) -> None:
        self._add("steps", {"line": 0, "frame": 0, "changes": [], "gap": self.steps - 1 - self.logged})
        self.lists["steps"][-1]["frame"] = self._follow(frame).id
        self.is_logging = len(self.calls) <= MOST_RESUMED_FRAMES
        for call in self.calls:
            call.may_change, call.line, call.test = True, call.frame.f_lineno, -1
        self._show(self._write(LEFT_OUT, [LOST], self.calls[-1]))
        self.gap = len(self.lists["writes"]) - 1

    def step(self, line: int, depth: int = 1) -> bool:
        self.steps += 1
        if self.is_logging and self.calls:
            self._show()
        elif self.steps == self.resume + 1:
            self._go_on_after_gap(sys._getframe(depth))
        if self.steps == self.head + 1:
            self.is_logging = False
            if self.stops:
                self.finish_and_exit(0)
        if self.is_logging:
            call = self._follow(sys._getframe(depth))
            self._start_step(call, line)
            call.flows, call.indices, call.items = {}, [], []
            self.logged += 1
        return True

    def rounds(self, line: int, values: Iterable[Value]) -> Iterator[Value]:
        for value in values:
            yield value
            self.step(line, 2)

    def index(self, value: Value) -> Value:
        if self.is_logging:
            self._call().indices.append(value)
        return value

    def _find(self, call: Call, path: Path, is_read: bool) -> Tuple[Optional[Cell], str]:
        """The cell, and what of the path lies inside it. It takes the path's indices."""
        count = path.parts.count(None)
        indices = call.indices[len(call.indices) - count :]  # noqa: E203
        del call.indices[len(call.indices) - len(indices) :]  # noqa: E203
        code = call.frame.f_code
        if path.name in code.co_freevars:
            owners = [other for other in self.calls if path.name in other.frame.f_code.co_cellvars]
        else:
            owners = [call if path.name in code.co_varnames + code.co_cellvars else self.calls[0]]
        if not owners or len(indices) < count:
            return None, ""
        cell, rest = self._variable(owners[-1], path.name), ""
        cell = cell.alias if cell.alias and path.parts else cell
        for part in path.parts:
            key = indices.pop(0) if part is None else None
            if isinstance(cell.value, list) and isinstance(key, int):
                key = int(key) + (len(cell.value) if key < 0 else 0)
            text = f"[{text_of(key)}]" if part is None else "." + part
            if rest or not (text in cell.children or (part is None and isinstance(cell.value, (list, dict)))):
                rest += text
                continue
            cell.has_new_write |= not is_read
            cell = self.cells.keep_in_view(cell, text, key)
        return cell, rest

    def read(self, slot: int, site: int, value: Value) -> Value:
        if self.is_logging:
            call = self._call()
            cell, rest = self._find(call, self.sites[site], True)
            reading = LOST
            if cell and cell.value is not cell and is_shown(value):
                is_known = isinstance(cell.value, SCALARS + (tuple,)) and (bool(rest) or cell.value is value)
                reading = self._reading(cell.name + rest, value, cell.write if is_known else ORIGIN_LOST)
            call.flows.setdefault(slot, []).append(reading)
            self.last_read = cell
        return value

    def lose(self, slot: int, value: Value) -> Value:
        if self.is_logging:
            self._call().flows.setdefault(slot, []).append(LOST)
        return value

    def calling(self, site: int, value: Value) -> Value:
        if self.is_logging:
            self._call().calling, self.returned = self.sites[site], ("", LOST)
        return value

    def returning(self, slot: int, value: Value) -> Value:
        if self.is_logging:
            call = self._call()
            name, write = call.frame.f_code.co_name, self._write(RETURNED, call.flows.get(slot, []), call)
            self.returned = (name, self._reading(call.label, value, write))
            self.lists["steps"][-1]["returns"] = text_of(value)
        return value

    def result(self, slot: int, name: str, is_worked_out: bool, value: Value) -> Value:
        if self.is_logging:
            call, (returned_by, reading) = self._call(), self.returned
            if returned_by == name:
                call.flows[slot] = ([] if is_worked_out else call.flows.get(slot, [])) + [reading]
            elif not is_worked_out:
                call.flows.setdefault(slot, []).append(LOST)
            self.returned = ("", LOST)
        return value

    def test(self, slot: int, value: Value) -> Value:
        if self.is_logging:
            call = self._call()
            sources = [reading for reading in call.flows.get(slot, []) if reading != LOST]
            call.test = self._add("tests", {"step": len(self.lists["steps"]) - 1, "line": call.line, "from": sources})
        return value

    def wrote(self, site: int, is_update: bool, is_input: bool) -> None:
        """The cells still hold what they did before."""
        if not self.is_logging:
            return
        call, how = self._call(), INPUT if self._note_streams() and is_input else ASSIGNED
        shared = None  # a list may have other names
        for path, _ in self.sites[site]:
            self._find(call, Path(path.name, ()), False)  # so that new variables are listed in their order
        for path, slot in reversed(self.sites[site]):
            cell, rest = self._find(call, path, False)
            if not cell or rest:
                continue
            old = self._reading(cell.name, cell.value, cell.write) if cell.text is not None else -1
            flow = [old] * is_update + call.flows.get(slot, [LOST] * (slot < 0))
            cell.new_write = self._write(how, flow, call, old=old)
            cell.has_new_write = True
            shared = cell.new_write if len(self.sites[site]) == 1 and (path.parts or is_update) else None
        self._show(shared)

    def appended(self, slot: int, is_input: bool) -> None:
        if self.is_logging:
            call, how = self._call(), INPUT if self._note_streams() and is_input else ASSIGNED
            self._show(self._write(how, call.flows.get(slot, []), call))

    def item(self, slot: int, is_plain: bool, value: Value) -> Value:
        if self.is_logging:
            call, cell = self._call(), self.last_read
            if isinstance(value, list) and value and cell and cell.value is value:
                for child in (cell.child(f"[{index}]") for index in range(len(value)) if f"[{index}]" in cell.children):
                    call.items.append((child.value, False, [self._reading(child.name, child.value, child.write)]))
            else:
                call.items.append((value, is_plain, call.flows.get(slot, [])))
        return value

    def printed(self, has_fixed_options: bool) -> None:
        """Plain items are found by their text. After a format, only a lone item is sure."""
        if not self.is_logging:
            return
        call, start = self._call(), self.streams.printed
        text, at = self.streams.take_printed(LONGEST_PRINT), 0
        is_told = has_fixed_options and all(is_plain for _, is_plain, _ in call.items)
        for value, _, flow in call.items if len(call.items) > 1 else []:
            wanted = (value if isinstance(value, str) else text_of(value)).encode(errors="replace")
            found = text.find(wanted, at)
            if found < 0 or (not is_told and text.count(wanted) > sum(item[0] is value for item in call.items)):
                is_told = False
                break
            at = found + len(wanted)
            self._write(PRINTED, flow, call, start=start + found, end=start + at)
        rest = call.items[0][2] if len(call.items) == 1 else [] if is_told else [LOST]
        if self.streams.printed > start:
            self._write(PRINTED, rest, call, start=start, end=self.streams.printed)
            self.lists["steps"][-1]["printed"] = self.streams.printed

    def finish(self) -> None:
        if self.is_logging and self.calls:
            self._show()
        self.is_logging = False
        text = json.dumps(self.lists, ensure_ascii=False).encode(errors="replace")
        os.pwrite(LOG, HEADER.pack(self.head, self.resume, self.stops, self.steps, self.logged, len(text)) + text, 0)

    def finish_and_exit(self, status: int) -> None:
        self.finish()
        end_process(status)


def is_own_fault(error: BaseException) -> bool:
    """Whether the recorder raised it. Either may be the one to meet the limit of recursion."""
    place = error.__traceback__
    while place and place.tb_next:
        place = place.tb_next
    code = place.tb_frame.f_code if place else is_own_fault.__code__
    is_recorder = os.path.basename(code.co_filename).startswith("recorder") and code.co_name not in ("rounds", "open")
    return is_recorder and not isinstance(error, RecursionError)


def main() -> None:
    os.close(3)
    with plain_open(SOURCE, "rb") as file:
        tree = ast.parse(file.read(), SOURCE)
    rewriter, module = Rewriter(), ModuleType("__main__")
    tree.body = rewriter.block(tree.body)
    code = compile(ast.fix_missing_locations(tree), SOURCE, "exec", dont_inherit=True)
    recorder = Recorder(rewriter.sites)
    setattr(builtins, HOOKS, recorder)
    setattr(os, "_exit", recorder.finish_and_exit)
    atexit.register(recorder.finish)
    sys.argv, sys.modules["recorder"], sys.modules["__main__"] = [SOURCE], sys.modules["__main__"], module
    try:
        exec(code, module.__dict__)
    except Exception as error:
        if is_own_fault(error):
            atexit.unregister(recorder.finish)
        raise


main()
