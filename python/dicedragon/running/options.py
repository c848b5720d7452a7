"""What a user chooses about how a solution is checked, as `check` and `grade` are told it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .._native import Case
from .._native.syntax import Language
from ..problems import Problem
from ..problems.description import validate_limit


@dataclass(frozen=True)
class Options:
    function: str | None = None
    """The function to call, if the source is not to be run as a program."""
    language: str | None = None
    time_limit: float | None = None
    """In seconds, or None for the judge's."""
    memory_limit: float | None = None
    """In MB, or None for the judge's."""
    sanitize: bool = True
    fix: bool = False
    hint: bool = False
    """Whether to show only the lines of a fix and its kinds of change. It overrides `fix`."""

    def __post_init__(self) -> None:
        vars(self).update(
            language=self.language and Language(self.language).name,
            time_limit=validate_limit("time_limit", self.time_limit),
            memory_limit=validate_limit("memory_limit", self.memory_limit),
        )

    @property
    def wants_search(self) -> bool:
        """Whether a fix is to be looked for, to be shown or only hinted at."""
        return self.fix or self.hint


def validate_cases(problem: Problem, given: Iterable[Case]) -> list[Case]:
    """The cases that a user gave, as a list. Raises unless there are some, all of this problem."""
    if isinstance(given, str | Case) or not isinstance(given, Iterable):
        raise TypeError(f"cases is a {type(given).__name__}, but must be a list of Case")
    cases = list(given)
    for case in cases:
        if not isinstance(case, Case):
            raise TypeError(f"cases holds a {type(case).__name__}, but must hold only Case")
        if case.problem != problem.name:
            raise ValueError(
                f"cases holds a {case.problem} case, but the problem is {problem.name}"
            )
    if not cases:
        raise ValueError("cases is empty, so any solution would pass")
    return cases
