"""One student's attempts at a problem, and which of them counts."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ...translation import retranslate, translate
from ..assignment import CountedAttempt
from ..downloads.submission import Student
from ..outcome import Outcome


class Attempt(NamedTuple):
    """A submission, once it has been graded."""

    outcome: Outcome
    is_late: bool = False
    digest: str = ""
    """The hash of its files, by which it is recognised in another download."""
    order: int | None = None
    """The platform's number or time for it."""
    origin: str = ""
    """What the download called the file or folder that was graded."""
    download: str = ""
    """The name of the download that it first came in."""
    glob: str | None = None
    """The assignment's `file` at the time that its source was chosen."""

    def is_newer_than(self, other: Attempt) -> bool:
        """Return whether the platform shows it to be later. Otherwise grading order decides."""
        if self.order is None or other.order is None:
            return self.is_late and not other.is_late
        return self.order > other.order


class Correction(NamedTuple):
    """An instructor's decision on one student, from corrections.csv."""

    score: float | None
    """The instructor's score, or None for a waiver of lateness, which leaves it to the grader."""
    reason: str


class StudentRecord(NamedTuple):
    """All that one student has handed in for a problem."""

    student: Student
    attempts: tuple[Attempt, ...]
    """Every attempt, the oldest first."""
    correction: Correction | None = None

    def find_attempt(self, digest: str) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.digest == digest), None)

    def is_penalised(self, attempt: Attempt) -> bool:
        """Return whether a late penalty applies. Any correction waives it."""
        return attempt.is_late and self.correction is None

    def add_attempt(self, student: Student, new: Attempt) -> StudentRecord:
        """Put an attempt in its place in time. The student's name follows their newest one."""
        attempts = list(self.attempts)
        known = self.find_attempt(new.digest)
        if known:
            new = _reconcile(known, new)
        if known and (known.order is None or not new.is_newer_than(known)):
            new = new._replace(order=known.order)
            attempts[attempts.index(known)] = new
        else:
            attempts = [attempt for attempt in attempts if attempt is not known]
            later = (place for place, attempt in enumerate(attempts) if attempt.is_newer_than(new))
            attempts.insert(next(later, len(attempts)), new)
        is_newest = attempts[-1] is new
        return self._replace(
            student=student if is_newest else self.student, attempts=tuple(attempts)
        )


def _reconcile(known: Attempt, new: Attempt) -> Attempt:
    """Merge two readings of the same files into one attempt."""
    # An extension takes lateness away, and no older download may bring it back.
    is_late = new.is_late and known.is_late
    if known.outcome.source and not new.outcome.source:
        return known._replace(is_late=is_late, order=new.order)
    return new._replace(is_late=is_late, download=known.download)


class Standing(NamedTuple):
    """Where a student stands: their record, and the attempt in it that counts."""

    record: StudentRecord
    attempt: Attempt

    @property
    def student(self) -> Student:
        return self.record.student

    @property
    def correction(self) -> Correction | None:
        return self.record.correction

    @property
    def outcome(self) -> Outcome:
        return self.attempt.outcome

    @property
    def is_late(self) -> bool:
        return self.attempt.is_late

    @property
    def later_without_solution(self) -> list[Attempt]:
        """The later attempts that replace nothing, since no solution was found in them."""
        return [
            attempt for attempt in self._later_attempts() if not attempt.outcome.can_replace_earlier
        ]

    @property
    def is_scored_by_hand(self) -> bool:
        return self.correction is not None and self.correction.score is not None

    @property
    def is_graded(self) -> bool:
        """Whether the grader or the instructor has judged the work."""
        return self.outcome.verdict != "SKIP" or self.is_scored_by_hand

    @property
    def score(self) -> float | None:
        """The score after any correction, or None if there is none yet."""
        if self.correction and self.correction.score is not None:
            return self.correction.score
        return self.outcome.score

    @property
    def notes(self) -> list[str]:
        """What the student and the instructor should know, in the current locale."""
        notes: list[str] = []
        if self.is_late:
            notes.append(translate("feedback-late"))
        if self.correction:
            key = "feedback-corrected" if self.is_scored_by_hand else "feedback-waived"
            notes.append(translate(key, reason=self.correction.reason))
        if not self.is_scored_by_hand:
            if any(attempt.outcome.can_replace_earlier for attempt in self._later_attempts()):
                notes.append(translate("feedback-best"))
            elif self.later_without_solution:
                notes.append(translate("feedback-passed-over"))
        return notes + list(map(retranslate, self.outcome.all_notes))

    def _later_attempts(self) -> Iterator[Attempt]:
        newest_first = reversed(self.record.attempts)
        return itertools.takewhile(lambda attempt: attempt is not self.attempt, newest_first)


def find_standing(
    record: StudentRecord, count: CountedAttempt, late_penalty: float = 0
) -> Standing:
    """Choose the attempt that counts, among those with a solution if there are any.

    The best attempt is the best after `late_penalty` percent is taken off those that are late.
    """
    solutions = [attempt for attempt in record.attempts if attempt.outcome.can_replace_earlier]
    if count == "newest" or not solutions:
        return Standing(record, (solutions or record.attempts)[-1])

    def merit(attempt: Attempt) -> tuple[float, bool, bool]:
        # An attempt that we failed to grade could be perfect. It counts, with no score, unless
        # another is known to be as good.
        outcome = attempt.outcome
        score = 1.0 if outcome.is_our_fault else outcome.score or 0.0
        if record.is_penalised(attempt):
            score *= 1 - late_penalty / 100
        return score, outcome.verdict != "SKIP", not attempt.is_late

    # Of equal attempts, `max` takes the first that it meets, which is the newest.
    return Standing(record, max(reversed(solutions), key=merit))
