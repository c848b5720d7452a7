"""A homework of one or more problems, and the mark that a student earns on it."""

from __future__ import annotations

import math
import numbers
from collections.abc import Sequence
from typing import NamedTuple

from ...translation import translate
from ..downloads.submission import Student
from ..results.class_results import ClassResults
from ..results.feedback import Points
from ..results.records import Attempt, Correction, Standing, StudentRecord, find_standing


class Part(NamedTuple):
    """What a student earned on one problem."""

    problem: str
    worth: float
    standing: Standing | None
    """The student's standing, or None if the problem's results do not have them."""
    penalty: float = 0
    """The percentage that lateness has cost."""

    @property
    def is_missing(self) -> bool:
        """Whether the student handed in nothing for this problem."""
        if self.standing is None:
            return True
        return self.standing.outcome.has_no_solution and not self.standing.is_scored_by_hand

    @property
    def points(self) -> Points | None:
        """What it earned, or None if it was not graded."""
        if self.standing is None or self.standing.score is None or not self.standing.is_graded:
            return None
        earned = self.standing.score * self.worth * (1 - self.penalty / 100)
        return Points(earned, self.worth, self.penalty)


class Mark(NamedTuple):
    """What a student earned on the whole homework."""

    parts: list[Part]
    newest_attempts: list[Attempt]
    """What the student handed in last, as it was graded for each problem."""
    may_be_late: bool
    """Whether the sheet shows a late upload, but an earlier one counts and is taken as on time."""

    @property
    def student(self) -> Student:
        return next(part.standing.student for part in self.parts if part.standing)

    @property
    def points(self) -> Points | None:
        """The total, in which a missing part counts 0. None if any work could not be graded."""
        handed_in = [part.points for part in self.parts if not part.is_missing]
        if not handed_in or None in handed_in:
            return None
        earned = sum(points.earned for points in handed_in if points)
        worth = sum(part.worth for part in self.parts)
        return Points(round(earned, 2), round(worth, 2))


class Homework:
    """The problems that share one mark on a platform, with their weights and the late penalty."""

    def __init__(
        self, problems: Sequence[ClassResults], weights: Sequence[float] | None, late_penalty: float
    ) -> None:
        """Raise unless the problems differ, each has a weight, and the penalty is a percentage."""
        self.problems = problems
        self.names = [results.assignment.problem.name for results in problems]
        if twice := [name for name in self.names if self.names.count(name) > 1]:
            raise ValueError(translate("handback-same-problem", problem=twice[0]))
        weights = [1] * len(problems) if weights is None else list(weights)
        if len(weights) != len(problems):
            raise ValueError(translate("handback-weights", found=len(weights), count=len(problems)))
        for weight in weights:
            require_positive("weights", weight)
        if not (_is_number(late_penalty) and 0 <= late_penalty <= 100):
            raise ValueError(translate("handback-bad-penalty", found=repr(late_penalty)))
        # Each is first scaled to at most 1, so that the sum cannot overflow.
        scaled = [weight / max(weights) for weight in weights]
        self._shares = [weight / sum(scaled) for weight in scaled]
        self._late_penalty = late_penalty

    @property
    def students(self) -> list[Student]:
        """Everyone who is in the results of any problem."""
        every = (record.student for results in self.problems for record in results.records)
        return list({student.identity: student for student in every}.values())

    def find_mark(
        self, records: Sequence[StudentRecord | None], worth: float, *, is_late: bool
    ) -> Mark:
        """Work out a student's mark from their record of each problem.

        `is_late` is what the sheet says of their newest attempt, for a download that does not say.
        """
        present = [record for record in records if record]
        newest_order = max(record.attempts[-1].order or 0 for record in present)
        # Lateness is the upload's, so a waiver in any problem's folder covers the whole homework.
        corrections = (record.correction for record in present)
        waiver = next((each for each in corrections if each and each.score is None), None)

        parts, newest_attempts, may_be_late = [], [], False
        for results, share, record in zip(self.problems, self._shares, records, strict=True):
            part = Part(results.assignment.problem.name, worth * share, None)
            if record:
                if (record.attempts[-1].order or 0) == newest_order:
                    record = _with_late_upload(record) if is_late else record
                    newest_attempts.append(record.attempts[-1])
                part = self._grade_part(part, results, record, waiver)
                may_be_late |= is_late and self._escapes_penalty(part)
            parts.append(part)
        return Mark(parts, newest_attempts, may_be_late)

    def _grade_part(
        self, part: Part, results: ClassResults, record: StudentRecord, waiver: Correction | None
    ) -> Part:
        record = record._replace(correction=record.correction or waiver)
        standing = find_standing(record, results.assignment.count, self._late_penalty)
        penalty = self._late_penalty if record.is_penalised(standing.attempt) else 0
        return part._replace(standing=standing, penalty=penalty)

    def _escapes_penalty(self, part: Part) -> bool:
        """Return whether a part would lose points, were its attempt known to be late."""
        if part.standing is None or part.standing.correction or part.penalty:
            return False
        return bool(self._late_penalty and part.points and part.points.earned)


def require_positive(name: str, value: float) -> None:
    if not (_is_number(value) and 0 < value < math.inf):
        raise ValueError(translate("error-not-positive", name=name, found=repr(value)))


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _with_late_upload(record: StudentRecord) -> StudentRecord:
    *earlier, newest = record.attempts
    return record._replace(attempts=(*earlier, newest._replace(is_late=True)))
