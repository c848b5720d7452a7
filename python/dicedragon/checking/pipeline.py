"""The steps of one check, in order: open the solution, run it, explain it, and look for a fix."""

from __future__ import annotations

import contextlib
import functools
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .._native import Case
from ..problems import Problem
from ..running.options import Options
from ..running.programs import Program, open_program
from ..running.result import Result, first_failure
from ..running.solution import Solution
from ..sources import Source
from ..translation import translate
from .choice import find_solution_at
from .judge import make_report
from .progress import Display
from .report import Report
from .scoring import run_cases

FRESH_CASES = 12
"""How many unpredictable cases a solution must pass, after the suite that anyone can look up. A
program that hard-codes those answers fails the first of them, so a few are enough."""
MAX_FEW_CASES = 8
"""With this many of the user's own cases or fewer, the report shows each output, and its headline
does not say AC. More would not fit on a screen."""

GivenSolution = Callable[..., object] | str | os.PathLike[str] | Source
ProgramOpener = Callable[
    [Problem, Source, Sequence[Case], Options], contextlib.AbstractContextManager[Program]
]


@dataclass(frozen=True)
class CheckRequest:
    """What to check, and on which cases."""

    problem: Problem
    solution: GivenSolution
    options: Options
    cases: Sequence[Case] | None = None
    """The cases that replace the default suite and its fresh cases."""
    extra_cases: Sequence[Case] = ()
    """Cases that are run after the others."""
    partial: bool = False
    file: str | None = None
    """A glob for the solution among a folder's files."""


class _OpenSolution(NamedTuple):
    """A solution that is ready to run, and where it came from."""

    solution: Solution
    notes: Sequence[str] = ()
    """How it was chosen among several files."""
    path: str = ""
    """The file that it was read from, if there is one."""


def run_check(
    request: CheckRequest, display: Display, opener: ProgramOpener = open_program
) -> Report:
    """Make the whole report, and show on `display` what is known meanwhile."""
    problem, options = request.problem, request.options
    cases = [*(request.cases or problem.suite()), *request.extra_cases]
    with display, _open_solution(request, cases, opener) as (solution, notes, path):
        run = functools.partial(run_cases, solution, for_partial_credit=request.partial)
        progress = display.counter(len(cases), "progress-cases")
        results = run(cases, progress=progress, on_failure=display.show_failure)
        seed = None
        if request.cases is None and problem.can_generate and not first_failure(results):
            results, seed = _try_fresh_cases(problem, run, results)
        if seed is not None:
            key = "note-fresh-suite" if problem.is_built_in else "note-fresh-custom-suite"
            notes = [*notes, translate(key, problem=problem.name, seed=seed)]
        has_few_cases = request.cases is not None and len(cases) <= MAX_FEW_CASES
        display.show_count(solution, results, has_few_cases)

        report = make_report(solution, results, progress=lambda: display.status("progress-explain"))
        report = replace(
            report,
            notes=[*notes, *report.notes],
            seed=seed,
            has_few_cases=has_few_cases,
            is_hint_only=options.hint,
        )
        if options.wants_search and not report.passed and _can_be_edited(solution):
            report = _search_for_fix(solution, report, display)
    if options.hint:
        return report.as_hint()
    return _adapt_fix_to_file(report, path)


@contextlib.contextmanager
def _open_solution(
    request: CheckRequest, cases: Sequence[Case], opener: ProgramOpener
) -> Iterator[_OpenSolution]:
    problem, given, options = request.problem, request.solution, request.options
    if isinstance(given, str | os.PathLike):
        path = os.fsdecode(given)
        choice = find_solution_at(problem, path, options, request.file)
        if os.path.isdir(path):
            path = os.path.join(path, choice.path)
        with opener(problem, choice.source, cases, options) as program:
            yield _OpenSolution(program, choice.notes, path)
    elif request.file is not None:
        raise ValueError("file goes with the path of a folder")
    elif isinstance(given, Source):
        with opener(problem, given, cases, options) as program:
            yield _OpenSolution(program)
    elif callable(given):
        from ..running.functions.function import Function

        yield _OpenSolution(Function(problem, given, options))
    else:
        raise TypeError(
            f"the solution is a {type(given).__name__}, but must be a function (itself, not "
            "its result) or the path of a program"
        )


def _try_fresh_cases(
    problem: Problem, run: Callable[[Sequence[Case]], list[Result]], passed: list[Result]
) -> tuple[list[Result], int | None]:
    """Run unpredictable cases on a solution that has passed, and return the results to report.

    If one fails, the results are those of its whole suite, and that suite's seed is returned too.
    """
    seed = int.from_bytes(os.urandom(4), "big")
    failure = first_failure(run(problem.suite(seed, last=FRESH_CASES)))
    if failure is None:
        return passed, None
    suite = problem.suite(seed)
    # The whole suite is run, so that --seed reproduces the report. The first failure is kept, in
    # case a flaky program passes that case this time.
    return [failure if result.case == failure.case else result for result in run(suite)], seed


def _can_be_edited(solution: Solution) -> bool:
    """Whether it has source that the search can edit and run. A lambda or a method has none."""
    if not solution.is_in_process:
        return solution.source is not None
    source = None if solution.build_failure else solution.source
    return source is not None and source.function is not None


def _search_for_fix(solution: Solution, report: Report, display: Display) -> Report:
    """Add a fix to the report, if one is found.

    The verdict is already known, so Ctrl-C or a fault of the machine ends only the search.
    """
    started = time.monotonic()

    def show_progress() -> None:
        display.status("progress-fix", seconds=int(time.monotonic() - started))

    try:
        display.preview(report)
        from .repair import repaired

        return repaired(solution, report, progress=show_progress)
    except KeyboardInterrupt:
        return replace(report, fix_note=translate("report-search-interrupted"))
    except OSError as error:
        return replace(report, fix_note=translate("report-search-failed", reason=str(error)))


def _adapt_fix_to_file(report: Report, path: str) -> Report:
    """Give the fix the encoding and the line ends of its file, so that `patch` takes its diff."""
    if not (report.fix and report.code and os.path.isfile(path)):
        return report
    from .saved_file import SavedFile

    with contextlib.suppress(OSError, UnicodeError):
        saved = SavedFile.read(path)
        if saved.text == report.code.text:
            return replace(report, fix=saved.adapt_fix(report.fix, report.code.name), path=path)
    return replace(report, path=path)
