"""The commands that write something to hand to others."""

from __future__ import annotations

from argparse import Namespace

from ..translation import printable, translate
from .arguments import add_judging, options_of, own_cases
from .parser import Commands


def declare(commands: Commands) -> None:
    commands.add(_statement).add_argument("-o", "--output", metavar="OUT")

    export = commands.add(_export)
    export.add_argument("--format", required=True, choices=["plain", "kattis", "gradescope"])
    export.add_argument("-o", "--output", metavar="PATH", required=True)
    export.add_argument("--wheel", metavar="FILE")
    export.add_argument("--partial", action="store_true")
    export.add_argument("--fix", action="store_true")
    export.add_argument("--hint", action="store_true")
    add_judging(export)


def _statement(options: Namespace) -> int:
    from pathlib import Path

    from ..course.exports.statement import RENDERERS, Statement
    from ..destinations import validate_destination

    statement = Statement.create(options.problem)
    if not statement.parts:
        raise ValueError(translate("statement-missing", problem=options.problem.name))
    if options.output is None:
        print(printable(RENDERERS[".txt"](statement)), end="")
        return 0
    path, ending = Path(options.output).resolve(), validate_destination(options.output, *RENDERERS)
    is_in_problem = any(path.is_relative_to(own.resolve()) for own in options.problem.secret_paths)
    if is_in_problem and ending == ".md":
        raise ValueError(translate("statement-over-source", path=options.output))
    path.write_text(RENDERERS[ending](statement), encoding="utf-8")
    return 0


def _export(options: Namespace) -> int:
    from dataclasses import replace
    from pathlib import Path

    from ..course.assignment import Assignment
    from ..course.exports import gradescope, kattis, plain

    path = Path(options.output)
    assignment = replace(
        Assignment.create(options.problem, options.seed, own_cases(options)),
        partial=options.partial,
        options=options_of(options),
    )
    if options.format == "gradescope":
        messages = gradescope.export(assignment, path, options.wheel and Path(options.wheel))
    elif options.format == "kattis":
        messages = kattis.export(assignment, path)
    else:
        messages = plain.export(assignment, path)
    print(printable("\n".join(messages)))
    return 0
