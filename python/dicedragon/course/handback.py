"""Filling in a platform's sheet of marks, and packing the feedback that it takes back."""

from __future__ import annotations

import math
import numbers
import re
from dataclasses import dataclass, field
from pathlib import Path

from ..translation import printable, translate, using_locale
from . import sheet
from .manifest import Purpose
from .output import OutputFile, pack_zip, write_folder
from .platforms import PLATFORMS
from .platforms.base import Platform
from .platforms.importer import Feedback, SheetRow
from .results import feedback, pages
from .results.class_results import ClassResults
from .results.records import Standing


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


def hand_back(
    results: ClassResults,
    path: Path,
    out: Path,
    column: str | None,
    points: float | None,
    penalty: float,
) -> Handback:
    if points is not None and not (_is_number(points) and 0 < points < math.inf):
        raise ValueError(translate("error-not-positive", name="points", found=repr(points)))
    if not (_is_number(penalty) and 0 <= penalty <= 100):
        raise ValueError(translate("handback-bad-penalty", found=repr(penalty)))
    platform, rows = _sheet(results, path)
    assert platform.importer
    sheet_rows = platform.importer.find_students(rows, column)
    owners = _owners(results, platform, sheet_rows)
    if not any(owners):
        raise ValueError(translate("handback-nobody", file=str(path), advice=platform.advice))

    done, attachments = Handback(out, platform.advice), {}
    for sheet_row, standing in zip(sheet_rows, owners, strict=True):
        label = f"{sheet_row.name} ({sheet_row.id})"
        if standing is None or sheet_row.is_excused:
            (done.excused if standing else done.only_in_sheet).append(label)
            continue
        worth = points or sheet.parse_number(sheet_row.points)
        if not worth:
            raise ValueError(translate("handback-no-points", file=str(path)))
        # A correction is the instructor's last word.
        lost = penalty if (standing.is_late or sheet_row.is_late) and not standing.correction else 0
        # Version 0.1.0 stored a 0 for work that it could not grade.
        if standing.score is None or (
            standing.outcome.verdict == "SKIP" and not standing.correction
        ):
            done.unscored.append(label)
            earned = None
        else:
            earned = feedback.Points(
                round(standing.score * worth * (1 - lost / 100), 2), worth, lost
            )
            sheet_row.cells[sheet_row.column] = sheet.format_number(earned.earned)
            done.filled.append(label)
            done.penalised += [label] * bool(lost)
        with using_locale(results.locale):
            told = feedback.as_text(standing, earned)
            page = pages.render_student(results.assignment.problem, standing, earned)
        origin = standing.attempt.origin
        if attached := platform.importer.make_attachment(
            sheet_row, Feedback(told, page, standing.outcome.source, origin)
        ):
            attachments[attached[0]] = attached[1]
        else:
            done.without_feedback.append(label)
    matched = {standing.student for standing in owners if standing}
    students = (
        standing.student for standing in results.standings if standing.student not in matched
    )
    done.only_in_gradebook = [f"{it.name} ({it.id or '-'})" for it in students]
    files: list[OutputFile] = [
        ("grades.csv", sheet.EXCEL_BOM + sheet.format_rows(rows)),
        ("feedback.zip", pack_zip(attachments.items())),
    ]
    write_folder(out, results.assignment.problem, Purpose.HANDBACK, files)
    return done


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _sheet(results: ClassResults, path: Path) -> tuple[Platform, sheet.Rows]:
    """Ids mean nothing on another platform, so the sheet must be from the students' own."""
    names = {standing.student.platform for standing in results.standings}
    own = [platform for platform in PLATFORMS.values() if platform.name in names]
    # Format 1 did not say whose its ids were.
    has_ids = any(standing.student.id for standing in results.standings)
    possible = own or [it for it in PLATFORMS.values() if it.importer and has_ids]
    if not possible:
        raise ValueError(translate("handback-no-ids"))
    for platform in possible:
        if platform.importer and (rows := sheet.read_rows(path, platform.importer.is_header)):
            return platform, rows
    advice = " ".join(platform.advice for platform in possible)
    raise ValueError(translate("handback-wrong-sheet", file=str(path), advice=advice))


def _owners(
    results: ClassResults, platform: Platform, sheet_rows: list[SheetRow]
) -> list[Standing | None]:
    """Whose marks go in each sheet_row."""
    standings = [it for it in results.standings if it.student.platform in (platform.name, "")]
    by_id = {sheet.normalize_id(it.student.id): it for it in standings if it.student.id}
    # A team's id may equal some student's, and a sheet gives only the team's name.
    by_name: dict[str | None, Standing] = {_bare(it.student.name): it for it in standings}
    teams = [
        by_name.get(_bare(sheet_row.team)) if sheet_row.team else None for sheet_row in sheet_rows
    ]
    return (
        teams
        if any(teams)
        else [by_id.get(sheet.normalize_id(sheet_row.id)) for sheet_row in sheet_rows]
    )


def _bare(name: str) -> str:
    """Without what a file's name cannot hold."""
    return " ".join(re.sub(r"[&<>\"`|':\\/]", "", name).replace("_", " ").split())
