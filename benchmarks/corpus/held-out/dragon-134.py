import sys
sys.setrecursionlimit(10 ** 6)

dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]


def dfs(x, y, trace, depth, g):
    if depth == g:
        return
    for t in trace[::-1]:
        nd = (t + 1) % 4
        nx, ny = x + dx[nd], y + dy[nd]
        visit[ny][nx] = 1
        trace.append(nd)
    dfs(nx, ny, trace, depth + 1, g)


n = int(input())
visit = [[0] * 100 for _ in range(100)]
for _ in range(n):
    x, y, d, g = map(int, input().split())
    visit[y][x] = 1
    visit[y + dy[d]][x + dx[d]] = 1
    dfs(x + dx[d], y + dy[d], [d], 0, g)

result = 0
for i in range(len(visit) - 1):
    for j in range(len(visit) - 1):
        if visit[i][j] and visit[i][j + 1] and visit[i + 1][j] and visit[i + 1][j + 1]:
            result += 1
print(result)
