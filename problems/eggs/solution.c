/* eggs (蛋仔世界): the floor falls for max(n/2, m/2) ticks, and an egg takes one step a tick. An egg that is near
 * enough is never caught on the way, as it can walk along the shorter side first. So only its distance matters. */
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int n, m, k, survivors = 0;
    if (scanf("%d %d %d", &n, &m, &k) != 3)
        return 1;

    int ticks = n > m ? n / 2 : m / 2;
    for (int i = 0; i < k; i++) {
        int x, y;
        if (scanf("%d %d", &x, &y) != 2)
            return 1;
        int steps = abs(x - (n / 2 + 1)) + abs(y - (m / 2 + 1));
        if (steps <= ticks)
            survivors++;
    }
    printf("%d\n", survivors);
    return 0;
}
