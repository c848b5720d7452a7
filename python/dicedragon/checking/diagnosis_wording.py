"""The blocks of a report that say why a solution is wrong, and on what input.

`failure_wording` puts them in order. A mistake that no edit has confirmed is told as how the
solution behaves, since only its outputs were seen.
"""

from __future__ import annotations

from collections.abc import Iterator

from .._native import Case, diagnosis, first_difference
from ..running.result import shorten
from ..translation import Phrase, translate
from . import blocks
from .blocks import Block
from .findings import Findings
from .mistake_titles import mistake_title
from .mistakes import EXTRA_OUTPUT, diagnosis_of

MAX_INPUT_LENGTH = 5000
"""How many characters of an input are shown. The judge's largest input has fewer."""


def mistake(report: Findings) -> Iterator[Block]:
    parts = report.mistake.parts if report.mistake else ()
    for number, part in enumerate(parts, 1):
        # Debug prints are seen in the output itself, so they need no edit to confirm them.
        is_sure = part.is_confirmed or part.name == EXTRA_OUTPUT
        key = "mistake-lead" if is_sure else "mistake-lead-unconfirmed"
        lead = translate(key, title=mistake_title(part.name), number=number, count=len(parts))
        yield blocks.paragraph(lead, part.explanation)


def observations(report: Findings) -> Iterator[Block]:
    for observation in report.observations:
        yield blocks.paragraph(translate("seen-lead"), observation)


def labelled_input(case: Case) -> Iterator[Block]:
    """Yield a failing input, with what its numbers mean."""
    text = shorten(case.input, MAX_INPUT_LENGTH)
    meanings = dict(diagnosis.labels(case)) if text == case.input else {}
    lines = range(max(meanings, default=-1) + 1)
    labels = [Phrase.from_native(meanings[line]) if line in meanings else "" for line in lines]
    yield blocks.listing(translate("label-title"), text, labels)


def picture(report: Findings) -> Iterator[Block]:
    """Draw the solution's run beside the right one, or the right one alone if no model has it."""
    if not report.counterexample or not report.counterexample.case._has_picture:
        return
    failure = report.counterexample.result
    case, output = failure.case, None if failure.verdict == "RE" else failure.output
    if (model := diagnosis_of(report)) and (contrast := model.contrast(case, output)):
        title = Phrase.from_native(contrast.title)
        if not (report.mistake and report.mistake.is_confirmed):
            title = translate("contrast-unconfirmed", title=title)
        yield blocks.picture(title, contrast.text, contrast.html)
        return
    # The picture opens at the first wrong line of the answer, or else just past its last line.
    line = len(case.answer.split())
    if failure.verdict == "WA":
        line = first_difference(case.answer, failure.output) or 0
    yield blocks.picture(translate("contrast-alone"), *case._picture_at_index(line))
