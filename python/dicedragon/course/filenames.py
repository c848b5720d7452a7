"""Names for the files that we write, which are safe on any system whatever they are made from."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .._native import Case

MAX_STEM_LENGTH = 50
"""This keeps a name of four-byte letters within the 255 bytes that file systems allow."""

_RESERVED_ON_WINDOWS = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


def path_in(folder: Path, name: str) -> Path:
    """Return the path of a file of ours. Its name is UTF-8 in any locale, as links to it are."""
    return folder / os.fsdecode(name.encode())


def case_files(folder: str, cases: Sequence[Case]) -> Iterator[tuple[str, str]]:
    """Yield the names and texts of .in and .ans files, numbered in the order of the cases."""
    digits = max(3, len(str(len(cases))))
    for number, case in enumerate(cases, 1):
        # A case that was read from such a file has a folder and a number in its name already.
        name = re.sub(r"^\d+-", "", case.name.rpartition("/")[2])
        stem = f"{folder}/{number:0{digits}}-{_safe_stem(name)}"
        yield f"{stem}.in", case.input
        yield f"{stem}.ans", case.answer


def distinct_stems(names: Iterable[str]) -> list[str]:
    """Make a safe stem for each name. They differ even on a file system that ignores case."""
    taken: dict[str, str] = {}
    for stem in map(_safe_stem, names):
        candidate, number = stem, 1
        while candidate.casefold() in taken or _RESERVED_ON_WINDOWS.fullmatch(candidate):
            number += 1
            candidate = f"{stem}-{number}"
        taken[candidate.casefold()] = candidate
    return list(taken.values())


def _safe_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name)[:MAX_STEM_LENGTH].strip("-") or "unnamed"
