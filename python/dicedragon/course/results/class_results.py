"""Every student's attempts at one assignment, as an immutable value. Nothing removes an attempt."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..assignment import Assignment
from ..downloads.submission import Student
from ..outcome import Outcome
from .copies import list_copies
from .records import Attempt, Standing, StudentRecord, find_standing

NOTE_SEPARATOR = " | "
"""What stands between the notes in a row. A line break would be hidden in a spreadsheet's cell."""


@dataclass(frozen=True)
class ClassResults:
    assignment: Assignment
    records: list[StudentRecord] = field(default_factory=list)
    """One for each student, in order of name."""
    locale: str | None = None
    """The language of its pages. It is None until one is asked for, or a folder is written."""
    ignored: list[str] = field(default_factory=list)
    """The files of downloads that are in no attempt."""

    def find_record(self, student: Student) -> StudentRecord | None:
        return self._by_identity.get(student.identity)

    def add_attempts(self, attempts: Iterable[tuple[Student, Attempt]]) -> ClassResults:
        records = dict(self._by_identity)
        for student, attempt in attempts:
            record = records.get(student.identity) or StudentRecord(student, ())
            records[student.identity] = record.add_attempt(student, attempt)
        return self.with_records(records.values())

    def add_ignored(self, files: Iterable[str]) -> ClassResults:
        return replace(self, ignored=sorted({*self.ignored, *files}))

    def merge(self, other: ClassResults) -> ClassResults:
        """Add the attempts of other results on the same cases."""
        attempts = (
            (record.student, attempt) for record in other.records for attempt in record.attempts
        )
        return self.add_attempts(attempts).add_ignored(other.ignored)

    def with_records(self, records: Iterable[StudentRecord]) -> ClassResults:
        def by_name(record: StudentRecord) -> tuple[str, str]:
            return record.student.name.casefold(), str(record.student)

        return replace(self, records=sorted(records, key=by_name))

    def map_outcomes(self, change: Callable[[Outcome], Outcome]) -> ClassResults:
        def change_record(record: StudentRecord) -> StudentRecord:
            attempts = (each._replace(outcome=change(each.outcome)) for each in record.attempts)
            return record._replace(attempts=tuple(attempts))

        return replace(self, records=list(map(change_record, self.records)))

    @property
    def outcomes(self) -> list[Outcome]:
        """The outcome of every attempt, whether it counts or not."""
        return [attempt.outcome for record in self.records for attempt in record.attempts]

    @functools.cached_property
    def standings(self) -> list[Standing]:
        """The attempt that counts, for each record."""
        return [find_standing(record, self.assignment.count) for record in self.records]

    @functools.cached_property
    def same_as(self) -> list[str]:
        """For each record, the students who handed in the same program."""
        return list_copies(self.standings)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The table that `Gradebook.rows` gives and grades.csv holds."""
        return [
            {
                "student": standing.student.name,
                "student_id": standing.student.id,
                "file": standing.outcome.file,
                "language": standing.outcome.language,
                "verdict": standing.outcome.verdict,
                "passed": standing.outcome.passed,
                "total": standing.outcome.total,
                "score": standing.score,
                "mistake": standing.outcome.mistake,
                "notes": NOTE_SEPARATOR.join(standing.notes),
                "late": standing.is_late,
                "attempts": len(standing.record.attempts),
                "same_as": same_as,
            }
            for standing, same_as in zip(self.standings, self.same_as, strict=True)
        ]

    @functools.cached_property
    def _by_identity(self) -> dict[tuple[str, str], StudentRecord]:
        return {record.student.identity: record for record in self.records}
