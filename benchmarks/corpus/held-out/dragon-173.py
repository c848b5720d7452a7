import sys
input = sys.stdin.readline

dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]

n = int(input())
graph = [[0] * 101 for _ in range(101)]

for _ in range(n):
    x, y, d, g = map(int, input().split())
    graph[y][x] = 1
    curve = [d]
    for _ in range(g):
        for i in range(len(curve) - 1, -1, -1):
            curve.append((curve[i] + 1) % 4)
    for c in curve:
        x += dx[c]
        y += dy[c]
        graph[y][x] = 1

answer = 0
for i in range(99):
    for j in range(99):
        if graph[i][j] and graph[i + 1][j] and graph[i][j + 1] and graph[i + 1][j + 1]:
            answer += 1
print(answer)
