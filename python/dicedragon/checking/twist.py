"""Recognises a program that solves the original of a twist, as one copied from the web does."""

from __future__ import annotations

from collections.abc import Sequence

from .._native import first_difference
from ..problems import Problem
from ..running.result import Result

MIN_TELLING_RUNS = 3
"""On how many cases it must give the original's answer where that of the twist differs. A wrong
attempt at the twist may do so on one or two by chance."""


def solves_original(problem: Problem, results: Sequence[Result]) -> bool:
    """Whether every run printed the original's answer, and enough of them failed by it."""
    original = problem.original
    runs = [result for result in results if result.verdict != "SKIP"]
    if original is None or sum(run.failed for run in runs) < MIN_TELLING_RUNS:
        return False
    return all(
        run.verdict in ("AC", "WA")
        and first_difference(original.case(run.case.input, limits=False).answer, run.output) is None
        for run in runs
    )
