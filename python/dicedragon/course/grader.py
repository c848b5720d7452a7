"""Grading many attempts at once, on all cores, running each distinct source only once.

`updating` uses a `Grader` in two steps: `make_attempts` finds the source in each new submission,
and `judge_all` then judges every source whose outcome is missing or out of date.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..checking.progress import counter
from ..problems import Problem
from ..running.context import RunContext
from ..running.parallel import IsCancelled, core_count, map_in_order
from ..running.sandboxes.confinement import require_confinement
from ..running.sandboxes.factory import SharedTools
from ..sources import Source
from ..translation import translate
from .assignment import Assignment
from .downloads.submission import Submission
from .judging import find_source, judge_source
from .outcome import Outcome
from .results.class_results import ClassResults
from .results.records import Attempt

Item = TypeVar("Item")
Work = Callable[[Item, RunContext], Outcome]


class Grader:
    """Finds and judges the sources of many attempts, several at once."""

    def __init__(self, jobs: int | None, confined: bool, secret: Sequence[Path]) -> None:
        """Prepare to run `jobs` programs at once, none of which may read the `secret` paths."""
        if jobs is not None and (not isinstance(jobs, int) or jobs < 1):
            raise ValueError(translate("error-not-positive", name="jobs", found=repr(jobs)))
        self._jobs = jobs or core_count()
        # Students run side by side, so each one's cases run one at a time.
        self._context = RunContext(jobs=1, confined=confined, secret_paths=secret)
        self.programs_run = 0
        """How many programs it has run over the cases."""

    def make_attempts(
        self, results: ClassResults, submissions: list[Submission], download_name: str
    ) -> list[Attempt]:
        """Make an attempt of each submission, finding its source unless `results` has it."""
        assignment = results.assignment

        def find_outcome(hashed: tuple[Submission, str], context: RunContext) -> Outcome:
            submission, digest = hashed
            record = results.find_record(submission.student)
            known = record.find_attempt(digest) if record else None
            if known and _is_choice_current(known, assignment):
                return known.outcome
            return find_source(assignment, submission.entries, context)

        hashed = [(submission, submission.digest()) for submission in submissions]
        outcomes = self._run_all(find_outcome, hashed)
        return [
            Attempt(
                outcome,
                is_late=submission.is_late,
                digest=digest,
                order=submission.order,
                origin=submission.origin_of(outcome.file or ""),
                download=download_name,
                glob=assignment.file,
            )
            for (submission, digest), outcome in zip(hashed, outcomes, strict=True)
        ]

    def judge_all(self, results: ClassResults, earlier: Iterable[Outcome]) -> ClassResults:
        """Judge and score every source under the assignment. `earlier` outcomes may serve again."""
        assignment = results.assignment
        problem = assignment.problem
        known = {
            task: outcome
            for outcome in filter(assignment.is_current, earlier)
            for task in _tasks_that_may_reuse(outcome, problem)
        }

        def find_known(outcome: Outcome) -> Outcome | None:
            task = _Task.of(outcome)
            return known.get(task) or known.get(task.anonymous(problem))

        waiting: dict[_Task, list[Outcome]] = {}
        for outcome in results.outcomes:
            if outcome.source and not assignment.is_current(outcome) and not find_known(outcome):
                waiting.setdefault(_Task.of(outcome).anonymous(problem), []).append(outcome)

        def judge(task: _Task, context: RunContext) -> Outcome:
            first, *others = waiting[task]
            if any(_Task.of(other) != _Task.of(first) for other in others):
                # Messages quote the file's name, which must not be a classmate's.
                first = replace(first, file=task.path, source=task.source)
            return judge_source(assignment, first, context)

        known |= zip(waiting, self._run_all(judge, list(waiting)), strict=True)
        self.programs_run += len(waiting)

        def update(outcome: Outcome) -> Outcome:
            if outcome.source and not assignment.is_current(outcome):
                outcome = outcome.with_judgement_of(find_known(outcome) or outcome)
            return assignment.score(outcome)

        return results.map_outcomes(update)

    def _run_all(self, work: Work[Item], items: list[Item]) -> list[Outcome]:
        """Do the work for each item. After a fault of the machine, an item is tried again alone."""
        outcomes = self._run_in_parallel(work, items, self._jobs)
        faulty = [place for place, outcome in enumerate(outcomes) if outcome.is_our_fault]
        # Memory or disk space may have run short only because others were running.
        retried = self._run_in_parallel(work, [items[place] for place in faulty], jobs=1)
        for place, outcome in zip(faulty, retried, strict=True):
            outcomes[place] = outcome
        return outcomes

    def _run_in_parallel(self, work: Work[Item], items: list[Item], jobs: int) -> list[Outcome]:
        def run(item: Item, is_cancelled: IsCancelled) -> Outcome:
            return work(item, replace(self._context, is_cancelled=is_cancelled, shared_tools=tools))

        if not items:
            return []
        if self._context.confined:
            require_confinement(self._context.secret_paths)
        outcomes = []
        with (
            SharedTools(jobs) as tools,
            counter(len(items), "submissions") as progress,
            contextlib.closing(map_in_order(run, items, jobs)) as running,
        ):
            for outcome in running:
                outcomes.append(outcome)
                progress()
        return outcomes


def _is_choice_current(attempt: Attempt, assignment: Assignment) -> bool:
    """Return whether another look among an attempt's files would find the same source."""
    outcome = attempt.outcome
    is_same_assignment = outcome.assignment_digest == assignment.digest
    return is_same_assignment and attempt.glob == assignment.file and outcome.source is not None


class _Task(NamedTuple):
    """The part of an attempt that judging looks at. Equal tasks need to be run only once."""

    source: Source
    path: str

    @classmethod
    def of(cls, outcome: Outcome) -> _Task:
        assert outcome.source
        return cls(outcome.source, outcome.file or outcome.source.name)

    def anonymous(self, problem: Problem) -> _Task:
        """Return the task under a neutral name, unless its own name could change its outcome.

        Companions may import a source by its name, and a path may name another problem.
        """
        if self.source.companions or any(other.is_named_in(self.path) for other in problem.others):
            return self
        name = f"solution{os.path.splitext(self.source.name)[1]}"
        return _Task(self.source._replace(name=name), name)


def _tasks_that_may_reuse(outcome: Outcome, problem: Problem) -> list[_Task]:
    """Return the tasks that may reuse an outcome.

    A pass with no notes names no file, so a classmate's identical source may reuse it too.
    """
    if outcome.source is None:
        return []
    task = _Task.of(outcome)
    names_no_file = outcome.verdict == "AC" and not outcome.notes
    return [task, task.anonymous(problem)] if names_no_file else [task]
