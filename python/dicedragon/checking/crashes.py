"""Reading what a crash says of its cause, so that no mistake is named that contradicts it."""

from __future__ import annotations

import re

from .._native.diagnosis import Overrun
from ..running.result import Result
from ..running.solution import Solution
from ..translation import Phrase

_NOT_FROM_AN_INDEX = re.compile(
    r"NameError|UnboundLocalError|AttributeError|ModuleNotFoundError|ZeroDivisionError"
    r"|RecursionError|ReferenceError|StackOverflowError|ConcurrentModificationException"
    r"|TypeError: .*(?:object is not|positional argument|is not a function|constant variable)"
)
"""Errors that no modelled mistake causes. A model crashes only on a bad index or while reading."""
_ARRAY_LENGTH = re.compile(r"out of bounds for length (\d{1,9})\b")
"""How Java's message gives the length of an array."""
MAX_LENGTH = 2**31
"""The cap on an array's length. A sanitizer reports a greater one only when it reads garbage."""


def is_beyond_the_models(result: Result) -> bool:
    """Return whether a run has crashed with an error that no listed mistake leads to."""
    return result.verdict == "RE" and bool(_NOT_FROM_AN_INDEX.search(result.cause))


class CrashReader:
    """Reads the crashes of one solution. Its source is parsed once for each line that crashes."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._overruns: dict[tuple[int | None, int | None], Overrun] = {}

    def overrun(self, crash: Result) -> Overrun:
        """Return what a crash tells of the array that it may have indexed out of bounds."""
        line = None if crash.file else crash.line  # A line of a companion is of no use here.
        length = _array_length(crash.cause)
        if (line, length) not in self._overruns:
            source = self._solution.source
            language, text = (source.language, source.text) if source else ("", "")
            self._overruns[line, length] = Overrun(language, text, line, length)
        return self._overruns[line, length]


def _array_length(cause: str) -> int | None:
    if isinstance(cause, Phrase) and cause.key == "cause-index":
        return min(int(cause.arguments["size"]), MAX_LENGTH)
    found = _ARRAY_LENGTH.search(cause)
    return int(found[1]) if found else None
