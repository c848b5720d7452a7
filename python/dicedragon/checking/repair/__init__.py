"""Finding a small fix for a failing solution, and the lines that it changes.

`repaired` is the way in, for `check` and for grading. `cases` divides the cases into those that the
search may see and those that only verify its fix. `search` drives the search of `src/repair/`, for
which `runner` runs the edited texts.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from ..._native import Case, repair
from ...running.functions.function import Function
from ...running.programs import Program, open_program
from ...running.solution import Solution
from ...sources.source import NOT_RUN_PREFIX, Source
from ...translation import Phrase, key_of, translate
from ..failure_wording import NOTES_ON_WHAT_JUDGES_REFUSE
from ..findings import Edit, Findings, Fix
from ..mistakes import weigh_edits
from ..quoting import insertion_points
from ..scoring import Progress
from ..twist import solves_original
from .cases import MIN_STORED_CASES, SearchCases
from .search import Outcome, Search

if TYPE_CHECKING:
    from ..findings import AnyFindings

LAST_RESORT_SECONDS = 60.0
"""A search is bounded by its work, which usually takes under a tenth of this."""
LIFTED_RUN_SECONDS = 1.0
"""How long a function that is lifted into a file may take to show the same failure."""


def repaired(
    solution: Solution,
    report: AnyFindings,
    *,
    secret: Container[Case] = (),
    progress: Progress = lambda: None,
    seconds: float = LAST_RESORT_SECONDS,
) -> AnyFindings:
    """The report with a fix, or with the edits that are sure, or with a note on why it has neither.

    `secret` cases take no part in the search, and a fix that fails one is withheld. Call
    `Program.stop_hosts` first if the solution has run on any.
    After `seconds` the search is cut short, and the note says so.
    """
    source = solution.source
    if report.passed or source is None:
        return report
    if solves_original(solution.problem, report.results):
        return report  # A fix would do the whole exercise for someone who has copied.
    with _as_program(solution, report) as program:
        if program is None:
            return report
        cases = SearchCases(program.problem, report, secret)
        if not cases.are_enough:
            note = translate("fix-too-few-cases", count=cases.count, least=MIN_STORED_CASES)
            return report if solution.build_failure else dataclasses.replace(report, fix_note=note)
        outcome = Search(cases, progress, seconds).run(program, report)
    # The compiler's message says all that there is to say of an ordinary syntax error.
    if solution.build_failure and not outcome.steps:
        return report
    notes = [*report.notes, *_notes_on_hidden_habits(report, outcome)]
    report = dataclasses.replace(report, notes=notes, fix_note=_note_on(outcome, seconds))
    return weigh_edits(_with_edits(report, source, outcome)) if outcome.steps else report


def _notes_on_hidden_habits(report: Findings, outcome: Outcome) -> list[str]:
    """Warn of what a judge would refuse in the fixed program, if no run showed it before."""
    if outcome.ending != "fixed":
        return []
    unsaid = NOTES_ON_WHAT_JUDGES_REFUSE.keys() - map(key_of, report.notes)
    return [note for note in outcome.notes if key_of(note) in unsaid]


def _note_on(outcome: Outcome, seconds: float) -> str:
    if outcome.ending == "cut":
        return translate("fix-cut-short", seconds=round(seconds))
    if outcome.ending == "fixed":
        return ""
    return translate("fix-more-remain" if outcome.steps else "fix-none-found")


def _with_edits(report: AnyFindings, source: Source, outcome: Outcome) -> AnyFindings:
    edits = [
        Edit(
            lines=tuple(repair.changed_lines(source.text, step.text)),
            source=step.text.replace(NOT_RUN_PREFIX, ""),
            reason=Phrase.from_native(step.reason),
            hint=Phrase.from_native(step.hint),
            mends=step.mends,
            insertion_points=insertion_points(source.text, step.text),
        )
        for step in outcome.steps
    ]
    edits.sort(key=lambda edit: edit.lines)
    fix = None
    if outcome.ending == "fixed":
        fix = Fix(repair.unified_diff(source.name, source.text, outcome.text), outcome.text)
    lines = [line for edit in edits for line in edit.lines]
    return dataclasses.replace(report.with_code(source, lines, fix), edits=tuple(edits))


@contextlib.contextmanager
def _as_program(solution: Solution, report: Findings) -> Iterator[Program | None]:
    """The solution as a program, if it can be one. Edited code never runs in this process, so a
    function is lifted into a file, where it must fail as it does here."""
    source, failure = solution.source, report.shown_failure
    if isinstance(solution, Program):
        yield solution
    elif isinstance(solution, Function) and source and source.function and failure:
        cases = [result.case for result in report.results]
        options = dataclasses.replace(solution.options, function=source.function)
        with open_program(solution.problem, source, cases, options) as program:
            seconds = min(LIFTED_RUN_SECONDS, program.time_limit)
            runs = [] if program.build_failure else program.run([failure.case], seconds)
            yield program if [run.verdict for run in runs] == [failure.verdict] else None
    else:
        yield None
