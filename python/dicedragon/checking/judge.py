"""Running a solution over cases, and explaining its first failure."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Container, Sequence

from .. import _native
from .._native import Case
from .report import Counterexample, Mistake, Report
from .result import EXTRA_OUTPUT, OUT_OF_TIME, Result, first_failure
from .solution import Solution

SHRINKING = 4.0
"""Seconds for the search for a smaller counterexample."""

Progress = Callable[[], object]


def judge(
    solution: Solution,
    cases: Sequence[Case],
    *,
    budget: float = math.inf,
    secret: Container[Case] = (),
    progress: Progress = lambda: None,
) -> Report:
    """The whole report, within `budget` seconds. No `secret` case is a counterexample."""
    deadline = time.monotonic() + budget
    results = run_all(solution, cases, budget=budget, progress=progress)
    first = first_failure(results)
    inquiry = _Inquiry(solution, results, deadline, secret)
    shown = inquiry.counterexample(first) if first and not solution.unfit else None
    mistake = inquiry.mistake() if shown else None
    notes = inquiry.notes + solution.notes(shown or first)
    if first and not mistake and all(each.cause == EXTRA_OUTPUT for each in results if each.failed):
        notes.append(
            "The extra output is the cause: the right answer is there each time, but the judge "
            "reads everything. Print only the answer, and send debug output to stderr."
        )
    return Report(
        problem=solution.statement.name,
        language=solution.language,
        results=results,
        counterexample=Counterexample(shown) if shown else None,
        mistake=mistake,
        notes=notes,
        guarantees=solution.guarantees,
    )


def run_all(
    solution: Solution,
    cases: Sequence[Case],
    *,
    budget: float = math.inf,
    progress: Progress = lambda: None,
) -> list[Result]:
    """A result for every case. Those that it would take too long to run are skipped."""
    results = []
    if unfit := solution.unfit:
        results.append(Result(cases[0], unfit.verdict, unfit.cause, stderr=unfit.stderr))
    else:
        began, patience = time.monotonic(), solution.patience
        with contextlib.closing(solution.run(cases, solution.time_limit)) as runs:
            for result in runs:
                results.append(result)
                progress()
                patience -= result.verdict in ("TLE", "MLE", "OLE")
                # Once there is a failure, half the budget is kept for explaining it.
                spent = time.monotonic() - began
                is_late = spent > budget / 2 and (spent > budget or first_failure(results))
                if not patience or is_late:
                    break
    skipped = [Result(case, "SKIP") for case in cases[len(results) :]]
    if skipped and not first_failure(results):
        skipped[0] = Result(skipped[0].case, "TLE", OUT_OF_TIME)
    return results + skipped


class _Inquiry:
    """The runs that follow a failure."""

    def __init__(
        self, solution: Solution, results: list[Result], deadline: float, secret: Container[Case]
    ) -> None:
        self._solution, self._deadline, self._secret = solution, deadline, secret
        self._evidence = [result for result in results if result.verdict != "SKIP"]
        self._is_steady = True
        self.notes: list[str] = []
        # A candidate that hangs is given up long before the real limit.
        slowest = max((each.time for each in self._evidence if each.verdict != "TLE"), default=0)
        self._brief = min(solution.time_limit, max(solution.time_limit / 10, 5 * slowest))

    def counterexample(self, first: Result) -> Result | None:
        """The smallest run found that fails as `first` does."""
        if first.cause == OUT_OF_TIME:
            return None
        alike = [result for result in self._evidence if result.kind == first.kind]
        start = min(alike, key=lambda result: result.case._size)
        if first.verdict in ("WA", "RE"):
            for earlier in (self._evidence[0], start):
                self._repeat(earlier)
            if not self._is_steady:
                return None if self._solution.keeps_state else start
            foreseen = _native.foresee(first.case.problem, self._runs(), first.verdict == "RE")
            if foreseen and self._fails_like(start, foreseen, self._brief):
                return self._confirmed(start, foreseen)
        return self._confirmed(start, self._shrunk(start))

    def mistake(self) -> Mistake | None:
        found = self._is_steady and _native.diagnose(self._solution.statement.name, self._runs())
        return Mistake(*found) if found else None

    def _runs(self) -> list[tuple[Case, str, str]]:
        return [(result.case, result.verdict, result.output) for result in self._evidence]

    def _run(self, case: Case, time_limit: float) -> Result | None:
        """None if the deadline leaves no room for the run."""
        time_limit = min(time_limit, self._deadline - time.monotonic())
        if time_limit <= 0 or case in self._secret:
            return None
        (result,) = self._solution.run([case], time_limit)
        if result.verdict != "TLE":
            self._evidence.append(result)
        return result

    def _repeat(self, earlier: Result) -> None:
        again = self._is_steady and self._run(earlier.case, self._solution.time_limit)
        if not again or again.verdict == "TLE":
            return
        if (again.verdict, again.output) != (earlier.verdict, earlier.output):
            self._is_steady = False
            cause = (
                "It keeps state between calls, such as a global or a default argument: set "
                "everything up inside the function."
                if self._solution.keeps_state
                else "Look for a variable that is never set, or an index out of bounds."
            )
            self.notes.append(
                f"The solution answered differently when given {earlier.case.name or 'a case'} "
                f"a second time. {cause}"
            )

    def _fails_like(self, model: Result, case: Case, time_limit: float) -> Result | None:
        result = self._run(case, time_limit)
        return result if result and result.kind == model.kind else None

    def _shrunk(self, start: Result) -> Case:
        confirming = self._solution.time_limit if start.verdict == "TLE" else 2 * start.time
        until = min(time.monotonic() + SHRINKING, self._deadline - confirming - self._brief)

        def fails(case: Case) -> bool | None:
            if time.monotonic() > until:
                return None
            return self._fails_like(start, case, self._brief) is not None

        return _native.shrink(start.case, fails)

    def _confirmed(self, start: Result, case: Case) -> Result:
        """The run on `case` with the real limit if that fails too, and `start` if not."""
        limit = self._solution.time_limit
        if start.verdict == "TLE" and self._deadline - time.monotonic() < limit:
            return start
        return self._fails_like(start, case, limit) or start
