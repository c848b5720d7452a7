"""What a user would write in Python or NumPy instead."""

import numpy as np


def dice(cells, start, commands):
    cells = [row[:] for row in cells]
    rows, columns = len(cells), len(cells[0])
    r, c = start
    top = north = east = west = south = bottom = 0
    tops = []
    for command in commands:
        if command == 1:
            if c + 1 == columns:
                continue
            c += 1
            top, east, bottom, west = west, top, east, bottom
        elif command == 2:
            if c == 0:
                continue
            c -= 1
            top, west, bottom, east = east, top, west, bottom
        elif command == 3:
            if r == 0:
                continue
            r -= 1
            top, north, bottom, south = south, top, north, bottom
        else:
            if r + 1 == rows:
                continue
            r += 1
            top, south, bottom, north = north, top, south, bottom
        row = cells[r]
        if row[c]:
            bottom, row[c] = row[c], 0
        else:
            row[c] = bottom
        tops.append(top)
    return tops


def dice_on_arrays(cells, r, c, commands):
    """The same, in the form that Numba compiles well."""
    rows, columns = cells.shape
    top = north = east = west = south = bottom = 0
    tops, count = np.empty(len(commands), np.uint8), 0
    for command in commands:
        to_r = r + (command == 4) - (command == 3)
        to_c = c + (command == 1) - (command == 2)
        if not (0 <= to_r < rows and 0 <= to_c < columns):
            continue
        r, c = to_r, to_c
        if command == 1:
            top, east, bottom, west = west, top, east, bottom
        elif command == 2:
            top, west, bottom, east = east, top, west, bottom
        elif command == 3:
            top, north, bottom, south = south, top, north, bottom
        else:
            top, south, bottom, north = north, top, south, bottom
        if cells[r, c]:
            bottom, cells[r, c] = cells[r, c], 0
        else:
            cells[r, c] = bottom
        tops[count] = top
        count += 1
    return tops[:count]


def rolled(die, command):
    top, north, east, west, south, bottom = die
    if command == 1:
        return west, north, top, bottom, south, east
    if command == 2:
        return east, north, bottom, top, south, west
    if command == 3:
        return south, top, east, west, bottom, north
    return north, bottom, east, west, top, south


class Board:
    def __init__(self, cells, start):
        self.cells, (self.r, self.c), self.die = cells, start, (0,) * 6

    def roll(self, command):
        r, c = self.r + (0, 0, 0, -1, 1)[command], self.c + (0, 1, -1, 0, 0)[command]
        if not (0 <= r < len(self.cells) and 0 <= c < len(self.cells[0])):
            return None
        self.r, self.c, row = r, c, self.cells[r]
        die = self.die = rolled(self.die, command)
        if row[c]:
            self.die, row[c] = (*die[:5], row[c]), 0
        else:
            row[c] = die[5]
        return die[0]


def solve_dice(text):
    n, m, x, y, _, *rest = map(int, text.split())
    tops = dice([rest[i * m : i * m + m] for i in range(n)], (x, y), rest[n * m :])
    return "".join(f"{top}\n" for top in tops)


def directions(direction, generation):
    steps = np.array([direction], np.uint8)
    for _ in range(generation):
        steps = np.concatenate([steps, (steps[::-1] + 1) & 3])
    return steps


DX, DY = np.array([1, 0, -1, 0], np.int32), np.array([0, -1, 0, 1], np.int32)


def coordinates(x, y, direction, generation):
    steps = directions(direction, generation)
    return np.append(x, x + DX[steps].cumsum()), np.append(y, y + DY[steps].cumsum())


def points(*curve):
    xs, ys = coordinates(*curve)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def square_map(curves):
    xs, ys = map(np.concatenate, zip(*(coordinates(*curve) for curve in curves), strict=True))
    left, top = xs.min(), ys.min()
    grid = np.zeros((xs.max() - left + 1, ys.max() - top + 1), bool)
    grid[xs - left, ys - top] = True
    return grid[:-1, :-1] & grid[1:, :-1] & grid[:-1, 1:] & grid[1:, 1:], left, top


def squares(curves):
    found, left, top = square_map(curves)
    xs, ys = found.nonzero()
    return list(zip((xs + left).tolist(), (ys + top).tolist(), strict=True))
