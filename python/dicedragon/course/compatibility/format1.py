"""Converting what version 0.1.0 stored into today's results.

That version kept one outcome for each student, with no source and none of the options. It kept a
student's id, but not which platform had given it. A folder had no stored record, so its outcomes
are read back from grades.csv and the pages.

A converted attempt has no digest, and its student has no platform. `join_records` merges such a
record into the student's own once one of their downloads has been graded.
"""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..._native import Case
from ...problems import find_problem
from ...problems.case_files import read_cases
from ...translation import LOCALES, translate
from .. import sheet
from ..assignment import Assignment
from ..downloads.submission import Student
from ..filenames import distinct_stems, path_in
from ..manifest import Manifest
from ..outcome import Outcome, ReportText, StoredReport
from ..results import storage
from ..results.class_results import ClassResults
from ..results.records import Attempt, StudentRecord

_LATE_NOTE = "Submitted late."
_COLUMNS = "student student_id file language verdict passed total score mistake notes"

_Graded = tuple[str, str | None, Outcome]
"""A student's name, id and outcome."""


def convert_pickled_gradebook(
    problem: str, cases: list[Case], graded: Iterable[_Graded]
) -> ClassResults:
    """Return the results of a pickled gradebook, from its three attributes."""

    def store_report(outcome: Outcome) -> Outcome:
        if outcome.feedback is None:
            return outcome
        return replace(outcome, stored_report=StoredReport.from_report(outcome.feedback, None))

    return _make_results(problem, cases, list(graded)).map_outcomes(store_report)


def read_folder_without_record(folder: Path, manifest: Manifest) -> ClassResults | None:
    """Convert a folder, or return None if it holds no cases yet. Raises if it once had a record."""
    if manifest.format != 1:
        raise ValueError(translate("folder-missing", file=str(folder / storage.FILE_NAME)))
    if not any(name.startswith("cases/") for name in manifest.files):
        return None
    cases = read_cases(manifest.problem, folder / "cases", limits=False)
    try:
        graded = list(_read_outcomes(folder, _read_rows(folder, manifest)))
    except (ValueError, LookupError) as error:
        message = translate("download-unreadable", file=str(folder), reason=str(error))
        raise ValueError(message) from None
    return _make_results(manifest.problem, cases, graded)


def join_records(results: ClassResults) -> ClassResults:
    """Merge each converted record into that of the same student from a platform's download."""
    converted = [record for record in results.records if _is_without_platform(record)]
    id_counts = Counter(record.student.id for record in converted)
    records = {record.student: record for record in results.records}
    on_platforms = [student for student in records if student.platform]
    for old in converted:
        name, id = old.student.name, old.student.id
        is_known_by_id = id is not None and id_counts[id] == 1
        same = (
            each for each in on_platforms if each.id == id and (is_known_by_id or each.name == name)
        )
        if student := next(same, None):
            joined = records.pop(old.student)
            for attempt in records[student].attempts:
                joined = joined.add_attempt(student, attempt)
            records[student] = joined._replace(student=student)
    return results.with_records(map(_drop_regraded_attempt, records.values()))


def _is_without_platform(record: StudentRecord) -> bool:
    return not record.student.platform and not all(each.digest for each in record.attempts)


def _drop_regraded_attempt(record: StudentRecord) -> StudentRecord:
    """Drop a converted attempt once the same work has been graded again from its files."""

    def summary(attempt: Attempt) -> object:
        return attempt.outcome.file, attempt.outcome.verdict, attempt.is_late

    regraded = {summary(attempt) for attempt in record.attempts if attempt.digest}
    kept = (each for each in record.attempts if each.digest or summary(each) not in regraded)
    return record._replace(attempts=tuple(kept))


def _make_results(problem: str, cases: list[Case], graded: list[_Graded]) -> ClassResults:
    def convert(name: str, id: str | None, outcome: Outcome) -> tuple[Student, Attempt]:
        notes = " ".join(outcome.notes)
        other_notes = notes.removeprefix(_LATE_NOTE).strip()
        outcome = replace(
            outcome,
            notes=[other_notes] if other_notes else [],
            partial_score=outcome.passed / outcome.total,
        )
        student = Student(name, id, platform="", key=name if id is None else f"{name}/{id}")
        return student, Attempt(outcome, is_late=notes.startswith(_LATE_NOTE))

    was_partial = any(outcome.score and outcome.verdict != "AC" for *_, outcome in graded)
    results = ClassResults(Assignment(find_problem(problem), cases, was_partial))
    return results.add_attempts(convert(*each) for each in graded)


def _read_rows(folder: Path, manifest: Manifest) -> list[dict[str, Any]]:
    """Read the rows of grades.csv or, if that was edited or moved, of the table in index.html."""
    if manifest.is_intact(folder, "grades.csv"):
        _, *rows = sheet.read_rows(folder / "grades.csv", lambda row: "student_id" in row) or []
        # Take off the apostrophe that kept a cell from being a formula.
        rows = [[re.sub(r"^'(?=\s*[=+@-]|\t)", "", cell) for cell in row] for row in rows]
    elif manifest.is_intact(folder, "index.html"):
        page = (folder / "index.html").read_text("utf-8").partition("</table>")[0]
        rows = list(map(_parse_table_row, re.findall(r"(?s)<tr>(<td>.*?)</tr>", page)))
    elif "grades.csv" in manifest.files:
        raise ValueError(translate("folder-grades-lost"))
    else:
        rows = []
    return [dict(zip(_COLUMNS.split(), row, strict=True)) for row in rows]


def _parse_table_row(markup: str) -> list[str]:
    """Return a row of the page's table, in the columns of grades.csv."""
    cells = map(_strip_tags, re.findall(r"(?s)<td>(.*?)</td>", markup))
    name, id, language, verdict, count, percent, mistake, notes = cells
    passed, total = count.split("/")
    # The page rounds a score, so it is worked out again from the counts.
    score = {"none yet": "", "0%": "0"}.get(percent, str(int(passed) / int(total)))
    return [name, id, "", language, verdict, passed, total, score, mistake, notes]


def _read_outcomes(folder: Path, rows: list[dict[str, Any]]) -> Iterator[_Graded]:
    stems = distinct_stems(f"{row['student']}-{row['student_id']}" for row in rows)
    for row, stem in zip(rows, stems, strict=True):
        path = path_in(folder, f"students/{stem}.html")
        page = path.read_text("utf-8") if path.exists() else ""
        outcome = Outcome(
            total=int(row["total"]),
            verdict=row["verdict"],
            passed=int(row["passed"]),
            score=float(row["score"]) if row["score"] else None,
            file=row["file"] or None,
            language=row["language"] or None,
            notes=[row["notes"]],
            stored_report=_parse_report(row["mistake"] or None, page),
        )
        yield row["student"], row["student_id"] or None, outcome


def _parse_report(mistake: str | None, page: str) -> StoredReport:
    """Read what follows the score on a student's page, without the notes, which the row has."""
    found = re.search(r"(?s)<b>Score:</b>.*?</p>(.*)</div>", page)
    markup = re.sub(r"(?s)<p><b>Note:</b>.*?</p>", "", found[1]) if found else ""
    lesson = "".join(
        re.findall(r"(?s)<p><b>(?:Likely mistake.*?</p>|It fails on.*?</pre>)", markup)
    )
    without_picture = re.sub(r"(?s)<p><b>What should happen:.*", "", markup)
    with_tabs = re.sub(r"</t[dh]>", "\t", without_picture)
    text = _strip_tags(re.sub(r"</(p|pre|tr)>", "\n", with_tabs)).strip()
    return StoredReport(mistake, (), dict.fromkeys(LOCALES, ReportText(text, markup, lesson)))


def _strip_tags(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
