"""Simulate, draw and check solutions to BOJ 14499 (rolling a die) and BOJ 15685 (dragon curves)."""

from _collections_abc import Sequence as _Sequence

from ._native import (
    Board,
    Bounds,
    Case,
    Dice,
    DragonCurve,
    DragonGrid,
    InputError,
    Step,
    Trace,
    __version__,
    samples,
    solve,
)

__all__ = [
    "Board",
    "Bounds",
    "Case",
    "Dice",
    "DragonCurve",
    "DragonGrid",
    "InputError",
    "Step",
    "Trace",
    "__version__",
    "samples",
    "solve",
]

_Sequence.register(DragonCurve)
_Sequence.register(Trace)
