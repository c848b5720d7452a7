"""Handing marks back to Canvas, through its gradebook's import and "Re-Upload Submissions".

The import posts every cell that differs from the live gradebook, and takes a row of points possible
as a change of the assignment. So the upload has one assignment's column, only the students who get
a mark, and no such row.
"""

from __future__ import annotations

import io
import itertools
import json
import re
import tarfile
import tokenize
from collections.abc import Sequence
from pathlib import Path

from ..._native.syntax import Language
from ...sources.files import is_markdown, is_notebook
from ...sources.source import language_of_file
from ...translation import translate
from ..downloads.archives import is_archive
from ..downloads.submission import Student
from ..output import OutputFile, pack_zip
from ..results.records import Attempt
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
_NOT_ASKED = ("ex", "n/a")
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
                is_excused=cells[column].strip().lower() in _NOT_ASKED,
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
        """Canvas attaches it to a file of the newest upload, and gives it that file's name."""
        with_sources_first = sorted(
            feedback.newest_upload, key=lambda each: not each.outcome.source
        )
        for attempt in with_sources_first:
            match = Canvas.pattern.fullmatch(attempt.origin)
            if match and match["file"] and (content := _imitate(match["file"], attempt, feedback)):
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
    """The place of the assignment's column, which is headed `<title> (<id>)`."""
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


def _imitate(name: str, attempt: Attempt, feedback: Feedback) -> bytes | None:
    """The feedback as a file of the same kind as the student's, if we can write that kind."""
    source, language = attempt.outcome.source, language_of_file(name)
    if is_archive(name):
        return _pack_like(name, feedback.page)
    if is_notebook(name):
        cell = {"cell_type": "raw", "metadata": {}, "source": feedback.text}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")
    if is_markdown(name):
        return re.sub(r"(?m)^(?=.)", "    ", feedback.text).encode(errors="replace")
    if source:
        return _append_comments(source.text, source.line_comment, feedback.text)
    if language:
        return _append_comments("", Language(language).line_comment, feedback.text)
    return None


def _append_comments(code: str, line_comment: str, text: str) -> bytes:
    """A source that still runs, with the text below the code so that no line's number changes."""
    # A compiler may read \u as an escape even in a comment, unless its backslash is escaped too.
    text = re.sub(r"(?<!\\)((?:\\\\)*\\)u", r"\1\\u", text)
    comments = [f"{line_comment} {line}".rstrip() for line in text.splitlines()]
    whole = "\n".join([code.rstrip(), "", *comments, ""])
    try:  # A source that declares its encoding is read in no other.
        encoding, _ = tokenize.detect_encoding(io.BytesIO(whole.encode("ascii", "ignore")).readline)
        return whole.encode(encoding, errors="replace")
    except (SyntaxError, LookupError, UnicodeError):
        return whole.encode(errors="replace")


def _pack_like(name: str, page: str) -> bytes:
    """An archive of the kind that a name says, which holds the student's page."""
    if name.lower().endswith(".zip"):
        return pack_zip([("feedback.html", page)])
    packed, content = io.BytesIO(), page.encode(errors="replace")
    member = tarfile.TarInfo("feedback.html")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w:gz" if name.lower().endswith("gz") else "w") as tar:
        tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()
