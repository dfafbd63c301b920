#include <cstdio>
#include <deque>
#include <map>
#include <string>
#include <vector>

struct Point {
    int x, y;
} points[2];

int twice(int value)
{
    return 2 * value;
}

int main()
{
    int n, unset[2];
    scanf("%d %d", &n, &points[1].y);
    std::vector<int> list(2, n);
    std::deque<int> queue(1, n);
    std::map<int, std::string> names;
    names[n] = "a";
    for (int i = 0; i < n; i++)
        unset[0] = list[i] += twice(points[i].y);
    printf("%d\n", unset[0] + queue[0]);
}
