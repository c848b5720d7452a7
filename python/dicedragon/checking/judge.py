"""From runs to a report."""

from __future__ import annotations

import math
import time
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from .._native import Case, first_words
from ..running.result import OVER_A_LIMIT, Result
from ..running.solution import Solution
from ..translation import key_of, translate
from .report import Counterexample, Report
from .scoring import COUNTING_SECONDS, Progress, run_cases
from .twist import solves_original

EXPLAINING = 2.5
"""Seconds from the first failure to the report, the counting included."""
NEAR = 0.8
"""The share of the time limit from which a pass is worth a warning."""


def judge(
    solution: Solution,
    cases: Sequence[Case],
    *,
    for_a_mark: bool = False,
    budget: float = math.inf,
    secret: Container[Case] = (),
    progress: Progress = lambda: None,
) -> Report:
    """The whole report but for the fix. `for_a_mark` and `budget` are as for `run_cases`."""
    results = run_cases(solution, cases, for_a_mark=for_a_mark, budget=budget, progress=progress)
    return explained(solution, results, secret)


def explained(solution: Solution, results: list[Result], secret: Container[Case] = ()) -> Report:
    """The report on runs that were made. No `secret` case is run again."""
    report = Report(
        solution.problem.name, solution.language, results, None, None, [], solution.guarantees
    )
    if report.first_failure and not solution.build_failure:
        report = _inquired(solution, report, report.first_failure, secret)
    failure = report.shown
    if solves_original(solution.problem, results):
        names = {"problem": solution.problem.name, "original": solution.problem.like}
        report.notes.append(translate("note-solves-original", **names))
    else:
        report.notes.extend(notes_on(solution, results, failure))
        if not report.mistake and (note := _extra_output(solution, results)):
            report.notes.append(note)
    # A function's source has to be dug up, which a pass does not need.
    if (solution.is_in_process and not failure) or solution.source is None:
        return report
    if failure and failure.line:
        return report.blaming(solution.source, [failure.line], file=failure.file)
    return report.blaming(solution.source, [])


def _inquired(solution: Solution, report: Report, first: Result, secret: Container[Case]) -> Report:
    from .inquiry import Inquiry

    counting = sum(result.time for result in report.results[report.results.index(first) + 1 :])
    # A runaway is not counted on from, but stopping it and finding its line took as long.
    spent = COUNTING_SECONDS if first.verdict in OVER_A_LIMIT else min(counting, COUNTING_SECONDS)
    deadline = time.monotonic() + EXPLAINING - spent
    inquiry = Inquiry(solution, report.results, deadline, secret)
    shown = inquiry.counterexample(first)
    return replace(
        report,
        counterexample=Counterexample(shown) if shown else None,
        mistake=inquiry.mistake() if shown else None,
        observations=inquiry.observations() if shown else (),
        notes=list(inquiry.notes),
    )


def notes_on(solution: Solution, results: list[Result], failure: Result | None) -> Iterator[str]:
    """The solution's own notes, and what its times say."""
    limit = solution.time_limit
    slowest = max((each.time for each in results if each.verdict in ("AC", "WA")), default=0)
    if failure is None and slowest >= NEAR * limit:
        yield translate("note-near-limit", time=f"{slowest:.3g}", limit=f"{limit:.3g}")
    if failure and failure.verdict == "TLE" and slowest < limit / 10:
        yield translate("note-endless")
    yield from solution.notes(failure)


def _extra_output(solution: Solution, results: list[Result]) -> str | None:
    """An empty answer is within any output, so it is evidence of nothing."""
    failures = [
        each for each in results if each.failed and (each.case.answer or each.verdict != "WA")
    ]
    if not failures or any(key_of(each.cause) != "result-extra-output" for each in failures):
        return None
    is_printed = not solution.is_in_process and not (solution.source and solution.source.function)
    has_text = not all(word.lstrip("-").isdigit() for word in first_words(failures[0].output, 1000))
    return translate("note-debug-output" if is_printed and has_text else "note-extra-values")
