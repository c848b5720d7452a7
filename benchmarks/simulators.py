"""The simulators beside C++, Numba, plain Python and Perl. Both sides' answers must agree."""

import ctypes
import random
import subprocess
import sys
import tempfile
from collections import deque
from itertools import repeat, starmap
from pathlib import Path

import naive
import numba
import numpy as np
from measure import cells, heading, race, row, seconds
from peers import plain

import dicedragon as dd

PEERS = Path(__file__).parent / "peers"
INPUTS = 1000


def contestant():
    """Compile the C++ peer, and load it as a library."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-O3", "-march=native", "-shared", "-fPIC", "-o", f"{folder}/peer.so"]
        subprocess.run(["g++", *flags, PEERS / "contestant.cpp"], check=True)
        library = ctypes.CDLL(f"{folder}/peer.so")
    library.solve_all.restype = ctypes.c_double
    library.bulk.argtypes = [*[ctypes.c_void_p, ctypes.c_long] * 2, ctypes.c_void_p]
    library.bulk.restype = library.one_curve.restype = ctypes.c_long
    library.one_curve.argtypes = [ctypes.c_int, *[ctypes.c_long] * 4]
    return library


def exhaust(calls):
    deque(calls, maxlen=0)


def solving(cpp, work, problem, texts):
    pointers = (ctypes.c_char_p * INPUTS)(*[text.encode() for text in texts])
    out = ctypes.create_string_buffer(4096 * INPUTS)
    times = race(
        lambda: exhaust(map(dd.solve, repeat(problem), texts)),
        lambda: cpp.solve_all(problem == "dice", pointers, INPUTS, out),
        rounds=30,
        clock=lambda timed_inside: timed_inside(),
    )
    for i, text in enumerate(texts):
        assert ctypes.string_at(ctypes.byref(out, 4096 * i)).decode() == dd.solve(problem, text)
    row(work, "C++", times, INPUTS)


def bulk(cpp, side):
    rng = np.random.default_rng(side)
    grid = rng.integers(0, 10, (side, side), np.uint8)
    commands = rng.integers(1, 5, 10**7, np.uint8)
    raw, middle, out = commands.tobytes(), side // 2, ctypes.create_string_buffer(len(commands))
    board, compiled = dd.Board(grid, (middle, middle)), numba.njit(plain.dice_on_arrays)
    own = grid.copy()
    peers = {
        "Numba": lambda: compiled(grid, middle, middle, commands),
        "C++": lambda: cpp.bulk(own.ctypes, side, raw, len(raw), out),
    }
    assert board.run_bytes(raw) == peers["Numba"]().tobytes() == out[: peers["C++"]()]
    races = {name: race(lambda: board.run_bytes(raw), peer) for name, peer in peers.items()}
    better = min(races, key=lambda name: races[name][1])
    row(f"`run_bytes`, 10^7 commands on {side} x {side}, each", better, races[better], len(raw))


def lists(inputs):
    def ours(grid, start, commands):
        return dd.Board(grid, start).run(commands)

    assert list(starmap(ours, inputs)) == list(starmap(plain.dice, inputs))
    times = race(
        lambda: exhaust(starmap(ours, inputs)), lambda: exhaust(starmap(plain.dice, inputs))
    )
    row("`Board(lists).run(list)`, 20 x 20, K = 1000", "Python", times, INPUTS)


def large_curves(cpp):
    left, top, right, bottom = dd.DragonCurve(0, 0, 0, 26).bounds

    def ours():
        return dd.DragonGrid([(0, 0, 0, 26)]).count_squares()

    def theirs():
        return cpp.one_curve(26, -left, -top, right - left + 1, bottom - top + 1)

    assert ours() == theirs()
    row("squares of one curve of generation 26", "C++", race(ours, theirs))
    script = "import dicedragon; dicedragon.DragonGrid([(0, 0, 0, 30)])\n"
    script += "print(open('/proc/self/status').read())"
    status = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    peak = int(status[status.index("VmHWM:") + 1]) // 1024
    cells("the same at generation 30, peak memory of the process", f"{peak} MB", "", "")


def lookups(rng):
    curve = dd.DragonCurve(0, 0, 0, 40)
    indices = [rng.randrange(len(curve)) for _ in range(INPUTS)]
    points = [curve[index] for index in indices]
    command, text = ["perl", PEERS / "planepath.pl"], "\n".join(map(str, indices))
    runs = [subprocess.check_output(command, input=text, text=True).split() for _ in range(5)]
    works = {
        "`curve[n]`, generation 40": lambda: [curve[index] for index in indices],
        "`point in curve`, generation 40": lambda: [point in curve for point in points],
    }
    for (name, work), theirs in zip(works.items(), zip(*runs, strict=True), strict=True):
        ours = min(seconds(work) for _ in range(30)) / INPUTS
        row(name, "Perl", (ours, min(map(float, theirs))))


def main():
    rng, cpp = random.Random(1), contestant()

    def dragons(count, generation):
        inputs = (
            [naive.random_curve(rng, generation()) for _ in range(count())] for _ in range(INPUTS)
        )
        return [naive.dragon_text(curves) for curves in inputs]

    heading("work", "dicedragon", "peer", "faster by")
    inputs = [naive.random_dice(rng, 20, 20, 1000) for _ in range(INPUTS)]
    solving(cpp, "`solve` dice, 20 x 20, K = 1000", "dice", list(starmap(naive.dice_text, inputs)))
    for side in (3, 20, 1500, 10000):
        bulk(cpp, side)
    lists(inputs)
    largest = dragons(lambda: 20, lambda: 10)
    solving(cpp, "`solve` dragon, 20 curves of generation 10", "dragon", largest)
    mixed = dragons(lambda: rng.randint(1, 20), lambda: rng.randint(0, 10))
    solving(cpp, "`solve` dragon, random count and generations", "dragon", mixed)
    large_curves(cpp)
    lookups(rng)
