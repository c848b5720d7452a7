"""`Direction`, which both problems take."""

import pytest

import dicedragon as dd
from dicedragon import Direction


@pytest.mark.parametrize(
    ("direction", "command", "curve_number"),
    [(Direction.E, 1, 0), (Direction.W, 2, 2), (Direction.N, 3, 1), (Direction.S, 4, 3)],
)
def test_each_problem_takes_a_direction_as_its_own_number(direction, command, curve_number):
    (step,) = dd.Board([[0] * 3] * 3, (1, 1)).trace([direction])
    down, across = direction.delta
    assert (step.command, step.position) == (command, (1 + down, 1 + across))
    curve = dd.DragonCurve(0, 0, direction, 0)
    assert (curve.direction, curve[1]) == (curve_number, (across, down))
    assert dd.DragonGrid([(0, 0, direction, 0)]).curves == (curve,)


@pytest.mark.parametrize("direction", Direction)
def test_the_opposite_undoes_a_roll(direction):
    die = dd.Dice.standard()
    assert die.rolled(direction) != die
    assert die.rolled(direction).rolled(direction.opposite) == die


def test_turns_are_clockwise_and_a_direction_is_written_as_its_letter():
    assert [f"{Direction.E.turned(turns)}" for turns in range(-1, 5)] == list("NESWNE")
    with pytest.raises(TypeError):
        Direction.E.turned(0.5)
