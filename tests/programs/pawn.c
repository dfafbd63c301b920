/* A learner's table. The tests switch on its mistakes by defining their names above it. */
#include <stdio.h>

#if defined(int32)
typedef int Count;
#elif defined(uint32)
typedef unsigned Count;
#else
typedef long long Count;
#endif

Count f[30][30];
int stop[30][30];
int dx[9] = {1, 2, 2, 1, -1, -2, -2, -1, 0};
int dy[9] = {2, 1, -1, -2, -2, -1, 1, 2, 0};

int main(void)
{
    int n, m, x, y, marks = 9;
#ifdef axes_swapped
    scanf("%d%d%d%d", &m, &n, &x, &y);
#else
    scanf("%d%d%d%d", &n, &m, &x, &y);
#endif
#ifdef horse_point_free
    marks = 8;
#endif
#ifdef no_horse
    marks = 0;
#endif
#ifdef mistyped_jump
    dy[2] = 1;
#endif
    for (int k = 0; k < marks; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0)
            stop[x + dx[k]][y + dy[k]] = 1;
#ifdef goal_free
    stop[n][m] = 0;
#endif
    f[0][0] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (stop[i][j] || i + j == 0)
                continue;
            f[i][j] = (i > 0 ? f[i - 1][j] : 0) + (j > 0 ? f[i][j - 1] : 0);
#ifdef edge_ones
            if (i == 0 || j == 0)
                f[i][j] = 1;
#endif
        }
    }
    long long answer = f[n][m];
#ifdef goal_marker
    if (stop[n][m])
        answer = -1;
#endif
#ifdef wrong_on_one_small_board
    answer += n == 2 && m == 1;
#endif
    printf("%lld", answer);
    return 0;
}
