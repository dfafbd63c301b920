#include "format/interval.h"

#include "base/macros.h"

bool interval_is_exact(Arena *arena, Interval a)
{
    return number_compare(arena, a.low, a.high) == 0;
}

Interval interval_hull(Arena *arena, Interval a, Number b)
{
    return (Interval){number_compare(arena, b, a.low) < 0 ? b : a.low,
                      number_compare(arena, b, a.high) > 0 ? b : a.high};
}

Interval interval_add(Arena *arena, Interval a, Interval b)
{
    return (Interval){number_add(arena, a.low, b.low), number_add(arena, a.high, b.high)};
}

Interval interval_negate(Arena *arena, Interval a)
{
    return (Interval){number_negate(arena, a.high), number_negate(arena, a.low)};
}

/* For an operation whose extremes lie at the ends of both intervals. */
static Interval at_corners(Arena *arena, Number (*operation)(Arena *, Number, Number), Interval a, Interval b)
{
    Interval result = interval_exactly(operation(arena, a.low, b.low));
    if (interval_is_exact(arena, a) && interval_is_exact(arena, b))
        return result;
    result = interval_hull(arena, result, operation(arena, a.low, b.high));
    result = interval_hull(arena, result, operation(arena, a.high, b.low));
    return interval_hull(arena, result, operation(arena, a.high, b.high));
}

Interval interval_absolute(Arena *arena, Interval a)
{
    if (number_sign(a.low) >= 0)
        return a;
    Interval negated = interval_negate(arena, a);
    return number_sign(a.high) <= 0 ? negated : interval_hull(arena, (Interval){whole(0), a.high}, negated.high);
}

Interval interval_multiply(Arena *arena, Interval a, Interval b)
{
    return at_corners(arena, number_multiply, a, b);
}

Interval interval_divide(Arena *arena, Interval a, Interval b)
{
    bool usable = number_sign(b.low) * number_sign(b.high) > 0 && !b.low.big && !b.high.big;
    return usable ? at_corners(arena, number_divide, a, b) : interval_any();
}

Interval interval_remainder(Arena *arena, Interval a, Interval b)
{
    if (interval_is_exact(arena, a) && interval_is_exact(arena, b) && number_sign(b.low) != 0 && !b.low.big &&
        !is_infinite(a.low))
        return interval_exactly(number_remainder(arena, a.low, b.low));
    return (Interval){whole(0), interval_absolute(arena, b).high};
}

static Number raise(Arena *arena, Number base, Number exponent)
{
    return number_power(arena, base, number_clamped(number_floor(arena, exponent)));
}

Interval interval_power(Arena *arena, Interval base, Interval exponent)
{
    if (interval_is_exact(arena, exponent) && is_small_whole(exponent.low) &&
        (exponent.low.small >= 0 || interval_is_exact(arena, base)))
        return at_corners(arena, raise, exponent.low.small % 2 ? base : interval_absolute(arena, base), exponent);
    if (number_compare(arena, base.low, whole(1)) >= 0 && number_sign(exponent.low) >= 0)
        return (Interval){raise(arena, base.low, exponent.low),
                          raise(arena, base.high, number_ceiling(arena, exponent.high))};
    return interval_any();
}

Interval interval_extreme(Arena *arena, Interval a, Interval b, bool least)
{
    return (Interval){(number_compare(arena, a.low, b.low) < 0) == least ? a.low : b.low,
                      (number_compare(arena, a.high, b.high) < 0) == least ? a.high : b.high};
}

/* It is at most any side that cannot be 0. */
Interval interval_common_divisor(Arena *arena, Interval a, Interval b)
{
    if (interval_is_exact(arena, a) && interval_is_exact(arena, b) && is_small_whole(a.low) && is_small_whole(b.low))
        return interval_exactly(
            whole((int64_t)MIN(greatest_common_divisor(a.low.small, b.low.small), (uint64_t)INT64_MAX)));
    a = interval_absolute(arena, a);
    b = interval_absolute(arena, b);
    bool has_a = number_sign(a.low) > 0, has_b = number_sign(b.low) > 0;
    Number most = has_a == has_b ? interval_extreme(arena, a, b, has_a).high : has_a ? a.high : b.high;
    return (Interval){whole(has_a || has_b), most};
}

Interval interval_digits(Arena *arena, Interval a)
{
    a = interval_absolute(arena, a);
    return (Interval){whole(number_digits(number_floor(arena, a.low))),
                      is_infinite(a.high) ? a.high : whole(number_digits(number_floor(arena, a.high)))};
}
