"""How far a recorded program has read and printed, whichever way it opens its input and output."""
import builtins
import io
import os
import sys
from typing import IO, Any, List

plain_open = builtins.open


class LineAtATime(io.FileIO):
    """So that no buffer reads ahead of the program."""

    furthest = 0

    def readinto(self, buffer: Any) -> int:
        start = self.tell()
        text = os.pread(self.fileno(), len(buffer), start)
        text = text[: text.find(b"\n") + 1 or len(text)]
        memoryview(buffer).cast("B")[: len(text)] = text
        LineAtATime.furthest = max(LineAtATime.furthest, self.seek(start + len(text)))
        return len(text)

    def readall(self) -> bytes:
        text = super().readall()
        LineAtATime.furthest = max(LineAtATime.furthest, self.tell())
        return text


class Streams:
    def __init__(self) -> None:
        self.outputs: List[IO[Any]] = [sys.stdout]
        self.copy, self.printed = 1, 0
        sys.stdin = self.open(0, closefd=False)
        setattr(builtins, "open", self.open)

    def open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if mode in ("r", "rt", "rb") and not rest and set(options) <= {"encoding", "closefd"}:
            reader = io.BufferedReader(LineAtATime(file, closefd=options.get("closefd", True)))
            return reader if mode == "rb" else io.TextIOWrapper(reader, options.get("encoding"))
        opened = plain_open(file, mode, *rest, **options)
        if opened.writable() and isinstance(file, str):
            self.outputs.append(opened)
            self.copy = os.open(file, os.O_RDONLY)
        return opened

    def take_printed(self, most: int) -> bytes:
        """The start of what was printed since the last time."""
        for output in self.outputs:
            if not output.closed:
                output.flush()
        start, self.printed = self.printed, os.fstat(self.copy).st_size
        return os.pread(self.copy, max(0, min(most, self.printed - start)), start)
