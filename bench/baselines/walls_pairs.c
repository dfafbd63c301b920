/* walls by the O(k^2) loop, with 32-bit factorial tables and a constant modulus. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOD = 1000000007 };

static uint32_t factorial[40000001], inverse[20000001], first[100001];
static struct Cell {
    int r, c;
} stops[100001];

static int in_order(const void *left, const void *right)
{
    const struct Cell *a = left, *b = right;
    return a->r != b->r ? a->r - b->r : a->c - b->c;
}

static inline uint32_t times(uint32_t a, uint32_t b)
{
    return (uint32_t)((uint64_t)a * b % MOD);
}

static inline uint32_t walks(int down, int right)
{
    return times(factorial[down + right], times(inverse[down], inverse[right]));
}

int main(void)
{
    int h, w, n;
    if (scanf("%d %d %d", &h, &w, &n) != 3)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d %d", &stops[i].r, &stops[i].c) != 2)
            return 1;
    qsort(stops, (size_t)n, sizeof *stops, in_order);
    stops[n] = (struct Cell){h, w};

    uint32_t side = (uint32_t)(h > w ? h : w);
    factorial[0] = inverse[side] = 1;
    for (uint32_t i = 1; i <= (uint32_t)(h + w); i++)
        factorial[i] = times(factorial[i - 1], i);
    for (uint32_t power = factorial[side], exponent = MOD - 2; exponent > 0; exponent /= 2, power = times(power, power))
        inverse[side] = exponent % 2 ? times(inverse[side], power) : inverse[side];
    for (uint32_t i = side; i > 0; i--)
        inverse[i - 1] = times(inverse[i], i);

    for (int i = 0; i <= n; i++) {
        uint64_t bad = 0;
        for (int j = 0; j < i; j++)
            if (stops[j].c <= stops[i].c)
                bad += times(first[j], walks(stops[i].r - stops[j].r, stops[i].c - stops[j].c));
        first[i] = (uint32_t)((walks(stops[i].r - 1, stops[i].c - 1) + MOD - bad % MOD) % MOD);
    }
    printf("%u\n", first[n]);
}
