/* A problem as QDUOJ exports it. */
#include "exchange/import/incoming.h"

static const char *html_at(const json_t *problem, const char *key)
{
    return *text_at(problem, key) ? text_at(problem, key) : text_at(json_object_get(problem, key), "value");
}

/* Under the ACM rule each test says 100, and all count the same. */
static void read_tests(Incoming *incoming, Directory data, const json_t *problem)
{
    const json_t *entry, *scores = json_object_get(problem, "test_case_score");
    FOR_EACH_JSON (entry, incoming->reason.length == 0 ? scores : NULL) {
        const char *name = text_at(entry, "input_name");
        size_t test = add_test_files(incoming, name, require_file(incoming, data, name),
                                     file_in(data, text_at(entry, "output_name")), false);
        if (strcmp(text_at(problem, "rule_type"), "OI") == 0)
            add_single_award(incoming, real_at(entry, "score"), test);
    }
    const ExportFile **inputs = inputs_in(data, false);
    for (const ExportFile **input = inputs; *input && json_array_size(scores) == 0; input++)
        add_test_files(incoming, name_in(data, *input), *input, answer_file_for(data, *input), false);
    free(inputs);
}

static bool has_code(const char *text)
{
    return text[strspn(text, " \t\r\n")] != '\0';
}

static void read_programs(Incoming *incoming, json_t *problem)
{
    static const char *const endings[] = {".cpp", ".c", ".py"};
    const json_t *checker = json_object_get(problem, "spj"), *answer;
    const char *language;
    json_t *template;
    json_object_foreach (json_object_get(problem, "template"), language, template)
        if (*ending_of_language(language) &&
            (has_code(text_at(template, "prepend")) || has_code(text_at(template, "append"))))
            refuse_kind(incoming, "wrapped");
    if (*text_at(checker, "code"))
        add_checker(incoming, "qduoj", ending_of_language(text_at(checker, "language")),
                    span_of_text(text_at(checker, "code")));
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        FOR_EACH_JSON (answer, json_object_get(problem, "answers"))
            if (strcmp(ending_of_language(text_at(answer, "language")), endings[i]) == 0)
                add_solution(incoming, endings[i], span_of_text(text_at(answer, "code")));
}

void read_qduoj(Incoming *incoming, Directory directory)
{
    json_auto_t *problem = read_json(incoming, file_in(directory, "problem.json"));
    const json_t *tag;
    put(&incoming->title, text_at(problem, "title"));
    put(&incoming->number, text_at(problem, "display_id"));
    FOR_EACH_JSON (tag, json_object_get(problem, "tags"))
        add_tag(incoming, json_is_string(tag) ? json_string_value(tag) : "");
    take_limits(incoming, real_at(problem, "time_limit") / 1000, real_at(problem, "memory_limit"));
    add_statement_parts(incoming,
                        (StatementParts){html_at(problem, "description"), html_at(problem, "input_description"),
                                         html_at(problem, "output_description"), html_at(problem, "hint"),
                                         text_at(problem, "source"), json_object_get(problem, "samples")});
    read_programs(incoming, problem);
    read_tests(incoming, subfolder(directory, "testcase"), problem);
}
