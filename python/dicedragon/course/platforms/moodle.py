"""Moodle: `<name>_<id>_assignsubmission_file/`, and its offline grading worksheet.

The id is a participant's in this one assignment, or a group's. It is never the user's.
"""

from __future__ import annotations

import re

from ...translation import translate
from ..download import Entry
from ..sheet import Rows, column_of
from ..work import TYPED
from .base import Claim, Feedback, Platform, Seat, Student

_IDENTIFIER = "identifier|식별자"
_GRADE = "grade|성적"
_MODIFIED = r".+\((grade|성적)\)"


class Moodle(Platform):
    name = "moodle"
    pattern = re.compile(
        r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<kind>[a-z]+)_?(?P<file>.*)", re.S
    )
    takes_sheets = True

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        name, file = match["name"], match["file"]
        student = Student(name, match["id"], self.name, match["id"] or f"{name}_")
        inside = {entry.below(1).name or file for entry in entries if entry.read}
        if match["kind"] == "onlinetext" and "onlinetext.html" in inside:
            file = TYPED
        times = [entry.time for entry in entries if entry.time]
        return [Claim(student, file, time=max(times, default=None))]

    def is_header(self, row: list[str]) -> bool:
        return all(column_of(row, title) is not None for title in (_IDENTIFIER, _GRADE, _MODIFIED))

    def seats(self, rows: Rows, column: str | None) -> list[Seat]:
        header = rows[0]
        if column_of(header, "scale|척도") is not None:
            raise ValueError(translate("handback-scale"))

        def cell(row: list[str], title: str) -> str:
            place = column_of(header, title)
            return "" if place is None else row[place].strip()

        return [
            Seat(
                row,
                column_of(header, _GRADE) or 0,
                cell(row, "full name|.*이름|성명") or id.string,
                id[0],
                cell(row, "maximum grade|최[대고] ?성적"),
                is_late=bool(re.search(r"\blate\b|늦", cell(row, "status|상태"))),
                team=cell(row, "group|모둠|그룹"),
            )
            for row in rows[1:]
            if (id := re.search(r"(?<!\d)\d+$", cell(row, _IDENTIFIER)))
        ]

    def attachment(self, seat: Seat, feedback: Feedback) -> tuple[str, bytes]:
        # The importer takes the second word between underscores for the id.
        name = re.sub(r"[\W_]+", " ", seat.name)[:50].strip() or "Participant"
        return f"{name}_{seat.id}_assignsubmission_file/feedback.html", feedback.page.encode()
