#include "draft/layout.h"

#include "base/memory.h"

static bool is_blank(char symbol)
{
    return symbol == ' ' || symbol == '\t' || symbol == '\r' || symbol == '\x1A';
}

IndexedTest index_test(Buffer text)
{
    IndexedTest test = {.text = text};
    size_t capacity = 0;
    const char *start = buffer_text(&text), *end = start + text.length;
    for (const char *at = after_bom(start); at < end; at++) {
        TestLine line = {.is_numeric = true};
        for (bool is_in_word = false; at < end && *at != '\n'; at++) {
            if (!is_in_word && !is_blank(*at) && line.words++ == 0)
                line.start = (uint32_t)(at - start);
            is_in_word = !is_blank(*at);
            if (is_in_word && (unsigned)(*at - '0') > 9 &&
                !((*at == '-' || *at == '.') && isdigit((unsigned char)at[1])))
                line.is_numeric = false;
            if (line.words == 1)
                line.starts_with_number = line.is_numeric;
        }
        if (line.words > 0)
            APPEND(test.lines, test.count, capacity) = line;
    }
    return test;
}

void indexed_test_free(IndexedTest *test)
{
    buffer_free(&test->text);
    free(test->lines);
    *test = (IndexedTest){.count = 0};
}

Span line_at(const IndexedTest *test, size_t line)
{
    const char *start = test->text.data + test->lines[line].start;
    Span whole = {start,
                  line + 1 < test->count ? test->text.data + test->lines[line + 1].start : span_of(&test->text).end};
    while (is_blank(whole.end[-1]) || whole.end[-1] == '\n')
        whole.end--;
    return whole;
}

/* As take_word, but quicker. */
static Span next_word(Span *line)
{
    while (line->at < line->end && is_blank(*line->at))
        line->at++;
    Span word = {line->at, line->at};
    while (word.end < line->end && !is_blank(*word.end))
        word.end++;
    line->at = word.end;
    return word;
}

int64_t whole_number(Span word)
{
    bool is_negative = span_length(word) > 1 && *word.at == '-';
    uint64_t number = 0;
    word.at += is_negative;
    if (span_length(word) == 0 || span_length(word) > 19)
        return NOT_A_NUMBER;
    for (; word.at < word.end; word.at++) {
        if ((unsigned)(*word.at - '0') > 9)
            return NOT_A_NUMBER;
        number = 10 * number + (uint64_t)(*word.at - '0');
    }
    return number > INT64_MAX ? NOT_A_NUMBER : is_negative ? -(int64_t)number : (int64_t)number;
}

/* Negative if it is no count. */
static int64_t value_of(const LayoutReader *reader, Count count, size_t row)
{
    const int64_t largest = 100000000;
    int64_t first = count.slot == NO_SLOT ? 1 : reader->latest[count.slot],
            second = count.other == NO_SLOT ? 1 : reader->latest[count.other];
    if (first < 0 || first > largest || second < 0 || second > largest)
        return -1;
    return count.factor * first * second + count.offset + count.step * (int64_t)(row + 1);
}

static void take_values(LayoutReader *reader, Span *line, int first_slot, int count)
{
    for (int slot = first_slot; slot < first_slot + count; slot++) {
        Span word = next_word(line);
        reader->latest[slot] = whole_number(word);
        if (reader->observer)
            reader->observer->value(reader->observer, slot, word, reader->latest);
    }
}

static void tell_count(const LayoutReader *reader, Count count, size_t found)
{
    if (reader->observer && count.kind == COUNT_OPEN)
        reader->observer->open_count(reader->observer, count.slot, (int64_t)found);
}

static bool read_kind(LayoutReader *reader, const Shape *shape, Span line, int words)
{
    Span word = next_word(&line);
    for (const LineKind *kind = shape->kinds; kind < shape->kinds + shape->kind_count; kind++) {
        if (span_is(word, kind->word)) {
            take_values(reader, &line, kind->first_slot,
                        reader->observer && words == kind->fields + 1 ? kind->fields : 0);
            return words == kind->fields + 1;
        }
    }
    return false;
}

/* A list of no values is a blank line, and those are not indexed. */
static bool read_line(LayoutReader *reader, const Shape *shape, size_t row)
{
    const Count list = shape->list;
    if (shape->fields == 0 && list.kind == COUNT_GIVEN && value_of(reader, list, row) == 0)
        return true;
    if (reader->line == reader->test->count)
        return false;
    ++*reader->work;
    int words = (int)reader->test->lines[reader->line].words;
    Span line = line_at(reader->test, reader->line++);
    if (shape->kind_count > 0)
        return read_kind(reader, shape, line, words);
    if (shape->is_text && reader->observer)
        reader->observer->value(reader->observer, shape->first_slot, line, reader->latest);
    if (shape->is_text)
        return true;
    if (words < shape->fields || (list.kind == COUNT_NONE && words != shape->fields))
        return false;
    if (reader->observer || shape->rows.kind == COUNT_NONE ||
        (list.kind == COUNT_GIVEN && list.slot >= shape->first_slot))
        take_values(reader, &line, shape->first_slot, shape->fields);
    if (list.kind == COUNT_GIVEN && value_of(reader, list, row) != words - shape->fields)
        return false;
    if (list.kind != COUNT_NONE && reader->observer) {
        reader->observer->start(reader->observer, shape, true);
        for (int i = shape->fields; i < words; i++)
            take_values(reader, &line, shape->first_slot + shape->fields, 1);
        tell_count(reader, list, (size_t)(words - shape->fields));
    }
    return true;
}

static bool is_at_closer(const LayoutReader *reader, const char *closer)
{
    if (reader->line == reader->test->count)
        return !*closer;
    return *closer && span_is(line_at(reader->test, reader->line), closer);
}

bool read_shape(LayoutReader *reader, const Shape *shape)
{
    if (reader->observer)
        reader->observer->start(reader->observer, shape, false);
    if (shape->rows.kind == COUNT_NONE)
        return read_line(reader, shape, 0);
    size_t row = 0;
    if (shape->rows.kind == COUNT_OPEN) {
        for (size_t before = SIZE_MAX; !is_at_closer(reader, shape->closer); row++) {
            if (before == reader->line)
                return false;
            before = reader->line;
            if (!read_line(reader, shape, row))
                return false;
        }
        reader->line += *shape->closer != '\0';
        tell_count(reader, shape->rows, row);
        return true;
    }
    int64_t rows = value_of(reader, shape->rows, 0);
    if (rows < 0 || (size_t)rows > reader->test->count - reader->line + 1)
        return false;
    while (row < (size_t)rows && read_line(reader, shape, row))
        row++;
    return row == (size_t)rows;
}

static bool read_shapes(LayoutReader *reader, const Layout *layout, int first, int end)
{
    while (first < end && read_shape(reader, &layout->shapes[first]))
        first++;
    return first == end;
}

/* A closing line may also be the start of a case, so only the last line is taken for it. */
bool read_layout(LayoutReader *reader, const Layout *layout)
{
    bool has_cases = layout->cases.kind != COUNT_NONE;
    size_t end = reader->test->count - (*layout->closer && reader->test->count > 0), cases = 0;
    if (!read_shapes(reader, layout, 0, has_cases ? layout->first_case_shape : layout->count))
        return false;
    int64_t wanted = layout->cases.kind == COUNT_GIVEN ? value_of(reader, layout->cases, 0) : 0;
    for (size_t before = SIZE_MAX; has_cases && reader->line < end; cases++) {
        if (before == reader->line)
            return false;
        before = reader->line;
        if (!read_shapes(reader, layout, layout->first_case_shape, layout->count))
            return false;
    }
    tell_count(reader, layout->cases, cases);
    return reader->line == end && is_at_closer(reader, layout->closer) &&
           (layout->cases.kind != COUNT_GIVEN || wanted == (int64_t)cases);
}
