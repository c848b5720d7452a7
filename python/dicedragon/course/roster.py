"""Whose files are whose, from the ways in which course tools name them."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

from .._native import decode, yaml_scalars
from ..checking import languages, source
from .download import Entry

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.S)
_CANVAS = re.compile(
    r"(?P<name>.*?)(?P<late>_(?i:late))?_(?P<id>\d+)_(?:\d+_|(?=(?:text|link)\.html$))(?P<file>.+)",
    re.S,
)
_GRADESCOPE = re.compile(r"submission_(\d+)")
_METADATA = "submission_metadata.yml"
_LARGEST_METADATA = 128 << 20


@dataclass
class Submission:
    student: str
    student_id: str | None = None
    files: list[Entry] = field(default_factory=list)
    is_late: bool = False


def submissions(entries: list[Entry], archive_name: str | None) -> list[Submission]:
    """One for each student, in order of name. `archive_name` is given if they came from a zip."""
    while _is_wrapped(entries, archive_name):
        entries = [entry.below(1) for entry in entries if len(entry.parts) > 1]
        archive_name = archive_name and "."
    submitters = _submitters(entries)
    found: dict[tuple[str, str], Submission] = {}
    for entry in entries:
        for key, blank, file in _owners(entry, submitters):
            submission = found.setdefault(key, blank)
            submission.is_late |= blank.is_late
            if entry.read:
                submission.files.append(file)
    return sorted(
        found.values(),
        key=lambda each: (each.student.casefold(), each.student, each.student_id or ""),
    )


def _owners(
    entry: Entry, submitters: dict[str, list[dict[str, str]]]
) -> list[tuple[tuple[str, str], Submission, Entry]]:
    """For each owner of an entry: a key, who it is, and the entry as they named it."""
    head, is_loose = entry.parts[0], len(entry.parts) == 1 and entry.read is not None
    if tagged := _MOODLE.fullmatch(head) or (_CANVAS.fullmatch(head) if is_loose else None):
        who = Submission(
            tagged["name"] or tagged["id"],
            tagged["id"],
            is_late=bool(tagged.groupdict().get("late")),
        )
        return [
            (
                ("id", tagged["id"]),
                who,
                Entry((tagged["file"] or head,), entry.read) if is_loose else entry.below(1),
            )
        ]
    if is_loose:
        if head == _METADATA or re.fullmatch(r"(?i)readme(\.md|\.txt)?", head):
            return []
        stem = os.path.splitext(head)[0]
        return [(("name", stem), Submission(stem), entry)]
    if numbered := _GRADESCOPE.fullmatch(head):
        return [
            (
                (head, str(i)),
                Submission(each.get(":name") or head, each.get(":sid") or numbered[1]),
                entry.below(1),
            )
            for i, each in enumerate(submitters.get(head) or [{}])
        ]
    return [(("name", head), Submission(head), entry.below(1))]


def _is_wrapped(entries: list[Entry], archive_name: str | None) -> bool:
    """Whether all is within one folder that stands for the class, and not for a student."""
    heads = {entry.parts[0] for entry in entries}
    inside = [entry for entry in entries if len(entry.parts) > 1]
    if len(heads) != 1 or not inside or _is_tagged(head := heads.pop()):
        return False
    if any(_is_tagged(entry.parts[1]) or entry.parts[1] == _METADATA for entry in inside):
        return True
    # Zipping a folder puts that folder in the zip.
    students = {
        entry.parts[1]
        for entry in inside
        if len(entry.parts) > 2 or is_source(entry.parts[1]) or is_zip(entry.parts[1])
    }
    return archive_name is not None and (
        head == archive_name or (archive_name != "." and len(students) > 1)
    )


def _is_tagged(name: str) -> bool:
    return any(pattern.fullmatch(name) for pattern in (_MOODLE, _GRADESCOPE)) or bool(
        _CANVAS.fullmatch(name) and "." in name
    )


def is_source(name: str) -> bool:
    return bool(languages.of_file(name)) or source.is_notebook(name)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _submitters(entries: list[Entry]) -> dict[str, list[dict[str, str]]]:
    """The people behind each folder of a Gradescope download. A group has several."""
    people: dict[str, dict[str, dict[str, str]]] = {}
    for entry in entries:
        if entry.parts == (_METADATA,) and entry.read:
            try:
                content = entry.read(_LARGEST_METADATA + 1)
                if len(content) > _LARGEST_METADATA:
                    raise ValueError(f"it is over the limit of {_LARGEST_METADATA >> 20} MB")
                scalars = yaml_scalars(decode(content), ":submitters")
            except ValueError as error:
                raise ValueError(f"{_METADATA} cannot be read: {error}") from None
            for path, value in scalars:
                match path:
                    case [folder, ":submitters", index, key] if value not in ("~", "null"):
                        people.setdefault(folder, {}).setdefault(index, {})[key] = value
    return {folder: list(group.values()) for folder, group in people.items()}
