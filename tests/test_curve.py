import itertools
import random
from collections.abc import Sequence

import naive
import pytest

from dicedragon import DragonCurve

SMALL = list(itertools.product(range(4), range(10)))


@pytest.mark.parametrize(("direction", "generation"), SMALL)
def test_a_curve_agrees_with_the_naive_twin(direction, generation):
    curve, points = (
        DragonCurve(7, -3, direction, generation),
        naive.points(7, -3, direction, generation),
    )
    assert curve.directions() == naive.directions(direction, generation)
    assert list(curve) == [curve[i] for i in range(len(curve))] == curve[:] == points
    assert list(reversed(curve)) == points[::-1]
    xs, ys = zip(*points, strict=True)
    assert curve.bounds == (min(xs), min(ys), max(xs), max(ys))
    for point in itertools.product(
        range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)
    ):
        assert curve.count(point) == points.count(point)
        assert (point in curve) == (point in points)
        assert point not in points or curve.index(point) == points.index(point)


def test_a_curve_never_repeats_a_segment():
    assert len({frozenset(pair) for pair in itertools.pairwise(DragonCurve(0, 0, 0, 14))}) == 2**14


@pytest.mark.parametrize("generation", [31, 40, 61, 62])
def test_a_huge_curve_finds_its_points_again(generation):
    rng = random.Random(generation)
    curve = DragonCurve(10**9, -(10**9), generation % 4, generation)
    assert len(curve) == 2**generation + 1
    left, top, right, bottom = curve.bounds
    for index in [0, len(curve) - 2, *(rng.randrange(len(curve) - 1) for _ in range(200))]:
        (x, y), after = curve[index], curve[index + 1]
        dx, dy = naive.UNITS[((index ^ index >> 1).bit_count() + curve.direction) % 4]
        assert after == (x + dx, y + dy)
        assert curve.index((x, y), index) == index
        assert left <= x <= right
        assert top <= y <= bottom


def test_slices_are_those_of_a_list():
    curve, points = DragonCurve(0, 0, 2, 4), naive.points(0, 0, 2, 4)
    ends = [None, -30, -3, 0, 5, 16, 17, 10**30]
    for window in itertools.starmap(
        slice, itertools.product(ends, ends, [None, 2, -1, -5, 10**30])
    ):
        assert curve[window] == points[window]


def test_it_behaves_as_range_does():
    curve = DragonCurve(4, 2, "n", 3)
    assert isinstance(curve, Sequence)
    assert (curve.x, curve.y, curve.direction, curve.generation) == (4, 2, 1, 3)
    assert (3.0, 2) in curve
    assert not any(value in curve for value in [None, "ab", (3,), (3.5, 2), (2**63 - 1, -(2**63))])
    for index in (9, -10, 10**30):
        with pytest.raises(IndexError):
            curve[index]
    with pytest.raises(ValueError, match=r"\(0, 0\) is not on the curve"):
        curve.index((0, 0))


@pytest.mark.parametrize(
    "numbers", [(10**9 + 1, 0, 0, 0), (0, -(10**9) - 1, 0, 0), (0, 0, 4, 0), (0, 0, 0, 63)]
)
def test_a_number_past_its_limit_is_quoted(numbers):
    with pytest.raises(ValueError, match=f"is {sum(numbers)}, but must be in"):
        DragonCurve(*numbers)
