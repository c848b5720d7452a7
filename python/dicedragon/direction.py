"""`Direction`, the one name for a direction in both problems."""

from __future__ import annotations

import enum
import operator
from typing import SupportsIndex


class Direction(str, enum.Enum):
    """East, west, north or south. North is up on a board and on a grid.

    It has no number, since the two problems number directions differently. It equals its letter,
    and can be passed wherever the letter can.
    """

    E = "E"
    W = "W"
    N = "N"
    S = "S"

    @property
    def delta(self) -> tuple[int, int]:
        """The step on a board, as `(row, column)`. For a curve's `(x, y)`, swap the two."""
        return _DELTAS[self]

    @property
    def opposite(self) -> Direction:
        """The direction that undoes a step in this one."""
        return self.turned(2)

    def turned(self, quarter_turns: SupportsIndex) -> Direction:
        """Return the direction after some quarter turns clockwise, or anticlockwise if negative."""
        return _CLOCKWISE[(_CLOCKWISE.index(self) + operator.index(quarter_turns)) % 4]

    def __repr__(self) -> str:
        return f"Direction.{self.name}"

    # Left to `Enum`, an f-string would give the letter or the full name, by Python's version.
    __str__ = str.__str__


_CLOCKWISE = (Direction.N, Direction.E, Direction.S, Direction.W)
_DELTAS = {Direction.E: (0, 1), Direction.W: (0, -1), Direction.N: (-1, 0), Direction.S: (1, 0)}
