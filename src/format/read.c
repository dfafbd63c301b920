/* Reading an input, leniently or strictly as the reader is set. */
#include "format/refusals.h"

static Reading *reading_of(Walk *walk)
{
    return (Reading *)walk;
}

static bool is_within(Arena *arena, Number value, Interval allowed)
{
    return number_compare(arena, value, allowed.low) >= 0 && number_compare(arena, value, allowed.high) <= 0;
}

/* Digits with perhaps a sign and a point. A strict reader wants no plus, no leading zero and no -0. */
static bool is_numeral(const char *text, bool strict)
{
    const char *digits = text + (*text == '-' || (*text == '+' && !strict));
    size_t before = strspn(digits, "0123456789");
    size_t after = digits[before] == '.' ? strspn(digits + before + 1, "0123456789") : 0;
    bool plain = (*digits != '0' || before == 1) && (*text != '-' || digits[strspn(digits, "0.")] != '\0');
    return before > 0 && digits[before + (after ? after + 1 : 0)] == '\0' && (plain || !strict);
}

static bool is_padded(const char *text, size_t width)
{
    const char *digits = text + (*text == '-');
    size_t length = strlen(digits);
    return isdigit(*digits) && (length == width || (length > width && *digits != '0')) &&
           (digits == text || digits[strspn(digits, "0")]);
}

static void read_numeral(Reading *reading, const Variable *variable, const char *name, const Buffer *word)
{
    Walk *walk = &reading->walk;
    Arena *arena = &walk->scratch;
    const char *point = strchr(word->data, '.');
    if (variable->padding && reading->reader->strict && !is_padded(word->data, (size_t)variable->padding)) {
        REFUSE(reading->reader, "%s 是“%.30s”，应补零到 %d 位", "%s is \"%.30s\", but must be padded to %d digits",
               name, word->data, variable->padding);
        return;
    }
    if (!is_numeral(word->data, reading->reader->strict && !variable->padding) || (point && variable->decimals == 0)) {
        REFUSE(reading->reader, "%s 是“%.30s”，不是正常写法的%s", "%s is \"%.30s\", which is not a plainly written %s",
               name, word->data,
               variable->decimals ? TR(reading->reader->lang, "数", "number")
                                  : TR(reading->reader->lang, "整数", "whole number"));
        return;
    }
    Number units = number_multiply(
        arena, number_parse(arena, (Span){word->data + (*word->data == '+'), word->data + word->length}),
        whole(power_of_ten(variable->decimals)));
    Interval allowed = allowed_interval(walk, variable, false);
    if (units.bottom > 1 || (point && reading->reader->strict && strlen(point + 1) > (size_t)variable->decimals)) {
        REFUSE(reading->reader, "%s 最多只能有 %d 位小数", "%s may have at most %d decimals", name, variable->decimals);
    } else if (!is_within(arena, units, allowed)) {
        refuse_outside(reading, variable, name, allowed);
    } else if (variable->kind == VALUE_BIG) {
        Buffer digits = {0};
        put_whole_number(&digits, units);
        memcpy(column_add_text(column_of(walk, variable), digits.length), digits.data, digits.length);
        buffer_free(&digits);
    } else {
        column_add(column_of(walk, variable), units.small);
    }
}

static void read_listed_word(Reading *reading, const Variable *variable, const char *name, const Buffer *word)
{
    for (size_t i = 0; i < variable->word_count; i++) {
        if (strcmp(word->data, variable->words[i]) == 0 &&
            is_within(&reading->walk.scratch, whole((int64_t)i), allowed_interval(&reading->walk, variable, false))) {
            column_add(column_of(&reading->walk, variable), (int64_t)i);
            return;
        }
    }
    if (!*variable->name)
        REFUSE(reading->reader, "没有以“%.30s”开头的行", "no kind of line starts with \"%.30s\"", word->data);
    REFUSE(reading->reader, "%s 不能是“%.30s”", "%s cannot be \"%.30s\"", name, word->data);
}

static void read_string(Reading *reading, const Variable *variable, const char *name, const Buffer *word)
{
    Walk *walk = &reading->walk;
    Reader *reader = reading->reader;
    for (size_t i = 0; i < word->length && !reader->failed; i++)
        if (!variable->ranks[(uint8_t)word->data[i]])
            REFUSE_AT(reader, ((Place){reader->last.line, reader->last.column + (int64_t)i}),
                      "%s 里不能有“%c”；可用的字符是 %s", "%s cannot hold \"%c\"; its symbols are %s", name,
                      word->data[i], variable->symbols);
    Interval allowed = allowed_interval(walk, variable, false);
    if (!is_within(&walk->scratch, whole((int64_t)word->length), allowed))
        refuse_outside(reading, variable, name, allowed);
    if (!reader->failed)
        memcpy(column_add_text(column_of(walk, variable), word->length), word->data, word->length);
}

/* All but whole numbers and the rows of a grid are first cut out as text. */
static void read_other_value(Reading *reading, const Variable *variable)
{
    Reader *reader = reading->reader;
    Buffer name = name_here(reading, variable), word = {0};
    buffer_extend(&word, 0);
    bool may_be_empty =
        variable->kind == VALUE_STRING && number_sign(allowed_interval(&reading->walk, variable, false).low) <= 0;
    const Line *line = variable->line;
    bool starts_line = line->items[0].variable == variable->index && reading->walk.elements.index == 0;
    if (variable->ranks[' '] || (may_be_empty && line->item_count == 1 && !variable->elements))
        read_rest_of_line(reader, starts_line, &word);
    else
        read_word(reader, name.data, variable->kind < VALUE_STRING, &word);
    if (reader->failed)
        ;
    else if (variable->kind == VALUE_STRING)
        read_string(reading, variable, name.data, &word);
    else if (variable->kind == VALUE_WORD)
        read_listed_word(reading, variable, name.data, &word);
    else
        read_numeral(reading, variable, name.data, &word);
    buffer_free(&name);
    buffer_free(&word);
}

/* Only a refusal needs the name, so the usual number is taken before one is made. */
static int64_t read_whole_number(Reading *reading, const Variable *variable)
{
    Range range = allowed_range(&reading->walk, variable, false);
    int64_t number = 0;
    if (read_plain_number(reading->reader, range, &number))
        return number;
    if (variable->field.name.en)
        return read_number(reading->reader, &variable->field, range);
    Buffer name = name_here(reading, variable);
    number = read_number(reading->reader, &(Field){.name = {name.data, name.data}}, range);
    buffer_free(&name);
    return number;
}

/* 0 if the line holds anything else, or says its own length. */
static int64_t numbers_on_line(Walk *walk, const Line *line)
{
    int64_t count = 0;
    for (const LineItem *item = line->items; item < line->items + line->item_count; item++) {
        const Variable *variable = item->text ? NULL : &walk->format->variables[item->variable];
        if (!variable || variable->kind >= VALUE_STRING)
            return 0;
        Interval length = variable->elements ? evaluate(walk, variable->elements) : interval_exactly(whole(1));
        if (number_clamped(length.low) != number_clamped(length.high))
            return 0;
        count += number_clamped(length.low);
    }
    return count;
}

/* Tells the reader what is joined to the present item. Returns whether anything is. */
static bool note_joins(const Walk *walk, Reader *reader)
{
    const LineItem *next = ends_line(walk->line, walk->item) ? NULL : walk->item + 1;
    reader->is_joined = walk->is_joined;
    reader->follower = !next || !next->is_joined ? '\0' : next->text ? *next->text : ANY_FOLLOWER;
    return reader->is_joined || reader->follower;
}

static bool read_value(Walk *walk, const Variable *variable)
{
    Reading *reading = reading_of(walk);
    Reader *reader = reading->reader;
    bool stands_apart = !note_joins(walk, reader);
    if (!reader->strict && walk->elements.index == 0 && variable->line->items[0].variable == variable->index)
        expect_numbers(reader, numbers_on_line(walk, variable->line));
    if (variable->kind == VALUE_NUMBER && variable->decimals == 0 && variable->padding == 0 && stands_apart) {
        column_add(column_of(walk, variable), read_whole_number(reading, variable));
    } else if (is_grid(variable) && allowed_range(walk, variable, false).low > 0) {
        int64_t width = allowed_range(walk, variable, false).low;
        read_row(reader, width, variable->symbols, column_add_text(column_of(walk, variable), (size_t)width));
    } else {
        read_other_value(reading, variable);
    }
    if (reader->failed)
        return false;
    if (variable->kind < VALUE_STRING)
        count_number(reader);
    reading->places[variable->index] = reader->last;
    if (starts_list(walk))
        reading->first_places[variable->index] = reader->last;
    if (value_keeps_rules(walk, variable, false))
        return true;
    if (walk->broken)
        refuse_rule(reading, walk->broken);
    else
        refuse_order(reading, variable);
    return false;
}

static bool list_goes_on(Walk *walk, const char *closing, bool within_line)
{
    Reader *reader = reading_of(walk)->reader;
    reader->is_joined = false;
    reader->follower = '\0';
    return !reader->failed && has_more(reader, within_line) && !(closing && comes_next(reader, closing));
}

static bool read_given_text(Walk *walk, const char *text)
{
    note_joins(walk, reading_of(walk)->reader);
    read_exact_text(reading_of(walk)->reader, text);
    return !reading_of(walk)->reader->failed;
}

static bool finish_line(Walk *walk)
{
    Reader *reader = reading_of(walk)->reader;
    read_line_end(reader);
    if (walk->line->rows && reader->entry > 0)
        reader->entry++;
    return !reader->failed;
}

/* The reader counts the entries, so that it can say how many are missing. */
static void start_list(Walk *walk, const Line *line, int64_t rows)
{
    Reader *reader = reading_of(walk)->reader;
    Text things = line->items[0].text ? (Text){0} : walk->format->variables[line->items[0].variable].things;
    if (!things.en && rows < INT64_MAX && !walk->in_cases && line == &walk->format->lines[walk->format->line_count - 1])
        things = (Text){"数据行", "lines"};
    read_list(reader, things, things.en ? (int32_t)MIN(rows, INT32_MAX - 1) : 0);
    reader->entry = 1;
}

void reading_start(Reading *reading, const Format *format, Reader *reader, Buffer *text)
{
    static const ValueSource source = {read_value, list_goes_on, read_given_text, finish_line, start_list, 0};
    walk_start(&reading->walk, format, &source, text);
    reading->reader = reader;
    /* Where the data may start with a letter, no line can be taken for a title. */
    const LineItem *first = format->lines[0].items;
    reader->begun |= first->text || format->variables[first->variable].kind >= VALUE_STRING;
}

static bool conclude(Reading *reading, bool walked)
{
    if (!walked && reading->walk.too_large)
        REFUSE(reading->reader, "输入超过了 64 MB", "the input is over 64 MB");
    else if (!walked && !reading->reader->failed && reading->walk.broken)
        refuse_rule(reading, reading->walk.broken);
    return !reading->reader->failed;
}

bool read_input(Reading *reading)
{
    return conclude(reading, walk_input(&reading->walk));
}

static bool has_plain_rows(const Format *format)
{
    const Line *line = &format->lines[format->line_count - 1];
    for (const LineItem *item = line->items; item < line->items + line->item_count; item++) {
        const Variable *variable = item->text ? NULL : &format->variables[item->variable];
        if (!variable || variable->kind != VALUE_NUMBER || variable->decimals > 0 || variable->elements ||
            variable->has_checks || variable->has_changing_rules)
            return false;
    }
    return true;
}

/* Half the work of a walk. The first row has left each name one cell, and its range. */
static bool read_plain_row(Reading *reading)
{
    Walk *walk = &reading->walk;
    const Line *line = walk->line;
    expect_numbers(reading->reader, (int64_t)line->item_count);
    for (const LineItem *item = line->items; item < line->items + line->item_count; item++) {
        int64_t *cell = walk->values.columns[item->variable].cells;
        if (!read_plain_number(reading->reader, walk->list_ranges[item->variable], cell))
            *cell = read_whole_number(reading, &walk->format->variables[item->variable]);
        count_number(reading->reader);
    }
    walk->rows.index++;
    return !reading->reader->failed;
}

bool read_header(Reading *reading)
{
    bool read = conclude(reading, walk_header(&reading->walk));
    reading->plain_rows = !reading->reader->strict && has_plain_rows(reading->walk.format);
    reading->reader->entry = 0;
    return read;
}

/* The caller counts the entries with read_entry, as it may take some by a short cut of its own. */
bool read_next_row(Reading *reading)
{
    if (reading->plain_rows && reading->walk.rows.index > 0)
        return !reading->reader->failed && read_plain_row(reading);
    int32_t entry = reading->reader->entry;
    bool read = conclude(reading, walk_next_row(&reading->walk));
    reading->reader->entry = entry;
    return read;
}

void reading_free(Reading *reading)
{
    walk_free(&reading->walk);
}

static bool read_text(const Format *format, const Buffer *text, Interval answer, Values *values)
{
    Reader reader = {.cursor = cursor_on_text(buffer_text(text), text->length), .strict = true};
    Reading reading;
    reading_start(&reading, format, &reader, NULL);
    reading.walk.answer = answer;
    bool legal = read_input(&reading) && read_end(&reader);
    if (legal && values) {
        *values = reading.walk.values;
        reading.walk.values = (Values){0};
    }
    reading_free(&reading);
    reader_free(&reader);
    return legal;
}

bool read_exactly(const Format *format, const Buffer *text, Values *values)
{
    return read_text(format, text, interval_any(), values);
}

bool answer_is_allowed(const Format *format, const Buffer *input, const Buffer *output)
{
    Arena arena = {0};
    Buffer word = {0};
    bool allowed = true;
    for (Span rest = span_of(output); format->has_answer_rule && rest.at < rest.end;) {
        Span next = take_word(&rest);
        buffer_cut(&word, 0);
        put_bytes(&word, next.at, span_length(next));
        if (is_numeral(buffer_text(&word), false) && *word.data != '+') {
            Number answer = number_parse(&arena, next);
            allowed = read_text(format, input, interval_exactly(answer), NULL);
            break;
        }
    }
    buffer_free(&word);
    arena_free(&arena);
    return allowed;
}

bool read_loosely(const Format *format, const Buffer *text, Values *values, Buffer *exact)
{
    if (read_exactly(format, text, values)) {
        if (exact)
            put_bytes(exact, text->data, text->length);
        return true;
    }
    Reader reader = {.cursor = cursor_on_text(buffer_text(text), text->length)};
    Buffer tidy = {0};
    Reading reading;
    reading_start(&reading, format, &reader, &tidy);
    bool is_read = read_input(&reading) && read_end(&reader) && reader.titles == 0;
    reading_free(&reading);
    reader_free(&reader);
    is_read = is_read && read_exactly(format, &tidy, values);
    if (is_read && exact)
        put_bytes(exact, tidy.data, tidy.length);
    buffer_free(&tidy);
    return is_read;
}
