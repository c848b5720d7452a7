def draw(x, y, s):
    g[y][x] = True
    for ch in s:
        if ch == 'R':
            x += 1
        elif ch == 'U':
            y -= 1
        elif ch == 'L':
            x -= 1
        elif ch == 'D':
            y += 1
        g[y][x] = True


tr = str.maketrans('RULD', 'ULDR')
g = [[False for _ in range(101)] for _ in range(101)]

for _ in range(int(input())):
    x, y, d, gen = map(int, input().split())
    s = 'RULD'[d]
    for _ in range(gen):
        s += s[::-1].translate(tr)
    draw(x, y, s)

cnt = 0
for i in range(100):
    for j in range(100):
        if g[i - 1][j - 1] and g[i - 1][j] and g[i][j - 1] and g[i][j]:
            cnt += 1
print(cnt)
