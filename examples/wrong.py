"""A solution to the dice problem that passes all four samples. Can you see why it is wrong?

dicedragon check dice examples/wrong.py
"""

n, m, x, y, k = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
top = north = east = west = south = bottom = 0

for command in map(int, input().split()):
    dx, dy = [(1, 0), (-1, 0), (0, -1), (0, 1)][command - 1]
    if not (0 <= x + dx < m and 0 <= y + dy < n):
        continue
    x, y = x + dx, y + dy
    if command == 1:
        top, east, bottom, west = west, top, east, bottom
    elif command == 2:
        top, west, bottom, east = east, top, west, bottom
    elif command == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if cells[y][x] == 0:
        cells[y][x] = bottom
    else:
        bottom, cells[y][x] = cells[y][x], 0
    print(top)
