"""What `serve` keeps, and what it refuses. Each guard is tried on decoy files and a server of the test's own."""
import csv
import fcntl
import io
import os
import re
import resource
import socket
import struct
import sys
import zipfile
from contextlib import suppress

import pytest
from classroom import Browser, Server, children, wait_for
from folders import SUM, make_folder, summing
from helpers import ROOT, on_terminal, qipan, run
from learners import PAWN_PYTHON, pawn_with, program, save

RIGHT, BROKEN = pawn_with(""), "int main("


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve")
    problem = make_folder(folder, {"wrong/first.c": summing("total = a;")})
    with Server(folder, "P1002", f"sum={problem}") as started:
        started.problem = problem
        yield started


def test_marks_are_those_of_grade_for_the_latest_attempts(server):
    first, second, coach = server.pupil("张 三"), server.pupil("=Li"), server.coach()
    first.hand_in(PAWN_PYTHON, "py")
    second.hand_in(summing("total = a;"), problem="sum")
    assert (first.verdict(), second.verdict()) == ("AC", "WA")
    first.hand_in(program("pawn", "edge-ones"))
    assert first.verdict() == "WA"
    first.hand_in(RIGHT, input="8，6，0，4")
    assert "1617" in first.report() and "first" in second.report()
    assert os.listdir(server.folder / "张三") == ["pawn.c"]
    marks = server.folder.parent / "marks.csv"
    qipan("grade", "P1002", f"sum={server.problem}", server.folder, "--quick", "--csv", marks)
    served = coach.ask("/coach/download/marks.csv?assignment=1").decode()
    assert sorted(row[:6] for row in csv.reader(served.splitlines())) == sorted(
        row[:6] for row in csv.reader(marks.read_text().splitlines())
    )
    assert "Graded: 1" in qipan("grade", "P1002", server.folder, "--quick").stdout
    pages = zipfile.ZipFile(io.BytesIO(coach.ask("/coach/download/feedback.zip?assignment=1")))
    assert "column are all 1" in pages.read("张三.html").decode() and "张三" not in pages.read("=Li.html").decode()


def test_a_repair_is_named_but_never_shown(server):
    pupil = server.pupil("repair")
    pupil.hand_in(RIGHT.replace("j <= m", "j < m"))
    report = pupil.report()
    assert "One small change" in report and "j &lt;= m" not in report and not re.search(r" --[a-z]", report)


def test_every_route_asks_who_is_there(server):
    """Only the routes that are listed here may answer a stranger, and only those under /coach the coach alone."""
    public = {"/", "/static/*", "/katex/*", "/codemirror/*", "/hello", "/names", "/join", "/sign-in", "/key/*"}
    routes = re.findall(r'\{"(GET|POST)", "([^"]+)"', (ROOT / "src" / "serve" / "routes.c").read_text())
    assert len(routes) > 50
    for number, (method, path) in enumerate(route for route in routes if route[1] not in public):
        is_coachs, form = path.startswith("/coach"), {"x": 1} if method == "POST" else {}
        users = {"stranger": Browser(server), "pupil": server.pupil(f"walker {number}"), "coach": server.coach()}
        allowed = {"coach"} if is_coachs else {"pupil", "coach"} if path == "/board" else {"pupil"}
        for role, user in users.items():
            answer = user.ask(path.replace("*", "marks.csv"), None, **form)
            assert (user.status in (401, 403)) == (role not in allowed), (role, method, path, answer)
            assert user.status < 500, (role, method, path, answer)
            server.key = answer["path"] if path == "/coach/new-link" and role == "coach" else server.key


def test_a_pupil_gets_nothing_of_another(server):
    pupil, other, stranger = server.pupil("own"), server.pupil("other"), Browser(server)
    attempt = pupil.hand_in(BROKEN)["id"]
    pupil.ask("/draft", item=pupil.item, pupil=pupil.ask("/me")["id"], version=0, source="mine", input="", language="c")
    assert pupil.verdict() == "CE" and pupil.ask(f"/source?attempt={attempt}") == BROKEN
    for path in ("source", "report"):
        other.ask(f"/{path}?attempt={attempt}&pupil={pupil.ask('/me')['id']}", 404)
    assert other.ask(f"/draft?item={pupil.item}") == {"version": 0}
    other.hand_in(RIGHT, pupil=pupil.ask("/me")["id"], status=409)
    pupil.ask(server.key[:-1], 403)
    for path in ("/static/../../problems/pawn/solution.c", "/static/class.sql", "/codemirror/../katex/katex.js"):
        stranger.ask(path, 404)
    stranger.ask("/join", 409, name=" ＯＷＮ\u200b")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "192.0.2.1"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"X-Qipan": ""},
    ],
    ids=str,
)
def test_other_sites_are_refused(server, headers):
    Browser(server).ask("/join", 403, headers, name="someone")


@pytest.mark.parametrize("name", ["../up", "a/b", "a\\b", ".qipan", "", " ", "x" * 31, b"\xff"])
def test_a_name_is_no_path(server, name):
    Browser(server).ask("/join", 400, name=name)


def test_limits(server):
    pupil = server.pupil("limits")
    assert "64 KB" in pupil.hand_in("x" * 65537, status=413)
    assert "64 KB" in pupil.ask("/attempts", 413, {"Content-Length": "100000000"}, source="x")
    pupil.hand_in(RIGHT, input="99 6 0 4")
    assert "Line 1 of the input" in pupil.report()
    for _ in range(3):
        pupil.hand_in(pawn_with("sleep(1);"), input="8 6 0 4")
    for _ in range(26):
        pupil.hand_in(RIGHT, input="x", status=None)
        assert pupil.status == 409 or len(pupil.attempts()) > 4
    pupil.hand_in(RIGHT, status=429)
    assert "8 MB" in server.coach().ask("/coach/roster", 413, {"Content-Length": "100000000"}, file="x")
    assert "1 GB" in server.coach().ask("/coach/import", 413, {"Content-Length": "2000000000"}, file="x")
    with socket.socket() as outside:
        assert outside.connect_ex(("127.0.0.2", server.port)) != 0


def test_a_program_reaches_nothing_but_its_own(server):
    server.pupil("neighbour").hand_in(BROKEN)
    cache = next((ROOT / "build" / "cache" / "qipan").glob("*/ready"))
    secrets = [
        server.problem / "std.c",
        server.folder / "neighbour" / "pawn.c",
        server.folder / ".qipan" / "class.db",
    ]
    secrets += [
        cache,
        server.command[0],
        f"/proc/{server.worker}/cmdline",
        f"/proc/{server.worker}/environ",
        server.folder,
    ]
    reads = " || ".join(f'open("{path}", O_RDONLY) >= 0' for path in secrets)
    signals = f"kill({server.worker}, 0) == 0 || syscall(SYS_tgkill, {server.worker}, {server.worker}, 0) == 0"
    assert all(os.access(path, os.R_OK) for path in secrets)
    pupil = server.pupil("curious")
    pupil.hand_in(pawn_with(f"if ({reads} || {signals}) return 1;", "#include <sys/syscall.h>\n"), input="8 6 0 4")
    assert pupil.verdict() == "AC"
    pupil.hand_in(f"open('{secrets[0]}')", "py", input="8 6 0 4")
    assert "PermissionError" in pupil.report()
    for source in [f'#include "{secrets[0]}"\n', f'__asm__(".incbin \\"{secrets[0]}\\"");\n{SUM}']:
        pupil.hand_in(source, problem="sum")
        assert pupil.verdict() == "CE"


def test_a_full_disk_is_an_error_that_the_pupil_sees(server):
    pupil = server.pupil("unlucky")
    usual = resource.prlimit(server.worker, resource.RLIMIT_FSIZE)
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, (100, usual[1]))
    message = pupil.hand_in(RIGHT, status=507)
    resource.prlimit(server.worker, resource.RLIMIT_FSIZE, usual)
    assert "not saved" in message and pupil.attempts() == [] and not (server.folder / "unlucky").exists()


@pytest.mark.release_only
def test_a_first_start_shows_that_it_is_busy(server, tmp_path):
    words = ("serve", "--dir", tmp_path / "new", "--port", server.port)
    shown = on_terminal(*words, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert shown.index("Preparing") < shown.index(str(server.port))


def test_refusals_to_start(server, tmp_path):
    assert "already using" in qipan("serve", "pawn", "--dir", server.folder, "--port", 0, status=2).stderr
    save(tmp_path, RIGHT, "work/张三/pawn.c")
    assert "already holds" in qipan("serve", "pawn", "--dir", tmp_path / "work", status=2).stderr
    run("gcc", ROOT / "tests" / "programs" / "without.c", "-o", tmp_path / "without", "-lseccomp")
    assert "will not start" in run(tmp_path / "without", "landlock namespaces", *server.command, status=2).stderr


@pytest.mark.release_only
@pytest.mark.slow
def test_nothing_is_lost_by_a_kill_and_a_slow_program_holds_nobody_up(tmp_path):
    with Server(tmp_path, "P1002", "--jobs", 1) as server:
        slow, quick = server.pupil("slow"), server.pupil("quick")
        slow.hand_in(pawn_with("usleep(100000);"))
        quick.hand_in(RIGHT)
        server.process.kill()
        server.process.communicate()
        server.start()
        assert quick.verdict() == "AC" and "result" not in slow.last(bool)
        assert (server.folder / "quick" / "pawn.c").read_text() == RIGHT


def test_judging_gives_way_to_pages(tmp_path):
    with Server(tmp_path, "P1002") as server:
        server.pupil("slow").hand_in(pawn_with("usleep(100000);"))
        own = os.getpriority(os.PRIO_PROCESS, server.worker)
        assert own == os.getpriority(os.PRIO_PROCESS, 0)
        assert wait_for(lambda: any(niceness(job) == min(own + 10, 19) for job in children(server.worker)))


def niceness(process):
    with suppress(ProcessLookupError):
        return os.getpriority(os.PRIO_PROCESS, process)


@pytest.mark.release_only
def test_the_network_needs_the_class_code(tmp_path, request):
    """It runs again in a network of its own, so that nothing but loopback is ever listened on."""
    if "QIPAN_OWN_NETWORK" not in os.environ:
        if run("unshare", "-rn", "true", status=None).returncode != 0:
            pytest.skip("this machine gives no network namespace")
        again = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"{__file__}::{request.node.name}"]
        assert "1 passed" in run("unshare", "-rn", *again, env={"QIPAN_OWN_NETWORK": "1"}).stdout
        return
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, 0x8914, struct.pack("16sH14x", b"lo", 1))  # SIOCSIFFLAGS, IFF_UP
    roster = save(tmp_path, "学号,姓名\n20240001,张伟\n20240002,张伟\n", "roster.csv")
    with Server(tmp_path, "P1002", "--lan", "--roster", roster) as server:
        pupil, code = Browser(server), re.search(r"Class code: (\d{6})", server.greeting)[1]
        pupil.ask("/names", 403, code="")
        pupil.ask("/join", 403, code="x", pupil=2)
        pupil.ask("/join", 403, code=code, name="李四")
        pupil.ask("/join", 200, {"Host": "192.0.2.1:8042"}, code=code, pupil=pupil.ask("/names", code=code)[1]["id"])
        pupil.ask("/me", 403, {"Host": "other.example"})
        assert pupil.ask("/me")["number"] == "20240002"
        for _ in range(1000):
            Browser(server).ask("/names", 403, code="x")
        longer = server.coach().ask("/coach/overview")["code"]
        assert len(longer) == 12 and len(Browser(server).ask("/names", code=longer)) == 1
