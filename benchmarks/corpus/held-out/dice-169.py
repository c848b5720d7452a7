import sys
r = sys.stdin.readline

def rolling(dice, side, way):
    # dice: [위, 아래], side: [동, 서, 북, 남]
    opposite = way ^ 1
    top, bottom = dice
    dice[0] = side[opposite]
    dice[1] = side[way]
    side[way] = top
    side[opposite] = bottom

def solve():
    N, M, i, j, K = map(int, r().split())
    land = [list(map(int, r().split())) for _ in range(N)]
    dice, side = [0, 0], [0, 0, 0, 0]
    for way in map(int, r().split()):
        way -= 1
        ii = i + [0, 0, -1, 1][way]
        jj = j + [1, -1, 0, 0][way]
        if min(ii, jj) < 0 or ii == N or jj == M:
            continue
        i, j = ii, jj
        rolling(dice, side, way)
        if land[i][j] == 0:
            land[i][j] == dice[1]
        else:
            dice[1] = land[i][j]
            land[i][j] = 0
        sys.stdout.write(f"{dice[0]}\n")

solve()
