import array
import inspect
import itertools
import random
from collections.abc import Sequence

import naive
import numpy as np
import pandas as pd
import pytest

from dicedragon import Board, Dice

CELLS = [[0, 2], [3, 4], [5, 6], [7, 8]]
COMMANDS = [4, 4, 4, 1, 3, 3, 3, 2]
TOPS = [0, 0, 3, 0, 0, 8, 6, 3]
TYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">u4", ">i8", "O"]


def state(board):
    return [list(row) for row in board.cells], board.position, board.dice.faces


@pytest.mark.parametrize("seed", range(60))
def test_every_way_of_rolling_agrees_with_the_naive_twin(seed):
    rng = random.Random(seed)
    rows, columns = (rng.choice([1, 2, 3, 16, 17, 18, 40, 300]) for _ in range(2))
    cells, start, _ = naive.random_dice(rng, rows, columns, 0, rng.choice([1, 9, 255]))
    stride = rng.choice([1, 3, 40])
    commands = [c for _ in range(1200 // stride) for c in [rng.randint(1, 4)] * stride]
    commands = commands[: rng.choice([1, 15, 16, 17, 511, 512, 513, 1200])]
    die = Dice(*rng.choices(range(256), k=6))
    rolled, ran, bulk, traced = (Board(cells, start, dice=die) for _ in range(4))

    steps = list(naive.steps(cells, start, commands, die.faces))
    outputs = [output for output, _, _ in steps]
    tops = [top for top in outputs if top is not None]
    trace = traced.trace(commands)
    assert [rolled.roll(command) for command in commands] == outputs
    assert ran.run(commands) == list(bulk.run_bytes(bytes(commands))) == tops
    assert [(step.output, step.position, step.dice.faces) for step in trace] == steps
    for board in (rolled, ran, bulk, trace[-1].board):
        assert state(board) == (cells, *steps[-1][1:])


def test_a_long_run_agrees_with_the_naive_twin():
    cells, start, commands = naive.random_dice(random.Random(1), 70, 90, 300_000)
    tops = naive.dice(cells, start, commands)
    assert Board(cells, start).run(commands) == tops
    assert Board(np.array(cells, order="F"), start).run(np.array(commands)) == tops


def test_a_trace_is_a_sequence_that_leaves_its_board_alone():
    board = Board(CELLS)
    trace = board.trace("WSSSE")
    assert board == Board(CELLS)
    assert isinstance(trace, Sequence)
    assert [(step.command, step.moved) for step in trace[:2]] == [(2, False), (4, True)]
    assert list(reversed(trace)) == trace[::-1]
    assert (trace.index(trace[-2]), trace.count(trace[0]), 3 in trace) == (3, 1, False)
    with pytest.raises(IndexError):
        trace[5]


def test_every_step_knows_its_board():
    cells, start, commands = naive.random_dice(random.Random(2), 4, 5, 800)
    board = Board(cells, start)
    for command, step in zip(commands, board.trace(commands), strict=True):
        board.roll(command)
        assert step.board == board


@pytest.mark.parametrize("dtype", TYPES)
def test_arrays_of_any_type_and_layout_go_in(dtype):
    cells, commands = np.array(CELLS, dtype), np.array(COMMANDS, dtype)
    for grid in (cells, np.asfortranarray(cells), cells[::-1].copy()[::-1], list(cells)):
        assert Board(grid, np.array([0, 0])).run(commands.repeat(2)[::2]) == TOPS


@pytest.mark.parametrize(("dtype", "value"), [("i1", -1), ("i2", 257), ("u8", 2**64 - 1)])
def test_an_array_item_out_of_range_is_quoted_and_never_wrapped(dtype, value):
    with pytest.raises(ValueError, match=f"a cell is {value},"):
        Board(np.array([[0, value]], dtype))


@pytest.mark.parametrize("form", [bytes, bytearray, lambda c: array.array("B", c), np.uint8])
def test_run_bytes_takes_anything_a_byte_wide(form):
    assert Board(CELLS).run_bytes(form(COMMANDS)) == bytes(TOPS)


def test_run_bytes_refuses_wider_items():
    with pytest.raises(TypeError, match="8 bytes wide"):
        Board(CELLS).run_bytes(np.array(COMMANDS, np.int64))


def test_cells_are_indexed_like_a_list():
    board = Board(CELLS)
    assert (board[1, 0], board[-1, -1], board.shape) == (3, 8, (4, 2))
    with pytest.raises(IndexError, match="column 2"):
        board[0, 2]
    with pytest.raises(TypeError, match=r"board\[row, column\]"):
        board[0]


def test_a_cell_can_be_set_and_a_bad_value_changes_nothing():
    board = Board(CELLS)
    trace = board.trace("S")
    board[1, 0], board[-1, -1] = 9, 0
    for key, value, error in [
        ((0, 0), 256, ValueError),
        ((0, 0), "1", TypeError),
        ((4, 0), 1, IndexError),
    ]:
        with pytest.raises(error):
            board[key] = value
    assert board == Board([[0, 2], [9, 4], [5, 6], [7, 0]])
    assert (board.trace("S")[0].dice.bottom, trace[0].dice.bottom) == (9, 3)


def test_a_data_frame_gives_its_rows_and_never_its_labels():
    assert Board(pd.DataFrame(CELLS)) == Board(pd.DataFrame(CELLS, dtype=object)) == Board(CELLS)
    assert Board(CELLS).run(pd.Series(COMMANDS)) == TOPS
    with pytest.raises(TypeError, match=r"a cell is .*0\.5"):
        Board(pd.DataFrame([[0.5]]))


def test_commands_may_be_a_line_of_the_input():
    assert Board(CELLS).run("4 4 4 1 3\t3\u00a03 2\r\n") == Board(CELLS).run("sss E NNN w") == TOPS
    for text, found in [("4 5", "'5'"), ("4,1", "','"), ("4 동", "'동'")]:
        with pytest.raises(ValueError, match=f"is {found}, but must be one of the letters"):
            Board(CELLS).run(text)


def test_the_signature_shows_defaults_that_can_be_passed():
    defaults = {
        name: parameter.default for name, parameter in inspect.signature(Board).parameters.items()
    }
    assert Board(**defaults | {"cells": CELLS}) == Board(CELLS)


def test_a_copy_goes_its_own_way():
    board = Board(CELLS)
    board.copy().run(COMMANDS)
    assert board == Board(CELLS)


@pytest.mark.parametrize("method", ["run", "run_bytes"])
@pytest.mark.parametrize(
    "commands", [[4, 4, 9], b"\4\4\0", "SSX", [4, None], "445", ["4", "0"], ["44"]]
)
def test_a_bad_command_changes_nothing(method, commands):
    board = Board(CELLS)
    with pytest.raises((ValueError, TypeError), match="a command"):
        getattr(board, method)(commands)
    assert board == Board(CELLS)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (([],), ValueError, "at least one cell"),
        (([[]],), ValueError, "at least one cell"),
        (([[0, 1], [2]],), ValueError, "row 1 has 1 cells, but must have 2"),
        (([[256]],), ValueError, "a cell is 256"),
        (([[0.5]],), TypeError, "a cell is 0.5"),
        ((np.zeros((2, 2)),), TypeError, "a cell is"),
        (([1, 2],), TypeError, "a row of cells is 1"),
        ((CELLS, (0, 2)), ValueError, r"column is 2, but must be in 0\.\.1"),
        ((CELLS, (0,)), ValueError, "a pair"),
    ],
)
def test_a_bad_board_is_explained(arguments, error, message):
    with pytest.raises(error, match=message):
        Board(*arguments)


@pytest.mark.parametrize("commands", ["441", ["4", "4", "1"], "4Se", ("4", 4, "E")])
def test_a_command_may_be_a_digit(commands):
    assert Board(CELLS).trace(commands) == Board(CELLS).trace([4, 4, 1])
    assert Board(CELLS).run(commands) == Board(CELLS).run([4, 4, 1])


def test_rows_tell_each_step_and_the_line_that_it_prints():
    faces = ("top", "north", "east", "west", "south", "bottom")
    trace = Board(CELLS).trace("WSSSSEEN")
    rows = trace.rows()
    assert list(rows[0]) == ["step", "command", "moved", "row", "column", *faces, "output", "line"]
    assert [row.pop("line") for row in rows] == [None, 1, 2, 3, None, 4, None, 5]
    assert [tuple(row.values()) for row in rows] == [
        (number, step.command, step.moved, *step.position, *step.dice.faces, step.output)
        for number, step in enumerate(trace, 1)
    ]


def test_slices_of_a_trace_hold_what_those_of_a_list_do():
    whole, ends = Board(CELLS).trace("WSSSSEEN"), [None, -9, -3, 0, 2, 7, 10**30]
    keys = [slice(*it) for it in itertools.product(ends, ends, [None, 3, -1, -2, 10**30])]
    for trace, key in itertools.product([whole, whole[7:0:-2]], keys):
        part, steps = trace[key], list(trace)[key]
        assert (part, list(part), list(reversed(part))) == (steps, steps, steps[::-1])
        assert part.rows() == trace.rows()[key]
        assert [step in part for step in whole] == [step in steps for step in whole]
        assert [part.index(step) for step in steps] == list(range(len(steps)))
    assert whole[:3] == Board(CELLS).trace("WSS") != whole[1:4]
    assert hash(whole[:3]) == hash(Board(CELLS).trace("WSS"))
    assert whole[:3] != list(whole[1:4])
