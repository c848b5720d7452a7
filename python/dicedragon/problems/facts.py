"""The half of `Problem` that needs neither its cases nor its code: names, limits and statement."""

from __future__ import annotations

import re

from .. import _native
from .._native import BuiltInInfo
from ..translation import translate, using_locale
from .description import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Description, composed, title_of

TEXT_SIGNATURES = [["text"]]
"""A function that solves a new problem takes its input as text."""


class ProblemFacts:
    """A problem's description, with what it leaves unsaid taken from its original or a default."""

    _description: Description
    is_built_in: bool

    @property
    def name(self) -> str:
        return self._description.name

    @property
    def like(self) -> str | None:
        """The name of the built-in problem whose inputs it has, which may be itself."""
        return self._description.like

    @property
    def number(self) -> int | None:
        """Its number on Baekjoon Online Judge, if it is built in."""
        return BuiltInInfo(self.name).number if self.is_built_in else None

    @property
    def time_limit(self) -> float:
        """The limit in seconds, before a language's allowance."""
        usual = BuiltInInfo(self.like).time_limit if self.like else DEFAULT_SECONDS
        return self._description.time_limit or usual

    @property
    def memory_limit(self) -> float:
        """The limit in MB, before a language's allowance."""
        usual = BuiltInInfo(self.like).memory_limit if self.like else DEFAULT_MEGABYTES
        return self._description.memory_limit or usual

    @property
    def signatures(self) -> list[list[str]]:
        """The parameters that a solving function may have."""
        return BuiltInInfo(self.like).signatures if self.like else TEXT_SIGNATURES

    @property
    def title(self) -> str:
        """The heading of its author's statement, or else the name that its package gives it."""
        return title_of(self.statement() or "") or self._description.title or self.name

    def statement(self) -> str | None:
        """Return its author's statement in Markdown, in the current locale if it has that."""
        statements = self._description.statements
        return statements.get(_native.locale()) or next(iter(statements.values()), None)

    def metadata_files(
        self,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        is_public: bool = False,
    ) -> dict[str, str]:
        """Return the files that `open` needs beside a folder's .in and .ans files, by name."""
        from .folder import make_metadata_files

        description = self._description._replace(
            time_limit=time_limit or self.time_limit, memory_limit=memory_limit or self.memory_limit
        )
        return make_metadata_files(description, is_public)

    def is_called(self, name: str) -> bool:
        """Return whether a name on a command line or in a notebook stands for this problem."""
        if self.is_built_in:
            return name.lower() in (self.name, str(self.number))
        folder_name = re.split(r"[/\\]", name.rstrip("/\\"))[-1]
        return composed(folder_name).lower() == self.name.lower()

    def is_named_in(self, text: str) -> bool:
        """Return whether a text mentions this problem: if built in, also in Korean or by number."""
        # A name must begin a word, as in rollDice but not in Candice.
        start = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"
        if not self.is_built_in:
            # It must also end one, since a name as short as "a" begins many.
            return bool(re.search(rf"{start}(?i:{re.escape(self.name)})(?![a-z])", text))
        with using_locale("ko"):
            korean = translate(f"choice-title-{self.name}")
        is_in_english = re.search(rf"{start}(?i:{self.name})", text) is not None
        return is_in_english or str(self.number) in text or korean in text
