"""The pages of a gradebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from .._native import locale
from ..running.options import Options
from ..translation import printable, render, translate
from . import feedback
from .assignment import Assignment
from .ledger import Attempt, Ledger, Record
from .mark import Mark

VERDICTS = ("AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "SKIP")
FLAGS = ("attention", "copy", "late", "corrected")
COMMONEST = 8


def student(problem: str, record: Record, points: feedback.Points | None = None) -> str:
    return render(
        "course-student.html",
        title=printable(record.student.name),
        about=printable(", ".join(filter(None, [problem, record.student.id, record.mark.file]))),
        told=feedback.as_html(record, points),
        attempts=list(map(_attempt, record.attempts)),
    )


def gradebook(ledger: Ledger, links: Sequence[str]) -> str:
    rows = [row | {"link": quote(link)} for row, link in zip(_rows(ledger), links, strict=True)]
    scores = [record.score for record in ledger.records if record.score is not None]
    verdicts = Counter(row["verdict"] for row in rows)
    flags = Counter(flag for row in rows for flag in row["flags"])
    mistakes = Counter(name for row in rows for name in row["mistakes"]).most_common(COMMONEST)
    lessons = {
        worded.mistake: worded.tellings[locale()].lesson
        for record in reversed(ledger.records)
        if (worded := record.mark.worded)
    }
    return render(
        "course.html",
        title=translate("book-title", problem=ledger.assignment.problem),
        scoring=scoring(ledger.assignment),
        mean=feedback.percent(sum(scores) / len(scores) if scores else None),
        flags=[(flag, flags[flag]) for flag in FLAGS],
        verdicts=[(verdict, verdicts[verdict]) for verdict in VERDICTS],
        mistakes=[(name, count, lessons.get(name, "")) for name, count in mistakes],
        rows=sorted(rows, key=lambda row: row["urgency"]),
        ignored=list(map(printable, ledger.ignored)),
    )


def table(ledger: Ledger, told: Sequence[str]) -> str:
    """For a notebook, which may run no script and keep no style sheet."""
    lines = map(printable, [*told, summary(ledger), scoring(ledger.assignment)])
    return render("course-table.html", lines=list(lines), rows=_rows(ledger))


def summary(ledger: Ledger) -> str:
    verdicts = [record.mark.verdict for record in ledger.records]
    counts = {"accepted": verdicts.count("AC"), "total": len(verdicts)}
    return translate("book-summary", skipped=verdicts.count("SKIP"), **counts)


def scoring(assignment: Assignment) -> str:
    """The scoring in force, and the options that are not the defaults."""
    chosen = vars(assignment.options) | {"file": assignment.file}
    usual = vars(Options())
    flags = [_flag(name, value) for name, value in chosen.items() if value != usual.get(name)]
    key = "book-partial" if assignment.partial else "book-all-or-nothing"
    sentences = [translate(key, cases=len(assignment.cases))]
    if flags:
        sentences.append(translate("book-options", options=" ".join(flags)))
    return " ".join(sentences)


def _flag(name: str, value: object) -> str:
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {value:g}" if isinstance(value, float) else f"--{name} {value}"


def _rows(ledger: Ledger) -> list[dict[str, Any]]:
    return list(map(_row, ledger.records, ledger.same_as))


def _row(record: Record, same_as: str) -> dict[str, Any]:
    mark = record.mark
    # Someone has to decide: there is no grade, or a later attempt has lowered it.
    best = max(attempt.mark.score or 0 for attempt in record.attempts)
    has_dropped = best > (mark.score or 0)
    is_open = (mark.verdict == "SKIP" or has_dropped) and not record.correction
    flags = [is_open, bool(same_as), record.is_late, bool(record.correction)]
    notes = record.notes + [translate("book-dropped")] * has_dropped
    return {
        **_outcome(mark),
        "name": printable(record.student.name),
        "id": printable(record.student.id or ""),
        "language": mark.language or "",
        "score": feedback.percent(record.score),
        "value": -1 if record.score is None else record.score,
        "mistakes": mark.mistake.split("+") if mark.mistake else [],
        "flags": [flag for flag, is_set in zip(FLAGS, flags, strict=True) if is_set],
        "urgency": [not is_open, record.score is not None, record.score == 1, not same_as],
        "notes": list(map(printable, notes)),
        "same_as": printable(same_as),
        "attempts": list(map(_attempt, record.attempts)),
    }


def _attempt(attempt: Attempt) -> dict[str, Any]:
    names = {"file": attempt.mark.file or "", "download": attempt.download}
    shown = {name: printable(text) for name, text in names.items()}
    return {**_outcome(attempt.mark), **shown, "is_late": attempt.is_late}


def _outcome(mark: Mark) -> dict[str, str]:
    is_counted = mark.share is not None and mark.verdict not in ("CE", "SKIP")
    passed = f"{mark.passed}/{mark.total}" if is_counted else ""
    return {"verdict": mark.verdict, "passed": passed, "score": feedback.percent(mark.score)}
