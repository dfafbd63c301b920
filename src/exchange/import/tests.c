/* An incoming problem's tests and their points. */
#include <math.h>
#include <strings.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "exchange/import/incoming.h"
#include "os/system.h"
#include "text/encoding.h"

enum { LONGEST_NAME = 60, MOST_AWARDED_TESTS = 20000 };

static bool is_taken(const Incoming *incoming, const Buffer *name)
{
    for (size_t i = incoming->test_count; i-- > 0;)
        if (strcasecmp(incoming->tests[i].name.data, name->data) == 0)
            return true;
    return false;
}

/* It keeps as much of the judge's name as is safe everywhere. */
size_t add_test(Incoming *incoming, const char *name, bool is_sample)
{
    if (incoming->test_count == MOST_TESTS) {
        SKIP(incoming, "测试点超过了 %d 个", "it has more than %d tests", MOST_TESTS);
        return 0;
    }
    IncomingTest test = {.is_sample = is_sample};
    put(&test.name, is_sample ? "samples/" : "data/");
    size_t start = test.name.length;
    for (const char *at = name; !is_sample && *at && test.name.length < LONGEST_NAME; at++)
        if (isalnum((unsigned char)*at) || (test.name.length > start && strchr("_-./", *at)))
            put_bytes(&test.name, strchr("./", *at) ? "-" : at, 1);
    incoming->sample_count += is_sample;
    if (test.name.length == start)
        putf(&test.name, "%zu", is_sample ? incoming->sample_count : incoming->test_count - incoming->sample_count + 1);
    while (is_taken(incoming, &test.name))
        putf(&test.name, "-%zu", incoming->test_count + 1);
    APPEND(incoming->tests, incoming->test_count, incoming->test_capacity) = test;
    return incoming->test_count - 1;
}

void write_test(Incoming *incoming, size_t index, bool is_answer, Span text)
{
    IncomingTest *test = &incoming->tests[index];
    SCOPED Buffer name = {0}, decoded = {0};
    bool is_utf16 =
        span_length(text) >= 2 && (memcmp(text.at, "\xFF\xFE", 2) == 0 || memcmp(text.at, "\xFE\xFF", 2) == 0);
    const char *encoding = is_utf16 ? "UTF-16" : encoding_of(text, incoming->encoding);
    if (encoding) {
        put_decoded(&decoded, text, encoding);
        text = span_of(&decoded);
    }
    if (is_answer && !is_utf8(text))
        NOTE(incoming, "有的答案不是 UTF-8 编码；评测时请加 --encoding gbk。",
             "Some answers are not UTF-8; judge it with --encoding gbk.");
    test->has_answer |= is_answer;
    incoming->tests_hash = hash_step(incoming->tests_hash, 0) ^ hash_bytes(text.at, span_length(text));
    putf(&name, "%s.%s", test->name.data, is_answer ? "out" : "in");
    write_part(incoming, name.data, text);
}

size_t add_test_files(Incoming *incoming, const char *name, const ExportFile *input, const ExportFile *answer,
                      bool is_sample)
{
    /* A link shares its path with the file that it leads to. */
    for (size_t i = 0; input && input->path && i < incoming->test_count; i++)
        if (incoming->tests[i].source && incoming->tests[i].is_sample == is_sample &&
            strcmp(incoming->tests[i].source->path, input->path) == 0)
            return i;
    SCOPED Buffer stem = {0};
    put_bytes(&stem, name, strlen(name) - (has_ending(name, ".in .txt") ? strlen(strrchr(name, '.')) : 0));
    size_t test = add_test(incoming, stem.data, is_sample);
    incoming->tests[test].source = input && input->path ? input : NULL;
    for (int is_answer = 0; is_answer <= (answer != NULL); is_answer++) {
        SCOPED Buffer text = read_export_file(incoming, is_answer ? answer : input);
        write_test(incoming, test, is_answer, span_of(&text));
    }
    return test;
}

const ExportFile *answer_file_for(Directory directory, const ExportFile *input)
{
    const ExportFile *found = NULL;
    SCOPED Buffer name = {0};
    for (size_t i = 0; !found && put_answer_name(name_in(directory, input), i, &name); i++)
        found = file_in(directory, name.data);
    return found;
}

const ExportFile **inputs_in(Directory directory, bool at_any_depth)
{
    const ExportFile **inputs = allocate((size_t)(directory.end - directory.first) + 1, sizeof(ExportFile *));
    size_t count = 0;
    FOR_EACH_FILE (file, directory)
        if ((at_any_depth || is_directly_in(directory, file)) && input_mark_of(name_in(directory, file)) &&
            (has_ending(file->name, ".in") || answer_file_for(directory, file)))
            inputs[count++] = file;
    sort_naturally(inputs, count);
    return inputs;
}

void list_test(TestList *list, size_t test)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->at[i] == test)
            return;
    APPEND(list->at, list->count, list->capacity) = test;
}

void add_award(Incoming *incoming, double points, const TestList *tests)
{
    if ((incoming->awarded_tests += tests->count) > MOST_AWARDED_TESTS)
        SKIP(incoming, "它的子任务之间的依赖太多", "its subtasks depend on one another too much");
    if (tests->count > 0 && incoming->reason.length == 0)
        APPEND(incoming->awards, incoming->award_count, incoming->award_capacity) =
            (IncomingAward){points > 0 ? MIN(points, 1e6) : 0,
                            {duplicate(tests->at, tests->count * sizeof *tests->at), tests->count, 0}};
}

void add_single_award(Incoming *incoming, double points, size_t test)
{
    add_award(incoming, points, &(TestList){&test, 1, 0});
}

void take_packed_points(Incoming *incoming, Span text)
{
    while (text.at < text.end) {
        Span line = take_line(&text);
        double points = strtod(take_word(&line).at, NULL);
        TestList tests = {0};
        for (Span word; span_length(word = take_word(&line)) > 0;) {
            SCOPED Buffer name = {0};
            put_bytes(&name, word.at, span_length(word));
            name.data[strcspn(name.data, ".")] = '\0';
            for (size_t i = 0; i < incoming->test_count; i++)
                if (strcmp(file_name_of(incoming->tests[i].name.data), file_name_of(name.data)) == 0)
                    list_test(&tests, i);
        }
        add_award(incoming, points, &tests);
        free(tests.at);
    }
}

static bool can_be_judged(const Incoming *incoming, const IncomingTest *test)
{
    return test->has_answer || incoming->checker.length > 0 || incoming->solutions > 0;
}

/* Returns how many are left, samples apart. */
static size_t drop_unanswered_tests(Incoming *incoming)
{
    size_t dropped = 0, left = 0;
    for (const IncomingTest *test = incoming->tests; test < incoming->tests + incoming->test_count; test++) {
        SCOPED Buffer path = {0};
        putf(&path, "%s/%s.in", incoming->folder.data, test->name.data);
        if (can_be_judged(incoming, test))
            left += !test->is_sample;
        else
            dropped += unlink(path.data) == 0;
    }
    if (incoming->test_count == 0)
        SKIP(incoming, "它没有测试点，也没有样例", "it has no tests and no samples");
    else if (dropped == incoming->test_count)
        SKIP(incoming, "它的测试点都没有答案", "none of its tests has an answer");
    else if (dropped > 0)
        NOTE(incoming, "有 %zu 个测试点%.0s没有答案，没有导入。", "Left out for want of an answer: %zu test%s.",
             dropped, plural((long long)dropped));
    return left;
}

static double total_points(const Incoming *incoming)
{
    double total = 0;
    for (size_t i = 0; i < incoming->award_count; i++)
        total += incoming->awards[i].points;
    return total;
}

/* Points are whole numbers of at most six digits. */
static double scale_of_points(const Incoming *incoming)
{
    double total = total_points(incoming);
    bool are_whole = total < 1e5;
    for (size_t i = 0; i < incoming->award_count; i++)
        are_whole &= incoming->awards[i].points == floor(incoming->awards[i].points);
    return are_whole ? 1 : 1e5 / total;
}

void write_points(Incoming *incoming)
{
    size_t count = drop_unanswered_tests(incoming);
    if (count == 0) {
        NOTE(incoming, "它只有样例，没有测试点。", "It has samples, but no tests.");
        return;
    }
    if (total_points(incoming) == 0) {
        for (size_t i = 0; i < incoming->test_count; i++)
            if (!incoming->tests[i].is_sample)
                add_single_award(incoming, 100 % count == 0 ? 100 / (double)count : 1, i);
    } else if (fabs(total_points(incoming) - 100) > 1e-6 && total_points(incoming) < 1e5 &&
               incoming->awards->points > 1) {
        NOTE(incoming, "原来的满分是 %g，现在按 100 分折算。", "Its points add up to %g, and are scaled to 100.",
             total_points(incoming));
    }
    SCOPED Buffer text = {0};
    put(&text,
        TR(incoming->lang, "// 每行先写分值，再写要全部通过才能得到它的测试点。总分折算成 100。\n",
           "// Each line has points, and then the tests that must all pass to earn them. The total is scaled to 100.\n"));
    double scale = scale_of_points(incoming);
    for (const IncomingAward *award = incoming->awards; award < incoming->awards + incoming->award_count; award++) {
        SCOPED Buffer names = {0};
        for (size_t i = 0; i < award->tests.count; i++)
            if (can_be_judged(incoming, &incoming->tests[award->tests.at[i]]))
                putf(&names, " %s.in", incoming->tests[award->tests.at[i]].name.data);
        if (names.length > 0)
            putf(&text, "%.0f%s\n", award->points * scale, names.data);
    }
    write_part(incoming, "points.txt", span_of(&text));
}
