n = int(input())
maps = [[0] * 101 for _ in range(101)]
mx = [1, 0, -1, 0]
my = [0, -1, 0, 1]
way = []

for _ in range(n):
    x, y, d, g = map(int, input().split())
    way.append(d)
    maps[y][x] = 1
    x += mx[d]
    y += my[d]
    maps[y][x] = 1

    # 세대만큼 반복
    for _ in range(g):
        for w in way[::-1]:
            w = (w + 1) % 4
            way.append(w)
            x += mx[w]
            y += my[w]
            if 0 <= x <= 100 and 0 <= y <= 100:
                maps[y][x] = 1

box = 0
for i in range(100):
    for j in range(100):
        if sum(maps[i][j:j + 2]) + sum(maps[i + 1][j:j + 2]) == 4:
            box += 1

print(box)
