"""Finds and reads the files that hold cases, for a problem's folder and for `read_cases`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from ..destinations import MANIFEST
from ..translation import translate
from .inputs import as_text

MAX_FILE_BYTES = 64 << 20
"""Every case is held in memory, and a contest's largest tests have a few tens of megabytes."""

_INPUT_ENDING = re.compile(r"(?i)\.in(\.txt)?$")
_ANSWER_ENDING = re.compile(r"(?i)\.(ans|out)(\.txt)?$")
_ARCHIVE_LEFTOVERS = "__MACOSX"
_OUTPUT_MARKERS = (MANIFEST, "problem.yaml")
"""A folder with one of these is a results folder, an export or a Kattis package."""


def is_input_file(path: Path) -> bool:
    return _INPUT_ENDING.search(path.name) is not None


def is_answer_file(path: Path) -> bool:
    return _ANSWER_ENDING.search(path.name) is not None


def list_files(root: Path) -> list[Path]:
    """Return the files in and below a folder, in the natural order of their cases, inputs first.

    Hidden files are left out, and so are results folders, exports and packages inside it.
    """
    return sorted(
        _walk(root),
        key=lambda path: (_natural_order(case_name(path, root)), not is_input_file(path), path),
    )


def case_name(path: Path, root: Path) -> str:
    """Return the name of a file's case, which is its path from `root` without the ending."""
    name = os.fsencode(path.relative_to(root).as_posix()).decode(errors="replace")
    ending = _INPUT_ENDING.search(name) or _ANSWER_ENDING.search(name)
    return name[: ending.start()] if ending else os.path.splitext(name)[0]


def read_text(path: Path) -> str:
    """Decode a file of a problem, however it was saved. A huge one is refused unread."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError(
            translate("problem-file-too-large", file=str(path), most=MAX_FILE_BYTES >> 20)
        )
    return as_text(path.read_bytes())


def _walk(root: Path) -> Iterator[Path]:
    def fail(error: OSError) -> NoReturn:
        raise error

    for parent, folders, names in os.walk(root, onerror=fail):
        folders[:] = [name for name in folders if _may_hold_cases(Path(parent, name))]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from filter(Path.is_file, paths)


def _may_hold_cases(folder: Path) -> bool:
    is_hidden = folder.name.startswith(".") or folder.name == _ARCHIVE_LEFTOVERS
    return not is_hidden and not any(os.path.exists(folder / name) for name in _OUTPUT_MARKERS)


def _natural_order(name: str) -> list[int | str]:
    """Return a key that puts 2 before 10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d{1,18})", name))]
