dy, dx = [0, -1, 0, 1], [1, 0, -1, 0]


def solve(y, x, d, g):
    board[y][x] = 1
    d_list = [d]
    for _ in range(g + 1):
        size = len(d_list)
        for i in range(size):
            d_list.append((d_list[size - 1 - i] + 1) % 4)
    for dd in d_list:
        y, x = y + dy[dd], x + dx[dd]
        if 0 <= y < 101 and 0 <= x < 101:
            board[y][x] = 1


N = int(input())
board = [[0] * 101 for _ in range(101)]
for _ in range(N):
    X, Y, D, G = map(int, input().split())
    solve(Y, X, D, G)

for row in board[:10]:
    print(*row[:10])

ans = 0
for i in range(100):
    for j in range(100):
        if board[i][j] and board[i + 1][j] and board[i + 1][j] and board[i + 1][j + 1]:
            ans += 1
print(ans)
