#include "report/task.h"

#include "base/wrap.h"
#include "boards/scene/render.h"
#include "format/inputs.h"
#include "text/foreign.h"

const char *problem_label(const Problem *problem, Lang lang)
{
    return problem->native ? problem->id : text_in(problem->title, lang);
}

Text edition_title(const Edition *edition)
{
    static const struct {
        const char *name;
        Text title;
    } titles[] = {{"classic", {"边长不超过 17 的经典数据范围", "the classic limit of 17 a side"}},
                  {"noip", {"NOIP 原题的数据范围", "NOIP's limits"}},
                  {"luogu", {"洛谷的数据范围", "Luogu's limits"}},
                  {"nowcoder", {"牛客的数据范围", "Nowcoder's limits"}},
                  {"changzhou", {"常州市赛的数据范围", "the Changzhou contest's limits"}},
                  {"atcoder", {"AtCoder 的数据范围", "AtCoder's limits"}},
                  {"cses", {"CSES 的数据范围", "the limits of CSES"}},
                  {"codeforces", {"Codeforces 的数据范围", "the limits of Codeforces"}}};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (strcmp(edition->name, titles[i].name) == 0)
            return titles[i].title;
    return (Text){edition->name, edition->name};
}

Message *task_title(Task task)
{
    Text name = {task.problem->title.zh, problem_label(task.problem, LANG_EN)};
    return MESSAGE(task.problem->native ? MSG_WITH_LIMITS : MSG_TEXT, name, edition_title(task.edition));
}

bool put_input(const Buffer *input, Buffer *out)
{
    enum { LINES = 14, COLUMNS = 76 };
    return put_excerpt(out, "", input, LINES, COLUMNS);
}

void put_input_parts(Task task, const Buffer *input, bool large, Lang lang, Buffer *out)
{
    Values values;
    const Format *format = with_draft(task).edition->format;
    if (!format || !read_loosely(format, input, &values, NULL))
        return;
    SCOPED Buffer summary = {0};
    if (large) {
        put_input_summary(&values, lang, &summary);
        put_wrapped(out, "", buffer_text(&summary), TEXT_COLUMNS);
    } else {
        put_labelled_input(&values, lang, out);
    }
    values_free(&values);
}

void put_input_start(const Buffer *input, size_t most_bytes, Buffer *out)
{
    size_t length =
        input->length - (input->length > 0 && input->data[input->length - 1] == '\n'); /* less its last line feed */
    SCOPED Buffer start = {0};
    put_bytes(&start, input->data, MIN(length, most_bytes));
    put_replacing(out, buffer_text(&start), "\n", " / ");
    put(out, length > most_bytes ? " ..." : "");
}
