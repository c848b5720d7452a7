"""Running a solution on cases, and scoring the results.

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
"""A callback that is called once for each case that has been run."""

COUNTING_SECONDS = 2.0
"""The total run time for the cases after a failure. It is short, since they are run only to report
how many pass."""
COUNTING_SECONDS_PER_CASE = 0.5
"""The most that one of those cases gets, so that a slow one leaves time for others."""
SHORT_TRY_SHARE = 1 / 40
"""The share of the time limit that a case first gets, once another has broken a limit. A suite of
such cases then costs about two time limits."""
SHORT_TRY_FACTOR = 4
"""A short try is at least this many times the slowest finished run, so that a program which is slow
on every case can still finish one."""


def partial_score(results: Sequence[Result]) -> float:
    """The share of cases passed, leaving out those that were skipped for lack of time."""
    counted = [result for result in results if key_of(result.cause) != "skip-no-time"]
    if first_failure(counted) and passes_only_by_luck(counted):
        return 0.0
    return sum(result.verdict == "AC" for result in counted) / len(counted)


def passes_only_by_luck(results: Sequence[Result]) -> bool:
    """Whether a program that computes nothing could pass the same cases.

    That is so if it prints the same on all of them, or passes only cases whose answers are zeros.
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
    max_run_seconds: float = math.inf,
    progress: Progress = lambda: None,
    on_failure: Callable[[Result], object] = lambda _: None,
) -> list[Result]:
    """Run the solution, and return a result for every case.

    Each case gets the whole time limit until one fails. `on_failure` is called with that result,
    and the rest are then run briefly, only to count the passes. For partial credit, every case that
    could pass is run instead, and `on_failure` is not called.

    No case starts after `budget` seconds by the clock, or once the solution's run times add up to
    more than `max_run_seconds`. A case that is not run to its end is SKIP.
    """
    if failure := solution.build_failure:
        return [replace(failure, case=cases[0]), *(Result(case, "SKIP") for case in cases[1:])]
    deadline = time.monotonic() + budget
    scheduler = _CaseScheduler(
        solution, cases, for_partial_credit, deadline, max_run_seconds, progress
    )
    if for_partial_credit:
        scheduler.run(
            scheduler.untried(), solution.time_limit, lambda last: last.verdict in OVER_A_LIMIT
        )
        scheduler.finish_after_a_limit()
    else:
        scheduler.run(scheduler.untried(), solution.time_limit, lambda last: last.failed)
        if failure := first_failure(scheduler.results.values()):
            on_failure(failure)
        scheduler.count_remaining_passes()
    has_failed = first_failure(scheduler.results.values()) is not None
    stopped_by_failure = has_failed and not for_partial_credit
    cause = translate("skip-after-failure" if stopped_by_failure else "skip-no-time")
    return [scheduler.results.get(i) or Result(case, "SKIP", cause) for i, case in enumerate(cases)]


class _CaseScheduler:
    """Runs chosen cases while there is time, and keeps each latest result by its case's index."""

    def __init__(
        self,
        solution: Solution,
        cases: Sequence[Case],
        for_partial_credit: bool,
        deadline: float,
        max_run_seconds: float,
        progress: Progress,
    ) -> None:
        self._solution, self._cases, self._for_partial_credit = solution, cases, for_partial_credit
        self._deadline, self._run_seconds_left = deadline, max_run_seconds
        self._progress = progress
        self.results: dict[int, Result] = {}

    def untried(self) -> list[int]:
        return [i for i in range(len(self._cases)) if i not in self.results]

    def run(
        self,
        indices: list[int],
        seconds: float,
        should_stop: Callable[[Result], bool] = lambda _: False,
    ) -> None:
        """Run these cases for at most `seconds` each, until `should_stop` is true of a result.

        A case that runs out of less than the whole time limit has not failed, so it becomes SKIP.
        """
        if not indices or self._is_out_of_time():
            return
        cases = [self._cases[i] for i in indices]
        runs = self._solution.run(cases, seconds, for_partial_credit=self._for_partial_credit)
        with contextlib.closing(runs):
            for i, result in zip(indices, runs, strict=True):
                if i not in self.results:
                    self._progress()
                self._run_seconds_left -= result.time
                self.results[i] = result
                if result.verdict == "TLE" and seconds < self._solution.time_limit:
                    self.results[i] = Result(result.case, "SKIP", translate("skip-cut-short"))
                if should_stop(result) or self._is_out_of_time():
                    break

    def count_remaining_passes(self) -> None:
        """Go on after a failure, only to tell how many cases pass."""
        # After a run breaks a limit, the rest are skipped, since each could take as long.
        if not any(result.verdict in OVER_A_LIMIT for result in self.results.values()):
            self._run_seconds_left = min(self._run_seconds_left, COUNTING_SECONDS)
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
            if not any(self._rerun_with_whole_limit(i) for i in self._smallest_middle_largest()):
                break
            undecided = self._undecided()

    def _is_out_of_time(self) -> bool:
        """Whether no more cases may start. The first case is always run."""
        is_late = time.monotonic() > self._deadline
        return bool(self.results) and (is_late or self._run_seconds_left < 0)

    def _short_try_seconds(self) -> float:
        limit = self._solution.time_limit
        times = [run.time for run in self.results.values() if run.verdict not in OVER_A_LIMIT]
        slowest = max([self._solution.startup_seconds, *times])
        return min(limit, max(SHORT_TRY_SHARE * limit, SHORT_TRY_FACTOR * slowest))

    def _undecided(self) -> list[int]:
        """The cases that a short try has not decided, the smallest first."""
        indices = [i for i, result in self.results.items() if result.verdict == "SKIP"]
        return sorted(indices, key=lambda i: self._cases[i]._size)

    def _smallest_middle_largest(self) -> list[int]:
        if not (indices := self._undecided()):
            return []
        return list(dict.fromkeys([indices[0], indices[len(indices) // 2], indices[-1]]))

    def _rerun_with_whole_limit(self, index: int) -> bool:
        """Run a case with the whole time limit, and say whether it broke no limit."""
        self.run([index], self._solution.time_limit)
        return self.results[index].verdict not in ("SKIP", *OVER_A_LIMIT)
