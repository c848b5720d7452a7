"""Taking downloads, or another ledger, into a ledger."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from .._native import Case
from ..running.options import Options
from ..translation import listed, translate, using_locale
from . import download, roster
from .assignment import Assignment
from .ledger import Ledger
from .marking import Marker, require_sources


class Wishes(NamedTuple):
    """What an instructor has asked for. The rest stays as a folder remembers it."""

    options: dict[str, Any]
    partial: bool | None = None
    file: str | None = None
    locale: str | None = None

    @classmethod
    def of(
        cls, partial: bool | None, file: str | None, locale: str | None, **options: Any
    ) -> Wishes:
        given = {name: value for name, value in options.items() if value is not None}
        with using_locale(locale):  # This refuses a locale that we lack.
            return cls(given, partial, file, locale)

    def granted(self, ledger: Ledger) -> Ledger:
        was = ledger.assignment
        assignment = replace(
            was,
            options=replace(was.options, **self.options),
            partial=was.partial if self.partial is None else self.partial,
            file=was.file if self.file is None else self.file or None,
        )
        return replace(ledger, assignment=assignment, locale=self.locale or ledger.locale)


def begun(problem: str | int, seed: int | None, cases: Iterable[Case] | None) -> Ledger:
    return Ledger(Assignment.of(problem, Options(), seed=seed, cases=cases))


def graded(
    ledger: Ledger,
    paths: Sequence[Path],
    layout: str | None,
    marker: Marker,
    *,
    without: Path | None = None,
    has_new_cases: bool = False,
) -> tuple[Ledger, list[str]]:
    """The ledger with these downloads in it and every mark up to date, and what to tell of it."""
    earlier, told = ledger.marks, list[str]()
    plain = [it.attempts[-1].origin for it in ledger.records if not it.student.platform]
    with contextlib.ExitStack() as stack:
        rosters = []
        for path in paths:
            entries = stack.enter_context(download.opened(path, without))
            found = roster.read(entries, str(path), not path.is_dir(), layout)
            if not found.submissions:
                raise ValueError(translate("course-empty", file=str(path)))
            if layout is None:
                roster.require_consistency(found, str(path), plain)
            rosters.append(found)
        for path, found in zip(paths, rosters, strict=True):
            ledger = _taken(ledger, os.path.basename(os.path.abspath(path)), found, marker, told)
    if has_new_cases:
        require_sources(ledger)
    return marker.settled(ledger, earlier), told


def merged(stored: Ledger, new: Ledger, wishes: Wishes, marker: Marker) -> Ledger:
    """`new` within `stored`, which must have the same cases."""
    attempts = ((record.student, attempt) for record in new.records for attempt in record.attempts)
    ledger = _ignoring(wishes.granted(stored).adding(attempts), new.ignored)
    return marker.settled(ledger, stored.marks)


def _taken(
    ledger: Ledger, name: str, found: roster.Roster, marker: Marker, told: list[str]
) -> Ledger:
    students = [submission.student for submission in found.submissions]
    attempts = marker.attempts(ledger, found.submissions, name)
    ledger = ledger.adding(zip(students, attempts, strict=True))

    digests = {attempt.digest for attempt in attempts}
    records = {it.student: it for it in map(ledger.record_of, students) if it}.values()
    told.append(translate("course-layout", file=name, layout=found.layout, count=len(records)))
    if found.ignored:
        told.append(
            translate("course-ignored", count=len(found.ignored), files=listed(found.ignored))
        )
    if older := [it.student.name for it in records if it.attempts[-1].digest not in digests]:
        told.append(translate("course-older", count=len(older), students=listed(older)))
    return _ignoring(ledger, [f"{name}/{each}" for each in found.ignored])


def _ignoring(ledger: Ledger, files: list[str]) -> Ledger:
    return replace(ledger, ignored=sorted({*ledger.ignored, *files}))
