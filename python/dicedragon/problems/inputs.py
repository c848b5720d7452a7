"""Where a problem's inputs come from: `Inputs`, `BuiltInInputs` or `generator.GeneratedInputs`.

An input is handed on as a `Case`. `Problem` replaces its answer, unless the problem is built in.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from .. import _native
from .._native import Case, diagnosis
from .._native.files import decode

TryInputs = Callable[[list[Case]], list[bool]]
"""A function that returns, in order, whether a solution fails on each input. Its list may end after
a True. A short list with no True means that the budget is spent, and ends the shrinking."""


def as_text(content: str | bytes) -> str:
    """Return a text as a judge would hold it: with plain line breaks, and one at its end."""
    if not isinstance(content, str | bytes):
        raise TypeError(f"the input is a {type(content).__name__}, but must be str or bytes")
    text = content if isinstance(content, str) else decode(content)
    text = re.sub(r"\r\n?", "\n", text)
    return text + "\n" if text and not text.endswith("\n") else text


class Inputs:
    """The base class, which accepts any text and makes no input. A folder of tests uses it."""

    can_generate = False

    def parse(self, text: str | bytes, name: str = "", limits: bool = True) -> Case:
        # `Problem` fills in its name and the answer.
        return Case._with_answer(problem="", like=None, text=as_text(text), name=name, answer="")

    def samples(self) -> list[Case]:
        return []

    def suite(self, seed: int) -> list[Case]:
        """Return the inputs that a solution is checked on, besides the samples."""
        return []

    def generate(self, seed: int, **sizes: int) -> Case:
        raise NotImplementedError

    def shrink(self, start: Case, try_inputs: TryInputs) -> Case:
        """Return a small input that fails, starting from one that does."""
        return start

    def verify(self) -> None:
        """Raise if the generator is faulty."""


class BuiltInInputs(Inputs):
    """The inputs of a built-in problem, which its twists share."""

    can_generate = True

    def __init__(self, problem: str) -> None:
        self._problem = problem

    def parse(self, text: str | bytes, name: str = "", limits: bool = True) -> Case:
        return Case(self._problem, text, name=name, limits=limits)

    def samples(self) -> list[Case]:
        return _native.samples(self._problem)

    def suite(self, seed: int) -> list[Case]:
        return _native.suite(self._problem, seed)[len(self.samples()) :]

    def generate(self, seed: int, **sizes: int) -> Case:
        return _native.generate(self._problem, seed, **sizes)

    def shrink(self, start: Case, try_inputs: TryInputs) -> Case:
        return diagnosis.shrink(start, try_inputs)
