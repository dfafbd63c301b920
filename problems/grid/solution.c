/* grid (网格路径): the walks to a cell are those to the cell above plus those to the cell on the left. One row of
 * counts is enough, as each new count replaces the one above it. */
#include <stdio.h>

enum { MOD = 1000000007 };

int ways[1001];
char line[1005];

int main(void)
{
    int rows, columns;
    if (!fgets(line, sizeof line, stdin))
        return 1;
    if (sscanf(line, "%d %d", &rows, &columns) == 1)
        columns = rows; /* one number means a square map */

    ways[1] = 1;
    for (int x = 1; x <= rows; x++) {
        if (scanf("%1000s", line) != 1)
            return 1;
        for (int y = 1; y <= columns; y++)
            ways[y] = line[y - 1] == '.' ? (ways[y] + ways[y - 1]) % MOD : 0; /* twice MOD still fits in an int */
    }
    printf("%d\n", ways[columns]);
    return 0;
}
