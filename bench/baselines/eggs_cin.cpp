// eggs as most learners write it.
#include <algorithm>
#include <cstdlib>
#include <iostream>

int main()
{
    int n = 0, m = 0, k = 0, survivors = 0;
    std::cin >> n >> m >> k;
    for (int x = 0, y = 0; k > 0 && std::cin >> x >> y; k--)
        survivors += std::abs(x - n / 2 - 1) + std::abs(y - m / 2 - 1) <= std::max(n, m) / 2;
    std::cout << survivors << '\n';
}
