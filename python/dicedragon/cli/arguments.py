"""The arguments that several commands share."""

from __future__ import annotations

import sys
import warnings
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

import dicedragon as dd

from ..translation import printable

if TYPE_CHECKING:
    from ..running.options import Options


def add_no_limits(command: ArgumentParser) -> None:
    command.add_argument("--no-limits", dest="limits", action="store_false")


def add_judging(command: ArgumentParser) -> None:
    command.add_argument("--seed", type=int, metavar="N")
    command.add_argument("--cases", metavar="DIR")
    add_no_limits(command)
    command.add_argument("--function", metavar="NAME")
    command.add_argument("--time-limit", type=float, metavar="S")
    command.add_argument("--memory-limit", type=float, metavar="MB")
    command.add_argument("--no-sanitize", dest="sanitize", action="store_false")


def complain(message: str) -> None:
    """A message may quote the name of a student's file, which must not steer the terminal."""
    print(f"dicedragon: {printable(message)}", file=sys.stderr)


def own_cases(options: Namespace) -> list[dd.Case] | None:
    if options.cases is None:
        return None
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        cases = dd.read_cases(options.problem, options.cases, limits=options.limits)
    for warning in caught:
        complain(f"{options.cases}: {warning.message}")
    return cases


def options_of(options: Namespace) -> Options:
    """Whichever of them the command has."""
    from ..running.options import Options

    return Options(
        **{name: value for name, value in vars(options).items() if name in vars(Options())}
    )
