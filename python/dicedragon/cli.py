"""The command line. Exit status: 0 done or passed, 1 the solution failed, 2 bad input or usage."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Sequence

import dicedragon as dd

Command = Callable[[argparse.Namespace], int]


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    command: Command = options.command
    try:
        status = command(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except (ValueError, MemoryError) as error:
        return _fail(str(error) or "there is not enough memory for this")
    except KeyboardInterrupt:
        return 130


def _fail(message: object) -> int:
    print(f"dicedragon: {message}", file=sys.stderr)
    return 2


def _read(file: str) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read()
    with open(file, "rb") as stream:
        return stream.read()


def _solve(options: argparse.Namespace) -> int:
    answer = dd.solve(options.problem, _read(options.file), limits=options.limits)
    sys.stdout.buffer.write(answer.encode())
    return 0


def _show(options: argparse.Namespace) -> int:
    case = dd.Case(options.problem, _read(options.file), limits=options.limits)
    if options.output:
        case.save(options.output)
    else:
        print(case)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="dicedragon", description=dd.__doc__)
    parser.add_argument("--version", action="version", version=f"dicedragon {dd.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, command: Command, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=command)
        added.add_argument("problem", metavar="PROBLEM", help="dice (14499) or dragon (15685)")
        return added

    solve = add("solve", _solve, "print the judge's answer to an input")
    show = add("show", _show, "walk through an input step by step")
    show.add_argument("-o", "--output", metavar="OUT", help="write a .html page or a .svg still")
    for each in (solve, show):
        each.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
        each.add_argument(
            "--no-limits", dest="limits", action="store_false", help="lift the judge's limits"
        )
    return parser
