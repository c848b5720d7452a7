"""Canvas: `<name>[_LATE]_<user id>_<file id>_<file>`, and its gradebook's export."""

from __future__ import annotations

import json
import re
from collections import Counter
from itertools import takewhile

from ...sources.files import is_notebook, is_source
from ...translation import translate
from ..download import Entry
from ..sheet import Rows, column_of, number
from ..work import TYPED, is_program, is_usual, is_zip
from .base import Claim, Claims, Feedback, Platform, Seat, Tops, zipped

_NAME = r"[^A-Z\s@]*?(?:(?:group|team|그룹|모둠|팀)_\d\d?)?"
"""Canvas writes names in small letters, with no spaces. A group's number is no id."""
_AGAIN = re.compile(r"-\d\d?(?=\.\w+$)")
_FILE = r"(?:(?P<version>\d{1,18})_(?P<file>.+)|(?P<box>text|link)\.html)"


class Canvas(Platform):
    name = "canvas"
    pattern = re.compile(rf"(?P<name>{_NAME})(?P<late>_(?i:late))?_(?P<id>\d+)_{_FILE}", re.S)
    is_flat = takes_sheets = True

    def claims(self, tops: Tops) -> Claims:
        """A file that is uploaded again becomes die-1.py, but its fellows still import `die`."""
        claims = {top: claim for top, (claim,) in super().claims(tops).items()}
        first = {top: _AGAIN.sub("", claim.file or "") for top, claim in claims.items()}
        files = Counter(claim.student for claim in claims.values())
        twins = Counter((claim.student, first[top]) for top, claim in claims.items())
        for top, claim in claims.items():
            if files[claim.student] > 1 and twins[claim.student, first[top]] == 1:
                claims[top] = claim._replace(file=first[top])
        return {top: [claim] for top, claim in claims.items()}

    def claim(self, match: re.Match[str], entries: list[Entry]) -> list[Claim]:
        file = match["file"] or (TYPED if match["box"] == "text" else "link.html")
        version = int(match["version"]) if match["version"] else None
        student = self.student(match["name"], match["id"])
        return [Claim(student, file, version, is_late=bool(match["late"]))]

    def is_doubtful(self, claims: Claims) -> bool:
        """As with hw_1_<student number>_<name>.py: one name, with a whole class's programs."""
        every = [claim for (claim,) in claims.values()]
        programs = [(it.student, it.file) for it in every if it.file and is_program(it.file)]
        first_uploads = [file for _, file in programs if not _AGAIN.search(file)]
        is_a_project = len(set(programs)) == len(programs) and any(map(is_usual, first_uploads))
        return (
            len({claim.student.name for claim in every}) == 1
            and len(first_uploads) > len({claim.student for claim in every})
            and not (is_a_project or any(claim.is_late for claim in every))
        )

    def is_header(self, row: list[str]) -> bool:
        return all(column_of(row, it) is not None for it in ("student|lastname", "id", "section"))

    def seats(self, rows: Rows, column: str | None) -> list[Seat]:
        header = rows[0]
        name, id = (column_of(header, title) or 0 for title in ("student|lastname", "id"))
        # "Points Possible" is among the rows above the first student's.
        above = takewhile(lambda row: not row[id].strip(), rows[1:])
        worth = next((row for row in above if any(map(number, row))), None)
        place = _assignment(header, worth, column)
        return [
            Seat(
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

    def attachment(self, seat: Seat, feedback: Feedback) -> tuple[str, bytes] | None:
        """Canvas renames it after the student's own file, so it has to be of the same kind."""
        match, source = self.pattern.fullmatch(feedback.origin), feedback.source
        if not (match and match["file"]):
            return None
        # The importer takes the first two numbers between underscores for the ids.
        owner = re.sub(r"[\W\d_]", "", match["name"]) or "student"
        name = f"{owner}_{match['id']}_{match['version']}_{match['file']}"
        if is_zip(name):
            return name, zipped({"feedback.html": feedback.page.encode()})
        if is_notebook(name):
            return name, _notebook_of(feedback.text)
        if source is None:
            return (name, feedback.text.encode()) if is_source(name) else None
        # Below the code, so that the lines keep their numbers.
        comments = [f"{source.line_comment} {it}".rstrip() for it in feedback.text.splitlines()]
        return name, "\n".join([source.text.rstrip(), "", *comments, ""]).encode(errors="replace")


class AnonymousCanvas(Canvas):
    name = "canvas-anonymous"
    pattern = re.compile(rf"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)_{_FILE}", re.S)
    takes_sheets = False

    def is_doubtful(self, claims: Claims) -> bool:
        return False


def _assignment(header: list[str], worth: list[str] | None, wanted: str | None) -> int:
    """The place of its column, which is headed `<title> (<id>)`."""
    names = {}
    for place, cell in enumerate(header):
        match = re.fullmatch(r"(.*) \((\d+)\)", cell.strip(), re.S)
        if match and not (worth and worth[place].strip() and number(worth[place]) is None):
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
