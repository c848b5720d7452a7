"""Canvas, whose download holds `<name>[_LATE]_<user id>_<file id>_<file>`."""

from __future__ import annotations

import json
import re
from collections import Counter
from itertools import takewhile

from ...sources.files import is_notebook, is_source
from ...translation import translate
from ..downloads.archives import is_archive
from ..downloads.entries import Entry, TopLevel
from ..downloads.names import is_program, is_project_part
from ..downloads.text_box import TYPED_TEXT
from ..output import pack_zip
from ..sheet import Rows, find_column, parse_number
from .base import Attribution, Attributions, Platform
from .importer import Feedback, Importer, SheetRow

# Canvas writes names in small letters, with no spaces. A group's number is part of its name.
_NAME = r"[^A-Z\s@]*?(?:(?:group|team|그룹|모둠|팀)_\d\d?)?"
_FILE = r"(?:(?P<version>\d{1,18})_(?P<file>.+)|(?P<box>text|link)\.html)"
_PATTERN = re.compile(rf"(?P<name>{_NAME})(?P<late>_(?i:late))?_(?P<id>\d+)_{_FILE}", re.S)
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_REUPLOAD_SUFFIX = re.compile(rf"-(?:\d\d?|{_UUID})(?=(?:\.[A-Za-z]\w*)*$)")
"""What Canvas adds to a name that the student has used before: a number, and in the end a UUID."""


class CanvasImporter(Importer):
    def is_header(self, row: list[str]) -> bool:
        return all(find_column(row, it) is not None for it in ("student|lastname", "id", "section"))

    def find_students(self, rows: Rows, column: str | None) -> list[SheetRow]:
        header = rows[0]
        name, id = (find_column(header, title) or 0 for title in ("student|lastname", "id"))
        # "Points Possible" is among the rows above the first student's.
        above = takewhile(lambda row: not row[id].strip(), rows[1:])
        worth = next((row for row in above if any(map(parse_number, row))), None)
        place = _assignment(header, worth, column)
        return [
            SheetRow(
                row,
                place,
                row[name].strip(),
                row[id],
                worth[place] if worth else "",
                is_excused=row[place].strip().upper() == "EX",
            )
            for row in rows[1:]
            if row[id].strip()
        ]

    def make_attachment(self, row: SheetRow, feedback: Feedback) -> tuple[str, bytes] | None:
        """Canvas renames it after the student's own file, so it has to be of the same kind."""
        match, source = _PATTERN.fullmatch(feedback.origin), feedback.source
        if not (match and match["file"]):
            return None
        # The importer takes the first two numbers between underscores for the ids.
        owner = re.sub(r"[\W\d_]", "", match["name"]) or "student"
        name = f"{owner}_{match['id']}_{match['version']}_{match['file']}"
        if is_archive(name):
            return name, pack_zip([("feedback.html", feedback.page)])
        if is_notebook(name):
            return name, _notebook_of(feedback.text)
        if source is None:
            return (name, feedback.text.encode()) if is_source(name) else None
        # Below the code, so that the lines keep their numbers.
        comments = [f"{source.line_comment} {it}".rstrip() for it in feedback.text.splitlines()]
        return name, "\n".join([source.text.rstrip(), "", *comments, ""]).encode(errors="replace")


class Canvas(Platform):
    name = "canvas"
    pattern = _PATTERN
    is_flat = True
    importer: Importer | None = CanvasImporter()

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
        """Whether one name has a whole class's programs, as with hw_1_<number>_<name>.py."""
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
    importer = None

    def is_doubtful(self, attributions: Attributions) -> bool:
        return False


def _assignment(header: list[str], worth: list[str] | None, wanted: str | None) -> int:
    """The place of its column, which is headed `<title> (<id>)`."""
    names = {}
    for place, cell in enumerate(header):
        match = re.fullmatch(r"(.*) \((\d+)\)", cell.strip(), re.S)
        if match and not (worth and worth[place].strip() and parse_number(worth[place]) is None):
            names[place] = [each.strip().casefold() for each in (match[0], *match.groups())]
    places = [it for it in names if wanted is None or wanted.strip().casefold() in names[it]]
    if len(places) != 1:
        columns = ", ".join(f'"{header[place]}"' for place in places or names)
        raise ValueError(translate("handback-which-column", columns=columns, count=len(names)))
    return places[0]


def _notebook_of(text: str) -> bytes:
    cell = {"cell_type": "raw", "metadata": {}, "source": text}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")
