/* walls (绕墙路径): sort the bad walks by the first wall that each one meets. The walks that reach a wall with no wall
 * before it are all the walks to it, less those that first meet an earlier wall. The goal is treated as one more wall.
 */
#include <stdio.h>
#include <stdlib.h>

enum { MOD = 1000000007, TOP = 200000 };

typedef struct {
    int r, c;
} Cell;

Cell stops[3001];
long long factorial[TOP + 1], inverse[TOP + 1], first[3001];

int in_walking_order(const void *left, const void *right)
{
    const Cell *a = (const Cell *)left, *b = (const Cell *)right;
    return a->r != b->r ? a->r - b->r : a->c - b->c;
}

long long walks(int down, int right)
{
    return factorial[down + right] * inverse[down] % MOD * inverse[right] % MOD;
}

int main(void)
{
    int h, w, n;
    if (scanf("%d %d %d", &h, &w, &n) != 3)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d %d", &stops[i].r, &stops[i].c) != 2)
            return 1;
    stops[n].r = h;
    stops[n].c = w;
    qsort(stops, (size_t)n, sizeof(Cell), in_walking_order);

    /* First the inverse of each number, from that of a smaller one; then their running products. */
    factorial[0] = inverse[0] = inverse[1] = 1;
    for (int i = 2; i <= h + w; i++)
        inverse[i] = (MOD - MOD / i) * inverse[MOD % i] % MOD;
    for (int i = 1; i <= h + w; i++) {
        factorial[i] = factorial[i - 1] * i % MOD;
        inverse[i] = inverse[i - 1] * inverse[i] % MOD;
    }

    for (int i = 0; i <= n; i++) {
        first[i] = walks(stops[i].r - 1, stops[i].c - 1);
        for (int j = 0; j < i; j++)
            if (stops[j].c <= stops[i].c) /* adding MOD keeps the remainder from going negative */
                first[i] =
                    (first[i] + MOD - first[j] * walks(stops[i].r - stops[j].r, stops[i].c - stops[j].c) % MOD) % MOD;
    }
    printf("%lld\n", first[n]);
    return 0;
}
