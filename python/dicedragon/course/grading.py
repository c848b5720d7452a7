"""`grade`, the way in from Python. The command takes the same path, through `updating`."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from .._native import Case
from ..problems import Problem
from .assignment import Assignment, CountedAttempt
from .gradebook import Gradebook
from .grader import Grader
from .overrides import Overrides
from .results.class_results import ClassResults
from .updating import Downloads, add_work

StrPath = str | os.PathLike[str]


def grade(
    problem: Problem | str | int,
    submissions: StrPath | Iterable[StrPath],
    *,
    seed: int | None = None,
    partial: bool | None = None,
    jobs: int | None = None,
    confined: bool = True,
    cases: Iterable[Case] | None = None,
    function: str | None = None,
    language: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    fix: bool | None = None,
    sanitize: bool | None = None,
    layout: str | None = None,
    file: str | None = None,
    locale: str | None = None,
    count: CountedAttempt | None = None,
    hint: bool | None = None,
) -> Gradebook:
    """Check every submission in folders or zips on the same cases, from a secret seed by default.

    It takes loose files, a folder per student, or a platform's download; `layout` names which.
    A score is 0 or 1, or with `partial` the share of cases passed. `count` is "newest" or "best",
    for the attempt that counts. `file` is a glob for the solution among a student's files, and
    `locale` the language of the pages. The other options are `check`'s, but `fix` is off. When the
    gradebook is saved into an existing folder, an option left as None keeps that folder's setting.
    """
    given = [submissions] if isinstance(submissions, str | os.PathLike) else submissions
    paths = [Path(path) for path in given]
    if not paths:
        raise ValueError("submissions is empty, but must name a folder or a zip")
    options = {
        "function": function,
        "language": language,
        "time_limit": time_limit,
        "memory_limit": memory_limit,
        "fix": fix,
        "hint": hint,
        "sanitize": sanitize,
    }
    overrides = Overrides(options, partial, file, locale, counted_attempt=count)
    results = overrides.apply(ClassResults(Assignment.create(problem, seed, cases)))
    grader = Grader(jobs, confined, secret=[*paths, *results.assignment.problem.secret_paths])
    update = add_work(results, Downloads(paths, layout), grader)
    return Gradebook(update.results, overrides, confined, update.messages)
