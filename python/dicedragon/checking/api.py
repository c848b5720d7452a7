"""`check`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from .._native import Case, Statement, suite
from . import options
from .function import Function
from .judge import judge
from .progress import counter
from .report import Report

BUDGET = 19.0
"""Seconds for checking a function, unless it has a limit of its own. nbgrader allows a cell 30."""


def check(
    problem: str | int,
    solution: Callable[..., object],
    *,
    cases: Iterable[Case] | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
) -> Report:
    statement = Statement(problem)
    cases = suite(problem) if cases is None else options.cases_of(statement, cases)
    seconds = options.limit("time_limit", time_limit, "seconds")
    megabytes = options.limit("memory_limit", memory_limit, "MB")
    function = Function(
        statement,
        solution,
        seconds or statement.time_limit * 3 + 2,
        megabytes or statement.memory_limit * 2 + 32,
    )
    with counter(len(cases), "cases") as progress:
        return judge(function, cases, budget=math.inf if seconds else BUDGET, progress=progress)
