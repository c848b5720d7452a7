import sys

it = iter(map(int, sys.stdin.read().split()))
H, W = next(it), next(it)
x, y = next(it), next(it)
K = next(it)
cell = {(i, j): next(it) for j in range(H) for i in range(W)}

# 면의 법선 벡터 -> 적힌 수
die = {v: 0 for v in [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]}
UP, DOWN = (0, 0, 1), (0, 0, -1)
rules = {
    1: (1, 0, lambda a, b, c: (c, b, -a)),
    2: (-1, 0, lambda a, b, c: (-c, b, a)),
    3: (0, -1, lambda a, b, c: (a, -c, b)),
    4: (0, 1, lambda a, b, c: (a, c, -b)),
}

for _ in range(K):
    dx, dy, rot = rules[next(it)]
    if (x + dx, y + dy) not in cell:
        continue
    x += dx
    y += dy
    die = {rot(*v): num for v, num in die.items()}
    if cell[x, y]:
        die[DOWN] = cell[x, y]
        cell[x, y] = 0
    else:
        cell[x, y] = die[DOWN]
    print(die[UP])
