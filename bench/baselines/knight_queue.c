/* knight by a plain queue, with scanf and printf. */
#include <stdio.h>

enum { SIDE = 5000 };

static int jumps[SIDE][SIDE], queue[SIDE * SIDE]; /* one more than the distance */
static const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int main(void)
{
    int n, m, row, column, tail = 1;
    if (scanf("%d %d %d %d", &n, &m, &row, &column) != 4)
        return 1;
    jumps[row - 1][column - 1] = 1;
    queue[0] = (row - 1) * SIDE + column - 1;
    for (int head = 0; head < tail; head++) {
        int from_x = queue[head] / SIDE, from_y = queue[head] % SIDE;
        for (int k = 0; k < 8; k++) {
            int x = from_x + dx[k], y = from_y + dy[k];
            if (x >= 0 && x < n && y >= 0 && y < m && !jumps[x][y]) {
                jumps[x][y] = jumps[from_x][from_y] + 1;
                queue[tail++] = x * SIDE + y;
            }
        }
    }
    for (int x = 0; x < n; x++)
        for (int y = 0; y < m; y++)
            printf(y + 1 < m ? "%d " : "%d\n", jumps[x][y] - 1);
}
