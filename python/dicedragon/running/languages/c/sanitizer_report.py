"""Turning a sanitizer's report into a cause that a learner can read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...._native.syntax import Outline
from ....translation import Phrase, translate

_NUMBER = r"\d{1,20}"
_HEADLINE = re.compile(r"(?m)^.*(?:runtime error|ERROR: \w+Sanitizer|Assertion).*")
_BAD_INDEX = re.compile(
    rf"index (?P<index>-?{_NUMBER}) out of bounds"
    rf"(?: for (?:size |type '[^[]*\[)(?P<size>{_NUMBER}))?"
)
_BESIDE_A_BLOCK = re.compile(
    rf"is located (?P<distance>{_NUMBER}) bytes "
    r"(?P<side>to the right of|after|to the left of|before) "
    rf"(?:global variable '(?P<name>\w+)'.{{0,400}} of size )?(?P<size>{_NUMBER})"
)
_IN_A_FRAME = re.compile(
    rf"\[(?P<start>{_NUMBER}), (?P<end>{_NUMBER})\) '(?P<name>\w+)'"
    rf".{{0,80}}at offset (?P<at>{_NUMBER})"
)
_ACCESS_SIZE = re.compile(r"(?:READ|WRITE) of size ([1248]) ")
_CAUSE_FOR_SIGN = {
    "heap-use-after-free": "cause-freed",
    "attempting double-free": "cause-freed",
    "stack-use-after-scope": "cause-out-of-scope",
    "-buffer-overflow": "cause-outside-array",
    "-buffer-underflow": "cause-outside-array",
    "empty()' failed": "cause-empty-container",
    "size()' failed": "cause-outside-array",
}


class _Overrun(NamedTuple):
    """An access outside a block of memory. Every number is in bytes."""

    distance: int
    """How far outside the block the access is. It comes first, so that the nearest sorts first."""
    name: str
    """The array's name, or "" for a block on the heap."""
    offset: int
    size: int


def headlines(report: str) -> str:
    """The lines of a report that say what went wrong, without its stack traces."""
    return "\n".join(_HEADLINE.findall(report))


def memory_error(report: str, outline: Outline) -> Phrase | None:
    """The memory error that a report describes, as a cause for the learner.

    Returns None for any other report, such as of a stack that only this build overflows.
    """
    summary = headlines(report)
    if bad := _BAD_INDEX.search(summary):
        if bad["size"] is None:
            return translate("cause-index-alone", index=int(bad["index"]))
        return translate("cause-index", index=int(bad["index"]), size=int(bad["size"]))
    if "-buffer-" in summary and (cause := _overrun_as_an_index(report, outline)):
        return cause
    return next((translate(key) for sign, key in _CAUSE_FOR_SIGN.items() if sign in summary), None)


def _overrun_as_an_index(report: str, outline: Outline) -> Phrase | None:
    """Describe an overrun as a bad index, if the size of an element can be worked out.

    AddressSanitizer counts bytes, so that size has to come from the source.
    """
    overrun = min(_overruns(report), default=None)
    if overrun is None:
        return None
    length = None
    if overrun.name:
        length = outline.array_length(overrun.name)
    elif (access := _ACCESS_SIZE.search(report)) and not outline.has_compound_elements():
        length = overrun.size // int(access[1])
    if length is None or not 0 < length <= overrun.size or overrun.size % length:
        return None
    element_bytes = overrun.size // length
    return translate("cause-index", index=overrun.offset // element_bytes, size=length)


def _overruns(report: str) -> Iterator[_Overrun]:
    """Each block that the report says the access was near."""
    for block in _BESIDE_A_BLOCK.finditer(report):
        distance, size = int(block["distance"]), int(block["size"])
        is_past_the_end = block["side"] in ("to the right of", "after")
        offset = size + distance if is_past_the_end else -distance
        yield _Overrun(distance, block["name"] or "", offset, size)
    for local in _IN_A_FRAME.finditer(report):
        start = int(local["start"])
        yield _Overrun(0, local["name"], int(local["at"]) - start, int(local["end"]) - start)
