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

Count = Literal["newest", "best"]


@dataclass(frozen=True)
class Assignment:
    problem: Problem
    """When it has been stored and read again, a course's own problem has cases but no code."""
    cases: list[Case]
    partial: bool = False
    """Whether a score is the share of cases passed, and not all or nothing."""
    options: Options = Options()  # noqa: RUF009
    file: str | None = None
    """A glob for the solution's name among a student's files."""
    count: Count = "newest"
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
        """An assignment on these cases, or on a seed's suite. By default the seed is secret.

        Raises for any slip of the problem's author, so that none is found in the midst of grading.
        """
        problem = find_problem(problem)
        if cases is None:
            seed = secrets.randbits(64) if seed is None else seed
            cases = problem.suite(seed)
        elif seed is not None:
            raise ValueError(translate("course-seed-and-cases"))
        problem.public_cases()
        return cls(problem, validate_cases(problem, cases), seed=seed)

    def with_current_problem(self, problem: Problem) -> Assignment:
        """The assignment under its problem as that is now, which its author may have changed."""
        if problem.is_built_in:
            return self  # Its cases stay, even if a later release has another suite for the seed.
        if self.seed is not None:
            current = Assignment.create(problem, self.seed)
        else:
            current = Assignment.create(problem, cases=_answer_again(problem, self.cases))
        return replace(self, problem=problem, cases=current.cases)

    def has_same_cases(self, other: Assignment) -> bool:
        """Whether both ask for the same answers to the same inputs, of an unchanged problem."""
        mine, theirs = ({(case.input, case.answer) for case in it.cases} for it in (self, other))
        return mine == theirs and self._problem_digest == other._problem_digest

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
        terms: tuple[object, ...] = (
            [case.input for case in self.cases],
            sorted(self.chosen_options.items()),
        )
        if self._problem_digest:
            terms += ([case.answer for case in self.cases], self._problem_digest)
        return _hash(terms)

    @functools.cached_property
    def _problem_digest(self) -> str:
        """A hash of what an author can change about a problem, but for its wording, or ""."""
        problem = self.problem
        if problem.is_built_in:
            return ""
        public = set(self.public_problem.suite())
        cases = sorted((case.input, case.answer, case in public) for case in problem.suite())
        return _hash((problem.like, float(problem.time_limit), float(problem.memory_limit), cases))

    def score(self, outcome: Outcome) -> Outcome:
        """A judged outcome with the score that this assignment gives it."""
        if outcome.verdict == "SKIP":
            return outcome
        if self.partial:
            return replace(outcome, score=outcome.partial_score)
        return replace(outcome, score=1.0 if outcome.verdict == "AC" else 0.0)

    def is_current(self, outcome: Outcome) -> bool:
        """Whether judging an outcome's source again would tell nothing new."""
        if outcome.assignment_digest != self.digest or outcome.is_our_fault:
            return False
        is_counted = outcome.partial_score is not None and not outcome.is_count_unconfirmed
        return is_counted or not self.partial or outcome.verdict == "SKIP"


def _answer_again(problem: Problem, cases: list[Case]) -> list[Case]:
    """An instructor's own cases with today's answers, as far as the problem has any for them."""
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
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
