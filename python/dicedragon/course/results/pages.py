"""The pages of a class's results: the gradebook, a student's page, and a table for a notebook.

Each function gathers plain values for a template of `templates/course*`. Text that came from a
download passes through `printable` first, and the template escapes it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from ..._native import locale
from ...checking.blocks import Block, as_html
from ...checking.mistake_titles import mistake_title
from ...translation import printable, render, retranslate, translate
from ..assignment import Assignment
from ..downloads.submission import Student
from ..outcome import Outcome
from .class_results import ClassResults
from .feedback import describe_standing, format_score
from .records import Standing

VERDICTS = ("AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "SKIP")
FLAGS = ("attention", "original", "copy", "late", "corrected")
CHARTED_MISTAKES = len(VERDICTS)
"""The chart of mistakes is at most as tall as the chart of verdicts beside it."""

TemplateValues = dict[str, Any]


class Section(NamedTuple):
    """One problem's part of a student's page."""

    problem: str
    blocks: list[Block]
    standing: Standing | None
    """This is None if the student has no attempt at the problem."""


def render_student(problem: str, standing: Standing) -> str:
    """Return a student's page in a results folder."""
    section = Section(problem, list(describe_standing(standing)), standing)
    return render_sections(standing.student, [], [section])


def render_sections(student: Student, lead: list[Block], sections: list[Section]) -> str:
    """Return a student's page for one problem or a whole homework, which `lead` then sums up."""
    standings = [section.standing for section in sections if section.standing]
    files = dict.fromkeys(each.outcome.file for each in standings if each.outcome.solution)
    details = [*(section.problem for section in sections), student.id, *files]
    return render(
        "course-student.html",
        title=printable(student.name),
        details=printable(", ".join(filter(None, details))),
        lead=as_html(lead) if lead else "",
        sections=[
            {"problem": problem, "feedback": as_html(blocks), **_describe_history(standing)}
            for problem, blocks, standing in sections
        ],
    )


def render_gradebook(results: ClassResults, links: Sequence[str]) -> str:
    """Return the instructor's page. `links` has the path of each student's page."""
    rows = [row | {"link": quote(link)} for row, link in zip(_rows(results), links, strict=True)]
    scores = [standing.score for standing in results.standings if standing.score is not None]
    verdicts = Counter(row["verdict"] for row in rows)
    flags = Counter(flag for row in rows for flag in row["flags"])
    is_twist = results.assignment.problem.original is not None
    return render(
        "course.html",
        title=translate("gradebook-title", problem=results.assignment.problem.name),
        scoring=describe_scoring(results.assignment),
        mean=format_score(sum(scores) / len(scores) if scores else None),
        flags=[(flag, flags[flag]) for flag in FLAGS if is_twist or flag != "original"],
        verdicts=[(verdict, verdicts[verdict]) for verdict in VERDICTS],
        mistakes=_chart_mistakes([standing.outcome for standing in results.standings]),
        rows=sorted(rows, key=_review_order),
        ignored=list(map(printable, results.ignored)),
    )


def render_table(results: ClassResults, messages: Sequence[str]) -> str:
    """Return the results for a notebook, which may run no script and keep no style sheet."""
    lines = [*messages, summarize(results), describe_scoring(results.assignment)]
    return render("course-table.html", lines=list(map(printable, lines)), rows=_rows(results))


def summarize(results: ClassResults) -> str:
    verdicts = [standing.outcome.verdict for standing in results.standings]
    accepted, skipped = verdicts.count("AC"), verdicts.count("SKIP")
    return translate("gradebook-summary", accepted=accepted, skipped=skipped, total=len(verdicts))


def describe_scoring(assignment: Assignment) -> str:
    """Return the scoring in force, and the options that are not the defaults."""
    key = "gradebook-partial" if assignment.partial else "gradebook-all-or-nothing"
    sentences = [translate(key, cases=len(assignment.cases))]
    chosen = assignment.chosen_options
    if assignment.file:
        chosen["file"] = assignment.file
    if assignment.count != "newest":
        chosen["count"] = assignment.count
    if chosen:
        flags = " ".join(_format_option(name, value) for name, value in chosen.items())
        sentences.append(translate("gradebook-options", options=flags))
    return " ".join(sentences)


def _format_option(name: str, value: object) -> str:
    """Return an option as it is written on the command line."""
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {value:g}" if isinstance(value, float) else f"--{name} {value}"


def _chart_mistakes(outcomes: list[Outcome]) -> list[TemplateValues]:
    counts = Counter(name for outcome in outcomes for name in _mistakes_of(outcome))
    return [
        {
            "name": name,
            "title": mistake_title(name),
            "count": count,
            "lesson": _find_lesson(name, outcomes),
        }
        for name, count in counts.most_common(CHARTED_MISTAKES)
    ]


def _find_lesson(mistake: str, outcomes: list[Outcome]) -> str:
    """Find a counterexample for a mistake, from the program with the fewest other mistakes."""
    having_it = (outcome for outcome in outcomes if mistake in _mistakes_of(outcome))
    report = min(having_it, key=lambda outcome: len(_mistakes_of(outcome))).stored_report
    return report.by_locale[locale()].lesson if report else ""


def _mistakes_of(outcome: Outcome) -> list[str]:
    return outcome.mistake.split("+") if outcome.mistake else []


def _rows(results: ClassResults) -> list[TemplateValues]:
    return list(map(_row, results.standings, results.same_as))


def _row(standing: Standing, same_as: str) -> TemplateValues:
    outcome, notes = standing.outcome, standing.notes
    best_score = max(attempt.outcome.score or 0 for attempt in standing.record.attempts)
    has_dropped = best_score > (outcome.score or 0)
    if has_dropped and not standing.is_scored_by_hand:
        notes.append(translate("gradebook-dropped"))
    # A later attempt that could not be read may be the one that the student meant to count.
    has_unread = any(
        not attempt.outcome.has_no_solution for attempt in standing.later_without_solution
    )
    is_doubtful = outcome.verdict == "SKIP" or has_dropped or has_unread
    flags = {
        "attention": is_doubtful and not standing.is_scored_by_hand,
        "original": outcome.solves_original,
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
        "mistake_titles": mistake_title(outcome.mistake) if outcome.mistake else "",
        "flags": [flag for flag in FLAGS if flags[flag]],
        "notes": list(map(printable, notes)),
        "same_as": printable(same_as),
        **_describe_history(standing),
    }


def _review_order(row: TemplateValues) -> tuple[bool, ...]:
    """Sort first those who need a decision, then the unscored, the wrong and the copies."""
    needs_decision = "attention" in row["flags"]
    return not needs_decision, row["score"] is not None, row["score"] == 1, not row["same_as"]


def _describe_history(standing: Standing | None) -> TemplateValues:
    """Describe every attempt, and what counts: one of them, or the instructor's own score."""
    if standing is None:
        return {"attempts": [], "set_score": None}
    attempts = [
        {
            "verdict": attempt.outcome.verdict,
            "score_text": format_score(attempt.outcome.score),
            "file": printable(attempt.outcome.file or ""),
            "download": printable(attempt.download),
            "reason": "" if attempt is standing.attempt else _explain_skip(attempt.outcome),
            "is_late": attempt.is_late,
            "counts": attempt is standing.attempt and not standing.is_scored_by_hand,
        }
        for attempt in standing.record.attempts
    ]
    set_score = format_score(standing.score) if standing.is_scored_by_hand else None
    return {"attempts": attempts, "set_score": set_score}


def _explain_skip(outcome: Outcome) -> str:
    """Say why an attempt was not graded, or return "" if it was."""
    notes = outcome.notes if outcome.verdict == "SKIP" else ()
    return printable(" ".join(map(retranslate, notes)))
