"""Deciding whose files are whose.

The layout is decided once for a whole download, since one name alone can fit several platforms.
`read_roster` first steps down through the folders that wrap the class. At that level a platform
attributes the names that it wrote, and every other file or folder is a student of its own name.
Where two readings would give different students, it raises and asks for `--layout`.

Throughout, `top` is one name at the level that is being read: a file, or a folder with its files.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ...translation import translate
from ..platforms import PLATFORMS
from ..platforms.base import Attribution, Attributions
from .attempt_folders import find_attempt_folders, has_time_of_day
from .entries import Entry, TopLevel, group_by_top, is_clutter, is_folder, open_folder
from .names import (
    find_programs,
    is_class_folder,
    is_program,
    is_project_part,
    is_readme,
    strip_ending,
)
from .submission import Student, Submission
from .text_box import TYPED_TEXT

LAYOUTS = ("files", "folders", "attempts", *sorted(PLATFORMS))


class Roster(NamedTuple):
    """What a download holds."""

    layout: str
    submissions: list[Submission]
    ignored: list[str]
    """The files and folders that are in no submission."""


class _PlatformMatch(NamedTuple):
    """A platform, and the names that it recognises."""

    platform: str
    attributions: Attributions


def read_roster(entries: list[Entry], name: str, layout: str | None, *, is_zip: bool) -> Roster:
    """Group the entries of the download `name`. Raises if its layout is neither given nor clear."""
    if layout is not None and layout not in LAYOUTS:
        raise ValueError(translate("error-layout", found=repr(layout), known=", ".join(LAYOUTS)))
    return _RosterReader(name, is_zip, layout, _group_by_name(entries)).read()


def require_same_layout(roster: Roster, name: str, paths_without_platform: Iterable[str]) -> None:
    """Raise if one file is read as a platform's, though earlier paths like it were not.

    One late file is too little to tell a course's own way of naming from a platform's.
    """
    platform = PLATFORMS.get(roster.layout)
    if platform is None or len(roster.submissions) != 1:
        return
    if example := next(filter(platform.pattern.fullmatch, paths_without_platform), None):
        message = translate("layout-doubtful", file=name, layout=platform.name, example=example)
        raise ValueError(message)


@dataclass
class _RosterReader:
    """The state of reading one download."""

    name: str
    is_zip: bool
    layout: str | None
    """The layout that the instructor named, if any."""
    level: TopLevel
    """What lies at the level that has been reached."""
    prefix: str = ""
    """The folders above that level, each followed by a slash."""
    ignored: list[str] = field(default_factory=list)

    def read(self) -> Roster:
        match = self._descend_to_class()
        if match:
            layout = match.platform
            # Work that the platform did not name, such as an emailed file, still gets a row.
            unattributed = [
                top
                for top in find_programs(self.level)
                if top not in match.attributions and not is_readme(top)
            ]
        elif self.layout in PLATFORMS:
            raise ValueError(translate("layout-absent", file=self.name, layout=self.layout))
        else:
            unattributed = self._find_students_by_name()
            folders = [top for top in unattributed if is_folder(self.level[top])]
            layout = self.layout or ("folders" if _is_majority(folders, unattributed) else "files")

        attributions = dict(match.attributions) if match else {}
        for top in unattributed:
            attempts = self._split_attempts(top)
            attributions |= attempts or {top: [_attribute_by_name(top, self.level[top])]}
            if attempts and not match:
                layout = "attempts"
        self._ignore(top for top in self.level if not attributions.get(top))
        return Roster(layout, _make_submissions(self.level, attributions), sorted(self.ignored))

    def _descend_to_class(self) -> _PlatformMatch | None:
        """Step into each folder that wraps the class, and return any platform found there."""
        while True:
            self._ignore(filter(is_clutter, self.level))
            self.level = {top: inside for top, inside in self.level.items() if not is_clutter(top)}
            if match := self._match_platform(self.level):
                return match
            folder = _find_only_folder(self.level)
            if folder is None:
                return None
            inner = open_folder(self.level[folder])
            if not self._wraps_class(folder, inner, is_zip_root=self.is_zip and not self.prefix):
                return None
            self._ignore(top for top in self.level if top != folder)
            self.level = inner
            self.prefix += f"{folder}/"

    def _match_platform(self, level: TopLevel) -> _PlatformMatch | None:
        """Return the platform that named most of the work at a level, if one did."""
        if self.layout in PLATFORMS:
            attributions = PLATFORMS[self.layout].attribute_all(level)
            return _PlatformMatch(self.layout, attributions) if any(attributions.values()) else None
        if self.layout is not None:
            return None

        matches, unclaimed = [], level
        for platform in PLATFORMS.values():
            attributions = platform.attribute_all(unclaimed)
            students = {each.student for owners in attributions.values() for each in owners}
            # An id that goes with two names is no platform's id, unless a student was renamed
            # between attempts.
            has_one_name_per_id = len(students) == len({student.key for student in students})
            if students and (has_one_name_per_id or platform.has_every_attempt):
                matches.append(_PlatformMatch(platform.name, attributions))
                unclaimed = {top: unclaimed[top] for top in unclaimed if top not in attributions}
        strays = find_programs(unclaimed)
        likely = [match for match in matches if len(match.attributions) > len(strays)]
        if not likely:
            return None
        first, *others = likely
        if others:
            platforms = {"first": first.platform, "second": others[0].platform}
            raise ValueError(translate("layout-mixed", file=self.name, **platforms))
        if PLATFORMS[first.platform].is_doubtful(first.attributions):
            example = next(iter(first.attributions))
            raise ValueError(
                translate("layout-doubtful", file=self.name, layout=first.platform, example=example)
            )
        return first

    def _wraps_class(self, folder: str, inner: TopLevel, *, is_zip_root: bool) -> bool:
        """Return whether a level's only folder stands for the class, and not for one student.

        A zip's root folder may be there only because zipping a folder puts that folder in the zip.
        """
        if is_class_folder(folder):
            return True
        if self.layout in (None, "attempts") and (attempts := find_attempt_folders(inner)):
            is_in_class = is_class_folder(self.prefix.removesuffix("/"))
            if self.layout or is_in_class or all(map(has_time_of_day, attempts)):
                return False
            raise ValueError(translate("layout-numbered", file=self.name, folder=folder))
        if self.layout not in (None, "folders"):
            return True
        if self._match_platform(inner):
            return True
        work = find_programs(inner)
        if self.layout == "folders" and not any(is_folder(inner[top]) for top in work):
            return False
        project_parts = list(filter(is_project_part, work))
        if 2 * len(project_parts) >= len(work):  # Names such as `main` make it one student's.
            return False
        if is_zip_root and folder == _bare_name(self.name):
            return True
        if len(work) == 1:  # What lies one level further down decides.
            deeper = open_folder(inner[work[0]])
            if not deeper:
                return False
            return is_zip_root or self._wraps_class(work[0], deeper, is_zip_root=False)
        if self.layout is None and (project_parts or not is_zip_root):
            raise ValueError(translate("layout-one-folder", file=self.name, folder=folder))
        return True

    def _find_students_by_name(self) -> list[str]:
        """Return the top-level names that are students, where no platform has named any."""
        work = find_programs(self.level)
        if self.layout == "files":
            self._flatten()
        elif self.layout is None and _is_majority(list(filter(is_project_part, work)), work):
            # The download is one student's own folder or zip, since "main" is nobody's name.
            owner = _bare_name(self.prefix or self.name)
            self.level = {owner: [file.with_parts(owner, *file.parts) for file in self._entries()]}
        names = [top for top in self.level if not is_readme(top)]
        if self.layout in ("folders", "attempts"):
            return [top for top in names if is_folder(self.level[top]) or is_program(top)]
        return names

    def _split_attempts(self, top: str) -> Attributions:
        """Make each attempt in a student's folder a top-level name, if the folder holds such."""
        inside = open_folder(self.level[top])
        versions = find_attempt_folders(inside) if self.layout != "folders" else {}
        if not versions:
            return {}
        del self.level[top]
        self.level |= {f"{top}/{name}": entries for name, entries in inside.items()}
        student = Student.from_name(top)
        return {
            f"{top}/{name}": [Attribution(student, version=version)]
            for name, version in versions.items()
        }

    def _flatten(self) -> None:
        """Make each file a top-level name of its own, however deep it lies."""
        entries = self._entries()
        self._ignore(entry.name for entry in entries if is_clutter(entry.parts[-1]))
        files = (entry for entry in entries if entry.is_file)
        self.level = {file.name: [file.with_parts(file.parts[-1])] for file in files}

    def _entries(self) -> list[Entry]:
        return [entry for inside in self.level.values() for entry in inside]

    def _ignore(self, names: Iterable[str]) -> None:
        self.ignored += [self.prefix + name for name in names]


def _group_by_name(entries: list[Entry]) -> TopLevel:
    """Group a download's entries by top-level name, where a platform's name may hold slashes."""

    def join_if_one_name(entry: Entry) -> Entry:
        for depth in range(len(entry.parts) - 1):
            name = "/".join(entry.parts[depth:])
            if any(platform.is_one_name(name) for platform in PLATFORMS.values()):
                return entry.with_parts(*entry.parts[:depth], name)
        return entry

    # The folders that such names made are left empty, and would pass for students.
    joined = list(map(join_if_one_name, entries))
    emptied = {
        old.parts[:depth]
        for old, new in zip(entries, joined, strict=True)
        for depth in range(len(new.parts), len(old.parts))
    }
    return group_by_top([entry for entry in joined if entry.parts not in emptied])


def _find_only_folder(level: TopLevel) -> str | None:
    """Return the folder that holds all the work at a level, if there is one."""
    folders = [top for top in level if is_folder(level[top])]
    if len(folders) == 1 and set(find_programs(level)) <= set(folders):
        return folders[0]
    return None


def _is_majority(some: list[str], every: list[str]) -> bool:
    return 2 * len(some) > len(every)


def _bare_name(path: str) -> str:
    """Return what a folder or a zip is called, without the folders above it or its ending."""
    return re.sub(r"(?i)\.zip$", "", os.path.basename(os.path.abspath(path)))


def _attribute_by_name(top: str, entries: list[Entry]) -> Attribution:
    name = top if is_folder(entries) else strip_ending(top)
    return Attribution(Student.from_name(name))


def _make_submissions(level: TopLevel, attributions: Attributions) -> list[Submission]:
    """Gather each student's files, into one submission for each attempt that the download holds."""
    submissions: dict[object, Submission] = {}
    for top, owners in attributions.items():
        for owner in owners:
            platform = PLATFORMS.get(owner.student.platform)
            # On the other platforms each file has a version, and together they are one attempt.
            is_attempt_version = platform is None or platform.has_every_attempt
            attempt = owner.version if is_attempt_version else None
            key = (owner.student.identity, attempt)
            submission = submissions.setdefault(key, Submission(owner.student))
            _add_files(submission, top, level.get(top, []), owner)
    return list(submissions.values())


def _add_files(submission: Submission, top: str, entries: list[Entry], owner: Attribution) -> None:
    """Add what lies under one top-level name, under the names that the student gave it."""
    submission.version = _later(submission.version, owner.version)
    submission.time = _later(submission.time, owner.time)
    submission.is_late |= owner.is_late
    if owner.is_receipt:
        return
    for file in (entry for entry in entries if entry.is_file):
        if owner.file == TYPED_TEXT and file.name.endswith(".html"):
            parts: tuple[str, ...] = (TYPED_TEXT,)
        else:
            parts = file.parts[1:] or tuple((owner.file or file.parts[0]).split("/"))
        submission.entries.append(file.with_parts(*parts))
        submission.origins[parts[0]] = top


def _later(one: int | None, other: int | None) -> int | None:
    return max((each for each in (one, other) if each is not None), default=None)
