/* eggs with the usual fast reader, which checks nothing. */
#include <stdio.h>
#include <stdlib.h>

static inline int number(void)
{
    int byte, value = 0;
    while ((byte = getchar_unlocked()) < '0')
        ;
    for (; byte >= '0'; byte = getchar_unlocked())
        value = value * 10 + byte - '0';
    return value;
}

int main(void)
{
    int n = number(), m = number(), survivors = 0, ticks = (n > m ? n : m) / 2;
    for (int k = number(); k > 0; k--) {
        int x = number(), y = number();
        survivors += abs(x - n / 2 - 1) + abs(y - m / 2 - 1) <= ticks;
    }
    printf("%d\n", survivors);
}
