/* meteor by a plain queue, with scanf and printf. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 5004, NEVER = 0x7F7F7F7F };

static int gone_at[SIDE][SIDE], queue[SIDE * SIDE];
static const int dx[5] = {0, 1, -1, 0, 0}, dy[5] = {0, 0, 0, 1, -1};

int main(void)
{
    int m, x, y, t, head = 0, tail = 1;
    memset(gone_at, 0x7F, sizeof gone_at);
    if (scanf("%d", &m) != 1)
        return 1;
    while (m-- > 0 && scanf("%d %d %d", &x, &y, &t) == 3)
        for (int k = 0; k < 5; k++)
            if (x + dx[k] >= 0 && y + dy[k] >= 0 && t < gone_at[x + dx[k]][y + dy[k]])
                gone_at[x + dx[k]][y + dy[k]] = t;
    if (gone_at[0][0] == NEVER)
        return puts("0") < 0;
    for (t = 1; head < tail; t++) {
        for (int wave_end = tail; head < wave_end; head++) {
            for (int k = 1; k < 5; k++) {
                x = queue[head] / SIDE + dx[k];
                y = queue[head] % SIDE + dy[k];
                if (x < 0 || y < 0 || gone_at[x][y] <= t)
                    continue;
                if (gone_at[x][y] == NEVER)
                    return printf("%d\n", t) < 0;
                gone_at[x][y] = 0;
                queue[tail++] = x * SIDE + y;
            }
        }
    }
    puts("-1");
}
