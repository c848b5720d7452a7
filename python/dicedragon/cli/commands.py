"""A function per command. Each imports what only it needs, so that the others start quickly."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

import dicedragon as dd

from .._native import Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..course.assignment import Assignment

LONGEST_INPUT = 1 << 20
MOST_STRESS = 100_000


def solve(options: Namespace) -> int:
    answer = dd.solve(options.problem, _read(options), limits=options.limits)
    sys.stdout.buffer.write(answer.encode())
    return 0


def show(options: Namespace) -> int:
    case = dd.Case(options.problem, _read(options), limits=options.limits)
    if options.output:
        case.save(options.output)
    else:
        print(case)
    return 0


def generate(options: Namespace) -> int:
    every = (size for statement in Statement.all() for size in statement.sizes)
    sizes = {size: getattr(options, size) for size in every if getattr(options, size) is not None}
    seed = int.from_bytes(os.urandom(8), "big") if options.seed is None else options.seed
    try:
        case = dd.generate(options.problem, seed, **sizes)
    except TypeError as error:  # A size of the other problem.
        raise ValueError(error) from None
    sys.stdout.buffer.write(case.input.encode())
    return 0


def check(options: Namespace) -> int:
    import json

    from ..checking.report import page_path

    if not 0 <= options.stress <= MOST_STRESS:
        raise ValueError(f"--stress is {options.stress}, but must be in 0..{MOST_STRESS}")
    page = options.output and page_path(options.output)
    seed = options.seed or 0
    cases = _own_cases(options) or dd.suite(options.problem, seed)
    cases += [
        dd.generate(options.problem, (seed * MOST_STRESS + i) % 2**64)
        for i in range(options.stress)
    ]
    report = dd.check(
        options.problem,
        options.program,
        cases=cases,
        language=options.language,
        **_judging(options),
    )
    print(json.dumps(report.to_dict(), indent=1) if options.json else report)
    if page:
        report.save(page)
    return 0 if report else 1


def grade(options: Namespace) -> int:
    from pathlib import Path

    from ..course.gradebook import stored_cases
    from ..course.grading import grade_all
    from ..course.pages import summary

    folder = Path(options.output)
    stored = stored_cases(Statement(options.problem).name, folder)
    is_rerun = options.seed is None and options.cases is None
    assignment = _assignment(options, stored if is_rerun else _own_cases(options))
    secret = [folder, *([Path(options.cases)] if options.cases else [])]
    book = grade_all(
        assignment, Path(options.submissions), options.jobs, not options.unconfined, secret
    )
    book.save(folder)
    reused = " on the cases stored there" if is_rerun and stored else ""
    print(f"{summary(book)}. Wrote {folder / 'grades.csv'} and {folder / 'index.html'}{reused}.")
    faults = {row["notes"] for row in book.rows if row["score"] is None}
    if faults:
        print("dicedragon: some rows have no score.", *sorted(faults), file=sys.stderr)
    return 0


def export(options: Namespace) -> int:
    from pathlib import Path

    from ..course import export

    assignment, path = _assignment(options, _own_cases(options)), Path(options.output)
    if options.format == "plain":
        export.plain(assignment, path)
    else:
        export.gradescope(assignment, path, options.wheel and Path(options.wheel))
    print(f"Wrote {path}. It holds secret cases: keep it from students.")
    return 0


def _assignment(options: Namespace, cases: list[dd.Case] | None) -> Assignment:
    from ..course.assignment import Assignment

    return Assignment.of(
        options.problem,
        seed=options.seed,
        cases=cases,
        partial=options.partial,
        **_judging(options),
    )


def _read(options: Namespace) -> bytes:
    with open(0 if options.file == "-" else options.file, "rb") as stream:
        content = stream.read(LONGEST_INPUT + 1 if options.limits else -1)
    if options.limits and len(content) > LONGEST_INPUT:
        raise ValueError("the input is over 1 MB, far past the judge's limits; see --no-limits")
    return content


def _own_cases(options: Namespace) -> list[dd.Case] | None:
    if options.cases is None:
        return None
    return dd.read_cases(options.problem, options.cases, limits=options.limits)


def _judging(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("function", "time_limit", "memory_limit")}
