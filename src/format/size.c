/* How large an input is: how far its values are from their simplest. */
#include "format/walk.h"

static uint64_t distance(int64_t a, int64_t b)
{
    return a > b ? (uint64_t)a - (uint64_t)b : (uint64_t)b - (uint64_t)a;
}

static void add_string_size(Walk *walk, const Variable *variable, Span text)
{
    Weight *levels = walk->values.size.levels;
    if (!variable->fixed_length)
        levels[LEVEL_COUNTS] += distance((int64_t)span_length(text), variable->simplest.small);
    uint64_t marks = 0, rest = 0;
    for (size_t i = 0; i < span_length(text); i++) {
        unsigned rank = variable->ranks[(uint8_t)text.at[i]] - 1U;
        marks += rank > 0;
        rest += variable->sparse && rank > 0 ? (uint64_t)walk->rows.index + i : rank;
    }
    levels[LEVEL_COUNTS] += variable->sparse ? marks : 0;
    levels[LEVEL_REST] += rest;
}

/* Beyond 64 bits only the number of digits counts, and the dictionary does the rest. */
static Weight big_size(Walk *walk, const Variable *variable, size_t index)
{
    Number value = value_at(&walk->values, variable, index, &walk->scratch);
    Number offset = number_subtract(&walk->scratch, value, variable->simplest);
    return offset.big ? (Weight)number_digits(offset) << 64 : distance(offset.small, 0);
}

void add_size(Walk *walk, const Variable *variable)
{
    const Column *column = column_of(walk, variable);
    size_t last = column->count - 1;
    if (variable->kind == VALUE_STRING)
        add_string_size(walk, variable, column_text(column, last));
    else if (variable->kind == VALUE_BIG)
        walk->values.size.levels[LEVEL_REST] += big_size(walk, variable, last);
    else
        walk->values.size.levels[variable->level] += distance(column->cells[last], variable->simplest.small);
}
