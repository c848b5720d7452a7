"""What one student handed in at one time.

`layout` makes a `Submission` for each attempt. The grader recognises one that it has seen before by
its `digest`, and looks for the solution of a new one among `gather_files`.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...problems import Problem
from ...sources.files import Files, is_source, max_bytes
from .archives import MAX_ARCHIVE_BYTES, is_archive, list_archive
from .entries import Entry
from .text_box import TYPED_TEXT, list_typed_sources

MAX_ARCHIVES = 4
"""A student's archives are opened only if there are this few, since each is held in memory."""
DIGEST_LENGTH = 32
"""How many hex digits of a hash are stored, which is enough that no two attempts share one."""


class Student(NamedTuple):
    """A student, or a team that hands in as one."""

    name: str
    id: str | None
    platform: str
    """The name of the platform that identified them, or "" if none did."""
    key: str
    """What identifies them in each of the platform's downloads. Nobody else has the same."""

    @classmethod
    def from_name(cls, name: str) -> Student:
        """Return a student who is known only by the name of a file or a folder."""
        return cls(name, id=None, platform="", key=name)

    @property
    def identity(self) -> tuple[str, str]:
        """What tells students apart. The same id on two platforms is two students."""
        return self.platform, self.key


@dataclass
class Submission:
    """The files of one attempt, before it is graded."""

    student: Student
    entries: list[Entry] = field(default_factory=list)
    """The student's files, under the names that the student gave them."""
    origins: dict[str, str] = field(default_factory=dict)
    """For the first name in each entry's path, what the download calls that file or folder."""
    version: int | None = None
    """The platform's number for this attempt, which grows with time."""
    time: int | None = None
    """This orders the attempts on a platform that gives them no number."""
    is_late: bool = False

    @property
    def order(self) -> int | None:
        """A number that is larger for a newer attempt, if the download gives one."""
        return self.time if self.version is None else self.version

    def origin_of(self, path: str) -> str:
        """Return what the download calls a file or, for an unknown path, any of the files."""
        return self.origins.get(path.partition("/")[0]) or min(self.origins.values(), default="")

    def digest(self) -> str:
        """Return a hash that is the same for one attempt, whichever download it comes in."""
        whole = hashlib.sha256(repr(self.version).encode())
        for entry in sorted(self.entries, key=lambda entry: entry.parts):
            limit = MAX_ARCHIVE_BYTES if is_archive(entry.name) else max_bytes(entry.name)
            try:
                content = entry.read_start(limit)
            except ValueError:
                content = b""
            whole.update(ascii((entry.name, len(content))).encode() + content)
        return whole.hexdigest()[:DIGEST_LENGTH]


def gather_files(entries: Iterable[Entry], problem: Problem) -> Files:
    """Return the files among which the solution to a problem is looked for.

    Archives are opened unless a source beside them is likelier. Typed text is read if no file is a
    source.
    """
    files = [entry for entry in entries if entry.is_file]
    if _needs_archives(files, problem):
        files = _open_archives(files)
    if not _has_source(files):
        files = _read_typed_text(files)
    return {file.name: file.read_start for file in files}


def _needs_archives(files: list[Entry], problem: Problem) -> bool:
    """Return whether the loose sources may all be for another problem, or there are none."""
    sources = [file.name for file in files if is_source(file.name)]
    if any(map(problem.is_named_in, sources)):
        return False
    if any(is_archive(file.name) and problem.is_named_in(file.name) for file in files):
        return True
    return all(any(other.is_named_in(name) for other in problem.others) for name in sources)


def _has_source(files: list[Entry]) -> bool:
    return any(is_source(file.name) for file in files)


def _open_archives(files: list[Entry]) -> list[Entry]:
    if sum(is_archive(file.name) for file in files) > MAX_ARCHIVES:
        return files
    opened = []
    for file in files:
        opened += list_archive(file) if is_archive(file.name) else [file]
    return opened


def _read_typed_text(files: list[Entry]) -> list[Entry]:
    read = []
    for file in files:
        read += list_typed_sources(file) if file.name == TYPED_TEXT else [file]
    return read
