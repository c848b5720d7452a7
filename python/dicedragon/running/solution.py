"""What `checking` needs of a function or a program, so that it can treat both alike."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Protocol

from .._native import Case
from ..problems import Problem
from ..sources import Source
from .result import Result


class Solution(Protocol):
    problem: Problem
    time_limit: float
    """Seconds for one case, with the language's allowance."""
    startup_seconds: float
    """About how much of a run's time its runtime takes to start."""
    language: str
    guarantees: list[str]
    """What confinement keeps it from doing."""
    build_failure: Result | None
    """Why it cannot run at all: it does not compile, or its parameters fit no accepted form."""
    is_in_process: bool
    """Whether it is called in this process, where one run can affect the next."""

    @property
    def source(self) -> Source | None:
        """Its text, where that is known."""

    def run(
        self, cases: Sequence[Case], seconds: float, *, for_partial_credit: bool = False
    ) -> Generator[Result, None, None]:
        """Yield a result for each case, in order. Closing the generator stops the work.

        `seconds` may be more or less than the time limit. When the results are
        `for_partial_credit`, no shortcut is taken that could fail a case wrongly.
        """

    def notes(self, failure: Result | None) -> list[str]:
        """What a learner should know about this solution, and about one of its failures."""
