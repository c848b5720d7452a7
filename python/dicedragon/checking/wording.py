"""Lays out a report as blocks.

A report answers, in this order: what happened, where, how to fix it, why, on what input, and what
to do next. This module has what every report needs. The rest is in `failure_wording`, which is
imported only for a failure, so that a check that passes ends sooner.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..running.result import Verdict
from ..translation import retranslate, translate
from .blocks import Block, heading, paragraph
from .findings import Findings


def report_blocks(report: Findings) -> Iterator[Block]:
    """Yield the whole report."""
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
    """Make the heading of a verdict and its count. `passed` is None if it is not known."""
    key = "report-headline-unfinished" if unrun else "report-headline"
    if passed is None or verdict == "CE":
        key = "report-headline-uncounted"
    meaning = translate(f"verdict-{verdict}")
    text = translate(key, verdict=verdict, meaning=meaning, passed=passed, total=total, unrun=unrun)
    return heading(text, subject, is_good=verdict == "AC")


def below_headline(report: Findings) -> Iterator[Block]:
    """Yield the rest of a report, which the command prints apart from its headline."""
    if report.has_few_cases:
        from .comparison import each_output

        yield from each_output(report.results)
    if failure := report.shown_failure:
        from . import failure_wording

        yield from failure_wording.explanation(report)
        steps = list(failure_wording.next_steps(report, failure))
    else:
        yield from (paragraph(translate("report-note"), note) for note in report.notes)
        steps = [translate("report-next-suite")] if report.has_few_cases else []
    if report.verdict != "CE":
        yield paragraph("", " ".join(_measurements(report)))
    if steps:
        yield paragraph(translate("report-next"), " ".join(steps))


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
