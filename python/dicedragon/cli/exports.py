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
    add_judging(export)


def _statement(options: Namespace) -> int:
    from ..course.exports.statement import BY_ENDING, Handout
    from ..destinations import ending_of

    handout = Handout.of(options.problem)
    if options.output is None:
        print(BY_ENDING[".txt"](handout), end="")
    else:
        text = BY_ENDING[ending_of(options.output, *BY_ENDING)](handout)
        with open(options.output, "w", encoding="utf-8") as file:
            file.write(text)
    return 0


def _export(options: Namespace) -> int:
    from pathlib import Path

    from ..course.assignment import Assignment
    from ..course.exports import gradescope, kattis, plain

    path, cases = Path(options.output), own_cases(options)
    assignment = Assignment.of(
        options.problem,
        options_of(options),
        seed=options.seed,
        cases=cases,
        partial=options.partial,
    )
    if options.format == "gradescope":
        gradescope.export(assignment, path, options.wheel and Path(options.wheel))
    else:
        {"plain": plain, "kattis": kattis}[options.format].export(assignment, path)
    print(printable(translate("export-done", path=str(path))))
    return 0
