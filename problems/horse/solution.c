/* horse (跳马): put every piece on a board, then try each horse's eight jumps. */
#include <stdio.h>

enum { EMPTY, OWN, ENEMY, TAKEN };

int board[9][10];
int horse_x[90], horse_y[90];

int main(void)
{
    int n, m, answer = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d %d", &horse_x[i], &horse_y[i]) != 2)
            return 1;
        board[horse_x[i]][horse_y[i]] = OWN; /* a horse blocks a leg too */
    }
    if (scanf("%d", &m) != 1)
        return 1;
    for (int i = 0; i < m; i++) {
        int x, y, side;
        if (scanf("%d %d %d", &x, &y, &side) != 3)
            return 1;
        board[x][y] = side == 1 ? ENEMY : OWN;
    }

    for (int i = 0; i < n; i++) {
        for (int dx = -2; dx <= 2; dx++) {
            for (int dy = -2; dy <= 2; dy++) {
                int x = horse_x[i] + dx, y = horse_y[i] + dy;
                if (dx * dx + dy * dy != 5 || x < 0 || x > 8 || y < 0 || y > 9)
                    continue;
                /* Halving turns the long side of the jump into 1 and the short side into 0: that is the leg. */
                if (board[horse_x[i] + dx / 2][horse_y[i] + dy / 2] == EMPTY && board[x][y] == ENEMY) {
                    board[x][y] = TAKEN; /* it still blocks, but is not counted again */
                    answer++;
                }
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
