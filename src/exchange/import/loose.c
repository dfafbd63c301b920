/* A folder of tests that no judge wrote, with whatever else lies beside them. Luogu's and HUSTOJ's data are such. */
#include "base/memory.h"
#include "exchange/import/incoming.h"
#include "os/system.h"

#define TEST_FOLDERS "@(data|test|tests|testdata|testcase|testcases|数据|测试数据|subtask*([0-9_-])|in|input)"
#define SAMPLE_FOLDERS "@(sample|samples|样例)"

static bool folder_fits(Span folder, const char *pattern)
{
    SCOPED Buffer name = {0};
    put_bytes(&name, folder.at, span_length(folder));
    return name_fits(name.data, pattern);
}

bool is_part_of_loose_problem(Span folder)
{
    return folder_fits(folder, TEST_FOLDERS) || folder_fits(folder, SAMPLE_FOLDERS);
}

/* Beside it, or in out/ if it is in in/. */
static const ExportFile *answer_of(Directory directory, const ExportFile *input)
{
    const char *name = name_in(directory, input);
    const ExportFile *answer = input_mark_of(name) ? answer_file_for(directory, input) : NULL;
    if (answer || !name_fits(name, "@(in|input)/*"))
        return answer;
    Directory outputs = subfolder(directory, name_fits(name, "in/*") ? "out" : "output");
    SCOPED Buffer other = {0};
    answer = file_in(outputs, file_name_of(name));
    for (size_t i = 0; !answer && input_mark_of(name) && put_answer_name(file_name_of(name), i, &other); i++)
        answer = file_in(outputs, other.data);
    return answer;
}

static bool is_input(Directory directory, const ExportFile *file)
{
    const char *name = name_in(directory, file);
    bool is_near =
        is_directly_in(directory, file) || name_fits(name, TEST_FOLDERS "/*") || name_fits(name, SAMPLE_FOLDERS "/*");
    return is_near && (has_ending(name, ".in") || answer_of(directory, file));
}

bool has_loose_tests(Directory directory)
{
    FOR_EACH_FILE (file, directory)
        if (is_input(directory, file))
            return true;
    return false;
}

/* add1.in and mul1.in may be two problems, but small1.in and large1.in are one. */
static void note_mixed_names(Incoming *incoming)
{
    Span first = {NULL, NULL};
    for (const IncomingTest *test = incoming->tests; test < incoming->tests + incoming->test_count; test++) {
        const char *name = test->source && !test->is_sample ? file_name_of(test->source->name) : "";
        Span word = {name, name + strcspn(name, "0123456789")};
        if (span_length(word) == 0 || strtol(word.end, NULL, 10) != 1)
            continue;
        if (first.at && !span_equal(first, word)) {
            NOTE(
                incoming, "它的测试点有 %.*s 和 %.*s 两种名字。如果它们是不同的题，请各放进一个文件夹再导入。",
                "Its tests are named both %.*s and %.*s. If those are different problems, put each in a folder of its own, and import them again.",
                SPAN(first), SPAN(word));
            return;
        }
        first = word;
    }
}

static void read_tests(Incoming *incoming, Directory directory)
{
    const ExportFile **inputs = allocate((size_t)(directory.end - directory.first), sizeof(ExportFile *));
    size_t count = 0;
    FOR_EACH_FILE (file, directory)
        if (is_input(directory, file))
            inputs[count++] = file;
    sort_naturally(inputs, count);
    for (size_t i = 0; i < count; i++) {
        const char *name = name_in(directory, inputs[i]);
        bool is_sample =
            name_fits(name, SAMPLE_FOLDERS "/*") || name_fits(file_name_of(name), "@(sample|样例)?(s)*([-_0-9]).*");
        add_test_files(incoming, name_fits(name, "subtask*/*") ? name : file_name_of(name), inputs[i],
                       answer_of(directory, inputs[i]), is_sample);
    }
    free(inputs);
    note_mixed_names(incoming);
}

static const json_t *luogu_entry(const json_t *config, const IncomingTest *test)
{
    return test->source ? json_object_get(config, file_name_of(test->source->name)) : NULL;
}

/* Luogu's file does not say which subtasks are all or nothing. Each test of such a one has the subtask's points, so
 * they are those that bring the total to 100. Bit i is subtask i. */
static uint64_t whole_subtasks(const Incoming *incoming, const json_t *config)
{
    enum { MOST_IDS = 64, MOST_TRIED = 16 };
    double first[MOST_IDS] = {0}, rest[MOST_IDS] = {0}, total = 0;
    bool differs[MOST_IDS] = {false};
    for (size_t i = 0; i < incoming->test_count; i++) {
        const json_t *entry = luogu_entry(config, &incoming->tests[i]);
        size_t id = (size_t)real_at(entry, "subtaskId") % MOST_IDS;
        double points = real_at(entry, "score");
        differs[id] |= first[id] > 0 && points != first[id];
        *(first[id] > 0 ? &rest[id] : &first[id]) += points;
        total += points;
    }
    size_t ids[MOST_IDS], count = 0;
    for (size_t id = 0; id < MOST_IDS && count < MOST_TRIED; id++)
        if (rest[id] > 0 && !differs[id])
            ids[count++] = id;
    for (unsigned chosen = 0; chosen < 1U << count; chosen++) {
        uint64_t wholes = 0;
        double sum = total;
        for (size_t i = 0; i < count; i++) {
            sum -= chosen >> i & 1 ? rest[ids[i]] : 0;
            wholes |= (uint64_t)(chosen >> i & 1) << ids[i];
        }
        if (sum == 100)
            return wholes;
    }
    return 0;
}

static void read_luogu_points(Incoming *incoming, const json_t *config)
{
    uint64_t wholes = whole_subtasks(incoming, config), done = 0;
    for (size_t i = 0; i < incoming->test_count; i++) {
        const json_t *entry = luogu_entry(config, &incoming->tests[i]);
        size_t id = (size_t)real_at(entry, "subtaskId") % 64;
        TestList tests = {0};
        for (size_t other = i; entry && !(done >> id & 1) && other < (wholes >> id & 1 ? incoming->test_count : i + 1);
             other++)
            if (real_at(luogu_entry(config, &incoming->tests[other]), "subtaskId") == real_at(entry, "subtaskId"))
                list_test(&tests, other);
        done |= wholes & (uint64_t)1 << id;
        take_limits(incoming, real_at(entry, "timeLimit") / 1000, real_at(entry, "memoryLimit") / 1024);
        add_award(incoming, real_at(entry, "score"), &tests);
        free(tests.at);
    }
}

static void read_checker(Incoming *incoming, Directory directory)
{
    const ExportFile *file = file_like(directory, "@(checker|check|chk|tpj|spj).@(c|cc|cpp|cxx|py)");
    file = file ? file : file_like(directory, TEST_FOLDERS "/@(checker|check|chk|tpj|spj).@(c|cc|cpp|cxx|py)");
    if (file)
        add_checker_file(incoming, name_fits(file_name_of(file->name), "spj.*") ? "hustoj" : "testlib", directory,
                         file);
    else if (file_like(directory, "@(checker|chk|tpj|spj)?(.exe)"))
        SKIP(incoming, "它的检查器没有源程序", "its checker has no source");
}

void read_loose(Incoming *incoming, Directory directory)
{
    json_auto_t *config = read_yaml(incoming, file_like(directory, "config.@(yaml|yml)"));
    bool is_hydros = false;
    for (void *at = json_object_iter(config); at; at = json_object_iter_next(config, at))
        is_hydros |=
            is_one_of(span_of_text(json_object_iter_key(at)), "subtasks cases time memory checker_type type filename");
    if (is_hydros) {
        read_hydro_tests(incoming, directory, config);
    } else {
        read_tests(incoming, directory);
        read_luogu_points(incoming, config);
        read_checker(incoming, directory);
    }
    if (file_like(directory, "interactor.*"))
        refuse_kind(incoming, "interactive");
    incoming->attachments = directory;
    const char *const patterns[] = {"@(statement|problem|description|题面|题目).@(md|html|tex|txt|pdf)",
                                    "@(statement|problem|description|题面|题目)*.@(md|html|tex|txt|pdf)",
                                    "*.@(md|pdf)"};
    const ExportFile *statement = NULL;
    for (size_t i = 0; i < COUNT_OF(patterns) && !statement; i++)
        statement = statement_like(incoming, directory, patterns[i]);
    add_statement_file(incoming, IN_ANY_LANGUAGE, statement);
    take_samples_from_statement(incoming);
    add_solution_files(incoming, directory, "@(std|sol|solution|标程).*");
    add_solution_files(incoming, directory, TEST_FOLDERS "/@(std|sol|solution|标程).*");
}
