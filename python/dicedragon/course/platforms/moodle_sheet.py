"""Handing marks back to Moodle, through an assignment's offline grading worksheet and a zip.

A worksheet is written in the instructor's language, so its columns are found by their order and
their content. The order is fixed, though those in brackets may be absent:

    identifier, [full name, other fields], status, [dates], [group], [marker],
    grade, maximum grade, [workflow state], grade can be changed,
    [time of the submission, online text], time of the grade, [feedback comments]
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from ...translation import translate
from ..downloads.submission import Student
from ..output import OutputFile
from ..sheet import (
    EXCEL_BOM,
    Rows,
    format_number,
    format_rows,
    normalize_id,
    parse_number,
    read_rows,
)
from .mark_sheet import Feedback, MarkSheet, SheetRow

_MIN_COLUMNS = 4
"""Every worksheet has an identifier, a grade, a maximum and a time."""
_MAX_CELL_LENGTH = 300
"""No identifier, status or time is longer, and the limit keeps a pattern's search short."""

_MAX_NAME_LENGTH = 50
"""How much of a student's name goes into a folder's name. Moodle reads only the id after it."""

_IDENTIFIER = re.compile(r"\D+(?P<id>\d{1,18})")
_YEAR = re.compile(r"\d{4}")
_DURATION = re.compile(r"\d ?[^\W\d]")
_STATUS_SEPARATOR = " - "
# Nothing but the word tells a locked row from an open one. Moodle skips a locked row itself, so a
# word that is missing here changes no mark: the row is only counted as filled.
_NO = re.compile(
    "(?i)no|non|não|nein|nee|nej|nei|ei|nie|ne|nem|nu|ez|hayır|tidak|không"  # noqa: RUF001
    "|нет|ні|не|όχι|لا|לא|خیر|नहीं|ไม่|否|いいえ|아니[오요]?"
)


class MoodleSheet(MarkSheet):
    refuses_extra_points = True
    may_skip_zeros = True

    def __init__(self, header: list[str], lines: Rows, students: list[Student]) -> None:
        columns = [
            [_restore_dashes(cells[place]) for cells in lines] for place in range(len(header))
        ]
        time_columns = [place for place, column in enumerate(columns) if all(map(_is_time, column))]
        maximum_column = _find_maximum_column(columns[: max(time_columns, default=0)])
        self._grade_column = maximum_column - 1
        time_columns = [place for place in time_columns if place > maximum_column]
        # Feedback comments are left out, since Moodle would take them in again.
        self._kept_columns = [*range(maximum_column + 1), *time_columns]
        self._header = header
        self._decimal_sign = "," if "," in columns[maximum_column][0] else "."
        self.points = _parse_grade(columns[maximum_column][0])

        # Under blind marking the second column is no name but the status, which has few values.
        has_names = self._grade_column > 2 and 2 * len(set(columns[1])) > len(lines)
        names = columns[1 if has_names else 0]
        ids = [_IDENTIFIER.sub(r"\g<id>", cell) for cell in columns[0]]
        details = columns[2 if has_names else 1 : self._grade_column]
        participants = set(zip(ids, map(_as_in_download, names), strict=True))
        groups = _find_groups(details, students, participants)
        statuses = _find_statuses([column for column in details if column is not groups])
        self._is_by_group = groups is not None
        self.rows = [
            SheetRow(
                cells,
                name=names[index],
                id=ids[index],
                key=_as_in_download(groups[index]) if groups else normalize_id(ids[index]),
                current_mark=_parse_grade(cells[self._grade_column]),
                is_late=statuses is not None and _is_late(statuses[index]),
                is_locked=bool(_NO.fullmatch(columns[time_columns[0] - 1][index])),
            )
            for index, cells in enumerate(lines)
        ]

    @classmethod
    def read(cls, path: Path, column: str | None, students: list[Student]) -> MarkSheet | None:
        table = read_rows(path, lambda cells: sum(map(bool, cells)) >= _MIN_COLUMNS)
        if table is None:
            return None
        header, *lines = table
        participants = [cells for cells in lines if _IDENTIFIER.fullmatch(cells[0].strip())]
        if 2 * len(participants) <= len(lines):
            return None
        return cls(header, participants, students)

    def key_of(self, student: Student) -> str | None:
        """Match a group by name. The worksheet lacks its id, which a participant may share."""
        return _as_in_download(student.name) if self._is_by_group else super().key_of(student)

    def format_upload(self, marks: Sequence[tuple[SheetRow, float]]) -> str:
        lines = [self._header]
        for row, mark in marks:
            cells = list(row.cells)
            cells[self._grade_column] = format_number(mark).replace(".", self._decimal_sign)
            lines.append(cells)
        return EXCEL_BOM + format_rows(
            [cells[place] for place in self._kept_columns] for cells in lines
        )

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> OutputFile | None:
        """Name a student's page as Moodle's import expects. A group gets none.

        For groups, some versions of Moodle read the number in a folder's name as a group's id and
        others as a participant's. Nothing that we are given shows the version, and a wrong number
        would send a group's source and mark to others.
        """
        if self._is_by_group:
            return None
        # The import takes the second word between underscores for the id.
        name = re.sub(r"[\W_]+", " ", row.name)[:_MAX_NAME_LENGTH].strip() or "Participant"
        return f"{name}_{row.id}_assignsubmission_file/feedback.html", feedback.page

    def list_steps(self, *, has_zip: bool, has_partial_marks: bool) -> list[str]:
        steps: list[str] = [translate("handback-step-moodle-marks")]
        if has_zip:
            steps.append(translate("handback-step-moodle-zip"))
        if self._is_by_group:
            steps.append(translate("handback-step-moodle-groups"))
        return [*steps, translate("handback-step-moodle-again")]


def _restore_dashes(cell: str) -> str:
    """Strip a cell, and restore Moodle's own dashes, which an editor may have made longer."""
    return re.sub(r"(?<!\S)[\u2013\u2014](?!\S)", "-", cell.strip())


def _is_time(cell: str) -> bool:
    """Return whether a cell is a date in any language, or the dash that stands for none."""
    return cell == "-" or (len(cell) <= _MAX_CELL_LENGTH and bool(_YEAR.search(cell)))


def _parse_grade(cell: str) -> float | None:
    """Read a grade. Moodle writes no separator of thousands, so a comma is the decimal sign."""
    return parse_number(cell.replace(",", "."))


def _find_maximum_column(columns: Rows) -> int:
    """Find the last column with one positive number throughout that follows a column of grades."""
    for place in reversed(range(2, len(columns))):
        values = set(map(_parse_grade, columns[place]))
        follows_grades = all(
            not cell or _parse_grade(cell) is not None for cell in columns[place - 1]
        )
        if len(values) == 1 and values.pop() and follows_grades:
            return place
    raise ValueError(translate("handback-scale"))


def _find_groups(
    columns: Rows, students: list[Student], participants: set[tuple[str, str]]
) -> list[str] | None:
    """Find the column of groups, if the work came from groups and not from these participants."""
    if any((student.id, _as_in_download(student.name)) in participants for student in students):
        return None
    names = {_as_in_download(student.name) for student in students}
    return next(
        (column for column in reversed(columns) if names & set(map(_as_in_download, column))), None
    )


def _find_statuses(columns: Rows) -> list[str] | None:
    """Return the column of statuses, if any status has a remark after it, such as its lateness."""

    def is_status(cell: str) -> bool:
        state = cell.partition(_STATUS_SEPARATOR)[0]
        return bool(state) and not re.search(r"[\d@]", state)

    for column in reversed(columns):
        if all(map(is_status, column)) and any(_STATUS_SEPARATOR in cell for cell in column):
            return column
    return None


def _is_late(status: str) -> bool:
    """Return whether a status has a remark such as "2 hours late". An extension's has a year."""
    remarks = status[:_MAX_CELL_LENGTH].split(_STATUS_SEPARATOR)[1:]
    return any(_DURATION.search(remark) and not _YEAR.search(remark) for remark in remarks)


def _as_in_download(name: str) -> str:
    """Return a name without what Moodle takes out of it to name a folder of its download."""
    return " ".join(re.sub(r"[&<>\"`|':\\/]", "", name).replace("_", " ").split())
