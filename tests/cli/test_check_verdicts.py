"""Each verdict, the habits that must not change one, and the slips that get a hint."""
import os
import subprocess

import pytest
from helpers import QIPAN, on_terminal, qipan, qipan_json, run
from learners import PAWN_PYTHON, PAWN_TABLE, advice, build, check, check_once, pawn_with, program, save

QUICK = ("--time-limit", "0.2")


@pytest.mark.parametrize(
    "verdict, hint, statements, top",
    [
        ("TLE", "endless loop", "for (volatile int i = 0;; i = 0) {}", ""),
        ("TLE", "waited", "sleep(1000);", ""),
        ("OLE", "far more", 'for (;;) puts("1");', ""),
        ("RE", "null pointer", "*(volatile int *)(long)(n - 8) = 1;", ""),
        ("RE", "division by zero", "n /= x;", ""),
        ("RE", "aborts here", "assert(n < 0);", ""),
        ("RE", "status 3", "exit(3);", ""),
        (
            "MLE",
            "more than 64 MB",
            "for (;;) { keep = malloc(1 << 20); memset(keep, 1, 1 << 20); }",
            "char *volatile keep;",
        ),
        ("MLE", "more than 64 MB", "keep = malloc(1u << 31); memset(keep, n, 1u << 31);", "char *volatile keep;"),
        ("MLE", "array big", "memset(big, n, sizeof big);", "int big[200000000];"),
        (
            "MLE",
            "recursion",
            "down(-1);",
            "int down(int k) { volatile char a[99]; a[0] = 1; return k ? down(k - 1) + a[0] : 0; }",
        ),
        (
            "AC",
            "",
            "down(300000);",
            "int down(int k) { volatile char a[99]; a[0] = 1; return k ? down(k - 1) + a[0] : 0; }",
        ),
        ("UB", "reaches -1, but the first is 0", "marks[x - 1] = 1;", "volatile int marks[30];"),
        (
            "UB",
            "never set",
            "int unset[9]; if (*(volatile int *)&unset[n] == -16843010 || unset[0] == 7) n++;",
            "",
        ),
        ("WA", "never set", "int unset; n += *(volatile int *)&unset < 0 ? 1 : 2;", ""),
        ("WA", "prompt", 'printf("Enter n: ");', ""),
        ("WA", "freopen", 'freopen("pawn.out", "w", stdout);', ""),
        ("WA", "printed nothing", "return 0;", ""),
    ],
    ids=lambda value: value[:16],
)
def test_verdicts(tmp_path, verdict, hint, statements, top):
    result = check_once(
        tmp_path, pawn_with(statements, top), "--memory-limit", 64, *(QUICK if verdict == "TLE" else ())
    )
    assert result["verdict"] == verdict and hint in advice(result)


def test_undefined_behaviour_comes_with_its_line(tmp_path):
    text = pawn_with("marks[x - 1] = 1;", "volatile int marks[30];")
    result = check(tmp_path, "pawn", text)
    failure = result["failures"][0]
    assert (result["verdict"], failure["input"], failure["got"]) == ("UB", "1 1 0 1\n", failure["expected"])
    assert "marks[x - 1]" in text.splitlines()[failure["line"] - 1]


@pytest.mark.release_only
def test_failing_only_with_the_horse_outside_is_said(tmp_path):
    result = check(tmp_path, "P1002", pawn_with("assert(x <= n && y <= m);"), clues=True)
    assert result["failures"][0]["input"] == "1 1 0 2\n" and result["failures"][0]["minimal"]
    assert "horse is outside the rectangle" in advice(result)


@pytest.mark.release_only
def test_a_slow_method_times_out_with_evidence(tmp_path):
    result = check(tmp_path, "P1002", program("pawn_search", "memo_backward"), "--time-limit", "0.05", clues=True)
    assert result["verdict"] == "TLE" and "the same calls are made again and again" in advice(result)


HABITS = (
    (
        "\ufeff#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\nint size;\n"
        + PAWN_TABLE
        + """
struct Counter { int runs; Counter() { runs = getchar(); ungetc(runs, stdin); } } reads_before_main;
signed main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    int n, m, x, y;
    while (cin >> n >> m >> x >> y) {
        cerr << "debug " << size++ << endl;
        cout << count(n, m, x, y);
    }
    system("pause");
}
"""
    )
    .replace("\n", "\r\n")
    .encode()
    + "// 过河卒\r\n".encode("gbk")
)


@pytest.mark.slow
def test_habits_upset_nothing(tmp_path):
    result = check(tmp_path, "pawn", HABITS, name="张 三/过河 卒.CPP")
    assert (result["verdict"], result["widest"]["verdict"], result["notes"]) == ("AC", "AC", [])
    assert check_once(tmp_path, HABITS, "--std", "c++17", name="new.cpp")["verdict"] == "CE"


def test_globals_named_like_library_functions(tmp_path):
    text = (
        "#include <stdio.h>\nint read, write, fork, close, link[9], index;\n"
        + PAWN_TABLE
        + """
int main(void) { scanf("%d%d%d%d", &read, &write, &fork, &close); printf("%lld", count(read, write, fork, close)); }"""
    )
    assert check_once(tmp_path, text)["verdict"] == "AC"


@pytest.mark.parametrize(
    "name, text, hint",
    [
        ("a.cpp", "```cpp\nint main() {}\n```\n", "line 1 is a Markdown fence"),
        ("a.cpp", '// 注释：好\nint main() {\n    const char *s = "，"；\n}\n', "line 3 has a full-width"),
        ("a.cpp", "int main() {\n    return 0；\n}\n".encode("gbk"), "line 2 has a full-width"),
        ("a.cpp", "#include <windows.h>\nint main() {}\n", "only on Windows"),
        ("a.cpp", "int main() {}".encode("utf-16"), "UTF-16"),
        ("a.cpp", "int main() {\n    int a，b;\n    return b = 0;\n}\n", "line 2 has a full-width"),
        ("a.c", "int main(void) {\n    int a，b;\n    return a = 0;\n}\n", "line 2 has a full-width"),
        ("a.py", "# 注释：好\nprint（1）\n", "line 2 has a full-width"),
        ("a.py", "print(1)\n# 卒\n".encode("gbk"), "# coding: gbk"),
        ("a.c", "int helper(void) { return 0; } // 没有 main。\n", "no main function"),
        ("a.cpp", "#include <cmath>\nint x1, y1;\nint main() {}\n", "y1 is already a name in the standard library"),
        (
            "a.cpp",
            "#include <iterator>\nusing namespace std;\nint next[9];\nint main() { next[0] = 1; }",
            "next is alr",
        ),
        ("a.c", "#include <time.h>\nint time[9];\nint main(void) {}\n", "time is already a name"),
        ("a.cpp", "题目描述：棋盘上有一个过河卒，需要走到目标点。\nint main() {}\n", "line 1 is text and not code"),
        ("a.py", "print(1)\nThe pawn must walk from A to B.\n", "line 2 is text and not code"),
        ("a.cpp", "int main() {\n    int a = 1\n    return a;\n}\n", "missing before line 3"),
        ("a.cpp", "int main() {\n    return total;\n}\n", "total, on line 2, is not declared"),
        ("a.py", "if 1:\nprint(1)\n", "line 2 is indented wrongly"),
        ("a.cpp", "struct a {};\nint main() { return a(); }\n", ""),
    ],
    ids=lambda value: str(value)[:12],
)
def test_compile_errors(tmp_path, name, text, hint):
    result = check(tmp_path, "pawn", text, name=name)
    assert (result["verdict"], result["failures"]) == ("CE", []) and result["compiler"]
    assert hint in advice(result) and bool(hint) == bool(result["notes"])


def test_output_that_is_not_text_is_replaced_and_cut(tmp_path):
    failure = check_once(tmp_path, pawn_with('for (int i = 0; i < 9999; i++) printf("\\xff\\033[2J");'))["failures"][0]
    assert failure["got"].startswith("\ufffd") and failure["got"].endswith("[...]") and failure["got_cut"]
    assert "\033" not in qipan("check", "pawn", tmp_path / "my.c", "--input", tmp_path / "own.in", status=1).stdout


def test_file_io(tmp_path):
    text = pawn_with("").replace(
        "int n, m, x, y;", 'int n, m, x, y; freopen("zu.in", "r", stdin); freopen("zu.out", "w", stdout);'
    )
    assert check(tmp_path, "P1002", text, "--file-io", "zu")["verdict"] == "AC"
    assert "never opens zu.out" in advice(
        check_once(tmp_path, text.replace('freopen("zu.out", "w", stdout);', ""), "--file-io", "zu")
    )
    flood = text.replace("return 0;", 'for (;;) puts("1");')
    assert check_once(tmp_path, flood, "--file-io", "zu")["verdict"] == "OLE"


def test_python(tmp_path):
    crash = check_once(tmp_path, PAWN_PYTHON + "print(f[m + 1])\n", name="a.py")
    assert (crash["verdict"], crash["failures"][0]["line"]) == ("RE", 8) and "IndexError" in advice(crash)
    assert check_once(tmp_path, "a = [0] * 10**9", name="a.py")["verdict"] == "MLE"


@pytest.mark.release_only
def test_any_command(tmp_path):
    build(tmp_path, program("pawn", "edge-ones"))
    result = qipan_json("check", "pawn", "--json", "--", "sh", "-c", "cat | ./built", cwd=tmp_path, status=1)
    assert result["failures"][0]["mistakes"] == ["edge-ones"]


def test_a_right_command_passes(tmp_path):
    own = save(tmp_path, "8 6 0 4", "own.in")
    assert "AC" in qipan("check", "pawn", "--input", own, "--", "echo", "1617").stdout


def test_troubles_of_qipan_are_not_verdicts(tmp_path):
    source = save(tmp_path, pawn_with(""))
    assert "gcc is not installed" in qipan("check", "pawn", source, env={"PATH": str(tmp_path)}, status=2).stderr
    assert "no fault of the program" in qipan("check", "pawn", source, "--std", "c77", status=2).stderr
    assert "cannot read" in qipan("check", "pawn", tmp_path / "none.c", status=2).stderr
    assert "no command" in qipan("check", "pawn", "--", "./nothing", status=2).stderr
    assert "after --" in qipan("check", "pawn", "Main.java", status=2).stderr


@pytest.mark.slow
def test_a_busy_machine_changes_no_verdict(tmp_path):
    text = pawn_with("while (clock() < CLOCKS_PER_SEC * 0.7) {}", "#include <time.h>\n")
    executable, own = build(tmp_path, text), save(tmp_path, "8 6 0 4", "own.in")
    work = "def work():\n    while time.process_time() < 0.7:\n        pass\n    print(1617)\n"
    threaded = save(tmp_path, f"import threading, time\n{work}threading.Thread(target=work).start()\n", "a.py")
    pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    hogs = [
        subprocess.Popen([*pinned, "timeout", "40", "sh", "-c", "while :; do :; done"], start_new_session=True)
        for _ in range(5)
    ]
    try:
        programs = [["--", executable], [threaded]]
        results = [run(*pinned, QIPAN, "check", "pawn", "--input", own, *words) for words in programs]
    finally:
        for hog in hogs:
            hog.terminate()
            hog.wait()
    assert all("AC" in result.stdout and "Warning" not in result.stdout for result in results)


def test_progress_shows_on_a_terminal(tmp_path):
    shown = on_terminal("check", "pawn", "--input", save(tmp_path, "8 6 0 4", "own.in"), "--", "sleep", "1")
    assert "Checking" in shown and "WA" in shown
