import sys

def next_gen(pts):
    ex, ey = pts[-1]
    added = []
    for i in range(len(pts) - 2, -1, -1):
        x, y = pts[i]
        x = ex + ey - y
        y = ey - ex + x
        added.append([x, y])
    return pts + added

N = int(sys.stdin.readline())
vx = [1, 0, -1, 0]
vy = [0, -1, 0, 1]
mark = {}
for _ in range(N):
    x, y, d, g = map(int, sys.stdin.readline().split())
    pts = [[x, y], [x + vx[d], y + vy[d]]]
    for _ in range(g):
        pts = next_gen(pts)
    for p in pts:
        mark[(p[0], p[1])] = True

ret = 0
for i in range(100):
    for j in range(100):
        if (i, j) in mark and (i + 1, j) in mark and (i, j + 1) in mark and (i + 1, j + 1) in mark:
            ret += 1
print(ret)
