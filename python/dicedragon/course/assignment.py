"""What a class is asked to do: a problem, the cases that it is graded on, and how it is scored."""

from __future__ import annotations

import functools
import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from .._native import Case
from ..problems import find_problem
from ..running.options import Options, validate_cases
from ..translation import translate
from .outcome import Outcome

Count = Literal["newest", "best"]


@dataclass(frozen=True)
class Assignment:
    problem: str
    cases: list[Case]
    partial: bool = False
    """Whether a score is the share of cases passed, and not all or nothing."""
    options: Options = Options()  # noqa: RUF009
    file: str | None = None
    """A glob for the solution's name among a student's files."""
    count: Count = "newest"
    """Which of a student's attempts counts."""

    @classmethod
    def create(
        cls, problem: str | int, seed: int | None = None, cases: Iterable[Case] | None = None
    ) -> Assignment:
        """An assignment on these cases, or on a seed's suite. By default the seed is secret."""
        found = find_problem(problem)
        if cases is None:
            cases = found.suite(secrets.randbits(64) if seed is None else seed)
        elif seed is not None:
            raise ValueError(translate("course-seed-and-cases"))
        return cls(found.name, validate_cases(found, cases))

    @functools.cached_property
    def secret_cases(self) -> set[Case]:
        """The cases that no student may be shown: all but those that every suite has."""
        problem = find_problem(self.problem)
        return set(self.cases) - (set(problem.suite(0)) & set(problem.suite(1)))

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
        text = repr(([case.input for case in self.cases], sorted(self.chosen_options.items())))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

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
