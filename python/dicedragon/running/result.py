"""How one run on one case went."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .._native import Case, first_difference, surrounds
from ..translation import key_of, translate

Verdict = Literal["AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "SKIP"]

KEPT = 4000
"""How many characters are kept of what a solution printed, beyond the length of the answer."""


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
    def of(
        cls,
        case: Case,
        failure: tuple[Verdict, str] | None,
        time: float,
        memory: float | None,
        output: str,
        stderr: str,
    ) -> Result:
        """Judge the output, unless the run has failed already."""
        answer = case.answer
        verdict, cause = failure or _compared(answer, output)
        output = clipped(output, 2 * len(answer) + KEPT + 1000, tail=1000)
        return cls(case, verdict, cause, time, memory, output, clipped(stderr))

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


def _compared(answer: str, output: str) -> tuple[Verdict, str]:
    line = first_difference(answer, output)
    if line is None:
        return "AC", ""
    if answer and surrounds(answer, output):
        return "WA", translate("result-extra-output")
    return "WA", translate("result-differs", line=line + 1)


def clipped(text: str, most: int = KEPT, tail: int = KEPT // 2) -> str:
    """The start of a long text, and its end, where a traceback or an answer would be."""
    if len(text) <= most:
        return text
    return f"{text[: most - tail]}\n[... cut ...]\n{text[-tail:]}"
