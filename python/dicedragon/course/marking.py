"""Bringing a ledger up to date, on all cores and with no run that could be spared."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ..checking.progress import counter
from ..running.context import RunContext
from ..running.parallel import core_count, map_in_order
from ..running.sandboxes.confinement import require_confinement
from ..running.sandboxes.factory import SharedTools
from ..translation import translate
from . import work
from .ledger import Attempt, Ledger, Record
from .mark import Mark, Text
from .roster import Submission

Given = TypeVar("Given")
Made = TypeVar("Made")


class Marker:
    def __init__(self, jobs: int | None, confined: bool, secret: Sequence[Path]) -> None:
        if jobs is not None and (not isinstance(jobs, int) or jobs < 1):
            raise ValueError(translate("error-not-positive", name="jobs", found=repr(jobs)))
        self._jobs, self._conditions = jobs or core_count(), RunContext(1, confined, secret)
        self.judged = 0
        """How many programs it has run over the cases."""

    def attempts(
        self, ledger: Ledger, submissions: list[Submission], download: str
    ) -> list[Attempt]:
        """One for each, with its source found, unless the ledger has that already."""
        assignment = ledger.assignment

        def attempt(submission: Submission, conditions: RunContext) -> Attempt:
            digest = work.digest(submission.entries, submission.version)
            record = ledger.record_of(submission.student)
            known = record.attempt(digest) if record else None
            mark = known.mark if known and known.glob == assignment.file else None
            if not (mark and mark.source and mark.terms == assignment.terms):
                mark = assignment.found(submission.entries, conditions)
            origin, order = submission.origin_of(mark.file or ""), submission.order
            return Attempt(
                mark, submission.is_late, digest, order, origin, download, assignment.file
            )

        return self._each(attempt, submissions)

    def settled(self, ledger: Ledger, earlier: Iterable[Mark]) -> Ledger:
        """With every source judged under its assignment. `earlier` marks may serve again."""
        assignment = ledger.assignment
        known = {key: it for it in earlier if assignment.is_current(it) for key in _serves(it)}
        waiting: dict[Text, list[Mark]] = {}
        for mark in ledger.marks:
            source = None if assignment.is_current(mark) else mark.source
            if source and source not in known and _nameless(source) not in known:
                waiting.setdefault(_nameless(source), []).append(mark)

        def judged(source: Text, conditions: RunContext) -> Mark:
            # Messages quote the file's name, which must not be a classmate's.
            first, *others = waiting[source]
            is_shared = any(other.source != first.source for other in others)
            mark = replace(first, source=source) if is_shared else first
            return assignment.judged(mark, conditions)

        fresh = dict(zip(waiting, self._each(judged, list(waiting)), strict=True))
        self.judged += len(fresh)

        def current(mark: Mark) -> Mark:
            if mark.source and not assignment.is_current(mark):
                nameless = _nameless(mark.source)
                mark = mark.taking(known.get(mark.source) or known.get(nameless) or fresh[nameless])
            return assignment.scored(mark)

        ledger = ledger.with_marks(current)
        return replace(ledger, records=list(map(_without_twin, ledger.records)))

    def _each(self, do: Callable[[Given, RunContext], Made], things: list[Given]) -> list[Made]:
        def one(thing: Given, cancelled: Callable[[], bool]) -> Made:
            return do(
                thing, replace(self._conditions, is_cancelled=cancelled, shared_tools=commons)
            )

        if things and self._conditions.confined:
            require_confinement(self._conditions.secret_paths)
        made = []
        with (
            SharedTools(self._jobs) as commons,
            counter(len(things), "submissions") as progress,
            contextlib.closing(map_in_order(one, things, self._jobs)) as done,
        ):
            for each in done:
                made.append(each)
                progress()
        return made


def require_sources(ledger: Ledger) -> None:
    """Raises unless everyone who has a grade could be graded again."""
    names = [
        it.student.name for it in ledger.records if it.mark.verdict != "SKIP" and not it.mark.source
    ]
    if names:
        raise ValueError(translate("course-no-sources", count=len(names), first=names[0]))


def _nameless(source: Text) -> Text:
    """Equal for sources that run alike. Companions may import the main file by its name."""
    if source.companions:
        return source
    return source._replace(name=f"solution{os.path.splitext(source.name)[1]}")


def _serves(mark: Mark) -> list[Text]:
    """The sources that a mark is right for. One that says nothing quotes no file's name."""
    if mark.source is None:
        return []
    is_silent = mark.verdict == "AC" and not mark.notes
    return [mark.source, _nameless(mark.source)] if is_silent else [mark.source]


def _without_twin(record: Record) -> Record:
    """An attempt from format 1 gives way to itself, once it has been graded with its files."""

    def outcome(attempt: Attempt) -> object:
        return attempt.mark.file, attempt.mark.verdict, attempt.is_late

    seen = {outcome(attempt) for attempt in record.attempts if attempt.digest}
    kept = (it for it in record.attempts if it.digest or outcome(it) not in seen)
    return record._replace(attempts=tuple(kept))
