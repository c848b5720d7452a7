"""For each name that `solutions.MISTAKES` lacks, the edits that put that mistake in a solution.

`MISTAKES` has the commonest, which many other tests use too. These only have to get their names.
The constants are pieces of the right solutions, for an edit to replace.
"""

from solutions import CLEAR, COPY, COUNT, EAST, NORTH, SKIP, SQUARE, START, STEPS, TEST

WEST = "top, west, bottom, east = east, top, west, bottom"
SOUTH = "top, south, bottom, north = north, top, south, bottom"
ROWS, COLUMNS, MOVE = "[0, 0, -1, 1]", "[1, -1, 0, 0]", "x, y = r, c"
TAKE, PRINT, LOOP = "bottom = cells[x][y]", "        tops.append(top)\n", "in commands:"
FIRST_ROLL = "        if command == 1:"
EXCHANGE = "cells[x][y], bottom = (0, cells[x][y]) if cells[x][y] else (bottom, bottom)"
NO_EXCHANGE = {f"if cells[x][y] == 0:\n            {COPY}\n        else:": "if False:"}
ALIASED = {
    EAST: "top = west; east = top; west = bottom; bottom = east",
    WEST: "top = east; east = bottom; west = top; bottom = west",
    NORTH: "top = south; north = top; south = bottom; bottom = north",
    SOUTH: "top = north; north = bottom; south = top; bottom = south",
}


def first(statement):
    return {START: f"{START}    {statement}\n"}


def when_ignored(statement):
    return {SKIP: f"            {statement}\n{SKIP}"}


def rolling(command):
    return {FIRST_ROLL: f"        command = {command}\n{FIRST_ROLL}"}


DICE = {
    "start-ignored": first("x = y = 0"),
    "start-off-by-one": first("x, y = x - 1, y - 1"),
    "map-made-sideways": first("[[0] * n for _ in range(m)][n - 1][m - 1]"),
    "first-command-skipped": {LOOP: "in commands[1:]:"},
    "last-command-skipped": {LOOP: "in commands[:-1]:"},
    "map-array-too-small": first("([0] * 20)[max(n, m)]"),
    "command-array-too-small": first("([0] * 100)[len(commands) - 1]"),
    "start-kept-as-text": {
        "r, c = x + ": "r, c = 10 * x + ",
        "y + [1": "10 * y + [1",
        TEST: f"command in (2, 3) or {TEST}",
        MOVE: f"range(x)[0]; {MOVE}",
    },
    "position-clamped-past-the-edge": when_ignored("x, y = max(0, min(r, n)), max(0, min(c, m))"),
    "rows-shared": first("cells = [cells[-1]] * n"),
    "zeros-not-recognised": first("cells = [list(map(str, row)) for row in cells]"),
    "row-and-column-steps-swapped": {"x + [0, 0, -1, 1]": "x + [1,-1,0,0]", COLUMNS: "[0,0,-1,1]"},
    "east-step-wrong": {COLUMNS: "[0, -1, 0, 0]"},
    "west-step-wrong": {COLUMNS: "[1, 1, 0, 0]"},
    "north-step-wrong": {COLUMNS: "[1, -1, 1, 0]"},
    "south-step-wrong": {ROWS: "[0, 0, -1, -1]"},
    "steps-mixed-up": {ROWS: "[0, 1, 0, -1]", COLUMNS: "[1, 0, -1, 0]"},
    "commands-mixed-up": {LOOP: "in [[1, 4, 2, 3][it - 1] for it in commands]:"},
    "commands-off-by-one": {"[command - 1]": "[command]"},
    "position-never-updated": {MOVE: "pass", "cells[x][y]": "cells[r][c]"},
    "row-never-updated": {MOVE: "y = c", "cells[x][y]": "cells[r][c]"},
    "column-never-updated": {MOVE: "x = r", "cells[x][y]": "cells[r][c]"},
    "position-stored-crosswise": {MOVE: "x, y = c, r"},
    "column-steps-from-the-row": {"y + [1": "x + [1"},
    "row-steps-from-the-column": {"x + [0": "y + [0"},
    "commands-fall-through": {ROWS: "[0, 0, 0, 1]", COLUMNS: "[0, -1, 0, 0]"},
    "east-falls-through": {COLUMNS: "[0, -1, 0, 0]", EAST: f"{EAST}; {WEST}"},
    "west-falls-through": {ROWS: "[0, -1, -1, 1]", WEST: NORTH},
    "north-falls-through": {ROWS: "[0, 0, 1, 1]", NORTH: f"{NORTH}; {SOUTH}"},
    "steps-off-south": {"r >= n": "r > n"},
    "steps-off-north": {"r < 0": "r < -1"},
    "steps-off-west": {"c < 0": "c < -1"},
    "steps-off-north-and-west": {"< 0": "< -1"},
    "avoids-first-row": {"r < 0": "r <= 0"},
    "avoids-first-column": {"c < 0": "c <= 0"},
    "avoids-last-column": {">= m": ">= m - 1"},
    "avoids-last-row-and-column": {">= n": ">= n - 1", ">= m": ">= m - 1"},
    "bounds-counted-from-1": {"< 0": "< 1", ">=": ">"},
    "row-tested-against-m": {"r >= n": "r >= m"},
    "column-tested-against-n": {"c >= m": "c >= n"},
    "row-tested-twice": {"c >= m": "r >= m"},
    "column-tested-twice": {"r >= n": "c >= n"},
    "bounds-test-refuses-nothing": {TEST: "x < 0 or y < 0 or x >= n or y >= m"},
    "map-wraps-round": {TEST: "False", MOVE: "x, y = r % n, c % m"},
    "ignored-command-moves-the-row": when_ignored("x = r"),
    "ignored-command-moves-the-column": when_ignored("y = c"),
    "ignored-command-moves-back": when_ignored("x, y = 2 * x - r, 2 * y - c"),
    "ignored-command-exchanges": when_ignored(EXCHANGE),
    "ignored-command-exchanges-and-prints": when_ignored(f"{EXCHANGE}; tops.append(top)"),
    "rolls-mixed-up": rolling("[1, 4, 2, 3][command - 1]"),
    "rolls-off-by-one": rolling("command + 1"),
    "every-roll-alike": rolling("str(command)"),
    "rolls-fall-through": {
        "elif": "if",
        "command ==": "command <=",
        "else:\n            top": "if True:\n            top",
    },
    "every-roll-loses-two-faces": {
        **{roll: f"{roll}; north = south = 0" for roll in (EAST, WEST)},
        **{roll: f"{roll}; east = west = 0" for roll in (NORTH, SOUTH)},
    },
    "every-roll-overwrites-a-face": ALIASED,
    "east-and-west-roll-alike": {WEST: EAST},
    "faces-start-wrong": first("bottom = 1"),
    "cell-gets-the-old-bottom": {
        TAKE: "bottom, old = cells[x][y], bottom",
        CLEAR: "cells[x][y] = old",
    },
    "cell-cleared-to-1": {CLEAR: "cells[x][y] = 1"},
    "one-taken-for-zero": {"== 0": "<= 1"},
    "tests-the-face": {"if cells[x][y] == 0": "if bottom != 0"},
    "exchange-before-the-roll": {MOVE: f"{MOVE}; {EXCHANGE}", **NO_EXCHANGE},
    "exchange-with-the-old-cell": {MOVE: f"a, b = x, y; {MOVE}", CLEAR: "cells[a][b] = 0"},
    "exchange-with-a-side-face": {COPY: "cells[x][y] = south", TAKE: "south = cells[x][y]"},
    "copies-the-wrong-face": {COPY: "cells[x][y] = top"},
    "wrong-face-takes": {TAKE: "east = cells[x][y]"},
    "map-indexed-by-column-first": {"cells[x][y]": "cells[y][x]"},
    "printed-only-on-zero": {PRINT: "", COPY: f"{COPY}; tops.append(top)"},
    "printed-only-on-a-number": {PRINT: f"    {PRINT}"},
    "printed-only-at-the-end": {PRINT: PRINT[4:]},
    "side-face-printed": {"append(top)": "append(north)"},
    "cell-printed": {"append(top)": "append(cells[x][y])"},
    "only-zeros-printed": {TAKE: "bottom == cells[x][y]"},
}
for way, roll, other in [
    ("east", EAST, NORTH),
    ("west", WEST, NORTH),
    ("north", NORTH, EAST),
    ("south", SOUTH, EAST),
]:
    back = roll.split()[3]
    DICE |= {
        f"{way}-roll-missing": {roll: "pass"},
        f"{way}-roll-followed-by-another": {roll: f"{roll}; {other}"},
        f"{way}-roll-about-the-wrong-axis": {roll: other},
        f"{way}-roll-wrong-face": {roll: roll.replace(f"= {back}", f"= {other.split()[1][:-1]}")},
        f"{way}-roll-overwrites-a-face": {roll: f"{roll}; {way} = top"},
    }

XS, YS, TURN, BACK = "[1, 0, -1, 0]", "[0, -1, 0, 1]", "(step + 1) % 4", "reversed(steps)"
GROW = f"steps += [{TURN} for step in {BACK}]"
EACH, MARK, ADD = "    for x, y, d, g in curves:\n", "            grid[y][x] = 1\n", "count += 1"
SQUARES = f"sum(1 for i in range(100) for j in range(100) if {SQUARE})"
CORNERS = dict(
    zip(
        ["top-left", "bottom-left", "top-right", "bottom-right"], SQUARE.split(" and "), strict=True
    )
)


def each_curve(statement):
    return {EACH: f"{EACH}        {statement}\n"}


def appending(index, indices="range(len(steps))"):
    return {GROW: f"for k in {indices}: steps.append((steps[{index}] + 1) % 4)"}


def rotating(growth):
    return {
        "steps = [d]": f"steps = [(x, y), (x + {XS}[d], y + {YS}[d])]",
        GROW: growth,
        f"x += {XS}[step]": "x = step[0]",
        f"y += {YS}[step]": "y = step[1]",
    }


DRAGON = {
    "curves-start-off-by-one": each_curve("x, y = x - 1, y - 1"),
    "direction-ignored": {"[d]": "[0]"},
    "direction-and-generation-swapped": {"d, g in": "g, d in"},
    "direction-kept-as-text": {BACK: "reversed([10 * d, *steps[1:]])"},
    "curve-array-too-small": {COUNT: f"{COUNT}    ([0] * 20)[len(curves)]\n"},
    "generation-does-not-fit": each_curve("([0] * 1000)[2**g]"),
    "count-never-set": {"count = 0": "count = -16843010"},
    "first-curve-skipped": {"in curves:": "in curves[1:]:"},
    "last-curve-skipped": {"in curves:": "in curves[:-1]:"},
    "left-right-swapped": {XS: "[-1, 0, 1, 0]"},
    "step-right-wrong": {XS: "[0, 0, -1, 0]"},
    "step-up-wrong": {YS: "[0, 1, 0, 1]"},
    "step-left-wrong": {YS: "[0, -1, 1, 1]"},
    "step-down-wrong": {YS: "[0, -1, 0, -1]"},
    "directions-mixed-up": {XS: "[1, -1, 0, 0]", YS: "[0, 0, -1, 1]"},
    "directions-fall-through": {XS: "[0, -1, -1, 0]", YS: "[0, 0, 1, 1]"},
    "one-step-too-many": {"range(g)": "range(g + 1)", "in steps:": "in steps[: 2**g + 1]:"},
    "segments-miscounted": {"range(g)": "range(4)", "in steps:": "in steps[: 2 ^ g]:"},
    "range-test-too-narrow": {MARK: f"            if 0 <= x < 100 and 0 <= y < 100:\n    {MARK}"},
    "not-reversed-and-other-way": {BACK: "steps", "step + 1": "step - 1"},
    "turn-not-wrapped": {TURN: "step + 1 % 4"},
    "turn-wraps-at-3": {"% 4": "% 3"},
    "turns-wrong": {TURN: "[1, 2, 3, 1][step]"},
    "reversed-in-place": {GROW: f"steps.reverse(); {GROW.replace(BACK, 'steps')}"},
    "reversed-walk-from-a-moving-end": appending("-1 - k"),
    "reversed-walk-starts-at-0": {BACK: "[steps[-k] for k in range(len(steps))]"},
    "reversed-walk-starts-past-the-end": appending("k", "range(len(steps), 0, -1)"),
    "reversed-walk-goes-too-far": appending("k", "range(len(steps) - 1, -2, -1)"),
    "curves-never-grow": appending("k", "range(len(steps) - 1, 0, -1)"),
    "one-segment-per-generation": {BACK: "steps[:1]"},
    "new-half-put-first": {"steps +=": "steps[:0] ="},
    "old-half-lost": {"steps +=": "steps ="},
    "pivot-not-the-end": rotating(
        "a, b = steps[-1]; steps += [(a + b - v, b - a + u) for u, v in steps[:-1]]"
    ),
    "pivot-moves": rotating(
        "for u, v in steps[-2::-1]: a, b = steps[-1]; steps += [(a + b - v, b - a + u)]"
    ),
    "second-point-not-marked": {
        "step in steps:": "k, step in enumerate(steps):",
        MARK: f"{MARK[:-4]}|= k > 0\n",
    },
    "start-marked-transposed": {STEPS: STEPS.replace("[y][x]", "[x][y]")},
    "every-step-from-the-start": {
        "x += ": "u = x + ",
        "y += ": "v = y + ",
        MARK: MARK.replace("[y][x]", "[v][u]"),
    },
    "first-step-skipped": {"in steps:": "in steps[1:]:"},
    "old-steps-walked-again": {
        "in steps:": "in [it for k in range(g + 1) for it in steps[: 2**k]]:"
    },
    "only-the-ends-marked": {MARK: MARK[4:]},
    "directions-carried-over": {
        EACH: f"    steps = []\n{EACH}",
        "steps = [d]": "steps += [d]",
        "range(g):": "range(g if len(steps) < 9000 else 0):",
    },
    "position-carried-over": {EACH: f"    x, y = curves[0][:2]\n{EACH.replace('x, y', '_, _')}"},
    "grid-lines-shared": {"[[0] * 101 for _ in range(101)]": "[[0] * 101] * 101"},
    "second-visit-unmarks": {
        "[x] = 1": "[x] += 1",
        COUNT: f"{COUNT}    grid = [[it == 1 for it in row] for row in grid]\n",
    },
    "count-stops-at-97": {"0, 100)": "0, 98)"},
    "count-runs-past-the-grid": {"0, 100)": "0, 101)"},
    "count-starts-before-the-grid": {"range(0, 100)": "range(-1, 100)"},
    "any-corner-is-enough": {" and ": " or "},
    "three-corners-are-enough": {SQUARE: SQUARE.replace(" and ", " + ") + " >= 3"},
    "corners-joined-by-or": {SQUARE: SQUARE.replace(" and ", " or ", 1)},
    "counted-after-each-curve": {
        EACH: COUNT + EACH,
        MARK + COUNT: f"{MARK}        count += {SQUARES}\n    return count\n",
    },
    "count-off-by-one": {"count = 0": "count = 1"},
    "one-square-per-line": {ADD: f"{ADD}; break"},
    "only-the-last-line-counted": {"        for j in": f"    {COUNT}        for j in"},
    "count-stops-at-one-square": {ADD: "count = +1"},
    "no-square-ever-counted": {"[x] = 1": "[x] == 1"},
}
for (name, corner), (i, j) in zip(
    CORNERS.items(), [(0, 0), (99, 0), (0, 99), (99, 99)], strict=True
):
    misplaced = corner.replace("+", "-", 1) if "+" in corner else "grid[i - 1][j]"
    DRAGON |= {
        f"{name}-corner-not-tested": {corner: "True"},
        f"{name}-corner-misplaced": {corner: misplaced},
        f"{name}-square-counted-twice": {ADD: f"{ADD} + ((i, j) == {i, j})"},
    }
