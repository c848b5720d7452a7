"""How a solution is to be run, as `check` and `grade` are told."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterable
from dataclasses import dataclass

from .._native import Case, Statement
from ..translation import translate
from . import languages


@dataclass(frozen=True)
class Options:
    function: str | None = None
    """The function to call, if the source is not to be run as a program."""
    language: str | None = None
    time_limit: float | None = None
    """In seconds, or None for the judge's."""
    memory_limit: float | None = None
    """In MB, or None for the judge's."""
    sanitize: bool = True
    fix: bool = False

    def __post_init__(self) -> None:
        vars(self).update(
            language=self.language and languages.named(self.language).name,
            time_limit=_limit("time_limit", self.time_limit),
            memory_limit=_limit("memory_limit", self.memory_limit),
        )


def _limit(name: str, value: float | None) -> float | None:
    if value is None:
        return None
    complaint = translate("error-not-positive", name=name, found=repr(value))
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
