/* Paths around walls under any modulus.
 *
 * A factorial has no inverse once it shares a prime with the modulus. So each factorial is split into a unit, which
 * has one, and its powers of those primes. A binomial holds a prime at most log(steps) times, so all the exponents
 * fit in the fields of one 32-bit word; a factorial's own word may overflow, but the difference comes out right. */
#include "boards/engine/lattice.h"

#include <stdlib.h>
#if defined(__linux__)
#include <sys/mman.h>
#endif

typedef struct {
    uint32_t prime, shift, mask;
    uint32_t powers[32];
} PrimeField;

typedef struct {
    uint64_t modulus;
    PrimeField fields[9]; /* no number up to 2^32 has more primes */
    size_t field_count;
    uint32_t *unit, *inverse, *exponents;
} Factorials;

uint32_t qipan_inverse(uint64_t number, uint64_t modulus)
{
    int64_t a = (int64_t)number, b = (int64_t)modulus, x = 1, y = 0;
    while (b != 0) {
        int64_t quotient = a / b, remainder = a % b, next = x - quotient * y;
        a = b;
        b = remainder;
        x = y;
        y = next;
    }
    return (uint32_t)(x < 0 ? x + (int64_t)modulus : x);
}

/* Large tables are read at random, and with ordinary pages most reads would also miss the address cache. */
uint32_t *qipan_table_new(size_t entries)
{
    size_t bytes = entries * sizeof(uint32_t);
#if defined(MADV_HUGEPAGE)
    const size_t huge_page = (size_t)2 << 20;
    if (bytes >= 2 * huge_page) {
        bytes = (bytes / huge_page + 1) * huge_page;
        uint32_t *table = aligned_alloc(huge_page, bytes);
        if (table)
            madvise(table, bytes, MADV_HUGEPAGE);
        return table;
    }
#endif
    return malloc(bytes);
}

static uint32_t times(const Factorials *f, uint32_t a, uint32_t b)
{
    return (uint32_t)((uint64_t)a * b % f->modulus);
}

/* Gives a field to each prime of the modulus that a factorial up to steps! can hold. */
static void lay_out_fields(Factorials *f, uint32_t steps)
{
    uint64_t rest = f->modulus;
    uint32_t shift = 0;
    for (uint64_t prime = 2; rest > 1; prime++) {
        if (prime * prime > rest)
            prime = rest;
        if (prime > steps)
            break;
        if (rest % prime != 0)
            continue;
        while (rest % prime == 0)
            rest /= prime;
        PrimeField *field = &f->fields[f->field_count++];
        *field = (PrimeField){.prime = (uint32_t)prime, .shift = shift, .powers = {1}};
        for (uint32_t most = 1, left = steps; left >= prime; most++, left /= field->prime) {
            field->powers[most] = times(f, field->powers[most - 1], field->prime);
            if (most > field->mask) {
                field->mask = 2 * field->mask + 1;
                shift++;
            }
        }
    }
}

/* Divides the modulus's primes out of a number, and adds them to a word of exponents. */
static uint32_t unit_of(const Factorials *f, uint32_t number, uint32_t *exponents)
{
    for (const PrimeField *field = f->fields; field < f->fields + f->field_count; field++)
        for (; number % field->prime == 0; number /= field->prime)
            *exponents += 1U << field->shift;
    return number;
}

static void fill_tables(Factorials *f, uint32_t steps, uint32_t side)
{
    uint32_t exponents = 0;
    for (uint32_t n = 0; n <= steps; n++) {
        f->unit[n] = n ? times(f, f->unit[n - 1], unit_of(f, n, &exponents)) : 1;
        if (f->field_count)
            f->exponents[n] = exponents;
    }
    f->inverse[side] = qipan_inverse(f->unit[side], f->modulus);
    for (uint32_t n = side; n > 0; n--)
        f->inverse[n - 1] = times(f, f->inverse[n], unit_of(f, n, &exponents));
}

static uint32_t free_paths(const Factorials *f, int32_t down, int32_t right)
{
    uint32_t paths = times(f, f->unit[down + right], times(f, f->inverse[down], f->inverse[right]));
    uint32_t exponents = f->field_count ? f->exponents[down + right] - f->exponents[down] - f->exponents[right] : 0;
    for (const PrimeField *field = f->fields; field < f->fields + f->field_count; field++)
        paths = times(f, paths, field->powers[exponents >> field->shift & field->mask]);
    return paths;
}

qipan_status qipan_residue_portable(const Walls *walls, uint64_t modulus, uint32_t *residue)
{
    const Point *points = walls->points, goal = points[walls->count];
    uint32_t steps = (uint32_t)(goal.x + goal.y), side = (uint32_t)MAX(goal.x, goal.y);
    Factorials f = {.modulus = modulus};
    lay_out_fields(&f, steps);
    f.unit = qipan_table_new(steps + 1);
    f.inverse = qipan_table_new(side + 1);
    f.exponents = qipan_table_new(f.field_count ? steps + 1 : 1);
    uint32_t *first = qipan_table_new(walls->count + 1);
    bool ok = f.unit && f.inverse && f.exponents && first;
    if (ok)
        fill_tables(&f, steps, side);
    for (size_t i = 0; ok && i <= walls->count; i++) {
        uint64_t bad = 0;
        for (size_t j = 0; j < i; j++)
            if (points[j].y <= points[i].y)
                bad += times(&f, first[j], free_paths(&f, points[i].x - points[j].x, points[i].y - points[j].y));
        *residue = first[i] =
            (uint32_t)((free_paths(&f, points[i].x, points[i].y) + modulus - bad % modulus) % modulus);
    }
    free(f.unit);
    free(f.inverse);
    free(f.exponents);
    free(first);
    return ok ? QIPAN_OK : QIPAN_NO_MEMORY;
}
