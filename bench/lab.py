"""A `qipan serve` to measure, and browsers for it."""
import json
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, NamedTuple
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from measuring import QIPAN


class Server(NamedTuple):
    address: str
    key: str
    worker: int
    start_seconds: float

    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.worker}/status").read_text())[0]) / 1024


@contextmanager
def serving(*words: str) -> Iterator[Server]:
    start = time.perf_counter()
    with subprocess.Popen([str(QIPAN), "serve", *words, "--port", "0"], stdout=subprocess.PIPE, text=True) as guard:
        try:
            assert guard.stdout
            address, key = re.findall(r"(http://[^/]*)(\S*)", "".join(guard.stdout.readline() for _ in range(3)))[1]
            worker = Path(f"/proc/{guard.pid}/task/{guard.pid}/children").read_text().split()[0]
            yield Server(address, key, int(worker), time.perf_counter() - start)
        finally:
            guard.terminate()


class Browser:
    """It stays signed in from one start of the server to the next."""

    def __init__(self) -> None:
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.waits: list[tuple[float, str]] = []

    def ask(self, server: Server, path: str, **form: object) -> Any:
        request = Request(server.address + path, urlencode(form).encode() if form else None, {"X-Qipan": "1"})
        start = time.perf_counter()
        with self.opener.open(request) as reply:
            body = reply.read()
        self.waits.append((time.perf_counter() - start, path.split("?")[0]))
        return json.loads(body) if "json" in reply.headers["Content-Type"] else body

    def hand_in(self, server: Server, item: int, source: str, language: str = "cpp") -> int:
        pupil = self.ask(server, "/me")["id"]
        return int(self.ask(server, "/attempts", pupil=pupil, item=item, language=language, source=source)["id"])

    def last_attempt(self, server: Server, item: int, until: str) -> Any:
        """It asks as often as the page does, until the attempt has that key or that state."""
        while True:
            time.sleep(0.7)
            attempt = self.ask(server, f"/item?item={item}")["attempts"][-1]
            if until in (*attempt, attempt["state"]):
                return attempt
