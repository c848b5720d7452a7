"""How one run on one case went."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .._native import Case, contains_answer, first_difference
from ..translation import key_of, translate

Verdict = Literal["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "SKIP"]

OVER_A_LIMIT = ("TLE", "MLE", "OLE")
"""The verdicts of the runs that were stopped."""
MAX_CAUSE_LENGTH = 200
"""An error's message is cut here, since a cause is one line of a report."""
MAX_KEPT = 4000
"""How many characters are kept of what a solution printed, beyond room for the answer. That is a
screenful or two, and keeps a class's results small."""
KEPT_END_OF_OUTPUT = 1000
"""How many of them are from the end of an output, where the answer follows any debug lines."""


class Failure(NamedTuple):
    """Why a run has failed, whatever it printed."""

    verdict: Verdict
    cause: str


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: Verdict
    cause: str = ""
    """Why it is not AC, in a few words."""
    time: float = 0.0
    """In seconds."""
    memory: float | None = None
    """The peak in MB, where it can be measured."""
    output: str = ""
    stderr: str = ""
    """A traceback, the compiler's message, or whatever else was printed beside the answer."""
    line: int | None = None
    """The line at which it failed to compile, crashed or was stopped, from 1."""
    file: str = ""
    """The companion file that this line is in, or "" for the main one."""

    @classmethod
    def judge(
        cls,
        case: Case,
        output: str,
        *,
        failure: Failure | None = None,
        time: float = 0.0,
        memory: float | None = None,
        stderr: str = "",
    ) -> Result:
        """Compare an output with the case's answer, unless the run has failed already."""
        answer = case.answer
        verdict, cause = failure or _wrong_answer(answer, output) or ("AC", "")
        room = 2 * len(answer) + MAX_KEPT + KEPT_END_OF_OUTPUT
        output = shorten(output, room, KEPT_END_OF_OUTPUT)
        return cls(case, verdict, cause, time, memory, output, shorten(stderr))

    @property
    def failed(self) -> bool:
        return self.verdict not in ("AC", "SKIP")

    @property
    def kind(self) -> tuple[Verdict, str]:
        """Equal for two runs that fail the same way: a crash must be by the same error."""
        error = key_of(self.cause) or self.cause.partition(":")[0]
        return self.verdict, error if self.verdict == "RE" else ""


def first_failure(results: Iterable[Result]) -> Result | None:
    return next((result for result in results if result.failed), None)


def shorten(text: str, length: int = MAX_KEPT, end: int = MAX_KEPT // 2) -> str:
    """The start of a long text, and its `end`, where a traceback or an answer would be."""
    if len(text) <= length:
        return text
    return f"{text[: length - end]}\n[... cut ...]\n{text[-end:]}"


def _wrong_answer(answer: str, output: str) -> Failure | None:
    word = first_difference(answer, output)
    if word is None:
        return None
    if answer and contains_answer(answer, output):
        return Failure("WA", translate("result-extra-output"))
    if first_difference(answer.lower(), output.lower()) is None:
        return Failure("WA", translate("result-differs-in-capitals"))
    return Failure("WA", translate("result-differs", line=_line_of_word(answer, word)))


def _line_of_word(text: str, index: int) -> int:
    """The line, from 1, that holds a word of a text. A word past its end is on the next line."""
    lines = text.rstrip().splitlines()
    words_so_far = itertools.accumulate(len(line.split()) for line in lines)
    return next((n for n, count in enumerate(words_so_far, 1) if count > index), len(lines) + 1)
