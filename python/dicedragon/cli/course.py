"""The commands that grade a class, and hand the marks back."""

from __future__ import annotations

import os
import sys
from argparse import BooleanOptionalAction, Namespace
from typing import TYPE_CHECKING

import dicedragon as dd

from ..translation import listed, printable, retranslate, translate
from .arguments import add_judging, own_cases
from .parser import Commands

if TYPE_CHECKING:
    from pathlib import Path

    from ..course.assignment import Assignment
    from ..course.results.class_results import ClassResults

MAX_REASONS = 10
"""How many reasons for a missing score are printed. The gradebook's page has them all."""


def declare(commands: Commands) -> None:
    grade = commands.add(_grade)
    # The downloads are optional. With nargs="*", argparse would match an empty list at once and
    # reject any that follow an option, so this is "+" made optional.
    grade.add_argument("downloads", nargs="+", default=[], metavar="DOWNLOAD").required = False
    grade.add_argument("-o", "--output", metavar="DIR", required=True)
    grade.add_argument("--partial", action=BooleanOptionalAction)
    grade.add_argument("--count", choices=["newest", "best"])
    grade.add_argument("--fix", action=BooleanOptionalAction)
    grade.add_argument("--hint", action=BooleanOptionalAction)
    grade.add_argument("--layout", metavar="NAME")
    grade.add_argument("--file", metavar="GLOB")
    grade.add_argument("--regrade", action="store_true")
    grade.add_argument("--reset", action="store_true")
    grade.add_argument("--jobs", type=int, metavar="N")
    grade.add_argument("--unconfined", action="store_true")
    add_judging(grade)
    grade.set_defaults(sanitize=None, opens_problem_itself=True)

    handback = commands.add(_handback, has_problem=False)
    handback.add_argument("results", nargs="+", metavar="DIR")
    handback.add_argument("--weights", metavar="40,60")
    handback.add_argument("--sheet", metavar="EXPORT.csv", required=True)
    handback.add_argument("--column", metavar="TITLE")
    handback.add_argument("--points", type=float, metavar="N")
    handback.add_argument("--late-penalty", type=float, default=0, metavar="PERCENT")
    handback.add_argument("-o", "--output", metavar="OUT", required=True)


def _grade(options: Namespace) -> int:
    from pathlib import Path

    from ..course.assignment import Assignment
    from ..course.grader import Grader
    from ..course.overrides import Overrides
    from ..course.results.pages import describe_scoring, summarize
    from ..course.updating import Downloads, add_work_to_folder
    from ..problems import open_problem
    from ..running.options import Options

    folder = Path(options.output)
    downloads = Downloads(list(map(Path, options.downloads)), options.layout)
    has_chosen_cases = options.seed is not None or options.cases is not None
    stored = None if has_chosen_cases else _find_stored_assignment(options.problem, folder)
    problem = options.problem = stored.problem if stored else open_problem(options.problem)
    new_cases = stored
    if has_chosen_cases:
        new_cases = Assignment.create(problem, options.seed, own_cases(options))
    secret_paths = [
        folder,
        *downloads.paths,
        *map(Path, options.cases or ()),
        *problem.secret_paths,
    ]
    grader = Grader(options.jobs, not options.unconfined, secret_paths)
    overrides = Overrides(
        options={name: getattr(options, name, None) for name in vars(Options())},
        partial=options.partial,
        file=options.file,
        locale=options.locale,
        new_cases=new_cases,
        reset=options.reset,
        regrade=options.regrade,
        counted_attempt=options.count,
    )
    results, messages = add_work_to_folder(folder, problem, downloads, overrides, grader)
    if stored:
        messages.append(translate("course-stored-cases", problem=problem.name))

    done = translate(
        "course-done",
        summary=summarize(results),
        judged=grader.programs_run,
        sheet=str(folder / "grades.csv"),
        page=str(folder / "index.html"),
    )
    print(printable("\n".join([done, *messages, describe_scoring(results.assignment)])))
    _warn_of_unscored(results)
    return 0


def _find_stored_assignment(argument: str, folder: Path) -> Assignment | None:
    """The assignment in a results folder, if `argument` is only its custom problem's name."""
    from ..course.results.folder import read_results
    from ..problems.description import is_built_in_name

    if is_built_in_name(argument) or os.path.isdir(argument) or not folder.is_dir():
        return None
    stored = read_results(folder)
    return stored.assignment if stored and stored.assignment.problem.is_called(argument) else None


def _warn_of_unscored(results: ClassResults) -> None:
    """List the students who have no score, gathered by the reason."""
    names_by_reason: dict[str, list[str]] = {}
    for standing in results.standings:
        if standing.score is None:
            reason = " ".join(map(retranslate, standing.outcome.notes))
            names_by_reason.setdefault(reason, []).append(standing.student.name)
    if names_by_reason:
        heading = translate("course-unscored", count=sum(map(len, names_by_reason.values())))
        lines = [f"  {listed(names)}: {reason}" for reason, names in names_by_reason.items()]
        print(printable("\n".join([heading, *lines[:MAX_REASONS]])), file=sys.stderr)


def _handback(options: Namespace) -> int:
    first, *others = map(dd.Gradebook.open, options.results)
    done = first.handback(
        options.sheet,
        options.output,
        others=others,
        weights=None if options.weights is None else _parse_weights(options.weights),
        column=options.column,
        points=options.points,
        late_penalty=options.late_penalty,
    )
    print(done)
    return 0


def _parse_weights(text: str) -> list[float]:
    try:
        return [float(weight) for weight in text.split(",")]
    except ValueError:
        raise ValueError(translate("handback-bad-weights", found=repr(text))) from None
