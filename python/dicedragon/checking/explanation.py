"""The blocks of a report that say why a solution is wrong."""

from __future__ import annotations

from collections.abc import Iterator

from .._native import Case, diagnosis, first_difference
from ..running.result import shorten
from ..translation import Phrase, translate
from . import blocks
from .blocks import Block
from .findings import Findings
from .inquiry import diagnosis_of

LONGEST_INPUT = 5000
"""Characters. The judge's largest input has fewer."""


def mistake(report: Findings) -> Iterator[Block]:
    parts = report.mistake.parts if report.mistake else ()
    for number, part in enumerate(parts, 1):
        lead = translate("mistake-lead", name=part.name, number=number, count=len(parts))
        yield blocks.paragraph(lead, part.explanation)


def observations(report: Findings) -> Iterator[Block]:
    for observation in report.observations:
        yield blocks.paragraph(translate("seen-lead"), observation)


def labelled(case: Case) -> Iterator[Block]:
    """A failing input, with what its numbers mean."""
    text = shorten(case.input, LONGEST_INPUT)
    meanings = dict(diagnosis.labels(case)) if text == case.input else {}
    lines = range(max(meanings, default=-1) + 1)
    labels = [Phrase.from_native(meanings[line]) if line in meanings else "" for line in lines]
    yield blocks.listing(translate("label-title"), text, labels)


def picture(report: Findings) -> Iterator[Block]:
    """The solution's run beside the right one or, with no model of it, the right one alone."""
    if not report.counterexample or not report.counterexample.case._has_picture:
        return
    failure = report.counterexample.result
    case, output = failure.case, None if failure.verdict == "RE" else failure.output
    if (model := diagnosis_of(report)) and (contrast := model.contrast((case, output))):
        yield blocks.picture(Phrase.from_native(contrast.title), contrast.text, contrast.html)
        return
    is_wrong = failure.verdict == "WA"
    line = first_difference(case.answer, failure.output) or 0 if is_wrong else len(case.answer)
    yield blocks.picture(translate("contrast-alone"), *case._picture_at(line))
