"""A class's results."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from .._native import Case
from ..translation import retranslate, translate
from . import corrections, format1, handback, intake, pages, results
from .intake import Wishes
from .ledger import Ledger
from .mark import Mark
from .marking import Marker


class Graded(NamedTuple):
    student: str
    student_id: str | None
    mark: Mark


class Gradebook:
    """The outcome of `grade`, or what a results folder holds."""

    def __init__(
        self,
        ledger: Ledger,
        wishes: Wishes | None = None,
        confined: bool = True,
        told: Sequence[str] = (),
    ) -> None:
        self._ledger, self._wishes = ledger, wishes or Wishes({})
        self._confined, self._told = confined, told

    @classmethod
    def open(cls, folder: str | os.PathLike[str]) -> Gradebook:
        """What has been graded into a folder, with its corrections."""
        ledger = results.read(Path(folder))
        if ledger is None or not ledger.records:
            raise ValueError(translate("course-no-gradebook", folder=os.fspath(folder)))
        return cls(corrections.applied(ledger, Path(folder)))

    @property
    def problem(self) -> str:
        return self._ledger.assignment.problem

    @property
    def cases(self) -> list[Case]:
        """What everyone was graded on. Keep them from students."""
        return list(self._ledger.assignment.cases)

    @property
    def graded(self) -> list[Graded]:
        """The attempt that counts for each student, before any correction."""
        return [Graded(it.student.name, it.student.id, it.mark) for it in self._ledger.records]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A row per student, ready for `pandas.DataFrame`."""
        return self._ledger.rows

    @property
    def ignored(self) -> list[str]:
        """The files and folders of the downloads that are in no row."""
        return list(self._ledger.ignored)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Add these attempts to a results folder, which must be new or have the same cases.

        The folder keeps its scoring and options, but for those that `grade` was given.
        """
        path = Path(folder)
        with results.held(path, self.problem) as (output, stored):
            ledger = self._ledger
            if stored and set(stored.assignment.cases) != set(self.cases):
                raise ValueError(translate("course-other-cases", folder=os.fspath(folder)))
            if stored:
                marker = Marker(None, self._confined, [path])
                ledger = intake.merged(stored, ledger, self._wishes, marker)
            results.write(output, ledger)

    def handback(
        self,
        sheet: str | os.PathLike[str],
        out: str | os.PathLike[str],
        *,
        column: str | None = None,
        points: float | None = None,
        late_penalty: float = 0,
    ) -> handback.Handback:
        """Fill in the sheet that a platform exported, as `out`/grades.csv, beside feedback.zip.

        `column` is the assignment's title, if the sheet has several. `points` replaces what the
        sheet says that it is worth. A late attempt loses `late_penalty` percent of its mark.
        """
        return handback.write(self._ledger, Path(sheet), Path(out), column, points, late_penalty)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "graded" in state:
            state = vars(Gradebook(format1.from_pickle(**state)))
        vars(self).update(state)

    def __repr__(self) -> str:
        return f"<Gradebook: {pages.summary(self._ledger)}>"

    def _repr_html_(self) -> str:
        return pages.table(self._ledger, list(map(retranslate, self._told)))
