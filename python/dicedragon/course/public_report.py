"""The report that a student may be shown of a failure: one that no secret case has shaped.

`judging` calls this for a program that has failed. The program is run again on public suites until
it fails there too, and the report explains that failure.
"""

from __future__ import annotations

import itertools
import time
from dataclasses import replace

from .._native import Case
from ..checking.judge import explained, judge
from ..checking.repair import repaired
from ..checking.report import Report
from ..running.programs import Program
from ..running.result import OVER_A_LIMIT, Result, first_failure

PUBLIC_SEEDS = 30
"""How many public suites are tried. A failure that one secret suite found seldom needs more."""
SEARCH_SECONDS = 30.0
"""No further public suite is begun once a program's runs on them have taken this long."""
FIX_SECONDS = 15.0
"""A fix is looked for only if this much time is left, which is more than its search takes."""


def make_public_report(
    program: Program, results: list[Result], secret: set[Case], deadline: float, *, fix: bool
) -> Report | None:
    """A report of a failure on public cases, if one is found, with no result but that failure."""
    program.stop_hosts()  # A process that has seen a secret case could print it later.
    report = _find_public_failure(program, results, secret, deadline)
    if report is None:
        return None
    if fix and deadline - time.monotonic() > FIX_SECONDS:
        # A fix must pass the cases that it is graded on too.
        secret_results = [result for result in results if result.case in secret]
        with_secrets = replace(report, results=report.results + secret_results)
        report = repaired(program, with_secrets, secret=secret)
    return replace(report, results=[result for result in report.results if result.failed][:1])


def _find_public_failure(
    program: Program, results: list[Result], secret: set[Case], deadline: float
) -> Report | None:
    public_results = list(itertools.takewhile(lambda result: result.case not in secret, results))
    first = first_failure(public_results)
    if first and first.verdict in OVER_A_LIMIT:
        # Waiting for a program that hangs a second time would show nothing more.
        return explained(program, public_results, secret)
    tried, seconds_run = set(secret), 0.0
    for seed in range(PUBLIC_SEEDS):
        if seconds_run > SEARCH_SECONDS or time.monotonic() > deadline:
            break
        if cases := [case for case in program.problem.suite(seed) if case not in tried]:
            tried.update(cases)
            report = judge(program, cases, budget=deadline - time.monotonic(), secret=secret)
            if report.first_failure:
                return report
            seconds_run += sum(result.time for result in report.results)
    return None
