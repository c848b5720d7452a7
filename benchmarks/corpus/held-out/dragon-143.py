def inp():
    return list(map(int, input().split()))

N = inp()[0]
v = [[0]*105 for _ in range(105)]
D = ((1, 0), (0, -1), (-1, 0), (0, 1))

table = [[[d]] for d in range(4)]
for d in range(4):
    for g in range(10):
        last = table[d][g]
        table[d].append(last + [(e+1) % 4 for e in last[::-1]])

for _ in range(N):
    x, y, d, g = inp()
    v[y][x] += 1
    for e in table[d][g]:
        x += D[e][0]
        y += D[e][1]
        v[y][x] += 1

ans = 0
for y in range(0, 99):
    for x in range(0, 99):
        s = v[y][x] + v[y][x+1] + v[y+1][x] + v[y+1][x+1]
        if s == 4:
            ans += 1
print(ans)
