/* `list DIR`: what each problem of a bank has, and the step that would make its check stronger. */
#include <unistd.h>

#include "base/wrap.h"
#include "cli/options.h"
#include "problem/bank.h"
#include "problem/disk.h"
#include "text/foreign.h"

static const struct {
    Text name, advice;
} STEP_WORDS[STEP_KINDS] = {
    [STEP_MEND] = {{"修复", "mend it"},
                   {"这道题打不开；qipan verify 会说明原因。", "The problem does not open; qipan verify says why."}},
    [STEP_TESTS] = {{"加测试点", "add tests"},
                    {"它只有样例。把测试点放进 data/，如 1.in 和 1.out。",
                     "It has only samples. Put tests in data/, such as 1.in and 1.out."}},
    [STEP_PROGRAM] = {{"加标准程序", "add a right program"},
                      {"把一份能通过的程序存为题目文件夹里的 std.cpp，出错的输入就能变小。",
                       "Save an accepted program in its folder as std.cpp, and failing inputs can be made smaller."}},
    [STEP_DESCRIBE] = {{"写输入格式", "describe the input"},
                       {"在 problem.txt 里写上输入格式和数据范围，qipan 就能再试几千组输入。",
                        "Write an input section and limits in problem.txt, and qipan will try thousands of inputs."}},
    [STEP_CONFIRM] =
        {{"确认草稿", "confirm the draft"},
         {"用 qipan verify 看几组输入，改好 problem.txt，删掉“草稿”那一行，qipan 就能再试几千组输入。",
          "Read a few inputs in qipan verify, mend problem.txt and delete its line \"draft: yes\". qipan will then try thousands of inputs."}},
    [STEP_NONE] = {{"", ""}, {"", ""}}};

static json_t *tags_json(const char *tags)
{
    json_t *list = json_array();
    SCOPED Buffer text = {0};
    put_replacing(&text, tags ? tags : "", "，", ",");
    for (char *rest = text.data, *tag; (tag = strsep(&rest, ","));)
        if (tag[strspn(tag, " ")])
            json_array_append_new(list, name_json(tag + strspn(tag, " ")));
    return list;
}

static json_t *entry_json(const char *path, NextStep *step)
{
    Error error = {.lang = language};
    Problem *problem = problem_skimmed(path, &error);
    const Edition *edition = problem->editions;
    SCOPED Buffer number = {0};
    putf(&number, "%.*s", SPAN(edition_number(edition)));
    *step = next_step(problem, error.is_set);
    json_t *entry =
        json_pack("{so so so so so si sb sb ss ss ss so*}", "id", name_json(problem->id), "path", name_json(path),
                  "title", name_json(text_in(problem->title, language)), "number", name_json(number.data), "tags",
                  tags_json(edition->settings.tags), "tests", (int)count_hidden_tests(problem), "right_program",
                  problem->solution != NULL, "checker", problem->checker != NULL, "description",
                  problem->draft.format ? "draft"
                  : edition->format     ? "confirmed"
                                        : "none",
                  "next", step_id(*step), "advice", text_in(STEP_WORDS[*step].advice, language), "error",
                  error.is_set ? foreign_json(&error.text, false) : NULL);
    problem_free(problem);
    error_clear(&error);
    return entry;
}

enum { COLUMNS = 5, WIDEST_CELL = 32 };

static json_t *row_of(const json_t *entry, NextStep step)
{
    SCOPED Buffer parts = {0};
    const char *description = text_at(entry, "description");
    put(&parts, is_true_at(entry, "right_program") ? T("标程 ", "std ") : "");
    put(&parts, is_true_at(entry, "checker") ? T("检查器 ", "checker ") : "");
    put(&parts, strcmp(description, "draft") == 0  ? T("草稿", "draft")
                : strcmp(description, "none") != 0 ? T("输入格式", "description")
                                                   : "");
    return json_pack("[s s o s s]", text_at(entry, *text_at(entry, "number") ? "number" : "id"),
                     text_at(entry, "title"), json_sprintf("%d", number_at(entry, "tests")), parts.data,
                     text_in(STEP_WORDS[step].name, language));
}

static void put_rows(const json_t *rows, Buffer *out)
{
    int widths[COLUMNS] = {0};
    const json_t *row, *cell;
    FOR_EACH_JSON (row, rows)
        FOR_EACH_JSON (cell, row)
            widths[cell_index] = MAX(widths[cell_index], MIN(display_width(json_string_value(cell)), (int)WIDEST_CELL));
    FOR_EACH_JSON (row, rows) {
        FOR_EACH_JSON (cell, row) {
            put(out, json_string_value(cell));
            put_repeated(out, ' ', MAX(widths[cell_index] - display_width(json_string_value(cell)), 0) + 2);
        }
        buffer_cut(out, (size_t)(trimmed(out).end - out->data));
        put(out, "\n");
    }
}

static void put_advice(const size_t *counts, const char *path, const json_t *first, Buffer *out)
{
    put(out, "\n");
    for (NextStep step = 0; step < STEP_NONE; step++) {
        SCOPED Buffer line = {0};
        putf(&line, T("%s（%zu 道）：%s", "%s (%zu): %s"), text_in(STEP_WORDS[step].name, language), counts[step],
             text_in(STEP_WORDS[step].advice, language));
        if (counts[step] > 0)
            put_wrapped(out, "- ", line.data, TEXT_COLUMNS);
    }
    SCOPED Buffer example = path_in(path, json_string_value(json_array_get(first, 0)));
    SAY("可以用题号或标题指定一道题，如：qipan check %s my.cpp",
        "Name a problem by its number or title, as in: qipan check %s my.cpp", shown(example.data));
}

void print_bank(const char *path, bool as_json)
{
    if (access(path, R_OK) != 0)
        fail_system(T("无法读取 %s", "cannot read %s"), shown(path));
    Paths folders = bank_folders(path);
    if (folders.count == 0)
        fail(T("%s 不是题库：它里面没有题目文件夹。导出的文件请先用 qipan import 导入",
               "%s is not a bank, as it holds no problem folders. For a judge's export, use qipan import first"),
             shown(path));
    json_auto_t *entries = json_array();
    json_auto_t *rows = json_pack("[[s s s s s]]", T("题号", "number"), T("标题", "title"), T("测试点", "tests"),
                                  T("另有", "also has"), T("下一步", "next step"));
    size_t counts[STEP_KINDS] = {0};
    for (size_t i = 0; i < folders.count; i++) {
        NextStep step;
        json_t *entry = entry_json(folders.at[i], &step);
        json_array_append_new(rows, row_of(entry, step));
        json_array_append_new(entries, entry);
        counts[step]++;
    }
    Buffer out = {0};
    if (as_json) {
        print_json(json_pack("{sO}", "problems", entries));
    } else {
        put_rows(rows, &out);
        put_advice(counts, path, json_array_get(rows, 1), &out);
    }
    print(&out);
    paths_free(&folders);
}
