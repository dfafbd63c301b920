/* The slow ways to count: plain recursion, or a memo in which 0 means "not known yet", in either direction. */
#include <stdio.h>

int n, m, x, y;
long long memo[22][22];

long long walks(int i, int j)
{
    int squared = (i - x) * (i - x) + (j - y) * (j - y);
    if (i < 0 || j < 0 || i > n || j > m || squared == 0 || squared == 5)
        return 0;
#if defined(memo_backward) || defined(memo_forward)
    if (memo[i][j])
        return memo[i][j];
#endif
#ifdef memo_backward
    return memo[i][j] = i + j == 0 ? 1 : walks(i - 1, j) + walks(i, j - 1);
#else
    return memo[i][j] = i == n && j == m ? 1 : walks(i + 1, j) + walks(i, j + 1);
#endif
}

int main(void)
{
    scanf("%d%d%d%d", &n, &m, &x, &y);
#ifdef memo_backward
    printf("%lld\n", walks(n, m));
#else
    printf("%lld\n", walks(0, 0));
#endif
    return 0;
}
