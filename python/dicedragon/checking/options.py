"""Validating what `check` and `grade` are given."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterable

from .._native import Case, Statement


def limit(name: str, value: float | None, unit: str) -> float | None:
    if value is None:
        return None
    complaint = f"{name} is {value!r}, but must be a positive number of {unit}"
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(complaint)
    if not 0 < value < math.inf:
        raise ValueError(complaint)
    return float(value)


def cases_of(statement: Statement, given: Iterable[Case]) -> list[Case]:
    if isinstance(given, str | Case) or not isinstance(given, Iterable):
        raise TypeError(f"cases is a {type(given).__name__}, but must be a list of Case")
    cases = list(given)
    for case in cases:
        if not isinstance(case, Case):
            raise TypeError(f"cases holds a {type(case).__name__}, but must hold only Case")
        if case.problem != statement.name:
            raise ValueError(
                f"cases holds a {case.problem} case, but the problem is {statement.name}"
            )
    if not cases:
        raise ValueError("cases is empty, so any solution would pass")
    return cases
