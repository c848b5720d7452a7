import sys

ROT = {
    1: [3, 1, 0, 5, 4, 2],
    2: [2, 1, 5, 0, 4, 3],
    3: [4, 0, 2, 3, 5, 1],
    4: [1, 5, 2, 3, 0, 4],
}
DIR = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}


def solution():
    n, m, x, y, k = map(int, sys.stdin.readline().split())
    maps = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    commands = list(map(int, sys.stdin.readline().split()))
    cube = [0] * 6
    for c in commands:
        dx, dy = DIR[c]
        if 0 <= x + dx < n and 0 <= y + dy < m:
            x, y = x + dx, y + dy
            cube = [cube[i] for i in ROT[c]]
            maps[x][y], cube[5] = cube[5], maps[x][y]
            print(cube[0])


if __name__ == "__main__":
    solution()
