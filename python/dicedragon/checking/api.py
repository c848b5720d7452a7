"""`dicedragon.check`, which turns its arguments into a request for `pipeline`."""

from __future__ import annotations

from collections.abc import Iterable

from .._native import Case
from ..problems import Problem, find_problem
from ..running.options import Options, validate_cases
from .pipeline import CheckRequest, GivenSolution, run_check
from .progress import current_display
from .report import Report


def check(
    problem: Problem | str | int,
    solution: GivenSolution,
    *,
    cases: Iterable[Case] | None = None,
    function: str | None = None,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    fix: bool = True,
    hint: bool = False,
    sanitize: bool = True,
    partial: bool = False,
    file: str | None = None,
) -> Report:
    """Run a solution over a suite. If it fails, find the line, a fix, the mistake and an input.

    `solution` is a function, which is called in this process, or the path of a program, a notebook
    or a folder, which runs confined. With `function`, that function of a Python file is called.
    In a folder, `file` is a glob for the solution. `cases` replaces the default suite. The limits
    are in seconds and MB, and default to the judge's. With `hint`, the report gives the line and
    the kind of change, but not the fix. Use `partial` to give partial credit: every case then
    counts, however slow a wrong solution is.
    """
    problem = find_problem(problem)
    request = CheckRequest(
        problem,
        solution,
        Options(function, language, time_limit, memory_limit, sanitize, fix, hint),
        cases=None if cases is None else validate_cases(problem, cases),
        partial=partial,
        file=file,
    )
    return run_check(request, current_display())
