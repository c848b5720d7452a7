"""Reads a user's own cases from input files, for `read_cases` and `--cases`."""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path
from typing import BinaryIO

from .._native import Case, InputError, first_difference
from .._native.files import decode
from ..translation import printable, translate

MAX_INPUT_BYTES = 1 << 20
"""The judge's largest input has a few kilobytes, so this refuses only what is no input."""

_INPUT_ENDING = re.compile(r"(?i)\.in(\.txt)?$")
_ANSWER_ENDING = re.compile(r"(?i)\.(ans|out)(\.txt)?$")


def read_cases(
    problem: str | int, folder: str | os.PathLike[str], *, limits: bool = True
) -> list[Case]:
    """A case for each input in or below a folder, in natural order, named after its file.

    A .in file must be a legal input, and a .ans or .out file of the same name must agree with the
    reference answer. Any other file is used if it is a legal input, and else named in a warning.
    In place of a folder, it takes one file, which must be a legal input whatever its name.
    """
    root = Path(folder)
    if not root.is_dir():
        return [_read_named_file(problem, root, limits)]
    os.scandir(root).close()  # Raises if it cannot be read, which rglob would not.
    files = [path for path in root.rglob("*") if path.is_file() and not _is_hidden(path, root)]
    files.sort(
        key=lambda path: (_natural_order(_stem(path, root)), not _INPUT_ENDING.search(path.name))
    )
    cases: dict[str, Case] = {}
    unused = []
    for path in (path for path in files if not _ANSWER_ENDING.search(path.name)):
        name = _stem(path, root)
        while name in cases:
            name += path.suffix or "+"
        if case := _read_if_input(problem, path, name, limits):
            cases[name] = case
        else:
            unused.append(path)
    if not cases:
        raise ValueError(translate("cases-none", folder=os.fspath(folder)))
    for path in (path for path in files if _ANSWER_ENDING.search(path.name)):
        if case := cases.get(_stem(path, root)):
            _check_answer(path, case)
        else:
            unused.append(path)
    if unused:
        names = ", ".join(path.relative_to(root).as_posix() for path in unused)
        warnings.warn(printable(translate("cases-unused", files=names)), stacklevel=2)
    return list(cases.values())


def read_input(stream: BinaryIO, *, limits: bool) -> bytes:
    """All of one input. Within the judge's limits, an endless or huge one is refused quickly."""
    content = stream.read(MAX_INPUT_BYTES + 1 if limits else -1)
    if limits and len(content) > MAX_INPUT_BYTES:
        raise ValueError(translate("error-input-too-long"))
    return content


def read_case(
    problem: str | int, stream: BinaryIO, name: str, origin: str, *, limits: bool
) -> Case:
    """The case in an open file. An error begins with `origin`, to say which file is at fault."""
    try:
        return Case(problem, read_input(stream, limits=limits), name=name, limits=limits)
    except ValueError as error:
        error.args = (f"{origin}: {error}",)
        raise


def _read_named_file(problem: str | int, path: Path, limits: bool) -> Case:
    with path.open("rb") as stream:
        return read_case(problem, stream, _stem(path, path.parent), str(path), limits=limits)


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(root).parts)


def _natural_order(name: str) -> list[int | str]:
    """A key that puts 2 before 10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d{1,18})", name))]


def _stem(path: Path, root: Path) -> str:
    """The name of the case that a file belongs to: its path from the root, without the ending."""
    name = os.fsencode(path.relative_to(root).as_posix()).decode(errors="replace")
    ending = _INPUT_ENDING.search(name) or _ANSWER_ENDING.search(name)
    return name[: ending.start()] if ending else os.path.splitext(name)[0]


def _read_if_input(problem: str | int, path: Path, name: str, limits: bool) -> Case | None:
    """The case in a file of a folder, or None if the file is no input and is not named as one."""
    is_named_as_input = _INPUT_ENDING.search(path.name)
    if not is_named_as_input and path.stat().st_size > MAX_INPUT_BYTES:
        return None
    try:
        with path.open("rb") as stream:
            return read_case(problem, stream, name, str(path), limits=limits)
    except InputError:
        if is_named_as_input:
            raise
        return None


def _check_answer(answer: Path, case: Case) -> None:
    """Raise unless an answer file agrees with the reference answer."""
    line = first_difference(case.answer, " ".join(decode(answer.read_bytes()).split()))
    if line is not None:
        raise ValueError(
            translate("cases-disagree", file=str(answer), case=case.name, number=line + 1)
        )
