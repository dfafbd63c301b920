#include "format/walk.h"

#include <stdlib.h>

static const Loop NO_LOOP = {1, 0};

static void forget_totals(Walk *walk)
{
    for (int i = 0; i < walk->format->total_count; i++)
        walk->totals[i].scope = SIZE_MAX;
}

void walk_restart(Walk *walk)
{
    values_clear(&walk->values);
    if (walk->text)
        buffer_cut(walk->text, 0);
    walk->position = walk->moment = 0;
    walk->taken = walk->in_cases = walk->too_large = false;
    walk->line = NULL;
    walk->broken = NULL;
    walk->cases = walk->rows = walk->elements = NO_LOOP;
    forget_totals(walk);
    for (int i = 0; i < walk->format->table_count; i++) {
        free(walk->tables[i].slots);
        walk->tables[i] = (HashTable){0};
    }
    for (int i = 0; i < walk->format->graph_count; i++)
        walk->forests[i].scope = SIZE_MAX;
    arena_clear(&walk->lasting);
}

void walk_start(Walk *walk, const Format *format, const ValueSource *source, Buffer *text)
{
    *walk = (Walk){.format = format,
                   .source = source,
                   .values = values_new(format),
                   .text = text,
                   .answer = {infinite(-1), infinite(1)}};
    walk_restart(walk);
}

void walk_free(Walk *walk)
{
    for (int i = 0; i < walk->format->table_count; i++)
        free(walk->tables[i].slots);
    for (int i = 0; i < walk->format->graph_count; i++)
        free(walk->forests[i].leaders);
    values_free(&walk->values);
    arena_free(&walk->scratch);
    arena_free(&walk->lasting);
}

static void stand_at(Walk *walk, const Variable *variable)
{
    walk->position = walk->moment = variable->index;
    walk->taken = false;
}

/* Each value is followed by a space, and the last one on a line gives way to the line break. */
static bool take_value(Walk *walk, const Variable *variable)
{
    stand_at(walk, variable);
    if (!walk->source->value(walk, variable))
        return false;
    walk->taken = true;
    add_size(walk, variable);
    if (walk->scratch.count > 0)
        arena_clear(&walk->scratch);
    walk->is_joined &= variable->hidden;
    walk->has_written |= !variable->hidden;
    if (!walk->text || variable->hidden)
        return true;
    const Column *column = column_of(walk, variable);
    if (variable->kind == VALUE_NUMBER && variable->decimals == 0 && variable->padding == 0) {
        put_number(walk->text, column->cells[column->count - 1], ' ');
    } else {
        put_value(&walk->values, variable, column->count - 1, walk->text);
        put(walk->text, " ");
    }
    walk->too_large = walk->text->length > MOST_INPUT_BYTES;
    return !walk->too_large;
}

/* A hidden count belongs to the first list that it counts; any later list just uses it. */
static const Variable *hidden_count_of(const Walk *walk, const Expr *count)
{
    if (!count || count->kind != EXPR_NAME)
        return NULL;
    const Variable *variable = &walk->format->variables[count->variable];
    bool is_its_list = variable->place.line == count->place.line && variable->place.column == count->place.column;
    return variable->hidden && is_its_list ? variable : NULL;
}

typedef struct {
    const Variable *unread; /* the hidden count that only the end of the list will tell, or null */
    const char *closing;
    bool within_line;
} ListEnd;

static bool open_loop(Walk *walk, const Expr *count, Loop *loop, ListEnd *end)
{
    const Variable *hidden = hidden_count_of(walk, count);
    *loop = NO_LOOP;
    end->closing = hidden ? end->closing : NULL;
    if (!count)
        return true;
    if (hidden && walk->source->goes_on) {
        column_add(column_of(walk, hidden), 0);
        end->unread = hidden;
        loop->count = INT64_MAX;
        return true;
    }
    if (hidden && !take_value(walk, hidden))
        return false;
    loop->count = MAX(least_count(walk, count), 0);
    walk->too_large = walk->text && !walk->source->goes_on && loop->count > MOST_INPUT_BYTES / 2;
    return !walk->too_large;
}

static bool loop_goes_on(Walk *walk, const Loop *loop, const ListEnd *end)
{
    if (!end->unread)
        return loop->index < loop->count;
    if (walk->source->goes_on(walk, end->closing, end->within_line))
        return true;
    Column *column = column_of(walk, end->unread);
    column->cells[column->count - 1] = loop->index;
    add_size(walk, end->unread);
    return false;
}

static const char *text_of_item(const Line *line, size_t item)
{
    return item < line->item_count && (item == 0 || !ends_line(line, &line->items[item - 1])) ? line->items[item].text
                                                                                              : NULL;
}

static const char *text_that_starts(const Walk *walk, size_t line)
{
    return line < walk->format->line_count ? text_of_item(&walk->format->lines[line], 0) : NULL;
}

static size_t text_length(const Walk *walk)
{
    return walk->text ? walk->text->length : 0;
}

/* An entry that is made must not look like the text that closes its list. */
static bool would_close(const Walk *walk, size_t start, const ListEnd *end)
{
    if (!end->closing || end->unread || !walk->text)
        return false;
    const char *entry = buffer_text(walk->text) + start;
    return starts_with(entry, end->closing) && strchr(" \n", entry[strlen(end->closing)]);
}

static bool take_element(Walk *walk, const Variable *variable, const ListEnd *end)
{
    size_t start = text_length(walk);
    const InputSize size = walk->values.size;
    for (int attempt = 1; take_value(walk, variable); attempt++) {
        if (!would_close(walk, start, end))
            return true;
        if (attempt >= walk->source->row_attempts)
            break;
        column_cut(column_of(walk, variable), column_of(walk, variable)->count - 1);
        forget_totals(walk);
        buffer_cut(walk->text, start);
        walk->values.size = size;
    }
    return false;
}

static bool walk_array(Walk *walk, const Variable *variable, const char *closing)
{
    Column *column = column_of(walk, variable);
    ListEnd end = {.closing = closing, .within_line = true};
    offsets_add(&column->rows, column->count);
    stand_at(walk, variable);
    if (!open_loop(walk, variable->elements, &walk->elements, &end))
        return false;
    for (; loop_goes_on(walk, &walk->elements, &end); walk->elements.index++)
        if (!take_element(walk, variable, &end))
            return false;
    walk->elements = NO_LOOP;
    return true;
}

static bool walk_item(Walk *walk, const Line *line, size_t index)
{
    const LineItem *item = walk->item = &line->items[index];
    walk->is_joined = item->is_joined && walk->has_written;
    walk->has_written = item->text;
    if (walk->is_joined && walk->text)
        buffer_cut(walk->text, walk->text->length - 1);
    if (item->text) {
        if (walk->text)
            putf(walk->text, "%s ", item->text);
        return !walk->source->exact_text || walk->source->exact_text(walk, item->text);
    }
    const Variable *variable = &walk->format->variables[item->variable];
    return variable->elements ? walk_array(walk, variable, text_of_item(line, index + 1)) : take_value(walk, variable);
}

static int branch_of_row(const Walk *walk, const Line *line)
{
    const Column *selector = &walk->values.columns[line->items->variable];
    return (int)selector->cells[selector->count - 1] + 1;
}

static bool walk_row(Walk *walk, const Line *line, const ListEnd *end)
{
    size_t start = text_length(walk);
    for (size_t i = 0; i < line->item_count; i++)
        if ((!line->items[i].branch || line->items[i].branch == branch_of_row(walk, line)) && !walk_item(walk, line, i))
            return false;
    if (walk->text && walk->text->length > start && !(walk->is_joined && !walk->has_written))
        walk->text->data[walk->text->length - 1] = '\n';
    else if (walk->text)
        put(walk->text, "\n");
    return !would_close(walk, start, end) && (!walk->source->line_end || walk->source->line_end(walk));
}

static size_t lines_so_far(const Walk *walk, const Variable *variable)
{
    return variable->elements ? column_of(walk, variable)->rows.count : column_of(walk, variable)->count;
}

/* Takes back the values of a row that could not be finished. */
static void undo_row(Walk *walk, const Line *line, const size_t *lines_before)
{
    for (const Variable *variable = walk->format->variables; variable->name; variable++) {
        Column *column = column_of(walk, variable);
        if (variable->line != line || !variable->in_rows ||
            lines_so_far(walk, variable) == lines_before[variable->index])
            continue;
        if (variable->elements)
            column->rows.count = lines_before[variable->index];
        column_cut(column, variable->elements ? column->rows.at[column->rows.count] : lines_before[variable->index]);
    }
    walk->elements = NO_LOOP;
    forget_totals(walk);
}

static int first_variable_of(const Line *line)
{
    for (size_t i = 0; i < line->item_count; i++)
        if (!line->items[i].text)
            return line->items[i].variable;
    return NO_VARIABLE;
}

static bool walk_row_patiently(Walk *walk, const Line *line, const ListEnd *end)
{
    if (!line->rows || walk->source->row_attempts == 0 || first_variable_of(line) == NO_VARIABLE)
        return walk_row(walk, line, end);
    size_t lines_before[MOST_VARIABLES];
    for (const Variable *variable = walk->format->variables; variable->name; variable++)
        lines_before[variable->index] = lines_so_far(walk, variable);
    size_t length = walk->text->length;
    const InputSize size = walk->values.size;
    for (int attempt = 1; !walk_row(walk, line, end); attempt++) {
        if (walk->too_large || attempt == walk->source->row_attempts || walk->elements.index > 100)
            return false;
        undo_row(walk, line, lines_before);
        buffer_cut(walk->text, length);
        walk->values.size = size;
    }
    return true;
}

static bool open_line(Walk *walk, const Line *line, ListEnd *end)
{
    int first = first_variable_of(line);
    walk->line = line;
    walk->has_list_range = 0;
    if (first != NO_VARIABLE)
        stand_at(walk, &walk->format->variables[first]);
    if (!open_loop(walk, line->rows, &walk->rows, end))
        return false;
    if (line->rows && walk->source->list_start)
        walk->source->list_start(walk, line, walk->rows.count);
    return true;
}

static bool walk_lines(Walk *walk, size_t first, size_t last)
{
    for (size_t index = first; index < last; index++) {
        const Line *line = &walk->format->lines[index];
        ListEnd end = {.closing = text_that_starts(walk, index + 1)};
        if (!open_line(walk, line, &end))
            return false;
        for (; loop_goes_on(walk, &walk->rows, &end); walk->rows.index++) {
            if (!walk_row_patiently(walk, line, &end))
                return false;
            walk->too_large = walk->text && walk->text->length > MOST_INPUT_BYTES;
            if (walk->too_large)
                return false;
        }
        walk->rows = NO_LOOP;
    }
    return true;
}

/* A name that repeats inside a case starts afresh in each; any other spans the cases. */
static void begin_case(Walk *walk)
{
    for (const Variable *variable = walk->format->variables; variable->name; variable++) {
        Column *column = column_of(walk, variable);
        if (!variable->in_cases)
            continue;
        offsets_add(&column->cases, variable->elements ? column->rows.count : column->count);
        if (is_repeated(variable))
            column->scope = column->count;
    }
}

static bool walk_cases(Walk *walk)
{
    const Format *format = walk->format;
    ListEnd end = {.closing = text_that_starts(walk, format->case_line_end)};
    walk->line = &format->lines[format->first_case_line];
    if (!open_loop(walk, format->cases, &walk->cases, &end))
        return false;
    for (walk->in_cases = true; loop_goes_on(walk, &walk->cases, &end); walk->cases.index++) {
        size_t start = text_length(walk);
        begin_case(walk);
        if (!walk_lines(walk, format->first_case_line, format->case_line_end) || would_close(walk, start, &end) ||
            !end_keeps_rules(walk, END_OF_CASE))
            return false;
    }
    walk->in_cases = false;
    walk->cases = NO_LOOP;
    for (int i = 0; i < format->variable_count; i++)
        walk->values.columns[i].scope = 0;
    return true;
}

bool walk_input(Walk *walk)
{
    const Format *format = walk->format;
    if (!format->cases)
        return walk_lines(walk, 0, format->line_count) && end_keeps_rules(walk, END_OF_INPUT);
    return walk_lines(walk, 0, format->first_case_line) && walk_cases(walk) &&
           walk_lines(walk, format->case_line_end, format->line_count) && end_keeps_rules(walk, END_OF_INPUT);
}

bool walk_header(Walk *walk)
{
    size_t last = walk->format->line_count - 1;
    return walk_lines(walk, 0, last) && open_line(walk, &walk->format->lines[last], &(ListEnd){0});
}

bool walk_next_row(Walk *walk)
{
    const Line *line = walk->line;
    for (size_t i = 0; i < line->item_count; i++)
        column_cut(&walk->values.columns[line->items[i].variable], 0);
    bool read = walk_row(walk, line, &(ListEnd){0});
    walk->rows.index++;
    return read;
}
