"""Each public call beside what a user would write: the quicker of plain Python and NumPy."""

import functools
import pickle
import random
import subprocess
import sys
import timeit
from pathlib import Path

import naive
import numpy as np
from measure import cells, duration, heading, seconds
from peers import plain

import dicedragon as dd

rng = random.Random(2)
SIZES = ["tiny", "judge", "ten times"]
DICE = [naive.random_dice(rng, *sizes) for sizes in [(2, 3, 8), (20, 20, 1000), (63, 63, 10**4)]]
GENERATIONS = [2, 10, 14]
CURVES = [
    [naive.random_curve(rng, rng.randint(0, most)) for _ in range(count)]
    for count, most in [(3, 3), (20, 10), (200, 10)]
]


def best(work):
    """The seconds of one call, from the best of five batches of about 10 ms."""
    timer = timeit.Timer(work, "import gc; gc.enable()")
    number = max(1, int(0.01 / timer.timeit(1)))
    return min(timer.repeat(5, number)) / number


def compare(ours, *peers):
    """Our time, and how many times as long the quickest peer takes."""
    time = best(ours)
    return duration(time) + (f" ({min(map(best, peers)) / time:.1f}x)" if peers else "")


# Each function below prepares one input, and returns our call followed by those of any peers.


def rolls(cells, start, commands):
    ours, theirs = dd.Board(cells, start).roll, plain.Board([row[:] for row in cells], start).roll
    return lambda: [ours(c) for c in commands], lambda: [theirs(c) for c in commands]


def rolled(_cells, _start, commands):
    die, faces = dd.Dice.standard(), (1, 2, 3, 4, 5, 6)
    return lambda: [die.rolled(c) for c in commands], lambda: [
        plain.rolled(faces, c) for c in commands
    ]


def running(cells, start, commands, form=list):
    given = form(commands)
    return lambda: dd.Board(cells, start).run(given), lambda: plain.dice(cells, start, commands)


def solving(*parts, layout=str):
    text = layout(naive.dice_text(*parts))
    return lambda: dd.solve("dice", text, limits=False), lambda: plain.solve_dice(text)


def with_irregular_spacing(text):
    return "".join(word + rng.choice([" ", "  ", "\t", " \r\n"]) for word in text.split())


def tracing(cells, start, commands):
    return (
        lambda: dd.Board(cells, start).trace(commands),
        lambda: list(naive.steps([row[:] for row in cells], start, commands)),
    )


def pickling(cells, start, _commands):
    board = dd.Board(cells, start)
    return lambda: pickle.loads(pickle.dumps(board)), lambda: pickle.loads(pickle.dumps(cells))


def from_array(cells, start, _commands):
    array = np.array(cells)
    return (lambda: dd.Board(array, start),)


def counting(curves):
    return (
        lambda: dd.DragonGrid(curves).count_squares(),
        lambda: naive.dragon(curves),
        lambda: plain.square_map(curves)[0].sum(),
    )


def drawing(problem, text):
    return (dd.Case(problem, text, limits=False)._repr_mimebundle_,)


def generating(cells, _start, commands):
    sizes = {"rows": len(cells), "columns": len(cells[0]), "commands": len(commands)}
    return lambda: dd.generate("dice", 1, **sizes).input, lambda: naive.dice_text(
        *naive.random_dice(rng, *sizes.values())
    )


DICE_CALLS = {
    "`roll` in a loop": rolls,
    "`rolled` in a loop": rolled,
    "`Board(lists)`": lambda cells, start, _: (lambda: dd.Board(cells, start),),
    "`Board(array)`": from_array,
    "`run(list)`": running,
    "`run(array)`": functools.partial(running, form=np.array),
    "`run(letters)`": functools.partial(running, form=lambda c: "".join(" EWNS"[i] for i in c)),
    "`run`, one row": lambda cells, _, commands: running([cells[0] * len(cells)], (0, 0), commands),
    "`run`, hugging a wall": lambda cells, _, commands: running(
        cells, (0, 0), [min(c, 3) for c in commands]
    ),
    "`trace`": tracing,
    "`solve` dice": solving,
    "`solve`, irregular spacing": functools.partial(solving, layout=with_irregular_spacing),
    "`solve`, no-break spaces": functools.partial(
        solving, layout=lambda text: text.replace(" ", "\xa0")
    ),
    "`generate`": generating,
    "pickling a board": pickling,
    "drawing a dice case": lambda *parts: drawing("dice", naive.dice_text(*parts)),
}
CURVE_CALLS = {
    "`list(curve)`": lambda *c: (
        lambda: list(dd.DragonCurve(*c)),
        lambda: naive.points(*c),
        lambda: plain.points(*c),
    ),
    "`curve[:]`": lambda *c: (
        lambda: dd.DragonCurve(*c)[:],
        lambda: naive.points(*c),
        lambda: plain.points(*c),
    ),
    "`directions`": lambda *c: (
        lambda: dd.DragonCurve(*c).directions(),
        lambda: naive.directions(*c[2:]),
        lambda: plain.directions(*c[2:]).tolist(),
    ),
    "drawing a curve": lambda *c: (dd.DragonCurve(*c)._repr_mimebundle_,),
}
GRID_CALLS = {
    "`count_squares`": counting,
    "`count_squares`, 50 times as many small curves": lambda curves: counting(
        [(rng.randrange(500), rng.randrange(500), d, g % 3) for *_, d, g in curves * 50]
    ),
    "`squares`": lambda curves: (
        lambda: dd.DragonGrid(curves).squares(),
        lambda: naive.squares(curves),
        lambda: plain.squares(curves),
    ),
    "`solve` dragon": lambda curves: (
        lambda text=naive.dragon_text(curves): dd.solve("dragon", text, limits=False),  # noqa: B008
        *counting(curves)[1:],
    ),
    "drawing a dragon case": lambda curves: drawing("dragon", naive.dragon_text(curves)),
}


def start_up():
    script = (
        "import time; t = time.perf_counter(); import dicedragon; print(time.perf_counter() - t)"
    )
    imports = [float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(20)]
    cells("`import dicedragon`", duration(min(imports)))
    sample = Path(__file__).parents[1] / "examples" / "dice.in"
    for name, command in [
        (
            "`dicedragon solve`, whole command",
            [Path(sys.executable).with_name("dicedragon"), "solve", "dice", sample],
        ),
        ("`python -c pass`", [sys.executable, "-c", "pass"]),
    ]:
        cells(
            name,
            duration(min(seconds(lambda c=command: subprocess.check_output(c)) for _ in range(20))),
        )


def main():
    heading("call", *SIZES)
    for calls, inputs in [
        (DICE_CALLS, DICE),
        (CURVE_CALLS, [(50, 50, 1, generation) for generation in GENERATIONS]),
        (GRID_CALLS, [(curves,) for curves in CURVES]),
    ]:
        for name, prepare in calls.items():
            cells(name, *(compare(*prepare(*each)) for each in inputs))
    heading("call", "time")
    huge = counting([(0, 0, direction, 22) for direction in range(3)])
    cells("`count_squares`, three curves of generation 22", compare(huge[0], huge[2]))
    for problem in ("dice", "dragon"):
        cells(f"`suite`, {problem}", compare(functools.partial(dd.suite, problem)))
    start_up()
