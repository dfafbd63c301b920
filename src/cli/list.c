#include "base/wrap.h"
#include "cli/options.h"
#include "problem/topics.h"
#include "text/json.h"

static void put_editions(const Problem *problem, Buffer *out)
{
    put(out, T("版本：", "editions: "));
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        putf(out, "%s%s", edition == problem->editions ? "" : T("、", ", "), edition->name);
        if (span_length(edition_number(edition)) > 0)
            putf(out, T("（%.*s）", " (%.*s)"), SPAN(edition_number(edition)));
    }
}

static void put_problem(const Problem *problem, Buffer *out)
{
    enum { ID_COLUMNS = 8, TITLE_COLUMNS = 29 };
    const char *about = problem->native ? text_in(problem->native->summary, language) : T("", problem->title.en);
    putf(out, "%-*s%s", ID_COLUMNS, problem->id, problem->title.zh);
    put_repeated(out, ' ', *about ? MAX(TITLE_COLUMNS - text_width(problem->title.zh), 1) : 0);
    putf(out, "%s\n", about);
    if (problem->native) {
        put_repeated(out, ' ', ID_COLUMNS);
        put_editions(problem, out);
        put(out, "\n");
    }
}

void put_problem_list(Buffer *out)
{
    Topic topic;
    for (Span rest = all_topics(); take_topic(&rest, &topic);) {
        putf(out, "== %.*s\n", SPAN(topic.names[language]));
        for (const Problem *problem; (problem = take_problem(&topic));)
            put_problem(problem, out);
    }
    put(out,
        T("\n题目可以用题号、英文名或标题来指定。有几个版本时，排在最前的是默认版本。\n自己的题可以用 qipan import 导入，也可以从 qipan new 写起。",
          "\nName a problem by its id, title or number. The first edition is the default.\nFor problems of your own, see qipan import and qipan new."));
}

static json_t *problem_json(const Problem *problem, Span topic)
{
    json_t *editions = json_array();
    for (const Edition *edition = problem->editions; edition->name; edition++) {
        Span number = problem->native ? edition_number(edition) : span_of_text(problem->id);
        json_array_append_new(
            editions, json_pack("{ss so}", "name", edition->name, "number",
                                span_length(number) > 0 ? json_stringn(number.at, span_length(number)) : json_null()));
    }
    return json_pack("{ss ss ss% so}", "id", problem->id, "title", text_in(problem->title, language), "topic", topic.at,
                     span_length(topic), "editions", editions);
}

static void print_list_json(void)
{
    json_t *problems = json_array();
    Topic topic;
    for (Span rest = all_topics(); take_topic(&rest, &topic);)
        for (const Problem *problem; (problem = take_problem(&topic));)
            json_array_append_new(problems, problem_json(problem, topic.names[language]));
    print_json(json_pack("{so}", "problems", problems));
}

static int run(const Options *options)
{
    Buffer out = {0};
    if (options->file_count > 0) {
        print_bank(options->files[0], options->value[OPT_JSON]);
    } else if (options->value[OPT_JSON]) {
        print_list_json();
    } else {
        put_problem_list(&out);
        put(&out, "\n");
    }
    print(&out);
    return EXIT_DONE;
}

const Verb LIST_VERB = {
    .name = "list",
    .run = run,
    .usage = "qipan list [DIR] [--json]",
    .summary = {"列出内置的题，或者一个题库", "List the built-in problems, or a bank"},
    .examples = {"qipan list\nqipan list 题库", "qipan list\nqipan list bank"},
    .options = TAKES(OPT_JSON),
    .most_files = 1,
    .no_problem = true,
};
