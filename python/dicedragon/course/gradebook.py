"""`Gradebook`, through which users read, save and hand back a class's results."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .._native import Case
from ..translation import retranslate, translate
from .grader import Grader
from .handback import Handback, Homework, hand_back
from .outcome import Outcome
from .overrides import Overrides
from .results import corrections, pages
from .results.class_results import ClassResults
from .results.folder import read_results
from .updating import add_work_to_folder


class Graded(NamedTuple):
    """A student, and what grading found for the attempt that counts."""

    student: str
    student_id: str | None
    mark: Outcome
    """The outcome, under the name that was released for it. It holds a score, and no points."""


class Gradebook:
    """A class's results for one problem: what `grade` returns, or what a results folder holds."""

    def __init__(
        self,
        results: ClassResults,
        overrides: Overrides | None = None,
        confined: bool = True,
        messages: Sequence[str] = (),
    ) -> None:
        self._results = results
        # Saving into a folder may judge sources again, and does so as `grade` was asked to.
        self._overrides = overrides or Overrides({})
        self._confined = confined
        self._messages = messages

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Gradebook:
        """Read what has been graded into a folder, with its corrections."""
        results = read_results(Path(folder))
        if results is None or not results.records:
            raise ValueError(translate("course-no-gradebook", folder=os.fspath(folder)))
        return cls(corrections.apply(results, Path(folder)))

    @property
    def problem(self) -> str:
        return self._results.assignment.problem.name

    @property
    def cases(self) -> list[Case]:
        """What everyone was graded on. Keep them from students."""
        return list(self._results.assignment.cases)

    @property
    def graded(self) -> list[Graded]:
        """The attempt that counts for each student, before any correction."""
        return [
            Graded(standing.student.name, standing.student.id, standing.outcome)
            for standing in self._results.standings
        ]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row per student, ready for `pandas.DataFrame`."""
        return self._results.rows

    @property
    def ignored(self) -> list[str]:
        """The files and folders of the downloads that are in no row."""
        return list(self._results.ignored)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Add these attempts to a results folder, which must be new or have the same cases.

        The folder keeps its scoring and options, but for those that `grade` was given.
        """
        path, problem = Path(folder), self._results.assignment.problem
        grader = Grader(None, self._confined, secret=[path, *problem.secret_paths])
        add_work_to_folder(path, problem, self._results, self._overrides, grader)

    def handback(
        self,
        sheet: str | os.PathLike[str],
        out: str | os.PathLike[str],
        *,
        others: Sequence[Gradebook] = (),
        weights: Sequence[float] | None = None,
        column: str | None = None,
        points: float | None = None,
        late_penalty: float = 0,
    ) -> Handback:
        """Write the marks for a platform's exported sheet as `out`/grades.csv, and feedback.zip.

        `others` are the gradebooks of a homework's other problems. `weights` gives each problem's
        share of the points, this one's first; by default they are equal. `column` is the
        assignment's title, if the sheet has several. `points` replaces what the sheet says that it
        is worth. A late attempt loses `late_penalty` percent of its mark.
        """
        books = [self, *others]
        if not all(isinstance(book, Gradebook) for book in books):
            raise TypeError("others must hold only Gradebook, such as Gradebook.open(folder) gives")
        homework = Homework([book._results for book in books], weights, late_penalty)
        return hand_back(homework, Path(sheet), Path(out), column, points)

    def __repr__(self) -> str:
        return f"<Gradebook: {pages.summarize(self._results)}>"

    def _repr_html_(self) -> str:
        return pages.render_table(self._results, list(map(retranslate, self._messages)))
