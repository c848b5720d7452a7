"""Moodle, whose download holds `<name>_<id>_assignsubmission_file/`.

The id is a participant's in this one assignment, or a group's. It is never the user's.
"""

from __future__ import annotations

import re

from ..downloads.entries import Entry
from ..downloads.submission import Student
from ..downloads.text_box import TYPED_TEXT
from .base import Attribution, Platform


class Moodle(Platform):
    name = "moodle"
    pattern = re.compile(
        r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)", re.S
    )

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        name, file = match["name"], match["file"]
        # The default group has no id. The underscore keeps its name from equalling anyone's id.
        student = Student(name, match["id"], self.name, key=match["id"] or f"{name}_")
        files = {"/".join(entry.parts[1:]) or file for entry in entries if entry.is_file}
        if match["kind"] == "onlinetext" and "onlinetext.html" in files:
            file = TYPED_TEXT
        times = [entry.time for entry in entries if entry.time]
        return Attribution(student, file, time=max(times, default=None))
