"""What version 0.1.0 stored: one mark a student, with no source and none of the options."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._native import Case
from ..checking.case_files import read_cases
from ..running.options import Options
from ..translation import LOCALES, translate
from . import sheet
from .assignment import Assignment
from .filenames import at, distinct
from .ledger import Attempt, Ledger, unplaced
from .mark import Mark, Telling, Worded
from .output import Manifest
from .platforms.base import Student

_LATE = "Submitted late."
_COLUMNS = "student student_id file language verdict passed total score mistake notes"

Graded = tuple[str, str | None, Mark]


def from_pickle(problem: str, cases: list[Case], graded: Iterable[Graded]) -> Ledger:
    def worded(mark: Mark) -> Mark:
        return (
            mark if mark.feedback is None else replace(mark, worded=Worded.of(mark.feedback, None))
        )

    return _ledger(problem, cases, [(name, id, worded(mark)) for name, id, mark in graded])


def from_folder(folder: Path, manifest: Manifest) -> Ledger | None:
    """None if it holds no cases yet."""
    if not any(name.startswith("cases/") for name in manifest.files):
        return None
    cases = read_cases(manifest.problem, folder / "cases", limits=False)
    try:
        graded = list(_graded(folder, _rows(folder, manifest)))
    except (ValueError, LookupError) as error:
        raise ValueError(
            translate("download-unreadable", file=str(folder), reason=str(error))
        ) from None
    return _ledger(manifest.problem, cases, graded)


def _ledger(problem: str, cases: list[Case], graded: list[Graded]) -> Ledger:
    def attempt(name: str, id: str | None, mark: Mark) -> tuple[Student, Attempt]:
        notes = " ".join(mark.notes)
        rest = notes.removeprefix(_LATE).strip()
        mark = replace(mark, notes=[rest] if rest else [], share=mark.passed / mark.total)
        return unplaced(Student(name, id, "", "")), Attempt(mark, notes.startswith(_LATE))

    partial = any(mark.score and mark.verdict != "AC" for *_, mark in graded)
    ledger = Ledger(Assignment(problem, cases, partial, Options()))
    return ledger.adding(attempt(*each) for each in graded)


def _rows(folder: Path, manifest: Manifest) -> list[dict[str, Any]]:
    """From grades.csv or, if that has been edited or moved, from the table on the first page."""
    if manifest.is_intact(folder, "grades.csv"):
        _, *rows = sheet.read(folder / "grades.csv", lambda row: "student_id" in row) or []
        rows = [[re.sub(r"^'(?=\s*[=+@-]|\t)", "", cell) for cell in row] for row in rows]
    elif manifest.is_intact(folder, "index.html"):
        page = (folder / "index.html").read_text("utf-8").partition("</table>")[0]
        rows = list(map(_row_of_table, re.findall(r"(?s)<tr>(<td>.*?)</tr>", page)))
    elif "grades.csv" in manifest.files:
        raise ValueError(translate("folder-grades-lost"))
    else:
        rows = []
    return [dict(zip(_COLUMNS.split(), row, strict=True)) for row in rows]


def _row_of_table(markup: str) -> list[str]:
    cells = map(_text, re.findall(r"(?s)<td>(.*?)</td>", markup))
    name, id, language, verdict, count, percent, mistake, notes = cells
    passed, total = count.split("/")
    score = {"none yet": "", "0%": "0"}.get(percent, str(int(passed) / int(total)))
    return [name, id, "", language, verdict, passed, total, score, mistake, notes]


def _graded(folder: Path, rows: list[dict[str, Any]]) -> Iterator[Graded]:
    pages = distinct(f"{row['student']}-{row['student_id']}" for row in rows)
    for row, name in zip(rows, pages, strict=True):
        path = at(folder, f"students/{name}.html")
        page = path.read_text("utf-8") if path.exists() else ""
        mark = Mark(
            int(row["total"]),
            row["verdict"],
            int(row["passed"]),
            float(row["score"]) if row["score"] else None,
            row["file"] or None,
            row["language"] or None,
            [row["notes"]],
            worded=_worded(row["mistake"] or None, page),
        )
        yield row["student"], row["student_id"] or None, mark


def _worded(mistake: str | None, page: str) -> Worded:
    """What follows the score on a student's page, without the notes, which the row has."""
    found = re.search(r"(?s)<b>Score:</b>.*?</p>(.*)</div>", page)
    told = re.sub(r"(?s)<p><b>Note:</b>.*?</p>", "", found[1]) if found else ""
    lesson = "".join(re.findall(r"(?s)<p><b>(?:Likely mistake.*?</p>|It fails on.*?</pre>)", told))
    words = re.sub(r"(?s)<p><b>What should happen:.*", "", told)
    text = _text(re.sub(r"</(p|pre|tr)>", "\n", re.sub(r"</t[dh]>", "\t", words)))
    return Worded(mistake, (), dict.fromkeys(LOCALES, Telling(text.strip(), told, lesson)))


def _text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
