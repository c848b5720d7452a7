import copy

N, M, sr, sc, K = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
ops = list(map(int, input().split()))
print(board)

#      위 뒤 오 왼 앞 밑
dice = [0, 0, 0, 0, 0, 0]
dirs = [[], [0, 1], [0, -1], [-1, 0], [1, 0]]


def rotate(op):
    new = copy.deepcopy(dice)
    top, back, right, left, front, bottom = dice
    if op == 1:
        new[0], new[2], new[3], new[5] = left, top, bottom, right
    elif op == 2:
        new[0], new[2], new[3], new[5] = right, bottom, top, left
    elif op == 3:
        new[0], new[1], new[4], new[5] = front, top, bottom, back
    elif op == 4:
        new[0], new[1], new[4], new[5] = back, bottom, top, back
    return new


for op in ops:
    r = sr + dirs[op][0]
    c = sc + dirs[op][1]
    if r < 0 or r >= N:
        continue
    if c < 0 or c >= M:
        continue
    dice = rotate(op)
    if board[r][c] > 0:
        dice[5] = board[r][c]
        board[r][c] = 0
    elif board[r][c] == 0:
        board[r][c] = dice[5]
    sr, sc = r, c
    print("dice", dice)
    print(dice[0])
