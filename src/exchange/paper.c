/* A contest's paper, to be printed: a cover with each problem's names and limits, and then the statements. */
#include "base/embedded.h"
#include "base/markup.h"
#include "exchange/package.h"

static void put_cell(const char *tag, const char *text, const char *after, Buffer *out)
{
    putf(out, "<%s>", tag);
    put_escaped(out, text);
    putf(out, "%s</%s>", after, tag);
}

static void put_cover_row(const PaperProblem *problem, size_t index, Lang lang, Buffer *out)
{
    const Settings *settings = &problem->task.edition->settings;
    putf(out, "<tr><td>%zu</td>", index + 1);
    put_cell("td", text_in(problem->task.problem->title, lang), "", out);
    put_cell("td", settings->file ? settings->file : problem->name, ".cpp", out);
    put_cell("td", settings->file ? settings->file : TR(lang, "标准输入", "standard input"),
             settings->file ? ".in" : "", out);
    put_cell("td", settings->file ? settings->file : TR(lang, "标准输出", "standard output"),
             settings->file ? ".out" : "", out);
    putf(out,
         TR(lang, "<td>%g 秒</td><td>%d MB</td><td>100</td></tr>\n", "<td>%g s</td><td>%d MB</td><td>100</td></tr>\n"),
         settings->seconds, settings->megabytes);
}

static void put_cover(const PaperProblem *problems, size_t count, Lang lang, Buffer *out)
{
    bool has_files = false;
    put(out,
        TR(lang,
           "<p class=\"name\">姓名：</p>\n<table>\n<tr><th>题号</th><th>题目</th><th>源文件名</th><th>输入</th><th>输出</th><th>时间限制</th><th>内存限制</th><th>满分</th></tr>\n",
           "<p class=\"name\">Name:</p>\n<table>\n<tr><th>No.</th><th>Problem</th><th>Source</th><th>Input</th><th>Output</th><th>Time</th><th>Memory</th><th>Marks</th></tr>\n"));
    for (size_t i = 0; i < count; i++) {
        put_cover_row(&problems[i], i, lang, out);
        has_files |= problems[i].task.edition->settings.file != NULL;
    }
    put(out,
        TR(lang,
           "</table>\n<ul>\n<li>把源文件放在以你的名字命名的文件夹里，文件名和上表完全一致。C 和 Python 程序的扩展名是 .c 和 .py。</li>\n<li>按通过的测试点给分，时间和内存限制都是对每个测试点而言的。</li>\n",
           "</table>\n<ul>\n<li>Put your sources in a folder with your own name, and name them exactly as above. C and Python sources end in .c and .py.</li>\n<li>Marks are given for the tests that pass, and the limits are for each test.</li>\n"));
    if (has_files)
        put(out,
            TR(lang, "<li>输入、输出文件就在程序运行的文件夹里，文件名不要带路径。</li>\n",
               "<li>The input and output files are in the folder where the program runs. Name them with no path.</li>\n"));
    put(out, "</ul>\n");
}

void put_paper(const PaperProblem *problems, size_t count, Lang lang, Buffer *out)
{
    putf(
        out,
        "<!DOCTYPE html>\n<html lang=\"%1$s\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2$s</title>\n<style>\n%3$s</style>\n<h1>%2$s</h1>\n",
        TR(lang, "zh-CN", "en"), TR(lang, "试卷", "Problem Set"), embedded_file("share/paper.css"));
    put_cover(problems, count, lang, out);
    for (size_t i = 0; i < count; i++) {
        const char *title = text_in(problems[i].task.problem->title, lang);
        putf(out, "<article>\n<h1>%zu. ", i + 1);
        put_escaped(out, title);
        if (strcmp(title, problems[i].name) != 0) {
            put(out, TR(lang, "（", " ("));
            put_escaped(out, problems[i].name);
            put(out, TR(lang, "）", ")"));
        }
        put(out, "</h1>\n");
        put_statement_html(problems[i].task, lang, out);
        put(out, "</article>\n");
    }
    put_katex(out);
}
