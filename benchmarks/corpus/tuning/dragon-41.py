import sys
sys.setrecursionlimit(10**6)


def get_dirs(d, g):
    if g <= 1:
        return [d]
    prev = get_dirs(d, g - 1)
    return prev + list(map(lambda v: (v + 1) % 4, reversed(prev)))


dy = [0, -1, 0, 1]
dx = [1, 0, -1, 0]
check = [[0] * 102 for _ in range(102)]
N = int(sys.stdin.readline().rstrip())
for _ in range(N):
    x, y, d, g = map(int, sys.stdin.readline().rstrip().split())
    check[y][x] = 1
    for v in get_dirs(d, g):
        y += dy[v]
        x += dx[v]
        check[y][x] = 1

answer = 0
for y in range(101):
    for x in range(101):
        answer += check[y][x] * check[y + 1][x] * check[y][x + 1] * check[y + 1][x + 1]
print(answer)
