n = int(input())
total = []
dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]

for _ in range(n):
    x, y, d, g = map(int, input().split())
    pos = [[x, y], [x + dx[d], y + dy[d]]]
    for _ in range(g):
        ex, ey = pos[-1]
        for i in range(len(pos) - 1):
            px, py = pos[i]
            pos.append([ex + ey - py, ey - ex + px])
    print("pos", pos)
    for p in pos:
        total.append(tuple(p))

total = set(total)
square = 0
for x, y in total:
    if (x + 1, y) not in total:
        continue
    if (x, y + 1) not in total:
        continue
    if (x + 1, y + 1) not in total:
        continue
    square += 1
print(square)
