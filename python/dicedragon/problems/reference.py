"""The answers of a course's own problem, from its author's `solve`: a function or a program."""

from __future__ import annotations

import numbers
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._native import Case
from ..translation import translate
from .inputs import as_text
from .slips import SlipError, describe_error, quote

if TYPE_CHECKING:
    from ..running.reference_program import ReferenceProgram
    from .problem import Problem

Solve = Callable[[str], object] | str | os.PathLike[str]


class Reference:
    """Runs `solve` once for each input, however often and from whichever thread it is asked."""

    def __init__(self, solve: Solve, folder: Path) -> None:
        """The path of a program counts from `folder`."""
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
        """The answer to each input. Raises `SlipError` at the first that has none."""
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
            # This is the one place where a problem needs the layer below it.
            from ..running.reference_program import ReferenceProgram

            self._program = self._program or ReferenceProgram(problem, self.path)
            yield from self._program.outputs(inputs)


def failure_on(problem: Problem, case: Case, reason: str) -> SlipError:
    """The error for a reference that has no answer to an input."""
    about = {"problem": problem.name, "input": quote(case.input), "reason": reason}
    name = case.name or translate("slip-unnamed-case")
    return SlipError(translate("slip-reference-fails", case=name, **about))


def _call(problem: Problem, solve: Callable[[str], object], case: Case) -> str:
    """What a function returns, as text. Numbers and lists are taken as a solving function's are."""
    try:
        value = solve(case.input)
        if isinstance(value, Iterable) and not isinstance(value, str | bytes):
            return "".join(f"{item}\n" for item in value)
    except (Exception, SystemExit) as error:
        raise failure_on(problem, case, describe_error(error)) from error
    if not isinstance(value, str | numbers.Number):
        raise failure_on(problem, case, translate("slip-returns", type=type(value).__name__))
    return str(value)
