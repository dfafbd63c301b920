/* Prints a large input for the benchmark: make_input eggs|grid|walls|meteor SIZE [crlf] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static Random dice = {1};
static const char *line_end;

static void eggs(int count)
{
    printf("499 499 %d%s", count, line_end);
    while (count-- > 0) {
        int x = random_between(&dice, 1, 499);
        printf("%d %d%s", x, random_between(&dice, 1, 499), line_end);
    }
}

/* One cell in a hundred is a wall: few enough that the baseline's branch is well predicted. */
static void grid(int side)
{
    printf("%d %d%s", side, side, line_end);
    for (int x = 0; x < side; x++) {
        for (int y = 0; y < side; y++)
            putchar_unlocked(x != y && random_one_in(&dice, 100) ? '#' : '.');
        fputs(line_end, stdout);
    }
}

/* Project Euler 408. The first pass only counts. */
static void walls(int side)
{
    for (int pass = 0, count = 0; pass < 2; pass++) {
        if (pass)
            printf("%d %d %d\n", side + 1, side + 1, count);
        for (int a = 1; a * a <= side; a++) {
            for (int b = 1; b * b <= side; b++) {
                bool square = fmod(sqrt(a * a + b * b), 1) == 0;
                count += square;
                if (square && pass)
                    printf("%d %d\n", a * a + 1, b * b + 1);
            }
        }
    }
}

/* Late strikes that cover the whole square, in random order, so that the search must cross it. */
static void meteor(int side)
{
    int count = side * side / 5 * 2, made = 0;
    int(*spots)[2] = calloc((size_t)count, sizeof *spots);
    for (int x = 0; spots && x <= side; x++) {
        for (int y = 0; y <= side; y++) {
            if ((x + 2 * y) % 5 == 0 || x == 0 || y == 0) {
                spots[made][0] = x;
                spots[made++][1] = y;
            }
        }
    }
    printf("%d\n", count);
    for (int left = count; spots && left > 0; left--) {
        int *spot = spots[random_between(&dice, 0, left - 1)], x = spot[0], y = spot[1];
        memmove(spot, spots[left - 1], sizeof *spots);
        if (x + y == 0 && left < count - 1) {
            x = random_between(&dice, 0, side);
            y = random_between(&dice, 0, side);
        }
        printf("%d %d %d\n", x, y, random_between(&dice, 2 * side, 1000000000));
    }
    free(spots);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    line_end = argc > 3 ? "\r\n" : "\n";
    const char *kind = argv[1];
    (!strcmp(kind, "eggs")    ? eggs
     : !strcmp(kind, "grid")  ? grid
     : !strcmp(kind, "walls") ? walls
                              : meteor)((int)strtol(argv[2], NULL, 10));
}
