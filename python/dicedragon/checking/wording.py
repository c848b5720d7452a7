"""A report in words: what happened, where, how to fix it, why, and on what input."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from .._native import first_difference, first_words
from ..running.result import Result
from ..translation import retranslate, translate
from . import explanation as why
from . import quoting
from .blocks import Block, heading, messages, paragraph, table
from .findings import Findings

CONTEXT = 5
"""Lines of output shown on each side of the first difference."""


def headline(
    verdict: str, passed: int | None, total: int, about: str = "", unrun: int = 0
) -> Block:
    """`passed` is None if the cases were not all counted."""
    key = "report-headline-unfinished" if unrun else "report-headline"
    if passed is None or verdict == "CE":
        key = "report-headline-uncounted"
    counts = {"passed": passed, "total": total, "unrun": unrun}
    text = translate(key, verdict=verdict, meaning=translate(f"verdict-{verdict}"), **counts)
    return heading(text, about, verdict == "AC")


def blocks(report: Findings) -> Iterator[Block]:
    verdicts = [result.verdict for result in report.results]
    about = f"{retranslate(report.code.name)}, {report.problem}" if report.code else report.problem
    yield headline(
        report.verdict, verdicts.count("AC"), len(verdicts), about, verdicts.count("SKIP")
    )
    yield from explanation(report)
    if report.verdict != "CE":
        yield paragraph("", " ".join(_measurements(report)))


def explanation(report: Findings) -> Iterator[Block]:
    """What went wrong, with nothing on how many cases it went wrong on."""
    failure = report.shown
    if failure and failure.verdict != "CE" and (failure.verdict != "WA" or failure.line):
        yield paragraph(translate("report-cause"), failure.cause)
    yield from _stopping_place(report)
    yield from remedy(report)
    yield from why.mistake(report)
    yield from why.observations(report)
    for note in report.notes:
        yield paragraph(translate("report-note"), note)
    yield from _evidence(report)
    if failure and failure.stderr.strip():
        yield messages(translate("report-messages"), failure.stderr)
    yield from why.picture(report)


def remedy(report: Findings) -> Iterator[Block]:
    """What the search for a fix has added to a report."""
    lines = {"count": len(report.lines), "lines": ", ".join(map(str, report.lines))}
    if report.code and report.fix:
        key = "report-fix" if report.lines else "report-fix-unplaced"
        yield quoting.diff(translate(key, **lines), report.code, report.fix.source)
    elif report.code and report.lines and not _is_where_it_stopped(report):
        yield quoting.source(translate("report-suspects", **lines), report.code, report.blamed, 0)


def lesson(report: Findings) -> Iterator[Block]:
    """The mistake and its counterexample, with nothing of the solution's own."""
    yield from why.mistake(report)
    yield from _evidence(report)


def _is_where_it_stopped(report: Findings) -> bool:
    return report.shown is not None and report.blamed == (report.shown.line,)


def _stopping_place(report: Findings) -> Iterator[Block]:
    failure, code = report.shown, report.code
    # Once a fix is found, the code is the main file, which a crash may not have been in.
    if failure and failure.line and code and failure.file in ("", code.name):
        line = code.origin(failure.line)[1]
        key = {"CE": "report-at-compile", "RE": "report-at-crash", "WA": "report-at-fault"}.get(
            failure.verdict, "report-at-stop"
        )
        yield quoting.source(translate(key, line=line), code, [failure.line])


def _evidence(report: Findings) -> Iterator[Block]:
    if report.counterexample:
        yield from why.labelled(report.counterexample.case)
        if report.counterexample.result.verdict == "WA":
            yield _comparison(report.counterexample.result)


def _comparison(result: Result) -> Block:
    """Expected beside actual, around the first difference."""
    line = first_difference(result.case.answer, result.output) or 0
    first, last = max(0, line - CONTEXT), line + CONTEXT + 1
    sides = [first_words(text, last) for text in (result.case.answer, result.output)]
    pairs = list(enumerate(zip_longest(*sides, fillvalue=translate("report-nothing"))))
    mark = translate("report-first-difference")
    rows = [
        (i + 1, expected, got if len(got) <= 40 else f"{got[:37]}...", mark * (i == line))
        for i, (expected, got) in pairs[first:]
    ]
    head = [translate("report-line"), translate("report-expected"), translate("report-got"), ""]
    return table(head, rows, line - first)


def _measurements(report: Findings) -> Iterator[str]:
    if failure := report.first_failure:
        yield translate(
            "report-first-failure", case=failure.case.name or translate("report-unnamed")
        )
    if slowest := max(result.time for result in report.results):
        time = f"{slowest * 1000:.1f}"
        if peak := max(result.memory or 0 for result in report.results):
            yield translate("report-time-and-memory", time=time, memory=f"{peak:.0f}")
        else:
            yield translate("report-time", time=time)
