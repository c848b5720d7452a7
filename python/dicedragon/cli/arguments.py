"""The arguments that several commands share: how they are declared, and what they stand for."""

from __future__ import annotations

import warnings
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from .errors import complain

if TYPE_CHECKING:
    from .._native import Case
    from ..running.options import Options

STDIN = "-"


def add_no_limits(command: ArgumentParser) -> None:
    command.add_argument("--no-limits", dest="limits", action="store_false")


def add_judging(command: ArgumentParser) -> None:
    """Add the options that choose the cases, and how a solution is run on them."""
    command.add_argument("--seed", type=int, metavar="N")
    command.add_argument("--cases", action="append", metavar="FILE|DIR|-")
    add_no_limits(command)
    command.add_argument("--function", metavar="NAME")
    command.add_argument("--time-limit", type=float, metavar="S")
    command.add_argument("--memory-limit", type=float, metavar="MB")
    command.add_argument("--no-sanitize", dest="sanitize", action="store_false")


def own_cases(options: Namespace) -> list[Case] | None:
    """The cases that `--cases` names, or None without that option."""
    if options.cases is None:
        return None
    return [case for path in dict.fromkeys(options.cases) for case in _read_cases(options, path)]


def options_of(options: Namespace) -> Options:
    """The `Options` that a command was given. Those that it does not have keep their defaults."""
    from ..running.options import Options

    given = {name: value for name, value in vars(options).items() if name in vars(Options())}
    return Options(**given)


def _read_cases(options: Namespace, path: str) -> list[Case]:
    from ..problems.case_files import read_case, read_cases

    if path == STDIN:
        with open(0, "rb", closefd=False) as stream:
            return [read_case(options.problem, stream, "stdin", "stdin", limits=options.limits)]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        cases = read_cases(options.problem, path, limits=options.limits)
    for warning in caught:
        complain(f"{path}: {warning.message}")
    return cases
