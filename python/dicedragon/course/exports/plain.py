"""An assignment's cases alone."""

from __future__ import annotations

from pathlib import Path

from ..._native import samples
from .. import output
from ..assignment import Assignment
from ..filenames import case_files


def export(assignment: Assignment, folder: Path) -> None:
    output.write(folder, assignment.problem, files(assignment).items(), output.EXPORT)


def files(assignment: Assignment) -> dict[str, str]:
    """sample/ and secret/ folders of .in and .ans files, with no input twice."""
    public = samples(assignment.problem)
    secret = [case for case in dict.fromkeys(assignment.cases) if case not in public]
    return dict([*case_files("sample", public), *case_files("secret", secret)])
