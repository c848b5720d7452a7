"""What all the classes have in common."""

import copy
import pickle

import pytest

import dicedragon as dd


def values():
    board = dd.Board([[0, 2], [3, 255]], (1, 0), dice=dd.Dice.standard())
    return [
        dd.Dice.standard(),
        board,
        board.trace("ENNW"),
        board.trace("ENNW")[2],
        dd.DragonCurve(4, -2, 1, 62),
        dd.DragonCurve(4, -2, 1, 3).bounds,
        dd.DragonGrid([(3, 3, 0, 1), (4, 2, 1, 3)]),
        dd.samples("dice")[0],
        dd.Case("dragon", "1 -5 0 0 12", name="it's wide", limits=False),
    ]


def slices():
    trace = dd.Board([[0, 2], [3, 255]]).trace("ESSWNN")
    return [trace[1:4], trace[::2], trace[::-1], trace[4:1:-2], trace[3:3]]


each_value = pytest.mark.parametrize(
    "value", [*values(), *slices(), dd.Direction.N], ids=lambda value: type(value).__name__
)


@each_value
def test_a_value_survives_pickling_and_copying(value):
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(6)]
    for twin in [*twins, copy.copy(value), copy.deepcopy(value)]:
        assert (twin, repr(twin)) == (value, repr(value))


@each_value
def test_a_repr_rebuilds_its_value(value):
    assert eval(repr(value), {name: getattr(dd, name) for name in dd.__all__}) == value


def test_values_compare_by_value_and_all_but_boards_hash():
    for i, ours in enumerate(values()):
        assert [ours == theirs for theirs in values()] == [i == j for j in range(len(values()))]
        if isinstance(ours, dd.Board):
            pytest.raises(TypeError, hash, ours)
        else:
            assert hash(ours) == hash(values()[i])


def test_a_huge_repr_is_abridged():
    board = dd.Board([[1] * 500] * 500)
    for value in (board, board.trace("E" * 10**4), dd.DragonGrid([(0, 0, 0, 0)] * 10**4)):
        assert len(repr(value)) < 400
        assert "..." in repr(value)
