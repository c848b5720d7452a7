# 15685 드래곤 커브
def make_dirs(d, g):
    dirs = [d]
    for _ in range(g):
        temp = dirs
        temp.reverse()
        dirs = dirs + [(t + 1) % 4 for t in temp]
    return dirs


move = {0: (1, 0), 1: (0, -1), 2: (-1, 0), 3: (0, 1)}
points = set()
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    points.add((x, y))
    for k in make_dirs(d, g):
        x, y = x + move[k][0], y + move[k][1]
        points.add((x, y))

cnt = 0
for x, y in points:
    if (x + 1, y) in points and (x, y + 1) in points and (x + 1, y + 1) in points:
        cnt += 1
print(cnt)
