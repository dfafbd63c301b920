"""Each kind of clue is found where it is true, and not where it would be false."""
import re

import pytest
from folders import LIST, make_folder, summing
from helpers import ROOT, qipan, qipan_json
from learners import PAWN_PYTHON, advice, build, check, check_once, pawn_with, program, save, warnings

CORPUS = ROOT / "tests" / "corpus"
RIGHT = pawn_with("")


def line_of(text, part):
    return next(number for number, line in enumerate(text.splitlines(), 1) if part in line)


def clues(result, kind=None):
    return [clue for failure in result["failures"] for clue in failure["clues"] if kind in (None, clue["kind"])]


def attempt(tmp_path, path, *options):
    folder, name = path.split("/")
    text = (CORPUS / folder / "attempts" / name).read_text()
    problem = CORPUS / folder if (CORPUS / folder / "problem.txt").exists() else folder
    return text, check(tmp_path, problem, text, *options, name=name, clues=True)


def with_fix(text, fix):
    old, new = ("\n".join(line[2:] for line in fix.splitlines() if line[0] == sign) for sign in "-+")
    assert text.count(old) == 1
    return text.replace(old, new)


@pytest.mark.parametrize(
    "name, text, part",
    [
        ("a.c", RIGHT.replace("j <= m", "j < m"), "j < m"),
        ("a.py", PAWN_PYTHON.replace("range(n + 1)", "range(n)").replace("\n", "\r"), "range(n)"),
        pytest.param(
            "a.cpp", RIGHT.replace("- x) * (i - x)", "- y) * (i - y)"), "(i - y)", marks=pytest.mark.release_only
        ),
    ],
    ids=["c", "python", "twice in a line"],
)
def test_a_repair_names_the_line_and_its_edit_passes(tmp_path, name, text, part):
    result = check(tmp_path, "P1002", text, "--show-fix", name=name, clues=True)
    (failure,) = result["failures"]
    first = failure["clues"][0]
    assert (first["kind"], first["line"], failure["line"]) == ("repair", line_of(text, part), line_of(text, part))
    assert check(tmp_path, "P1002", with_fix(text, first["fix"]), name=name)["verdict"] == "AC"


def test_the_report_leads_with_the_cause_and_keeps_the_edit_back(tmp_path):
    text = pawn_with('fprintf(stderr, "<b>step</b> %d\\n", n);').replace("j <= m", "j < m")
    page = tmp_path / "report.html"
    done = qipan("check", "P1002", save(tmp_path, text), "--lang", "zh", "--html", page, status=1)
    line = line_of(text, "j < m")
    parts = ["WA", f"第 {line} 行", f">  {line} | ", "最小的出错输入", "程序输出", "样例也没有通过", "<b>step</b> 1", "馬"]
    places = [done.stdout.index(part) for part in parts]
    assert places == sorted(places) and "j <= m" not in done.stdout and "正在找原因" in done.stderr
    html = page.read_text()
    assert html.count("<li") == len(text.splitlines()) and "<b>" not in html and "j &lt;= m" not in html
    assert "是 <code>count(1, 1, 0, 1)</code>" in html and "`count" not in html
    assert "j &lt; m" in re.search('<li class="marked">(.*?)</li>', html)[1]


def test_quick_looks_for_no_clues(tmp_path):
    result = check(tmp_path, "P1002", RIGHT.replace("j <= m", "j < m"))
    assert clues(result) == [] and "without --quick" in advice(result)
    assert "choose one" in qipan("check", "pawn", tmp_path / "my.c", "--quick", "--show-fix", status=2).stderr
    assert (
        "cannot be replaced"
        in qipan("check", "pawn", tmp_path / "my.c", "--html", tmp_path / "my.c", "--force", status=2).stderr
    )


@pytest.mark.release_only
@pytest.mark.parametrize(
    "path, words",
    [
        ("savings/int-sums.cpp", "does not fit in an int"),
        ("beads/no-room-for-end.c", "outside an array"),
        ("silver/zero-and-no.c", "each of lines 6 and 21"),
        ("fence/board-zero.cpp", "too large by exactly 1"),
        ("socks/no-newline.c", "run together"),
        ("stroll/scan-float.c", "%f is for the type float, but here the type is double"),
    ],
)
@pytest.mark.slow
def test_repairs_of_other_kinds(tmp_path, path, words):
    text, result = attempt(tmp_path, path)
    assert len(result["failures"]) == 1 and clues(result, "repair")[0]["line"] == line_of(text, "bug:")
    assert words in advice(result) and "fix" not in clues(result)[0]


@pytest.mark.slow
def test_an_edit_that_leaves_a_stray_index_is_no_repair_and_the_index_is_not_the_cause(tmp_path):
    stray = "sink = marks[5][n - 30];\nsink = marks[6][m - 30];\nsink = marks[7][m - 40];"
    text = pawn_with(stray, "volatile int marks[9][20], sink;").replace("i <= n", "i < n")
    result = check(tmp_path, "P1002", text, clues=True)
    (clue,) = clues(result, "partial")
    assert clues(result, "repair") == [] and clue["line"] == result["failures"][0]["line"] == line_of(text, "i < n")
    assert f"A second bug is then left. Line {line_of(text, 'marks[5]')}: an array's index" in clue["text"]


@pytest.mark.slow
def test_a_stray_index_hides_no_known_mistake(tmp_path):
    spoil = "static volatile int spare[2][9]; spare[1][0] = 1; if (n == 9) n += spare[0][n];"
    text = program("pawn", "edge-ones")
    reading = re.findall(r".*scanf.*\n", text)[-1]
    result = check(tmp_path, "P1002", text.replace(reading, reading + spoil + "\n"), clues=True)
    first, second = result["failures"]
    assert first["mistakes"] == ["edge-ones"] and "reaches 9, but the last is 8" in second["clues"][0]["text"]


@pytest.mark.release_only
@pytest.mark.parametrize(
    "printed, sentences",
    [
        ("n == m ? -7 : right", ["only when n = m, and it failed every such input", "the wrong number is -7"]),
        ("right + 3 * (n >= 13)", ["only when n ≥ 13", "too large by exactly 3"]),
        ("right ? right : 1", ["only when the right answer is 0"]),
        ("count(n, m, x, y + (y < 20))", ["right if y were 1 more"]),
        ("0", ["It prints 0 for every input"]),
        ("right + ((n * 7 + m * 11 + x * 13 + y * 17) % 23 == 0) * (x - 9)", None),
    ],
    ids=["equal", "bound", "answer", "misread", "constant", "no rule"],
)
@pytest.mark.slow
def test_conditions_and_patterns_need_no_source(tmp_path, printed, sentences):
    text = pawn_with(f'long long right = count(n, m, x, y); printf("%lld", (long long)({printed})); return 0;')
    result = qipan_json("check", "P1002", "--json", "--", build(tmp_path, text), status=1)
    assert all(sentence in advice(result) for sentence in sentences or ["none of the 2048 right answers is negative"])
    assert sentences or len(clues(result)) == 1


@pytest.mark.slow
def test_a_branch_that_only_failures_take(tmp_path):
    branch = "if (n * m % 7 == 3 && count(n, m, x, y) > 0) {\n n = x * y % 5;\n m = 0;\n x = y = 0; }\n"
    text = pawn_with(branch + 'if (n == 19) puts("1"); if (m == 18) puts("2"); if (n == 17) puts("3");')
    result = check(tmp_path, "P1002", text, clues=True)
    assert [clue["line"] for clue in clues(result, "condition") if "line" in clue] == [line_of(text, "n = x * y")]


@pytest.mark.parametrize(
    "name, text, part, words",
    [
        ("a.c", pawn_with("\nfor (volatile long i = 0; i >= 0;) i++;"), "i >= 0", "is not done yet"),
        ("a.py", "i = 0\nwhile True: i += 1\n", "while", "The time goes to line 2"),
        ("a.py", "def f(n):\n    return f(n - 1) + f(n - 1) if n else 1\nf(60)\n", "def", "different sets of arg"),
        ("a.py", "def f(n):\n    return f(n - 1) + f(n - 1) if n else 1\nf(12)\nwhile 1: f\n", "while", "to line 4"),
        pytest.param(
            "a.cpp",
            "#include <queue>\nint main() { std::queue<int> q; q.push(0);\nfor (;;)\nq.push(q.back() ^ 1); }",
            "q.back()",
            "only 2 of the entries differ",
            marks=pytest.mark.release_only,
        ),
    ],
    ids=["loop", "python", "recursion", "harmless recursion", "queue"],
)
@pytest.mark.slow
def test_where_the_time_goes(tmp_path, name, text, part, words):
    result = check_once(tmp_path, text, "--time-limit", 0.5, "--memory-limit", 32, name=name, clues=True)
    (clue,) = clues(result, "time")
    assert clue["line"] == line_of(text, part) and words in clue["text"] and "Possible" not in advice(result)


def test_a_warning_is_a_clue_only_where_it_may_matter(tmp_path):
    text = pawn_with('if (x = 5) n++;\nlong long big = 1; fprintf(stderr, "%d", big);')
    result, line = check_once(tmp_path, text, clues=True), line_of(text, "x = 5")
    found = clues(result, "slip") + clues(result, "compiler")
    assert [(clue["line"], "unrelated" in clue) for clue in found] == [(line, False), (line + 1, True)]


def test_a_format_that_works_by_luck_is_a_warning(tmp_path):
    result = check_once(tmp_path, RIGHT.replace("int n, m, x, y;", "static long long n, m, x, y;"), clues=True)
    assert result["verdict"] == "AC" and "%d is for the type int, but here the type is long long" in warnings(result)


def test_a_difference_far_down_is_what_is_shown(tmp_path):
    text = qipan("show", "knight", "--solution").stdout.replace("jumps[x][y], y", "jumps[x][y] + (x == 30), y")
    own = save(tmp_path, "40 2 1 1", "own.in")
    report = qipan("check", "knight", save(tmp_path, text), "--input", own, "--quick", status=1).stdout
    assert report.count("(from line 28)") == 2 and "on line 30, value 1" in report


@pytest.mark.release_only
def test_a_fault_that_only_round_numbers_show_is_found(tmp_path):
    rules = "input\nn\na[n]\nlimits\nn = 12\n0 <= a <= 34999\n"
    folder = make_folder(tmp_path, {"problem.txt": rules, "std.c": summing("total += a >= 20000;")})
    assert check(tmp_path, folder, summing("total += a > 20000;"))["verdict"] == "WA"


@pytest.mark.slow
def test_a_program_that_only_a_plain_run_finds_slow_is_not_confirmed_input_by_input(tmp_path):
    """The quick build is linked statically, so only it has no loader."""
    text = pawn_with('if (getauxval(AT_BASE)) for (;;); puts("x");', "#include <sys/auxv.h>")
    assert check(tmp_path, "P1002", text, "--time-limit", "0.2")["verdict"] == "TLE"


def test_an_unseen_character_is_named(tmp_path):
    result = check_once(tmp_path, pawn_with("putchar(0);"))
    assert result["verdict"] == "WA" and "'\\0' is printed too" in advice(result)


def test_a_variable_left_unset_by_a_failed_read_points_at_the_large_number(tmp_path):
    rules = "input\na b\nlimits\n1 <= a,b <= 10^10\n"
    right = '#include <stdio.h>\nint main(void) { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\\n", b); }'
    folder = make_folder(tmp_path, {"problem.txt": rules, "std.c": right})
    text = "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << b; }"
    own = save(tmp_path, "3000000000 7", "own.in")
    assert "does not fit in an int" in advice(check(tmp_path, folder, text, "--input", own, name="my.cpp"))


@pytest.mark.parametrize("value, blames_form", [("sum(a) / 7", True), ("sum(a) / 7 + 5", False)])
def test_under_a_tolerance_the_decimals_are_blamed_only_when_they_lose_the_answer(tmp_path, value, blames_form):
    source = "input()\na = list(map(int, input().split()))\nprint('%%.1f' %% (%s))\n" % value
    right = summing("total += a;").replace('"%d\\n", total', '"%.9f\\n", total / 7.0')
    folder = make_folder(tmp_path, {"problem.txt": "compare: 1e-6\n" + LIST, "std.c": right})
    result = check(tmp_path, folder, source, name="my.py", clues=True)
    assert result["verdict"] == "WA"
    assert any("decimal places" in clue["text"] for clue in clues(result)) == blames_form


UNSET_TABLE = """#include <stdio.h>
int main(void) {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    long long f[25][25];
    char held[25][25] = {0};
    int dx[] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, dy[] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0)
            held[x + dx[k]][y + dy[k]] = 1;
    f[0][0] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            if (held[i][j]) continue;
            if (i) f[i][j] += f[i - 1][j];
            if (j) f[i][j] += f[i][j - 1];
        }
    printf("%lld\\n", f[n][m]);
}
"""


def test_an_overflow_of_junk_is_blamed_on_the_unset_array(tmp_path):
    own = save(tmp_path, "6 6 3 2\n", "own.in")
    result = check(tmp_path, "P1002", UNSET_TABLE, "--input", own, clues=True)
    assert "before it is set" in advice(result) and "does not fit" not in advice(result)


@pytest.mark.release_only
def test_junk_is_not_put_down_to_a_stray_index(tmp_path):
    text = UNSET_TABLE.replace("if (x + dx[k] >= 0 && y + dy[k] >= 0)", "")
    said = advice(check(tmp_path, "P1002", text, name="a.cpp", clues=True))
    assert "Line 10: an array's index reaches -1" in said and "the same fault" not in said


def test_a_sign_is_not_taken_for_a_count_of_digits(tmp_path):
    text = """#include <stdio.h>
int main(void) {
    int hand = 0, saved = 0, cost;
    for (int month = 1; month <= 12 && scanf("%d", &cost) == 1; month++) {
        hand += 300 - cost;
        if (hand < 0) return printf("-%d\\n", month), 0;
        saved += hand / 100 * 100, hand %= 100;
    }
    printf("Total: %d\\n", hand + saved / 5 * 6);
}
"""
    assert "only when the right answer ≥ 0" in advice(check(tmp_path, "P1089", text, clues=True))


@pytest.mark.release_only
def test_a_slip_after_an_else_is_repaired_on_its_own_line(tmp_path):
    text = """#include <stdio.h>
long long f[25] = {1};
int main(void) {
    int n, m, x, y;
    scanf("%d%d%d%d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int d = (i - x) * (i - x) + (j - y) * (j - y);
            if (d == 0 || d == 5) f[j] = 0;
            else if (j > 0) f[j] += f[j - 1];
        }
    }
    printf("%lld\\n", f[n]);
}
"""
    assert "One small change on line 13 " in advice(check(tmp_path, "P1002", text, clues=True))
