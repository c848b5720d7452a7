"""Reads a user's own cases of a problem from input files, for `read_cases` and `--cases`."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import BinaryIO

from .._native import Case, InputError
from ..translation import printable, translate
from .files import MAX_FILE_BYTES, case_name, is_answer_file, is_input_file, list_files, read_text
from .folder import is_metadata_file
from .problem import Problem, find_problem
from .validation import require_agreement

MAX_INPUT_BYTES = 1 << 20
"""A built-in problem's largest input has a few kilobytes, so a larger file is the wrong one."""


def read_cases(
    problem: Problem | str | int, folder: str | os.PathLike[str], *, limits: bool = True
) -> list[Case]:
    """Read a case from each input in or below a folder, in natural order, named after its file.

    A .in file must be a legal input. A .ans or .out file of the same name must agree with the
    reference, or is the answer if there is no reference. Any other file is used if it is a legal
    input of dice or dragon, and is otherwise named in a warning.

    In place of a folder, one file may be given. It must be a legal input, whatever its name.
    """
    problem, root = find_problem(problem), Path(folder)
    if not root.is_dir():
        return [_read_named_file(problem, root, limits)]
    files = [path for path in list_files(root) if not is_metadata_file(path, root)]
    # They are read backwards, so that an .ans wins over an .out, which a program may have left.
    answer_files = {case_name(path, root): path for path in reversed(files) if is_answer_file(path)}
    cases: dict[str, Case] = {}
    unused = []
    for path in (path for path in files if not is_answer_file(path)):
        name = case_name(path, root)
        while name in cases:  # Files that differ only in their ending need distinct names.
            name += path.suffix or "+"
        if case := _read_if_input(problem, path, name, limits, answer_files.get(name)):
            cases[name] = case
        else:
            unused.append(path)
    if not cases:
        raise ValueError(translate("cases-none", folder=os.fspath(folder)))
    unused += [path for name, path in reversed(answer_files.items()) if name not in cases]
    if unused:
        names = ", ".join(path.relative_to(root).as_posix() for path in unused)
        warnings.warn(printable(translate("cases-unused", files=names)), stacklevel=2)
    return list(cases.values())


def read_input(problem: Problem | str | int, stream: BinaryIO, *, limits: bool) -> bytes:
    """Read one input. Unless the limits are lifted, an endless or huge one is refused quickly."""
    like = find_problem(problem).like
    most = MAX_INPUT_BYTES if like else MAX_FILE_BYTES
    content = stream.read(most + 1 if limits else -1)
    if limits and len(content) > most:
        raise ValueError(
            translate("error-input-too-long")
            if like
            else translate("problem-input-too-large", most=most >> 20)
        )
    return content


def read_case(
    problem: Problem | str | int,
    stream: BinaryIO,
    name: str,
    origin: str,
    *,
    limits: bool,
    answer_file: Path | None = None,
) -> Case:
    """Read the case in an open file. An error begins with `origin`, to name the file."""
    problem = find_problem(problem)
    answer = read_text(answer_file) if answer_file else None
    try:
        content = read_input(problem, stream, limits=limits)
        trusted = None if problem.can_solve else answer
        case = problem.case(content, name=name, limits=limits, answer=trusted)
    except ValueError as error:
        error.args = (f"{origin}: {error}",)
        raise
    if answer is not None:
        require_agreement(case, answer, str(answer_file))
    return case


def _read_named_file(problem: Problem, path: Path, limits: bool) -> Case:
    beside = map(path.with_suffix, (".ans", ".out")) if is_input_file(path) else ()
    answer_file = next(filter(Path.is_file, beside), None)
    name = case_name(path, path.parent)
    with path.open("rb") as stream:
        return read_case(problem, stream, name, str(path), limits=limits, answer_file=answer_file)


def _read_if_input(
    problem: Problem, path: Path, name: str, limits: bool, answer_file: Path | None
) -> Case | None:
    """Read the case in a file, or return None if it is no input and is not named as one."""
    # Only a built-in format can tell an input from a note.
    if not is_input_file(path) and (not problem.like or path.stat().st_size > MAX_INPUT_BYTES):
        return None
    try:
        with path.open("rb") as stream:
            return read_case(
                problem, stream, name, str(path), limits=limits, answer_file=answer_file
            )
    except InputError:
        if is_input_file(path):
            raise
        return None
