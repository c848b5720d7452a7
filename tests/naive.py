"""Both problems as the statements tell them, sharing nothing with the package."""

OFFSETS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
UNITS = [(1, 0), (0, -1), (-1, 0), (0, 1)]


def rolled(faces, command):
    top, north, east, west, south, bottom = faces
    if command == 1:
        return (west, north, top, bottom, south, east)
    if command == 2:
        return (east, north, bottom, top, south, west)
    if command == 3:
        return (south, top, east, west, bottom, north)
    return (north, bottom, east, west, top, south)


def steps(cells, start, commands, faces=(0,) * 6):
    """Yield (output, position, faces) after each command. `cells` changes as it goes."""
    row, column = start
    for command in commands:
        r, c = row + OFFSETS[command][0], column + OFFSETS[command][1]
        if not (0 <= r < len(cells) and 0 <= c < len(cells[0])):
            yield None, (row, column), faces
            continue
        row, column, faces = r, c, rolled(faces, command)
        if cells[r][c] == 0:
            cells[r][c] = faces[5]
        else:
            faces = (*faces[:5], cells[r][c])
            cells[r][c] = 0
        yield faces[0], (row, column), faces


def dice(cells, start, commands):
    cells = [list(row) for row in cells]
    return [top for top, _, _ in steps(cells, start, commands) if top is not None]


def directions(direction, generation):
    found = [direction]
    for _ in range(generation):
        found += [(d + 1) % 4 for d in reversed(found)]
    return found


def points(x, y, direction, generation):
    found = [(x, y)]
    for d in directions(direction, generation):
        x, y = x + UNITS[d][0], y + UNITS[d][1]
        found.append((x, y))
    return found


def squares(curves):
    marked = {point for curve in curves for point in points(*curve)}
    return sorted((x, y) for x, y in marked if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= marked)


def dragon(curves):
    return len(squares(curves))


def solve(problem, text):
    numbers = [int(word) for word in text.split()]
    if problem == "dragon":
        return f"{dragon([numbers[i : i + 4] for i in range(1, len(numbers), 4)])}\n"
    rows, columns, row, column = numbers[:4]
    cells = [numbers[5 + r * columns : 5 + (r + 1) * columns] for r in range(rows)]
    return "".join(f"{top}\n" for top in dice(cells, (row, column), numbers[5 + rows * columns :]))


def lines(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def dice_text(cells, start, commands):
    return lines([len(cells), len(cells[0]), *start, len(commands)], *cells, commands)


def dragon_text(curves):
    return lines([len(curves)], *curves)


def random_dice(rng, rows, columns, count, most=9):
    cells = [[rng.randint(0, most) for _ in range(columns)] for _ in range(rows)]
    row, column = rng.randrange(rows), rng.randrange(columns)
    cells[row][column] = 0
    return cells, (row, column), rng.choices([1, 2, 3, 4], k=count)


def random_curve(rng, generation, borders=False):
    """A curve within 0..100; with `borders`, often one that touches an edge."""
    direction = rng.randrange(4)
    start = []
    for axis in zip(*points(0, 0, direction, generation), strict=True):
        low, high = -min(axis), 100 - max(axis)
        anywhere = rng.randint(low, high)
        start.append(rng.choice([low, high, anywhere]) if borders else anywhere)
    return (*start, direction, generation)
