def check(x, y):
    if x < 0 or y < 0 or x >= N or y >= M:
        return False
    return True

def play(d):
    global x, y, dice
    x = x + dx[d]
    y = y + dy[d]
    print("x, y :", x, y)
    if check(x, y) == False:
        return
    one, two, three, four, five, six = dice
    if d == 0:
        dice = [four, two, one, six, five, three]
    elif d == 1:
        dice = [three, two, six, one, five, four]
    elif d == 2:
        dice = [five, one, three, four, six, two]
    else:
        dice = [two, six, three, four, one, five]

    if Map[x][y] == 0:
        Map[x][y] = dice[5]
    else:
        dice[5] = Map[x][y]
    print(dice[0])

N, M, x, y, K = map(int, input().split())
Map = [list(map(int, input().split())) for _ in range(N)]
dx, dy = [0, 0, -1, 1], [1, -1, 0, 0]
dice = [0] * 6
for d in input().split():
    play(int(d) - 1)
