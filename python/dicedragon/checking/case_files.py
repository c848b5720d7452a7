"""Cases from a folder of .in files."""

from __future__ import annotations

import os
import re
from pathlib import Path

from .._native import Case, InputError, decode, first_difference


def read_cases(
    problem: str | int, folder: str | os.PathLike[str], *, limits: bool = True
) -> list[Case]:
    """A case for each .in file in or below a folder, in natural order, named after its file.

    A .ans or .out file beside one must agree with the reference answer.
    """
    root = Path(folder)
    os.scandir(root).close()  # Raises if it is no folder, which rglob would not.
    files = [path for path in root.rglob("*") if path.is_file() and not _is_hidden(path, root)]
    answers: dict[Path, list[Path]] = {}
    for path in files:
        if path.suffix.lower() in (".ans", ".out"):
            answers.setdefault(path.with_suffix(""), []).append(path)
    inputs = sorted((path for path in files if path.suffix.lower() == ".in"), key=_natural_order)
    if not inputs:
        raise ValueError(f"{folder} holds no .in file")
    return [
        _read(problem, path, root, answers.get(path.with_suffix(""), []), limits) for path in inputs
    ]


def _is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") for part in path.relative_to(root).parts)


def _natural_order(name: object) -> list[int | str]:
    """A key that puts 2 before 10."""
    return [
        int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d{1,18})", str(name)))
    ]


def _read(problem: str | int, path: Path, root: Path, answers: list[Path], limits: bool) -> Case:
    name = os.fsencode(path.relative_to(root).with_suffix("").as_posix()).decode(errors="replace")
    try:
        case = Case(problem, path.read_bytes(), name=name, limits=limits)
    except InputError as error:
        error.args = (f"{path}: {error}",)
        raise
    for answer in answers:
        line = first_difference(case.answer, " ".join(decode(answer.read_bytes()).split()))
        if line is not None:
            raise ValueError(
                f"{answer} disagrees with the reference answer to {path.name}, at number "
                f"{line + 1}: correct it or remove it"
            )
    return case
