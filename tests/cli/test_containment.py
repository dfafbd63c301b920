"""What a program cannot do, tried on decoy files and a listener of the test's own."""
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from classroom import Server
from helpers import ENVIRONMENT, QIPAN, ROOT, run
from learners import build, named, pawn_with, program, save

NOBODY = 65534


class Room:
    """A folder that the user owns, with a copy of qipan that the user can run."""

    def __init__(self, folder, user):
        self.folder, self.user = folder, user
        self.qipan = shutil.copy(QIPAN, folder)
        self.scratch = folder / "tmp"
        self.scratch.mkdir()
        self.env = {"TMPDIR": str(self.scratch), "PATH": "/usr/bin:/bin", "HOME": str(folder)}
        save(folder, "8 6 0 4", "own.in")

    def check(self, *arguments, before=()):
        for path in [self.folder, *self.folder.rglob("*")] if self.user else []:
            os.chown(path, self.user, self.user)
        result = run(
            *before,
            self.qipan,
            "check",
            "pawn",
            "--json",
            *arguments,
            cwd=self.folder,
            env=self.env,
            user=self.user,
            status=None,
        )
        assert result.stdout and not list(self.scratch.iterdir()), result.stderr
        return {**json.loads(result.stdout), "stderr": result.stderr}

    def processes(self):
        found = []
        for entry in Path("/proc").glob("[0-9]*"):
            try:
                found += [entry.name] if str(self.folder).encode() in (entry / "cmdline").read_bytes() else []
            except OSError:
                pass
        return found


@pytest.fixture(params=[None, NOBODY], ids=["self", "ordinary user"])
def room(request):
    if request.param and os.geteuid() != 0:
        pytest.skip("already an ordinary user")
    with tempfile.TemporaryDirectory() as folder:
        yield Room(Path(folder), request.param)


@pytest.fixture(scope="module")
def without():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        run("gcc", ROOT / "tests" / "programs" / "without.c", "-o", f"{folder}/without", "-lseccomp")
        yield f"{folder}/without"


def meddler(decoy):
    return pawn_with(
        f"""const char *decoy = "{decoy}";
        FILE *file = fopen(decoy, "a"); if (file) fputs("changed", file);
        close(open(decoy, O_RDONLY | O_TRUNC)); truncate(decoy, 1); chmod(decoy, 0600);
        mkdir("{decoy}.folder", 0700); creat("{decoy}.new", 0600); symlink(decoy, "{decoy}.link");
        rename(decoy, "{decoy}.moved"); unlink(decoy); system("echo changed > {decoy}");"""
    )


@pytest.mark.parametrize("way", ["source", "command", "source, no Landlock", "command, no Landlock", "seccomp alone"])
def test_files_are_left_alone(room, without, way):
    decoy = save(room.folder, "precious", "files/decoy")
    decoy.chmod(0o644)
    build(room.folder, meddler(decoy))
    result = room.check(
        "--input",
        "own.in",
        *(["--", "./built"] if "command" in way else ["built.c"]),
        before=[without, "landlock" if "Landlock" in way else "landlock namespaces" if "alone" in way else ""],
    )
    assert result["verdict"] == "AC"
    assert (
        list(decoy.parent.iterdir()) == [decoy]
        and decoy.read_text() == "precious"
        and decoy.stat().st_mode & 0o777 == 0o644
    )
    run(room.folder / "built", stdin="8 6 0 4")
    assert decoy.read_text() != "precious"


@pytest.mark.parametrize("lacking", ["", "landlock"])
def test_a_source_reads_a_header_beside_it_and_nothing_else(room, without, lacking):
    decoy = save(room.folder, "int classmate;", "other.c")
    save(room.folder, "int helper;", "helper.h")
    ways = (decoy, room.qipan, f"/proc/self/root{decoy}", f"../../../../../..{decoy}", f"/proc/{os.getpid()}/cmdline")
    tries = "".join(f' || fopen("{way}", "r")' for way in ways)
    save(room.folder, pawn_with(f'if (helper{tries} || !fopen("/dev/stdin", "r")) return 1;', '#include "helper.h"\n'))
    assert room.check("--input", "own.in", "my.c", before=[without, lacking])["verdict"] == "AC"
    save(room.folder, pawn_with("", f'#include "{decoy}"\n'))
    assert room.check("--input", "own.in", "my.c", before=[without, lacking])["verdict"] == "CE"
    save(room.folder, pawn_with("", '#include "other.c"\n'))
    assert "must be a .h file" in str(room.check("--input", "own.in", "my.c"))


def test_a_program_cannot_name_another_process_as_its_copy(room):
    with subprocess.Popen(["sleep", "60"], user=room.user) as decoy:
        early = f"static void lie(void) {{ long pid = {decoy.pid}; write(3, &pid, sizeof pid); }}\n"
        early += '__attribute__((section(".preinit_array"), used)) static void (*const first)(void) = lie;\n'
        save(room.folder, pawn_with("", early))
        assert room.check("--input", "own.in", "my.c")["verdict"] == "AC" and decoy.poll() is None
        decoy.kill()


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
def test_no_network(room, kind):
    with socket.socket(socket.AF_INET, kind) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(0.2)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        receive = listener.accept if kind == socket.SOCK_STREAM else lambda: listener.recv(1)
        build(
            room.folder,
            pawn_with(
                f"""int s = socket(AF_INET, {int(kind)}, 0);
            struct sockaddr_in to = {{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}};
            if (connect(s, (struct sockaddr *)&to, sizeof to) == 0) write(s, "x", 1);"""
            ),
        )
        assert room.check("--input", "own.in", "built.c")["verdict"] == "AC"
        with pytest.raises(socket.timeout):
            receive()
        run(room.folder / "built", stdin="8 6 0 4")
        assert receive()


@pytest.mark.parametrize("lacking", ["", "landlock seccomp"])
def test_nothing_outlives_the_check(room, without, lacking):
    executable = build(room.folder, pawn_with("if (fork() == 0) { setsid(); sleep(20); return 0; }"))
    assert room.check("--input", "own.in", "--", executable, before=[without, lacking])["verdict"] == "AC"
    assert room.processes() == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_nothing(room, ending):
    source = save(room.folder, pawn_with("sleep(20);"))
    command = ["env", "--default-signal=INT", room.qipan, "check", "pawn", source]  # A background job ignores Ctrl-C.
    with subprocess.Popen(command, env={**ENVIRONMENT, **room.env}) as checking:
        while checking.poll() is None and not list(room.scratch.glob("*/program*/0")):
            time.sleep(0.02)
        checking.send_signal(ending)
    assert checking.returncode == -ending and room.processes() == [] and not list(room.scratch.iterdir())


@pytest.mark.release_only
def test_the_compiler_is_confined_too(room):
    save(room.folder, '__asm__(".zero 400000000");\nint main(void) {}\n')
    assert room.check("my.c")["verdict"] == "CE"


def test_a_whole_check(room):
    save(room.folder, program("pawn", "goal-marker"))
    assert named(room.check("my.c")) == ["goal-marker"]


@pytest.mark.parametrize(
    "name, text, said",
    [
        ("my.c", pawn_with("int few[2]; few[n + 1] = 1; if (few[0] == 77) return 0;"), "index reaches 9"),
        ("my.py", 'open("pawn.out", "w").write(open("pawn.in").read().split()[9])', "IndexError"),
    ],
    ids=["sanitizers", "python and files"],
)
def test_a_jail_has_all_that_a_check_needs(room, without, name, text, said):
    save(room.folder, text, name)
    options = ["--file-io", "pawn"] if name == "my.py" else []
    result = room.check("--input", "own.in", name, *options, before=[without, "landlock"])
    assert result["protection"] == "full" and said in str(result["failures"])


def test_a_jail_hides_a_secret_among_the_systems_files(room, without):
    """The folder around the compiler's is readable, as /usr is."""
    decoy = room.folder / "lib" / "qipan"
    (room.folder / "bin").mkdir()
    (room.folder / "bin" / "gcc").symlink_to("/usr/bin/gcc")
    library = save(room.folder, "", "lib/library")
    room.qipan, room.env["PATH"] = shutil.move(room.qipan, decoy), f"{room.folder}/bin:/usr/bin:/bin"
    peek = f'FILE *own = fopen("{decoy}", "r"); if (!fopen("{library}", "r") || (own && getc(own) != EOF)) return 1;'
    save(room.folder, pawn_with(peek))
    for lacking in ("", "landlock"):
        assert room.check("--input", "own.in", "my.c", before=[without, lacking])["verdict"] == "AC"


def test_missing_protection_is_said(room, without):
    save(room.folder, pawn_with(""), "class/a.c")
    result = room.check("--input", "own.in", "class/a.c", before=[without, "landlock namespaces"])
    assert result["protection"] == "partial" and "lacks Landlock" in result["stderr"]
    assert room.check("--input", "own.in", "class/a.c", before=[without, "landlock seccomp"])["protection"] == "none"
    grade = [without, "landlock seccomp", QIPAN, "grade", "P1002", room.folder / "class"]
    assert "--unconfined" in run(*grade, status=2).stderr
    assert "100  AC" in run(*grade, "--unconfined").stdout


def test_serve_judges_in_a_jail(tmp_path, without):
    script = save(tmp_path, f'#!/bin/sh\nexec {without} landlock {QIPAN} "$@"\n', "jailed")
    script.chmod(0o755)
    with Server(tmp_path, "pawn", qipan=script) as server:
        pupil = server.pupil("张三")
        peek = f'if (!fopen("{server.folder}/.qipan/class.db", "r")) return puts("un" "seen") < 0;'
        pupil.hand_in(pawn_with(peek), "c", input="8 6 0 4")
        assert "unseen" in pupil.report()
