import sys

data = list(map(int, sys.stdin.read().split()))
n, m, y, x, k = data[:5]
board = [data[5 + i * m:5 + (i + 1) * m] for i in range(n)]
cmds = data[5 + n * m:]

w = [0, 0, 0]      # 서 위 동
h = [0, 0]         # 북 남
floor = 0

for cmd in cmds:
    dy, dx = [(0, 1), (0, -1), (-1, 0), (1, 0)][cmd - 1]
    if not (0 <= x + dx < n and 0 <= y + dy < m):
        continue
    x += dx
    y += dy
    if cmd == 1:
        w.insert(0, floor)
        floor = w.pop()
    elif cmd == 2:
        w.append(floor)
        floor = w.pop(0)
    elif cmd == 3:
        h[0], w[1], h[1], floor = w[1], h[1], floor, h[0]
    else:
        h[0], w[1], h[1], floor = floor, h[0], w[1], h[1]

    if board[y][x] == 0:
        board[y][x] = floor
    else:
        floor = board[y][x]
        board[y][x] = 0
    print(w[1])
