import sys
from collections import deque
input = sys.stdin.readline

n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
command = list(map(int, input().split()))

vertical = deque([0] * 4)  # 뒤, 위, 앞, 아래
left, right = 0, 0
dxy = [(0, 1), (0, -1), (-1, 0), (1, 0)]

for c in command:
    tx, ty = x + dxy[c - 1][0], y + dxy[c - 1][1]
    if not 0 <= tx < n or not 0 <= ty < m:
        continue

    if c == 1:
        left, vertical[1], right, vertical[3] = vertical[3], left, vertical[1], right
    elif c == 2:
        left, vertical[1], right, vertical[3] = vertical[1], right, vertical[3], left
    elif c == 3:
        vertical.append(vertical.popleft())
    else:
        vertical.appendleft(vertical.pop())

    if board[tx][ty] == 0:
        board[tx][ty] = vertical[3]
        vertical[3] = 0
    else:
        vertical[3] = board[tx][ty]
        board[tx][ty] = 0

    x, y = tx, ty
    print(vertical[1])
