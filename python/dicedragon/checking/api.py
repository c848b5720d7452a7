"""`check`."""

from __future__ import annotations

import contextlib
import functools
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from .._native import Case
from ..problems import Problem, find_problem
from ..running.options import Options, validate_cases
from ..running.programs import open_program
from ..running.result import Result, first_failure
from ..running.solution import Solution
from ..sources import Source
from ..translation import translate
from .choice import find_solution_at
from .judge import explained
from .progress import Screen, screen
from .report import Report
from .scoring import run_cases

FRESH = 12
"""How many unpredictable cases a solution must pass, after the suite that anyone can look up."""

Checked = Callable[..., object] | str | os.PathLike[str] | Source


def check(
    problem: Problem | str | int,
    solution: Checked,
    *,
    cases: Iterable[Case] | None = None,
    function: str | None = None,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    fix: bool = True,
    sanitize: bool = True,
    partial: bool = False,
    file: str | None = None,
) -> Report:
    """Run a solution over a suite. If it fails, find the line, a fix, the mistake and an input.

    `solution` is a function, which is called in this process, or the path of a program, a notebook
    or a folder, which runs confined. With `function`, that function of a Python file is called.
    In a folder, `file` is a glob for the solution. `cases` replaces the default suite. The limits
    are in seconds and MB, and default to the judge's. Use `partial` when the score is to be a mark:
    every case then counts, however slow a wrong solution is.
    """
    problem = find_problem(problem)
    own = None if cases is None else validate_cases(problem, cases)
    options = Options(function, language, time_limit, memory_limit, sanitize, fix)
    return checked(problem, solution, options, screen(), cases=own, partial=partial, file=file)


def checked(
    problem: Problem,
    solution: Checked,
    options: Options,
    shown_on: Screen,
    *,
    cases: list[Case] | None = None,
    more: Sequence[Case] = (),
    partial: bool = False,
    file: str | None = None,
) -> Report:
    """`check`, on a given screen. `more` follow the cases or the suite."""
    everything = [*(cases or problem.suite()), *more]
    with shown_on, _opened(problem, solution, everything, options, file) as (runner, notes):
        progress = shown_on.counter(len(everything), "progress-cases")
        run = functools.partial(run_cases, runner, for_a_mark=partial)
        results, seed = run(everything, progress=progress), None
        if cases is None and not first_failure(results):
            results, seed = _with_fresh_cases(problem, run, results)
        if seed is not None:
            notes = [*notes, translate("note-fresh-suite", problem=problem.name, seed=seed)]
        report = explained(runner, results)
        report = replace(report, notes=[*notes, *report.notes], seed=seed)
        if options.fix and not report and _can_be_edited(runner):
            return _repaired(runner, report, shown_on)
        return report


def _with_fresh_cases(
    problem: Problem, run: Callable[[Sequence[Case]], list[Result]], passed: list[Result]
) -> tuple[list[Result], int | None]:
    """The results that stand, and the seed of the fresh suite if they are of that."""
    seed = int.from_bytes(os.urandom(4), "big")
    fresh = problem.suite(seed)
    failure = first_failure(run(fresh[-FRESH:]))
    if failure is None:
        return passed, None
    # The failure stands even if it does not happen twice.
    return [failure if each.case == failure.case else each for each in run(fresh)], seed


def _can_be_edited(solution: Solution) -> bool:
    """A function must be one that a file can define."""
    text = None if solution.build_failure and solution.is_in_process else solution.source
    return text is not None and (text.function is not None or not solution.is_in_process)


def _repaired(solution: Solution, report: Report, shown_on: Screen) -> Report:
    """The verdict is out, and neither Ctrl-C nor a fault of this machine's takes it back."""
    began = time.monotonic()

    def progress() -> None:
        shown_on.status("progress-fix", seconds=int(time.monotonic() - began))

    try:
        shown_on.preview(report)
        from .repair import repaired

        return repaired(solution, report, progress=progress)
    except (KeyboardInterrupt, OSError):
        return report


@contextlib.contextmanager
def _opened(
    problem: Problem, solution: Checked, cases: list[Case], options: Options, file: str | None
) -> Iterator[tuple[Solution, list[str]]]:
    """The solution, ready to run, and how it was found."""
    notes: list[str] = []
    if isinstance(solution, str | os.PathLike):
        _, solution, notes = find_solution_at(problem, os.fsdecode(solution), options, file)
    elif file is not None:
        raise ValueError("file goes with the path of a folder")
    if isinstance(solution, Source):
        with open_program(problem, solution, cases, options) as program:
            yield program, notes
    elif callable(solution):
        from ..running.functions.function import Function

        yield Function(problem, solution, options), notes
    else:
        raise TypeError(
            f"the solution is a {type(solution).__name__}, but must be a function (itself, not "
            "its result) or the path of a program"
        )
