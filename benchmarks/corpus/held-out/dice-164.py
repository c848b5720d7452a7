def move_dice(d):
    global dice
    if d == 0:
        dice = [dice[i] for i in (3, 1, 0, 5, 4, 2)]
    elif d == 1:
        dice = [dice[i] for i in (2, 1, 5, 0, 4, 3)]
    elif d == 2:
        dice = [dice[i] for i in (4, 0, 2, 3, 5, 1)]
    elif d == 3:
        dice = [dice[i] for i in (1, 5, 2, 3, 0, 4)]

n, m, *loc, k = map(int, input().split())
matrix = [list(map(int, input().split())) for _ in range(n)]
directions = list(map(lambda s: int(s) - 1, input().split()))
vec = [[0, 1], [0, -1], [-1, 0], [1, 0]]
dice = [0] * 6
result = []

for d in directions:
    nxt = loc
    nxt[0] += vec[d][0]
    nxt[1] += vec[d][1]
    if nxt[0] < 0 or nxt[0] >= n or nxt[1] < 0 or nxt[1] >= m:
        continue
    loc = nxt
    move_dice(d)
    num = matrix[loc[0]][loc[1]]
    if num == 0:
        matrix[loc[0]][loc[1]] = dice[5]
    else:
        dice[5] = num
    result.append(str(dice[0]))

print("\n".join(result))
