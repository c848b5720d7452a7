"""Running a failed solution on further cases, and keeping what every run has shown.

`inquiry` and `slowness` decide what to run, and bound it by a count of runs. `ExtraRuns` only adds
two caps on time, for a solution that is slow on every case or a machine that is very busy.
"""

from __future__ import annotations

import contextlib
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from .._native import Case
from .._native.diagnosis import Overrun
from ..running.result import Result
from ..running.solution import Solution
from .crashes import CrashReader
from .scoring import Progress

FINISHED = ("AC", "WA", "RE")
"""The verdicts of the runs that show what a solution does."""

MAX_CLOCK_SECONDS = 90.0
"""No run is begun after this long by the clock. All of them usually take about a second."""
MAX_SOLUTION_SECONDS = 12.0
"""No run is begun once the solution has used this much time itself. Load does not change that."""
SHORT_TRY_SHARE = 1 / 10
"""The share of the time limit that a case gets, so that one which hangs costs little."""
SHORT_TRY_FACTOR = 5
"""A case also gets at least this many times as long as the slowest run that has ended."""


class Run(NamedTuple):
    """A finished run, as `_native.diagnosis` takes it."""

    case: Case
    output: str | None
    """What the solution printed, unless it crashed."""
    overrun: Overrun | None = None
    """What is known of its crash."""


class ExtraRuns:
    """Runs a failed solution on further cases, within the caps on time, and keeps the results."""

    def __init__(
        self,
        solution: Solution,
        results: Iterable[Result],
        secret: Container[Case],
        seconds: float,
        progress: Progress,
    ) -> None:
        """Start from `results`. No `secret` case is run; `seconds` may lower the clock's cap."""
        self.solution, self._secret, self._progress = solution, secret, progress
        self._deadline = time.monotonic() + min(seconds, MAX_CLOCK_SECONDS)
        self._solution_seconds = 0.0
        self._crashes = CrashReader(solution)
        self.results = [result for result in results if result.verdict != "SKIP"]
        """The given results, and those of the runs that were judged since."""
        times = [result.time for result in self.results if result.verdict != "TLE"]
        self.slowest_seconds = max(times, default=0)
        """The longest time among the given runs that ended."""
        self.has_hung = any(result.verdict not in FINISHED for result in self.results)
        """Whether some run was stopped, so that its outcome is not among `finished`."""
        self.is_cut_short = False
        """Whether a cap on time has kept a case from being run."""

    def finished(self, results: Iterable[Result] | None = None) -> list[Run]:
        """Return the runs among `results` that were not stopped. By default, all are looked at."""
        return [
            Run(result.case, None, self._crashes.overrun(result))
            if result.verdict == "RE"
            else Run(result.case, result.output)
            for result in (self.results if results is None else results)
            if result.verdict in FINISHED
        ]

    def try_briefly(self, cases: Sequence[Case]) -> Iterator[Result]:
        """Run cases with a part of the time limit each, until one is stopped."""
        limit = self.solution.time_limit
        seconds = max(SHORT_TRY_SHARE * limit, SHORT_TRY_FACTOR * self.slowest_seconds)
        for result in self._run(cases, min(limit, seconds)):
            self._solution_seconds += result.time
            self.has_hung |= result.verdict not in FINISHED
            # A run that is stopped before the limit has not failed.
            if result.verdict != "TLE":
                self.results.append(result)
            yield result
            if result.verdict == "TLE":
                break

    def run_for(self, case: Case, seconds: float) -> Result | None:
        """Run one case for up to `seconds`, without keeping it. None means that it was not run."""
        results = list(self._run([case], seconds))
        return results[0] if results else None

    def _run(self, cases: Sequence[Case], seconds: float) -> Iterator[Result]:
        cases = [case for case in cases if case not in self._secret]
        if not cases or self._must_stop(seconds):
            return
        with contextlib.closing(self.solution.run(cases, seconds)) as results:
            for count, result in enumerate(results, 1):
                self._progress()
                yield result
                if count < len(cases) and self._must_stop(seconds):
                    break

    def _must_stop(self, next_seconds: float) -> bool:
        is_late = time.monotonic() + next_seconds > self._deadline
        self.is_cut_short |= is_late or self._solution_seconds > MAX_SOLUTION_SECONDS
        return self.is_cut_short
