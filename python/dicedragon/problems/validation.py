"""Finds the mistakes of a problem's author that would give students wrong marks.

`Problem` runs these checks on its first suite. A generator or a reference reports its own crashes.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from .._native import Case, first_difference, first_words
from ..translation import translate

MIN_CASES_TO_VARY = 3
"""From this many cases, the answers must differ. Two samples may well both say "Yes"."""
MAX_QUOTED_LENGTH = 200
"""How many characters of an input or an error a message quotes."""

_PACKAGE = str(Path(__file__).parents[1]) + os.sep


class ProblemError(ValueError):
    """A problem is at fault, and not a solution or the machine."""


def require_varied_answers(problem: str, cases: Sequence[Case]) -> None:
    """Raise if a program could pass without reading its input."""
    if len(cases) >= MIN_CASES_TO_VARY and _are_same((cases[0], case) for case in cases):
        answer = quote(cases[0].answer)
        raise ProblemError(translate("faulty-same-answers", problem=problem, answer=answer))


def require_changed_answers(problem: str, original: str, cases: Sequence[Case]) -> None:
    """Raise if a solution to the original would pass its twist."""
    if _are_same((case, Case(original, case.input, limits=False)) for case in cases):
        raise ProblemError(translate("faulty-no-twist", problem=problem, original=original))


def require_one_answer_each(cases: Sequence[Case]) -> None:
    """Raise if two cases have one input and different answers, since no program could pass both."""
    first_with_input: dict[Case, Case] = {}
    for case in cases:
        first = first_with_input.setdefault(case, case)
        if not _are_same([(first, case)]):
            raise ProblemError(translate("faulty-two-answers", first=first.name, second=case.name))


def require_agreement(case: Case, answer: str, file: str) -> None:
    """Raise unless the answer in a file agrees with that of the reference."""
    index = first_difference(case.answer, " ".join(answer.split()))
    # An answer that was pasted from a page may have no-break spaces, which `split` takes too.
    if index is not None and case.answer.split() != answer.split():
        expected, found = (_word_at(text, index) for text in (case.answer, answer))
        words = {"number": index + 1, "expected": expected, "found": found}
        raise ProblemError(translate("faulty-answer-disagrees", file=file, case=case.name, **words))


def describe_error(error: BaseException) -> str:
    """Describe an exception in one line, with the last line of the author's code that it passed."""
    import traceback

    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_QUOTED_LENGTH]
    library = os.path.dirname(os.__file__) + os.sep
    frames = traceback.extract_tb(error.__traceback__)
    author_frames = [
        frame for frame in frames if not frame.filename.startswith((_PACKAGE, library))
    ]
    if not author_frames:
        return text
    place = {"file": os.path.basename(author_frames[-1].filename), "line": author_frames[-1].lineno}
    return translate("faulty-place", error=text, **place)


def quote(text: str) -> str:
    """Return the start of a text, on one line."""
    text = text.rstrip("\n")
    return repr(text[:MAX_QUOTED_LENGTH]) + "..." * (len(text) > MAX_QUOTED_LENGTH)


def _are_same(pairs: Iterable[tuple[Case, Case]]) -> bool:
    return all(first_difference(one.answer, other.answer) is None for one, other in pairs)


def _word_at(text: str, index: int) -> str:
    words = first_words(text, index + 1)[index:]
    return quote(words[0]) if words else translate("faulty-no-word")
