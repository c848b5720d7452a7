import sys
input = sys.stdin.readline

n = int(input())
garo = set()   # 가로 선분
sero = set()   # 세로 선분

for _ in range(n):
    x, y, d, g = map(int, input().split())
    ds = [d]
    for _ in range(g):
        ds.extend([(t + 1) % 4 for t in ds[::-1]])
    for t in ds:
        if t == 0:
            garo.add((x, y))
            x += 1
        elif t == 1:
            y -= 1
            sero.add((x, y))
        elif t == 2:
            x -= 1
            garo.add((x, y))
        else:
            sero.add((x, y))
            y += 1

ans = 0
for (x, y) in garo:
    if (x, y + 1) in garo and (x, y) in sero and (x + 1, y) in sero:
        ans += 1
print(ans)
