"""Finding the line to change, and a small fix that is proved. The search is in `src/repair/`."""

from __future__ import annotations

import contextlib
import dataclasses
import time
from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from ..._native import Case, repair
from ...running.functions.function import Function
from ...running.programs import Program, open_program
from ...running.solution import Solution
from ..findings import Findings, Fix
from ..scoring import Progress
from .bench import Bench

if TYPE_CHECKING:
    from ..findings import Found

MOST_LINES = 3
"""How many lines may be blamed without a fix."""


def repaired(
    solution: Solution,
    report: Found,
    *,
    secret: Container[Case] = (),
    progress: Progress = lambda: None,
) -> Found:
    """The report with a fix and its lines, or with the lines alone, or else as it is.

    `secret` cases take no part in the search, and the solution must have forgotten them. A fix that
    fails one is withheld.
    """
    source = solution.source
    if report.passed or solution.build_failure or source is None:
        return report
    deadline = time.monotonic() + repair.fix_seconds(source.language)
    with _as_program(solution, report) as program:
        if program is None:
            return report
        bench = Bench(program, report, secret, progress)
        failure = bench.failure(deadline)
        if failure is None:
            return report
        seconds = deadline - time.monotonic()
        lines, text = repair.search_fix(source.language, source.text, failure, bench, seconds)
    if text is not None:
        fix = Fix(repair.unified_diff(source.name, source.text, text), text)
        return report.blaming(source, lines, fix)
    return report.blaming(source, lines) if 0 < len(lines) <= MOST_LINES else report


@contextlib.contextmanager
def _as_program(solution: Solution, report: Findings) -> Iterator[Program | None]:
    """Edits never run in this process, so a function must fail as a file as it does here."""
    source, failure = solution.source, report.shown
    if isinstance(solution, Program):
        yield solution
    elif isinstance(solution, Function) and source and source.function and failure:
        cases = [result.case for result in report.results]
        options = dataclasses.replace(solution.options, function=source.function)
        with open_program(solution.problem, source, cases, options) as program:
            seconds = min(1.0, program.time_limit)
            runs = [] if program.build_failure else program.run([failure.case], seconds)
            yield program if [run.verdict for run in runs] == [failure.verdict] else None
    else:
        yield None
