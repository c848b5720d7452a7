from sys import stdin

SIZE = 100
dr = (0, -1, 0, 1)
dc = (1, 0, -1, 0)


def draw(r, c, d, g):
    route = [d]
    for _ in range(g):
        route += [(v + 1) % 4 for v in reversed(route)]
    for v in route:
        r += dr[v]
        c += dc[v]
        visited[r][c] = True


def count_square():
    total = 0
    for r in range(SIZE - 1):
        for c in range(SIZE - 1):
            if visited[r][c] and visited[r][c+1]:
                if visited[r+1][c] and visited[r+1][c+1]:
                    total += 1
    return total


visited = [[False] * SIZE for _ in range(SIZE)]
for _ in range(int(stdin.readline())):
    c, r, d, g = map(int, stdin.readline().split())
    draw(r, c, d, g)
print(count_square())
