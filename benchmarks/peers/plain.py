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
