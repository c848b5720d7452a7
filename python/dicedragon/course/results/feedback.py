"""What a student is told: the verdict, the score, the notes, a next step and the report.

It is laid out once as blocks, which become a student's page, the comments in a file that is handed
back, or an autograder's output.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._native import locale
from ...checking import blocks, quoting, wording
from ...checking.blocks import Block, paragraph
from ...checking.findings import Code
from ...translation import translate
from ..outcome import Outcome
from ..sheet import format_number
from .records import Standing


class Points(NamedTuple):
    """A score in a platform's points."""

    earned: float
    worth: float
    penalty: float = 0
    """The percentage that lateness has cost."""


def describe_standing(standing: Standing, points: Points | None = None) -> Iterator[Block]:
    """Yield the feedback on the attempt that counts, with the score as `points` if given."""
    score = format_points(points) if points else format_score(standing.score)
    if standing.outcome.verdict == "SKIP" and standing.correction and standing.is_scored_by_hand:
        # That we could not grade it no longer matters to the student.
        yield blocks.heading(translate("feedback-by-hand"), "", True)
        yield paragraph(translate("feedback-score"), score)
        yield paragraph(translate("report-note"), standing.correction.reason)
    else:
        yield from _describe(standing.outcome, score, standing.notes)


def describe_outcome(outcome: Outcome) -> Iterator[Block]:
    """Yield the feedback on one attempt alone, as an autograder gives it."""
    return _describe(outcome, format_score(outcome.score), outcome.all_notes)


def format_score(score: float | None) -> str:
    return translate("feedback-no-score") if score is None else f"{round(score * 100, 1):g}%"


def format_points(points: Points) -> str:
    earned, worth, penalty = map(format_number, points)
    key = "feedback-points-late" if points.penalty else "feedback-points"
    return translate(key, earned=earned, worth=worth, penalty=penalty)


def _describe(outcome: Outcome, score: str, notes: list[str]) -> Iterator[Block]:
    yield _headline(outcome)
    yield paragraph(translate("feedback-score"), score)
    for note in notes:
        yield paragraph(translate("report-note"), note)
    yield paragraph(translate("feedback-next"), _next_step(outcome))
    report, source = outcome.stored_report, outcome.solution
    if report:
        explanation = report.by_locale[locale()]
        yield Block(explanation.text, blocks.picture("", "", explanation.html).view)
    if source:
        code = Code(source.name, source.text, source.origins)
        yield from quoting.whole_source(code, report.blamed_lines if report else ())


def _headline(outcome: Outcome) -> Block:
    if outcome.verdict == "SKIP":
        return blocks.heading(translate("feedback-not-graded"), "", False)
    passed = None if outcome.partial_score is None else outcome.passed
    return wording.headline(outcome.verdict, passed, outcome.total)


def _next_step(outcome: Outcome) -> str:
    if outcome.is_our_fault:
        return translate("next-our-fault")
    if outcome.solves_original:
        return translate("next-original")
    has_explanation = outcome.stored_report and outcome.stored_report.by_locale[locale()].text
    if has_explanation or outcome.verdict in ("AC", "SKIP"):
        return translate(f"next-{outcome.verdict}")
    return translate("next-secret")
