"""One problem, the sum of a list, as each judge exports it."""
import json
import zipfile

from folders import SUM, summing
from helpers import qipan_json

LISTS = [[1, 2], [5], [3, 4, 5], [7, 0, 9, 60], [10, 80, 30, 40, 55, 6]]
SAMPLE, TESTS = LISTS[0], LISTS[1:]
CAPPED = summing("total += a > 50 ? 50 : a;")  # it fails the last two tests
STORY = "<p>Add up n numbers a, where 1 &le; n &le; 20 and 0 &le; a &le; 100.</p>"


def input_of(values):
    return f"{len(values)}\n{' '.join(map(str, values))}\n"


def answer_of(values):
    return f"{sum(values)}\n"


def data_files(prefix, ending=".out", tests=TESTS):
    files = {}
    for number, values in enumerate(tests, 1):
        files[f"{prefix}{number}.in"], files[f"{prefix}{number}{ending}"] = input_of(values), answer_of(values)
    return files


def write_files(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return folder


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return path


def fps_item(title="Sum", more="", story=STORY, marks=("", "", "", "")):
    tests = "".join(
        f'<test_input name="{number}{mark}"><![CDATA[{input_of(values)}]]></test_input>'
        f'<test_output name="{number}{mark}"><![CDATA[{answer_of(values)}]]></test_output>'
        for number, (values, mark) in enumerate(zip(TESTS, marks), 1)
    )
    return (
        f'<item><title><![CDATA[{title}]]></title><time_limit unit="s">2</time_limit>'
        f'<memory_limit unit="mb">64</memory_limit><description><![CDATA[{story}]]></description>'
        f"<sample_input>{input_of(SAMPLE)}</sample_input><sample_output>{answer_of(SAMPLE)}</sample_output>"
        f"{tests}<source>loops</source>{more}</item>"
    )


def fps(*items, doctype="", encoding="UTF-8"):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{doctype}<fps version="1.6">{"".join(items)}</fps>'


def hydro(config="", folder="7", more=None, title="Sum"):
    sample = f"```input1\n{input_of(SAMPLE)}```\n\n```output1\n{answer_of(SAMPLE)}```\n"
    files = {
        "problem.yaml": f"pid: P{folder}\ntitle: {title}\ntag:\n  - loops\n",
        "problem_en.md": f"Add up $n$ numbers $a_i$, where $1 \\le n \\le 20$ and $0 \\le a_i \\le 100$.\n\n{sample}",
        "testdata/config.yaml": f"time: 2s\nmemory: 64m\n{config}",
        **data_files("testdata/"),
        **(more or {}),
    }
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def qduoj(**more):
    problem = {
        "display_id": "Q1",
        "title": "Sum",
        "tags": ["loops"],
        "time_limit": 2000,
        "memory_limit": 64,
        "description": {"format": "html", "value": STORY},
        "samples": [{"input": input_of(SAMPLE), "output": answer_of(SAMPLE)}],
        "rule_type": "OI",
        "template": {},
        "spj": None,
        "answers": [{"language": "C", "code": SUM}],
        "test_case_score": [
            {"score": 10 * number, "input_name": f"{number}.in", "output_name": f"{number}.out"}
            for number in range(1, 5)
        ],
        **more,
    }
    return {"1/problem.json": json.dumps(problem), **data_files("1/testcase/")}


def lemon(**more):
    def case(points, *numbers):
        files = {"inputFiles": [f"sum/{n}.in" for n in numbers], "outputFiles": [f"sum/{n}.out" for n in numbers]}
        return {"fullScore": points, "timeLimit": 2000, "memoryLimit": 64, **files}

    task = {
        "problemTitle": "Sum",
        "sourceFileName": "sum",
        "inputFileName": "sum.in",
        "outputFileName": "sum.out",
        "standardInputCheck": True,
        "standardOutputCheck": True,
        "taskType": 0,
        "comparisonMode": 1,
        "testCases": [case(15, 1), case(45, 2, 3), case(40, 4)],
        **more,
    }
    contest = {"version": "1.0", "contestTitle": "Test", "tasks": [task], "contestants": [{"contestantName": "小明"}]}
    return {"test.cdf": json.dumps(contest), **data_files("data/sum/"), "source/小明/sum.c": CAPPED}


def icpc():
    files = {
        "problem.yaml": "name: Sum\nkeywords: loops\nlimits:\n  memory: 64\n",
        ".timelimit": "2\n",
        "problem_statement/problem.en.tex": "\\problemname{Sum}\nAdd up $n$ \\emph{numbers}.\n",
        "submissions/accepted/sum.c": SUM,
        **data_files("data/sample/", ".ans", [SAMPLE]),
        **data_files("data/secret/", ".ans"),
    }
    return {f"sum/{name}": contents for name, contents in files.items()}


def import_one(tmp_path, files, *words):
    """The folder of the export's only problem."""
    report = qipan_json(
        "import", write_zip(tmp_path / "export.zip", files), "--out", tmp_path / "bank", "--json", *words
    )
    assert report["skipped"] == []
    (problem,) = report["problems"]
    return tmp_path / "bank" / problem["path"]


def checked(problem, source, *words, name="my.c"):
    path = problem.parent.parent / name
    path.write_text(source, errors="surrogateescape")
    return qipan_json("check", problem, path, "--json", *words, status=None)
