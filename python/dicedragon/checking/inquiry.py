"""Finding out more about a failure, by running the solution on further cases.

`judge` calls `inquire`. It checks that the solution repeats its answers, has `_native.diagnosis`
look for the mistakes that explain them, and finds a small counterexample. Each step is bounded by
a count of runs, so that a busy machine gets the same report.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .._native import Case, diagnosis
from ..running.result import Result
from ..translation import Phrase, key_of, translate
from . import mistakes, slowness
from .crashes import is_beyond_the_models
from .extra_runs import FINISHED, ExtraRuns, Run
from .findings import Mistake

SHRINKING_RUNS = 240
"""How many runs may go to making a counterexample smaller. Most need under a hundred."""
STOPPED_RUN_COST = 30
"""A run that hangs counts as this many, since it takes about as long."""
MAX_LIMIT_TO_SHRINK_A_HANG = 0.5
"""A smaller case that hangs is known to fail only after a wait for the whole time limit. That is
worth it up to this many seconds."""


class InquiryResult(NamedTuple):
    """What an inquiry has found."""

    counterexample: Result | None
    mistake: Mistake | None = None
    observations: tuple[str, ...] = ()
    """Facts about which runs have passed, which are given when no mistake is found."""
    notes: tuple[str, ...] = ()


def inquire(runs: ExtraRuns, first: Result) -> InquiryResult:
    """Look into the `first` failure of a solution."""
    alike = [result for result in runs.results if result.kind == first.kind]
    smallest = min(alike, key=lambda result: result.case._size)
    if first.verdict == "TLE":
        found = _inquire_into_time(runs, smallest)
    elif first.verdict in FINISHED:
        found = _inquire_into_outputs(runs, smallest)
    else:
        found = InquiryResult(_shrink(runs, smallest))
    if runs.is_cut_short:
        return found._replace(notes=(*found.notes, translate("note-inquiry-cut-short")))
    return found


def _inquire_into_time(runs: ExtraRuns, failure: Result) -> InquiryResult:
    timing = slowness.rerun_with_more_time(runs, failure)
    limit = runs.solution.time_limit
    if not timing.has_ended and limit <= MAX_LIMIT_TO_SHRINK_A_HANG:
        case = _smaller_case(runs, failure)
        smaller = runs.run_for(case, limit) if case != failure.case else None
        if smaller and smaller.verdict == "TLE":
            return InquiryResult(smaller, notes=(timing.note,))
    return InquiryResult(timing.failure, notes=(timing.note,))


def _inquire_into_outputs(runs: ExtraRuns, failure: Result) -> InquiryResult:
    if changed := _case_with_two_answers(runs, [runs.results[0], failure]):
        return _result_if_answers_vary(runs, changed, failure)
    if not runs.solution.problem.is_built_in or any(map(is_beyond_the_models, runs.results)):
        return InquiryResult(_shrink(runs, failure))

    problem, run_more = runs.solution.problem.name, _runner_for_diagnosis(runs)
    named, predicted = diagnosis.diagnose(
        problem, runs.finished(), run_more, failure.verdict == "RE"
    )
    # A model has not been put to the test if some of its tests were never run.
    mistake = None if runs.is_cut_short else mistakes.from_native(named)
    counterexample = _failure_on(runs, predicted, failure) or _shrink(runs, failure)
    # The runs that shrinking has added must bear the model out too.
    if mistake and mistakes.reproduces(mistake, problem, runs.finished()):
        return InquiryResult(counterexample, mistake)

    observation = None if runs.has_hung else diagnosis.observe(problem, runs.finished(), run_more)
    # An observation counts every input that was tried, so each must have had an outcome.
    if observation is None or runs.has_hung:
        return InquiryResult(counterexample)
    return InquiryResult(counterexample, observations=(Phrase.from_native(observation),))


def _runner_for_diagnosis(runs: ExtraRuns) -> Callable[[list[Case]], list[Run]]:
    return lambda cases: runs.finished(runs.try_briefly(cases))


def _case_with_two_answers(runs: ExtraRuns, earlier: list[Result]) -> Case | None:
    """Run some cases a second time, and return one whose answer has changed."""
    outputs = {run.case: run.output for run in runs.finished(earlier)}
    again = runs.finished(runs.try_briefly([*outputs]))
    changed = next((run.case for run in again if run.output != outputs[run.case]), None)
    if changed is None or runs.solution.is_in_process or not runs.solution.problem.is_built_in:
        return changed
    # What a program prints besides its answer, such as its run time, is free to change.
    return changed if diagnosis.answers_vary(runs.solution.problem.name, runs.finished()) else None


def _result_if_answers_vary(runs: ExtraRuns, changed: Case, failure: Result) -> InquiryResult:
    """Report a solution that gave two answers to the `changed` case.

    A function that keeps state has no counterexample, since no input fails by itself.
    """
    name = changed.name or translate("report-unnamed")
    if runs.solution.is_in_process:
        return InquiryResult(None, notes=(translate("note-keeps-state", case=name),))
    # A variable that is proven to be unset has a note of its own.
    if any(key_of(result.cause) == "cause-unset" for result in runs.results):
        return InquiryResult(failure)
    return InquiryResult(failure, notes=(translate("note-unsteady", case=name),))


def _shrink(runs: ExtraRuns, failure: Result) -> Result:
    """Return the smallest run found that fails in the same way."""
    return _failure_on(runs, _smaller_case(runs, failure), failure) or failure


def _smaller_case(runs: ExtraRuns, failure: Result) -> Case:
    """Shrink the case of a failure, within `SHRINKING_RUNS`."""
    runs_left = SHRINKING_RUNS

    def try_cases(cases: list[Case]) -> list[bool]:
        nonlocal runs_left
        if runs_left <= 0 or runs.is_cut_short:
            return []
        for result in runs.try_briefly(cases):
            runs_left -= 1 if result.verdict in FINISHED else STOPPED_RUN_COST
            if result.kind == failure.kind:
                return [case == result.case for case in cases]
        return [False] * len(cases)

    return runs.solution.problem.shrink(failure.case, try_cases)


def _failure_on(runs: ExtraRuns, case: Case | None, like: Result) -> Result | None:
    """Return the latest run of a case, if there is one that failed as `like` did."""
    alike = (result for result in reversed(runs.results) if result.kind == like.kind)
    return next((result for result in alike if result.case == case), None)
