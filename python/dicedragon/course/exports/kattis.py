"""A problem package in the legacy format of Kattis, with the two files that DOMjudge adds.

A course's own problem may lack some of a package's parts. The package is still written, and its
author is told what to add.
"""

from __future__ import annotations

import json
import math
import re
import uuid
from pathlib import Path

from ..._native import InputError
from ...problems import Problem
from ...translation import translate, using_locale
from ..assignment import Assignment
from ..output import write_package
from . import built_in, plain, statement
from .statement import Statement

Files = dict[str, str | bytes]

_REQUIRED_FOLDERS = {
    "problem_statement/": "export-lacks-statement",
    "data/sample/": "kattis-lacks-samples",
    "input_validators/": "kattis-lacks-validator",
    "submissions/accepted/": "kattis-lacks-accepted",
}
"""For each part that a judge expects, the key of the sentence that says that it is missing."""


def export(assignment: Assignment, path: Path) -> list[str]:
    """Write a zip if the path ends in .zip, or else a new folder, and return the messages."""
    _require_expressible(assignment)
    if path.suffix.lower() != ".zip" and not re.fullmatch("[a-z0-9]+", path.name):
        raise ValueError(translate("kattis-bad-name", path=str(path)))
    problem = assignment.problem
    files = _description_files(assignment) | _validator_files(problem) | _submission_files(problem)
    files |= {f"data/{name}": text for name, text in plain.make_case_files(assignment).items()}
    write_package(path, "problem package", files.items())
    lacking = (
        translate(key)
        for folder, key in _REQUIRED_FOLDERS.items()
        if not any(name.startswith(folder) for name in files)
    )
    return [translate("export-done", path=str(path)), *lacking]


def _require_expressible(assignment: Assignment) -> None:
    """Raise for an assignment that the format cannot hold, or that a judge would refuse."""
    if assignment.partial or assignment.options.function:
        raise ValueError(translate("kattis-whole-programs"))
    if set(assignment.cases) <= set(assignment.problem.samples()):
        raise ValueError(translate("kattis-only-samples"))
    for case in assignment.cases:
        try:
            assignment.problem.case(case.input, answer=case.answer)
        except InputError as error:
            message = translate("kattis-illegal-case", case=case.name, reason=str(error))
            raise ValueError(message) from None


def _description_files(assignment: Assignment) -> Files:
    problem = assignment.problem
    seconds, megabytes = statement.limits(problem, assignment.options)
    with using_locale("en"):  # The format's TeX class has no font for Hangul.
        english = Statement.create(problem)
    settings = [
        f"name: {json.dumps(english.title, ensure_ascii=False)}",  # YAML reads JSON's strings.
        f"uuid: {uuid.uuid4()}",
        f"limits:\n  memory: {math.ceil(megabytes)}",
    ]
    if problem.number:
        settings.append(f"source: Baekjoon Online Judge, problem {problem.number}")
    files: Files = {
        "problem.yaml": "\n".join(settings) + "\n",
        "domjudge-problem.ini": f"timelimit = {seconds:g}\n",
    }
    if english.parts:
        files["problem_statement/problem.en.tex"] = statement.render_tex(english)
        files["problem.html"] = statement.render_page(Statement.create(problem, assignment.options))
    return files


def _validator_files(problem: Problem) -> Files:
    """Return the input validator. A twist has that of its original, and a new problem has none."""
    if problem.like is None:
        return {}
    folder = "input_validators/validate"
    return {
        f"{folder}/validate.h": built_in.read_file("validate.h"),
        f"{folder}/validate.cpp": built_in.read_file(f"{problem.like}/validate.cpp"),
    }


def _submission_files(problem: Problem) -> Files:
    if path := problem.reference_path:
        return {f"submissions/accepted/{path.name}": path.read_bytes()}
    if not problem.is_built_in:
        return {}
    right = built_in.read_file(f"{problem.name}/accepted.cpp")
    files: Files = {"submissions/accepted/accepted.cpp": right}
    for mistake, change in built_in.load(problem.name).PLANTED_MISTAKES.items():
        files[f"submissions/wrong_answer/{mistake}.cpp"] = right.replace(*change)
    return files
