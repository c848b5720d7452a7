import sys

def get():
    return list(map(int, sys.stdin.readline().split()))

def change(k):
    if k == 1:
        d[0], d[1], d[2], d[3] = d[3], d[0], d[1], d[2]
    elif k == 2:
        d[0], d[1], d[2], d[3] = d[1], d[2], d[3], d[0]
    elif k == 3:
        d[0], d[4], d[2], d[5] = d[5], d[0], d[4], d[2]
    else:
        d[0], d[4], d[2], d[5] = d[4], d[2], d[5], d[0]

R, C, y, x, _ = get()
mp = [get() for _ in range(R)]
d = [0] * 6  # 천장 동 바닥 서 북 남
dy, dx = [0, 0, 0, -1, 1], [0, 1, -1, 0, 0]

for k in get():
    change(k)
    ny, nx = y + dy[k], x + dx[k]
    if ny < 0 or nx < 0 or ny > R or nx > C:
        continue
    y, x = ny, nx
    if not mp[y][x]:
        mp[y][x] = d[2]
    else:
        d[2] = mp[y][x]
        mp[y][x] = 0
    print(d[0])
