"""What a student may be shown of a failure: a report that no secret case has shaped."""

from __future__ import annotations

import itertools
import time
from dataclasses import replace

from .._native import Case, suite
from ..checking.judge import explained, judge
from ..checking.repair import repaired
from ..checking.report import Report
from ..running.programs import Program
from ..running.result import OVER_A_LIMIT, Result, first_failure

SEEDS = 30
SEARCH = 30.0
"""Seconds after which no further public suite is begun, in the search for a counterexample."""


def public_report(
    program: Program, results: list[Result], secret: set[Case], deadline: float, *, fix: bool
) -> Report | None:
    """A failure on public cases, if one is found, with only the result that it needs."""
    program.stop_hosts()
    report = _failure(program, results, secret, deadline)
    if report is None:
        return None
    if fix and deadline - time.monotonic() > SEARCH / 2:
        # A fix must pass the cases that it is graded on too.
        others = [each for each in results if each.case in secret]
        report = repaired(program, replace(report, results=report.results + others), secret=secret)
    return replace(report, results=[each for each in report.results if each.failed][:1])


def _failure(
    program: Program, results: list[Result], secret: set[Case], deadline: float
) -> Report | None:
    public = list(itertools.takewhile(lambda result: result.case not in secret, results))
    # Waiting for a program that hangs a second time would show nothing more.
    if (first := first_failure(public)) and first.verdict in OVER_A_LIMIT:
        return explained(program, public, secret)
    until, tried = min(deadline, time.monotonic() + SEARCH), set(secret)
    for seed in range(SEEDS):
        if time.monotonic() > until:
            break
        if cases := [case for case in suite(program.problem.name, seed) if case not in tried]:
            tried.update(cases)
            report = judge(program, cases, budget=deadline - time.monotonic(), secret=secret)
            if report.first_failure:
                return report
    return None
