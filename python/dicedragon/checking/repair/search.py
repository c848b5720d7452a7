"""Drives the search of `src/repair/` from a failing program to an `Outcome`.

What is left over from local testing hides a program's own logic from the diagnosis. So once that is
cleaned away, the cleaned program is judged and searched afresh, and the steps of both are joined.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..._native import repair
from ...running.programs import Program
from ..findings import Findings
from ..judge import judge
from ..scoring import Progress
from .cases import SearchCases
from .runner import CandidateRunner

MAX_CLEANUPS = 4
"""How often a program is cleaned up and judged afresh. Each time costs a whole check."""


class Step(NamedTuple):
    text: str
    """The whole program with this edit alone."""
    reason: tuple[str, dict[str, Any]]
    hint: tuple[str, dict[str, Any]]
    mends: tuple[str, ...]
    """The names of the diagnosed mistakes whose remedy it fits."""


class Outcome(NamedTuple):
    ending: Literal["fixed", "unfixed", "cut"]
    """It is "cut" if the deadline cut the search short."""
    text: str
    """The program with all the steps made."""
    steps: tuple[Step, ...] = ()
    """The edits of the fix, or without one those that surely mend something."""
    notes: Sequence[str] = ()
    """The notes on the fixed program, if there is one."""


class Search:
    """One search for a fix, whose deadline is shared by all its cleanups."""

    def __init__(self, cases: SearchCases, progress: Progress, seconds: float) -> None:
        self._cases, self._progress = cases, progress
        self._deadline = time.monotonic() + seconds
        self._cleanups_left = MAX_CLEANUPS

    def run(self, program: Program, report: Findings) -> Outcome:
        try:
            if program.build_failure:
                return self._clean_unbuildable(program)
            return self._search(program, report)
        except TimeoutError:
            return Outcome("cut", program.source.text)

    def _search(self, program: Program, report: Findings) -> Outcome:
        source = program.source
        runner = CandidateRunner(program, report, self._cases, self._progress, self._deadline)
        failure = runner.failure()
        # A program that has been cleaned up may have nothing else wrong with it.
        if all(run.is_right for run in failure.runs):
            passes, counterexample = runner.verify(source.text)
            if counterexample is None:
                if passes and report.passed:
                    return Outcome("fixed", source.text, notes=runner.notes_on_verified)
                return Outcome("unfixed", source.text)
            failure.runs.append(counterexample)
        found = repair.search_fix(
            program.problem.name,
            source.language,
            source.text,
            failure,
            runner,
            self._deadline - time.monotonic(),
        )
        names = [part.name for part in report.mistake.parts] if report.mistake else []
        steps = tuple(_step_of(step, names) for step in found.steps)
        if found.ending == "cleaned-up":
            return self._continue_from(program, Outcome("unfixed", found.text, steps))
        return Outcome(found.ending, found.text, steps, runner.notes_on_verified)

    def _clean_unbuildable(self, program: Program) -> Outcome:
        """Go on from the first proposed cleanup that leads to a fix, or else to a build."""
        source, error = program.source, program.build_failure
        line = error.line if error and not error.file else None
        best = Outcome("unfixed", source.text)
        for proposal in repair.propose_cleanups(source.language, source.text, line):
            cleanup = Outcome("unfixed", proposal.text, (_step_of(proposal, []),))
            outcome = self._continue_from(program, cleanup)
            if outcome.ending != "unfixed":
                return outcome
            best = best if best.steps else outcome
        return best

    def _continue_from(self, program: Program, cleanup: Outcome) -> Outcome:
        """Search on from a cleaned text. A cleanup that does not lead to a build is dropped."""
        original = program.source.text
        if not self._cleanups_left:
            return Outcome("unfixed", original) if program.build_failure else cleanup
        self._cleanups_left -= 1
        with program.with_text(cleanup.text) as cleaned:
            hidden = set(self._cases.hidden)
            report = judge(cleaned, self._cases.visible, secret=hidden, progress=self._progress)
            rest = self.run(cleaned, report)
            if cleaned.build_failure and not rest.steps:
                return Outcome(rest.ending, original)
        later = (
            step._replace(text=repair.transplant(original, cleanup.text, step.text))
            for step in rest.steps
        )
        return rest._replace(steps=(*cleanup.steps, *later))


def _step_of(step: repair.Step, mistake_names: list[str]) -> Step:
    mends = tuple(mistake_names[place] for place in step.mends)
    return Step(step.text, step.reason, step.hint, mends)
