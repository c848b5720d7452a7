"""Grading one attempt, in two steps: `find_source` among its files, and then `judge_source`.

The grader runs each step for a whole class before the next, so that equal sources are judged once.
An autograder runs both for one student. Neither step raises: a failure becomes an `Outcome` with no
score, since one student's files must never stop the rest of the class.
"""

from __future__ import annotations

import functools
import math
import random
import time
from dataclasses import replace

from ..checking.choice import (
    Choice,
    NoSolutionError,
    find_solution,
    raise_if_for_another_problem,
)
from ..checking.judge import notes_on
from ..checking.scoring import partial_score, run_cases
from ..checking.twist import note_on_original, solves_original
from ..running.context import RunContext
from ..running.options import Options
from ..running.programs import Program, open_program
from ..running.result import Result, first_failure
from ..sources import Source
from ..sources.files import is_notebook
from ..translation import key_of, translate
from .assignment import Assignment
from .downloads.entries import Entry
from .downloads.submission import gather_files
from .outcome import Outcome, StoredReport
from .public_report import SEARCH_SECONDS, make_public_report

EXPLAINING_SHARE = 1 / 20
"""The share of the time before a deadline that is reserved for finding a public counterexample.
Of an autograder's nine minutes it is 27 seconds, which is about what that search may take."""


def find_source(assignment: Assignment, entries: list[Entry], context: RunContext) -> Outcome:
    """Return an outcome whose source has yet to be judged, or one that says why it has none."""
    ungraded = Outcome(len(assignment.cases), score=None)
    try:
        path, source, notes = _choose(assignment, entries, context)
    except ValueError as error:
        return _with_unusable_files(ungraded, error)
    except Exception as error:
        return _with_our_fault(ungraded, error)
    return replace(ungraded, file=path, language=source.language, source=source, choice_notes=notes)


def judge_source(
    assignment: Assignment, found: Outcome, context: RunContext, deadline: float = math.inf
) -> Outcome:
    """Run an outcome's source over the cases. `Assignment.score` then gives the score.

    If the monotonic clock reaches `deadline` first, it is judged on the cases that ran.
    """
    assert found.source
    unjudged = Outcome(len(assignment.cases), score=None, assignment_digest=assignment.digest)
    ungraded = found.with_judgement_of(unjudged)
    try:
        source = _apply_options(found.source, assignment.options)
    except ValueError as error:
        return _with_unusable_files(ungraded, error)
    problem, cases = assignment.public_problem, assignment.cases
    try:
        with open_program(problem, source, cases, assignment.options, context) as program:
            results = _run_in_time(assignment, program, deadline)
            if first_failure(results):
                raise_if_for_another_problem(program, found.file or source.name, results)
            return _make_outcome(assignment, ungraded, program, results, deadline)
    except NoSolutionError as error:
        return _with_unusable_files(ungraded, error)
    except Exception as error:
        return _with_our_fault(ungraded, error)


def _choose(assignment: Assignment, entries: list[Entry], context: RunContext) -> Choice:
    """Choose the solution. A student with no file that matches the glob is still graded."""
    problem = assignment.problem
    files = gather_files(entries, problem)
    search = functools.partial(find_solution, problem, files, assignment.options, context)
    try:
        return search(file=assignment.file)
    except ValueError as error:
        if key_of(error.args[0]) != "choice-no-match":
            raise
    choice = search()
    note = translate("mark-no-match", glob=assignment.file, file=choice.path)
    return choice._replace(notes=[note, *choice.notes])


def _apply_options(source: Source, options: Options) -> Source:
    """Return a stored source as it is to be run now. Only a notebook names its own function."""
    function = options.function or (source.function if is_notebook(source.name) else None)
    checked = Source.from_text(source.name, source.text, source.language, function)
    return checked._replace(companions=source.companions, origins=source.origins)


def _run_in_time(assignment: Assignment, program: Program, deadline: float) -> list[Result]:
    """Run the cases, and leave out the results of those that the deadline left no time for."""
    cases, time_left = assignment.cases, deadline - time.monotonic()
    if time_left < math.inf:
        # The cases are shuffled so that those that run are a fair sample, the same for everyone.
        cases = cases[:1] + random.Random(0).sample(cases[1:], len(cases) - 1)
    budget = time_left - min(SEARCH_SECONDS, time_left * EXPLAINING_SHARE)
    results = run_cases(program, cases, for_partial_credit=assignment.partial, budget=budget)
    return [result for result in results if key_of(result.cause) != "skip-no-time"]


def _make_outcome(
    assignment: Assignment,
    ungraded: Outcome,
    program: Program,
    results: list[Result],
    deadline: float,
) -> Outcome:
    """Fill in the verdict and the counts of a program's runs, and explain any failure."""
    verdicts = [result.verdict for result in results]
    failure = first_failure(results)
    report = None
    if failure is None:
        notes = list(notes_on(program, results, None))
    else:
        report = make_public_report(assignment, program, results, deadline)
        if report is not None:
            notes = list(report.notes)
        else:
            notes = [*program.notes(None), _explain_lack_of_report(assignment, failure, deadline)]
    is_original = solves_original(assignment.problem, results)
    if is_original and "note-solves-original" not in map(key_of, notes):
        notes.append(note_on_original(assignment.problem))
    if len(results) < len(assignment.cases):
        notes.append(translate("mark-out-of-time", ran=len(results), total=len(assignment.cases)))
    if assignment.partial and "AC" in verdicts and not partial_score(results):
        notes.append(translate("mark-constant"))
    has_run = program.build_failure is None
    is_every_case_decided = assignment.partial or not has_run or "SKIP" not in verdicts
    return replace(
        ungraded,
        total=len(results),
        verdict=failure.verdict if failure else "AC",
        passed=verdicts.count("AC"),
        partial_score=partial_score(results) if is_every_case_decided else None,
        is_count_unconfirmed=has_run and failure is not None and not assignment.partial,
        solves_original=is_original,
        notes=notes,
        feedback=report,
        stored_report=None if report is None else StoredReport.from_report(report, ungraded.source),
    )


def _explain_lack_of_report(assignment: Assignment, failure: Result, deadline: float) -> str:
    """Say why a student whose program fails is shown no input on which it does."""
    if time.monotonic() > deadline:
        return translate("mark-no-time-to-explain")
    if not assignment.public_problem.suite():
        return translate("mark-all-secret")
    if not failure.case._is_within_limits:
        return translate("mark-past-limits")
    return translate("mark-secret-only")


def _with_unusable_files(ungraded: Outcome, error: ValueError) -> Outcome:
    # A program in a language that the assignment rules out was still handed in for this problem.
    is_wrong_language = key_of(_reason(error)) == "choice-none-in-language"
    return replace(
        ungraded,
        notes=[translate("mark-unusable", reason=_reason(error))],
        has_no_solution=isinstance(error, NoSolutionError) and not is_wrong_language,
    )


def _with_our_fault(ungraded: Outcome, error: Exception) -> Outcome:
    note = translate("mark-our-fault", reason=_reason(error))
    return replace(ungraded, is_our_fault=True, notes=[note])


def _reason(error: Exception) -> str:
    """Return an error's phrase if it has one, since that can be shown in another locale."""
    return error.args[0] if error.args and key_of(error.args[0]) else str(error)
