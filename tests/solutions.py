"""A learner's solution to each problem, and the edits that put a known mistake into it."""

DICE = """\
def solution(n, m, x, y, cells, commands):
    top = north = east = west = south = bottom = 0
    tops = []
    for command in commands:
        r, c = x + [0, 0, -1, 1][command - 1], y + [1, -1, 0, 0][command - 1]
        if r < 0 or c < 0 or r >= n or c >= m:
            continue
        x, y = r, c
        if command == 1:
            top, east, bottom, west = west, top, east, bottom
        elif command == 2:
            top, west, bottom, east = east, top, west, bottom
        elif command == 3:
            top, north, bottom, south = south, top, north, bottom
        else:
            top, south, bottom, north = north, top, south, bottom
        if cells[x][y] == 0:
            cells[x][y] = bottom
        else:
            bottom = cells[x][y]
            cells[x][y] = 0
        tops.append(top)
    return tops
"""

DRAGON = """\
def solution(curves):
    grid = [[0] * 101 for _ in range(101)]
    for x, y, d, g in curves:
        steps = [d]
        for _ in range(g):
            steps += [(step + 1) % 4 for step in reversed(steps)]
        grid[y][x] = 1
        for step in steps:
            x += [1, 0, -1, 0][step]
            y += [0, -1, 0, 1][step]
            grid[y][x] = 1
    count = 0
    for i in range(0, 100):
        for j in range(0, 100):
            if grid[i][j] and grid[i + 1][j] and grid[i][j + 1] and grid[i + 1][j + 1]:
                count += 1
    return count
"""

RIGHT = {"dice": DICE, "dragon": DRAGON}

START, SKIP = "    tops = []\n", "            continue\n"
TEST = "r < 0 or c < 0 or r >= n or c >= m"
PADDED = START + "    cells = [row + [0] for row in cells] + [[0] * (m + 1)]\n"
EAST = "top, east, bottom, west = west, top, east, bottom"
NORTH = "top, north, bottom, south = south, top, north, bottom"
COPY, CLEAR = "cells[x][y] = bottom", "cells[x][y] = 0"
COUNT, STEPS = "    count = 0\n", "        grid[y][x] = 1\n        for"
SQUARE = "grid[i][j] and grid[i + 1][j] and grid[i][j + 1] and grid[i + 1][j + 1]"
WRAPPED = {
    "range(0, 100)": "range(0, 101)",
    SQUARE: "all(flat[i * 101 + j + k] for k in (0, 1, 101, 102))",
}

# The problem, the name that the diagnosis must give, and the replacements in the source.
MISTAKES = [
    ("dice", "start-swapped", {"x, y, cells": "y, x, cells"}),
    (
        "dice",
        "sizes-swapped",
        {
            START: START + "    n, m, flat = m, n, sum(cells, [])\n"
            "    cells = [flat[i * m : i * m + m] for i in range(n)]\n"
        },
    ),
    ("dice", "bounds-swapped", {"(n, m,": "(m, n,"}),
    ("dice", "north-south-swapped", {"[0, 0, -1, 1]": "[0, 0, 1, -1]"}),
    ("dice", "east-west-swapped", {"[1, -1, 0, 0]": "[-1, 1, 0, 0]"}),
    (
        "dice",
        "faces-start-numbered",
        {START: START + "    top, north, east, west, south, bottom = range(1, 7)\n"},
    ),
    (
        "dice",
        "faces-start-numbered",
        {START: START + "    top, bottom, east, west, south, north = range(1, 7)\n"},
    ),
    ("dice", "ignored-command-moves", {SKIP: "            x, y = r, c\n" + SKIP}),
    ("dice", "ignored-command-prints", {SKIP: "            tops.append(top)\n" + SKIP}),
    ("dice", "ignored-command-rolls-in-place", {SKIP: "            r, c = x, y\n"}),
    ("dice", "ignored-command-ends-the-run", {"continue": "break"}),
    (
        "dice",
        "ignored-command-rolls",
        {
            f"        if {TEST}:\n{SKIP}        x, y = r, c\n": "",
            "        if cells": f"        if {TEST}:\n{SKIP}        x, y = r, c\n        if cells",
        },
    ),
    ("dice", "steps-off-south-and-east", {">=": ">"}),
    ("dice", "steps-off-south-and-east", {">=": ">", START: PADDED}),
    ("dice", "steps-off-east", {"c >= m": "c > m", START: PADDED}),
    ("dice", "avoids-first-row-and-column", {"< 0": "<= 0"}),
    ("dice", "avoids-last-row", {">= n": ">= n - 1"}),
    ("dice", "negative-index-wraps", {"r < 0 or c < 0 or ": ""}),
    (
        "dice",
        "always-swaps",
        {"if cells[x][y] == 0": "if True", COPY: "cells[x][y], bottom = bottom, cells[x][y]"},
    ),
    ("dice", "always-takes", {"if cells[x][y] == 0": "if False"}),
    ("dice", "never-copies-back", {COPY: "pass"}),
    ("dice", "clears-the-bottom", {COPY: "cells[x][y], bottom = bottom, 0"}),
    ("dice", "cell-not-cleared", {CLEAR: "pass"}),
    ("dice", "bottom-printed", {"append(top)": "append(bottom)"}),
    (
        "dice",
        "printed-before-the-roll",
        {"        tops.append(top)\n": "", "x, y = r, c": "x, y = r, c; tops.append(top)"},
    ),
    (
        "dice",
        "east-roll-overwrites-a-face",
        {EAST: "top = west; west = bottom; bottom = east; east = top"},
    ),
    (
        "dice",
        "north-roll-overwrites-a-face",
        {NORTH: "old = south; north = top; bottom = north; south = bottom; top = old"},
    ),
    ("dice", "north-and-south-roll-alike", {"elif command == 3": "elif command >= 3"}),
    ("dragon", "turns-the-other-way", {"step + 1": "step - 1"}),
    ("dragon", "not-reversed", {"reversed(steps)": "steps"}),
    ("dragon", "y-grows-upwards", {"[0, -1, 0, 1]": "[0, 1, 0, -1]"}),
    ("dragon", "x-y-swapped", {"x, y, d": "y, x, d"}),
    ("dragon", "one-generation-too-few", {"range(g)": "range(1, g)"}),
    ("dragon", "one-generation-too-many", {"range(g)": "range(g + 1)"}),
    ("dragon", "generation-0-not-drawn", {"in steps:": "in steps if g else []:"}),
    ("dragon", "start-not-marked", {STEPS: "        for"}),
    ("dragon", "end-not-marked", {"in steps:": "in steps[:-1]:"}),
    ("dragon", "origin-always-marked", {COUNT: COUNT + "    grid[0][0] = 1\n"}),
    ("dragon", "count-starts-at-1", {"range(0,": "range(1,"}),
    ("dragon", "count-stops-at-98", {"0, 100)": "0, 99)"}),
    ("dragon", "grid-too-small", {"101": "100", "0, 100)": "0, 99)"}),
    (
        "dragon",
        "count-wraps-past-x-100",
        {**WRAPPED, COUNT: COUNT + "    flat = sum(grid, []) + [0] * 200\n"},
    ),
    (
        "dragon",
        "count-wraps-past-y-100",
        {**WRAPPED, COUNT: COUNT + "    flat = sum(zip(*grid), ()) + (0,) * 200\n"},
    ),
    ("dragon", "bottom-right-square-counted-twice", {"count += 1": "count += 1 + (i == j == 99)"}),
    ("dragon", "curves-counted-apart", {"in curves:": "in curves[-1:]:"}),
    (
        "dragon",
        "counts-by-sides",
        {
            "    for x, y,": "    sides = set()\n    for x, y,",
            "x += [1": "old = x, y; x += [1",
            "1][step]\n": "1][step]; sides.add((x + old[0], y + old[1]))\n",
            SQUARE: "all((2 * j + 1 + a, 2 * i + 1 + b) in sides for a, b in units)",
            COUNT: COUNT + "    units = (1, 0), (0, 1), (-1, 0), (0, -1)\n",
        },
    ),
]


def edited(problem, edits):
    source = RIGHT[problem]
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    return source


def function(source):
    names = {}
    exec(source, names)
    return names["solution"]
