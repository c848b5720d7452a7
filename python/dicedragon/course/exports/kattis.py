"""A problem package in the legacy format of Kattis, with the two files that DOMjudge adds."""

from __future__ import annotations

import math
import re
import uuid
from pathlib import Path

from ..._native import Case, InputError, Statement, samples
from ...translation import translate, using_locale
from ..assignment import Assignment
from ..output import write_package
from . import plain, problems, statement
from .statement import Handout


def export(assignment: Assignment, path: Path) -> None:
    """Write a zip if the path ends in .zip, and otherwise a new folder."""
    _require_expressible(assignment)
    files = _description_files(assignment) | _program_files(assignment.problem)
    files |= {f"data/{name}": text for name, text in plain.make_files(assignment).items()}
    if path.suffix.lower() != ".zip" and not re.fullmatch("[a-z0-9]+", path.name):
        raise ValueError(translate("kattis-bad-name", path=str(path)))
    write_package(path, "problem package", files.items())


def _require_expressible(assignment: Assignment) -> None:
    """Raise for an assignment that the format cannot hold, or that a judge would refuse."""
    if assignment.partial or assignment.options.function:
        raise ValueError(translate("kattis-whole-programs"))
    if set(assignment.cases) <= set(samples(assignment.problem)):
        raise ValueError(translate("kattis-only-samples"))
    for case in assignment.cases:
        try:
            Case(case.problem, case.input)
        except InputError as error:
            message = translate("kattis-illegal-case", case=case.name, reason=str(error))
            raise ValueError(message) from None


def _description_files(assignment: Assignment) -> dict[str, str]:
    facts = Statement(assignment.problem)
    seconds, megabytes = statement.limits(facts, assignment.options)
    with using_locale("en"):  # The format's TeX class has no font for Hangul.
        english = Handout.create(facts.name)
    return {
        "problem.yaml": (
            f"name: {english.title}\n"
            f"uuid: {uuid.uuid4()}\n"
            f"source: Baekjoon Online Judge, problem {facts.number}\n"
            f"limits:\n  memory: {math.ceil(megabytes)}\n"
        ),
        "problem_statement/problem.en.tex": statement.render_tex(english),
        "domjudge-problem.ini": f"timelimit = {seconds:g}\n",
        "problem.html": statement.render_page(Handout.create(facts.name, assignment.options)),
    }


def _program_files(problem: str) -> dict[str, str]:
    right = problems.read_file(f"{problem}/accepted.cpp")
    return {
        "input_validators/validate/validate.h": problems.read_file("validate.h"),
        "input_validators/validate/validate.cpp": problems.read_file(f"{problem}/validate.cpp"),
        "submissions/accepted/accepted.cpp": right,
        **{
            f"submissions/wrong_answer/{mistake}.cpp": right.replace(*change)
            for mistake, change in problems.load(problem).WRONG.items()
        },
    }
