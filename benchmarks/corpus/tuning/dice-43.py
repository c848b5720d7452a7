def rotate(a, b, c, d):
    dice[a], dice[b], dice[c], dice[d] = dice[d], dice[a], dice[b], dice[c]

def stamp(x, y):
    if not world[x][y]:
        world[x][y] = dice[5]
        return
    dice[5] = world[x][y]
    world[x][y] = 0

n, m, x, y, k = map(int, input().split())
world = [[*map(int, input().split())] for _ in range(n)]
dice = [0] * 6
cycle = [(0, 2, 5, 3), (0, 3, 5, 2), (0, 1, 5, 4), (0, 4, 5, 1)]
step = [(0, 1), (0, -1), (-1, 0), (1, 0)]

for op in [*map(int, input().split())]:
    p, q = step[op - 1]
    if -1 < x + p < n and -1 < y + q < m:
        x += p
        y += q
        rotate(*cycle[op - 1])
        stamp(x, y)
    print(dice[0])
