from collections import deque

def in_range(r, c):
    return 0 <= r < 100 and 0 <= c < 100

drs, dcs = [0, -1, 0, 1], [1, 0, -1, 0]
n = int(input())
area = [[0] * 101 for _ in range(101)]

for _ in range(n):
    c, r, d, g = tuple(map(int, input().split()))
    dq = deque([d])
    for _ in range(g):
        new = deque()
        for e in dq:
            new.appendleft((e + 1) % 4)
        dq += new
    area[r][c] = 1
    while dq:
        e = dq.popleft()
        r, c = r + drs[e], c + dcs[e]
        if in_range(r, c):
            area[r][c] = 1

ans = 0
for r in range(100):
    for c in range(100):
        if sum(area[r][c:c + 2]) + sum(area[r + 1][c:c + 2]) == 4:
            ans += 1
print(ans)
