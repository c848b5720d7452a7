"""
드래곤 커브
0세대: 0
1세대: 0 1
2세대: 0 1 2 1
"""
LEN = 101
dots = [[False] * LEN] * LEN
delta_x = [1, 0, -1, 0]
delta_y = [0, -1, 0, 1]


def is_square(x, y):
    for i in (0, 1):
        for j in (0, 1):
            if not dots[y + i][x + j]:
                return False
    return True


curve_count = int(input())
for _ in range(curve_count):
    x, y, start_dir, generation = [int(s) for s in input().split()]
    moves = [start_dir]
    while len(moves) < 2 ** generation:
        for m in moves[::-1]:
            moves.append(0 if m == 3 else m + 1)
    dots[y][x] = True
    for m in moves:
        x = x + delta_x[m]
        y = y + delta_y[m]
        dots[y][x] = True

answer = 0
for y in range(LEN - 1):
    for x in range(LEN - 1):
        if is_square(x, y):
            answer += 1
print(answer)
