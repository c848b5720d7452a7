"""Making the report on a solution, all but its fix.

`check` calls `make_report` with the results that it has, and `grade` calls `judge`, which runs the
cases first. Both have `inquiry` explain a failure, and then add the notes on the solution.
"""

from __future__ import annotations

import math
import time
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from .._native import Case, first_words
from ..running.result import Result
from ..running.solution import Solution
from ..translation import key_of, translate
from .report import Counterexample, Report
from .scoring import Progress, run_cases
from .twist import note_on_original, solves_original

NEAR_LIMIT_SHARE = 0.8
"""The share of the time limit from which a pass is worth a warning."""
MAX_WORDS_SEARCHED = 1000
"""How many words of an output are searched for text, which suggests debug prints. The limit keeps
a huge output from slowing the report."""


def judge(
    solution: Solution,
    cases: Sequence[Case],
    *,
    for_partial_credit: bool = False,
    budget: float = math.inf,
    secret: Container[Case] = (),
    progress: Progress = lambda: None,
) -> Report:
    """Run the cases, and report on them.

    `run_cases` describes `for_partial_credit` and `budget`, and `make_report` describes `secret`.
    """
    deadline = time.monotonic() + budget
    results = run_cases(
        solution, cases, for_partial_credit=for_partial_credit, budget=budget, progress=progress
    )
    return make_report(solution, results, secret, seconds=deadline - time.monotonic())


def make_report(
    solution: Solution,
    results: list[Result],
    secret: Container[Case] = (),
    *,
    seconds: float = math.inf,
    progress: Progress = lambda: None,
) -> Report:
    """Report on the results of cases that have been run.

    Explaining a failure takes extra runs, which never use a `secret` case. `progress` is called for
    each, and no run starts if it could last past `seconds` from now.
    """
    report = Report(
        solution.problem.name, solution.language, results, None, None, [], solution.guarantees
    )
    if report.first_failure and not solution.build_failure:
        # A solution that passes needs none of these modules, and its check starts sooner.
        from .extra_runs import ExtraRuns
        from .inquiry import inquire

        runs = ExtraRuns(solution, results, secret, seconds, progress)
        found = inquire(runs, report.first_failure)
        report = replace(
            report,
            counterexample=Counterexample(shown) if (shown := found.counterexample) else None,
            mistake=found.mistake,
            observations=found.observations,
            notes=list(found.notes),
        )
    failure = report.shown_failure
    if solves_original(solution.problem, results):
        report.notes.append(note_on_original(solution.problem))
    else:
        report.notes.extend(notes_on(solution, results, failure))
        if not report.mistake and (note := _note_on_extra_output(solution, results)):
            report.notes.append(note)
    # Finding a function's source takes time, and a pass quotes none of it.
    is_passing_function = solution.is_in_process and not failure
    if is_passing_function or solution.source is None:
        return report
    if failure and failure.line:
        return report.with_code(solution.source, [failure.line], file=failure.file)
    return report.with_code(solution.source)


def notes_on(solution: Solution, results: list[Result], failure: Result | None) -> Iterator[str]:
    """The solution's own notes, after a warning if it has only just passed in time."""
    limit = solution.time_limit
    slowest = max((each.time for each in results if each.verdict == "AC"), default=0)
    if failure is None and slowest >= NEAR_LIMIT_SHARE * limit:
        yield translate("note-near-limit", time=f"{slowest:.3g}", limit=f"{limit:.3g}")
    yield from solution.notes(failure)


def _note_on_extra_output(solution: Solution, results: list[Result]) -> str | None:
    """A note, if every failure has the right answer with more around it."""
    # An empty answer is within any output, so it is evidence of nothing.
    failures = [
        each for each in results if each.failed and (each.case.answer or each.verdict != "WA")
    ]
    if not failures or any(key_of(each.cause) != "result-extra-output" for each in failures):
        return None
    is_function = solution.is_in_process or (solution.source and solution.source.function)
    words = first_words(failures[0].output, MAX_WORDS_SEARCHED)
    has_text = not all(word.lstrip("-").isdigit() for word in words)
    return translate("note-debug-output" if has_text and not is_function else "note-extra-values")
