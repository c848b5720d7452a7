"""Handing marks back to Canvas, through its gradebook's import and "Re-Upload Submissions".

The import posts every cell that differs from the live gradebook, and takes a row of points possible
as a change of the assignment. So the upload has one assignment's column, only the students who get
a mark, and no such row.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from ...translation import translate
from ..downloads.submission import Student
from ..output import OutputFile
from ..sheet import (
    Rows,
    find_columns,
    format_number,
    format_rows,
    normalize_id,
    parse_number,
    read_rows,
)
from .canvas import Canvas
from .canvas_feedback import make_feedback_file
from .mark_sheet import Feedback, MarkSheet, SheetRow

_IDENTITY_TITLES = (
    "student|lastname",
    "firstname",
    "id",
    "sis user id",
    "sis login id",
    "integration id",
    "root account",
    "section",
)
"""The columns that say who a student is, in the only order that the import takes."""
_REQUIRED_TITLES = ("student|lastname", "id", "section")
_EXCUSED = ("ex", "n/a")
"""The cells of a student who is excused, and of one who was not given the assignment."""
_PASS_OR_FAIL = ("complete", "incomplete", "pass", "fail")


class CanvasSheet(MarkSheet):
    def __init__(self, table: Rows, title: str | None) -> None:
        header, *lines = table
        name, id, _ = find_columns(header, _REQUIRED_TITLES)
        # "Points Possible" is among the rows above the first student's.
        above = itertools.takewhile(lambda cells: not cells[id].strip(), lines)
        points_row = next((cells for cells in above if any(map(parse_number, cells))), None)
        column = _find_assignment(header, points_row, title)

        self._identity_columns = find_columns(header, _IDENTITY_TITLES)
        self._header = [header[place] for place in (*self._identity_columns, column)]
        self.points = parse_number(points_row[column]) if points_row else None
        self.rows = [
            SheetRow(
                cells,
                name=cells[name].strip(),
                id=cells[id],
                key=normalize_id(cells[id]),
                current_mark=parse_number(cells[column]),
                is_excused=cells[column].strip().lower() in _EXCUSED,
            )
            for cells in lines
            if cells[id].strip()
        ]
        self.is_pass_fail = any(cells[column].strip().lower() in _PASS_OR_FAIL for cells in lines)

    @classmethod
    def read(cls, path: Path, column: str | None, students: list[Student]) -> MarkSheet | None:
        table = read_rows(path, _has_required_titles)
        return None if table is None else cls(table, column)

    def format_upload(self, marks: Sequence[tuple[SheetRow, float]]) -> str:
        # There is no byte order mark, since the import compares the first title exactly.
        lines = [self._header]
        for row, mark in marks:
            identity = [row.cells[place] for place in self._identity_columns]
            lines.append([*identity, format_number(mark)])
        return format_rows(lines)

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> OutputFile | None:
        """Name the feedback after a file of the newest attempt, to which Canvas attaches it."""
        # Attempts that have a source are tried first.
        for attempt in sorted(feedback.newest_attempts, key=lambda each: not each.outcome.source):
            match = Canvas.pattern.fullmatch(attempt.origin)
            if not (match and match["file"]):
                continue
            if content := make_feedback_file(match["file"], attempt, feedback):
                # The import takes the first two numbers between underscores for the ids, and
                # skips a file whose last such part begins with "link".
                owner = re.sub(r"[\W\d_]", "", match["name"]) or "student"
                file = f"feedback-{match['file'].replace('_', '-')}"
                return f"{owner}_{match['id']}_{match['version']}_{file}", content
        return None

    def list_steps(self, *, has_zip: bool, has_partial_marks: bool) -> list[str]:
        steps: list[str] = []
        if has_partial_marks:
            steps.append(translate("handback-step-canvas-kind"))
        steps.append(translate("handback-step-canvas-marks"))
        if has_zip:
            steps.append(translate("handback-step-canvas-zip"))
        return steps


def _has_required_titles(cells: list[str]) -> bool:
    return len(find_columns(cells, _REQUIRED_TITLES)) == len(_REQUIRED_TITLES)


def _find_assignment(header: list[str], points_row: list[str] | None, title: str | None) -> int:
    """Return the place of the assignment's column, which is headed `<title> (<id>)`."""
    names = {}
    for column, cell in enumerate(header):
        match = re.fullmatch(r"(.*) \((\d+)\)", cell.strip(), re.S)
        points = points_row[column].strip() if points_row else ""
        is_total = points and parse_number(points) is None  # A total's cell says "(read only)".
        if match and not is_total:
            names[column] = [name.strip().casefold() for name in (match[0], *match.groups())]
    columns = [each for each in names if title is None or title.strip().casefold() in names[each]]
    if len(columns) != 1:
        titles = ", ".join(f'"{header[column]}"' for column in columns or names)
        raise ValueError(translate("handback-which-column", columns=titles, count=len(names)))
    return columns[0]
