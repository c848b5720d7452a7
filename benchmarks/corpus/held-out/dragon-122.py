def go(x, y, d):
    if d == 0:
        return x + 1, y
    elif d == 1:
        return x, y - 1
    elif d == 2:
        return x - 1, y
    else:
        return x, y + 1

N = int(input())
info = [list(map(int, input().split())) for _ in range(N)]
MAP = [[0]*101 for _ in range(101)]

for x, y, d, g in info:
    MAP[y][x] == 1
    x, y = go(x, y, d)
    MAP[y][x] = 1
    history = [d]
    for gen in range(g):
        stack = history.copy()
        while stack:
            nd = (stack.pop() + 1) % 4
            x, y = go(x, y, nd)
            MAP[y][x] = 1
            history.append(nd)

result = 0
for y in range(100):
    for x in range(100):
        if MAP[y][x] == 1 and MAP[y][x+1] == 1 and MAP[y+1][x] == 1 and MAP[y+1][x+1] == 1:
            result += 1
print(result)
