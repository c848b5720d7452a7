n, m, x, y, k = map(int, input().split())

data = []
for _ in range(n):
  data.append(list(map(int, input().split())))

plans = list(map(int, input().split()))

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
dice = [0, 0, 0, 0, 0, 0, 0]

def rolling(p):
  if p == 1:
    dice[3], dice[1], dice[4], dice[6] = dice[1], dice[4], dice[6], dice[3]
  elif p == 2:
    dice[4], dice[1], dice[3], dice[6] = dice[1], dice[3], dice[6], dice[4]
  elif p == 3:
    dice[2], dice[1], dice[5], dice[6] = dice[1], dice[5], dice[6], dice[2]
  else:
    dice[5], dice[1], dice[2], dice[6] = dice[1], dice[2], dice[6], dice[5]

for p in plans:
  nx = x + dx[p - 1]
  ny = y + dy[p - 1]
  if nx < 0 or ny < 0 or nx >= n or ny >= m:
    continue
  rolling(p)
  print(dice)
  if data[nx][ny] == 0:
    data[nx][ny] = dice[6]
  else:
    dice[6] = data[nx][ny]
    data[nx][ny] = 0
  x, y = nx, ny
  print(dice[1])
