"""Grading many attempts at once, on all cores and with no run that could be spared.

`updating` calls a `Grader` twice: `make_attempts` finds the source in each new submission, and
`judge_all` then judges every source whose outcome is missing or out of date.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ..checking.progress import counter
from ..running.context import RunContext
from ..running.parallel import IsCancelled, core_count, map_in_order
from ..running.sandboxes.confinement import require_confinement
from ..running.sandboxes.factory import SharedTools
from ..sources import Source
from ..translation import translate
from .downloads.submission import Submission
from .judging import find_source, judge_source
from .outcome import Outcome
from .results.class_results import ClassResults
from .results.records import Attempt

Task = TypeVar("Task")
Done = TypeVar("Done")


class Grader:
    def __init__(self, jobs: int | None, confined: bool, secret: Sequence[Path]) -> None:
        """`secret` holds the paths that no submission may read."""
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
        """An attempt for each submission. Its source is looked for unless `results` has it."""
        assignment = results.assignment

        def reusable_outcome(submission: Submission, digest: str) -> Outcome | None:
            record = results.find_record(submission.student)
            known = record.find_attempt(digest) if record else None
            if known is None or known.glob != assignment.file or known.outcome.source is None:
                return None
            return known.outcome if known.outcome.assignment_digest == assignment.digest else None

        def make_attempt(submission: Submission, context: RunContext) -> Attempt:
            digest = submission.digest()
            outcome = reusable_outcome(submission, digest)
            outcome = outcome or find_source(assignment, submission.entries, context)
            return Attempt(
                outcome,
                is_late=submission.is_late,
                digest=digest,
                order=submission.order,
                origin=submission.origin_of(outcome.file or ""),
                download=download_name,
                glob=assignment.file,
            )

        return self._run_in_parallel(make_attempt, submissions)

    def judge_all(self, results: ClassResults, earlier: Iterable[Outcome]) -> ClassResults:
        """Judge and score every source under the assignment. `earlier` outcomes may serve again."""
        assignment = results.assignment
        known = {
            source: outcome
            for outcome in filter(assignment.is_current, earlier)
            for source in _sources_served_by(outcome)
        }
        waiting: dict[Source, list[Outcome]] = {}
        for outcome in results.outcomes:
            source = outcome.source
            is_stale = not assignment.is_current(outcome)
            if source and is_stale and source not in known and _anonymous(source) not in known:
                waiting.setdefault(_anonymous(source), []).append(outcome)

        def judge(source: Source, context: RunContext) -> Outcome:
            first, *others = waiting[source]
            if any(other.source != first.source for other in others):
                # Messages quote the file's name, which must not be a classmate's.
                first = replace(first, source=source)
            return judge_source(assignment, first, context)

        known |= zip(waiting, self._run_in_parallel(judge, list(waiting)), strict=True)
        self.programs_run += len(waiting)

        def update(outcome: Outcome) -> Outcome:
            if outcome.source and not assignment.is_current(outcome):
                judged = known.get(outcome.source) or known[_anonymous(outcome.source)]
                outcome = outcome.with_judgement_of(judged)
            return assignment.score(outcome)

        return results.map_outcomes(update)

    def _run_in_parallel(
        self, do: Callable[[Task, RunContext], Done], tasks: list[Task]
    ) -> list[Done]:
        def run(task: Task, is_cancelled: IsCancelled) -> Done:
            return do(task, replace(self._context, is_cancelled=is_cancelled, shared_tools=tools))

        if tasks and self._context.confined:
            require_confinement(self._context.secret_paths)
        finished = []
        with (
            SharedTools(self._jobs) as tools,
            counter(len(tasks), "submissions") as progress,
            contextlib.closing(map_in_order(run, tasks, self._jobs)) as running,
        ):
            for done in running:
                finished.append(done)
                progress()
        return finished


def _anonymous(source: Source) -> Source:
    """A source under a neutral name, so that equal programs compare equal.

    One with companions keeps its name, since they may import it by that.
    """
    if source.companions:
        return source
    return source._replace(name=f"solution{os.path.splitext(source.name)[1]}")


def _sources_served_by(outcome: Outcome) -> list[Source]:
    """The sources that an outcome is right for. One with no message quotes no file's name."""
    if outcome.source is None:
        return []
    if outcome.verdict == "AC" and not outcome.notes:
        return [outcome.source, _anonymous(outcome.source)]
    return [outcome.source]
