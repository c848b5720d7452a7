"""Names for the files that we write, which are safe on any system."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .._native import Case


def at(folder: Path, name: str) -> Path:
    """A name is in UTF-8 whatever the locale, as a page's link to it is."""
    return folder / os.fsdecode(name.encode())


def case_files(folder: str, cases: Sequence[Case]) -> Iterator[tuple[str, str]]:
    """The names and texts of .in and .ans files, numbered in the order of the cases."""
    for number, case in enumerate(cases, 1):
        name = _plain(re.sub(r"^\d+-", "", case.name.rpartition("/")[2]))
        stem = f"{folder}/{number:0{max(3, len(str(len(cases))))}}-{name}"
        yield f"{stem}.in", case.input
        yield f"{stem}.ans", case.answer


def distinct(names: Iterable[str]) -> list[str]:
    """File names for these, different even where capitals make no difference."""
    taken: dict[str, str] = {}
    for name in map(_plain, names):
        free, number = name, 1
        while free.casefold() in taken or re.fullmatch(r"(?i)con|prn|aux|nul|com\d|lpt\d", free):
            number += 1
            free = f"{name}-{number}"
        taken[free.casefold()] = free
    return list(taken.values())


def _plain(name: str) -> str:
    return re.sub(r"\W+", "-", name)[:50].strip("-") or "unnamed"
