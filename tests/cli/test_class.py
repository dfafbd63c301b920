"""Homework as it really arrives: every file is graded, or listed with the reason."""
import gzip
import os
import re
import tarfile
import zipfile

import pytest
from archives import rarred, seven_zipped, tarred, zipped, zipped_with_unicode_paths
from folders import SUM, make_folder
from helpers import qipan, qipan_json
from learners import save

# Most of these tests are about which file is chosen, and a source that does not compile is graded at once.
BROKEN = "print("


def lay_out(folder, files):
    for name, text in files.items():
        save(folder / "c", text, os.fsdecode(name))


def grade(folder, *words, work="c", problems=("pawn",)):
    return qipan_json("grade", *problems, work, "--json", "--quick", *words, cwd=folder)


def chosen(result):
    return {entry["name"]: entry["source"] or entry["status"] for entry in result["entries"]}


def reasons(result):
    return {file["path"]: file["reason"] for file in result["unused"]}


def test_every_file_is_graded_or_listed(tmp_path):
    graded = {
        "孙七": "孙七_过河卒.py",
        "赵六": "赵六/P1002 过河卒.py",
        "李四": "李四/Desktop/作业/P1002.py",
        "twice": "twice/pawn.py.py",
        "notepad": "notepad.py.txt",
        "lone": "lone/未命名1.py",
        "U12": "U12_P7_R1_S1@100.py.py3",
        "copy": "copy/a/pawn.py",
        "spawn": "spawn.py",
        "folder": "folder/过河卒/main.py",
        "王五": "过河卒/王五.py",
    }
    listed = {
        "copy/b/pawn.py": "the same as copy/a/pawn.py",
        "李四/test.py": "does not say the problem",
        "张三_跳马.py": "another problem: horse",
        "d.pas": "only C, C++ and Python",
        "周八.txt": "does not say its language",
        "README.txt": "not a .cpp",
        "e.rar": "damaged",
        "bad.zip": "damaged",
        "two/pawn.py": "more than one source",
    }
    litter = {"李四/a.exe": "", "李四/pawn.in": "", "__MACOSX/x.py": "", ".git/y.py": ""}
    others = {"two/过河卒(2).py": "print(2", "吴九.zip": zipped({"x/inner.zip": zipped({"pawn.py": BROKEN, "a.o": ""})})}
    lay_out(tmp_path, {**dict.fromkeys([*graded.values(), *listed], BROKEN), **litter, **others, "README.txt": "Hello"})
    (tmp_path / "c" / "empty").mkdir()
    (tmp_path / "c" / "empty" / "loop").symlink_to("..")
    result = grade(tmp_path)
    absent = dict.fromkeys(["张三", "d", "周八", "e", "bad", "empty"], "missing")
    paths = {name: "c/" + path for name, path in graded.items()}
    assert chosen(result) == {**paths, **absent, "two": "ambiguous", "吴九": "c/吴九.zip/x/inner.zip/pawn.py"}
    assert set(reasons(result)) == {"c/" + name for name in [*listed, "two/过河卒(2).py", "empty/loop"]}
    for name, words in listed.items():
        assert words in reasons(result)["c/" + name]
    table = qipan("grade", "pawn", "c", "--quick", cwd=tmp_path).stdout
    assert "李四/Desktop/作业/P1002.py" in table and "5 other files" in table


def test_a_zip_stays_inside_its_limits(tmp_path):
    deep = zipped({"pawn.py": BROKEN})
    for _ in range(3):
        deep = zipped({"in.zip": deep})
    escape = zipped({"../../escaped.py": BROKEN, str(tmp_path / "absolute.txt"): "x"})
    lay_out(tmp_path, {"deep.zip": deep, "huge.zip": zipped({"pawn.py": "#" * (5 << 20)}), "out.zip": escape})
    (tmp_path / "scratch" / "below").mkdir(parents=True)
    env = {"TMPDIR": str(tmp_path / "scratch" / "below")}
    result = qipan_json("grade", "pawn", "c", "--json", "--quick", cwd=tmp_path, env=env)
    assert chosen(result) == {"deep": "missing", "huge": "missing", "out": "c/out.zip/escaped.py"}
    assert "three deep" in str(reasons(result)) and "over 1 MB" in reasons(result)["c/huge.zip/pawn.py"]
    assert sorted(path.name for path in tmp_path.rglob("*") if path.is_file()) == ["deep.zip", "huge.zip", "out.zip"]


def test_the_class_may_be_one_zip_with_names_in_gbk(tmp_path):
    names = ["三班/张三/过河卒.py", "三班/李四/pawn.py"]
    save(tmp_path, zipped({name.encode("gbk"): BROKEN for name in names}), "all.zip")
    assert list(chosen(grade(tmp_path, "--name-encoding", "gbk", work="all.zip"))) == ["张三", "李四"]
    plain = qipan("grade", "pawn", "all.zip", "--quick", cwd=tmp_path)
    assert "--name-encoding gbk" in plain.stderr and "Graded: 2" in plain.stdout and "\\xD5\\xC5" in plain.stdout
    assert "such as gbk" in qipan("grade", "pawn", "all.zip", "--encoding", "nosuch", cwd=tmp_path, status=2).stderr


def test_text_in_gbk_is_escaped_or_decoded_and_judged_alike(tmp_path):
    source = '#include <stdio.h>\nint main(void) { puts("答案"); }\n'.encode("gbk")
    lay_out(tmp_path, {"张三.c".encode("gbk"): source})
    (plain,) = grade(tmp_path, "--html", "plain.html")["entries"]
    (named,) = grade(tmp_path, "--name-encoding", "gbk", "--encoding", "gbk", "--html", "named.html")["entries"]
    assert (plain["verdict"], plain["score"]) == (named["verdict"], named["score"]) == ("WA", 0)
    assert (named["name"], named["failures"][0]["got"]) == ("张三", "答案\n") and "--encoding gbk" in plain["notes"][0]
    shown = re.sub(r"<script.*?</script>", "", (tmp_path / "named.html").read_text(), flags=re.S)
    assert shown.count("答案") == 2 and "\\xB4" in (tmp_path / "plain.html").read_text()


def test_strict_takes_only_the_exact_path(tmp_path):
    names = ["a/pawn/pawn.py", "b/pawn.py", "c/Pawn.py", "d/Desktop/pawn.py", "e/pawn.py.txt", "f.py"]
    lay_out(tmp_path, {**dict.fromkeys(names, BROKEN), "a/pawn2.py": "x", "g.zip": zipped({"pawn.py": BROKEN})})
    result = grade(tmp_path, "--strict")
    assert chosen(result) == {"a": "c/" + names[0], "b": "c/" + names[1], **dict.fromkeys("cdefg", "missing")}
    assert "d/Desktop/pawn.py was found" in result["entries"][3]["notes"][0]


@pytest.mark.parametrize(
    "text, options",
    [
        ("王五\n\n张三\n张三丰\nLi Ming\n", []),
        ('\ufeff三班名单,,\r\n序号,姓名,性别\r\n1,王五,男\r\n,,\r\n2,张　三,女\r\n3,张三丰,男\r\n4,"Li Ming",男\r\n', []),
        ("1;三班;王五\n2;三班;张三\n3;三班;张三丰\n4;三班;Li Ming", []),
        ("姓名\r1. 王五\r2、张三\r3 张三丰\r4) Li Ming\r", []),
        ("学号\t姓名\n007\t王五\n008\t张三\n009\t张三丰\n010\tLi Ming\n".encode("gbk"), ["--encoding", "gbk"]),
        ("学号,名称\nS1,王五\nS2,张三\n学号,名称\nS3,张三丰\nS4,Li Ming\n合计,4人\n", []),
        ("序号,姓名,序号,姓名\n1,王五,3,张三丰\n2,张三,4,Li Ming\n", []),
    ],
    ids=["lines", "excel", "no header", "numbered", "gbk", "two pages", "two columns"],
)
def test_a_roster_fixes_names_and_order(tmp_path, text, options):
    names = ["三班张三的作业/pawn.py", "张三丰过河卒.py", "li_ming.py", "王五六.py"]
    lay_out(tmp_path, dict.fromkeys(names, BROKEN))
    result = grade(tmp_path, "--roster", save(tmp_path, text, "list.csv"), *options)
    sources = ["missing", *("c/" + name for name in names)]
    assert list(chosen(result).items()) == list(zip(["王五", "张三", "张三丰", "Li Ming", "王五六"], sources))
    assert result["entries"][0]["notes"] == ["nothing was handed in"]


@pytest.mark.parametrize(
    "text",
    [
        "王伟\t20270401\n王伟\t20270402\nLi Ming\t20270403\n",
        '王伟,20270401.0\n王伟,"20,270,402"\nLi Ming,2.0270403E+07\n',
        "王伟 20270401\n王伟，20270402\n20270403 Li Ming\n",
        "20270401 王伟\n20270402\t王伟\nLi Ming,20270403\n",
        "三班名单 2027\n20270401\t王伟\n20270402\t王伟\n20270403 Li Ming\n",
        "2027 三班\n1,王伟,20270401\n2,王伟,20270402\n3,Li Ming,20270403\n",
        "1,王伟,100,2027,20270401\n2,王伟,95,2027,20270402\n3,Li Ming,90,2027,20270403\n",
    ],
)
def test_a_roster_with_no_header_keeps_its_numbers(tmp_path, text):
    lay_out(tmp_path, {"20270402.py": BROKEN})
    entries = grade(tmp_path, "--roster", save(tmp_path, text, "list.csv"))["entries"]
    assert [(entry["name"], entry["number"], entry["source"]) for entry in entries] == [
        ("王伟", "20270401", None),
        ("王伟", "20270402", "c/20270402.py"),
        ("Li Ming", "20270403", None),
    ]


def test_two_pupils_of_one_name_are_told_apart_by_number(tmp_path):
    lay_out(tmp_path, dict.fromkeys(["20240002张伟.py", "张伟.py"], BROKEN))
    result = grade(tmp_path, "--roster", save(tmp_path, "学号,姓名\n20240001,张伟\n20240002,张伟\n", "list.csv"))
    assert [(entry["number"], entry["status"], entry["source"]) for entry in result["entries"]] == [
        ("20240001", "ambiguous", None),
        ("20240002", "graded", "c/20240002张伟.py"),
    ]
    assert "more than one pupil" in reasons(result)["c/张伟.py"]
    for text, words in [("张伟\n张伟\n", "list.csv:2"), ("张伟".encode("utf-16") + b"\n\0", "CSV UTF-8"), ("\n", "no names")]:
        roster = save(tmp_path, text, "list.csv")
        assert words in qipan("grade", "pawn", "c", "--roster", roster, cwd=tmp_path, status=2).stderr


CONTEST = ("a=pawn", "b=horse", "c=knight")
NUMBERED = "学号,姓名\n1,张三\n2,李四\n1002,王五\n"


@pytest.mark.parametrize(
    "problems, roster, owners",
    [
        (["pawn"], NUMBERED, {"小明/1.py": "小明", "小红/2/main.py": "小红", "阿强/P1002.py": "阿强", "2.py": "李四"}),
        (["pawn"], NUMBERED, {"张三丰/张三.py": "张三丰", "P1002/1002.py": "王五", "李四提交.py": "李四"}),
        (["pawn"], NUMBERED, {"一组/张三.py": "张三", "一组/李四/pawn.py": "李四", "小明/王五.py": "小明"}),
        (["pawn"], None, {"洛谷P1002吴九.py": "吴九", "第1题过河卒-钱一.py": "钱一", "2024 P1002 孙七.py": "2024 孙七"}),
        (["pawn"], None, {"Tom Walls.py": "Tom Walls", "Knight.py": "Knight", "horse/pawn.py": "horse"}),
        (["pawn"], None, {"过河卒/过河卒.py": "过河卒", "过河卒/张三.py": "张三", "过河卒作业/李四.py": "李四"}),
        (["pawn"], None, {"收到/三班/张三/pawn.py": "张三", "收到/三班/李四.py": "李四"}),
        (["pawn"], None, {"张三/Desktop/pawn.py": "张三"}),
        (CONTEST, None, {"A03/a/main.py": "A03", "B03/b/main.py": "B03", "A班吴九_b.py": "A班吴九", "C-1/c题.py": "C-1"}),
        (CONTEST, None, {"作业_过河卒_王五.py": "王五", "作业_跳马_赵六.py": "赵六", "王五_跳马/horse.py": "王五"}),
        (CONTEST, None, {"过河卒/张三/pawn.py": "张三", "跳马/张三/horse.py": "张三", "跳马/李四/main.py": "李四"}),
    ],
)
def test_each_file_goes_to_its_own_pupil(tmp_path, problems, roster, owners):
    lay_out(tmp_path, dict.fromkeys(owners, BROKEN))
    options = ["--roster", save(tmp_path, roster, "list.csv")] if roster else []
    result = grade(tmp_path, *options, problems=problems)
    entries = [entry for part in result.get("problems", [result]) for entry in part["entries"]]
    assert {entry["source"][2:]: entry["name"] for entry in entries if entry["source"]} == owners
    assert roster or {entry["name"] for entry in entries} == set(owners.values())


def test_a_letter_in_a_folders_name_is_no_problem(tmp_path):
    names = ["王五/c++/test.py", "赵六/C语言/T1.py", "陈三/Dev-C++/未命名1.py"]
    lay_out(tmp_path, dict.fromkeys(names, BROKEN))
    assert set(reasons(grade(tmp_path, problems=CONTEST))) == {"c/" + name for name in names}


def test_a_pupil_with_only_litter_in_the_classs_zip_gets_a_row(tmp_path):
    save(tmp_path, zipped({"说明.txt": "", "三班/张三/pawn.py": BROKEN, "三班/孙七/x.exe": ""}), "all.zip")
    assert chosen(grade(tmp_path, work="all.zip")) == {"张三": "all.zip/三班/张三/pawn.py", "孙七": "missing"}


def test_no_link_is_followed_but_the_one_that_the_coach_types(tmp_path):
    problem = make_folder(tmp_path, {"std.c": SUM + "// the secret\n"})
    right, link = problem / "std.c", zipfile.ZipInfo("sum.c")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    lay_out(tmp_path, {"header/my.c": '#include "std.h"\n', "honest.c": SUM})
    for name, kind in [("soft", tarfile.SYMTYPE), ("hard", tarfile.LNKTYPE)]:
        save(tmp_path / "c", tarred({}, [("sum.c", kind, right)]), f"{name}.tar.gz")
    with zipfile.ZipFile(tmp_path / "c" / "zip.zip", "w") as archive:
        archive.writestr(link, str(right))
    for name, target in {"c/file.c": right, "c/folder": problem, "c/header/std.h": right, "typed": "c"}.items():
        (tmp_path / name).symlink_to(target)
    result = grade(tmp_path, "--feedback", "pages", "--html", "pages.html", work="typed", problems=[problem])
    scores = {entry["name"]: entry["score"] for entry in result["entries"]}
    assert scores == {"honest": 100, **dict.fromkeys(["file", "folder", "header", "soft", "hard", "zip"], 0)}
    assert sum("it is a link" in reason for reason in reasons(result).values()) == 6
    assert not any("secret" in page.read_text() for page in tmp_path.rglob("*.html"))


@pytest.mark.parametrize(
    "ending, pack", [("tar.gz", tarred), ("7z", seven_zipped), ("rar", rarred), ("zip", zipped_with_unicode_paths)]
)
def test_an_archive_may_hold_one_pupil_or_the_class(tmp_path, ending, pack):
    lay_out(tmp_path, {f"张三.{ending}": pack({"作业/过河卒.py": BROKEN, "作业/a.exe": "x"})})
    assert chosen(grade(tmp_path)) == {"张三": f"c/张三.{ending}/作业/过河卒.py"}
    whole = save(tmp_path, pack({"三班/张三.py": BROKEN, "三班/李四/pawn.py": BROKEN}), f"all.{ending}")
    assert list(chosen(grade(tmp_path, work=whole))) == ["张三", "李四"]


def test_every_kind_of_archive_keeps_the_limits(tmp_path):
    lay_out(tmp_path, {"a.7z": seven_zipped({"pawn.py": "#" * (2 << 20)}), "b.tgz": tarred({"../../up.py": BROKEN})})
    result = grade(tmp_path)
    assert chosen(result) == {"a": "missing", "b": "c/b.tgz/up.py"} and "over 1 MB" in reasons(result)["c/a.7z/pawn.py"]


def test_copies_and_empty_sources(tmp_path):
    lay_out(tmp_path, {"张三(1).py": BROKEN, "李四 - 副本 (2).py": BROKEN, "王五(12).py": BROKEN, "赵六.cpp": "\ufeff\r\n"})
    result = grade(tmp_path)
    assert set(chosen(result)) == {"张三", "李四", "王五(12)", "赵六"}
    assert reasons(result) == {"c/赵六.cpp": "the source is empty"}


@pytest.mark.parametrize("number", ["20230102.0", '"20,230,102"', "'20230102", "2.0230102E+07"])
def test_a_number_from_a_spreadsheet_finds_its_pupil(tmp_path, number):
    lay_out(tmp_path, {"20230102.py": BROKEN})
    roster = save(tmp_path, f"学号,姓名\n{number},张三\n", "list.csv")
    assert chosen(grade(tmp_path, "--roster", roster)) == {"张三": "c/20230102.py"}


@pytest.mark.parametrize(
    "text, words",
    [
        ("学号,姓名\n2.02E+07,张三\n", "list.csv:2: the number 2.02E+07 has lost digits"),
        ("学号,性别\n1,男\n2,女\n", "no column of names"),
        ("101\n102\n", "no column of names"),
    ],
)
def test_a_roster_that_has_lost_something_says_what(tmp_path, text, words):
    lay_out(tmp_path, {"张三.py": BROKEN})
    roster = save(tmp_path, text, "list.csv")
    assert words in qipan("grade", "pawn", "c", "--roster", roster, cwd=tmp_path, status=2).stderr


def test_a_named_encoding_leaves_utf8_alone(tmp_path):
    lay_out(tmp_path, {"张三.py": BROKEN, "李四.py".encode("gbk"): BROKEN})
    options = ["--roster", save(tmp_path, "张三\n李四\n", "list.csv"), "--encoding", "gbk", "--name-encoding", "gbk"]
    assert chosen(grade(tmp_path, *options)) == {"张三": "c/张三.py", "李四": "c/李四.py"}


@pytest.mark.parametrize("damage", ["header", "contents"])
def test_a_damaged_tar_is_refused_whole(tmp_path, damage):
    plain = bytearray(gzip.decompress(tarred({"a.py": BROKEN, "b.py": BROKEN, "c.py": BROKEN})))
    packed = bytearray(gzip.compress(plain, compresslevel=0))
    plain[plain.index(b"b.py")] ^= 1
    packed[packed.index(BROKEN.encode())] ^= 1
    archive = save(tmp_path, bytes(plain if damage == "header" else packed), "work.tar")
    assert "damaged" in qipan("grade", "pawn", archive, status=2).stderr
    assert "damaged" in qipan("import", archive, "--out", tmp_path / "bank", status=2).stdout
