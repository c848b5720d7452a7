from itertools import product

dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]


def recur(y, x, dirs, todo, left):
    for d in todo:
        y += dy[d]
        x += dx[d]
        if 0 <= y < 101 and 0 <= x < 101:
            pan[y][x] = 1
    if left == 0:
        return
    dirs = dirs + todo
    recur(y, x, dirs, [(d + 1) % 4 for d in dirs[::-1]], left - 1)


pan = [[0] * 101 for _ in range(101)]
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    pan[y][x] = 1
    recur(y, x, [], [d], g)

ans = 0
for i, j in product(range(101), repeat=2):
    if pan[i][j] and pan[i][j + 1] and pan[i + 1][j] and pan[i + 1][j + 1]:
        ans += 1
print(ans)
