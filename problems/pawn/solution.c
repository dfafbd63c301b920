/* pawn (过河卒): the walks to a point are the walks to the point above it plus the walks to the point on its left. */
#include <stdio.h>

long long ways[21][21]; /* the count can pass 10^11, too large for an int */

int main(void)
{
    int n, m, x, y;
    if (scanf("%d %d %d %d", &n, &m, &x, &y) != 4)
        return 1;

    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            /* Testing the distance needs no marks, so a horse near the edge or outside it does no harm. */
            int squared = (i - x) * (i - x) + (j - y) * (j - y);
            if (squared == 0 || squared == 5)
                continue;
            if (i == 0 && j == 0)
                ways[i][j] = 1;
            if (i > 0)
                ways[i][j] += ways[i - 1][j];
            if (j > 0)
                ways[i][j] += ways[i][j - 1];
        }
    }
    printf("%lld\n", ways[n][m]);
    return 0;
}
