"""What a platform that takes marks back provides."""

from __future__ import annotations

from typing import NamedTuple

from ...sources import Source
from ..sheet import Rows


class SheetRow(NamedTuple):
    """A student's place in a sheet."""

    cells: list[str]
    column: int
    name: str
    id: str
    points: str
    """What the assignment is worth, as the sheet writes it."""
    is_late: bool = False
    is_excused: bool = False
    team: str = ""
    """Set if the work was handed in by teams, and so is under a team's name and id."""


class Feedback(NamedTuple):
    text: str
    page: str
    source: Source | None
    origin: str
    """What the download called the file or folder that was graded."""


class Importer:
    def is_header(self, row: list[str]) -> bool:
        """Whether this heads a sheet that it takes back."""
        raise NotImplementedError

    def find_students(self, rows: Rows, column: str | None) -> list[SheetRow]:
        raise NotImplementedError

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> tuple[str, bytes] | None:
        """A member of the zip of feedback, unless it could take none for this student."""
        raise NotImplementedError
