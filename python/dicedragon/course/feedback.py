"""What a student is told."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._native import locale
from ..checking import blocks, quoting, wording
from ..checking.blocks import Block, paragraph
from ..checking.findings import Code
from ..translation import translate
from .ledger import Record
from .mark import Mark


class Points(NamedTuple):
    earned: float
    worth: float
    penalty: float
    """The percentage that lateness has cost."""


def as_text(mark: Mark, record: Record | None = None, points: Points | None = None) -> str:
    return blocks.as_text(_blocks(mark, record, points))


def as_html(record: Record, points: Points | None) -> str:
    return blocks.as_html(_blocks(record.mark, record, points))


def percent(score: float | None) -> str:
    return translate("mark-no-score") if score is None else f"{round(score * 100, 1):g}%"


def plain(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def _blocks(mark: Mark, record: Record | None, points: Points | None) -> Iterator[Block]:
    score = paragraph(
        translate("mark-score"), _score(record.score if record else mark.score, points)
    )
    if mark.verdict == "SKIP" and record and record.correction:
        yield blocks.heading(translate("mark-by-hand"), "", True)
        yield from (score, paragraph(translate("report-note"), record.correction.reason))
        return
    yield from (_headline(mark), score)
    for note in record.notes if record else mark.all_notes:
        yield paragraph(translate("report-note"), note)
    yield paragraph(translate("mark-next"), translate(f"next-{_situation(mark)}"))
    if mark.worded:
        told = mark.worded.tellings[locale()]
        yield Block(told.text, blocks.picture("", "", told.html).view)
    if mark.source:
        code = Code(mark.source.name, mark.source.text, mark.source.origins)
        yield from quoting.whole(code, mark.worded.blamed if mark.worded else ())


def _headline(mark: Mark) -> Block:
    if mark.verdict == "SKIP":
        return blocks.heading(translate("mark-not-graded"), "", False)
    return wording.headline(mark.verdict, None if mark.share is None else mark.passed, mark.total)


def _score(score: float | None, points: Points | None) -> str:
    if points is None:
        return percent(score)
    earned, worth, penalty = map(plain, points)
    key = "mark-points-late" if points.penalty else "mark-points"
    return translate(key, earned=earned, worth=worth, penalty=penalty)


def _situation(mark: Mark) -> str:
    if mark.is_our_fault:
        return "our-fault"
    is_shown = mark.worded and mark.worded.tellings[locale()].text
    return mark.verdict if is_shown or mark.verdict in ("AC", "SKIP") else "secret"
