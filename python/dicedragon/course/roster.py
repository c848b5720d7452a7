"""Whose files are whose. The layout is decided once, for the whole of a download."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..translation import translate
from .download import Entry, is_litter
from .platforms import PLATFORMS
from .platforms.base import Claim, Claims, Student, Tops, is_folder
from .work import TYPED, is_program, is_usual

LAYOUTS = ("files", "folders", *sorted(PLATFORMS))
_NOBODYS = re.compile(r"(?i)readme(\.\w+)?")
_CLASS = re.compile(r"(?i).*(submissions?|students|제출물?)")


@dataclass
class Submission:
    student: Student
    entries: list[Entry] = field(default_factory=list)
    origins: dict[str, str] = field(default_factory=dict)
    """For the first part of each entry's path, what the download calls it."""
    version: int | None = None
    time: int | None = None
    is_late: bool = False

    @property
    def order(self) -> int | None:
        return self.time if self.version is None else self.version

    def origin_of(self, path: str) -> str:
        """Any of the download's names for it, if no file has this path."""
        return self.origins.get(path.partition("/")[0]) or min(self.origins.values(), default="")


class Roster(NamedTuple):
    layout: str
    submissions: list[Submission]
    ignored: list[str]
    """The files and folders that are in no submission."""


def read(entries: list[Entry], name: str, is_zipped: bool, layout: str | None) -> Roster:
    """`name` is the download's. Raises if its layout is neither given nor clear."""
    if layout is not None and layout not in LAYOUTS:
        raise ValueError(translate("error-layout", found=repr(layout), known=", ".join(LAYOUTS)))
    tops, above, ignored = _tops(entries), "", []
    while True:
        ignored += [above + top for top in tops if is_litter(top)]
        tops = {top: inside for top, inside in tops.items() if not is_litter(top)}
        decided, claims = _platform(tops, name, layout)
        only = None if claims else _only_folder(tops)
        if only is None:
            break
        inner = _tops([entry.below(1) for entry in tops[only] if len(entry.parts) > 1])
        if not _is_a_class(only, inner, name, is_zipped and not above, layout):
            break
        ignored += [above + top for top in tops if top != only]
        tops, above = inner, f"{above}{only}/"
    if layout in PLATFORMS and not claims:
        raise ValueError(translate("layout-absent", file=name, layout=layout))
    if layout == "files":
        tops = _loose(tops, ignored, above)
    work = [top for top in tops if _is_work(tops[top])]
    if not (layout or claims) and 2 * sum(map(is_usual, work)) > len(work):
        # It is one student's own folder or zip, and "main" is nobody's name.
        owner = _stem(above or name)
        tops = {owner: [it._replace(parts=(owner, *it.parts)) for top in tops for it in tops[top]]}

    # Work that a platform did not name still gets a row.
    rest = [top for top in tops if top not in claims and not _NOBODYS.fullmatch(top)]
    if claims or layout == "folders":
        rest = [it for it in rest if _is_work(tops[it]) or (not claims and is_folder(tops[it]))]
    folders = sum(is_folder(tops[top]) for top in rest)
    decided = decided or layout or ("folders" if 2 * folders > len(rest) else "files")
    claims |= {top: [_plain(top, tops[top])] for top in rest}
    ignored += [above + top for top in tops if not claims.get(top)]
    return Roster(decided, _submissions(tops, claims), sorted(ignored))


def require_consistency(roster: Roster, name: str, plain: Iterable[str]) -> None:
    """Raises if names that a platform is given credit for were earlier taken as `plain` ones.

    One late file is too little to tell a course's own way of naming from a platform's.
    """
    platform = PLATFORMS.get(roster.layout)
    if platform and len(roster.submissions) == 1:
        for example in filter(platform.pattern.fullmatch, plain):
            raise ValueError(
                translate("layout-doubtful", file=name, layout=platform.name, example=example)
            )


def _tops(entries: list[Entry]) -> Tops:
    tops: Tops = {}
    for entry in sorted(entries, key=lambda it: it.parts):
        tops.setdefault(entry.parts[0], []).append(entry)
    return tops


def _stem(path: str) -> str:
    return re.sub(r"(?i)\.zip$", "", os.path.basename(os.path.abspath(path)))


def _is_work(entries: list[Entry]) -> bool:
    return any(is_program(entry.name) for entry in entries)


def _platform(tops: Tops, name: str, layout: str | None) -> tuple[str | None, Claims]:
    """The platform that named most of the work, if one did."""
    if layout is not None:
        claims = PLATFORMS[layout].claims(tops) if layout in PLATFORMS else {}
        return (layout, claims) if any(claims.values()) else (None, {})
    readings: dict[str, Claims] = {}
    left = dict(tops)
    for platform in PLATFORMS.values():
        claims = platform.claims(left)
        students = {claim.student for each in claims.values() for claim in each}
        is_one_name_each = len(students) == len({student.key for student in students})
        if students and (is_one_name_each or platform.has_every_attempt):
            readings[platform.name] = claims
            left = {top: inside for top, inside in left.items() if top not in claims}
    strays = sum(map(_is_work, left.values()))
    likely = [it for it, claims in readings.items() if len(claims) > strays]
    if not likely:
        return None, {}
    if len(likely) > 1:
        raise ValueError(translate("layout-mixed", file=name, first=likely[0], second=likely[1]))
    (layout,) = likely
    if PLATFORMS[layout].is_doubtful(readings[layout]):
        example = next(iter(readings[layout]))
        raise ValueError(translate("layout-doubtful", file=name, layout=layout, example=example))
    return layout, readings[layout]


def _only_folder(tops: Tops) -> str | None:
    """The folder that holds all the work, if there is one."""
    held = [it for it in tops if not is_litter(it) and (is_folder(tops[it]) or _is_work(tops[it]))]
    return held[0] if len(held) == 1 and is_folder(tops[held[0]]) else None


def _is_a_class(folder: str, inner: Tops, name: str, is_packing: bool, layout: str | None) -> bool:
    """Whether a download's only folder stands for the class, and not for one student.

    It `is_packing` if it may only be there because zipping a folder puts that folder in the zip.
    """
    if layout not in (None, "folders") or _CLASS.fullmatch(folder):
        return True
    if _platform(inner, name, layout)[1]:
        return True
    work = [top for top, inside in inner.items() if _is_work(inside)]
    if layout == "folders" and not any(is_folder(inner[top]) for top in work):
        return False
    in_a_project = sum(map(is_usual, work))
    if 2 * in_a_project >= len(work):
        return False
    if is_packing and folder == _stem(name):
        return True
    if len(work) == 1:
        deeper = _tops([entry.below(1) for entry in inner[work[0]] if len(entry.parts) > 1])
        return bool(deeper) and (is_packing or _is_a_class(work[0], deeper, name, False, layout))
    if layout is None and (in_a_project or not is_packing):
        raise ValueError(translate("layout-one-folder", file=name, folder=folder))
    return True


def _loose(tops: Tops, ignored: list[str], above: str) -> Tops:
    """Each file as if it lay at the top, under its whole path."""
    entries = [entry for inside in tops.values() for entry in inside]
    ignored += [above + entry.name for entry in entries if is_litter(entry.parts[-1])]
    return {entry.name: [entry._replace(parts=entry.parts[-1:])] for entry in entries if entry.read}


def _plain(top: str, entries: list[Entry]) -> Claim:
    name = top if is_folder(entries) else os.path.splitext(top)[0]
    return Claim(Student(name, None, "", name))


def _submissions(tops: Tops, claims: Claims) -> list[Submission]:
    found: dict[object, Submission] = {}
    for top, claim in ((top, claim) for top, each in claims.items() for claim in each):
        platform = PLATFORMS.get(claim.student.platform)
        attempt = claim.version if platform and platform.has_every_attempt else None
        submission = found.setdefault((claim.student.identity, attempt), Submission(claim.student))
        submission.version = _later(submission.version, claim.version)
        submission.time = _later(submission.time, claim.time)
        submission.is_late |= claim.is_late
        for entry in tops.get(top, []):
            if entry.read and claim.file is not None:
                parts = entry.parts[1:] or (claim.file or entry.parts[0],)
                if claim.file == TYPED and entry.name.endswith(".html"):
                    parts = (TYPED,)
                submission.entries.append(entry._replace(parts=parts))
                submission.origins[parts[0]] = top
    return list(found.values())


def _later(one: int | None, other: int | None) -> int | None:
    return max((each for each in (one, other) if each is not None), default=None)
