"""What a file of `languages/` provides: a `Language`, and the `Build` that it names."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .._native import Statement
from .._native.sandbox import Outcome
from .._native.syntax import without_comments
from ..translation import Phrase
from .cache import Recipe
from .result import Result
from .runner import Launch
from .toolchain import Needs
from .workshop import Workshop

Rerun = Callable[[Launch, float], Outcome]
"""Runs a case again, in another way and for so many seconds."""


class Code(NamedTuple):
    """A source, as a compiler needs it."""

    name: str
    text: str
    companions: Sequence[tuple[str, str]] = ()
    arguments: Sequence[str] = ()
    """For a function: its name, and the numbers of parameters that it may have."""


class Build:
    """A source, compiled. Either `error` is the compiler's message, or it has a `launch`."""

    error: str | None = None
    launch: Launch
    """Starts it in a process of its own, which is what a verdict rests on."""
    hosted: Launch | None = None
    """Runs it within a host, which is quicker."""
    patience = 0.03
    """Seconds that a variant may take, beyond a multiple of what the program itself took."""
    language: str | None = None
    """What it turned out to be written in, if not what its name says."""

    def __init__(self, shop: Workshop, code: Code, language: Language) -> None:
        self.shop, self.code, self.kind = shop, code, language
        self.file = self.file_name()
        self.compile()

    @staticmethod
    def recipes(tools: Mapping[str, str]) -> Iterable[Recipe]:
        """What it may ask of the cache."""
        return ()

    def file_name(self) -> str:
        """A name of our own keeps random.py from hiding a module, and -x.c from being an option."""
        extension = os.path.splitext(self.code.name)[1].lower()
        return f"Main{extension if extension in self.kind.extensions else self.kind.extensions[0]}"

    def compile(self) -> None:
        raise NotImplementedError

    def another(self, code: Code) -> Build:
        return type(self)(self.shop, code, self.kind)

    def variants(self, texts: Sequence[str]) -> list[Launch | None] | None:
        """Other texts of the main file, built at once. None where one, or all, cannot be."""
        return None

    def examined(self, result: Result, rerun: Rerun) -> Result:
        """A result, with what a closer look at that case shows."""
        return result

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        return iter(())

    def place(self, message: str) -> tuple[str, int] | None:
        """The companion, or "" for the main file, and the line that a tool's message blames."""
        return next(self.places(message), None)

    def places(self, message: str) -> Iterator[tuple[str, int]]:
        """Each of the program's own lines that a message names."""
        texts = {os.path.basename(name): (name, text) for name, text in self.code.companions}
        texts[self.file] = "", self.code.text
        names = "|".join(map(re.escape, texts))
        for found in re.finditer(rf'(?<![\w.$-])({names})(?::|", line )(\d{{1,9}})', message):
            file, text = texts[found[1]]
            # An unclosed bracket is reported past the end.
            yield file, max(1, min(int(found[2]), text.rstrip().count("\n") + 1))

    def in_authors_terms(self, message: str) -> str:
        """A tool's message with the author's name for the file, and none of our paths."""
        return self.shop.without_our_paths(message).replace(self.file, self.code.name)

    def files(self, text: str | None = None) -> list[tuple[str, bytes]]:
        """The source's files, or those with another text for the main one."""
        texts = [*self.code.companions, (self.file, self.code.text if text is None else text)]
        return [(name, text.encode(errors="replace")) for name, text in texts]

    @functools.cached_property
    def bare_text(self) -> str:
        return without_comments(self.kind.name, self.code.text)


class Habits(NamedTuple):
    """Patterns for what learners write or are told in a language. Each is only a first sign."""

    missing_module: str | None = None
    """In an error, with the module's name as its group."""
    prompt: str | None = None
    """With the prompt's text as its group."""
    definition: str | None = None
    """Of a function at the top level, with its name as its group."""
    trim: str | None = None
    """The call that takes the line break off the end of a text."""


class Language(NamedTuple):
    names: tuple[str, ...]
    """The first is its own, and the others are accepted for it."""
    extensions: tuple[str, ...]
    build: type[Build]
    needs: Needs
    companions: Callable[[str], Iterable[str]]
    """The paths, from its own folder, that a text may be importing or including."""
    least: str
    """A program that must compile and run."""
    out_of_memory: str
    """What it says when it is refused memory."""
    comment: str = "//"
    time: tuple[float, float] = (1, 0)
    """The problem's limit is multiplied by the first, and the second is added."""
    memory: tuple[float, float] = (1, 0)
    habits: Habits = Habits()

    @property
    def name(self) -> str:
        return self.names[0]

    def limits(self, statement: Statement) -> tuple[float, float]:
        """The judge's seconds and MB."""
        return (
            statement.time_limit * self.time[0] + self.time[1],
            statement.memory_limit * self.memory[0] + self.memory[1],
        )
