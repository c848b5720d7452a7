import sys


def main():
    data = list(map(int, sys.stdin.read().split()))
    n = data[0]

    # 방향 0 기준으로 미리 구해둔다
    pattern = [0]
    for _ in range(1, 10):
        pattern = pattern + [p + 1 for p in pattern[::-1]]

    step = [(1, 0), (0, -1), (-1, 0), (0, 1)]
    grid = [[0] * 102 for _ in range(102)]
    for i in range(n):
        x, y, d, g = data[1 + 4 * i: 5 + 4 * i]
        grid[x][y] = 1
        for p in pattern[:2 ** g]:
            sx, sy = step[(p + d) % 4]
            x += sx
            y += sy
            grid[x][y] = 1

    print(sum(grid[a][b] & grid[a + 1][b] & grid[a][b + 1] & grid[a + 1][b + 1]
              for a in range(100) for b in range(100)))


if __name__ == "__main__":
    main()
