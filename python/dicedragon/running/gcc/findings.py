"""Reading a sanitizer's report."""

from __future__ import annotations

import re

from ...translation import Phrase, translate
from ..language import Build

_DISTANCE = r"is located (\d{1,20}) bytes (to the right of|after|to the left of|before) "
_OTHERS = {
    "heap-use-after-free": "cause-freed",
    "attempting double-free": "cause-freed",
    "stack-use-after-scope": "cause-out-of-scope",
    "-buffer-overflow": "cause-outside-array",
    "-buffer-underflow": "cause-outside-array",
    "empty()' failed": "cause-empty-container",
    "size()' failed": "cause-outside-array",
}


def summary(report: str) -> str:
    return "\n".join(
        re.findall(r"(?m)^.*(?:runtime error|ERROR: \w+Sanitizer|Assertion).*", report)
    )


def memory_error(report: str, build: Build) -> Phrase | None:
    """None if the report is of anything else, such as a stack that only this build overflows."""
    said = summary(report)
    if found := re.search(
        r"index (-?\d{1,20}) out of bounds for (?:size |type '[^[]*\[)(\d{1,20})", said
    ):
        return translate("cause-index", index=int(found[1]), size=int(found[2]))
    if found := re.search(r"index (-?\d{1,20}) out of bounds", said):
        return translate("cause-index-alone", index=int(found[1]))
    if "-buffer-" in said and (place := _index_and_size(report, build)):
        return translate("cause-index", index=place[0], size=place[1])
    return next((translate(key) for sign, key in _OTHERS.items() if sign in said), None)


def _index_and_size(report: str, build: Build) -> tuple[int, int] | None:
    """AddressSanitizer counts bytes. The source may tell how many of them make an element."""
    text, arrays = build.bare_text, []
    for distance, side, name, size in re.findall(
        _DISTANCE + r"(?:global variable '(\w+)'.{0,400} of size )?(\d{1,20})", report
    ):
        is_past = side in ("to the right of", "after")
        arrays.append(
            (
                int(distance),
                name,
                int(size) + int(distance) if is_past else -int(distance),
                int(size),
            )
        )
    for start, end, name, offset in re.findall(
        r"\[(\d{1,20}), (\d{1,20})\) '(\w+)'.{0,80}at offset (\d{1,20})", report
    ):
        arrays.append((0, name, int(offset) - int(start), int(end) - int(start)))
    if not arrays:
        return None
    _, name, offset, size = min(arrays)
    count = _declared_count(name, text) if name else None
    access = re.search(r"(?:READ|WRITE) of size ([1248]) ", report)
    if (
        not name
        and access
        and not re.search(r"\b(?:struct|class|pair|tuple|string)\b|\(\s*\*", text)
    ):
        count = size // int(access[1])
    return (
        (offset // (size // count), count)
        if count and size >= count and size % count == 0
        else None
    )


def _declared_count(name: str, text: str) -> int | None:
    """The first size of the one array of that name, if it is a sum of numbers and constants."""
    declared = set(
        re.findall(
            rf"(?:\b(?!return\b|else\b)\w+\s|\w>|,)\s*{name}\s*\[([\w +]+)\]\s*[;,=[{{]", text
        )
    )
    counts = set()
    for size in declared:
        terms = [_constant(term.strip(), text) for term in size.split("+")]
        if None not in terms:
            counts.add(sum(filter(None, terms)))
    return counts.pop() if len(counts) == 1 else None


def _constant(term: str, text: str) -> int | None:
    found = re.fullmatch(r"(\d{1,9})", term) or re.search(
        rf"(?:#define\s+{term}\s+|\bconst\w*\s+\w+\s+{term}\s*=\s*)(\d{{1,9}})\s*(?:;|$)",
        text,
        re.M,
    )
    return int(found[1]) if found else None
