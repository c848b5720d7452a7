"""The one record of a program's text, from reading it to storing it in a gradebook."""

from __future__ import annotations

import functools
import os
from typing import NamedTuple

from .._native.syntax import Language, Outline
from ..translation import translate

MAX_SOURCE_BYTES = 1 << 20
"""A solution has a few kilobytes, so this refuses only what is not one."""
NOT_RUN_PREFIX = "#dicedragon:not-run# "
"""This begins a line of Python that is not to be run. Its author is shown the line without it."""
FUNCTION_LANGUAGE = "python"
"""The one language whose functions can be called, and that of a notebook's plain cells."""

Origin = tuple[str, int]
"""A notebook's cell, or "" for a file, and the number of a line in it."""


class Source(NamedTuple):
    """One program: its text, its language, and the files of its own that it needs."""

    name: str
    """What its author calls it."""
    text: str
    language: str
    function: str | None = None
    """The function to call, if it is not to be run as a program."""
    companions: tuple[tuple[str, str], ...] = ()
    """The paths and texts of its own modules and headers, from the folder that it is in."""
    origins: tuple[Origin, ...] = ()
    """Where its author sees each line, if that is not simply its number in `text`."""

    @classmethod
    def from_text(
        cls, name: str, text: str, language: str | None = None, function: str | None = None
    ) -> Source:
        """Make a source, whose name tells its language if none is given. Raises if unusable."""
        language = Language(language).name if language else language_of_file(name)
        if language is None:
            endings = [ending for known in Language.all() for ending in known.extensions]
            listed = " ".join([*endings, ".ipynb"])
            raise ValueError(translate("source-unknown-language", file=name, endings=listed))
        if function is not None and language != FUNCTION_LANGUAGE:
            raise ValueError(translate("source-not-python", file=name, language=language))
        if len(text) > MAX_SOURCE_BYTES:
            raise ValueError(translate("source-too-large", file=name, most=MAX_SOURCE_BYTES >> 20))
        return cls(name, text, language, function)

    @property
    def outline(self) -> Outline:
        """The syntax of its main text."""
        return outline_of(self.language, self.text)

    @property
    def outlines(self) -> list[Outline]:
        """The syntax of its main text and of each companion."""
        return [self.outline, *(outline_of(self.language, text) for _, text in self.companions)]

    @property
    def line_comment(self) -> str:
        return Language(self.language).line_comment

    @property
    def extension(self) -> str:
        """The usual extension of a file in its language."""
        return Language(self.language).extensions[0]


@functools.lru_cache(maxsize=16)
def outline_of(language: str, text: str) -> Outline:
    """Parse a text. The last few are kept, since reading, building and notes all ask about one."""
    return Outline(language, text)


def language_of_file(name: str) -> str | None:
    """Return the language that a file's extension stands for."""
    extension = os.path.splitext(name)[1].lower()
    return next((known.name for known in Language.all() if extension in known.extensions), None)
