def solve(n, commands):
    dot = [[0] * 101 for _ in range(101)]
    d_row = [0, -1, 0, 1]
    d_col = [1, 0, -1, 0]

    for x, y, d, g in commands:
        dot[x][y] = 1
        line = [d]
        # 세대만큼 반복
        for _ in range(g):
            line.extend([(l + 1) % 4 for l in line][::-1])
        # 점 찍기
        for l in line:
            y += d_row[l]
            x += d_col[l]
            dot[y][x] = 1

    count = 0
    for i in range(100):
        for j in range(100):
            corners = [dot[i][j], dot[i + 1][j], dot[i + 1][j], dot[i + 1][j + 1]]
            if 0 not in corners:
                count += 1
    return count


n = int(input())
commands = [list(map(int, input().split())) for _ in range(n)]
print(solve(n, commands))
