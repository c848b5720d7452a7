import sys
input = sys.stdin.readline

n, m, x, y, k = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
orders = list(map(int, input().split()))

# 동 서 북 남
dx = [0, 1, -1, 0, 0]
dy = [0, 0, 0, -1, 1]
dice = [0] * 6


def turn(d):
    a, b, c, e, f, g = dice
    if d == 1:
        return [e, b, a, g, f, c]
    if d == 2:
        return [c, b, g, a, f, e]
    if d == 3:
        return [f, a, c, e, g, b]
    return [b, g, c, e, a, f]


for o in orders:
    nx = x + dx[o]
    ny = y + dy[o]
    if 0 <= nx < m and 0 <= ny < n:
        dice = turn(o)
        if graph[ny][nx] == 0:
            graph[ny][nx] = dice[5]
        else:
            dice[5] = graph[ny][nx]
            graph[ny][nx] = 0
        x, y = nx, ny
        print(dice[0])
