"""The runs that follow a failure: finding a small counterexample, and the mistakes behind it."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations

from .._native import Case, diagnosis
from ..running.result import Result
from ..running.solution import Solution
from ..translation import Phrase, key_of, translate
from .findings import Findings, Mistake

Run = tuple[Case, str | None]
"""A case, and what a solution printed unless it crashed."""

LONGEST = 4.0
"""Seconds for the whole inquiry, however late its deadline."""
ASKING, SHRINKING = 0.45, 0.8
"""The shares of the time left that a batch of questions and the shrinking may take."""
FINISHED = ("AC", "WA", "RE")
"""The verdicts of the runs that show what a program does."""


class Inquiry:
    """Call its methods in their order. Nothing runs after `deadline`, nor any `secret` case."""

    def __init__(
        self, solution: Solution, results: list[Result], deadline: float, secret: Container[Case]
    ) -> None:
        self._solution, self._problem, self._secret = solution, solution.problem.name, secret
        self._deadline = min(deadline, time.monotonic() + LONGEST)
        self._evidence = [result for result in results if result.verdict != "SKIP"]
        self._is_modelled = False
        self._parts: list[Mistake] = []
        self.notes: list[str] = []
        # A candidate that hangs is given up long before the real limit.
        slowest = max((each.time for each in self._evidence if each.verdict != "TLE"), default=0)
        self._brief = min(solution.time_limit, max(solution.time_limit / 10, 5 * slowest))

    def counterexample(self, first: Result) -> Result | None:
        """The smallest run found that fails as `first` does."""
        alike = [result for result in self._evidence if result.kind == first.kind]
        start = min(alike, key=lambda result: result.case._size)
        if first.verdict == "TLE":
            return self._smaller_overrun(start)
        if first.verdict in FINISHED and not self._is_steady([self._evidence[0], start]):
            return None if self._solution.is_in_process else start
        if first.verdict in FINISHED and self._solution.problem.is_built_in:
            self._is_modelled = True
            parts, foreseen = diagnosis.diagnose(
                self._problem, self._runs(), self._ask, first.verdict == "RE"
            )
            self._parts = [
                Mistake(part.name, Phrase.from_native(part.explanation), part.area, part.patch)
                for part in parts
            ]
            if shown := self._failure_on(foreseen, start):
                return shown
        return self._failure_on(self._shrunk(start, self._until(SHRINKING)), start) or start

    def mistake(self) -> Mistake | None:
        """The mistakes that account for every run, those made for the counterexample too."""
        if not self._parts or not _reproduce(self._parts, self._problem, self._runs()):
            self._parts = []
            return None
        if len(self._parts) == 1:
            return self._parts[0]
        name = "+".join(part.name for part in self._parts)
        explanation, *others = (part.explanation for part in self._parts)
        for other in others:
            explanation = translate("mistake-sentences", first=explanation, second=other)
        return Mistake(name, explanation, "", _patch(self._parts), tuple(self._parts))

    def observations(self) -> list[str]:
        """What every failing input has, if no mistake is named."""
        if not self._is_modelled or self._parts:
            return []
        return [
            Phrase.from_native(each)
            for each in diagnosis.observe(self._problem, self._runs(), self._ask)
        ]

    def _runs(self) -> list[Run]:
        return as_runs(self._evidence)

    def _until(self, share: float) -> float:
        now = time.monotonic()
        return now + share * (self._deadline - now)

    def _run(self, cases: Sequence[Case], limit: float, until: float) -> Iterator[Result]:
        """The results that there is time for. A run that is stopped ends them."""
        cases = [case for case in cases if case not in self._secret]
        limit = min(limit, until - time.monotonic())
        if limit <= 0 or not cases:
            return
        with contextlib.closing(self._solution.run(cases, limit)) as results:
            for result in results:
                if result.verdict != "TLE" or limit == self._solution.time_limit:
                    self._evidence.append(result)
                yield result
                if result.verdict == "TLE" or time.monotonic() > until:
                    break

    def _ask(self, cases: list[Case]) -> list[Run]:
        return as_runs(self._run(cases, self._brief, self._until(ASKING)))

    def _is_steady(self, earlier: list[Result]) -> bool:
        """Whether some cases get the same answers a second time. If not, a note says so."""
        before = {result.case: result for result in earlier}
        changed = [
            before[case].case
            for case, output in self._ask([*before])
            if (case, output) not in as_runs([before[case]])
        ]
        is_function = self._solution.is_in_process
        # What a program prints besides its answer, such as its run time, is free to change.
        any_change = is_function or not self._solution.problem.is_built_in
        if not changed or not (any_change or diagnosis.answers_vary(self._problem, self._runs())):
            return True
        key = "note-keeps-state" if is_function else "note-unsteady"
        # A variable that is proven to be unset has a note of its own.
        if all(key_of(result.cause) != "cause-unset" for result in self._evidence):
            self.notes.append(translate(key, case=changed[0].name or translate("report-unnamed")))
        return False

    def _failure_on(self, case: Case | None, like: Result) -> Result | None:
        alike = (result for result in reversed(self._evidence) if result.kind == like.kind)
        return next((result for result in alike if result.case == case), None)

    def _shrunk(self, start: Result, until: float) -> Case:
        def try_cases(cases: list[Case]) -> list[bool]:
            if time.monotonic() > until:
                return []
            results = self._run(cases, self._brief, until)
            failing = next((result.case for result in results if result.kind == start.kind), None)
            return [case == failing for case in cases]

        return self._solution.problem.shrink(start.case, try_cases)

    def _smaller_overrun(self, start: Result) -> Result:
        """Only a run for the whole limit shows that a case is too slow, so one must fit in."""
        limit = self._solution.time_limit
        case = self._shrunk(start, self._deadline - 1.5 * limit)
        if case != start.case:
            list(self._run([case], limit, self._deadline))
        return self._failure_on(case, start) or start


def remaining(
    mistake: Mistake, cases: Sequence[Case], outputs: Sequence[str | None]
) -> tuple[Mistake, ...] | None:
    """The fewest parts that reproduce some outputs, if any do. None stands for a crash."""
    runs = list(zip(cases, outputs, strict=False))
    counts = range(len(mistake.parts) + 1)
    subsets = (parts for count in counts for parts in combinations(mistake.parts, count))
    return next((parts for parts in subsets if _reproduce(parts, cases[0].problem, runs)), None)


def _patch(parts: Iterable[Mistake]) -> str:
    return " ".join(part.patch for part in parts)


def _reproduce(parts: Iterable[Mistake], problem: str, runs: list[Run]) -> bool:
    restored = diagnosis.Diagnosis.restore(problem, [part.patch for part in parts])
    return restored is not None and restored.reproduces(runs)


def diagnosis_of(report: Findings) -> diagnosis.Diagnosis | None:
    """The mistakes that a report names, as rules that can be run, if this release knows them."""
    if not report.mistake:
        return None
    return diagnosis.Diagnosis.restore(report.problem, [p.patch for p in report.mistake.parts])


def as_runs(results: Iterable[Result]) -> list[Run]:
    finished = (result for result in results if result.verdict in FINISHED)
    return [(each.case, None if each.verdict == "RE" else each.output) for each in finished]
