/* Expressions are worked out over intervals. With every value known, an interval is one exact number. Before that, it
 * holds all that the expression may still come to, which tells a generator early what cannot work. */
#include "format/walk.h"

static Interval point(Number number)
{
    return (Interval){number, number};
}

static Interval anything(void)
{
    return (Interval){infinite(-1), infinite(1)};
}

static bool is_point(Arena *arena, Interval a)
{
    return number_compare(arena, a.low, a.high) == 0;
}

static Interval hull(Arena *arena, Interval a, Number b)
{
    return (Interval){number_compare(arena, b, a.low) < 0 ? b : a.low,
                      number_compare(arena, b, a.high) > 0 ? b : a.high};
}

static Interval add_intervals(Arena *arena, Interval a, Interval b)
{
    return (Interval){number_add(arena, a.low, b.low), number_add(arena, a.high, b.high)};
}

static Interval negate_interval(Arena *arena, Interval a)
{
    return (Interval){number_negate(arena, a.high), number_negate(arena, a.low)};
}

/* For an operation whose extremes lie at the ends of both intervals. */
static Interval at_corners(Arena *arena, Number (*operation)(Arena *, Number, Number), Interval a, Interval b)
{
    Interval result = point(operation(arena, a.low, b.low));
    if (is_point(arena, a) && is_point(arena, b))
        return result;
    result = hull(arena, result, operation(arena, a.low, b.high));
    result = hull(arena, result, operation(arena, a.high, b.low));
    return hull(arena, result, operation(arena, a.high, b.high));
}

static Interval absolute(Arena *arena, Interval a)
{
    if (number_sign(a.low) >= 0)
        return a;
    Interval negated = negate_interval(arena, a);
    return number_sign(a.high) <= 0 ? negated : hull(arena, (Interval){whole(0), a.high}, negated.high);
}

static Interval divide_intervals(Arena *arena, Interval a, Interval b)
{
    bool usable = number_sign(b.low) * number_sign(b.high) > 0 && !b.low.big && !b.high.big;
    return usable ? at_corners(arena, number_divide, a, b) : anything();
}

static Interval remainder_of(Arena *arena, Interval a, Interval b)
{
    if (is_point(arena, a) && is_point(arena, b) && number_sign(b.low) != 0 && !b.low.big && !is_infinite(a.low))
        return point(number_remainder(arena, a.low, b.low));
    return (Interval){whole(0), absolute(arena, b).high};
}

static Number raise(Arena *arena, Number base, Number exponent)
{
    return number_power(arena, base, number_clamped(number_floor(arena, exponent)));
}

static Interval power_of(Arena *arena, Interval base, Interval exponent)
{
    if (is_point(arena, exponent) && is_small_whole(exponent.low) && (exponent.low.small >= 0 || is_point(arena, base)))
        return at_corners(arena, raise, exponent.low.small % 2 ? base : absolute(arena, base), exponent);
    if (number_compare(arena, base.low, whole(1)) >= 0 && number_sign(exponent.low) >= 0)
        return (Interval){raise(arena, base.low, exponent.low),
                          raise(arena, base.high, number_ceiling(arena, exponent.high))};
    return anything();
}

static Interval extreme_of(Arena *arena, Interval a, Interval b, bool least)
{
    return (Interval){(number_compare(arena, a.low, b.low) < 0) == least ? a.low : b.low,
                      (number_compare(arena, a.high, b.high) < 0) == least ? a.high : b.high};
}

/* It is at most any side that cannot be 0. */
static Interval common_divisor_of(Arena *arena, Interval a, Interval b)
{
    if (is_point(arena, a) && is_point(arena, b) && is_small_whole(a.low) && is_small_whole(b.low))
        return point(whole((int64_t)MIN(greatest_common_divisor(a.low.small, b.low.small), (uint64_t)INT64_MAX)));
    a = absolute(arena, a);
    b = absolute(arena, b);
    bool has_a = number_sign(a.low) > 0, has_b = number_sign(b.low) > 0;
    Number most = has_a == has_b ? extreme_of(arena, a, b, has_a).high : has_a ? a.high : b.high;
    return (Interval){whole(has_a || has_b), most};
}

static Interval digits_of(Arena *arena, Interval a)
{
    a = absolute(arena, a);
    return (Interval){whole(number_digits(number_floor(arena, a.low))),
                      is_infinite(a.high) ? a.high : whole(number_digits(number_floor(arena, a.high)))};
}

static Interval from_units(Walk *walk, const Variable *variable, Interval units)
{
    if (variable->decimals == 0)
        return units;
    return divide_intervals(&walk->scratch, units, point(whole(power_of_ten(variable->decimals))));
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
    return index < column->count ? point(value_at(&walk->values, variable, index, &walk->scratch))
                                 : any_value(walk, variable);
}

/* Away from any line, it may be any place in the present variable's list. */
static Interval index_of(Walk *walk)
{
    const Variable *variable = &walk->format->variables[walk->moment];
    if (!walk->line) {
        const Expr *count = variable->in_rows ? variable->line->rows : variable->elements;
        Interval any = {whole(1), count ? evaluate(walk, count).high : infinite(1)};
        return hull(&walk->scratch, any, any.low);
    }
    if (walk->line->rows)
        return point(whole(walk->rows.index + 1));
    return point(whole(variable->elements || !walk->in_cases ? walk->elements.index + 1 : walk->cases.index + 1));
}

static Interval count_of(Walk *walk, const Expr *count, bool known_here)
{
    const Interval unknown = {whole(0), infinite(1)};
    if (!count)
        return point(whole(1));
    Interval counted = known_here ? evaluate(walk, count) : unknown;
    if (number_sign(counted.low) < 0)
        counted.low = whole(0);
    counted.low = number_floor(&walk->scratch, counted.low);
    return hull(&walk->scratch, counted, counted.low);
}

static Interval left_in(Loop loop)
{
    return point(whole(loop.count - loop.index - 1));
}

static Interval most_to_come(Walk *walk, const Variable *variable)
{
    Arena *arena = &walk->scratch;
    const Interval none = point(whole(0));
    bool ahead = variable->index > walk->position || !walk->line;
    if (walk->moment == END_OF_INPUT)
        return none;
    if (variable->in_cases && !is_repeated(variable)) {
        if (!walk->in_cases)
            return ahead ? count_of(walk, walk->format->cases, true) : none;
        return add_intervals(arena, left_in(walk->cases), point(whole(variable->index > walk->position)));
    }
    if (walk->moment == END_OF_CASE || (!ahead && variable->line != walk->line))
        return none;
    const Expr *elements = variable->elements;
    Variables row_names = 0;
    for (const Variable *other = walk->format->variables; other->name; other++)
        row_names |= other->in_rows && other->line == variable->line ? ONLY(other->index) : 0;
    Interval each = count_of(walk, elements, !elements || !(elements->uses_index || (elements->names & row_names)));
    if (variable->line != walk->line)
        return at_corners(arena, number_multiply, count_of(walk, variable->line->rows, true), each);
    Interval in_this_row = ahead ? each : variable->index == walk->position ? left_in(walk->elements) : none;
    return add_intervals(arena, in_this_row, at_corners(arena, number_multiply, left_in(walk->rows), each));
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
    return (Interval){whole(possible && is_point(&walk->scratch, values)), whole(possible)};
}

static Interval product_to_come(Arena *arena, Interval each, Interval count)
{
    enum { ENOUGH_FACTORS = 400 };
    if (number_sign(count.high) == 0)
        return point(whole(1));
    if (number_compare(arena, each.low, whole(1)) < 0)
        return anything();
    return (Interval){number_power(arena, each.low, MIN(number_clamped(count.low), ENOUGH_FACTORS)), infinite(1)};
}

static Interval total_of(Walk *walk, const Expr *total)
{
    Arena *arena = &walk->scratch;
    const Variable *variable = &walk->format->variables[total->variable];
    const Column *column = column_of(walk, variable);
    if (variable->in_cases && is_repeated(variable) && !walk->in_cases && variable->index >= walk->position)
        return anything();
    bool is_present = variable->index == walk->position;
    bool supposes_symbol = is_present && walk->supposing && walk->supposed_symbol;
    Interval result = point(total_so_far(walk, total, variable, column->count - supposes_symbol));
    Interval each = any_value(walk, variable), to_come = values_to_come(walk, variable);

    Interval present = point(whole(total->kind == EXPR_PRODUCT));
    if (supposes_symbol && total->number.small == walk->supposed_symbol)
        present = walk->supposed;
    else if (supposes_symbol)
        present = (Interval){whole(0), whole(column->cells[column->count - 1])};
    else if (is_present && !walk->taken && walk->line)
        present = total->kind == EXPR_COUNT ? count_share(walk, total, variable, value_of(walk, variable))
                                            : value_of(walk, variable);
    if (total->kind == EXPR_PRODUCT)
        return at_corners(arena, number_multiply, at_corners(arena, number_multiply, result, present),
                          product_to_come(arena, each, to_come));
    if (total->kind == EXPR_COUNT)
        each = count_share(walk, total, variable, each);
    return add_intervals(arena, add_intervals(arena, result, present),
                         at_corners(arena, number_multiply, to_come, each));
}

/* A position from 1, as an offset; SIZE_MAX if it is not known or not positive. */
static size_t offset_of(Walk *walk, const Expr *position)
{
    Interval at = evaluate(walk, position);
    bool known = is_point(&walk->scratch, at) && is_small_whole(at.low) && at.low.small >= 1;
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
        return anything();
    size_t index = is_character && !element->right ? column->count - 1 : column->scope + offset;
    if (!is_character)
        return point(value_at(&walk->values, variable, index, &walk->scratch));
    Span text = column_text(column, index);
    size_t place = offset_of(walk, element->right ? element->right : element->left);
    return place < span_length(text) && is_reached(walk, variable) ? point(whole(text.at[place])) : anything();
}

static Interval evaluate_operation(Walk *walk, const Expr *expr)
{
    Arena *arena = &walk->scratch;
    Interval left = evaluate(walk, expr->left), right = evaluate(walk, expr->right);
    switch (expr->kind) {
    case EXPR_ADD:
        return add_intervals(arena, left, right);
    case EXPR_SUBTRACT:
        return add_intervals(arena, left, negate_interval(arena, right));
    case EXPR_MULTIPLY:
        return at_corners(arena, number_multiply, left, right);
    case EXPR_DIVIDE:
        return divide_intervals(arena, left, right);
    case EXPR_REMAINDER:
        return remainder_of(arena, left, right);
    case EXPR_MIN:
    case EXPR_MAX:
        return extreme_of(arena, left, right, expr->kind == EXPR_MIN);
    case EXPR_GCD:
        return common_divisor_of(arena, left, right);
    default:
        return power_of(arena, left, right);
    }
}

Interval evaluate(Walk *walk, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_NUMBER:
        return point(expr->number);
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
        return digits_of(&walk->scratch, evaluate(walk, expr->left));
    case EXPR_ABSOLUTE:
        return absolute(&walk->scratch, evaluate(walk, expr->left));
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
