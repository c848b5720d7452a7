"""What checking and grading need to know of a problem."""

from __future__ import annotations

from .. import _native
from .._native import Case, Statement
from ..translation import translate, using_locale


class Problem:
    def __init__(self, statement: Statement) -> None:
        self.name, self.number = statement.name, statement.number
        self.time_limit, self.memory_limit = statement.time_limit, statement.memory_limit
        self.signatures = statement.signatures

    def samples(self) -> list[Case]:
        """The cases that the statement shows."""
        return _native.samples(self.name)

    def suite(self, seed: int = 0) -> list[Case]:
        """The cases that a solution is checked on: the fixed ones, and then random ones."""
        return _native.suite(self.name, seed)

    def generate(self, seed: int) -> Case:
        """One random case."""
        return _native.generate(self.name, seed)

    def is_called(self, name: str) -> bool:
        """Whether a name on a command line or in a notebook stands for this problem."""
        return name.lower() in (self.name, str(self.number))

    def is_named_in(self, text: str) -> bool:
        """Whether a path or a source mentions it: in English, in Korean or by number."""
        with using_locale("ko"):
            korean = translate(f"choice-title-{self.name}")
        return any(name in text.lower() for name in (self.name, str(self.number), korean))

    @property
    def others(self) -> list[Problem]:
        """The problems whose solutions could be handed in for this one by mistake."""
        return [problem for problem in BUILT_IN.values() if problem is not self]


BUILT_IN = {statement.name: Problem(statement) for statement in Statement.all()}


def find_problem(problem: Problem | str | int) -> Problem:
    """The problem that a user names. Raises ValueError for an unknown one."""
    return problem if isinstance(problem, Problem) else BUILT_IN[Statement(problem).name]
