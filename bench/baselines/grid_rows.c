/* grid with fread by rows and %. */
#include <stdio.h>

static char cells[100002];
static unsigned ways[100001];

int main(void)
{
    size_t rows, columns;
    if (scanf("%zu %zu ", &rows, &columns) != 2)
        return 1;
    ways[0] = 1;
    while (rows-- > 0 && fread(cells, 1, columns + 1, stdin) >= columns) {
        unsigned left = 0;
        for (size_t y = 0; y < columns; y++)
            ways[y] = left = cells[y] == '.' ? (left + ways[y]) % 1000000007 : 0;
    }
    printf("%u\n", ways[columns - 1]);
}
