"""Running a solution over cases, and the share of them that it earns.

`check` and `grade` both call `run_cases`. Unless a `budget` is given, what it runs depends only on
the solution's own times, so a busy machine gives the same results.
"""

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
"""Is called once for each case that has been run."""

COUNTING_SECONDS = 2.0
COUNTING_SECONDS_PER_CASE = 0.5
"""After a failure, later cases are run only to report how many pass. They get this much run time in
all, and this much each."""
SHORT_TRY_SHARE = 1 / 40
"""The share of the time limit that a case first gets, once another has broken a limit. A suite of
such cases then costs about two time limits."""
SHORT_TRY_FACTOR = 4
"""A short try is at least this many times the slowest run that has ended."""


def partial_score(results: Sequence[Result]) -> float:
    """The share of cases passed. One that there was no time to try counts neither way."""
    counted = [result for result in results if key_of(result.cause) != "skip-no-time"]
    if first_failure(counted) and passes_only_by_luck(counted):
        return 0.0
    return sum(result.verdict == "AC" for result in counted) / len(counted)


def passes_only_by_luck(results: Sequence[Result]) -> bool:
    """Whether a program that works nothing out could pass the same cases.

    That is so if it prints the same on all of them, or if the answers that it gets are all zeros.
    """
    outputs = [result.output for result in results if result.verdict != "SKIP"]
    is_constant = all(first_difference(outputs[0], output) is None for output in outputs)
    passed = (result.case.answer for result in results if result.verdict == "AC")
    return is_constant or all(set(answer.split()) <= {"0"} for answer in passed)


def run_cases(
    solution: Solution,
    cases: Sequence[Case],
    *,
    for_partial_credit: bool = False,
    budget: float = math.inf,
    own_seconds: float = math.inf,
    progress: Progress = lambda: None,
    on_failure: Callable[[Result], object] = lambda _: None,
) -> list[Result]:
    """A result for every case. All are run, with the whole time limit, until one fails.

    The rest are then counted briefly. For partial credit, every case that could pass is run.
    None is begun after `budget` seconds by the clock, or once the runs have taken `own_seconds`.
    What is not run to its end is SKIP. `on_failure` hears of the first failure before the count.
    """
    if failure := solution.build_failure:
        return [replace(failure, case=cases[0]), *(Result(case, "SKIP") for case in cases[1:])]
    tally = _Tally(
        solution, cases, for_partial_credit, time.monotonic() + budget, own_seconds, progress
    )
    if for_partial_credit:
        tally.run(tally.untried(), solution.time_limit, lambda last: last.verdict in OVER_A_LIMIT)
        tally.finish_after_a_limit()
    else:
        tally.run(tally.untried(), solution.time_limit, lambda last: last.failed)
        if failure := first_failure(tally.results.values()):
            on_failure(failure)
        tally.count_briefly()
    stopped_by_failure = (
        not for_partial_credit and first_failure(tally.results.values()) is not None
    )
    cause = translate("skip-after-failure" if stopped_by_failure else "skip-no-time")
    return [tally.results.get(i) or Result(case, "SKIP", cause) for i, case in enumerate(cases)]


class _Tally:
    """The results so far, by the index of their case."""

    def __init__(
        self,
        solution: Solution,
        cases: Sequence[Case],
        for_partial_credit: bool,
        deadline: float,
        own_seconds: float,
        progress: Progress,
    ) -> None:
        self._solution, self._cases, self._for_partial_credit = solution, cases, for_partial_credit
        self._deadline, self._own_seconds_left = deadline, own_seconds
        self._progress = progress
        self.results: dict[int, Result] = {}

    def untried(self) -> list[int]:
        return [i for i in range(len(self._cases)) if i not in self.results]

    def run(
        self, indices: list[int], seconds: float, stops: Callable[[Result], bool] = lambda _: False
    ) -> None:
        """Run cases until a result `stops` it. One that is cut short of the limit has not
        failed."""
        if not indices or self._is_out_of_time():
            return
        cases = [self._cases[i] for i in indices]
        runs = self._solution.run(cases, seconds, for_partial_credit=self._for_partial_credit)
        with contextlib.closing(runs):
            for i, result in zip(indices, runs, strict=True):
                if i not in self.results:
                    self._progress()
                self._own_seconds_left -= result.time
                self.results[i] = result
                if result.verdict == "TLE" and seconds < self._solution.time_limit:
                    self.results[i] = Result(result.case, "SKIP", translate("skip-cut-short"))
                if stops(result) or self._is_out_of_time():
                    break

    def count_briefly(self) -> None:
        """Go on after a failure, only to tell how many cases pass."""
        # After a run breaks a limit, the remaining cases are skipped, since each could take as
        # long.
        if not any(result.verdict in OVER_A_LIMIT for result in self.results.values()):
            self._own_seconds_left = min(self._own_seconds_left, COUNTING_SECONDS)
            self.run(self.untried(), min(COUNTING_SECONDS_PER_CASE, self._solution.time_limit))

    def finish_after_a_limit(self) -> None:
        """Find every case that would pass, without waiting out the limit on each of the others.

        Each gets a short try. Of those that are cut short, the smallest, the middle and the largest
        get the whole limit in turn. As soon as one finishes, the rest get a longer try. If none
        does, they stay SKIP.
        """
        undecided = self.untried()
        while undecided:
            self.run(undecided, self._short_try_seconds())
            if not any(self._ends_within_limit(i) for i in self._smallest_middle_largest()):
                break
            undecided = self._cut_short()

    def _is_out_of_time(self) -> bool:
        is_late = time.monotonic() > self._deadline
        return bool(self.results) and (is_late or self._own_seconds_left < 0)

    def _short_try_seconds(self) -> float:
        limit = self._solution.time_limit
        times = [run.time for run in self.results.values() if run.verdict not in OVER_A_LIMIT]
        slowest = max([self._solution.startup_seconds, *times])
        return min(limit, max(SHORT_TRY_SHARE * limit, SHORT_TRY_FACTOR * slowest))

    def _cut_short(self) -> list[int]:
        """The cases that a short try has not decided, the smallest first."""
        indices = [i for i, result in self.results.items() if result.verdict == "SKIP"]
        return sorted(indices, key=lambda i: self._cases[i]._size)

    def _smallest_middle_largest(self) -> list[int]:
        if not (indices := self._cut_short()):
            return []
        return list(dict.fromkeys([indices[0], indices[len(indices) // 2], indices[-1]]))

    def _ends_within_limit(self, index: int) -> bool:
        self.run([index], self._solution.time_limit)
        return self.results[index].verdict not in ("SKIP", *OVER_A_LIMIT)
