"""Moodle, whose download holds `<name>_<id>_assignsubmission_file/`.

The id is a participant's in this one assignment, or a group's. It is never the user's.
"""

from __future__ import annotations

import re

from ...translation import translate
from ..downloads.entries import Entry
from ..downloads.submission import Student
from ..downloads.text_box import TYPED_TEXT
from ..sheet import Rows, find_column
from .base import Attribution, Platform
from .importer import Feedback, Importer, SheetRow

_IDENTIFIER = "identifier|식별자"
_GRADE = "grade|성적"
_MODIFIED = r".+\((grade|성적)\)"


class MoodleImporter(Importer):
    def is_header(self, row: list[str]) -> bool:
        return all(
            find_column(row, title) is not None for title in (_IDENTIFIER, _GRADE, _MODIFIED)
        )

    def find_students(self, rows: Rows, column: str | None) -> list[SheetRow]:
        header = rows[0]
        if find_column(header, "scale|척도") is not None:
            raise ValueError(translate("handback-scale"))

        def cell(row: list[str], title: str) -> str:
            place = find_column(header, title)
            return "" if place is None else row[place].strip()

        return [
            SheetRow(
                row,
                find_column(header, _GRADE) or 0,
                cell(row, "full name|.*이름|성명") or id.string,
                id[0],
                cell(row, "maximum grade|최[대고] ?성적"),
                is_late=bool(re.search(r"\blate\b|늦", cell(row, "status|상태"))),
                team=cell(row, "group|모둠|그룹"),
            )
            for row in rows[1:]
            if (id := re.search(r"(?<!\d)\d+$", cell(row, _IDENTIFIER)))
        ]

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> tuple[str, bytes]:
        # The importer takes the second word between underscores for the id.
        name = re.sub(r"[\W_]+", " ", row.name)[:50].strip() or "Participant"
        return f"{name}_{row.id}_assignsubmission_file/feedback.html", feedback.page.encode()


class Moodle(Platform):
    name = "moodle"
    pattern = re.compile(
        r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)", re.S
    )
    importer = MoodleImporter()

    def attribute(self, match: re.Match[str], entries: list[Entry]) -> Attribution:
        name, file = match["name"], match["file"]
        # The default group has no id. The underscore keeps its name from equalling anyone's id.
        student = Student(name, match["id"], self.name, key=match["id"] or f"{name}_")
        files = {"/".join(entry.parts[1:]) or file for entry in entries if entry.is_file}
        if match["kind"] == "onlinetext" and "onlinetext.html" in files:
            file = TYPED_TEXT
        times = [entry.time for entry in entries if entry.time]
        return Attribution(student, file, time=max(times, default=None))
