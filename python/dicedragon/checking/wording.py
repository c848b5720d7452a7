"""Lays out a report as blocks.

A report answers, in this order: what happened, where, how to fix it, why, on what input, and what
to do next. A student's feedback has a headline and a next step of its own, and takes the rest from
`explanation`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..running.result import OVER_A_LIMIT, Verdict
from ..translation import key_of, retranslate, translate
from . import comparison, fix_wording, quoting
from . import explanation as diagnosis
from .blocks import Block, heading, messages, paragraph
from .findings import Findings

MAX_PICTURE_ROWS = 30
"""Text leaves out a taller picture, which would push the fix off the screen. The largest map of a
die still fits."""
_STOPPING_PLACE_KEYS = {"CE": "report-at-compile", "RE": "report-at-crash", "WA": "report-at-fault"}


def blocks(report: Findings) -> Iterator[Block]:
    """The whole report."""
    yield report_headline(report)
    yield from below_headline(report)


def report_headline(report: Findings) -> Block:
    verdicts = [result.verdict for result in report.results]
    subject = report.problem
    if report.code:
        subject = f"{retranslate(report.code.name)}, {subject}"
    if report.passed and report.has_few_cases:
        return heading(translate("report-headline-few", total=len(verdicts)), subject, True)
    passed, unrun = verdicts.count("AC"), verdicts.count("SKIP")
    return headline(report.verdict, passed, len(verdicts), subject, unrun)


def headline(
    verdict: Verdict, passed: int | None, total: int, subject: str = "", unrun: int = 0
) -> Block:
    """A verdict with its count. `passed` is None if the cases were not all counted."""
    key = "report-headline-unfinished" if unrun else "report-headline"
    if passed is None or verdict == "CE":
        key = "report-headline-uncounted"
    meaning = translate(f"verdict-{verdict}")
    text = translate(key, verdict=verdict, meaning=meaning, passed=passed, total=total, unrun=unrun)
    return heading(text, subject, is_good=verdict == "AC")


def below_headline(report: Findings) -> Iterator[Block]:
    if report.has_few_cases:
        yield from comparison.each_output(report.results)
    yield from explanation(report)
    if report.verdict != "CE":
        yield paragraph("", " ".join(_measurements(report)))
    if steps := list(_next_steps(report)):
        yield paragraph(translate("report-next"), " ".join(steps))


def explanation(report: Findings) -> Iterator[Block]:
    """What went wrong, with nothing on how many cases it went wrong on."""
    failure = report.shown
    # A plain wrong answer has its table for a cause, and a compile error its messages.
    if failure and failure.verdict != "CE" and (failure.verdict != "WA" or failure.line):
        yield paragraph(translate("report-cause"), failure.cause)
    yield from _stopping_place(report)
    yield from fix_wording.edits_and_mistakes(report)
    yield from diagnosis.observations(report)
    for note in report.notes:
        yield paragraph(translate("report-note"), note)
    yield from _counterexample(report)
    if failure and failure.stderr.strip():
        yield messages(translate("report-messages"), failure.stderr)
    yield from map(_shorten_if_tall, diagnosis.picture(report))


def lesson(report: Findings) -> Iterator[Block]:
    """The mistake and its counterexample, with nothing of the solution's own."""
    yield from diagnosis.mistake(report)
    yield from _counterexample(report)


def _stopping_place(report: Findings) -> Iterator[Block]:
    failure, code = report.shown, report.code
    # Once a fix is found, the code is the main file, which a crash may not have been in.
    if failure and failure.line and code and failure.file in ("", code.name):
        key = _STOPPING_PLACE_KEYS.get(failure.verdict, "report-at-stop")
        title = translate(key, line=code.origin(failure.line)[1])
        yield quoting.source(title, code, [failure.line])


def _counterexample(report: Findings) -> Iterator[Block]:
    if report.counterexample:
        yield from diagnosis.labelled(report.counterexample.case)
        if report.counterexample.result.verdict == "WA":
            yield comparison.around_first_difference(report.counterexample.result)


def _shorten_if_tall(picture: Block) -> Block:
    rows = picture.text.count("\n") + 1
    if rows <= MAX_PICTURE_ROWS:
        return picture
    return picture._replace(text=paragraph("", translate("report-tall-picture", rows=rows)).text)


def _measurements(report: Findings) -> Iterator[str]:
    failure = report.first_failure
    if failure and failure.case.name and not report.has_few_cases:
        yield translate("report-first-failure", case=failure.case.name)
    if seconds := max(result.time for result in report.results):
        time = f"{seconds * 1000:.1f}"
        if megabytes := max(result.memory or 0 for result in report.results):
            yield translate("report-time-and-memory", time=time, memory=f"{megabytes:.0f}")
        else:
            yield translate("report-time", time=time)


def _next_steps(report: Findings) -> Iterator[str]:
    """What to do now. Every failure has a step, and so has a pass that proves little."""
    failure = report.shown
    if failure is None:
        if report.has_few_cases:
            yield translate("report-next-suite")
        return
    if report.backup:
        yield translate("report-next-applied", file=report.path, backup=report.backup)
    elif report.fix or report.edits:
        key = "hint" if report.is_hint_only else "fix" if report.fix else "steps"
        yield translate(f"report-next-{key}", **fix_wording.name_lines(report, report.blamed))
    elif any(key_of(note) in ("note-slow", "note-slow-line") for note in report.notes):
        yield translate("next-slow")
    elif failure.verdict in OVER_A_LIMIT:
        yield translate(f"next-{failure.verdict}")
    elif report.mistake:
        yield translate("report-next-mistake")
    elif report.counterexample or (failure.verdict == "CE" and failure.stderr):
        if report.notes:  # A note often has the very cause.
            yield translate("report-next-notes-first", count=len(report.notes))
        yield translate(f"report-next-{failure.verdict}")
    else:
        yield translate("report-next-notes")
    if failure.verdict != "CE" and not failure.case._is_within_limits:
        yield translate("report-past-limits")
