"""What every way of installing qipan must be able to do. Between them, these use each library that it needs."""
import io

import openpyxl
from classroom import Server
from exports import CAPPED, fps, fps_item, write_zip
from helpers import ROOT, run
from learners import save


def serve_a_class(qipan, folder, has_page):
    with Server(folder, "--bank", folder / "bank", qipan=qipan) as server:
        coach = server.coach()
        group, (slip,) = coach.new_class("张三")
        work, pupil = coach.set_work(group, "Sum"), server.signed_in(slip)
        pupil.hand_in("print(sum(map(int, open(0).read().split()[1:])))", "py", "Sum")
        assert pupil.verdict() == "AC"
        pupil.hand_in(f"open('{next(folder.glob('bank/*/data/*.out'))}')", "py", "Sum", input="1 1")
        assert "PermissionError" in pupil.report()
        marks = openpyxl.load_workbook(io.BytesIO(coach.ask(f"/coach/download/marks.xlsx?assignment={work['id']}")))
        assert [cell.value for cell in marks.active[2][:2]] == ["张三", 100]
        assert coach.ask("/coach/backup").startswith(b"PK")
        for path in ("katex/fonts/KaTeX_Main-Regular.woff2", "codemirror/mode/clike/clike.js"):
            assert len(pupil.ask(f"/{path}")) > 9000
        assert pupil.ask("/me")["has_board"] == has_page


def do_the_main_jobs(qipan, folder, has_page=True):
    export = write_zip(folder / "export.zip", {"a.xml": fps(fps_item())})
    assert "Imported: 1." in run(qipan, "import", export, "--out", folder / "bank").stdout
    gbk = save(folder, f"// 求和\n{CAPPED}".encode("gbk"), "sum.c")
    assert "WA" in run(qipan, "check", folder / "bank" / "Sum", gbk, "--quick", "--encoding", "gbk", status=1).stdout
    wrong = save(folder, (ROOT / "docs" / "examples" / "my.cpp").read_text(), "my.cpp")
    told = run(qipan, "check", "pawn", wrong, "--trace", status=1).stdout
    assert "column are all 1" in told and "ways[1][2] = 2" in told
    run(qipan, "pack", "pawn", "--format", "icpc", "--out", folder / "pawn.zip")
    assert "validate.c" in run("unzip", "-t", folder / "pawn.zip").stdout
    serve_a_class(qipan, folder, has_page)
