"""The marks that an instructor sets, in a file of the results folder that is theirs to edit."""

from __future__ import annotations

import unicodedata
from dataclasses import replace
from pathlib import Path

from ..translation import translate
from . import sheet
from .ledger import Correction, Ledger
from .output import create

NAME = "corrections.csv"
_COLUMNS = ("student", "student_id", "score", "reason")


def applied(ledger: Ledger, folder: Path) -> Ledger:
    """Raises for a row that does not give exactly one student one score."""
    path = folder / NAME
    if not path.exists():
        return ledger
    rows = sheet.read(path, lambda row: None not in _places(row))
    if rows is None:
        raise ValueError(translate("correction-header", file=str(path), header=",".join(_COLUMNS)))
    records, places = [it._replace(correction=None) for it in ledger.records], _places(rows[0])
    students = [(it.student.name, sheet.same_id(it.student.id or "")) for it in records]
    for row in rows[1:]:
        name, id, score, reason = (row[place or 0].strip() for place in places)
        where = {"file": str(path), "student": " ".join(filter(None, [name, id]))}
        found = _whose(students, unicodedata.normalize("NFC", name), sheet.same_id(id))
        if len(found) != 1:
            raise ValueError(translate("correction-nobody", count=len(found), **where))
        if records[found[0]].correction:
            raise ValueError(translate("correction-twice", **where))
        # An unquoted comma in the last cell is part of it, but the one in 0,8 is a slip.
        spilt = [cell for cell in row[len(rows[0]) :] if cell]
        if spilt and reason.rstrip("%").isdigit():
            raise ValueError(translate("correction-score", score=f"{score},{reason}", **where))
        reason, value = ",".join([reason, *spilt]), sheet.number(score.removesuffix("%"))
        if value is not None and score.endswith("%"):
            value /= 100
        if value is None or value > 1:
            raise ValueError(translate("correction-score", score=score, **where))
        if not reason:
            raise ValueError(translate("correction-reason", **where))
        records[found[0]] = records[found[0]]._replace(correction=Correction(value, reason))
    return replace(ledger, records=records)


def begin(ledger: Ledger, folder: Path) -> None:
    """Write the file, unless it is there."""
    if not (folder / NAME).exists():
        rows = [
            (it.student.name, it.student.id, *it.correction)
            for it in ledger.records
            if it.correction
        ]
        text = sheet.written([_COLUMNS, *(map(sheet.inert, row) for row in rows)])
        create(folder / NAME, text.encode(errors="replace"))


def _places(header: list[str]) -> list[int | None]:
    return [sheet.column_of(header, title.replace("_", "[_ ]?")) for title in _COLUMNS]


def _whose(students: list[tuple[str, str]], name: str, id: str) -> list[int]:
    """The id decides if there is one, and the name among those who share it."""
    places = [i for i, student in enumerate(students) if id in ("", student[1])]
    if id and len(places) == 1:
        return places
    return [i for i in places if name in (students[i][0], sheet.inert(students[i][0]))]
