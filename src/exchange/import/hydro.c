/* A problem as Hydro exports it. The rules for its tests and points are those of its common/subtask.ts. */
#include "exchange/import/incoming.h"

enum { MOST_SUBTASKS_READ = 1000 };

/* "500ms", "2s", or milliseconds. */
static double seconds_at(const json_t *part)
{
    const char *text = text_at(part, "time");
    return real_at(part, "time") / (strpbrk(text, "sS") && !strpbrk(text, "mM") ? 1 : 1000);
}

/* "256m", "1g", "65536kb", or megabytes. */
static double megabytes_at(const json_t *part)
{
    const char *text = text_at(part, "memory");
    return real_at(part, "memory") * (strpbrk(text, "gG") ? 1024 : strpbrk(text, "kK") ? 1.0 / 1024 : 1);
}

static double first_given(double (*read)(const json_t *part), const json_t *const parts[3], double otherwise)
{
    for (size_t i = 0; i < 3; i++)
        if (read(parts[i]) > 0)
            return read(parts[i]);
    return otherwise;
}

/* Those that have no score share what is left, and the last of them get the odd points. */
static void share_points(const json_t *parts, double total)
{
    json_t *part;
    long long count = 0;
    FOR_EACH_JSON (part, parts) {
        total -= real_at(part, "score");
        count += real_at(part, "score") == 0;
    }
    long long left = (long long)MAX(total, 0.0);
    FOR_EACH_JSON (part, parts) {
        if (real_at(part, "score") > 0 || count == 0)
            continue;
        json_object_set_new(part, "score", json_integer(left / count));
        left -= left / count--;
    }
}

/* x2-3.in is in the all-or-nothing subtask 2. This gives 0 for x3.in, and -1 for a name that Hydro passes over. */
static long subtask_in_name(const char *name)
{
    const char *end = name + strlen(name), *at;
    for (const char *dot; (dot = memrchr(name, '.', (size_t)(end - name))) && name_fits(dot, ".@(in|txt|in.txt)");)
        end = dot;
    for (at = end; at > name && isdigit((unsigned char)at[-1]);)
        at--;
    if (at == end)
        return name_fits(name, "+([0-9])[-_]*") ? 0 : -1;
    if (at - name < 2 || !strchr("-_", at[-1]) || !isdigit((unsigned char)at[-2]))
        return 0;
    for (at--; at > name && isdigit((unsigned char)at[-1]);)
        at--;
    return strtol(at, NULL, 10);
}

static json_t *subtask_numbered(const json_t *subtasks, double id)
{
    json_t *subtask;
    FOR_EACH_JSON (subtask, subtasks)
        if ((real_at(subtask, "id") > 0 ? real_at(subtask, "id") : (double)subtask_index + 1) == id)
            return subtask;
    return NULL;
}

static void find_cases_by_name(Directory data, json_t *subtasks)
{
    const ExportFile **inputs = inputs_in(data, false);
    bool has_number = false;
    for (const ExportFile **input = inputs; *input; input++)
        has_number |= subtask_in_name(name_in(data, *input)) >= 0;
    for (const ExportFile **input = inputs; *input && json_array_size(subtasks) <= MOST_SUBTASKS_READ; input++) {
        long number = subtask_in_name(name_in(data, *input));
        const ExportFile *answer = answer_file_for(data, *input);
        if (number < 0 && has_number)
            continue;
        json_t *subtask = subtask_numbered(subtasks, (double)MAX(number, 1));
        if (!subtask) {
            subtask = json_pack("{sI ss}", "id", (json_int_t)MAX(number, 1), "type", number > 0 ? "min" : "sum");
            json_array_append_new(subtasks, subtask);
        }
        if (!json_is_array(json_object_get(subtask, "cases")))
            json_object_set_new(subtask, "cases", json_array());
        if (answer)
            json_array_append_new(json_object_get(subtask, "cases"),
                                  json_pack("{so so}", "input", json_string_nocheck(name_in(data, *input)), "output",
                                            json_string_nocheck(name_in(data, answer))));
    }
    free(inputs);
}

static json_t *subtasks_of(Directory data, const json_t *config)
{
    json_t *subtasks = json_array(), *subtask;
    bool has_cases = json_array_size(json_object_get(config, "cases")) > 0;
    if (has_cases) {
        json_array_append_new(subtasks, json_pack("{ss sO}", "type", "sum", "cases", json_object_get(config, "cases")));
        return subtasks;
    }
    FOR_EACH_JSON (subtask, json_object_get(config, "subtasks")) {
        json_array_append_new(subtasks, json_is_object(subtask) ? json_copy(subtask) : json_object());
        has_cases |= json_array_size(json_object_get(subtask, "cases")) > 0;
    }
    if (!has_cases)
        find_cases_by_name(data, subtasks);
    return subtasks;
}

static size_t add_case(Incoming *incoming, Directory data, const json_t *entry)
{
    const char *input = text_at(entry, "input"), *output = text_at(entry, "output");
    bool has_input = *input && strcmp(input, "/dev/null") != 0,
         has_output = *output && strcmp(output, "/dev/null") != 0;
    const ExportFile *input_file = has_input ? require_file(incoming, data, input) : NULL;
    const ExportFile *output_file = has_output ? require_file(incoming, data, output) : NULL;
    return add_test_files(incoming, has_input ? input : output, input_file, output_file, false);
}

/* The tests of all the subtasks that this one needs, and of those that they need. */
static void list_needed_tests(const json_t *subtasks, const json_t *subtask, json_t *seen, TestList *tests)
{
    const json_t *id, *test;
    FOR_EACH_JSON (id, json_object_get(subtask, "if")) {
        if (!json_is_string(id) || json_object_get(seen, json_string_value(id)))
            continue;
        json_object_set_new(seen, json_string_value(id), json_true());
        const json_t *needed = subtask_numbered(subtasks, strtod(json_string_value(id), NULL));
        FOR_EACH_JSON (test, json_object_get(needed, "tests"))
            list_test(tests, (size_t)json_integer_value(test));
        list_needed_tests(subtasks, needed, seen, tests);
    }
}

static void award_subtask(Incoming *incoming, const json_t *subtasks, const json_t *subtask)
{
    const json_t *tests = json_object_get(subtask, "tests"), *entry;
    json_auto_t *seen = json_object(), *cases = json_array();
    bool adds_up = strcmp(text_at(subtask, "type"), "sum") == 0;
    double points = real_at(subtask, "score");
    TestList list = {0};
    if (strcmp(text_at(subtask, "type"), "max") == 0 && json_array_size(tests) > 1)
        SKIP(incoming, "它有一个子任务按最好的测试点计分", "one of its subtasks is scored by its best test");
    list_needed_tests(subtasks, subtask, seen, &list);
    const size_t needed = list.count;
    FOR_EACH_JSON (entry, json_object_get(subtask, "cases"))
        json_array_append_new(cases, json_pack("{sf}", "score", real_at(entry, "score")));
    share_points(adds_up ? cases : NULL, points);
    FOR_EACH_JSON (entry, cases) {
        list_test(&list, (size_t)json_integer_value(json_array_get(tests, entry_index)));
        if (adds_up) {
            add_award(incoming, real_at(entry, "score"), &list);
            list.count = needed;
        } else if (real_at(entry, "score") > 0) {
            points = MIN(points, real_at(entry, "score"));
        }
    }
    if (!adds_up)
        add_award(incoming, points, &list);
    free(list.at);
}

static void read_checker(Incoming *incoming, Directory data, const json_t *config)
{
    const char *style = text_at(config, "checker_type");
    const char *name =
        *text_at(config, "checker") ? text_at(config, "checker") : text_at(json_object_get(config, "checker"), "file");
    put(&incoming->comparison, strcmp(style, "strict") == 0 ? "exact" : "");
    if (!*style || is_one_of(span_of_text(style), "default strict"))
        return;
    if (!is_one_of(span_of_text(style), "testlib hustoj qduoj lemon syzoj kattis"))
        SKIP(incoming, "qipan 不认识它的检查器类型", "qipan does not know its kind of checker");
    if (take_stock_checker(incoming, span_of_text(name)))
        return;
    add_checker_file(incoming, strcmp(style, "kattis") == 0 ? "icpc" : style, data, require_file(incoming, data, name));
}

static bool take_kind(Incoming *incoming, const json_t *config)
{
    const char *kind = text_at(config, "type");
    if (*kind && strcmp(kind, "default") != 0)
        refuse_kind(incoming, kind);
    if (real_at(config, "multi_pass") > 1)
        refuse_kind(incoming, "multi-pass");
    if (json_array_size(json_object_get(config, "user_extra_files")) > 0)
        refuse_kind(incoming, "wrapped");
    return incoming->reason.length == 0;
}

void read_hydro_tests(Incoming *incoming, Directory data, const json_t *config)
{
    json_auto_t *subtasks = subtasks_of(data, config);
    json_t *subtask, *entry;
    size_t count = 0;
    if (json_array_size(subtasks) > MOST_SUBTASKS_READ)
        SKIP(incoming, "子任务超过了 %d 个", "it has more than %d subtasks", MOST_SUBTASKS_READ);
    if (!take_kind(incoming, config))
        return;
    FOR_EACH_JSON (subtask, subtasks) {
        json_t *tests = json_array();
        FOR_EACH_JSON (entry, incoming->reason.length == 0 ? json_object_get(subtask, "cases") : NULL) {
            const json_t *const parts[] = {entry, subtask, config};
            take_limits(incoming, first_given(seconds_at, parts, 1), first_given(megabytes_at, parts, 256));
            json_array_append_new(tests, json_integer((json_int_t)add_case(incoming, data, entry)));
            if (++count > 2 * (size_t)MOST_TESTS)
                SKIP(incoming, "测试点超过了 %d 个", "it has more than %d tests", MOST_TESTS);
        }
        json_object_set_new(subtask, "tests", tests);
    }
    if (count == 0)
        take_limits(incoming, seconds_at(config), megabytes_at(config));
    share_points(subtasks, 100);
    FOR_EACH_JSON (subtask, incoming->reason.length == 0 ? subtasks : NULL)
        award_subtask(incoming, subtasks, subtask);
    put(&incoming->file, text_at(config, "filename"));
    read_checker(incoming, data, config);
}

/* After a count, each line is INPUT|OUTPUT|SECONDS|POINTS|KILOBYTES. */
static json_t *config_from_ini(Incoming *incoming, const ExportFile *file)
{
    SCOPED Buffer text = read_export_text(incoming, file);
    json_t *subtasks = json_array();
    for (char *rest = text.data, *line; (line = strsep(&rest, "\n"));) {
        const char *fields[5];
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            fields[i] = line ? strsep(&line, "|") : "";
        if (*fields[1])
            json_array_append_new(subtasks, json_pack("{s[{ss ss}] so ss so}", "cases", "input", fields[0], "output",
                                                      fields[1], "time", json_sprintf("%ss", fields[2]), "score",
                                                      fields[3], "memory", json_sprintf("%sk", fields[4])));
    }
    return json_pack("{so}", "subtasks", subtasks);
}

/* problem.md may also be JSON, with a text for each language. */
static void read_statements(Incoming *incoming, Directory directory)
{
    const ExportFile *plain = file_in(directory, "problem.md");
    SCOPED Buffer text = read_export_text(incoming, plain);
    json_auto_t *texts = json_loads(buffer_text(&text), 0, NULL);
    add_statement_part(incoming, IN_CHINESE, NULL, AS_MARKDOWN, text_at(texts, "zh"));
    add_statement_part(incoming, IN_ENGLISH, NULL, AS_MARKDOWN, text_at(texts, "en"));
    add_statement_file(incoming, IN_CHINESE, file_like(directory, "problem_zh?(_CN).md"));
    add_statement_file(incoming, IN_ENGLISH, file_like(directory, "problem_en*.md"));
    if (incoming->statements[IN_CHINESE].length + incoming->statements[IN_ENGLISH].length == 0)
        add_statement_file(incoming, IN_ANY_LANGUAGE,
                           file_like(directory, "problem?(_[a-z][a-z]?(_[a-z][a-z])).@(md|pdf)"));
    take_samples_from_statement(incoming);
}

void read_hydro(Incoming *incoming, Directory directory)
{
    Directory data = subfolder(directory, "testdata");
    json_auto_t *about = read_yaml(incoming, file_in(directory, "problem.yaml"));
    const json_t *tag;
    put(&incoming->title, text_at(about, "title"));
    if (*text_at(about, "pid"))
        put(&incoming->number, text_at(about, "pid"));
    else
        putf(&incoming->number, "%.*s", SPAN(folder_name(directory)));
    FOR_EACH_JSON (tag, json_object_get(about, "tag"))
        add_tag(incoming, json_is_string(tag) ? json_string_value(tag) : "");
    incoming->attachments = subfolder(directory, "additional_file");
    read_statements(incoming, directory);
    const ExportFile *yaml = file_like(data, "config.@(yaml|yml)"), *ini = file_in(data, "config.ini");
    json_auto_t *config = ini && !yaml ? config_from_ini(incoming, ini) : read_yaml(incoming, yaml);
    read_hydro_tests(incoming, data, config);
    add_solution_files(incoming, directory, "std/*");
    add_solution_files(incoming, directory, "@(std|solution).*");
    add_solution_files(incoming, directory, "@(testdata|additional_file)/@(std|solution).*");
}
