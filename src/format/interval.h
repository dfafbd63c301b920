/* Arithmetic on ranges of numbers. A result holds all that the operation can give for values within its operands. */
#ifndef FORMAT_INTERVAL_H
#define FORMAT_INTERVAL_H

#include "format/number.h"

typedef struct {
    Number low, high;
} Interval;

static inline Interval interval_exactly(Number number)
{
    return (Interval){number, number};
}

static inline Interval interval_any(void)
{
    return (Interval){infinite(-1), infinite(1)};
}

bool interval_is_exact(Arena *arena, Interval a);

/* `a`, widened to hold `b`. */
Interval interval_hull(Arena *arena, Interval a, Number b);

Interval interval_negate(Arena *arena, Interval a);
Interval interval_absolute(Arena *arena, Interval a);
Interval interval_add(Arena *arena, Interval a, Interval b);
Interval interval_multiply(Arena *arena, Interval a, Interval b);
Interval interval_divide(Arena *arena, Interval a, Interval b);
Interval interval_remainder(Arena *arena, Interval a, Interval b);
Interval interval_power(Arena *arena, Interval base, Interval exponent);
Interval interval_common_divisor(Arena *arena, Interval a, Interval b);

/* The smaller of two values, or the larger. */
Interval interval_extreme(Arena *arena, Interval a, Interval b, bool least);

/* How many digits the whole part has. */
Interval interval_digits(Arena *arena, Interval a);

#endif
