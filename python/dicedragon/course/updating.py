"""Adding new work to a class's results, in memory or in a results folder.

New work is either `Downloads` to grade, or results that were graded elsewhere. `add_work` serves
`grade`. `add_work_to_folder` wraps it, and is the one way into a results folder, for both the
command and `Gradebook.save`.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..problems import Problem
from ..translation import listed, translate
from .assignment import Assignment
from .compatibility.format1 import join_records
from .downloads.download import open_download
from .downloads.layout import Roster, read_roster, require_same_layout
from .grader import Grader
from .overrides import Overrides
from .results import corrections
from .results.class_results import ClassResults
from .results.folder import lock_results_folder, read_results, write_results


class Downloads(NamedTuple):
    """The folders and zips that are to be graded."""

    paths: Sequence[Path]
    layout: str | None
    """The layout that the instructor named for them, if any."""


class Update(NamedTuple):
    """The results after some work has been added."""

    results: ClassResults
    messages: list[str]
    """What the instructor is told about each download."""


def add_work(
    results: ClassResults,
    work: Downloads | ClassResults,
    grader: Grader,
    folder: Path | None = None,
) -> Update:
    """Add the work, and bring every outcome up to date.

    `folder` is the results folder, which is skipped if it lies inside a download.
    """
    earlier = results.outcomes
    if isinstance(work, Downloads):
        results, messages = _add_downloads(results, work, grader, folder)
    else:
        results, messages = results.merge(work), []
    results = join_records(grader.judge_all(results, earlier))
    return Update(results, [*messages, *_list_students_to_review(results)])


def add_work_to_folder(
    path: Path,
    problem: Problem,
    work: Downloads | ClassResults,
    overrides: Overrides,
    grader: Grader,
) -> Update:
    """Add the work to what a folder holds for this problem, if anything, and write the folder."""
    if isinstance(work, Downloads) and path.resolve() in map(Path.resolve, work.paths):
        raise ValueError(translate("course-into-a-download", folder=str(path)))
    with lock_results_folder(path, problem.name) as folder:
        stored = read_results(path)
        _require_compatible(path, stored, problem, work)
        if stored:
            # This only validates corrections.csv, so that an error shows before the long run.
            corrections.apply(stored, path)
        before = overrides.apply(_starting_results(stored, problem, work, overrides))
        results, messages = add_work(before, work, grader, path)
        if stored and not results.assignment.has_same_cases(stored.assignment):
            _require_sources(results)
            if overrides.new_cases is None:
                messages.append(translate("course-problem-changed", problem=problem.name))
        return Update(write_results(folder, results), messages)


def _starting_results(
    stored: ClassResults | None,
    problem: Problem,
    work: Downloads | ClassResults,
    overrides: Overrides,
) -> ClassResults:
    """Return the results that the work is added to, under the problem as it is now."""
    if stored is None:
        if isinstance(work, ClassResults):
            return work
        return ClassResults(overrides.new_cases or Assignment.create(problem))
    if isinstance(work, Downloads) and overrides.new_cases is None:
        return replace(stored, assignment=stored.assignment.with_current_problem(problem))
    return replace(stored, assignment=replace(stored.assignment, problem=problem))


def _require_compatible(
    path: Path, stored: ClassResults | None, problem: Problem, work: Downloads | ClassResults
) -> None:
    """Raise if the work does not belong in the folder, or if there is nothing to grade."""
    if stored and (name := stored.assignment.problem.name) != problem.name:
        raise ValueError(translate("folder-other-problem", folder=str(path), problem=name))
    if isinstance(work, Downloads):
        if not work.paths and not (stored and stored.records):
            raise ValueError(translate("course-nothing-to-grade", folder=str(path)))
    elif stored and not work.assignment.has_same_cases(stored.assignment):
        raise ValueError(translate("course-other-cases", folder=str(path)))


def _list_students_to_review(results: ClassResults) -> Iterator[str]:
    groups = {
        "course-passed-over": [each for each in results.standings if each.later_without_solution],
        "course-originals": [each for each in results.standings if each.outcome.solves_original],
    }
    for key, standings in groups.items():
        if names := [standing.student.name for standing in standings]:
            yield translate(key, count=len(names), students=listed(names))


def _require_sources(results: ClassResults) -> None:
    """Raise if someone's score could not follow a change of cases, for want of their source."""
    names = [
        standing.student.name
        for standing in results.standings
        if standing.outcome.verdict != "SKIP" and standing.outcome.source is None
    ]
    if names:
        raise ValueError(translate("course-no-sources", count=len(names), first=names[0]))


def _add_downloads(
    results: ClassResults, downloads: Downloads, grader: Grader, folder: Path | None
) -> Update:
    paths_without_platform = [
        record.attempts[-1].origin for record in results.records if not record.student.platform
    ]
    messages = []
    with contextlib.ExitStack() as stack:
        # Every layout is read before anything is run, so that an ambiguous one is raised at once.
        rosters = []
        for path in downloads.paths:
            entries = stack.enter_context(open_download(path, folder))
            roster = read_roster(entries, str(path), downloads.layout, is_zip=not path.is_dir())
            if not roster.submissions:
                raise ValueError(translate("course-empty", file=str(path)))
            if downloads.layout is None:
                require_same_layout(roster, str(path), paths_without_platform)
            rosters.append(roster)
        for path, roster in zip(downloads.paths, rosters, strict=True):
            name = os.path.basename(os.path.abspath(path))
            results, new_messages = _add_roster(results, name, roster, grader)
            messages += new_messages
    return Update(results, messages)


def _add_roster(results: ClassResults, name: str, roster: Roster, grader: Grader) -> Update:
    students = [submission.student for submission in roster.submissions]
    attempts = grader.make_attempts(results, roster.submissions, name)
    results = results.add_attempts(zip(students, attempts, strict=True))
    results = results.add_ignored(f"{name}/{file}" for file in roster.ignored)

    identities = {student.identity for student in students}
    messages: list[str] = [
        translate("course-layout", file=name, layout=roster.layout, count=len(identities))
    ]
    if ignored := roster.ignored:
        messages.append(translate("course-ignored", count=len(ignored), files=listed(ignored)))
    digests = {attempt.digest for attempt in attempts}
    with_newer_attempt = [
        standing.student.name
        for standing in results.standings
        if standing.student.identity in identities
        and standing.attempt.digest not in digests
        and not standing.later_without_solution
    ]
    if with_newer_attempt and results.assignment.count == "newest":
        names = listed(with_newer_attempt)
        messages.append(translate("course-older", count=len(with_newer_attempt), students=names))
    return Update(results, messages)
