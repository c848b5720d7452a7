"""What is handed out for each built-in problem, from the folder that has its name.

A folder holds `validate.cpp`, `accepted.cpp`, and a module that fits `ProblemModule`.
"""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class Heading(NamedTuple):
    text: str


class Item(NamedTuple):
    """An entry of a list."""

    text: str


class Figure(NamedTuple):
    caption: str
    value: Any
    """Anything that draws itself."""
    plays: bool = False
    """Whether a page lets its reader step through it."""


class AuthorText(NamedTuple):
    """The statement of a course's own problem, which has no folder here."""

    markdown: str


Part = str | Heading | Item | Figure | AuthorText
"""One part of a statement. A bare text is a paragraph."""


class ProblemModule(Protocol):
    PLANTED_MISTAKES: dict[str, tuple[str, str]]
    """For some mistakes, a piece of `accepted.cpp` and what to put in its place."""

    def title(self) -> str: ...

    def statement(self) -> list[Part]:
        """Return the rules, the input and the output, in the current locale."""


def load(name: str) -> ProblemModule:
    return import_module(f".{name}", __name__)


def read_file(path: str) -> str:
    return (Path(__file__).parent / path).read_text("utf-8")
