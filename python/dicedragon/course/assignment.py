"""What a class is asked to do: a problem, the cases that it is graded on, and how it is scored."""

from __future__ import annotations

import functools
import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from .._native import Case
from ..problems import Problem, find_problem
from ..running.options import Options, validate_cases
from ..translation import translate
from .outcome import Outcome

DIGEST_LENGTH = 16
"""How many hex digits of a hash are kept. It only has to tell a folder's few settings apart."""

CountedAttempt = Literal["newest", "best"]


@dataclass(frozen=True)
class Assignment:
    """A problem, its cases and its scoring, which are the same for every student of a class."""

    problem: Problem
    """Once loaded from a results folder, a course's own problem cannot solve or generate."""
    cases: list[Case]
    partial: bool = False
    """Whether a score is the share of cases passed, and not all or nothing."""
    options: Options = Options()  # noqa: RUF009
    file: str | None = None
    """A glob for the solution's name among a student's files."""
    count: CountedAttempt = "newest"
    """Which of a student's attempts counts."""
    seed: int | None = None
    """The seed whose suite the cases are, if they are one. It is as secret as they are."""

    @classmethod
    def create(
        cls,
        problem: Problem | str | int,
        seed: int | None = None,
        cases: Iterable[Case] | None = None,
    ) -> Assignment:
        """Make an assignment on these cases, or on a seed's suite. By default the seed is secret.

        Raises for any error in the problem's definition.
        """
        problem = find_problem(problem)
        if cases is None:
            seed = secrets.randbits(64) if seed is None else seed
            cases = problem.suite(seed)
        elif seed is not None:
            raise ValueError(translate("course-seed-and-cases"))
        problem.public_cases()  # Built now, so that the author's code cannot fail during grading.
        return cls(problem, validate_cases(problem, cases), seed=seed)

    def with_current_problem(self, problem: Problem) -> Assignment:
        """Return the assignment for its problem as it is now, since its author may change it."""
        if problem.is_built_in:
            return self  # Its cases stay, even if a later release has another suite for the seed.
        if self.seed is not None:
            current = Assignment.create(problem, self.seed)
        else:
            current = Assignment.create(problem, cases=_answer_again(problem, self.cases))
        return replace(self, problem=problem, cases=current.cases)

    def has_same_cases(self, other: Assignment) -> bool:
        """Return whether both have the same inputs and answers, of an unchanged problem."""
        has_same_texts = _inputs_and_answers(self.cases) == _inputs_and_answers(other.cases)
        return has_same_texts and self._problem_digest == other._problem_digest

    @functools.cached_property
    def public_problem(self) -> Problem:
        """The problem without its secret fixed cases. Only this may shape what a student sees."""
        return self.problem.without_secrets()

    @functools.cached_property
    def secret_cases(self) -> set[Case]:
        """The cases that no student may be shown: all but the public ones that every suite has."""
        return set(self.cases) - self.problem.public_cases()

    @property
    def chosen_options(self) -> dict[str, object]:
        """The options that differ from their defaults."""
        defaults = vars(Options())
        return {
            name: value for name, value in vars(self.options).items() if value != defaults[name]
        }

    @functools.cached_property
    def digest(self) -> str:
        """A hash that is equal for assignments under which a source gets the same outcome.

        Results folders store it, so a change to how it is made has every class judged again.
        """
        hashed: tuple[object, ...] = (
            [case.input for case in self.cases],
            sorted(self.chosen_options.items()),
        )
        if self._problem_digest:
            hashed += ([case.answer for case in self.cases], self._problem_digest)
        return _hash(hashed)

    @functools.cached_property
    def _problem_digest(self) -> str:
        """A hash of the limits and default suite of a course's own problem, or "" if it's built in.

        The statement is left out, so that editing it regrades nobody.
        """
        problem = self.problem
        if problem.is_built_in:
            return ""
        public = set(self.public_problem.suite())
        cases = sorted((case.input, case.answer, case in public) for case in problem.suite())
        return _hash((problem.like, float(problem.time_limit), float(problem.memory_limit), cases))

    def score(self, outcome: Outcome) -> Outcome:
        """Give a judged outcome its score."""
        if outcome.verdict == "SKIP":
            return outcome
        if self.partial:
            return replace(outcome, score=outcome.partial_score)
        return replace(outcome, score=1.0 if outcome.verdict == "AC" else 0.0)

    def is_current(self, outcome: Outcome) -> bool:
        """Return whether judging an outcome's source again would tell nothing new."""
        if outcome.assignment_digest != self.digest or outcome.is_our_fault:
            return False
        needs_full_count = self.partial and outcome.verdict != "SKIP"
        has_full_count = outcome.partial_score is not None and not outcome.is_count_unconfirmed
        return has_full_count or not needs_full_count


def _inputs_and_answers(cases: list[Case]) -> set[tuple[str, str]]:
    return {(case.input, case.answer) for case in cases}


def _answer_again(problem: Problem, cases: list[Case]) -> list[Case]:
    """Answer the cases by the current problem. One that it cannot answer stays as it is."""
    if problem.can_solve:
        return [problem.case(case.input, name=case.name, limits=False) for case in cases]
    answers = {case.input: case.answer for case in problem.suite()}
    return [
        problem.case(
            case.input, name=case.name, limits=False, answer=answers.get(case.input, case.answer)
        )
        for case in cases
    ]


def _hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:DIGEST_LENGTH]
