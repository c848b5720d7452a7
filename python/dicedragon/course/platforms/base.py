"""What a platform has to say about its download, and about its sheet of marks."""

from __future__ import annotations

import io
import re
import zipfile
from typing import NamedTuple

from ...translation import translate
from ..download import Entry
from ..mark import Text
from ..sheet import Rows

Tops = dict[str, list[Entry]]
"""A download's entries, by the name of the file or folder at its top."""


class Student(NamedTuple):
    name: str
    id: str | None
    platform: str
    """Empty if no platform is known to have named them."""
    key: str
    """The same in each of the platform's downloads, and for nobody else."""

    @property
    def identity(self) -> tuple[str, str]:
        return self.platform, self.key


class Claim(NamedTuple):
    """Whose a file or folder at the top of a download is."""

    student: Student
    file: str | None = ""
    """What they called it; empty for a folder, and None if the platform wrote it."""
    version: int | None = None
    """The platform's number for it, which grows with time."""
    time: int | None = None
    """Orders the attempts where there is no such number."""
    is_late: bool = False


Claims = dict[str, list[Claim]]
"""By the name at the top. A file of the platform's own, which is nobody's, has an empty list."""


class Seat(NamedTuple):
    """A student's place in a sheet."""

    row: list[str]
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
    source: Text | None
    origin: str
    """What the download called the file or folder that was graded."""


class Platform:
    name: str
    pattern: re.Pattern[str]
    """Of the names at the top of its download."""
    is_flat = False
    """Whether those are all files."""
    has_every_attempt = False
    """Whether a download holds earlier attempts too, each under its own version."""
    takes_sheets = False
    """Whether it has `is_header`, `seats` and `attachment`."""

    def claims(self, tops: Tops) -> Claims:
        found = {}
        for name, entries in tops.items():
            match = self.pattern.fullmatch(name)
            if match and not (self.is_flat and is_folder(entries)):
                found[name] = self.claim(match, entries)
        return found

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        raise NotImplementedError

    def is_doubtful(self, claims: Claims) -> bool:
        """Whether a course's own way of naming files would explain the names as well."""
        return False

    def student(self, name: str, id: str) -> Student:
        return Student(name or id, id, self.name, id)

    @property
    def advice(self) -> str:
        """How to get the marks into it."""
        return translate(f"handback-advice-{self.name}")

    def is_header(self, row: list[str]) -> bool:
        """Whether this heads a sheet that it takes back."""
        raise NotImplementedError

    def seats(self, rows: Rows, column: str | None) -> list[Seat]:
        raise NotImplementedError

    def attachment(self, seat: Seat, feedback: Feedback) -> tuple[str, bytes] | None:
        """A member of the zip of feedback, unless it could take none for this student."""
        raise NotImplementedError


def is_folder(entries: list[Entry]) -> bool:
    return any(len(entry.parts) > 1 or entry.read is None for entry in entries)


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()
