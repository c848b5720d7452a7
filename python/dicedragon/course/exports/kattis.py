"""A problem package in the legacy format of Kattis, with the two files that DOMjudge adds."""

from __future__ import annotations

import math
import re
import uuid
from pathlib import Path

from ..._native import Case, InputError, Statement, samples
from ...translation import translate, using_locale
from ..assignment import Assignment
from . import bundle, plain, problems, statement
from .statement import Handout


def export(assignment: Assignment, path: Path) -> None:
    """A zip if the path ends in .zip, and otherwise a new folder."""
    _refuse_what_it_cannot_hold(assignment)
    files = _description(assignment) | _programs(assignment.problem)
    files |= {f"data/{name}": text for name, text in plain.files(assignment).items()}
    if path.suffix.lower() == ".zip":
        bundle.write_zip(path, files, "problem package")
    elif re.fullmatch("[a-z0-9]+", path.name):
        bundle.write_new_folder(path, files)
    else:
        raise ValueError(translate("kattis-bad-name", path=str(path)))


def _refuse_what_it_cannot_hold(assignment: Assignment) -> None:
    if assignment.partial or assignment.options.function:
        raise ValueError(translate("kattis-whole-programs"))
    if set(assignment.cases) <= set(samples(assignment.problem)):
        raise ValueError(translate("kattis-only-samples"))
    for case in assignment.cases:
        try:
            Case(case.problem, case.input)
        except InputError as error:
            fault = translate("kattis-illegal-case", case=case.name, reason=str(error))
            raise ValueError(fault) from None


def _description(assignment: Assignment) -> dict[str, str]:
    facts = Statement(assignment.problem)
    seconds, megabytes = statement.limits(facts, assignment.options)
    with using_locale("en"):  # The format's TeX class has no font for Hangul.
        english = Handout.of(facts.name)
    return {
        "problem.yaml": (
            f"name: {english.title}\n"
            f"uuid: {uuid.uuid4()}\n"
            f"source: Baekjoon Online Judge, problem {facts.number}\n"
            f"limits:\n  memory: {math.ceil(megabytes)}\n"
        ),
        "problem_statement/problem.en.tex": statement.tex(english),
        "domjudge-problem.ini": f"timelimit = {seconds:g}\n",
        "problem.html": statement.page(Handout.of(facts.name, assignment.options)),
    }


def _programs(problem: str) -> dict[str, str]:
    right = problems.file(f"{problem}/accepted.cpp")
    return {
        "input_validators/validate/validate.h": problems.file("validate.h"),
        "input_validators/validate/validate.cpp": problems.file(f"{problem}/validate.cpp"),
        "submissions/accepted/accepted.cpp": right,
        **{
            f"submissions/wrong_answer/{mistake}.cpp": right.replace(*change)
            for mistake, change in problems.named(problem).WRONG.items()
        },
    }
