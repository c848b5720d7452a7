"""The simulators at each level of vector instructions. A level is fixed for a whole process."""

import os
import random
import signal
import subprocess
import sys

import naive
import pytest

import dicedragon as dd


@pytest.mark.parametrize("level", ["baseline", "sse4.2", "avx2", "best"])
def test_every_level_of_vector_instructions_agrees_with_the_naive_rules(level):
    environment = {**os.environ, "DICEDRAGON_SIMD": level}
    subprocess.run([sys.executable, __file__], env=environment, check=True)


def walks(rng):
    """Maps around the sizes at which walls come into reach, with long runs and short."""
    sides = [1, 2, 16, 17, 96, 97, 127, 128, 193, 194, 300]
    for _ in range(60):
        cells, start, _ = naive.random_dice(rng, rng.choice(sides), rng.choice(sides), 0, most=3)
        longest, commands = rng.choice([1, 20, 200]), []
        while len(commands) < 2500:
            commands += [rng.randint(1, 4)] * rng.randint(1, longest)
        yield cells, start, commands[: rng.choice([1, 15, 16, 17, 97, 1024, 1025, 2500])]


def layouts(text):
    return [text, text.strip(), text.replace("\n", "\r\n"), text.replace(" ", "  ")]


def outcome(problem, text):
    """The answer, or the line and the reason of the refusal."""
    try:
        return dd.solve(problem, text)
    except dd.InputError as error:
        return error.line, str(error).partition(": ")[2]


def interrupt(rng):
    """Long straight runs take the die from the saved cells as fast as it can go."""
    board = dd.Board([[1 + row % 9] * 700 for row in range(700)], (350, 350))
    commands = b"".join(bytes([rng.randint(1, 4)]) * rng.randint(1, 300) for _ in range(40))
    before, commands = board.copy(), commands + b"\1\2" * 10**7
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.002)
        board.run_bytes(commands)
    assert board == before


def main():
    rng = random.Random(5)
    for cells, start, commands in walks(rng):
        board = dd.Board(cells, start)
        made = list(naive.steps(cells, start, commands))
        assert board.run(commands) == [top for top, _, _ in made if top is not None]
        assert (board.position, board.dice.faces) == made[-1][1:]
        assert board.cells == tuple(map(tuple, cells))

    if sys.platform == "linux":
        interrupt(rng)

    for problem in ("dice", "dragon"):
        for case in dd.suite(problem):
            answer = naive.solve(problem, case.input)
            assert {dd.solve(problem, text) for text in layouts(case.input)} == {answer}
            for _ in range(10):
                # No short cut takes a no-break space, so the second text is read the plain way.
                at, junk = rng.randrange(len(case.input)), rng.choice("0159/:-x \n\v\0é")
                text = case.input[:at] + junk + case.input[at + rng.randint(0, 1) :]
                assert outcome(problem, text) == outcome(problem, text.replace(" ", "\xa0")), text

    for x in (0, 7, 99, 100, 199, 200, 255, 256, 999, 1000, 1001, "007", "0100"):
        text = f"2\n{x} 5 0 0\n{int(x)} 6 0 0\n"
        assert dd.Case("dragon", text, limits=False).args == (
            [(int(x), 5, 0, 0), (int(x), 6, 0, 0)],
        )

    curves = [(rng.randint(-99, 99), rng.randint(-99, 99), g % 4, g) for g in range(13)]
    assert dd.DragonGrid(curves).squares() == naive.squares(curves)
    assert dd.DragonGrid(curves).count_squares() == naive.dragon(curves)
    assert dd.DragonCurve(0, 0, 1, 9).directions() == naive.directions(1, 9)


if __name__ == "__main__":
    main()
