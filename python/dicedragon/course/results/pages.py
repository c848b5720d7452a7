"""The pages of a class's results: the gradebook, a student's page, and a table for a notebook.

Each function gathers plain values for a template of `templates/course*`. Text that came from a
download passes through `printable` first, and the template escapes it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from ..._native import locale
from ...checking.blocks import as_html
from ...translation import printable, render, retranslate, translate
from ..assignment import Assignment
from ..outcome import Outcome
from .class_results import ClassResults
from .feedback import Points, describe_standing, format_score
from .records import Standing

VERDICTS = ("AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "SKIP")
FLAGS = ("attention", "copy", "late", "corrected")
CHARTED_MISTAKES = len(VERDICTS)
"""The chart of mistakes is at most as tall as the chart of verdicts beside it."""

Context = dict[str, Any]


def render_student(problem: str, standing: Standing, points: Points | None = None) -> str:
    details = [problem, standing.student.id, standing.outcome.file]
    return render(
        "course-student.html",
        title=printable(standing.student.name),
        details=printable(", ".join(filter(None, details))),
        feedback=as_html(describe_standing(standing, points)),
        attempts=_list_attempts(standing),
    )


def render_gradebook(results: ClassResults, links: Sequence[str]) -> str:
    """The instructor's page. `links` has the path of each student's page."""
    rows = [row | {"link": quote(link)} for row, link in zip(_rows(results), links, strict=True)]
    scores = [standing.score for standing in results.standings if standing.score is not None]
    verdicts = Counter(row["verdict"] for row in rows)
    flags = Counter(flag for row in rows for flag in row["flags"])
    return render(
        "course.html",
        title=translate("book-title", problem=results.assignment.problem),
        scoring=describe_scoring(results.assignment),
        mean=format_score(sum(scores) / len(scores) if scores else None),
        flags=[(flag, flags[flag]) for flag in FLAGS],
        verdicts=[(verdict, verdicts[verdict]) for verdict in VERDICTS],
        mistakes=_chart_mistakes([standing.outcome for standing in results.standings]),
        rows=sorted(rows, key=_review_order),
        ignored=list(map(printable, results.ignored)),
    )


def render_table(results: ClassResults, messages: Sequence[str]) -> str:
    """The results for a notebook, which may run no script and keep no style sheet."""
    lines = [*messages, summarize(results), describe_scoring(results.assignment)]
    return render("course-table.html", lines=list(map(printable, lines)), rows=_rows(results))


def summarize(results: ClassResults) -> str:
    verdicts = [standing.outcome.verdict for standing in results.standings]
    accepted, skipped = verdicts.count("AC"), verdicts.count("SKIP")
    return translate("book-summary", accepted=accepted, skipped=skipped, total=len(verdicts))


def describe_scoring(assignment: Assignment) -> str:
    """The scoring in force, and the options that are not the defaults."""
    key = "book-partial" if assignment.partial else "book-all-or-nothing"
    sentences = [translate(key, cases=len(assignment.cases))]
    chosen = assignment.chosen_options
    if assignment.file:
        chosen["file"] = assignment.file
    if chosen:
        flags = " ".join(_format_option(name, value) for name, value in chosen.items())
        sentences.append(translate("book-options", options=flags))
    return " ".join(sentences)


def _format_option(name: str, value: object) -> str:
    """An option as it is written on the command line."""
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {value:g}" if isinstance(value, float) else f"--{name} {value}"


def _chart_mistakes(outcomes: list[Outcome]) -> list[Context]:
    counts = Counter(name for outcome in outcomes for name in _mistakes_of(outcome))
    return [
        {"name": name, "count": count, "lesson": _find_lesson(name, outcomes)}
        for name, count in counts.most_common(CHARTED_MISTAKES)
    ]


def _find_lesson(mistake: str, outcomes: list[Outcome]) -> str:
    reports = (outcome.stored_report for outcome in outcomes if outcome.mistake == mistake)
    return next((report.by_locale[locale()].lesson for report in reports if report), "")


def _mistakes_of(outcome: Outcome) -> list[str]:
    return outcome.mistake.split("+") if outcome.mistake else []


def _rows(results: ClassResults) -> list[Context]:
    return list(map(_row, results.standings, results.same_as))


def _row(standing: Standing, same_as: str) -> Context:
    outcome, notes = standing.outcome, standing.notes
    best_score = max(attempt.outcome.score or 0 for attempt in standing.record.attempts)
    has_dropped = best_score > (outcome.score or 0)
    if has_dropped:
        notes.append(translate("book-dropped"))
    # A later attempt that could not be read may be the one that the student meant to count.
    has_unread = any(not attempt.outcome.has_no_solution for attempt in standing.passed_over)
    is_doubtful = outcome.verdict == "SKIP" or has_dropped or has_unread
    flags = {
        "attention": is_doubtful and not standing.correction,
        "copy": bool(same_as),
        "late": standing.is_late,
        "corrected": bool(standing.correction),
    }
    is_counted = outcome.partial_score is not None and outcome.verdict not in ("CE", "SKIP")
    return {
        "name": printable(standing.student.name),
        "id": printable(standing.student.id or ""),
        "verdict": outcome.verdict,
        "passed": f"{outcome.passed}/{outcome.total}" if is_counted else "",
        "language": outcome.language or "",
        "score": standing.score,
        "score_text": format_score(standing.score),
        "mistakes": _mistakes_of(outcome),
        "flags": [flag for flag in FLAGS if flags[flag]],
        "notes": list(map(printable, notes)),
        "same_as": printable(same_as),
        "attempts": _list_attempts(standing),
    }


def _review_order(row: Context) -> tuple[bool, ...]:
    """First those who need a decision, then the unscored, the wrong and the copies."""
    needs_decision = "attention" in row["flags"]
    return not needs_decision, row["score"] is not None, row["score"] == 1, not row["same_as"]


def _list_attempts(standing: Standing) -> list[Context]:
    return [
        {
            "verdict": attempt.outcome.verdict,
            "score_text": format_score(attempt.outcome.score),
            "file": printable(attempt.outcome.file or ""),
            "download": printable(attempt.download),
            "reason": _explain_skip(attempt.outcome) if attempt is not standing.attempt else "",
            "is_late": attempt.is_late,
            "counts": attempt is standing.attempt,
        }
        for attempt in standing.record.attempts
    ]


def _explain_skip(outcome: Outcome) -> str:
    """Why an attempt was not graded, or "" if it was."""
    notes = outcome.notes if outcome.verdict == "SKIP" else ()
    return printable(" ".join(map(retranslate, notes)))
