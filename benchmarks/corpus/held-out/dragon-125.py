n = int(input())
arr = [[0 for _ in range(101)] for _ in range(101)]
# 우 상 좌 하
dx = [0, -1, 0, 1]
dy = [1, 0, -1, 0]

for i in range(n):
    x, y, d, g = map(int, input().split())
    arr[x][y] = 1
    q = [d]
    for j in range(g):
        tmp = []
        for k in range(len(q)):
            tmp.append((q[-k - 1] + 1) % 4)
        q.extend(tmp)

    for k in q:
        nx = x + dx[k]
        ny = y + dy[k]
        if nx < 0 or nx > 100 or ny < 0 or ny > 100:
            continue
        arr[nx][ny] = 1
        x, y = nx, ny

ans = 0
for i in range(100):
    for j in range(100):
        if arr[i][j] + arr[i+1][j] + arr[i][j+1] + arr[i+1][j+1] == 4:
            ans += 1
print(ans)
