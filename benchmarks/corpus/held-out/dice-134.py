import sys
sys.setrecursionlimit(10**6)

n, m, c, r, k = map(int, input().split())
pan = [list(map(int, input().split())) for _ in range(n)]
todo = list(map(int, input().split()))
dr = (0, 0, 0, -1, 1)
dc = (0, 1, -1, 0, 0)


def go(idx, r, c, up, down, left, right, front, back):
    if idx == k:
        return
    d = todo[idx]
    nr, nc = r + dr[d], c + dc[d]
    if not (0 <= nr < n) or not (0 <= nc < m):
        go(idx + 1, r, c, up, down, left, right, front, back)
        return
    if d == 1:
        up, down, left, right = left, right, down, up
    elif d == 2:
        up, down, left, right = right, left, up, down
    elif d == 3:
        up, down, front, back = front, back, down, up
    else:
        up, down, front, back = back, front, up, down
    if pan[nr][nc] == 0:
        pan[nr][nc] = down
    else:
        down = pan[nr][nc]
    pan[nr][nc] = 0
    print(up)
    go(idx + 1, nr, nc, up, down, left, right, front, back)


go(0, r, c, 0, 0, 0, 0, 0, 0)
