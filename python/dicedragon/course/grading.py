"""`grade`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from .._native import Case
from ..translation import translate
from . import corrections, intake, results
from .gradebook import Gradebook
from .intake import Wishes
from .ledger import Ledger
from .marking import Marker

Download = str | os.PathLike[str]


def grade(
    problem: str | int,
    submissions: Download | Iterable[Download],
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
) -> Gradebook:
    """Check every submission in folders or zips on the same cases, from a secret seed by default.

    It takes loose files, a folder per student, or a platform's download; `layout` names which.
    A score is 0 or 1, or with `partial` the share of cases passed. `file` is a glob for the
    solution among a student's files, and `locale` the language of the pages. The other options are
    `check`'s, but `fix` is off. What is left as None yields to a folder that the book is saved in.
    """
    given = [submissions] if isinstance(submissions, str | os.PathLike) else submissions
    paths = [Path(each) for each in given]
    if not paths:
        raise ValueError("submissions is empty, but must name a folder or a zip")
    limits = {"time_limit": time_limit, "memory_limit": memory_limit}
    wishes = Wishes.of(
        partial,
        file,
        locale,
        function=function,
        language=language,
        fix=fix,
        sanitize=sanitize,
        **limits,
    )
    ledger = wishes.granted(intake.begun(problem, seed, cases))
    ledger, told = intake.graded(ledger, paths, layout, Marker(jobs, confined, paths))
    return Gradebook(ledger, wishes, confined, told)


def grade_into(
    path: Path,
    fresh: Ledger,
    downloads: Sequence[Path],
    wishes: Wishes,
    marker: Marker,
    *,
    layout: str | None,
    sets_cases: bool,
    sets_options: bool,
    again: bool,
) -> tuple[Ledger, list[str]]:
    """Add downloads to a results folder, and tell what was done.

    The cases and options are the folder's if it has any, unless `fresh` is said to set them.
    """
    if any(each.resolve() == path.resolve() for each in downloads):
        raise ValueError(translate("course-into-a-download", folder=str(path)))
    with results.held(path, fresh.assignment.problem) as (folder, stored):
        if not downloads and not (stored and stored.records):
            raise ValueError(translate("course-nothing-to-grade", folder=str(path)))
        ledger = stored or fresh
        was = ledger.assignment
        cases = (fresh.assignment if sets_cases else was).cases
        assignment = replace(fresh.assignment if sets_options else was, cases=cases)
        ledger = wishes.granted(replace(ledger, assignment=assignment))
        if again:
            ledger = ledger.with_marks(lambda mark: replace(mark, terms=""))
        if stored:
            corrections.applied(ledger, path)  # A slip in them is better found before the wait.
        has_new_cases = set(cases) != set(was.cases)
        ledger, told = intake.graded(
            ledger, downloads, layout, marker, without=path, has_new_cases=has_new_cases
        )
        return results.write(folder, ledger), told
