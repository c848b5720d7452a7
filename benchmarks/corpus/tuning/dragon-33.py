import sys
input = sys.stdin.readline

RIGHT, UP, LEFT, DOWN = range(4)
VEC = {RIGHT: (1, 0), UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1)}
TURN = {RIGHT: UP, UP: LEFT, LEFT: DOWN, DOWN: RIGHT}

N = int(input())
world = [[0] * 101 for _ in range(101)]

for _ in range(N):
    cx, cy, d, g = map(int, input().split())
    orders = [d]
    for _ in range(g):
        orders = orders + [TURN[o] for o in reversed(orders)]

    for o in orders:
        vx, vy = VEC[o]
        cx += vx
        cy += vy
        world[cy][cx] = 1

answer = 0
for y in range(101):
    for x in range(101):
        if world[y][x] == 1:
            if world[y][x + 1] == 1 and world[y + 1][x] == 1 and world[y + 1][x + 1] == 1:
                answer += 1
print(answer)
