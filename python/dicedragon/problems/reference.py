"""The answers of a course's own problem, from its author's `solve`: a function or a program."""

from __future__ import annotations

import numbers
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._native import Case
from ..translation import translate
from .inputs import as_text
from .validation import ProblemError, describe_error, quote

if TYPE_CHECKING:
    from ..running.reference_program import ReferenceProgram
    from .problem import Problem

Solve = Callable[[str], object] | str | os.PathLike[str]


class Reference:
    """Runs `solve` once for each input, however often and from whichever thread it is asked."""

    def __init__(self, solve: Solve, folder: Path) -> None:
        """Take a function, or the path of a program relative to `folder`."""
        if not callable(solve) and not isinstance(solve, str | os.PathLike):
            kind = type(solve).__name__
            raise TypeError(f"solve is a {kind}, but must be a function or the path of a program")
        self.solve = solve
        self.path = None if callable(solve) else folder / solve
        self._program: ReferenceProgram | None = None
        self._answers: dict[str, str] = {}
        self._lock = threading.RLock()

    @property
    def file(self) -> Path | None:
        """The file that holds its code, if that is known."""
        code = getattr(self.solve, "__code__", None)
        return Path(code.co_filename) if code and os.path.isfile(code.co_filename) else self.path

    def answers(self, problem: Problem, inputs: Sequence[Case]) -> list[str]:
        """Return the answer to each input. Raises `ProblemError` at the first that has none."""
        with self._lock:
            new = [case for case in dict.fromkeys(inputs) if case.input not in self._answers]
            for case, answer in zip(new, self._run(problem, new), strict=True):
                self._answers[case.input] = as_text(answer)
            return [self._answers[case.input] for case in inputs]

    def _run(self, problem: Problem, inputs: list[Case]) -> Iterator[str]:
        if callable(self.solve):
            for case in inputs:
                yield _call(problem, self.solve, case)
        elif inputs and self.path:
            # This is imported here because `running` imports this package.
            from ..running.reference_program import ReferenceProgram

            self._program = self._program or ReferenceProgram(problem, self.path)
            yield from self._program.outputs(inputs)


def failure_on(problem: Problem, case: Case, reason: str) -> ProblemError:
    """Return the error for a reference that has no answer to an input."""
    about = {"problem": problem.name, "input": quote(case.input), "reason": reason}
    name = case.name or translate("faulty-unnamed-case")
    return ProblemError(translate("faulty-reference-fails", case=name, **about))


def _call(problem: Problem, solve: Callable[[str], object], case: Case) -> str:
    """Call a function, and return its str, number, or list of lines or rows as text."""
    try:
        value = solve(case.input)
        # A generator runs, and so may crash, only as it is read.
        value = list(value) if isinstance(value, Iterator) else value
    except (Exception, SystemExit) as error:
        raise failure_on(problem, case, describe_error(error)) from error
    try:
        return _format(value, separators="\n ")
    except TypeError as error:
        raise failure_on(problem, case, translate("faulty-returns", type=str(error))) from None


def _format(value: object, separators: str) -> str:
    """Join nested lists, each level by the next separator. Raises TypeError with a type's name.

    Anything else is refused, since no program would print the `str` of a set or of None.
    """
    if isinstance(value, list | tuple) and separators:
        return separators[0].join(_format(item, separators[1:]) for item in value)
    if not isinstance(value, str | numbers.Number):
        raise TypeError(type(value).__name__)
    return str(value)
