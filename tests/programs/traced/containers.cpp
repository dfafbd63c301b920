// Every kind of variable that a trace shows. It reads a pawn input, and its output is wrong.
#include <bits/stdc++.h>
#define int long long
#define REP(i, n) for (int i = 0; i < (n); i++)
using namespace std;

struct Node {
    int x, y;
    double weight;
};

int table[1005][1005];
vector<int> next_to[50];
const int STEP[2] = {1, -1};

int sum_down(int depth, const vector<int> &values)
{
    if (depth == 0)
        return values[0];
    int below = sum_down(depth - 1, values);
    return below + values[depth];
}

signed main()
{
    int n, m;
    cin >> n >> m;
    string word = "ab";
    word += 'c';
    word[0] = 'x';
    vector<int> values;
    REP(i, 4)
    {
        values.push_back(n - i);
    }
    sort(values.begin(), values.end());
    swap(values[0], values[3]);
    vector<vector<int>> grid(2, vector<int>(3, 7));
    grid[1][2] = values[1] * STEP[1];
    queue<Node> waiting;
    waiting.push({n, m, 0.5});
    waiting.push({m, n, 1.25});
    Node first = waiting.front();
    waiting.pop();
    map<string, int> count;
    count[word] += first.y;
    set<int> seen = {3, 1};
    priority_queue<int> heap;
    heap.push(m);
    pair<int, char> both(n, 'q');
    next_to[2].push_back(both.first);
    table[900][3] = count[word];
    table[1][1] = max(n, m);
    auto twice = [&](int value) { return value * 2 + n; };
    int total = sum_down(3, values) + twice(table[900][3]);
    cout << total << ' ' << word << ' ' << seen.size() << endl;
    return 0;
}
