"""Imported statements look as they did on the judge, and bring nothing that runs or fetches."""
import re

import pytest

from exports import fps, fps_item, hydro, icpc, import_one
from helpers import qipan

TABLE = "| test | $n \\le$ |\n|---|---|\n| 1 | $10^5$ |\n\n$a_1 * b_1 * c$ and `$x$`\n"
HOSTILE = [
    "<script>evil()</script>",
    '<img src=x onerror="evil()">',
    '<a href="javascript:evil()">a</a>',
    '<a href=" jAva\tscript:evil()">a</a>',
    '<img src="http://evil.example/a.png">',
    '<img src="//evil.example/a.png" srcset="http://evil.example/b.png 2x">',
    '<p style="background:url(http://evil.example/a)">a</p>',
    "<style>@import 'http://evil.example/a';</style>",
    '<iframe src="http://evil.example"></iframe>',
    "<svg><script>evil()</script></svg>",
    '<math><mtext><table><mglyph><style><img src=x onerror="evil()">',
    '<noscript><p title="</noscript><img src=x onerror=evil()>">',
    '<meta http-equiv="refresh" content="0;url=http://evil.example">',
    '<form action="http://evil.example"><input autofocus onfocus="evil()"></form>',
]


def paper(problem):
    qipan("show", problem, "--html", problem.parent / "paper.html", "--force")
    return (problem.parent / "paper.html").read_text()


def test_tables_and_formulas_are_set_on_paper_and_read_in_a_terminal(tmp_path):
    problem = import_one(tmp_path, hydro(more={"problem_en.md": TABLE}))
    page, text = paper(problem), qipan("show", problem).stdout
    assert "<table" in page and "katex" in page and "a_1 * b_1 * c" in page and "<code>$x$</code>" in page
    assert re.search(r"test\W+n ≤", text) and "\\le" not in text and "|---" not in text


def test_html_and_tex_statements_are_read(tmp_path):
    story = "<table><tr><td>one</td><td>2<sup>3</sup></td></tr></table><p>a &lt; b</p>"
    problem = import_one(tmp_path, {"a.xml": fps(fps_item(story=story))})
    assert "<sup>3</sup>" in paper(problem) and "a < b" in qipan("show", problem).stdout
    assert "<i>numbers</i>" in paper(import_one(tmp_path, icpc()))


@pytest.mark.parametrize("in_markdown", [False, True])
def test_no_script_or_outside_address_survives(tmp_path, in_markdown):
    for number, text in enumerate(HOSTILE):
        files = hydro(folder=str(number), more={"problem_en.md": text})
        problem = import_one(tmp_path, files if in_markdown else {"a.xml": fps(fps_item(f"P{number}", story=text))})
        page = paper(problem)
        assert not re.search(r"<[^>]*evil|<(script|style)[^>]*>[^<]*evil", page), text


def test_a_pdf_statement_is_offered_as_a_file(tmp_path):
    more = {"problem_en.md": "@[PDF](file://a.pdf)\n", "additional_file/a.pdf": "%PDF-1.4\n"}
    problem = import_one(tmp_path, hydro(more=more))
    assert re.search(r'<a [^>]*href="data:application/pdf;base64,JVBERi0xLjQK"', paper(problem))
    assert ".pdf" in qipan("show", problem).stdout


def test_no_script_survives_in_a_drawing(tmp_path):
    drawings = {
        "a.svg": "<svg><script>evil()</script></svg>",
        "b.svg": '<svg onload="evil()"/>',
        "c.svg": "<svg><g/></svg>",
    }
    text = "".join(f"![](file://{name}) [{name}](file://{name})" for name in drawings) + "[d](data:image/svg+xml,evil)"
    more = {"problem_en.md": text, **{f"additional_file/{name}": svg for name, svg in drawings.items()}}
    page = paper(import_one(tmp_path, hydro(more=more)))
    assert page.count('<img src="data:image/svg') == 1 and 'href="data:' not in page


def test_text_that_looks_like_markup_is_kept(tmp_path):
    stripped = '<span class="katex"><span class="katex-mathml">sis_i</span><span class="katex-html">si</span></span>'
    story = f"<h1>n is even</h1><p>#$#$#</p><p>US$7. a $ b</p><p>({stripped})</p>"
    text = qipan("show", import_one(tmp_path, {"a.xml": fps(fps_item(story=story))})).stdout
    assert all(part in text for part in ("n is even", "#$#$#", "US$7. a $ b", "(s_i)"))
