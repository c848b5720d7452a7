n, m, row, col, k = [int(t) for t in input().split()]
grid = [[int(t) for t in input().split()] for _ in range(n)]
commands = [int(t) for t in input().split()]

EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
die = dict.fromkeys("UDNSEW", 0)
paths = {EAST: "UEDW", WEST: "UWDE", NORTH: "UNDS", SOUTH: "USDN"}
offsets = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}

for command in commands:
    new_row = row + offsets[command][0]
    new_col = col + offsets[command][1]
    if 0 <= new_row < n and 0 <= new_col < m:
        row, col = new_row, new_col
        path = paths[command]
        before = dict(die)
        for i, name in enumerate(path):
            die[name] = before[path[i - 1]]

        # copy between the cell and the bottom face
        if grid[row][col] == 0:
            grid[row][col] = die["D"]
        else:
            die["D"] = grid[row][col]
            grid[row][col] = 0
    print(die["U"])
