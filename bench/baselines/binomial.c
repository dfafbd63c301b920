/* The least that an exact pawn count could cost: the answer for a board with no horse, printed. */
#include <stdio.h>

#include <gmp.h>

int main(void)
{
    unsigned long n, m;
    if (scanf("%lu %lu", &n, &m) != 2)
        return 1;
    mpz_t paths;
    mpz_init(paths);
    mpz_bin_uiui(paths, n + m, n);
    mpz_out_str(stdout, 10, paths);
    putchar('\n');
}
