"""Canvas, whose download holds `<name>[_LATE]_<user id>_<file id>_<file>`."""

from __future__ import annotations

import re
from collections import Counter

from ..downloads.entries import Entry, TopLevel
from ..downloads.names import is_program, is_project_part
from ..downloads.text_box import TYPED_TEXT
from .base import Attribution, Attributions, Platform

# Canvas writes names in small letters, with no spaces. A group's number is part of its name.
_NAME = r"[^A-Z\s@]*?(?:(?:group|team|그룹|모둠|팀)_\d\d?)?"
_FILE = r"(?:(?P<version>\d{1,18})_(?P<file>.+)|(?P<box>text|link)\.html)"
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_REUPLOAD_SUFFIX = re.compile(rf"-(?:\d\d?|{_UUID})(?=(?:\.[A-Za-z]\w*)*$)")
"""What Canvas adds to a name that the student has used before: a number, and in the end a UUID."""


class Canvas(Platform):
    name = "canvas"
    pattern = re.compile(rf"(?P<name>{_NAME})(?P<late>_(?i:late))?_(?P<id>\d+)_{_FILE}", re.S)
    is_flat = True

    def attribute_all(self, level: TopLevel) -> Attributions:
        """Undo Canvas's renaming: die.py may have become die-1.py, but main.py imports `die`."""
        owners = {top: owner for top, (owner,) in super().attribute_all(level).items()}
        originals = {top: _REUPLOAD_SUFFIX.sub("", owner.file) for top, owner in owners.items()}
        file_counts = Counter(owner.student for owner in owners.values())
        name_counts = Counter((owner.student, originals[top]) for top, owner in owners.items())
        for top, owner in owners.items():
            # A lone file is imported by none, and its number may be the student's own: hw-2.py.
            needs_original = file_counts[owner.student] > 1 or re.search(_UUID, owner.file)
            if needs_original and name_counts[owner.student, originals[top]] == 1:
                owners[top] = owner._replace(file=originals[top])
        return {top: [owner] for top, owner in owners.items()}

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        file = match["file"] or (TYPED_TEXT if match["box"] == "text" else "link.html")
        version = int(match["version"]) if match["version"] else None
        student = self.make_student(match["name"], match["id"])
        return Attribution(student, file, version, is_late=bool(match["late"]))

    def is_doubtful(self, attributions: Attributions) -> bool:
        """Return whether one name has a class's programs, as with hw_1_<number>_<name>.py."""
        owners = [owner for (owner,) in attributions.values()]
        students = {owner.student for owner in owners}
        if len({student.name for student in students}) > 1 or any(each.is_late for each in owners):
            return False
        programs = [(owner.student, owner.file) for owner in owners if is_program(owner.file)]
        first_uploads = [file for _, file in programs if not _REUPLOAD_SUFFIX.search(file)]
        has_distinct_names = len(set(programs)) == len(programs)
        is_one_project = has_distinct_names and any(map(is_project_part, first_uploads))
        return len(first_uploads) > len(students) and not is_one_project


class AnonymousCanvas(Canvas):
    """Canvas with anonymous grading, whose ids are not those of its sheet of marks."""

    name = "canvas-anonymous"
    pattern = re.compile(rf"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)_{_FILE}", re.S)

    def is_doubtful(self, attributions: Attributions) -> bool:
        return False
