/* A Hydro zip, which HUSTOJ also imports. */
#include "exchange/package.h"

static void put_config(const Package *package, Buffer *out)
{
    const Suite *suite = package->suite;
    const Settings *settings = &package->task.edition->settings;
    bool whole_seconds = settings->seconds == (int)settings->seconds;
    putf(out, "time: %g%s\nmemory: %dm\n", settings->seconds * (whole_seconds ? 1 : 1000), whole_seconds ? "s" : "ms",
         settings->megabytes);
    if (settings->file) {
        put(out, "filename: ");
        put_quoted(out, settings->file);
        put(out, "\n");
    }
    CheckerStyle style = easiest_checker_style(package->task);
    if (needs_checker(package))
        putf(out, "checker_type: %s\nchecker: checker.cc\n",
             style == CHECKER_ICPC ? "kattis" : CHECKER_STYLE_NAMES[style]);
    put(out, "subtasks:\n");
    for (size_t i = 0; i < suite->count; i++) {
        size_t group = suite->tests[i].group;
        if (i == 0 || group != suite->tests[i - 1].group) {
            putf(out, "  - id: %zu\n    score: %d\n    type: %s\n    cases:\n", group + 1,
                 points_in_group(suite, group), is_whole_group(package->task, group) ? "min" : "sum");
        }
        SCOPED Buffer name = test_name(package->task, i);
        putf(out, "      - input: %s.in\n        output: %s.out\n", name.data, name.data);
        if (!package->task.problem->native && !is_whole_group(package->task, group))
            putf(out, "        score: %d\n", suite->tests[i].score);
    }
}

/* HUSTOJ reads problem_zh.md or problem.md, and without either it shows the statement of the problem before. */
static void add_statement(Package *package, Lang lang)
{
    Task task = package->task;
    const char *stem = task.problem->stem, *code = TR(lang, "zh", "en");
    bool is_lone = !has_statement_in(task.problem, lang == LANG_ZH ? LANG_EN : LANG_ZH, package->lang);
    SCOPED Buffer markdown = {0}, figure = {0};
    if (task.problem->native)
        putf(&figure, "file://figure-%s-%s.svg", stem, code);
    put_statement(task, lang, figure.data, true, &markdown);
    put_with_pictures(task.problem, markdown.data, "file://",
                      package_add(package, "%s/problem%s%s.md", stem, is_lone ? "" : "_", is_lone ? "" : code));
    if (figure.data)
        put_figure(task, lang, FIGURE_SVG,
                   package_add(package, "%s/additional_file/%s", stem, figure.data + strlen("file://")));
}

void pack_hydro(Package *package)
{
    Task task = package->task;
    const char *stem = task.problem->stem, *ending = solution_ending(task.problem);
    /* HUSTOJ loses the tests unless this comes first, and crashes without a list of tags. */
    Buffer *about = package_add(package, "%s/problem.yaml", stem), folder = {0};
    put(about, "title: ");
    put_quoted(about, text_in(task.problem->title, package->lang));
    putf(about, "\npid: %s\ntag:\n  - qipan\n", stem);
    for (Lang lang = LANG_EN; lang <= LANG_ZH; lang++)
        if (has_statement_in(task.problem, lang, package->lang))
            add_statement(package, lang);
    putf(&folder, "%s/additional_file/", stem);
    package_add_pictures(package, folder.data);
    put_config(package, package_add(package, "%s/testdata/config.yaml", stem));
    buffer_cut(&folder, 0);
    putf(&folder, "%s/testdata/", stem);
    package_add_tests(package, folder.data, "out");
    if (needs_checker(package))
        put_checker(task, easiest_checker_style(task), package_add(package, "%schecker.cc", folder.data));
    /* Hydro takes the ending for the name of a language, and calls C++ cc. */
    if (package->solution)
        put(package_add(package, "%s/std/%s%s", stem, stem, has_ending(ending, ".cpp") ? ".cc" : ending),
            package->solution);
    /* HUSTOJ takes no .c, but looks at any depth, where Hydro does not. */
    if (package->solution && has_ending(ending, ".c"))
        put(package_add(package, "%s/std/hustoj/%s.cpp", stem, stem), package->solution);
    buffer_free(&folder);
}
