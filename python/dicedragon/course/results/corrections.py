"""corrections.csv: the one file of a results folder that is the instructor's to edit.

It is read afresh whenever results are opened or written, so a correction outlasts every regrade.
"""

from __future__ import annotations

import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...translation import translate
from .. import sheet
from ..output import create_file
from .class_results import ClassResults
from .records import Correction

FILE_NAME = "corrections.csv"
WAIVER = "on-time"
"""What stands in place of a score to waive lateness. An empty cell could be a slip."""


class _Row(NamedTuple):
    """The cells of a row. The fields are the file's columns."""

    student: str
    student_id: str
    score: str
    reason: str


def apply(results: ClassResults, folder: Path) -> ClassResults:
    """Apply a folder's corrections to the results. Raises for a row that is unclear in any way."""
    path = folder / FILE_NAME
    if not path.exists():
        return results
    records = [record._replace(correction=None) for record in results.records]
    students = [(each.student.name, sheet.normalize_id(each.student.id or "")) for each in records]
    for row in _read_rows(path):
        places = _find_students(students, row)
        if len(places) != 1:
            raise _row_error("correction-nobody", path, row, count=len(places))
        (place,) = places
        if records[place].correction:
            raise _row_error("correction-twice", path, row)
        records[place] = records[place]._replace(correction=_parse_correction(path, row))
    return replace(results, records=records)


def create_file_if_missing(results: ClassResults, folder: Path) -> None:
    """Start the file, with any corrections that the results brought from another folder."""
    if (folder / FILE_NAME).exists():
        return
    rows = []
    for student, _, correction in results.records:
        if correction:
            score = WAIVER if correction.score is None else correction.score
            cells = (student.name, student.id, score, correction.reason)
            rows.append(map(sheet.escape_formula, cells))
    create_file(folder / FILE_NAME, sheet.EXCEL_BOM + sheet.format_rows([_Row._fields, *rows]))


def _read_rows(path: Path) -> list[_Row]:
    table = sheet.read_rows(path, lambda cells: len(_find_columns(cells)) == len(_Row._fields))
    if table is None:
        header_text = ",".join(_Row._fields)
        raise ValueError(translate("correction-header", file=str(path), header=header_text))
    header, *lines = table
    columns = _find_columns(header)
    rows = []
    for cells in lines:
        row = _Row(*(cells[column].strip() for column in columns))
        # An unquoted comma in the reason is part of it, but the one in 0,8 is a slip.
        extra_cells = [cell for cell in cells[len(header) :] if cell]
        if extra_cells and row.reason.rstrip("%").isdigit():
            raise _row_error("correction-score", path, row, score=f"{row.score},{row.reason}")
        rows.append(row._replace(reason=",".join([row.reason, *extra_cells])))
    return rows


def _find_columns(header: list[str]) -> list[int]:
    """Find those of our columns that a header has. `Student ID` passes for `student_id`."""
    return sheet.find_columns(header, (title.replace("_", "[_ ]?") for title in _Row._fields))


def _find_students(students: list[tuple[str, str]], row: _Row) -> list[int]:
    """Find whom a row could mean. Its id decides, and then its name among those with that id."""
    name, id = unicodedata.normalize("NFC", row.student), sheet.normalize_id(row.student_id)
    names = {
        place: own_name for place, (own_name, own_id) in enumerate(students) if id in ("", own_id)
    }
    if id and len(names) == 1:
        return list(names)
    # A name that is copied from grades.csv may have been escaped there.
    return [place for place, own in names.items() if name in (own, sheet.escape_formula(own))]


def _parse_correction(path: Path, row: _Row) -> Correction:
    is_waiver = row.score.lower().replace(" ", "-") == WAIVER
    score = None if is_waiver else _parse_score(path, row)
    if not row.reason:
        raise _row_error("correction-reason", path, row)
    return Correction(score, row.reason)


def _parse_score(path: Path, row: _Row) -> float:
    score = sheet.parse_number(row.score.removesuffix("%"))
    if score is not None and row.score.endswith("%"):
        score /= 100
    if score is None or score > 1:
        raise _row_error("correction-score", path, row, score=row.score)
    return score


def _row_error(key: str, path: Path, row: _Row, **arguments: object) -> ValueError:
    student = f"{row.student} {row.student_id}".strip()
    return ValueError(translate(key, file=str(path), student=student, **arguments))
