import sys
input = sys.stdin.readline

n, m, x, y, k = map(int, input().split())
x, y = x - 1, y - 1
board = [list(map(int, input().split())) for _ in range(n)]
dice = [[0] * 3] * 4
directions = ((0, 0), (0, 1), (0, -1), (-1, 0), (1, 0))

for order in list(map(int, input().split())):
    next_x = x + directions[order][0]
    next_y = y + directions[order][1]
    if not (0 <= next_x < n and 0 <= next_y < m):
        continue
    x, y = next_x, next_y

    bottom = dice[3][1]
    if order == 1:
        dice[3][1] = dice[1][2]
        dice[1] = [bottom, dice[1][0], dice[1][1]]
    elif order == 2:
        dice[3][1] = dice[1][0]
        dice[1] = [dice[1][1], dice[1][2], bottom]
    elif order == 3:
        dice[3][1] = dice[0][1]
        dice[0][1] = dice[1][1]
        dice[1][1] = dice[2][1]
        dice[2][1] = bottom
    else:
        for i in range(3, 0, -1):
            dice[i][1] = dice[i - 1][1]
        dice[0][1] = bottom

    if board[x][y] == 0:
        board[x][y] = dice[3][1]
    else:
        dice[3][1], board[x][y] = board[x][y], 0
    print(dice[1][1])
