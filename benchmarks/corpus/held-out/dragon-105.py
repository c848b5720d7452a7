from collections import deque

N = int(input())
field = [[0] * 101 for i in range(101)]
di = [0, -1, 0, 1]
dj = [1, 0, -1, 0]

for n in range(N):
    sj, si, d, g = map(int, input().split())
    dq = deque([d])
    for _ in range(g):
        nxt = deque()
        for e in dq:
            nxt.appendleft((e + 1) % 4)
        dq += nxt

    field[si][sj] = 1
    while dq:
        e = dq.popleft()
        si, sj = si + di[e], sj + dj[e]
        field[si][sj] = 1

# 정사각형 개수 세기
cnt = 0
for i in range(101):
    for j in range(101):
        if field[i][j] == 1:
            if field[i][j + 1] == 1 and field[i + 1][j] == 1 and field[i + 1][j + 1] == 1:
                cnt += 1
print(cnt)
