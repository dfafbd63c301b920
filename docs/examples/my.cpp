// A pawn program with one mistake.
#include <cstdio>

long long ways[21][21];

int main()
{
    int n = 0, m = 0, x = 0, y = 0;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int squared = (i - x) * (i - x) + (j - y) * (j - y);
            if (squared != 0 && squared != 5)
                ways[i][j] = i == 0 || j == 0 ? 1 : ways[i - 1][j] + ways[i][j - 1];
        }
    }
    printf("%lld\n", ways[n][m]);
}
