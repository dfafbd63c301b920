"""Each judge's export comes in whole, and a stranger's file can do no harm."""
import base64
import io
import socket
import tarfile
from pathlib import Path

import pytest

from exports import (
    CAPPED,
    TESTS,
    checked,
    data_files,
    fps,
    fps_item,
    hydro,
    icpc,
    import_one,
    input_of,
    lemon,
    qduoj,
    write_files,
    write_zip,
)
from folders import SUM, make_folder, summing
from helpers import capped, qipan, qipan_json

SUBTASKS = """subtasks:
  - {id: 1, score: 20, cases: [{input: 1.in, output: 1.out}]}
  - {id: 2, score: 30, cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}
  - {id: 3, score: 40, type: sum, cases: [{input: 2.in, output: 2.out}, {input: 4.in, output: 4.out}]}
  - {id: 4, score: 10, if: [2], cases: [{input: 1.in, output: 1.out}]}
"""
LUOGU = "".join(
    f"{n}.in: {{timeLimit: 2000, memoryLimit: 65536, score: {10 * n}, subtaskId: 0}}\n" for n in range(1, 5)
)
PICTURE = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")


def imported(tmp_path, *sources, status=0):
    return qipan_json("import", *sources, "--out", tmp_path / "bank", "--json", status=status)


def all_text(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "files, score",
    [
        ({"problem.xml": fps(fps_item())}, 50),
        ({"problem.xml": fps(fps_item(marks=("[5]", "[15]", "[30]", "[50]")))}, 20),
        (hydro(), 50),
        (hydro(SUBTASKS), 40),
        (qduoj(), 30),
        (lemon(), 15),
        (icpc(), 50),
        ({"Sum/config.yml": LUOGU, **data_files("Sum/")}, 30),
    ],
    ids=["fps", "fps points", "hydro", "hydro subtasks", "qduoj", "lemon", "icpc", "luogu"],
)
def test_an_export_is_scored_as_its_judge_scores_it(tmp_path, files, score):
    problem = import_one(tmp_path, files)
    assert {"title: Sum", "time: 2s", "memory: 64MB"} <= set((problem / "problem.txt").read_text().splitlines())
    right, wrong = checked(problem, SUM), checked(problem, CAPPED, "--quick")
    assert (right["verdict"], right["score"]) == ("AC", 100)
    assert (wrong["verdict"], wrong["score"]) == ("WA", score)
    assert "小明".encode() not in all_text(problem)


@pytest.mark.parametrize(
    "files",
    [
        data_files("a/"),
        data_files("a/data/", ".ans"),
        {name.upper(): text.replace("\n", "\r\n") for name, text in data_files("a/sum").items()},
        {f"a/{'in' if '.in' in name else 'out'}put{name[0]}.txt": text for name, text in data_files("").items()},
        {**data_files("a/"), "__MACOSX/a/._1.in": "junk", "a/._2.in": "junk"},
    ],
)
def test_loose_tests_are_found_in_a_folder_and_in_an_archive(tmp_path, files):
    imported(tmp_path / "1", write_files(tmp_path / "loose", files))
    imported(tmp_path / "2", write_zip(tmp_path / "loose.zip", files))
    for bank in tmp_path / "1" / "bank", tmp_path / "2" / "bank":
        assert sorted(path.read_text() for path in bank.glob("*/data/*.in")) == sorted(map(input_of, TESTS))


def test_a_bad_problem_is_listed_and_the_rest_come_in(tmp_path):
    files = {
        **hydro(folder="1"),
        **hydro("type: interactive\n", folder="2", title="Guess"),
        **hydro("subtasks: [{cases: [{input: 9.in, output: 9.out}]}]\n", folder="3", title="Gap"),
        **hydro("a: [", folder="4", title="Torn"),
        **hydro(folder="5", title="Last"),
    }
    report = imported(tmp_path, write_zip(tmp_path / "a.zip", files))
    assert [problem["title"] for problem in report["problems"]] == ["Sum", "Last"]
    reasons = {problem["title"]: problem["reason"] for problem in report["skipped"]}
    assert "interactive" in reasons["Guess"] and "9.in" in reasons["Gap"] and "config.yaml" in reasons["Torn"]
    assert len(list((tmp_path / "bank").iterdir())) == 2


def test_an_ill_formed_item_does_not_stop_the_file(tmp_path):
    broken = fps_item("Torn").replace("</source>", "")
    path = write_files(tmp_path, {"a.xml": fps(fps_item("One"), broken, fps_item("Two", story="a \x01 b"))}) / "a.xml"
    report = imported(tmp_path, path)
    assert [problem["title"] for problem in report["problems"]] == ["One", "Two"]
    assert [problem["title"] for problem in report["skipped"]] == ["Torn"]


def test_gbk_is_named_as_the_cause_and_then_read(tmp_path):
    path = write_files(tmp_path, {"a.xml": fps(fps_item("求和", story="把数加起来")).encode("gbk")}) / "a.xml"
    assert "--encoding gbk" in imported(tmp_path, path)["skipped"][0]["reason"]
    assert imported(tmp_path, path, "--encoding", "gbk")["problems"][0]["title"] == "求和"
    assert "把数加起来" in qipan("show", tmp_path / "bank" / "求和").stdout


def test_importing_again_keeps_edits_and_adds_what_is_new(tmp_path):
    problem = import_one(tmp_path, hydro())
    problem = problem.rename(problem.with_name("week1"))
    write_files(problem, {"problem.txt": "title: Mine\n", "data/1.out": "edited\n"})
    before = all_text(problem)
    report = imported(tmp_path, write_zip(tmp_path / "more.zip", {**hydro(), **hydro(folder="8")}))
    assert all_text(problem) == before
    assert sorted(path.name for path in (tmp_path / "bank").iterdir()) == ["P8-Sum", "week1"]
    assert len(report["problems"]) == 2


def test_problems_with_one_title_stay_apart(tmp_path):
    items = fps_item(), fps_item(story="Another story."), fps_item("../../x"), fps_item("a\ntime: 9s")
    report = imported(tmp_path, write_files(tmp_path, {"a.xml": fps(*items)}) / "a.xml")
    folders = {Path(problem["path"]) for problem in report["problems"]}
    assert len(folders) == 4 and {folder.parent for folder in folders} == {tmp_path / "bank"}
    assert not any("\ntime: 9s" in (folder / "problem.txt").read_text() for folder in folders)


def test_no_path_or_link_leaves_the_bank_or_the_export(tmp_path):
    decoy = write_files(tmp_path, {"decoy.txt": "the decoy"}) / "decoy.txt"
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        files = {
            **hydro(),
            "../out.txt": "x",
            f"{tmp_path}/absolute.txt": "x",
            "7/additional_file/../../../up.txt": "x",
        }
        files.update(hydro(f"cases: [{{input: {'../' * 20}{decoy}, output: 1.out}}]\n", folder="8", title="Far"))
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
        for name, kind in ("7/additional_file/a.txt", tarfile.SYMTYPE), ("7/additional_file/b.txt", tarfile.LNKTYPE):
            entry = tarfile.TarInfo(name)
            entry.type, entry.linkname = kind, str(decoy)
            archive.addfile(entry)
    loose = write_files(tmp_path / "loose", data_files(""))
    (loose / "std.c").symlink_to(decoy)
    report = imported(tmp_path, tmp_path / "a.tar", loose)
    assert "Far" in [problem["title"] for problem in report["skipped"]] and report["problems"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.tar", "bank", "decoy.txt", "loose"]
    assert b"the decoy" not in all_text(tmp_path / "bank")
    assert not any(path.is_symlink() for path in (tmp_path / "bank").rglob("*"))


def test_no_entity_or_address_is_fetched(tmp_path):
    decoy = write_files(tmp_path, {"decoy.txt": "the decoy"}) / "decoy.txt"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        laughs = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
        entities = f'[<!ENTITY file SYSTEM "file://{decoy}"><!ENTITY e0 "ha">{laughs}]'
        for name, subset, hint in ("plain", "", ""), ("entities", entities, "<hint>&file; &e12;</hint>"):
            text = fps(
                fps_item(name, hint, f'<img src="{address}">'), doctype=f'<!DOCTYPE fps SYSTEM "{address}" {subset}>'
            )
            write_files(tmp_path, {f"{name}.xml": text})
        report = imported(tmp_path, tmp_path / "plain.xml", tmp_path / "entities.xml", status=2)
        assert report["problems"][0]["title"] == "plain" and "entities" in report["skipped"][0]["reason"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert b"the decoy" not in all_text(tmp_path / "bank") and len(all_text(tmp_path / "bank")) < 10000


def test_what_is_too_large_or_too_deep_is_refused(tmp_path):
    anchors = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}*a{i}]\n" for i in range(15))
    files = {
        **hydro(more={"testdata/1.in": b"0" * (65 << 20)}, title="Large"),
        **hydro(f"a0: &a0 x\n{anchors}subtasks: *a15\n", folder="8", title="Anchors"),
        **hydro("a: " + "[" * 100000, folder="9", title="Brackets"),
    }
    inner = write_zip(tmp_path / "inner.zip", hydro(title="Nested"))
    for _ in range(5):
        inner = write_zip(tmp_path / "inner.zip", {"a.zip": inner.read_bytes()})
    words = "import", write_zip(tmp_path / "a.zip", files), inner, "--out", tmp_path / "bank", "--json"
    report = qipan_json(*words, status=None, preexec_fn=capped(1 << 25, 20))
    assert {"Large", "Nested", "Brackets"}.isdisjoint(problem["title"] for problem in report["problems"])
    assert "64 MB" in report["skipped"][0]["reason"] and len(report["skipped"]) >= 3


@pytest.mark.parametrize("contents", [b"", b"just words", b"PK\x03\x04torn", b"<html></html>"])
def test_a_file_that_is_no_export_is_an_error(tmp_path, contents):
    report = imported(tmp_path, write_files(tmp_path, {"a.zip": contents}) / "a.zip", status=2)
    assert report["problems"] == [] and "a.zip" in report["skipped"][0]["title"]


def test_a_picture_and_file_io_come_along(tmp_path):
    more = {"additional_file/a.gif": PICTURE, "problem_en.md": "Look: ![](file://a.gif)\n"}
    problem = import_one(tmp_path, hydro("filename: sum\n", more=more))
    qipan("show", problem, "--html", tmp_path / "a.html")
    assert base64.b64encode(PICTURE).decode() in (tmp_path / "a.html").read_text()
    with_files = SUM.replace("int n,", 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout); int n,')
    assert (checked(problem, with_files)["score"], checked(problem, SUM)["score"]) == (100, 0)


def test_a_bank_is_listed_and_its_problems_named(tmp_path):
    files = {**hydro(), **hydro(folder="8", title="A/B", more={"std/a.c": SUM})}
    imported(tmp_path, write_zip(tmp_path / "a.zip", files), write_files(tmp_path / "loose", data_files("")))
    bank = tmp_path / "bank"
    listed = {entry["title"]: entry for entry in qipan_json("list", bank, "--json")["problems"]}
    assert [listed["Sum"][key] for key in ("number", "tags", "tests", "next")] == ["P7", ["loops"], 4, "right program"]
    assert (listed["A/B"]["next"], listed["loose"]["number"]) == ("confirm", "")
    assert "add a right program" in qipan("list", bank).stdout
    for name, title in ("P7", "Sum"), ("p8", "A/B"), ("A/B", "A/B"):
        assert qipan("show", f"{bank}/{name}").stdout.startswith(f"# {title}\n")
    qipan("verify", bank)
    (bank / "P7-Sum" / "data" / "1.in").unlink()
    assert "1.in" in qipan("verify", bank, status=1).stdout


@pytest.mark.parametrize("form", ["fps", "hydro", "luogu", "icpc", "lemon"])
@pytest.mark.parametrize("source", ["imported", pytest.param("own", marks=pytest.mark.slow)])
def test_pack_and_import_give_the_same_marks(tmp_path, form, source):
    own = source == "own"
    problem = make_folder(tmp_path / "bank") if own else import_one(tmp_path, hydro(SUBTASKS))
    packed = tmp_path / ("a.xml" if form == "fps" else "a.zip")
    qipan("pack", f"sum={problem}", "--format", form, "--out", packed)
    again = imported(tmp_path / "again", packed)["problems"][0]["path"]
    programs = {"a": SUM, "b": CAPPED, "c": summing("total += n == 3 ? 0 : a;"), "d": summing("total += a + (n == 1);")}
    pupils = write_files(tmp_path / "class", {f"{name}/sum.c": text for name, text in programs.items()})
    marks = [
        [pupil["score"] for pupil in qipan_json("grade", f"sum={folder}", pupils, "--json", status=None)["entries"]]
        for folder in (problem, again)
    ]
    assert marks[0] == marks[1] and len(set(marks[0])) > 2


@pytest.mark.parametrize("editorial", ["solution.md", "题解.md", "题目解析.md", "sum-sol.pdf", "problem_editorial.md"])
def test_an_editorial_is_never_the_statement(tmp_path, editorial):
    for number, files in enumerate([data_files(""), lemon()]):
        folder = write_files(tmp_path / f"e{number}", {**files, editorial: "%PDF secret", "z.pdf": "%PDF story"})
        problem = Path(imported(tmp_path, folder)["problems"][0]["path"])
        assert b"secret" not in all_text(problem) and (problem / "statement.pdf").read_text() == "%PDF story"


def test_no_test_or_problem_is_lost_in_a_mixed_folder(tmp_path):
    files = {**data_files("a/sampler"), **data_files("a/data/tree/", tests=TESTS[:2]), **data_files("b/add")}
    files.update(data_files("b/mul", tests=[[9]]))
    files.update({f"c/{name}": text for name, text in {**lemon(), **hydro(title="Extra")}.items()})
    problems = {entry["title"]: entry for entry in imported(tmp_path, write_files(tmp_path / "e", files))["problems"]}
    assert set(problems) == {"a", "tree", "b", "Sum", "Extra"} and "add and mul" in problems["b"]["notes"][0]
    assert not (tmp_path / "bank" / "a" / "samples").exists()


def test_importing_again_knows_a_new_title_and_tells_of_new_points(tmp_path):
    import_one(tmp_path, hydro())
    (entry,) = imported(tmp_path, write_zip(tmp_path / "a.zip", hydro(SUBTASKS, title="Total")))["problems"]
    assert not entry["new"] and "points" in entry["notes"][0]


@pytest.mark.parametrize("files", [hydro("checker_type: strict\n"), lemon(comparisonMode=0)], ids=["hydro", "lemon"])
def test_a_strict_judge_counts_a_space_at_the_end(tmp_path, files):
    problem = import_one(tmp_path, files)
    assert [checked(problem, SUM.replace("\\n", end), "--quick")["score"] for end in ("", " \\n")] == [100, 0]
