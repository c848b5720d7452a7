import sys
from itertools import product

RIGHT, UP, LEFT, DOWN = range(4)
OFFSET = {RIGHT: (0, 1), UP: (-1, 0), LEFT: (0, -1), DOWN: (1, 0)}


def turn(d: int) -> int:
    return d + 1 % 4


def directions(d: int, g: int) -> list:
    if g == 0:
        return [d]
    prev = directions(d, g - 1)
    return prev + list(map(turn, reversed(prev)))


def main() -> None:
    lines = sys.stdin.read().splitlines()
    covered = set()
    for line in lines[1:int(lines[0]) + 1]:
        col, row, d, g = map(int, line.split())
        covered.add((row, col))
        for cur in directions(d, g):
            dr, dc = OFFSET[cur]
            row += dr
            col += dc
            covered.add((row, col))

    total = 0
    for r, c in product(range(100), repeat=2):
        total += all((r + a, c + b) in covered for a, b in product((0, 1), repeat=2))
    print(total)


main()
