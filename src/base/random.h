/* SplitMix64: the same numbers from a seed on every platform. C does not fix the order in which arguments and
 * initialisers are worked out, so never draw twice in one expression. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* From `low` to `high`, both included. */
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return high <= low ? low : low + (int32_t)(random_next(random) % (uint64_t)(high - low + 1));
}

static inline bool random_one_in(Random *random, int32_t odds)
{
    return random_between(random, 1, odds) == 1;
}

#endif
