/* Small changes to an input, for climbing towards rare cases. replay.c makes the result legal. */
#include "format/generator.h"

/* A name's numbers, or all the symbols of its strings. */
typedef struct {
    char *bytes;
    size_t size, count; /* of one, and how many there are */
} Units;

static Units units_of(Values *values, const Variable *variable)
{
    Column *column = &values->columns[variable->index];
    return has_text(variable) ? (Units){column->text.data, 1, column->text.length}
                              : (Units){(char *)column->cells, sizeof *column->cells, column->count};
}

static void copy_unit(Units units, size_t to, size_t from)
{
    memmove(units.bytes + to * units.size, units.bytes + from * units.size, units.size);
}

static int64_t other_number(Random *random, const Variable *variable, int64_t value)
{
    const Range bounds = {variable->bounds.low.small, variable->bounds.high.small};
    switch (below(random, 6)) {
    case 0:
        return variable->level == LEVEL_COUNTS ? add_saturating(value, MAX(value, 1)) : bounds.high;
    case 1:
        return bounds.low;
    case 2:
    case 3:
        return add_saturating(variable->simplest.small, (int64_t)logarithmic(random, MIN(width_of(bounds), 8)));
    default:
        return add_saturating(value, random_between(random, -1, 1) * (int64_t)(1 + logarithmic(random, 64)));
    }
}

static void change_one(Values *values, const Variable *variable, size_t at, Random *random)
{
    Column *column = &values->columns[variable->index];
    const char *symbols = variable->kind == VALUE_STRING ? variable->symbols : "0123456789";
    if (has_text(variable))
        column->text.data[at] = symbols[below(random, strlen(symbols))];
    else
        column->cells[at] = other_number(random, variable, column->cells[at - (at > 0 && random_one_in(random, 2))]);
}

/* What works in one place often works again and again, so a short piece may be repeated, perhaps over the whole list.
 */
static void change_name(Values *values, const Variable *variable, Random *random)
{
    const Units units = units_of(values, variable);
    size_t at = (size_t)below(random, units.count);
    uint64_t kind = units.count > 1 && variable->kind != VALUE_BIG ? below(random, 8) : 0;
    kind = kind > 4 ? 0 : kind;
    size_t period = 1 + (size_t)below(random, MIN(units.count - at, 6));
    size_t end = kind == 2 ? MIN(at + period * (2 + (size_t)logarithmic(random, 16)), units.count) : units.count;
    if (kind == 0)
        change_one(values, variable, at, random);
    if (kind == 1)
        copy_unit(units, at, (size_t)below(random, units.count));
    for (size_t i = at; kind == 4 && i < at + period; i++)
        change_one(values, variable, i, random);
    for (size_t i = at + period; kind >= 2 && i < end; i++)
        copy_unit(units, i, i - period);
    for (size_t i = at; kind >= 3 && i-- > 0;)
        copy_unit(units, i, i + period);
}

bool mutate_input(const Values *values, Random *random, Buffer *text)
{
    const Format *format = values->format;
    Values changed = values_copy(values), made = {0};
    for (uint64_t changes = 1 + logarithmic(random, 3); changes > 0 && format->variable_count > 0; changes--) {
        /* Lists have far more to change than single numbers. */
        const Variable *variable = &format->variables[below(random, (uint64_t)format->variable_count)];
        if (units_of(&changed, variable).count < 2)
            variable = &format->variables[below(random, (uint64_t)format->variable_count)];
        if (units_of(&changed, variable).count > 0)
            change_name(&changed, variable, random);
    }
    bool is_made = replay(&changed, (Cut){.from = INT64_MAX}, text, &made);
    values_free(&changed);
    values_free(&made);
    return is_made;
}
