"""Running a solution over cases, and the share of them that it earns."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from .._native import Case, first_difference
from ..running.result import OVER_A_LIMIT, Result, first_failure
from ..running.solution import Solution
from ..translation import key_of, translate

Progress = Callable[[], object]

COUNTING, GLANCE = 1.2, 0.5
"""Seconds in all, and for one case, to go on counting once the verdict is known."""
BRIEF = 1 / 40
"""The share of the time limit that a case first gets, once another has run away."""


def partial_score(results: Sequence[Result]) -> float:
    """The partial score. A case that there was no time to try counts neither for nor against."""
    counted = [result for result in results if key_of(result.cause) != "skip-no-time"]
    outputs = [result.output for result in counted if result.verdict != "SKIP"]
    is_constant = all(first_difference(outputs[0], output) is None for output in outputs)
    if is_constant and first_failure(counted):
        return 0.0
    return sum(result.verdict == "AC" for result in counted) / len(counted)


def run_cases(
    solution: Solution,
    cases: Sequence[Case],
    *,
    for_a_mark: bool = False,
    budget: float = math.inf,
    progress: Progress = lambda: None,
) -> list[Result]:
    """A result for every case. All are run, with the whole time limit, until one fails.

    The rest are then counted for about a second or, if `for_a_mark`, until every one that would pass
    has passed. None is begun after `budget` seconds. What is not run to its end is SKIP.
    """
    if unfit := solution.build_failure:
        return [replace(unfit, case=cases[0]), *(Result(case, "SKIP") for case in cases[1:])]
    tally = _Tally(solution, cases, time.monotonic() + budget, progress)
    if not for_a_mark:
        tally.run(tally.untried(), solution.time_limit, lambda result: result.failed)
        tally.count_quickly()
    else:
        tally.run(
            tally.untried(), solution.time_limit, lambda result: result.verdict in OVER_A_LIMIT
        )
        tally.finish_warily()
    cause = translate(
        "skip-no-time" if for_a_mark or not tally.has_failed() else "skip-after-failure"
    )
    return [tally.results.get(i) or Result(case, "SKIP", cause) for i, case in enumerate(cases)]


class _Tally:
    """The results so far, by the place of their case."""

    def __init__(
        self, solution: Solution, cases: Sequence[Case], deadline: float, progress: Progress
    ) -> None:
        self._solution, self._cases = solution, cases
        self._deadline, self._progress = deadline, progress
        self.results: dict[int, Result] = {}

    def is_late(self) -> bool:
        return bool(self.results) and time.monotonic() > self._deadline

    def has_failed(self) -> bool:
        return first_failure(self.results.values()) is not None

    def untried(self) -> list[int]:
        return [i for i in range(len(self._cases)) if i not in self.results]

    def run(self, places: list[int], limit: float, is_last: Callable[[Result], bool]) -> None:
        """A run that is stopped before the real limit has not failed."""
        if not places or self.is_late():
            return
        cases = [self._cases[i] for i in places]
        with contextlib.closing(self._solution.run(cases, limit)) as runs:
            for i, result in zip(places, runs, strict=True):
                if i not in self.results:
                    self._progress()
                self.results[i] = result
                if result.verdict == "TLE" and limit < self._solution.time_limit:
                    self.results[i] = Result(result.case, "SKIP", translate("skip-cut-short"))
                if is_last(result) or self.is_late():
                    break

    def count_quickly(self) -> None:
        if any(result.verdict in OVER_A_LIMIT for result in self.results.values()):
            return
        began, spent = time.monotonic(), 0.0

        def is_last(result: Result) -> bool:
            # Its own time too, so that a busy machine does not change the count.
            nonlocal spent
            spent += result.time
            return min(spent, time.monotonic() - began) > COUNTING

        self.run(self.untried(), min(GLANCE, self._solution.time_limit), is_last)

    def finish_warily(self) -> None:
        """Give each case a short time, and those that need more the whole, while that pays."""
        whole, open_cases = self._solution.time_limit, self.untried()
        while open_cases:
            ended = [
                each.time for each in self.results.values() if each.verdict not in OVER_A_LIMIT
            ]
            brief = min(whole, max(whole * BRIEF, 4 * max(ended, default=0)))
            self.run(open_cases, brief, lambda _: False)
            if not any(self._ends(i) for i in self._probes()):
                break
            open_cases = self._cut_short()

    def _cut_short(self) -> list[int]:
        places = [i for i, result in self.results.items() if result.verdict == "SKIP"]
        return sorted(places, key=lambda i: self._cases[i]._size)

    def _probes(self) -> list[int]:
        """The smallest, the middle and the largest of the cases that were cut short."""
        places = self._cut_short()
        return list(dict.fromkeys(places[:1] + places[len(places) // 2 :][:1] + places[-1:]))

    def _ends(self, place: int) -> bool:
        self.run([place], self._solution.time_limit, lambda _: False)
        return self.results[place].verdict not in ("SKIP", *OVER_A_LIMIT)
