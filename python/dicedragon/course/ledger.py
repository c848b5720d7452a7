"""Every student's attempts at one assignment. Adding to a ledger never removes any."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from .._native.syntax import fingerprint
from ..translation import listed, retranslate, translate
from .assignment import Assignment
from .mark import Mark, Text
from .platforms.base import Student

MOST_COPIES = 20
"""How many students `same_as` names."""


class Attempt(NamedTuple):
    mark: Mark
    is_late: bool = False
    digest: str = ""
    """Of its files. Empty if it comes from format 1, which kept none."""
    order: int | None = None
    """The platform's number or time for it."""
    origin: str = ""
    """What the download called the file or folder that was graded."""
    download: str = ""
    glob: str | None = None
    """The assignment's `file` when its source was chosen."""

    def is_after(self, other: Attempt) -> bool:
        """False if only the order of grading can tell."""
        if self.order is None or other.order is None:
            return self.is_late and not other.is_late
        return self.order > other.order


class Correction(NamedTuple):
    score: float
    reason: str


class Record(NamedTuple):
    student: Student
    attempts: tuple[Attempt, ...]
    """The oldest first. The last one counts."""
    correction: Correction | None = None

    @property
    def mark(self) -> Mark:
        return self.attempts[-1].mark

    @property
    def is_late(self) -> bool:
        return self.attempts[-1].is_late

    @property
    def score(self) -> float | None:
        return self.correction.score if self.correction else self.mark.score

    @property
    def notes(self) -> list[str]:
        notes = [translate("mark-late")] * self.is_late
        if self.correction:
            notes.append(translate("mark-corrected", reason=self.correction.reason))
        return notes + list(map(retranslate, self.mark.all_notes))

    def attempt(self, digest: str) -> Attempt | None:
        return next((each for each in self.attempts if each.digest == digest), None)

    def adding(self, student: Student, new: Attempt) -> Record:
        attempts = list(self.attempts)
        known = self.attempt(new.digest)
        if known:
            place = attempts.index(known)
            del attempts[place]
            # An extension takes lateness away, and no older download may bring it back.
            new = new._replace(is_late=new.is_late and known.is_late, download=known.download)
            if known.mark.source and not new.mark.source:
                new = known._replace(is_late=new.is_late, order=new.order)
        if known and (known.order is None or not new.is_after(known)):
            new = new._replace(order=known.order)
        else:
            place = next((i for i, it in enumerate(attempts) if it.is_after(new)), len(attempts))
        attempts.insert(place, new)
        is_newest = attempts[-1] is new and new.digest
        return Record(student if is_newest else self.student, tuple(attempts), self.correction)


@dataclass(frozen=True)
class Ledger:
    assignment: Assignment
    records: list[Record] = field(default_factory=list)
    """In order of name."""
    locale: str | None = None
    """Of its pages."""
    ignored: list[str] = field(default_factory=list)
    """The files of downloads that are in no attempt."""

    def record_of(self, student: Student) -> Record | None:
        """Format 1 kept ids but not whose they were, so such a record fits on any platform."""
        for known in (student, unplaced(student)):
            if known.identity in self._by_key:
                return self._by_key[known.identity]
        unplaced_ones = self._unplaced_by_id.get(student.id, [])
        return unplaced_ones[0] if len(unplaced_ones) == 1 and student.platform else None

    def adding(self, attempts: Iterable[tuple[Student, Attempt]]) -> Ledger:
        records = dict(self._by_key)
        for student, attempt in attempts:
            before = self.record_of(student)
            record = records.pop(student.identity, None)
            record = record or (before and records.pop(before.student.identity, None))
            record = (record or Record(student, ())).adding(student, attempt)
            if student.platform and not record.student.platform:
                record = record._replace(student=student)
            records[record.student.identity] = record
        ordered = sorted(
            records.values(), key=lambda it: (it.student.name.casefold(), str(it.student))
        )
        return replace(self, records=ordered)

    def with_marks(self, change: Callable[[Mark], Mark]) -> Ledger:
        def changed(record: Record) -> Record:
            attempts = (it._replace(mark=change(it.mark)) for it in record.attempts)
            return record._replace(attempts=tuple(attempts))

        return replace(self, records=list(map(changed, self.records)))

    @property
    def marks(self) -> list[Mark]:
        return [attempt.mark for record in self.records for attempt in record.attempts]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "student": record.student.name,
                "student_id": record.student.id,
                "file": record.mark.file,
                "language": record.mark.language,
                "verdict": record.mark.verdict,
                "passed": record.mark.passed,
                "total": record.mark.total,
                "score": record.score,
                "mistake": record.mark.mistake,
                "notes": " ".join(record.notes),
                "late": record.is_late,
                "attempts": len(record.attempts),
                "same_as": same_as,
            }
            for record, same_as in zip(self.records, self.same_as, strict=True)
        ]

    @functools.cached_property
    def same_as(self) -> list[str]:
        """For each record, who else handed in that program, but for names, comments and layout."""
        shape, names = functools.cache(_shape), Counter(it.student.name for it in self.records)
        shapes = [shape(record.mark.source) for record in self.records]
        groups: dict[object, list[tuple[str, str]]] = {}
        for (student, attempts, _), key in zip(self.records, shapes, strict=True):
            is_clear = names[student.name] == 1 or not student.id
            label = student.name if is_clear else f"{student.name} ({student.id})"
            groups.setdefault(key, []).append((attempts[-1].origin, label))

        def others(record: Record, key: object) -> str:
            # Partners share one submission, and that is no copy.
            own, group = record.attempts[-1].origin, groups[key][: 2 * MOST_COPIES] if key else []
            return listed([label for origin, label in group if origin != own], MOST_COPIES, "; ")

        return list(map(others, self.records, shapes))

    @functools.cached_property
    def _by_key(self) -> dict[object, Record]:
        return {record.student.identity: record for record in self.records}

    @functools.cached_property
    def _unplaced_by_id(self) -> dict[str | None, list[Record]]:
        found: dict[str | None, list[Record]] = {}
        for record in self.records:
            if record.student.id and not record.student.platform:
                found.setdefault(record.student.id, []).append(record)
        return found


def unplaced(student: Student) -> Student:
    """The same student, as known without their platform."""
    key = student.name if student.id is None else f"{student.name}/{student.id}"
    return student._replace(platform="", key=key)


def _shape(source: Text | None) -> tuple[str, ...]:
    """Empty if there is no program to compare."""
    texts = [source.text, *(text for _, text in source.companions)] if source else []
    shapes = (fingerprint(source.language, text) for text in texts if source)
    return tuple(shape for shape in shapes if shape.strip())
