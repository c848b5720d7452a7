"""Runs the texts that the search of `src/repair/` asks for: quickly to screen them, and strictly to
verify a fix. `src/python/repair.rs` calls these methods by name."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterable
from typing import NamedTuple

from ..._native import Case, first_difference
from ..._native.diagnosis import Diagnosis
from ...running.programs import Program
from ...running.result import Result
from ..findings import Findings
from ..mistakes import diagnosis_of
from ..scoring import Progress
from .cases import SearchCases, by_size

SMALL_CASES = 48
"""The search measures progress on the smallest cases, so it runs these if the report has not."""


class Run(NamedTuple):
    """What a program printed on one case, as the search sees it."""

    case: int
    """The case's number, by which the search asks for it again."""
    answer: str
    output: str | None
    """None if the program crashed or broke a limit."""

    @property
    def is_right(self) -> bool:
        return self.output is not None and first_difference(self.answer, self.output) is None


class Failure(NamedTuple):
    """How the program fails as it is."""

    runs: list[Run]
    crash_line: int | None
    is_too_slow: bool
    diagnosis: Diagnosis | None


class Verification(NamedTuple):
    passes: bool
    counterexample: Run | None = None
    """The run that failed, unless its case is hidden from the search."""


class CandidateRunner:
    """Runs other texts of one program. After the `deadline`, its methods raise TimeoutError."""

    def __init__(
        self,
        program: Program,
        report: Findings,
        cases: SearchCases,
        progress: Progress,
        deadline: float,
    ) -> None:
        self._program, self._report, self._cases = program, report, cases
        self._progress, self._deadline = progress, deadline
        visible = set(cases.visible)
        self._known = {
            result.case: result
            for result in [*report.results, *filter(None, [report.shown_failure])]
            if result.verdict != "SKIP" and result.case in visible
        }
        self._numbered: list[Case] = []
        self.notes_on_verified: list[str] = []
        """The notes on the last text that passed the visible and the fresh cases."""

    def failure(self) -> Failure:
        """Gather the program's own runs, the smallest first, and number their cases."""
        outputs = {case: _output_of(result) for case, result in self._known.items()}
        if untried := [case for case in self._cases.visible[:SMALL_CASES] if case not in outputs]:
            (printed,) = self._try([self._program.source.text], untried, len(untried))
            # After a run breaks a limit the rest are skipped, and count as failed.
            outputs.update(zip(untried, printed + [None] * len(untried), strict=False))
        self._numbered = [case for case in self._cases.visible if case in outputs]
        results = [self._known[case] for case in self._numbered if case in self._known]
        return Failure(
            runs=[Run(i, case.answer, outputs[case]) for i, case in enumerate(self._numbered)],
            crash_line=next((each.line for each in results if each.line and not each.file), None),
            is_too_slow=any(result.verdict == "TLE" for result in results),
            diagnosis=diagnosis_of(self._report),
        )

    def cases_numbered(self, numbers: list[int]) -> list[Case]:
        return [self._numbered[number] for number in numbers]

    def try_candidates(
        self, texts: list[str], numbers: list[int], max_failures: int
    ) -> list[list[str | None]]:
        return self._try(texts, self.cases_numbered(numbers), max_failures)

    def verify(self, text: str) -> Verification:
        """Run a text as the learner's own program was run, on every case and on fresh ones."""
        failed_before = by_size(case for case, result in self._known.items() if result.failed)
        visible = dict.fromkeys([*failed_before, *self._numbered, *self._cases.visible])
        with self._program.with_text(text) as edited:
            # An edit of a C program may be legal only in C++, which the judge would refuse.
            if edited.build_failure or edited.language != self._program.language:
                return Verification(False, self._number(Result(next(iter(visible)), "CE")))
            failure = self._first_failure(edited, visible)
            failure = failure or self._first_failure(edited, self._cases.fresh(visible))
            if failure:
                return Verification(False, self._number(failure))
            self.notes_on_verified = edited.notes(None)
            return Verification(self._first_failure(edited, self._cases.hidden) is None)

    def _try(
        self, texts: list[str], cases: list[Case], max_failures: int
    ) -> list[list[str | None]]:
        outputs = self._program.try_candidates(texts, cases, max_failures, self._deadline)
        self._note_progress()
        return outputs

    def _first_failure(self, edited: Program, cases: Iterable[Case]) -> Result | None:
        with contextlib.closing(edited.run(list(cases), edited.time_limit)) as results:
            for result in results:
                self._note_progress()
                if result.failed:
                    return result
        return None

    def _number(self, result: Result) -> Run:
        """Make a result's case known to the search."""
        if result.case not in self._numbered:
            self._numbered.append(result.case)
        return Run(self._numbered.index(result.case), result.case.answer, _output_of(result))

    def _note_progress(self) -> None:
        self._progress()
        if time.monotonic() > self._deadline:
            raise TimeoutError


def _output_of(result: Result) -> str | None:
    return result.output if result.verdict in ("AC", "WA") else None
