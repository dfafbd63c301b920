/* Finding a layout. Shapes are added one at a time, as long as the start of every test fits them. After each, the tests
 * may end, or the last few shapes may repeat as cases. Each piece has a cost, and the cheapest whole layout wins. A
 * loose piece, such as "lines until the end", fits almost anything, so it costs most. */
#include <stdio.h>

#include "base/memory.h"
#include "draft/layout.h"

enum { MOST_TESTS_SEARCHED = 16, MOST_COUNTS = 96, MOST_FIELDS = 8, MOST_WORK = 6000000 };
enum {
    COST_LINE = 10,
    COST_CASES = 6,
    COST_KINDS = 8,
    COST_CONSTANT = 9,
    COST_CLOSED_CASES = 14, /* up to a closing line */
    COST_OPEN_CASES = 22,
    COST_CLOSED_ROWS = 20,
    COST_OPEN_ROWS = 34,
    COST_ROWS_ALONE = 22, /* further, where such rows start the input, and so may hide any layout */
    COST_MIXED = 24,      /* rows of which some start with a number and some do not */
    COST_TEXT = 24,
    COST_OPEN_LIST = 50,
    COST_NUMBERS_AS_TEXT = 70
};

typedef struct {
    LayoutReader at[MOST_TESTS_SEARCHED];
    uint64_t counters, used; /* the slots that hold a count in every test, and those that already are one */
    int cost;
    bool has_text; /* its last line is not all numbers */
} Progress;

typedef struct {
    const IndexedTest *const *tests;
    size_t count, work;
    char last_line[LONGEST_WORD]; /* if every test has the same, or else empty */
    Layout layout, best;
    int bound; /* a layout must cost less */
    bool has_best;
} Finder;

static const Count NO_COUNT = {COUNT_NONE, NO_SLOT, NO_SLOT, 0, 0, 0};

static Count count_from(int slot, int factor, int offset)
{
    return (Count){COUNT_GIVEN, slot, NO_SLOT, factor, offset, 0};
}

static Count open_count(int slot)
{
    return (Count){COUNT_OPEN, slot, NO_SLOT, 0, 0, 0};
}

static int cost_of_count(Count count, uint64_t used)
{
    if (count.kind != COUNT_GIVEN)
        return 0;
    if (count.slot == NO_SLOT)
        return count.step != 0 ? 2 : COST_CONSTANT;
    return 1 + (int)(used >> count.slot & 1) + 2 * (count.offset != 0) + 3 * (count.factor != 1) +
           4 * (count.other != NO_SLOT) + 2 * (count.step != 0);
}

/* The counts that these slots could give. */
static size_t list_counts(uint64_t slots, bool by_row, Count *counts)
{
    static const int forms[][2] = {{1, 0}, {1, -1}, {1, 1}, {2, 0}, {2, -1}};
    size_t found = 0;
    if (by_row)
        counts[found++] = (Count){COUNT_GIVEN, NO_SLOT, NO_SLOT, 0, 0, 1};
    for (int slot = 0; slot < MOST_SLOTS && found + 12 < MOST_COUNTS; slot++) {
        if (!(slots >> slot & 1))
            continue;
        for (size_t i = 0; i < COUNT_OF(forms); i++)
            counts[found++] = count_from(slot, forms[i][0], forms[i][1]);
        for (int other = slot; other < MOST_SLOTS && found + 3 < MOST_COUNTS; other++)
            if (slots >> other & 1)
                counts[found++] = (Count){COUNT_GIVEN, slot, other, 1, 0, 0};
        for (int offset = 0; by_row && offset < 2; offset++)
            counts[found++] = (Count){COUNT_GIVEN, slot, NO_SLOT, 1, offset, -1};
    }
    return found;
}

static void consider(Finder *finder, int cost)
{
    for (size_t i = 0; i < finder->count && cost < finder->bound; i++)
        if (!read_layout(&(LayoutReader){.test = finder->tests[i], .work = &finder->work}, &finder->layout))
            return;
    if (cost < finder->bound) {
        finder->best = finder->layout;
        finder->bound = cost;
        finder->has_best = true;
    }
}

static bool is_always_one(const Finder *finder, const Progress *progress, int slot)
{
    for (size_t i = 0; i < finder->count; i++)
        if (progress->at[i].latest[slot] != 1)
            return false;
    return true;
}

/* Such lines are only rows, taken a few at a time. */
static bool are_lines_alike(const Layout *layout, int first)
{
    const Shape *model = &layout->shapes[first];
    for (const Shape *shape = model; shape < layout->shapes + layout->count; shape++)
        if (shape->rows.kind != COUNT_NONE || shape->list.kind != model->list.kind ||
            (shape->fields != model->fields &&
             (shape->fields == 0 || model->fields == 0 || shape->list.kind == COUNT_NONE)))
            return false;
    return true;
}

static void try_endings(Finder *finder, const Progress *progress)
{
    Layout *layout = &finder->layout;
    bool starts_with_lone_one = layout->count > 2 && layout->shapes->fields == 1 &&
                                (progress->counters & ~progress->used & 1) && is_always_one(finder, progress, 0);
    consider(finder, progress->cost + (starts_with_lone_one ? COST_CASES + 2 : 0));
    for (int first = 0; first < layout->count && first < 3; first++) {
        const Shape *shape = &layout->shapes[first];
        if (first + 1 == layout->count && shape->rows.kind != COUNT_GIVEN && !*shape->closer)
            continue;
        layout->first_case_shape = first;
        for (int slot = 0; slot < shape->first_slot; slot++) {
            layout->cases = count_from(slot, 1, 0);
            if (progress->counters >> slot & 1)
                consider(finder, progress->cost + COST_CASES);
        }
        layout->cases = NO_COUNT;
        bool is_rows_again = first + 1 == layout->count && shape->rows.kind == COUNT_GIVEN &&
                             (shape->rows.slot != NO_SLOT || !progress->has_text);
        if (is_rows_again || (are_lines_alike(layout, first) && !progress->has_text))
            continue;
        layout->cases = open_count(layout->slots++);
        memcpy(layout->closer, finder->last_line, sizeof layout->closer);
        if (*layout->closer)
            consider(finder, progress->cost + COST_CLOSED_CASES);
        *layout->closer = '\0';
        consider(finder, progress->cost + COST_OPEN_CASES + (*finder->last_line ? COST_CASES : 0));
        layout->slots--;
        layout->cases = NO_COUNT;
    }
}

static void extend(Finder *finder, const Progress *progress);

/* By what the lines that the shape has just taken look like. */
static int cost_of_lines(const Finder *finder, const Progress *before, const Progress *after, const Shape *shape)
{
    size_t lines = 0, numeric = 0, numbered = 0, words = 0;
    for (size_t i = 0; i < finder->count; i++) {
        size_t end = after->at[i].line - (*shape->closer != '\0');
        for (size_t line = before->at[i].line; line < MIN(end, before->at[i].line + 200); line++, lines++) {
            numeric += finder->tests[i]->lines[line].is_numeric;
            numbered += finder->tests[i]->lines[line].starts_with_number;
            words += finder->tests[i]->lines[line].words;
        }
    }
    if (lines == 0 || (shape->is_text && words == lines))
        return 1000;
    bool is_mixed = shape->rows.kind != COUNT_NONE && 10 * numbered > lines && 10 * numbered < 9 * lines;
    bool is_sentence = shape->fields > 3 && shape->rows.kind == COUNT_NONE && numbered == 0;
    return (is_mixed || is_sentence ? COST_MIXED : 0) +
           (shape->is_text && 2 * numeric > lines ? COST_NUMBERS_AS_TEXT : 0);
}

static uint64_t slots_of(Count count)
{
    return count.kind != COUNT_GIVEN || count.slot == NO_SLOT
               ? 0
               : (uint64_t)1 << count.slot | (uint64_t)1 << MAX(count.slot, count.other);
}

/* Returns whether the start of every test fits it. */
static bool try_shape(Finder *finder, const Progress *progress, Shape *shape, int cost)
{
    Layout *layout = &finder->layout;
    int slots = shape->first_slot + shape->fields + (shape->list.kind != COUNT_NONE || shape->is_text);
    for (int i = 0; i < shape->kind_count; i++) {
        shape->kinds[i].first_slot = slots;
        slots += shape->kinds[i].fields;
    }
    shape->list.slot = shape->list.kind == COUNT_OPEN ? slots++ : shape->list.slot;
    shape->rows.slot = shape->rows.kind == COUNT_OPEN ? slots++ : shape->rows.slot;
    if (slots >= MOST_SLOTS)
        return false;
    LayoutReader first = progress->at[0];
    finder->work += 4;
    if (!read_shape(&first, shape))
        return false;
    Progress next = *progress;
    next.at[0] = first;
    for (size_t i = 1; i < finder->count; i++)
        if (!read_shape(&next.at[i], shape))
            return false;
    next.has_text = first.line > 0 && !first.test->lines[first.line - 1].is_numeric;
    next.used |= slots_of(shape->rows);
    next.cost += cost + cost_of_count(shape->list, next.used) + cost_of_lines(finder, progress, &next, shape);
    next.used |= slots_of(shape->list);
    for (int slot = shape->first_slot; shape->rows.kind == COUNT_NONE && slot < shape->first_slot + shape->fields;
         slot++) {
        bool can_count = true;
        for (size_t i = 0; i < finder->count; i++)
            can_count &=
                next.at[i].latest[slot] >= 0 && (size_t)next.at[i].latest[slot] <= finder->tests[i]->text.length;
        next.counters |= (uint64_t)can_count << slot;
    }
    if (next.cost < finder->bound) {
        layout->shapes[layout->count++] = *shape;
        layout->slots = slots;
        extend(finder, &next);
        layout->slots = shape->first_slot;
        layout->count--;
    }
    return true;
}

/* Notes each first word with the number of values after it. Returns whether there are few, and they differ in that. */
static bool find_kinds(Finder *finder, const Progress *progress, Shape *shape)
{
    enum { MOST_LOOKED_AT = 2000 };
    bool differs = false;
    for (size_t i = 0; i < finder->count; i++) {
        LayoutReader reader = progress->at[i];
        if (!read_shape(&reader, &(Shape){shape->rows, NO_COUNT, .is_text = true}) && !*shape->closer)
            return false;
        size_t first = progress->at[i].line;
        for (size_t line = first;
             line < MIN(reader.line, first + MOST_LOOKED_AT) && !span_is(line_at(reader.test, line), shape->closer);
             line++) {
            Span text = line_at(reader.test, line), word = take_word(&text);
            int fields = (int)reader.test->lines[line].words - 1;
            LineKind *kind = shape->kinds;
            while (kind < shape->kinds + shape->kind_count && !span_is(word, kind->word))
                kind++;
            if (kind == shape->kinds + MOST_KINDS || span_length(word) >= LONGEST_WORD || fields > MOST_FIELDS ||
                (reader.test->lines[line].starts_with_number && span_length(word) > 1))
                return false;
            if (kind == shape->kinds + shape->kind_count) {
                snprintf(kind->word, sizeof kind->word, "%.*s", SPAN(word));
                shape->kinds[shape->kind_count++].fields = fields;
            }
            if (kind->fields != fields)
                return false;
            differs |= fields != shape->kinds->fields;
        }
    }
    return differs;
}

static bool counts_itself(const Shape *shape)
{
    return shape->kind_count > 0 && whole_number(span_of_text(shape->kinds->word)) == shape->kinds->fields;
}

/* With the rows chosen, tries each thing that their lines may hold. */
static void try_contents(Finder *finder, const Progress *progress, Count rows, const char *closer, int cost)
{
    Shape plain = {rows, NO_COUNT, .first_slot = finder->layout.slots}, shape;
    snprintf(plain.closer, sizeof plain.closer, "%s", closer);
    if (progress->cost + cost >= finder->bound)
        return;
    bool fits = false;
    for (size_t i = 0, tried = 0; i < finder->count && !fits && tried < 3; i++) {
        const LayoutReader *reader = &progress->at[i];
        int words = reader->line < reader->test->count ? (int)reader->test->lines[reader->line].words : 0;
        shape = plain;
        shape.fields = words <= MOST_FIELDS ? words : 0;
        shape.list = words <= MOST_FIELDS ? NO_COUNT : count_from(NO_SLOT, 0, words);
        tried += words > 0;
        fits = words > 0 &&
               try_shape(finder, progress, &shape, cost + (words <= MOST_FIELDS ? MAX(words, 3 * words - 10) : 0));
    }
    for (int fields = 0; fields <= 3; fields++) {
        Count counts[MOST_COUNTS];
        uint64_t own = (((uint64_t)1 << fields) - 1) << plain.first_slot;
        for (size_t i = 0, count = list_counts(progress->counters | own, rows.kind != COUNT_NONE, counts); i < count;
             i++) {
            shape = plain;
            shape.fields = fields;
            shape.list = counts[i];
            fits |= try_shape(finder, progress, &shape, cost + (fields > 0 ? 3 + fields : 0));
        }
    }
    shape = plain;
    if (rows.kind != COUNT_NONE && find_kinds(finder, progress, &shape) && !(fits && counts_itself(&shape)))
        fits |= try_shape(finder, progress, &shape, cost + COST_KINDS + 2 * shape.kind_count);
    if (fits)
        return;
    shape = plain;
    shape.is_text = true;
    try_shape(finder, progress, &shape, cost + COST_TEXT);
    shape = plain;
    shape.list = open_count(NO_SLOT);
    try_shape(finder, progress, &shape, cost + COST_OPEN_LIST);
}

/* A board of a fixed size is as many lines as look alike, or each case's share of what is left. */
static void try_constant_rows(Finder *finder, const Progress *progress)
{
    enum { FEWEST = 4, MOST = 100 };
    const LayoutReader *reader = progress->at;
    const TestLine *lines = reader->test->lines + reader->line;
    size_t left = reader->test->count - reader->line, alike = 0;
    while (alike < MIN(left, (size_t)MOST + 1) && lines[alike].words == lines->words)
        alike++;
    size_t share = progress->counters & 1 && reader->latest[0] > 0 ? left / (size_t)reader->latest[0] : 0;
    const size_t counts[] = {alike, share == alike ? 0 : share};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] >= FEWEST && counts[i] <= MOST && !(counts[i] == left && *finder->last_line))
            try_contents(finder, progress, count_from(NO_SLOT, 0, (int)counts[i]), "", COST_LINE + COST_CONSTANT + 4);
}

/* Whether rows that begin here could as well have begun at the top. */
static bool may_be_first_row(const Layout *layout, const Progress *progress)
{
    const LayoutReader *reader = progress->at;
    const TestLine *lines = reader->test->lines;
    for (size_t line = 0; line < reader->line && reader->line < reader->test->count; line++)
        if (lines[line].words != lines[reader->line].words || lines[line].is_numeric != lines[reader->line].is_numeric)
            return layout->count == 1 && layout->shapes->list.kind != COUNT_NONE;
    return true;
}

static void extend(Finder *finder, const Progress *progress)
{
    const char *const closers[] = {finder->last_line, "0 0", "0 0 0"};
    const Layout *layout = &finder->layout;
    if (layout->count > 0)
        try_endings(finder, progress);
    if (layout->count == MOST_SHAPES || finder->work > MOST_WORK)
        return;
    const int unbounded = COST_LINE + (may_be_first_row(layout, progress) ? COST_ROWS_ALONE : 0);
    Count counts[MOST_COUNTS];
    for (size_t i = 0, count = list_counts(progress->counters, false, counts); i < count; i++)
        try_contents(finder, progress, counts[i], "", COST_LINE + cost_of_count(counts[i], progress->used));
    try_contents(finder, progress, NO_COUNT, "", COST_LINE);
    try_constant_rows(finder, progress);
    for (size_t i = 0; i < COUNT_OF(closers); i++)
        if (*closers[i] && (i == 0 || (layout->count > 0 && strcmp(closers[i], closers[0]) != 0)))
            try_contents(finder, progress, open_count(NO_SLOT), closers[i], unbounded + COST_CLOSED_ROWS);
    try_contents(finder, progress, open_count(NO_SLOT), "", unbounded + COST_OPEN_ROWS);
}

/* With few tests, the same last line may be chance, unless it looks like an ending. */
static void find_last_line(Finder *finder)
{
    Span last = line_at(finder->tests[0], finder->tests[0]->count - 1);
    for (size_t i = 0; i < finder->count; i++)
        if (finder->tests[i]->count < 2 || !span_equal(last, line_at(finder->tests[i], finder->tests[i]->count - 1)))
            return;
    if (span_length(last) >= LONGEST_WORD || memchr(last.at, '"', span_length(last)))
        return;
    snprintf(finder->last_line, sizeof finder->last_line, "%.*s", SPAN(last));
    bool is_plain_number = finder->tests[0]->lines[finder->tests[0]->count - 1].is_numeric;
    bool looks_like_one = strspn(finder->last_line, "0 ") == span_length(last) ||
                          starts_with(finder->last_line, "-1") || is_one_of(last, "end # . * $ stop exit");
    if (!looks_like_one && finder->count < (is_plain_number ? 4U : 2U))
        *finder->last_line = '\0';
}

bool find_layout(const IndexedTest *const *tests, size_t count, Layout *layout)
{
    static const int bounds[] = {28, 42, 56, 72, 90, 115, 150};
    if (count == 0)
        return false;
    Finder *finder = allocate(1, sizeof *finder);
    Progress start = {.cost = 0};
    finder->tests = tests;
    finder->count = MIN(count, (size_t)MOST_TESTS_SEARCHED);
    finder->layout.cases = NO_COUNT;
    for (size_t i = 0; i == 0 || i < finder->count; i++)
        start.at[i] = (LayoutReader){.test = tests[i], .work = &finder->work};
    find_last_line(finder);
    for (size_t i = 0; i < COUNT_OF(bounds) && !finder->has_best; i++) {
        finder->bound = bounds[i];
        extend(finder, &start);
    }
    bool is_found = finder->has_best;
    *layout = finder->best;
    free(finder);
    return is_found;
}
