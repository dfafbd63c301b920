"""Every kind of variable that a trace shows. It reads a pawn input, and its output is wrong."""
from collections import deque


class Node:
    def __init__(self, x):
        self.x = x


def sum_down(depth, values):
    if depth == 0:
        return values[0]
    below = sum_down(depth - 1, values)
    return below + values[depth]


n, m, *rest = map(int, input().split())
values = []
for i in range(4):
    values.append(n - i)
values.sort()
values[0], values[-1] = values[-1], values[0]
shared = [[0] * 2] * 2
shared[0][1] = m
far = [0] * 1000
far[900] = values[1]
waiting = deque([(n, m)])
count = {"a": 1}
count["b"] = count["a"] + far[900]
node = Node(count["b"])
while waiting:
    x, y = waiting.popleft()
total = sum_down(3, values) + node.x
print(total, f"{x:.1f}")
