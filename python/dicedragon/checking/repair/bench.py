"""What the search asks of the runner: quick trials, a proof, and what is left of a diagnosis."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Container, Sequence

from ..._native import Case, first_difference, generate, suite
from ...running.programs import Program
from ...running.result import Result
from ..findings import Findings, Mistake
from ..inquiry import remaining
from ..scoring import Progress

Run = tuple[str, str | None]
"""A case's answer, and what was printed, unless the run crashed or broke a limit."""
Parts = tuple[Mistake, ...]

SMALL = 48
"""How many of the smallest cases are run for the search, if the report has skipped them."""
FRESH = range(1 << 40, (1 << 40) + 12)
"""The seeds of the cases that a fix must also pass, which the search has not seen."""


class Bench:
    """Cases go by their place in a list. It starts with those of known output, smallest first."""

    def __init__(
        self, program: Program, report: Findings, secret: Container[Case], progress: Progress
    ) -> None:
        self._program, self._mistake, self._progress = program, report.mistake, progress
        results = [*report.results, *filter(None, [report.shown])]
        public = [result for result in results if result.case not in secret]
        self._secret = [result.case for result in results if result.case in secret]
        self._suite = _by_size([*(result.case for result in public), *suite(report.problem)])
        self._known = {result.case: result for result in public if result.verdict != "SKIP"}
        self._cases: list[Case] = []

    def failure(self, deadline: float) -> tuple[list[Run], int | None, Parts | None] | None:
        """The program's runs, its crash line and its mistakes, if a case in view fails."""
        outputs = {case: _output(result) for case, result in self._known.items()}
        if untried := [case for case in self._suite[:SMALL] if case not in outputs]:
            texts = [self._program.source.text]
            (printed,) = self._program.try_candidates(texts, untried, len(untried), deadline)
            outputs.update(zip(untried, printed + [None] * len(untried), strict=False))
        self._cases = [case for case in self._suite if case in outputs]
        runs = [(case.answer, outputs[case]) for case in self._cases]
        if all(got is not None and first_difference(answer, got) is None for answer, got in runs):
            return None
        results = (self._known[case] for case in self._cases if case in self._known)
        line = next((result.line for result in results if result.line and not result.file), None)
        return runs, line, self._mistake.parts if self._mistake else None

    def trials(
        self, texts: list[str], cases: list[int], patience: int, seconds: float
    ) -> list[list[str | None]]:
        self._progress()
        chosen = [self._cases[i] for i in cases]
        return self._program.try_candidates(texts, chosen, patience, time.monotonic() + seconds)

    def mistakes(self, cases: list[int], outputs: list[str | None]) -> Parts | None:
        chosen = [self._cases[i] for i in cases]
        return remaining(self._mistake, chosen, outputs) if self._mistake else None

    def failures(self, text: str, seconds: float) -> list[tuple[int, Run]] | None:
        """The proof: the first case that fails, if one does. None ends the search."""
        deadline = time.monotonic() + seconds
        fresh = [generate(self._program.problem.name, seed) for seed in FRESH]
        failed = [case for case, result in self._known.items() if result.failed]
        with self._program.with_text(text) as edited, contextlib.suppress(TimeoutError):
            cases = list(dict.fromkeys([*_by_size(failed), *self._suite, *fresh]))
            if failure := self._first_failure(edited, cases, deadline):
                if failure.case not in self._cases:
                    self._cases.append(failure.case)
                return [(self._cases.index(failure.case), (failure.case.answer, _output(failure)))]
            if not self._first_failure(edited, self._secret, deadline):
                return []
        return None

    def _first_failure(
        self, edited: Program, cases: Sequence[Case], deadline: float
    ) -> Result | None:
        if edited.build_failure:
            return Result(cases[0], "CE")
        limit = max(0.01, min(edited.time_limit, deadline - time.monotonic()))
        with contextlib.closing(edited.run(cases, limit)) as results:
            for result in results:
                self._progress()
                if time.monotonic() > deadline:
                    raise TimeoutError
                if result.failed:
                    return result
        return None


def _by_size(cases: Sequence[Case]) -> list[Case]:
    return sorted(dict.fromkeys(cases), key=lambda case: case._size)


def _output(result: Result) -> str | None:
    return result.output if result.verdict in ("AC", "WA") else None
