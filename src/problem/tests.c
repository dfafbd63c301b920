/* The tests of a folder, and their points. */
#include "problem/loader.h"

const char *input_mark_of(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *ending = strrchr(name, '.');
    if (!ending)
        return NULL;
    if (strncasecmp(ending, ".in", strlen(".in")) == 0 && !ending[3 + strspn(ending + 3, "0123456789")])
        return ending + 1;
    if (strcasecmp(ending, ".txt") != 0)
        return NULL;
    if (ending - name > 3 && strncasecmp(ending - 3, ".in", 3) == 0)
        return ending - 2;
    size_t word = strncasecmp(name, "input", strlen("input")) == 0 ? strlen("input") : strlen("in");
    bool is_numbered = name + word + strspn(name + word, "0123456789_-") == ending;
    return strncasecmp(name, "in", strlen("in")) == 0 && is_numbered ? name : NULL;
}

bool put_answer_name(const char *input, size_t index, Buffer *name)
{
    static const char *const words[] = {"out", "ans", "output", "ou", "answer"};
    const char *mark = input_mark_of(input);
    if (index >= COUNT_OF(words))
        return false;
    const char *rest = mark + (strncasecmp(mark, "input", strlen("input")) == 0 ? strlen("input") : strlen("in"));
    buffer_cut(name, 0);
    putf(name, "%.*s%s%s", (int)(mark - input), input, words[index], rest);
    return true;
}

static const File *find_answer_file(const Folder *folder, const File *input)
{
    const File *found = NULL;
    SCOPED Buffer name = {0};
    for (size_t i = 0; !found && put_answer_name(input->name, i, &name); i++)
        found = folder_file(folder, name.data);
    return found;
}

/* The samples come first. */
void find_tests(Loader *loader)
{
    Problem *problem = loader->problem;
    const Folder *folder = &problem->folder;
    problem->tests = arena_allocate(&problem->arena, folder->count * sizeof(GivenTest));
    for (int samples = 1; samples >= 0; samples--) {
        for (const File *file = folder->files; file < folder->files + folder->count; file++) {
            bool is_sample = is_in(file, "sample") || is_in(file, "样例");
            if (is_sample != samples || !input_mark_of(file->name))
                continue;
            const File *answer = find_answer_file(folder, file);
            /* A lone in.txt is more likely a scrap than a test. */
            if (answer || has_ending(file->name, ".in"))
                problem->tests[problem->test_count++] = (GivenTest){file, answer, .is_sample = is_sample};
        }
    }
}

static bool add_test_named(Loader *loader, Span name, Award *award)
{
    Problem *problem = loader->problem;
    for (size_t i = 0; i < problem->test_count; i++) {
        if (same_but_for_case(name, span_of_text(problem->tests[i].input->name))) {
            problem->tests[i].is_left_out = false;
            award->tests[award->count++] = i;
            return true;
        }
    }
    return false;
}

/* award = points test... */
static void read_award(Loader *loader, Span line, int number, Award *award)
{
    enum { LONGEST = 6 };
    Span points = take_word(&line), name;
    size_t digits = strspn(points.at, "0123456789");
    award->points = digits <= LONGEST ? (int)strtol(points.at, NULL, 10) : 0;
    award->tests = arena_allocate(&loader->problem->arena, (span_length(line) / 2 + 1) * sizeof *award->tests);
    if (digits != span_length(points) || digits > LONGEST || line.at == line.end)
        REFUSE_FOLDER(loader, "points.txt 第 %d 行应是分值和测试点，如 10 data/1.in",
                      "line %d of points.txt must have points and then tests, as in 10 data/1.in", number);
    while (loader->refusal->length == 0 && span_length(name = take_word(&line)) > 0)
        if (!add_test_named(loader, name, award))
            REFUSE_FOLDER(loader, "points.txt 第 %d 行的测试点 %.*s 不存在",
                          "line %d of points.txt names %.*s, and there is no such test", number, SPAN(name));
}

/* A judge shows its samples but may never have run them, so they count only if they are listed. */
void read_points(Loader *loader, const File *file)
{
    Problem *problem = loader->problem;
    Span rest = {after_bom(file->contents.data), span_of(&file->contents).end};
    Award *awards = arena_allocate(&problem->arena, (file->contents.length / 2 + 1) * sizeof *awards);
    bool has_points = false;
    for (size_t i = 0; i < problem->test_count; i++)
        problem->tests[i].is_left_out = problem->tests[i].is_sample;
    for (int number = 1; rest.at < rest.end && loader->refusal->length == 0; number++) {
        Span line = take_line(&rest), first = take_word(&(Span){line.at, line.end});
        if (span_length(first) == 0 || starts_with(first.at, "//"))
            continue;
        read_award(loader, line, number, &awards[problem->award_count]);
        has_points |= awards[problem->award_count++].points > 0;
    }
    if (!has_points)
        REFUSE_FOLDER(loader, "points.txt 里没有任何分值", "points.txt gives no points");
    problem->awards = awards;
}
