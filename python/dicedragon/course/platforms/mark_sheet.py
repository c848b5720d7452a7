"""What a platform that takes marks back provides: a reader and writer of its sheet.

`handback` reads the sheet that the platform exported as a `MarkSheet`, works out a mark for each
`SheetRow`, and asks the sheet for the two files to upload. Those hold nothing but the marks and the
feedback, since a platform takes whatever else they hold as a change too.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..downloads.submission import Student
from ..output import OutputFile
from ..results.records import Attempt
from ..sheet import normalize_id


class SheetRow(NamedTuple):
    """One student's row."""

    cells: list[str]
    name: str
    id: str
    key: str
    """Whose work earns this row's mark, as `MarkSheet.key_of` gives it."""
    current_mark: float | None
    is_late: bool = False
    """Whether the sheet says that the student's newest attempt was late."""
    is_excused: bool = False
    """Whether the assignment is not asked of them."""
    is_locked: bool = False
    """Whether the platform would refuse a mark for them."""


class Feedback(NamedTuple):
    """What one student is told about a whole homework."""

    text: str
    page: str
    newest_attempts: list[Attempt]
    """What the student handed in last, as it was graded for each problem."""


class MarkSheet:
    """The sheet that a platform exported for one assignment, with a row for each student."""

    rows: list[SheetRow]
    points: float | None
    """What the assignment is worth, if the sheet says."""
    is_pass_fail = False
    """Whether the platform would take any mark above 0 for full marks."""
    refuses_extra_points = False
    """Whether the platform skips a mark that is above `points`."""
    may_skip_zeros = False
    """Whether the platform may leave a mark of 0 unsaved."""

    @classmethod
    def read(cls, path: Path, column: str | None, students: list[Student]) -> MarkSheet | None:
        """Read the sheet for these students' marks. None means that it is not this platform's.

        `column` is the title of the assignment, for a sheet that has several.
        """
        raise NotImplementedError

    def key_of(self, student: Student) -> str | None:
        """Return the `key` of the rows that get a student's mark, if they can have any."""
        return student.id and normalize_id(student.id)

    def format_upload(self, marks: Sequence[tuple[SheetRow, float]]) -> str:
        """Return the text of a CSV file that gives these marks, and changes nothing else."""
        raise NotImplementedError

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> OutputFile | None:
        """Return a student's file for the zip of feedback, if the platform can take one."""
        raise NotImplementedError

    def list_steps(self, *, has_zip: bool, has_partial_marks: bool) -> list[str]:
        """Return what the instructor is to do with the files, in order."""
        raise NotImplementedError
