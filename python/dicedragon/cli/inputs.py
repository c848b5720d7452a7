"""The commands that read or write one input."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

import dicedragon as dd

from .._native import BuiltInInfo
from ..translation import translate
from .arguments import STDIN, add_no_limits
from .parser import Commands

CUSTOM_SIZE = "size"
"""The one size that a course's own generator takes."""


def declare(commands: Commands) -> None:
    solve, show = commands.add(_solve), commands.add(_show)
    show.add_argument("-o", "--output", metavar="OUT")
    show.add_argument("--line", type=int, metavar="N")
    for command in (solve, show):
        command.add_argument("input", metavar="FILE", nargs="?", default=STDIN)
        add_no_limits(command)

    generate = commands.add(_generate)
    generate.add_argument("--seed", type=int, metavar="N")
    for info in BuiltInInfo.all():
        about = translate("help-size", problem=info.name)
        for size in info.sizes:
            generate.add_argument(f"--{size}", type=int, metavar="N", help=about)
    generate.add_argument(
        f"--{CUSTOM_SIZE}", type=int, metavar="N", help=translate("help-custom-size")
    )


def _solve(options: Namespace) -> int:
    answer = dd.solve(options.problem, _read(options), limits=options.limits)
    sys.stdout.buffer.write(answer.encode())
    return 0


def _show(options: Namespace) -> int:
    from ..destinations import validate_destination

    case = dd.Case(options.problem, _read(options), limits=options.limits)
    picture = case if options.line is None else case._opened_at_line(options.line)
    if options.output:
        validate_destination(options.output, ".svg", ".html")
        picture.save(options.output)
    else:
        print(picture)
    return 0


def _generate(options: Namespace) -> int:
    size_names = [CUSTOM_SIZE, *(size for info in BuiltInInfo.all() for size in info.sizes)]
    sizes = {
        size: getattr(options, size) for size in size_names if getattr(options, size) is not None
    }
    seed = int.from_bytes(os.urandom(8), "big") if options.seed is None else options.seed
    try:
        case = dd.generate(options.problem, seed, **sizes)
    except TypeError as error:  # The option is a size of another problem.
        raise ValueError(error) from None
    sys.stdout.buffer.write(case.input.encode())
    return 0


def _read(options: Namespace) -> bytes:
    from ..problems.case_files import read_input

    with open(0 if options.input == STDIN else options.input, "rb") as stream:
        return read_input(options.problem, stream, limits=options.limits)
