/* pawn by one row of big numbers. */
#include <stdio.h>

#include <gmp.h>

static mpz_t row[10001];

int main(void)
{
    long n, m, x, y;
    if (scanf("%ld %ld %ld %ld", &n, &m, &x, &y) != 4)
        return 1;
    for (long j = 0; j <= m; j++)
        mpz_init_set_ui(row[j], j == 0);
    for (long i = 0; i <= n; i++) {
        for (long j = 0; j <= m; j++) {
            long squared = (i - x) * (i - x) + (j - y) * (j - y);
            if (squared == 0 || squared == 5)
                mpz_set_ui(row[j], 0);
            else if (j > 0)
                mpz_add(row[j], row[j], row[j - 1]);
        }
    }
    gmp_printf("%Zd\n", row[m]);
}
