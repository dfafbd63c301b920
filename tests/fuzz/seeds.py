"""seeds.py TARGET FOLDER: writes the inputs that a target starts from."""
import subprocess
import sys
from pathlib import Path

import exports
from helpers import ROOT

SHEET = """<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1"><v>20260001</v></c></row>
<row><c r="C2" t="inlineStr"><is><t>Li</t></is></c></row></sheetData></worksheet>"""
SHARED = "<sst><si><r><t>张三</t></r><rPh><t>a</t></rPh></si></sst>"
TEX = r"\section*{In} \textbf{a} $\frac{1}{2}\le n^{10}$ \begin{itemize}\item b\end{itemize} \includegraphics{a.png}"
HTML = '<p>a<sub>1</sub> &le; <img src="a.png"></p><table><tr><td colspan="2">\\(x\\)</td></tr></table><pre>1</pre>'
FAULTY = "#include <vector>\nint main() { int a[2], i = 2, j; std::vector<int> v(1); a[i] = i << 31; return v[9]; }"


def texts(*patterns):
    return [path.read_text() for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def joined(files):
    return "".join(f"==> {name}\n{contents}" for name, contents in files.items())


def said_by(command):
    return subprocess.run(["bash", "-c", command], input=FAULTY, text=True, capture_output=True, cwd=sys.argv[2]).stderr


def boards():
    folders = [path.parent for path in ROOT.glob("problems/*/problem.c")]
    return [f"{folder.name}\n{path.read_text()}" for folder in folders for path in folder.glob("samples/*.in")]


def drafts():
    folders = sorted(ROOT.glob("problems/P*"))
    return [
        joined({path.name: path.read_text() for path in [f / "statement.zh.md", *f.glob("samples/*.in")]})
        for f in folders
    ]


def imports():
    fps = {"a.xml": exports.fps(exports.fps_item())}
    hydro = exports.hydro("subtasks:\n- score: 100\n  cases:\n  - input: 1.in\n    output: 1.out\n")
    return map(joined, [fps, hydro, exports.qduoj(), exports.lemon(), exports.icpc(), exports.data_files("a/")])


def diagnostics():
    build = "cat > a.cpp; g++ -g -Wall -fsanitize=address,undefined a.cpp && ./a.out; rm a.out a.cpp"
    return [
        said_by(build),
        said_by("sed s/return/x/ > a.cpp; g++ a.cpp; rm a.cpp"),
        said_by("python3 -c 'open(\"a\")'"),
    ]


SEEDS = {
    "boards": boards,
    "fen": lambda: ["rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"],
    "description": lambda: texts("tests/descriptions/*.txt", "problems/P*/problem.txt"),
    "markup": lambda: [TEX, HTML, *texts("problems/P10*/statement.*.md")],
    "source": lambda: texts("tests/corpus/*/attempts/*"),
    "diagnostics": diagnostics,
    "roster": lambda: [
        '三班\n序号,姓名,学号\n1,张三,"20,230,102"\n',
        joined({"xl/worksheets/sheet1.xml": SHEET, "xl/sharedStrings.xml": SHARED}),
    ],
    "import": imports,
    "draft": drafts,
    "assembly": lambda: [
        said_by(
            "echo 'int a[9]; int main() { for (int i = 0; i < 9; i++) a[i] += i / 3.0; }' > a.cpp; "
            "g++ -g -S a.cpp -o - | sed /debug_info/q >&2; rm a.cpp"
        )
    ],
}

for number, seed in enumerate(SEEDS[sys.argv[1]]()):
    Path(sys.argv[2], f"seed{number}").write_text(seed)
