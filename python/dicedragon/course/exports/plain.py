"""The plain export: cases as .in and .ans files, with the statement and the limits.

Another judge can take the cases, and `Problem.open` reads the whole folder as a problem. With the
public seed it is the handout, which students check their programs against.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ...translation import translate
from ..assignment import Assignment
from ..filenames import case_files
from ..manifest import Purpose
from ..output import write_folder
from .statement import Statement, render_page

PUBLIC_SEED = 0
"""The seed of the suite that `check` runs by default, which anyone can look up."""


def export(assignment: Assignment, folder: Path) -> list[str]:
    """Write the folder, and return the messages for its author."""
    problem, options = assignment.problem, assignment.options
    is_handout = assignment.seed == PUBLIC_SEED
    if is_handout:
        assignment = replace(assignment, cases=assignment.public_problem.suite(PUBLIC_SEED))
    files = make_case_files(assignment) | problem.metadata_files(
        time_limit=options.time_limit, memory_limit=options.memory_limit, is_public=is_handout
    )
    statement = Statement.create(problem, options)
    if statement.parts:
        files["statement.html"] = render_page(statement)
    write_folder(folder, problem.name, Purpose.EXPORT, files.items())

    messages: list[str] = [
        translate("export-handout" if is_handout else "export-done", path=str(folder))
    ]
    if not assignment.cases:
        messages.append(translate("export-lacks-public-cases"))
    if not statement.parts:
        messages.append(translate("export-lacks-statement"))
    return messages


def make_case_files(assignment: Assignment) -> dict[str, str]:
    """Return the .in and .ans files of sample/ and secret/, with no input twice."""
    samples = assignment.problem.samples()
    others = [case for case in dict.fromkeys(assignment.cases) if case not in samples]
    return dict([*case_files("sample", samples), *case_files("secret", others)])
