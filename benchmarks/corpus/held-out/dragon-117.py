# 각 행을 비트마스크로 저장
rows = [0] * 101
n = int(input())

for _ in range(n):
    x, y, d, g = map(int, input().split())
    rows[y] |= 1 << x
    for j in range(1 << g):
        t = (bin(j ^ (j >> 1)).count('1') + d) % 4
        if t == 0: x += 1
        if t == 1: y -= 1
        if t == 2: x -= 1
        if t == 3: y += 1
        rows[y] |= 1 << x

total = 0
for y in range(100):
    both = rows[y] & rows[y + 1]
    for x in range(99):
        if (both >> x) & 3 == 3:
            total += 1
print(total)
