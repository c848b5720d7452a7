def roll(direction):
    temp = dice
    if direction == 1:  # 동쪽
        dice[1] = temp[4]
        dice[3] = temp[1]
        dice[4] = temp[6]
        dice[6] = temp[3]
    elif direction == 2:  # 서쪽
        dice[1] = temp[3]
        dice[3] = temp[6]
        dice[4] = temp[1]
        dice[6] = temp[4]
    elif direction == 3:  # 북쪽
        dice[1] = temp[5]
        dice[2] = temp[1]
        dice[5] = temp[6]
        dice[6] = temp[2]
    else:  # 남쪽
        dice[1] = temp[2]
        dice[2] = temp[6]
        dice[5] = temp[1]
        dice[6] = temp[5]


N, M, x, y, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
command = list(map(int, input().split()))
dice = [0 for _ in range(7)]
dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]

for i in range(K):
    nx, ny = x + dx[command[i]-1], y + dy[command[i]-1]
    if not (0 <= nx < N and 0 <= ny < M):
        continue
    roll(command[i])
    x, y = nx, ny
    if arr[x][y] != 0:
        dice[6] = arr[x][y]
        arr[x][y] = 0
    else:
        arr[x][y] = dice[6]
    print(dice[1])
