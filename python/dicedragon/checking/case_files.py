"""Cases from a folder of input files."""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path

from .._native import Case, InputError, first_difference
from .._native.files import decode
from ..translation import printable, translate

_INPUT = re.compile(r"(?i)\.in(\.txt)?$")
_ANSWER = re.compile(r"(?i)\.(ans|out)(\.txt)?$")
_LARGEST_GUESS = 1 << 20


def read_cases(
    problem: str | int, folder: str | os.PathLike[str], *, limits: bool = True
) -> list[Case]:
    """A case for each input in or below a folder, in natural order, named after its file.

    A .in file must be a legal input, and a .ans or .out file of the same name must agree with the
    reference answer. Any other file is used if it is a legal input, and else named in a warning.
    """
    root = Path(folder)
    os.scandir(root).close()  # Raises if it is no folder, which rglob would not.
    files = [path for path in root.rglob("*") if path.is_file() and not _is_hidden(path, root)]
    files.sort(key=lambda path: (_natural_order(_stem(path, root)), not _INPUT.search(path.name)))
    cases: dict[str, Case] = {}
    unused = []
    for path in (path for path in files if not _ANSWER.search(path.name)):
        name = _stem(path, root)
        while name in cases:
            name += path.suffix or "+"
        if case := _read(problem, path, name, limits):
            cases[name] = case
        else:
            unused.append(path)
    if not cases:
        raise ValueError(translate("cases-none", folder=os.fspath(folder)))
    for path in (path for path in files if _ANSWER.search(path.name)):
        if case := cases.get(_stem(path, root)):
            _compare(path, case)
        else:
            unused.append(path)
    if unused:
        names = ", ".join(path.relative_to(root).as_posix() for path in unused)
        warnings.warn(printable(translate("cases-unused", files=names)), stacklevel=2)
    return list(cases.values())


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(root).parts)


def _natural_order(name: str) -> list[int | str]:
    """A key that puts 2 before 10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d{1,18})", name))]


def _stem(path: Path, root: Path) -> str:
    name = os.fsencode(path.relative_to(root).as_posix()).decode(errors="replace")
    ending = _INPUT.search(name) or _ANSWER.search(name)
    return name[: ending.start()] if ending else os.path.splitext(name)[0]


def _read(problem: str | int, path: Path, name: str, limits: bool) -> Case | None:
    is_meant = _INPUT.search(path.name)
    if not is_meant and path.stat().st_size > _LARGEST_GUESS:
        return None
    try:
        return Case(problem, path.read_bytes(), name=name, limits=limits)
    except InputError as error:
        if not is_meant:
            return None
        error.args = (f"{path}: {error}",)
        raise


def _compare(answer: Path, case: Case) -> None:
    line = first_difference(case.answer, " ".join(decode(answer.read_bytes()).split()))
    if line is not None:
        raise ValueError(
            translate("cases-disagree", file=str(answer), case=case.name, number=line + 1)
        )
