"""The blocks of a report that only a failure has, in their order, and the step to take next.

`wording` puts them between a report's headline and its end. A student's feedback has a headline and
a next step of its own, and takes only `explanation`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..running.result import OVER_A_LIMIT, Result
from ..translation import key_of, translate
from . import comparison, diagnosis_wording, fix_wording, quoting
from .blocks import Block, messages, paragraph
from .findings import Findings

MAX_PICTURE_ROWS = 30
"""Text leaves out a taller picture, which would push the fix off the screen. The largest map of a
die still fits."""
_STOPPING_PLACE_KEYS = {"CE": "report-at-compile", "RE": "report-at-crash", "WA": "report-at-fault"}
NOTES_ON_WHAT_JUDGES_REFUSE = {
    "note-input-file": "report-about-input-file",
    "note-java-class": "report-about-java-class",
    "note-cpp-as-c": "report-about-cpp-as-c",
}
"""The notes on what a check allows and a judge does not, each with the key of its subject."""
_NOTES_ON_THE_CHECK = {
    "note-fresh-suite",
    "note-fresh-custom-suite",
    "note-inquiry-cut-short",
    "note-near-limit",
    "note-no-sanitizers",
}
"""The notes that say how the check went, and name no fault of the solution."""


def explanation(report: Findings) -> Iterator[Block]:
    """Yield the report without its headline, counts, timings and next step."""
    failure = report.shown_failure
    if failure and _needs_cause_line(failure):
        yield paragraph(translate("report-cause"), failure.cause)
    yield from _stopping_place(report)
    yield from fix_wording.edits_and_mistakes(report)
    yield from diagnosis_wording.observations(report)
    for note in report.notes:
        yield paragraph(translate("report-note"), note)
    yield from _counterexample(report)
    if failure and failure.stderr.strip():
        yield messages(translate("report-messages"), failure.stderr)
    yield from map(_text_omitted_if_tall, diagnosis_wording.picture(report))


def lesson(report: Findings) -> Iterator[Block]:
    """Yield the mistake and its counterexample, without the solution's source or messages."""
    yield from diagnosis_wording.mistake(report)
    yield from _counterexample(report)


def _needs_cause_line(failure: Result) -> bool:
    """Return whether the cause is not already shown, by a compiler's messages or by the outputs."""
    is_plain_wrong_answer = failure.verdict == "WA" and not failure.line
    return failure.verdict != "CE" and not is_plain_wrong_answer


def _stopping_place(report: Findings) -> Iterator[Block]:
    """Quote the line at which the solution crashed, was stopped or failed to compile."""
    failure, code = report.shown_failure, report.code
    # With a fix, `code` is the main file, even if the failure's line is in a companion.
    if failure and failure.line and code and failure.file in ("", code.name):
        key = _STOPPING_PLACE_KEYS.get(failure.verdict, "report-at-stop")
        title = translate(key, line=code.origin(failure.line)[1])
        yield quoting.marked_lines(title, code, [failure.line])


def _counterexample(report: Findings) -> Iterator[Block]:
    if report.counterexample:
        yield from diagnosis_wording.labelled_input(report.counterexample.case)
        if report.counterexample.result.verdict == "WA":
            yield comparison.around_first_difference(report.counterexample.result)


def _text_omitted_if_tall(picture: Block) -> Block:
    rows = picture.text.count("\n") + 1
    if rows <= MAX_PICTURE_ROWS:
        return picture
    return picture._replace(text=paragraph("", translate("report-tall-picture", rows=rows)).text)


def next_steps(report: Findings, failure: Result) -> Iterator[str]:
    """Yield the sentences that say what to do now. There is always at least one."""
    lines = fix_wording.line_arguments(report, report.blamed_lines)
    if report.backup:
        yield translate("report-next-applied", file=report.path, backup=report.backup)
    elif where := fix_wording.place_of_missing_code(report):
        key = "report-next-hint-add" if report.is_hint_only else "report-next-add"
        yield translate(key, where=where)
    elif report.fix:
        yield translate("report-next-fix", **lines)
    elif report.edits:
        yield translate("report-next-hint" if report.is_hint_only else "report-next-steps", **lines)
    elif any(key_of(note) in ("note-slow", "note-slow-line") for note in report.notes):
        yield translate("next-slow")
    elif failure.verdict in OVER_A_LIMIT:
        yield translate(f"next-{failure.verdict}")
    elif report.mistake:
        yield translate("report-next-mistake")
    elif report.counterexample or (failure.verdict == "CE" and failure.stderr):
        if any(map(_can_be_the_cause, report.notes)):
            yield translate("report-next-notes-first", count=len(report.notes))
        yield translate(f"report-next-{failure.verdict}")
    else:
        yield translate("report-next-notes")
    if report.fix or report.edits:
        for key in map(key_of, report.notes):
            if key in NOTES_ON_WHAT_JUDGES_REFUSE:
                yield translate(
                    "report-next-judge-needs", subject=translate(NOTES_ON_WHAT_JUDGES_REFUSE[key])
                )
    if failure.verdict != "CE" and not failure.case._is_within_limits:
        yield translate("report-past-limits")


def _can_be_the_cause(note: str) -> bool:
    return (
        key_of(note) not in NOTES_ON_WHAT_JUDGES_REFUSE and key_of(note) not in _NOTES_ON_THE_CHECK
    )
