from collections import deque

def show():
    for line in table:
        print(*line)
    print()

h, w, px, py, t = map(int, input().split())
table = [list(map(int, input().split())) for _ in range(h)]
cmd = list(map(int, input().split()))

belt = deque([0, 0, 0, 0])  # 서, 위, 동, 밑
north, south = 0, 0
mx = [1, -1, 0, 0]
my = [0, 0, -1, 1]

for i in range(t):
    d = cmd[i] - 1
    if not (0 <= px + mx[d] < w and 0 <= py + my[d] < h):
        continue
    px += mx[d]
    py += my[d]
    if d == 0:
        belt.rotate(1)
    elif d == 1:
        belt.rotate(-1)
    elif d == 2:
        north, belt[1], south, belt[3] = belt[1], south, belt[3], north
    else:
        north, belt[1], south, belt[3] = belt[3], north, belt[1], south

    if table[py][px] == 0:
        table[py][px], belt[3] = belt[3], 0
    else:
        belt[3], table[py][px] = table[py][px], 0
    show()
    print(belt[1])
