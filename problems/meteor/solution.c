/* meteor (流星雨): note when each point goes, then search outward from the start, one tick at a time. */
#include <stdio.h>

enum { SIDE = 304, NEVER = 1000000 }; /* strikes reach 301, and the walker may need to step past them */

int gone_at[SIDE][SIDE], arrival[SIDE][SIDE], queue[SIDE * SIDE];
const int dx[5] = {0, 1, -1, 0, 0}, dy[5] = {0, 0, 0, 1, -1};

int main(void)
{
    int m, tail = 1;
    for (int i = 0; i < SIDE * SIDE; i++)
        gone_at[i / SIDE][i % SIDE] = arrival[i / SIDE][i % SIDE] = NEVER;
    if (scanf("%d", &m) != 1)
        return 1;
    while (m-- > 0) {
        int x, y, t;
        if (scanf("%d %d %d", &x, &y, &t) != 3)
            return 1;
        for (int k = 0; k < 5; k++)
            if (x + dx[k] >= 0 && y + dy[k] >= 0 && t < gone_at[x + dx[k]][y + dy[k]])
                gone_at[x + dx[k]][y + dy[k]] = t; /* the earliest strike is the one that matters */
    }

    arrival[0][0] = 0;
    for (int head = 0; head < tail; head++) {
        int x = queue[head] / SIDE, y = queue[head] % SIDE, next = arrival[x][y] + 1;
        if (gone_at[x][y] == NEVER) {
            printf("%d\n", arrival[x][y]);
            return 0;
        }
        for (int k = 1; k < 5; k++) {
            int to_x = x + dx[k], to_y = y + dy[k];
            if (to_x >= 0 && to_y >= 0 && arrival[to_x][to_y] == NEVER && next < gone_at[to_x][to_y]) {
                arrival[to_x][to_y] = next;
                queue[tail++] = to_x * SIDE + to_y;
            }
        }
    }
    printf("-1\n");
    return 0;
}
