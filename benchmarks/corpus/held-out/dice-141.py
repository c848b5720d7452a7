from collections import deque
import sys

input = sys.stdin.readline
n, m, a, b, k = map(int, input().rstrip().split())
li = [list(map(int, input().rstrip().split())) for _ in range(n)]
q = deque(map(int, input().rstrip().split()))

ew = deque([0] * 4)
ns = deque([0] * 4)

while q:
    now = q.popleft()
    if now == 1:
        if b == m - 1: continue
        b += 1
        ew.appendleft(ew.pop())
    elif now == 2:
        if b == 0: continue
        b -= 1
        ew.append(ew.popleft())
    elif now == 3:
        if a == 0: continue
        a -= 1
        ns.append(ns.popleft())
    else:
        if a == n - 1: continue
        a += 1
        ns.appendleft(ns.pop())

    if now in (1, 2):
        ns[1] = ew[1]
        ns[3] = ew[3]
    else:
        ew[1] = ns[1]
        ew[3] = ns[3]

    if li[a][b] == 0:
        li[a][b] = ns[3]
    else:
        ns[3] = li[a][b]
        li[a][b] = 0
    print(ns[1])
