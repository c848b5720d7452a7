"""Recognising a program that solves the original of a twist, as one copied from the web does."""

from __future__ import annotations

from collections.abc import Sequence

from .._native import first_difference
from ..problems import Problem
from ..running.result import Result
from ..translation import Phrase, translate

MIN_RUNS = 4
"""On how many cases a program must give the original's answer. A wrong attempt at the twist may do
so on one or two by chance. It is no higher because a handout may have only a few samples."""


def solves_original(problem: Problem, results: Sequence[Result]) -> bool:
    """Return whether a solution fails a twist, yet gives the original's answer in every run."""
    original = problem.original
    runs = [result for result in results if result.verdict != "SKIP"]
    if original is None or len(runs) < MIN_RUNS:
        return False
    return any(run.failed for run in runs) and all(
        run.verdict in ("AC", "WA")
        and first_difference(original.case(run.case.input, limits=False).answer, run.output) is None
        for run in runs
    )


def note_on_original(problem: Problem) -> Phrase:
    """Return what the author of such a program is told, in a report and in a gradebook alike."""
    return translate("note-solves-original", problem=problem.name, original=problem.like)
