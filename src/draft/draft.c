#include "draft/draft.h"

#include <sys/stat.h>

#include "base/memory.h"
#include "draft/naming.h"
#include "format/format.h"
#include "os/system.h"

enum { LARGEST_TEST = 12 * MEGABYTE, SEARCHED_BYTES = 3 * MEGABYTE, FIRST_SEARCHED = 8, MOST_ROUNDS = 4 };

typedef struct {
    const DraftTest *test;
    size_t size;
    bool is_searched;
} Candidate;

typedef struct {
    Candidate *all; /* the shortest first */
    size_t count;
    IndexedTest searched[FIRST_SEARCHED + 2 * MOST_ROUNDS];
    bool is_sample[FIRST_SEARCHED + 2 * MOST_ROUNDS];
    size_t searched_count, searched_bytes;
} Drafter;

static int shorter_first(const void *a, const void *b)
{
    const Candidate *left = a, *right = b;
    return left->size != right->size ? COMPARE(left->size, right->size) : COMPARE(left->test, right->test);
}

static IndexedTest read_test(const Candidate *candidate)
{
    Buffer text = {0};
    read_file(candidate->test->path.data, LARGEST_TEST, &text);
    return index_test(text);
}

static bool add_searched(Drafter *drafter, Candidate *candidate)
{
    if (candidate->is_searched || drafter->searched_count == COUNT_OF(drafter->searched) ||
        (drafter->searched_count >= 2 && drafter->searched_bytes + candidate->size > SEARCHED_BYTES))
        return false;
    IndexedTest test = read_test(candidate);
    candidate->is_searched = true;
    if (test.count == 0) {
        indexed_test_free(&test);
        return false;
    }
    drafter->searched_bytes += candidate->size;
    drafter->is_sample[drafter->searched_count] = candidate->test->is_sample;
    drafter->searched[drafter->searched_count++] = test;
    return true;
}

/* `left_out` has a bit for each test that is not to be fitted. */
static bool search_without(const Drafter *drafter, unsigned left_out, Layout *layout)
{
    const IndexedTest *tests[COUNT_OF(drafter->searched)];
    size_t count = 0;
    for (size_t i = 0; i < drafter->searched_count; i++)
        if (!(left_out >> i & 1))
            tests[count++] = &drafter->searched[i];
    return count > 0 && find_layout(tests, count, layout);
}

static bool is_loose(const Layout *layout)
{
    bool is_so = layout->cases.kind == COUNT_OPEN && !*layout->closer && layout->count > 3;
    for (const Shape *shape = layout->shapes; shape < layout->shapes + layout->count; shape++)
        is_so |= shape->list.kind == COUNT_OPEN ||
                 (shape->rows.kind == COUNT_OPEN && !*shape->closer && (layout->count > 1 || shape->is_text));
    return is_so;
}

/* A sample is often laid out otherwise than the tests, and some tests are simply broken. So a firm layout for a part of
 * them is better than a loose one for all. */
static bool search(const Drafter *drafter, Layout *layout)
{
    unsigned samples = 0, all = (1U << drafter->searched_count) - 1,
             half = (1U << (drafter->searched_count + 1) / 2) - 1;
    for (size_t i = 0; i < drafter->searched_count; i++)
        samples |= (unsigned)drafter->is_sample[i] << i;
    const unsigned choices[] = {0, samples, half | samples, all & ~half, all & ~samples};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        Layout other;
        if ((i > 0 && choices[i] == 0) || !search_without(drafter, choices[i], &other) ||
            (is_found && is_loose(&other)))
            continue;
        *layout = other;
        is_found = true;
        if (!is_loose(layout))
            break;
    }
    return is_found;
}

/* Returns how many tests do not fit, and puts the first two of them among those that are searched. */
static size_t survey_all(Drafter *drafter, Survey *survey, bool *has_news)
{
    size_t misfits = 0, added = 0;
    for (Candidate *candidate = drafter->all; candidate < drafter->all + drafter->count; candidate++) {
        IndexedTest test = read_test(candidate);
        bool fits = test.count == 0 || survey_test(survey, &test);
        indexed_test_free(&test);
        misfits += !fits;
        added += !fits && added < 2 && add_searched(drafter, candidate);
    }
    *has_news = added > 0;
    return misfits;
}

/* Null if no layout is found. */
static Survey *find_best(Drafter *drafter, Layout *best)
{
    Survey *kept = NULL;
    size_t fewest = SIZE_MAX;
    bool has_news = true;
    Layout layout;
    for (int round = 0; round < MOST_ROUNDS && has_news && search(drafter, &layout); round++) {
        if (kept && is_loose(&layout) && !is_loose(best))
            break;
        Survey *survey = survey_new(&layout);
        size_t misfits = survey_all(drafter, survey, &has_news);
        bool is_better = misfits < fewest;
        survey_free(is_better ? kept : survey);
        if (!is_better)
            break;
        *best = layout;
        survey->layout = best;
        kept = survey;
        fewest = misfits;
    }
    return kept;
}

static void put_count(Count count, const NamedSlot *slots, Buffer *out)
{
    if (count.slot == NO_SLOT) {
        putf(out, count.step != 0 ? "i%.0d" : "%d", count.offset);
        return;
    }
    putf(out, "%s%s", count.factor == 2 ? "2*" : "", slots[count.slot].name);
    if (count.other != NO_SLOT)
        putf(out, "*%s", slots[count.other].name);
    put(out, count.step != 0 ? "-i" : "");
    if (count.offset != 0)
        putf(out, "%+d", count.offset);
}

static void put_names(const NamedSlot *slots, int first, int count, Buffer *out)
{
    for (int slot = first; slot < first + count; slot++)
        putf(out, "%s%s", out->length > 0 && !strchr(" \n", out->data[out->length - 1]) ? " " : "", slots[slot].name);
}

static void put_shape(const Shape *shape, const NamedSlot *slots, const char *indent, Lang lang, Buffer *out)
{
    put(out, indent);
    if (shape->rows.kind != COUNT_NONE) {
        put_count(shape->rows, slots, out);
        put(out, shape->kind_count > 0 ? TR(lang, " 行，每行是其中之一:", " lines, each one of:")
                                       : TR(lang, " 行: ", " lines: "));
    }
    put_names(slots, shape->first_slot, shape->fields + (shape->list.kind != COUNT_NONE || shape->is_text), out);
    if (shape->list.kind != COUNT_NONE) {
        put(out, "[");
        put_count(shape->list, slots, out);
        put(out, "]");
    }
    for (const LineKind *kind = shape->kinds; kind < shape->kinds + shape->kind_count; kind++) {
        putf(out, "\n%s  \"%s\"", indent, kind->word);
        put_names(slots, kind->first_slot, kind->fields, out);
    }
    put(out, "\n");
    if (*shape->closer)
        putf(out, "%s\"%s\"\n", indent, shape->closer);
}

static void put_layout(const Layout *layout, const NamedSlot *slots, Lang lang, Buffer *out)
{
    for (int index = 0; index < layout->count; index++) {
        bool is_in_cases = layout->cases.kind != COUNT_NONE && index >= layout->first_case_shape;
        if (is_in_cases && index == layout->first_case_shape) {
            put_count(layout->cases, slots, out);
            put(out, TR(lang, " 组:\n", " cases:\n"));
        }
        put_shape(&layout->shapes[index], slots, is_in_cases ? "  " : "", lang, out);
    }
    if (*layout->closer)
        putf(out, "\"%s\"\n", layout->closer);
}

/* A description has no way to say that a value is Chinese, say, and the parser has the last word on the rest. */
static bool is_usable(const Survey *survey, const Buffer *text)
{
    Reader errors = {.lang = LANG_EN};
    Format *format = format_parse(text->data, text->length, 0, &errors);
    bool is_so = format != NULL;
    for (int slot = 0; slot < survey->layout->slots; slot++)
        is_so &= !survey->slots[slot].has_foreign_bytes;
    format_free(format);
    reader_free(&errors);
    return is_so;
}

static bool put_description(const Survey *survey, const char *statement, Lang lang, Buffer *out)
{
    Stated stated;
    NamedSlot slots[MOST_SLOTS];
    SCOPED Buffer text = {0};
    read_stated(statement, &stated);
    name_slots(survey, &stated, slots);
    put(&text,
        TR(lang,
           "\n// 下面的内容是根据测试点和题面猜的。用 qipan verify 看几组输入，改对以后删掉“草稿”这一行。\n草稿: 是\n\n输入格式\n",
           "\n// The rest is a guess from the tests and the statement. Read a few inputs in qipan verify, mend it, and delete the next line.\ndraft: yes\n\ninput\n"));
    put_layout(survey->layout, slots, lang, &text);
    put(&text, TR(lang, "\n数据范围\n", "\nlimits\n"));
    put_rules(survey, &stated, slots, lang, &text);
    if (!is_usable(survey, &text))
        return false;
    put(out, text.data);
    return true;
}

bool put_draft(const DraftTest *tests, size_t count, const char *statement, Lang lang, Buffer *out)
{
    Drafter drafter = {.all = allocate(count + 1, sizeof(Candidate))};
    for (size_t i = 0; i < count; i++) {
        struct stat about;
        if (stat(tests[i].path.data, &about) == 0 && about.st_size < LARGEST_TEST)
            drafter.all[drafter.count++] = (Candidate){&tests[i], (size_t)about.st_size, false};
    }
    qsort(drafter.all, drafter.count, sizeof *drafter.all, shorter_first);
    /* Spread over the sizes, since tests that are alike agree by chance. */
    for (size_t i = 0; i < FIRST_SEARCHED && drafter.count > 0; i++)
        add_searched(&drafter, &drafter.all[i * drafter.count / FIRST_SEARCHED]);
    Layout layout;
    Survey *survey = find_best(&drafter, &layout);
    bool is_drafted = survey && put_description(survey, statement, lang, out);
    survey_free(survey);
    for (size_t i = 0; i < drafter.searched_count; i++)
        indexed_test_free(&drafter.searched[i]);
    free(drafter.all);
    return is_drafted;
}
