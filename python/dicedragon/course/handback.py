"""Filling in a platform's sheet of marks, and packing the feedback that it takes back."""

from __future__ import annotations

import math
import numbers
import re
from dataclasses import dataclass, field
from pathlib import Path

from ..translation import printable, translate, using_locale
from . import feedback, output, pages, sheet
from .ledger import Ledger, Record
from .platforms import PLATFORMS
from .platforms.base import Feedback, Platform, Seat, zipped


@dataclass(repr=False)
class Handback:
    """What `handback` did. Each list is of students, as "name (id)"."""

    folder: Path
    advice: str
    filled: list[str] = field(default_factory=list)
    penalised: list[str] = field(default_factory=list)
    only_in_sheet: list[str] = field(default_factory=list)
    only_in_gradebook: list[str] = field(default_factory=list)
    unscored: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)
    without_feedback: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        lines: list[str] = [
            translate("handback-filled", count=len(self.filled), folder=str(self.folder))
        ]
        for name, students in vars(self).items():
            if isinstance(students, list) and students and name != "filled":
                key = f"handback-{name.replace('_', '-')}"
                lines.append(translate(key, count=len(students), students=", ".join(students)))
        return printable("\n".join([*lines, self.advice]))


def write(
    ledger: Ledger, path: Path, out: Path, column: str | None, points: float | None, penalty: float
) -> Handback:
    if points is not None and not (_is_number(points) and 0 < points < math.inf):
        raise ValueError(translate("error-not-positive", name="points", found=repr(points)))
    if not (_is_number(penalty) and 0 <= penalty <= 100):
        raise ValueError(translate("handback-bad-penalty", found=repr(penalty)))
    platform, rows = _sheet(ledger, path)
    seats = platform.seats(rows, column)
    owners = _owners(ledger, platform, seats)
    if not any(owners):
        raise ValueError(translate("handback-nobody", file=str(path), advice=platform.advice))

    done, attachments = Handback(out, platform.advice), {}
    for seat, record in zip(seats, owners, strict=True):
        label = f"{seat.name} ({seat.id})"
        if record is None or seat.is_excused:
            (done.excused if record else done.only_in_sheet).append(label)
            continue
        worth = points or sheet.number(seat.points)
        if not worth:
            raise ValueError(translate("handback-no-points", file=str(path)))
        # A correction is the instructor's last word.
        lost = penalty if (record.is_late or seat.is_late) and not record.correction else 0
        # Version 0.1.0 stored a 0 for work that it could not grade.
        if record.score is None or (record.mark.verdict == "SKIP" and not record.correction):
            done.unscored.append(label)
            earned = None
        else:
            earned = feedback.Points(round(record.score * worth * (1 - lost / 100), 2), worth, lost)
            seat.row[seat.column] = feedback.plain(earned.earned)
            done.filled.append(label)
            done.penalised += [label] * bool(lost)
        with using_locale(ledger.locale):
            told = feedback.as_text(record.mark, record, earned)
            page = pages.student(ledger.assignment.problem, record, earned)
        origin = record.attempts[-1].origin
        if attached := platform.attachment(seat, Feedback(told, page, record.mark.source, origin)):
            attachments[attached[0]] = attached[1]
        else:
            done.without_feedback.append(label)
    seated = {record.student for record in owners if record}
    students = (record.student for record in ledger.records if record.student not in seated)
    done.only_in_gradebook = [f"{it.name} ({it.id or '-'})" for it in students]
    files: output.Files = [
        ("grades.csv", sheet.written(rows)),
        ("feedback.zip", zipped(attachments)),
    ]
    output.write(out, ledger.assignment.problem, files, output.MARKS)
    return done


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _sheet(ledger: Ledger, path: Path) -> tuple[Platform, sheet.Rows]:
    """Ids mean nothing on another platform, so the sheet must be from the students' own."""
    names = {record.student.platform for record in ledger.records}
    own = [platform for platform in PLATFORMS.values() if platform.name in names]
    # Format 1 did not say whose its ids were.
    has_ids = any(record.student.id for record in ledger.records)
    possible = own or [it for it in PLATFORMS.values() if it.takes_sheets and has_ids]
    if not possible:
        raise ValueError(translate("handback-no-ids"))
    for platform in possible:
        if platform.takes_sheets and (rows := sheet.read(path, platform.is_header)):
            return platform, rows
    advice = " ".join(platform.advice for platform in possible)
    raise ValueError(translate("handback-wrong-sheet", file=str(path), advice=advice))


def _owners(ledger: Ledger, platform: Platform, seats: list[Seat]) -> list[Record | None]:
    """Whose marks go in each seat."""
    records = [it for it in ledger.records if it.student.platform in (platform.name, "")]
    by_id = {sheet.same_id(it.student.id): it for it in records if it.student.id}
    # A team's id may equal some student's, and a sheet gives only the team's name.
    by_name: dict[str | None, Record] = {_bare(it.student.name): it for it in records}
    teams = [by_name.get(_bare(seat.team)) if seat.team else None for seat in seats]
    return teams if any(teams) else [by_id.get(sheet.same_id(seat.id)) for seat in seats]


def _bare(name: str) -> str:
    """Without what a file's name cannot hold."""
    return " ".join(re.sub(r"[&<>\"`|':\\/]", "", name).replace("_", " ").split())
