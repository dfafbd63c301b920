/* What an expression may come to at the present point of a walk. With every value known, that is one exact number.
 * Before that it is an interval, which tells a generator early what cannot work. */
#include "format/walk.h"

static Interval from_units(Walk *walk, const Variable *variable, Interval units)
{
    if (variable->decimals == 0)
        return units;
    return interval_divide(&walk->scratch, units, interval_exactly(whole(power_of_ten(variable->decimals))));
}

static Interval any_value(Walk *walk, const Variable *variable)
{
    return from_units(walk, variable, variable->bounds);
}

static bool is_supposed(const Walk *walk, const Variable *variable)
{
    return walk->supposing && !walk->supposed_symbol && variable->index == walk->position;
}

static bool is_reached(const Walk *walk, const Variable *variable)
{
    return variable->index < walk->position || (variable->index == walk->position && walk->taken);
}

static Interval value_of(Walk *walk, const Variable *variable)
{
    const Column *column = column_of(walk, variable);
    if (is_supposed(walk, variable))
        return from_units(walk, variable, walk->supposed);
    if (!is_reached(walk, variable) || column->count == 0)
        return any_value(walk, variable);
    size_t index = column->count - 1;
    Match match = variable->index == walk->moment ? MATCH_LATEST : walk->format->matches[variable->index][walk->moment];
    if (match == MATCH_BY_POSITION) {
        const Column *own = &walk->values.columns[walk->moment];
        index = column->scope + own->count - own->scope - walk->taken;
    } else if (match == MATCH_EVERY) {
        index = walk->sweep;
    }
    return index < column->count ? interval_exactly(value_at(&walk->values, variable, index, &walk->scratch))
                                 : any_value(walk, variable);
}

/* Away from any line, it may be any place in the present variable's list. */
static Interval index_of(Walk *walk)
{
    const Variable *variable = &walk->format->variables[walk->moment];
    if (!walk->line) {
        const Expr *count = variable->in_rows ? variable->line->rows : variable->elements;
        Interval any = {whole(1), count ? evaluate(walk, count).high : infinite(1)};
        return interval_hull(&walk->scratch, any, any.low);
    }
    if (walk->line->rows)
        return interval_exactly(whole(walk->rows.index + 1));
    return interval_exactly(
        whole(variable->elements || !walk->in_cases ? walk->elements.index + 1 : walk->cases.index + 1));
}

static Interval count_of(Walk *walk, const Expr *count, bool known_here)
{
    const Interval unknown = {whole(0), infinite(1)};
    if (!count)
        return interval_exactly(whole(1));
    Interval counted = known_here ? evaluate(walk, count) : unknown;
    if (number_sign(counted.low) < 0)
        counted.low = whole(0);
    counted.low = number_floor(&walk->scratch, counted.low);
    return interval_hull(&walk->scratch, counted, counted.low);
}

static Interval left_in(Loop loop)
{
    return interval_exactly(whole(loop.count - loop.index - 1));
}

static Interval most_to_come(Walk *walk, const Variable *variable)
{
    Arena *arena = &walk->scratch;
    const Interval none = interval_exactly(whole(0));
    bool ahead = variable->index > walk->position || !walk->line;
    if (walk->moment == END_OF_INPUT)
        return none;
    if (variable->in_cases && !is_repeated(variable)) {
        if (!walk->in_cases)
            return ahead ? count_of(walk, walk->format->cases, true) : none;
        return interval_add(arena, left_in(walk->cases), interval_exactly(whole(variable->index > walk->position)));
    }
    if (walk->moment == END_OF_CASE || (!ahead && variable->line != walk->line))
        return none;
    const Expr *elements = variable->elements;
    Variables row_names = 0;
    for (const Variable *other = walk->format->variables; other->name; other++)
        row_names |= other->in_rows && other->line == variable->line ? ONLY(other->index) : 0;
    Interval each = count_of(walk, elements, !elements || !(elements->uses_index || (elements->names & row_names)));
    if (variable->line != walk->line)
        return interval_multiply(arena, count_of(walk, variable->line->rows, true), each);
    Interval in_this_row = ahead ? each : variable->index == walk->position ? left_in(walk->elements) : none;
    return interval_add(arena, in_this_row, interval_multiply(arena, left_in(walk->rows), each));
}

/* Within the variable's scope, and after the present value. */
Interval values_to_come(Walk *walk, const Variable *variable)
{
    Interval count = most_to_come(walk, variable);
    return variable->branch ? (Interval){whole(0), count.high} : count;
}

static Number share_of(Walk *walk, const Expr *total, const Variable *variable, size_t index)
{
    const Column *column = column_of(walk, variable);
    if (total->kind != EXPR_COUNT)
        return value_at(&walk->values, variable, index, &walk->scratch);
    if (variable->kind != VALUE_STRING)
        return whole(number_compare(&walk->scratch, value_at(&walk->values, variable, index, &walk->scratch),
                                    total->number) == 0);
    int64_t found = 0;
    Span text = column_text(column, index);
    for (const char *at = text.at; at < text.end; at++)
        found += *at == total->number.small;
    return whole(found);
}

/* A product that is far beyond any bound only needs its sign. */
static Number combine(Arena *arena, const Expr *total, Number a, Number b)
{
    enum { MOST_PRODUCT_DIGITS = 5000 };
    if (total->kind != EXPR_PRODUCT)
        return number_add(arena, a, b);
    Number product = number_multiply(arena, a, b);
    return product.big && number_digits(product) > MOST_PRODUCT_DIGITS ? infinite(number_sign(product)) : product;
}

/* The total of the values up to `end`. The newest value may yet be taken back, so it is never part of what is kept. */
static Number total_so_far(Walk *walk, const Expr *total, const Variable *variable, size_t end)
{
    const Column *column = column_of(walk, variable);
    RunningTotal *kept = &walk->totals[total->total];
    if (kept->scope != column->scope || kept->end > end)
        *kept = (RunningTotal){column->scope, column->scope, whole(total->kind == EXPR_PRODUCT)};
    for (; kept->end + 1 < end; kept->end++)
        kept->value = number_copy(
            &walk->lasting, combine(&walk->scratch, total, kept->value, share_of(walk, total, variable, kept->end)));
    if (kept->end == end)
        return kept->value;
    return combine(&walk->scratch, total, kept->value, share_of(walk, total, variable, end - 1));
}

/* What one value within `values` can add to a count. */
static Interval count_share(Walk *walk, const Expr *total, const Variable *variable, Interval values)
{
    if (variable->kind == VALUE_STRING)
        return (Interval){whole(0), values.high};
    bool possible = number_compare(&walk->scratch, values.low, total->number) <= 0 &&
                    number_compare(&walk->scratch, values.high, total->number) >= 0;
    return (Interval){whole(possible && interval_is_exact(&walk->scratch, values)), whole(possible)};
}

static Interval product_to_come(Arena *arena, Interval each, Interval count)
{
    enum { ENOUGH_FACTORS = 400 };
    if (number_sign(count.high) == 0)
        return interval_exactly(whole(1));
    if (number_compare(arena, each.low, whole(1)) < 0)
        return interval_any();
    return (Interval){number_power(arena, each.low, MIN(number_clamped(count.low), ENOUGH_FACTORS)), infinite(1)};
}

static Interval total_of(Walk *walk, const Expr *total)
{
    Arena *arena = &walk->scratch;
    const Variable *variable = &walk->format->variables[total->variable];
    const Column *column = column_of(walk, variable);
    if (variable->in_cases && is_repeated(variable) && !walk->in_cases && variable->index >= walk->position)
        return interval_any();
    bool is_present = variable->index == walk->position;
    bool supposes_symbol = is_present && walk->supposing && walk->supposed_symbol;
    Interval result = interval_exactly(total_so_far(walk, total, variable, column->count - supposes_symbol));
    Interval each = any_value(walk, variable), to_come = values_to_come(walk, variable);

    Interval present = interval_exactly(whole(total->kind == EXPR_PRODUCT));
    if (supposes_symbol && total->number.small == walk->supposed_symbol)
        present = walk->supposed;
    else if (supposes_symbol)
        present = (Interval){whole(0), whole(column->cells[column->count - 1])};
    else if (is_present && !walk->taken && walk->line)
        present = total->kind == EXPR_COUNT ? count_share(walk, total, variable, value_of(walk, variable))
                                            : value_of(walk, variable);
    if (total->kind == EXPR_PRODUCT)
        return interval_multiply(arena, interval_multiply(arena, result, present),
                                 product_to_come(arena, each, to_come));
    if (total->kind == EXPR_COUNT)
        each = count_share(walk, total, variable, each);
    return interval_add(arena, interval_add(arena, result, present), interval_multiply(arena, to_come, each));
}

/* A position from 1, as an offset; SIZE_MAX if it is not known or not positive. */
static size_t offset_of(Walk *walk, const Expr *position)
{
    Interval at = evaluate(walk, position);
    bool known = interval_is_exact(&walk->scratch, at) && is_small_whole(at.low) && at.low.small >= 1;
    return known && at.low.small < MOST_INPUT_BYTES ? (size_t)at.low.small - 1 : SIZE_MAX;
}

/* A rule on a value that is not there says nothing. */
static Interval element_of(Walk *walk, const Expr *element)
{
    const Variable *variable = &walk->format->variables[element->variable];
    const Column *column = column_of(walk, variable);
    bool is_character = variable->kind == VALUE_STRING;
    size_t offset = is_character && !element->right ? 0 : offset_of(walk, element->left);
    size_t known = column->count - column->scope;
    if (offset == known && !is_character && is_supposed(walk, variable))
        return value_of(walk, variable);
    if (offset >= known || walk->supposed_symbol)
        return interval_any();
    size_t index = is_character && !element->right ? column->count - 1 : column->scope + offset;
    if (!is_character)
        return interval_exactly(value_at(&walk->values, variable, index, &walk->scratch));
    Span text = column_text(column, index);
    size_t place = offset_of(walk, element->right ? element->right : element->left);
    return place < span_length(text) && is_reached(walk, variable) ? interval_exactly(whole(text.at[place]))
                                                                   : interval_any();
}

static Interval evaluate_operation(Walk *walk, const Expr *expr)
{
    Arena *arena = &walk->scratch;
    Interval left = evaluate(walk, expr->left), right = evaluate(walk, expr->right);
    switch (expr->kind) {
    case EXPR_ADD:
        return interval_add(arena, left, right);
    case EXPR_SUBTRACT:
        return interval_add(arena, left, interval_negate(arena, right));
    case EXPR_MULTIPLY:
        return interval_multiply(arena, left, right);
    case EXPR_DIVIDE:
        return interval_divide(arena, left, right);
    case EXPR_REMAINDER:
        return interval_remainder(arena, left, right);
    case EXPR_MIN:
    case EXPR_MAX:
        return interval_extreme(arena, left, right, expr->kind == EXPR_MIN);
    case EXPR_GCD:
        return interval_common_divisor(arena, left, right);
    default:
        return interval_power(arena, left, right);
    }
}

Interval evaluate(Walk *walk, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_NUMBER:
        return interval_exactly(expr->number);
    case EXPR_NAME:
        return value_of(walk, &walk->format->variables[expr->variable]);
    case EXPR_INDEX:
        return index_of(walk);
    case EXPR_ANSWER:
        return walk->answer;
    case EXPR_ELEMENT:
        return element_of(walk, expr);
    case EXPR_SUM:
    case EXPR_PRODUCT:
    case EXPR_COUNT:
        return total_of(walk, expr);
    case EXPR_LENGTH:
        return interval_digits(&walk->scratch, evaluate(walk, expr->left));
    case EXPR_ABSOLUTE:
        return interval_absolute(&walk->scratch, evaluate(walk, expr->left));
    default:
        return evaluate_operation(walk, expr);
    }
}

static bool may_relate(Arena *arena, Relation relation, Interval left, Interval right)
{
    int order = number_compare(arena, left.low, right.high);
    if (relation == IS_LESS || relation == IS_AT_MOST)
        return relation == IS_LESS ? order < 0 : order <= 0;
    int other_order = number_compare(arena, left.high, right.low);
    return relation == IS_EQUAL ? order <= 0 && other_order >= 0 : order != 0 || other_order != 0;
}

bool may_hold(Walk *walk, const Rule *rule)
{
    for (int i = 0; i < rule->width; i++)
        if (may_relate(&walk->scratch, rule->parts[i], evaluate(walk, rule->left[i]), evaluate(walk, rule->right[i])))
            return true;
    return false;
}

int64_t least_count(Walk *walk, const Expr *expr)
{
    return number_clamped(number_floor(&walk->scratch, evaluate(walk, expr).low));
}

int64_t greatest_count(Walk *walk, const Expr *expr)
{
    return number_clamped(number_floor(&walk->scratch, evaluate(walk, expr).high));
}
