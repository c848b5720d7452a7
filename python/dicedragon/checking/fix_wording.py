"""The part of a report that says how to fix a solution: each edit, with its hint and its reason.

Text shows an edit outright. A page shows its hint, and the edit one click below. A report that is
only a hint has no edit to show in either.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from ..translation import listed, translate
from . import diagnosis_wording, quoting
from .blocks import Block, folded, paragraph
from .findings import Code, Edit, Findings, Mistake

MIN_RANGE_LENGTH = 3
"""So many lines in a row are written as a range. Two read better as a list."""


def edits_and_mistakes(report: Findings) -> Iterator[Block]:
    """Yield each edit with the mistakes that it mends, and then the mistakes that none does."""
    edits = _edits_of(report)
    mistakes = report.mistake.parts if report.mistake else ()
    if report.code and edits:
        if len(edits) > 1 and not report.fix_note:
            yield paragraph(translate("report-fix-in-parts", count=len(edits)))
        for number, edit in enumerate(edits, 1):
            yield from _describe_edit(report, report.code, edit, number, len(edits))
            mended = [mistake for mistake in mistakes if _edit_for(mistake, edits) is edit]
            yield from _describe_mistakes(report, mended)
    elif report.code and report.blamed_lines and not _blames_where_it_stopped(report):
        # Only a report that an earlier release pickled blames lines without an edit.
        title = translate("report-suspects", **line_arguments(report, report.blamed_lines))
        yield quoting.marked_lines(title, report.code, report.blamed_lines, around=0)
    if report.fix_note:
        yield paragraph("", report.fix_note)
    unmended = [mistake for mistake in mistakes if _edit_for(mistake, edits) is None]
    yield from _describe_mistakes(report, unmended)


def line_arguments(report: Findings, lines: Iterable[int]) -> dict[str, object]:
    """Return the arguments of a message about some lines, numbered as in their author's editor."""
    numbers = report.editor_lines(lines)
    return {"count": len(numbers), "lines": listed(list(_with_ranges(numbers)))}


def place_of_missing_code(report: Findings) -> str:
    """Return where code is missing, if the whole fix is one edit that only adds lines, or ""."""
    if report.fix_note or len(report.edits) != 1:
        return ""
    lines = report.edits[0].insertion_points
    if lines == (0,):
        return translate("report-at-top")
    if not lines or 0 in lines:
        return ""
    return translate("report-after-lines", **line_arguments(report, lines))


def _with_ranges(numbers: Iterable[int]) -> Iterator[str]:
    # Consecutive numbers are all equally far from their indices.
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        yield from [f"{run[0]}-{run[-1]}"] if len(run) >= MIN_RANGE_LENGTH else run


def _edits_of(report: Findings) -> tuple[Edit, ...]:
    """Return the edits. A fix that an earlier release pickled has none, and counts as one."""
    if report.fix and not report.edits:
        return (Edit(report.blamed_lines, report.fix.source, reason="", hint=""),)
    return report.edits


def _edit_for(mistake: Mistake, edits: Iterable[Edit]) -> Edit | None:
    """Return the edit that mends a mistake.

    Of several, it is the one that mends the fewest others.
    """
    fitting = (edit for edit in edits if mistake.is_confirmed and mistake.name in edit.mends)
    return min(fitting, key=lambda edit: len(edit.mends), default=None)


def _describe_edit(
    report: Findings, code: Code, edit: Edit, number: int, total: int
) -> Iterator[Block]:
    place = {"number": number, "total": total, **line_arguments(report, edit.lines)}
    is_whole_fix = total == 1 and not report.fix_note
    if where := place_of_missing_code(report):
        kind, place = "missing", {"where": where}
    elif is_whole_fix:
        kind = "whole"
    elif total == 1:
        kind = "first-step"
    else:
        kind = "part"
    title = translate(f"report-hint-{kind}", hint=edit.hint, **place)
    hint = quoting.marked_lines(title, code, edit.lines, around=0)
    if report.is_hint_only:
        yield hint
        return
    cut_key = "report-long-fix" if report.fix else "report-long-change"
    change = quoting.diff(translate(f"report-edit-{kind}", **place), code, edit.source, cut_key)
    # On a page, the hint above has named the place already.
    page_title = translate("report-all-pass") if is_whole_fix else ""
    change = change._replace(view={**change.view, "title": page_title})
    reasons = [paragraph(translate("report-reason"), edit.reason)] if edit.reason else []
    yield hint.on_page_only()
    yield folded(translate("report-show-fix"), [change, *reasons])


def _describe_mistakes(report: Findings, mistakes: Iterable[Mistake]) -> Iterator[Block]:
    for mistake in mistakes:
        shown = replace(mistake, explanation=report.shown_explanation(mistake))
        yield from diagnosis_wording.mistake(replace(report, mistake=shown))


def _blames_where_it_stopped(report: Findings) -> bool:
    return report.shown_failure is not None and report.blamed_lines == (report.shown_failure.line,)
