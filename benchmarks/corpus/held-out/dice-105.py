from collections import deque

N, M, r, c, K = map(int, input().split())
board = []
for _ in range(N):
    board.append(list(map(int, input().split())))

garo = deque([0, 0, 0, 0])  # 위, 동, 아래, 서
sero = deque([0, 0, 0, 0])  # 위, 남, 아래, 북
move = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

for cmd in map(int, input().split()):
    dr, dc = move[cmd]
    r += dr
    c += dc
    if r < 0 or r >= N or c < 0 or c >= M:
        continue
    if cmd <= 2:
        garo.rotate(dc)
        sero[0], sero[2] = garo[0], garo[2]
    else:
        sero.rotate(dr)
        garo[0], garo[2] = sero[0], sero[2]

    if board[r][c]:
        garo[2] = sero[2] = board[r][c]
        board[r][c] = 0
    else:
        board[r][c] = garo[2]
    print(garo[0])
