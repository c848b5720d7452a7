n = int(input())
graph = [[0] * 101 for _ in range(101)]
dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]

for _ in range(n):
    x, y, d, g = map(int, input().split())
    graph[x][y] = 1
    history = [d]
    x = x + dx[d]
    y = y + dy[d]
    for _ in range(g):
        graph[x][y] = 1
        for h in history[::-1]:
            h = (h + 1) % 4
            history.append(h)
            x = x + dx[h]
            y = y + dy[h]
            graph[x][y] = 1

# 정사각형 세기
print(sum(1 for a in range(100) for b in range(100)
          if graph[a][b] and graph[a + 1][b] and graph[a][b + 1] and graph[a + 1][b + 1]))
