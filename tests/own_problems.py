"""Problems as a course would write them, and programs that solve them."""

from pathlib import Path

import solutions

import dicedragon as dd

EXAMPLES = Path(__file__).parents[1] / "examples" / "problems"

DICE_PROGRAM = f"""{solutions.DICE}
n, m, x, y, _ = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
for top in solution(n, m, x, y, cells, map(int, input().split())):
    print(top)
"""
WEAR_PROGRAM = DICE_PROGRAM.replace("bottom = cells[x][y]", "bottom = cells[x][y] - 1")

ELEVATOR_PROGRAM = """\
count, capacity = map(int, input().split())
tops, load = [0], 0
for _ in range(count):
    weight, floor = map(int, input().split())
    if load + weight > capacity:
        tops.append(0)
        load = 0
    load += weight
    tops[-1] = max(tops[-1], floor)
print(len(tops), 2 * sum(tops))
"""

SUM_PROGRAM = "input()\nprint(sum(map(int, input().split())))\n"
SUM_CASES = {"sample-1": ("2\n1 2\n", "3\n"), "a": ("1\n-5\n", "-5\n"), "b": ("2\n4 4\n", "8\n")}


def solve_sum(text):
    return f"{sum(map(int, text.split()[1:]))}\n"


def generate_list(random, size):
    numbers = [random.randint(-1000, 1000) for _ in range(random.randint(1, size))]
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}\n"


def sum_problem(**changes):
    return dd.Problem("total", **{"solve": solve_sum, "generate": generate_list, **changes})


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def case_files(prefix="", ending="ans"):
    files = {f"{prefix}{name}.in": text for name, (text, _) in SUM_CASES.items()}
    return files | {f"{prefix}{name}.{ending}": text for name, (_, text) in SUM_CASES.items()}


def near_an_end(random, low, high):
    """A number that is often at a limit, as a careful author draws them."""
    return random.choice([low, high, random.randint(low, high), random.randint(low, high)])


def generate_dice(random, size):
    side = min(20, 2 + size // 4)
    rows, columns = near_an_end(random, 1, side), near_an_end(random, 1, side)
    row, column = random.randrange(rows), random.randrange(columns)
    cells = [[random.randint(0, 9) for _ in range(columns)] for _ in range(rows)]
    cells[row][column] = 0
    commands = [random.randint(1, 4) for _ in range(near_an_end(random, 1, 10 * size))]
    lines = [[rows, columns, row, column, len(commands)], *cells, commands]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def generate_dragon(random, size):
    lines = []
    for _ in range(random.randint(1, min(20, 1 + size // 4))):
        direction, generation = random.randint(0, 3), random.randint(0, min(10, 3 + size // 5))
        left, top, right, bottom = dd.DragonCurve(0, 0, direction, generation).bounds
        x, y = near_an_end(random, -left, 100 - right), near_an_end(random, -top, 100 - bottom)
        lines.append(f"{x} {y} {direction} {generation}\n")
    return f"{len(lines)}\n{''.join(lines)}"


def rewritten(problem):
    """A built-in problem, as a course would write it with `generate`."""
    generate = {"dice": generate_dice, "dragon": generate_dragon}[problem]
    return dd.Problem(
        f"own-{problem}", solve=lambda text: dd.solve(problem, text), generate=generate
    )


def on_text(problem, function):
    """A function of `solutions`, as one that takes the input's text."""

    def solution(text):
        case = dd.Case(problem, text)
        return function(*(case._variables if problem == "dice" else case.args))

    return solution
