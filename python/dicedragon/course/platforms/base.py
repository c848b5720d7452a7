"""What every platform provides: a way to tell whose each name at the top of its download is."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...translation import translate
from ..downloads.entries import Entry, TopLevel, is_folder
from ..downloads.submission import Student


class Attribution(NamedTuple):
    """Whose a file or folder at the top of a download is."""

    student: Student
    file: str = ""
    """What the student called the file, which may be a path. It is empty for a folder."""
    version: int | None = None
    """The platform's number for the attempt, which grows with time."""
    time: int | None = None
    """This orders the attempts on a platform that gives them no number."""
    is_late: bool = False
    is_receipt: bool = False
    """Whether the platform wrote the file about the attempt, so that it is no part of the work."""


Attributions = dict[str, list[Attribution]]
"""The owners of each top-level name. A platform's own file, such as an index, has none."""


class Platform:
    """Reads the names in one platform's download. A subclass gives `pattern` and `attribute`."""

    name: str
    """What `--layout` calls it."""
    pattern: re.Pattern[str]
    """What the names at the top of its download look like."""
    is_flat = False
    """Whether those names are all files."""
    has_every_attempt = False
    """Whether a download holds earlier attempts too, each under its own version."""

    def is_one_name(self, path: str) -> bool:
        """Return whether a path with slashes is one name of this platform's, and no folder."""
        return False

    def attribute_all(self, level: TopLevel) -> Attributions:
        """Return the owners of those names that this platform could have written."""
        attributions = {}
        for name, entries in level.items():
            match = self.pattern.fullmatch(name)
            if match and not (self.is_flat and is_folder(entries)):
                attributions[name] = [self.attribute(match, entries)]
        return attributions

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        """Return the owner of a name that `pattern` matches. `entries` lie under that name."""
        raise NotImplementedError

    def is_doubtful(self, attributions: Attributions) -> bool:
        """Return whether a course's own way of naming files would explain the names as well."""
        return False

    def make_student(self, name: str, id: str) -> Student:
        """Return a student whom this platform knows by a lasting id."""
        return Student(name or id, id, self.name, id)

    @property
    def advice(self) -> str:
        """How an instructor gets marks into this platform."""
        return translate(f"handback-advice-{self.name}")
