/* Arrays of each kind that C has. It reads a pawn input, and its output is wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int from, to;
} Edge;

static void fill(int *cells, int count)
{
    for (int i = 0; i < count; i++)
        cells[i] = 10 * i;
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

int main(void)
{
    int n, m, never;
    char rest[20];
    if (scanf("%d %d %s", &n, &m, rest) != 3)
        return 0;
    int sized[n][2];
    int *block = malloc(3 * sizeof *block);
    Edge edges[2], copy;
    float third = 1.0F / 3;
    unsigned char byte = 200;
    memset(sized, 0, sizeof sized);
    fill(block, 3);
    qsort(block, 3, sizeof *block, by_size);
    for (int i = 0; i < 2; i++) {
        int inner;
        inner = block[i] + m;
        edges[i].from = inner;
        edges[i].to = -inner;
    }
    copy = edges[1];
    sized[1][1] = copy.to;
    printf("%s %d %.2f %d\n", "sum", sized[1][1], third, byte);
    free(block);
    (void)&never;
    return 0;
}
