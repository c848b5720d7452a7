"""Which cases a search for a fix may see, and which its fix must pass besides.

Among thousands of edits, some fit a few cases by luck. So a fix must pass cases that had no part in
finding it: fresh ones if the problem can generate them, or else a third of its stored ones.
"""

from __future__ import annotations

import math
from collections.abc import Container, Iterable

from ..._native import Case
from ...problems import Problem
from ..findings import Findings

FIRST_FRESH_SEED = 1 << 40
"""Fresh cases come from seeds that no suite uses, in a fixed order, so that a fix is repeatable."""
FRESH_CASES = 500
"""A fault that shows on 1% of inputs gets past this many in fewer than 1% of searches."""
FRESH_CASES_IF_BUILT_IN = 12
"""A built-in suite is designed to catch every known mistake, and its random cases are large."""
SEEDS_PER_FRESH_CASE = 2
"""How many seeds are tried for each case that is wanted, since a problem may have few inputs."""
MIN_STORED_CASES = 20
"""Without a generator, a third of fewer cases than this says too little about a fix."""
HIDDEN_SHARE = 1 / 3
"""The share of a problem's stored cases that is kept from the search, to verify its fix."""


class SearchCases:
    """A problem's cases, divided into those that guide a search and those that verify its fix."""

    def __init__(self, problem: Problem, report: Findings, secret: Container[Case]) -> None:
        shown = [report.shown_failure.case] if report.shown_failure else []
        cases = by_size([*(result.case for result in report.results), *shown, *problem.suite()])
        hidden = {case for case in cases if case in secret}
        if not problem.can_generate:
            missing = math.ceil(HIDDEN_SHARE * len(cases)) - len(hidden)
            others = [case for case in cases if case not in hidden and case not in shown]
            hidden.update(_spread(others, missing))
        self.visible = [case for case in cases if case not in hidden]
        """What the search may learn from, the smallest first."""
        self.hidden = [case for case in cases if case in hidden]
        """What only the chosen fix is run on. If it fails one, there is no fix."""
        self.count = len(cases)
        self.are_enough = problem.can_generate or self.count >= MIN_STORED_CASES
        self._problem = problem
        self._generated: list[Case] = []

    def fresh(self, seen: Container[Case]) -> list[Case]:
        """Generated cases that a fix must pass. Another takes the place of each that was `seen`."""
        if not self._problem.can_generate:
            return []
        wanted = FRESH_CASES_IF_BUILT_IN if self._problem.is_built_in else FRESH_CASES
        while True:
            unseen = [case for case in dict.fromkeys(self._generated) if case not in seen]
            count = min(wanted - len(unseen), SEEDS_PER_FRESH_CASE * wanted - len(self._generated))
            if count <= 0:
                return unseen
            first = FIRST_FRESH_SEED + len(self._generated)
            self._generated += self._problem.generate_many(range(first, first + count))


def by_size(cases: Iterable[Case]) -> list[Case]:
    return sorted(dict.fromkeys(cases), key=lambda case: case._size)


def _spread(cases: list[Case], count: int) -> list[Case]:
    """Choose `count` of the cases, at even steps from the largest down."""
    return [cases[-1 - i * len(cases) // count] for i in range(min(count, len(cases)))]
