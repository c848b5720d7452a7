"""The plain export: an assignment's cases alone, for a judge that takes .in and .ans files."""

from __future__ import annotations

from pathlib import Path

from ..._native import samples
from ..assignment import Assignment
from ..filenames import case_files
from ..manifest import Purpose
from ..output import write_folder


def export(assignment: Assignment, folder: Path) -> None:
    write_folder(folder, assignment.problem, Purpose.EXPORT, make_files(assignment).items())


def make_files(assignment: Assignment) -> dict[str, str]:
    """sample/ and secret/ folders of .in and .ans files, with no input twice."""
    public = samples(assignment.problem)
    secret = [case for case in dict.fromkeys(assignment.cases) if case not in public]
    return dict([*case_files("sample", public), *case_files("secret", secret)])
