"""Which cases a search for a fix may see, and which its fix must pass besides."""

from __future__ import annotations

import itertools
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from ..._native import Case
from ...problems import Problem
from ..findings import Findings

FIRST_FRESH_SEED = 1 << 40
"""Fresh cases come from seeds that no suite uses, in a fixed order, so that a fix is repeatable."""
FRESH_CASES = 12


class SearchCases(NamedTuple):
    problem: Problem
    visible: list[Case]
    """What the search may learn from, the smallest first."""
    hidden: list[Case]
    """What only the chosen fix is run on. If it fails one, there is no fix."""

    @classmethod
    def of(cls, problem: Problem, report: Findings, secret: Container[Case]) -> SearchCases:
        reported = [result.case for result in [*report.results, *filter(None, [report.shown])]]
        cases = by_size([*reported, *problem.suite()])
        visible = [case for case in cases if case not in secret]
        return cls(problem, visible, [case for case in cases if case in secret])

    def fresh(self, seen: Container[Case]) -> Iterator[Case]:
        """Generated cases that a fix must pass. Another takes the place of each that was `seen`."""
        generated = map(self.problem.generate, itertools.count(FIRST_FRESH_SEED))
        return itertools.islice((case for case in generated if case not in seen), FRESH_CASES)


def by_size(cases: Iterable[Case]) -> list[Case]:
    return sorted(dict.fromkeys(cases), key=lambda case: case._size)
