"""The fork server for Python and the cache of headers change nothing but the time."""
import os
import subprocess

import pytest
from helpers import ENVIRONMENT, QIPAN
from learners import PAWN_PYTHON, PAWN_TABLE, check, check_once, named, save

pytestmark = [pytest.mark.release_only, pytest.mark.slow]
EVERYTHING = (
    "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n"
    + PAWN_TABLE
    + "int main() { int n, m, x, y; std::cin >> n >> m >> x >> y; std::cout << count(n, m, x, y); }\n"
)
IN_MAIN = "def main():" + PAWN_PYTHON.replace("\n", "\n    ") + "\n"


@pytest.mark.parametrize(
    "text, options",
    [
        (PAWN_PYTHON + "exit(0)\nprint(1)\n", []),
        (IN_MAIN + "if __name__ == '__main__':\n    main()\n", []),
        (IN_MAIN + "import threading\nthreading.Thread(target=main).start()\n", []),
        (IN_MAIN + "import atexit\natexit.register(main)\n", []),
        (
            "import sys\nsys.stdin = open('a.in')\nout = open('a.out', 'w')" + PAWN_PYTHON[:-2] + ", file=out)",
            ["--file-io", "a"],
        ),
    ],
    ids=["exit", "name", "thread", "atexit", "unclosed file"],
)
def test_a_right_python_program_passes_from_the_server(tmp_path, text, options):
    # Only a copy from the server has no site-wide start-up, so a plain run would fail.
    result = check(tmp_path, "P1002", "import sys\nassert sys.flags.no_site\n" + text, *options, name="a.py")
    assert (result["verdict"], result["cases"], result["notes"]) == ("AC", 2048, [])


def test_a_failure_from_the_server_alone_is_no_failure(tmp_path):
    result = check_once(tmp_path, "import sys\nassert not sys.flags.no_site" + PAWN_PYTHON, name="a.py")
    assert (result["verdict"], result["notes"]) == ("AC", [])


def test_a_python_mistake_is_named_and_minimal(tmp_path):
    result = check(tmp_path, "P1002", PAWN_PYTHON.replace("(0, 5)", "(5,)"), name="a.py")
    assert named(result) == ["horse-point-free"] and result["failures"][0]["minimal"]


def test_the_cache_is_shared_bounded_and_mended(tmp_path):
    cache, env = tmp_path / "cache" / "qipan", {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    for age, name in enumerate(["recent", "old"], 1):
        os.utime(save(cache / name, "", "ready"), (1000 // age,) * 2)
        os.truncate(save(cache / name, "", "sparse"), 500 << 20)
    (cache / "just-begun").mkdir()
    os.utime(save(cache / "abandoned", "", "half").parent, (1, 1))
    command = [QIPAN, "check", "P1002", save(tmp_path, EVERYTHING, "a.cpp")]
    both = [subprocess.Popen(command, env={**ENVIRONMENT, **env}) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0]
    headers = sorted(cache.glob("*/bits/*.gch"))
    assert len(headers) == 2 and (cache / "recent").exists() and not (cache / "old").exists()
    assert (cache / "just-begun").exists() and not (cache / "abandoned").exists()

    made = [path.stat().st_mtime_ns for path in headers]
    assert check_once(tmp_path, EVERYTHING, name="a.cpp", env=env)["verdict"] == "AC"
    assert [path.stat().st_mtime_ns for path in headers] == made
    for path in headers:
        os.truncate(path, 1 << 20)
    result = check_once(tmp_path, EVERYTHING, name="a.cpp", env=env)
    assert (result["verdict"], result["warnings"], list(cache.glob("*/bits/*.gch"))) == ("AC", [], [])


def test_an_unwritable_cache_only_costs_time(tmp_path):
    result = check_once(tmp_path, EVERYTHING, name="a.cpp", env={"XDG_CACHE_HOME": str(save(tmp_path, "", "file"))})
    assert (result["verdict"], result["warnings"]) == ("AC", [])
