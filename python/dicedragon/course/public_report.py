"""The report that a student may be shown of a failure: one that no secret case has shaped.

`judging` calls this for a program that has failed. The program is run again on public suites until
it fails there too, and the report explains that failure.
"""

from __future__ import annotations

import contextlib
import itertools
import time
from dataclasses import replace

from .._native import Case
from ..checking.judge import judge, make_report
from ..checking.repair import LAST_RESORT_SECONDS, repaired
from ..checking.report import Report
from ..problems.validation import ProblemError
from ..running.programs import Program
from ..running.result import OVER_A_LIMIT, Result, first_failure
from .assignment import Assignment

PUBLIC_SEEDS = 30
"""How many public suites are tried. A failure that one secret suite found seldom needs more."""
SEARCH_SECONDS = 30.0
"""No further public suite is begun once a program's runs on them have taken this long."""
MIN_FIX_SECONDS = 15.0
"""A fix is looked for only if this much time is left, which is more than most searches take."""


def make_public_report(
    assignment: Assignment, program: Program, results: list[Result], deadline: float
) -> Report | None:
    """Report a failure on public cases, or return None if none is found.

    The report's `results` hold only that failure, so no secret run is left in it.
    """
    # A reused interpreter that has seen a secret case could print it later.
    program.stop_hosts()
    secret, options = assignment.secret_cases, assignment.options
    report = None
    # The author's code may fail on an input that nobody is graded on. That only ends the search,
    # and the error, which may quote the code, is not for a student.
    with contextlib.suppress(ProblemError):
        report = _find_public_failure(program, results, secret, deadline)
        time_left = deadline - time.monotonic()
        if report is not None and options.wants_search and time_left > MIN_FIX_SECONDS:
            # A fix must pass the cases that it is graded on too.
            secret_results = [result for result in results if result.case in secret]
            with_secrets = replace(report, results=report.results + secret_results)
            seconds = min(LAST_RESORT_SECONDS, time_left)
            report = repaired(program, with_secrets, secret=secret, seconds=seconds)
    if report is None:
        return None
    report = replace(report, results=[result for result in report.results if result.failed][:1])
    return report.as_hint() if options.hint else report


def _find_public_failure(
    program: Program, results: list[Result], secret: set[Case], deadline: float
) -> Report | None:
    # A run that came after a secret case may have been shaped by it.
    public_results = list(itertools.takewhile(lambda result: result.case not in secret, results))
    first = first_failure(public_results)
    if first and first.verdict in OVER_A_LIMIT:
        # Waiting for a program that hangs a second time would show nothing more.
        return make_report(program, public_results, secret, seconds=deadline - time.monotonic())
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
    # A compile error reveals no input, so it is reported even if every case is secret.
    return make_report(program, results[:1], secret) if program.build_failure else None
