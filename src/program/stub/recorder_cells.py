"""What recorder.py shows of a program's variables: the twin of clues/trace/cells.c."""
from collections import deque
from itertools import islice
from operator import is_
from typing import Any, Dict, Iterable, List, Optional, Tuple

MOST_CELLS, MOST_ROWS, MOST_ITEMS, MOST_PARTS, LONGEST_TEXT = 700, 26, 64, 6, 200
SCALARS = (int, float, str, bytes, bool, complex, range, type(None))
ORIGIN_LOST = -2


def members_of(value: Any) -> Optional[Dict[str, Any]]:
    """Of an object of one of the program's own classes."""
    is_own = type(value).__module__ == "__main__" and not isinstance(value, (type, list, dict, tuple))
    return getattr(value, "__dict__", None) if is_own else None


def is_shown(value: Any) -> bool:
    return isinstance(value, SCALARS + (list, dict, tuple, set, frozenset, deque)) or members_of(value) is not None


def text_of(value: Any, depth: int = 0) -> str:
    """It runs none of the program's code, and takes little time whatever the value."""
    if isinstance(value, int) and value.bit_length() > 4 * LONGEST_TEXT:
        return "…"
    if type(value) in SCALARS:
        text = repr(value[: LONGEST_TEXT + 1] if isinstance(value, (str, bytes)) else value)
        return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    members = members_of(value)
    if depth > 2 or not is_shown(value) or isinstance(value, SCALARS):
        return "…"
    items = members.values() if members is not None else value.items() if isinstance(value, dict) else value
    texts: List[str] = []
    for item in islice(items, MOST_ITEMS):
        if sum(map(len, texts)) < LONGEST_TEXT:
            texts.append(text_of(item, depth + 1))
    brackets = "[]" if isinstance(value, (list, deque)) else "{}" if isinstance(value, (set, dict)) else "()"
    return brackets[0] + ", ".join(texts + ["…"] * (len(texts) < len(items))) + brackets[1]


class Cell:
    def __init__(self, path: List[Any], name: str) -> None:
        self.path, self.name = path, name
        self.id: Optional[int] = None
        self.text: Optional[str] = None
        self.value: Any = self
        self.write = ORIGIN_LOST
        self.new_write: Optional[int] = None  # of the statement that has just named it
        self.has_new_write = False  # it, or a part of it
        self.children: Dict[str, Cell] = {}
        self.far: Dict[str, Any] = {}  # the keys of the children that lie past those shown at first
        self.flat: Optional[List[Any]] = None  # a list of plain values, as it was last shown
        self.length = 0
        self.alias: Optional[Cell] = None

    def child(self, part: str) -> "Cell":
        if part not in self.children:
            self.children[part] = Cell(self.path + [part], self.name + part)
        return self.children[part]


class Cells:
    def __init__(self, recording: Dict[str, List[Any]]) -> None:
        self.recording = recording

    def set_text(self, cell: Cell, text: Optional[str], write: int, is_forced: bool = False) -> None:
        if text == cell.text and not (is_forced and text is not None):
            return
        if cell.id is None:
            cell.id = len(self.recording["cells"])
            self.recording["cells"].append(cell.path)
        step = self.recording["writes"][write]["step"] if write >= 0 else -1
        change: List[object] = [cell.id] if text is None else [cell.id, text, step]
        self.recording["steps"][-1]["changes"].append(change)
        cell.text, cell.write = text, write

    def hide(self, cell: Cell) -> None:
        self.set_text(cell, None, ORIGIN_LOST)
        cell.value, cell.flat = cell, None
        for child in cell.children.values():
            self.hide(child)

    def keep_in_view(self, cell: Cell, part: str, key: Any) -> Cell:
        child = cell.child(part)
        if child.value is child and part[0] == "[":
            cell.far[part] = key
            for found, item in self.parts_of(cell, cell.value, 0) or []:
                if found == part and (isinstance(item, (list, dict)) or not cell.has_new_write):
                    self.show(child, item, ORIGIN_LOST, room=0)
        return child

    def parts_of(self, cell: Cell, value: Any, room: int) -> Optional[Iterable[Tuple[str, Any]]]:
        if isinstance(value, list):
            count = min(room, MOST_ROWS if value and isinstance(value[0], list) else MOST_ITEMS)
            far = [(part, value[key]) for part, key in cell.far.items() if isinstance(key, int) and key < len(value)]
            return [(f"[{index}]", item) for index, item in enumerate(value[:count])] + far
        if isinstance(value, dict):
            far = [(part, dict.get(value, key)) for part, key in cell.far.items() if key in value]
            return [(f"[{text_of(key)}]", item) for key, item in islice(value.items(), min(room, MOST_ITEMS))] + far
        members = members_of(value)
        return None if members is None else [("." + name, item) for name, item in members.items() if is_shown(item)]

    def show(self, cell: Cell, value: Any, write: int, is_forced: bool = False, room: int = MOST_CELLS) -> None:
        """Whatever has changed was changed by this write, unless it has a new one of its own."""
        is_touched, cell.has_new_write = is_forced or cell.has_new_write, False
        if cell.new_write is not None:
            write, is_forced, cell.new_write = cell.new_write, True, None
        is_same = value is cell.value and not is_touched
        if is_same and isinstance(value, SCALARS):
            return
        if is_same and cell.flat and not cell.far and len(value) == cell.length and all(map(is_, value, cell.flat)):
            return
        cell.value, cell.flat = value, None
        found = self.parts_of(cell, value, room) if len(cell.path) <= MOST_PARTS else None
        parts = dict(found or [])
        if parts and is_forced and write >= 0:
            self.recording["writes"][write].update({"from": [], "lost": True})  # the items have no one source
        for part, item in parts.items():
            self.show(cell.child(part), item, write, is_forced, room // len(parts))
        for part, child in cell.children.items():
            if part not in parts and child.value is not child:
                if child.text is not None and not is_forced:
                    self.recording["steps"][-1].setdefault("removed", []).append(child.id)
                self.hide(child)
        is_sized = isinstance(value, (list, dict))
        if parts:
            self.set_text(cell, f"[… × {len(value)}]" if is_sized and len(parts) < len(value) else None, write)
        else:
            self.set_text(cell, text_of(value), write, is_forced)
        if isinstance(value, list) and all(isinstance(item, SCALARS) for item in parts.values()):
            cell.flat, cell.length = list(parts.values()), len(value)
