// A right pawn program, as a learner writes it.
#include <bits/stdc++.h>
using namespace std;

long long ways[25][25];

int main()
{
    int n = 0, m = 0, x = 0, y = 0;
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            int squared = (i - x) * (i - x) + (j - y) * (j - y);
            if (squared != 0 && squared != 5)
                ways[i + 1][j + 1] = i + j == 0 ? 1 : ways[i][j + 1] + ways[i + 1][j];
        }
    }
    cout << ways[n + 1][m + 1] << endl;
}
