/* knight (马的遍历): a breadth-first search. Points leave the queue in order of distance, so a first visit is the best.
 */
#include <stdio.h>
#include <string.h>

int jumps[401][401]; /* -1 until reached */
int queue_x[400 * 400], queue_y[400 * 400];

int main(void)
{
    int n, m, head = 0, tail = 1;
    if (scanf("%d %d %d %d", &n, &m, &queue_x[0], &queue_y[0]) != 4)
        return 1;
    memset(jumps, -1, sizeof jumps);
    jumps[queue_x[0]][queue_y[0]] = 0;

    for (; head < tail; head++) {
        for (int dx = -2; dx <= 2; dx++) {
            for (int dy = -2; dy <= 2; dy++) {
                int x = queue_x[head] + dx, y = queue_y[head] + dy;
                if (dx * dx + dy * dy != 5 || x < 1 || x > n || y < 1 || y > m || jumps[x][y] >= 0)
                    continue;
                jumps[x][y] = jumps[queue_x[head]][queue_y[head]] + 1;
                queue_x[tail] = x;
                queue_y[tail++] = y;
            }
        }
    }
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= m; y++)
            printf("%d%c", jumps[x][y], y < m ? ' ' : '\n');
    return 0;
}
