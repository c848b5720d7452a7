"""The parser that the commands declare themselves to. Its help comes from `locales/`."""

from __future__ import annotations

import os
from argparse import Action, ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from typing import Any

from .. import _native
from .._native import BuiltInInfo, __version__, wrap
from ..translation import LOCALES, either, translate


class _Formatter(HelpFormatter):
    """Wraps by display width, since a Hangul syllable takes two columns."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrap(text, width)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        return "\n".join(indent + line for line in wrap(text, width))


class Parser(ArgumentParser):
    """The parser of one command, which looks its help up in `locales/`.

    An argument's key is `help-COMMAND-ARGUMENT` or, if commands share it, `help-ARGUMENT`.
    """

    def __init__(self, command: str, **options: Any) -> None:
        self._key = f"help-{command}"
        super().__init__(
            description=translate(self._key), formatter_class=_Formatter, add_help=False, **options
        )
        self.add_argument("-h", "--help", action="help")

    def add_argument(self, *names: str, **options: Any) -> Action:
        action = super().add_argument(*names, **options)
        name = action.dest.replace("_", "-")
        if "help" not in options:
            action.help = _native.translate(f"{self._key}-{name}", {}) or translate(f"help-{name}")
        return action


class Commands:
    """The whole command line, with a `Parser` for each command."""

    def __init__(self) -> None:
        self._parser = Parser("dicedragon", prog="dicedragon")
        self._parser.add_argument(
            "--version", action="version", version=f"dicedragon {__version__}"
        )
        self._subparsers = self._parser.add_subparsers(
            dest="command", required=True, metavar="COMMAND"
        )

    def add(self, run: Callable[[Namespace], int], *, has_problem: bool = True) -> Parser:
        """Declare a command that is named after its function."""
        name = run.__name__.strip("_")
        command = self._subparsers.add_parser(name, help=translate(f"help-{name}"), command=name)
        command.set_defaults(run=run)
        if has_problem:
            built_in = [f"{known.name} ({known.number})" for known in BuiltInInfo.all()]
            problems = either([*built_in, translate("problem-a-folder")])
            command.add_argument("problem", metavar="PROBLEM", help=problems)
        command.add_argument("--locale", choices=LOCALES)
        return command

    def parse(self, words: Sequence[str]) -> Namespace:
        """The options of a command. Its problem is a `Problem`, unless it opens that itself."""
        options, left_over = self._parser.parse_known_args(words)
        if getattr(options, "cases", None) and all(word[:1] != "-" for word in left_over):
            _add_expanded_cases(options.cases, left_over)
        elif left_over:
            self._parser.error(f"unrecognized arguments: {' '.join(left_over)}")
        if "problem" in options and not getattr(options, "opens_problem_itself", False):
            from ..problems import open_problem

            options.problem = open_problem(options.problem)
        return options


def _add_expanded_cases(cases: list[str], left_over: list[str]) -> None:
    """Add the rest of `--cases *.in`, of which argparse has taken only the first path.

    The option takes one path, so that PROBLEM may follow it. A left-over of another kind, such as a
    program or a download, is in the wrong place, and is refused.
    """
    endings = {os.path.splitext(path)[1] for path in cases}
    for path in left_over:
        if os.path.splitext(path)[1] not in endings or os.path.isdir(path):
            raise ValueError(translate("check-cases-unclear", path=path))
    cases += left_over


def find_locale_option(words: Sequence[str]) -> str | None:
    """The value of `--locale`, which is needed to word the help before the full parse."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--locale", nargs="?")
    locale: str | None = parser.parse_known_args(words)[0].locale
    return locale if locale in LOCALES else None
