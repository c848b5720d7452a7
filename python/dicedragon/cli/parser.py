"""The commands' arguments."""

from __future__ import annotations

from argparse import ArgumentParser

import dicedragon as dd

from .._native import Statement


def parser() -> ArgumentParser:
    whole = ArgumentParser(prog="dicedragon", description=dd.__doc__)
    whole.add_argument("--version", action="version", version=f"dicedragon {dd.__version__}")
    commands = whole.add_subparsers(dest="command", required=True, metavar="COMMAND")
    problems = " or ".join(f"{each.name} ({each.number})" for each in Statement.all())

    def add(name: str, summary: str) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("problem", metavar="PROBLEM", help=problems)
        return command

    solve = add("solve", "print the judge's answer to an input")
    show = add("show", "walk through an input step by step")
    show.add_argument("-o", "--output", metavar="OUT", help="write a .html page or a .svg still")
    for command in (solve, show):
        command.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
        _add_no_limits(command)

    generate = add("generate", "print a random input")
    generate.add_argument("--seed", type=int, metavar="N", help="default: a new one each time")
    for statement in Statement.all():
        for size in statement.sizes:
            generate.add_argument(f"--{size}", type=int, metavar="N", help=f"for {statement.name}")

    check = add("check", "test a program, and find a small input on which it fails")
    check.add_argument(
        "program", metavar="PROGRAM", help="Python, C, C++, Java, JavaScript, .ipynb"
    )
    check.add_argument("--json", action="store_true", help="print the report as JSON")
    check.add_argument("-o", "--output", metavar="OUT.html", help="write the report as a page too")
    check.add_argument("--stress", type=int, default=0, metavar="N", help="add N random cases")
    check.add_argument("--language", metavar="L", help="default: by the file's extension")
    _add_judging(check, "default: 0")

    grade = add("grade", "grade a class's submissions")
    grade.add_argument("submissions", metavar="FOLDER|ZIP")
    grade.add_argument("-o", "--output", metavar="DIR", required=True, help="for grades and pages")
    grade.add_argument("--jobs", type=int, metavar="N", help="default: all cores")
    grade.add_argument("--unconfined", action="store_true", help="run them with all your rights")

    export = add("export", "write the cases for another judge, or a Gradescope autograder")
    export.add_argument("--format", required=True, choices=["plain", "gradescope"])
    export.add_argument("-o", "--output", metavar="PATH", required=True, help="a folder, or a .zip")
    export.add_argument("--wheel", metavar="FILE", help="a Linux wheel of dicedragon to put inside")
    for command in (grade, export):
        command.add_argument(
            "--partial", action="store_true", help="score the share of cases passed"
        )
        _add_judging(command, "default: a secret one")
    return whole


def _add_no_limits(command: ArgumentParser) -> None:
    command.add_argument(
        "--no-limits",
        dest="limits",
        action="store_false",
        help="take inputs past the judge's limits",
    )


def _add_judging(command: ArgumentParser, seed: str) -> None:
    command.add_argument("--seed", type=int, metavar="N", help=f"of the suite; {seed}")
    command.add_argument("--cases", metavar="DIR", help="use these .in files in place of the suite")
    _add_no_limits(command)
    command.add_argument("--function", metavar="NAME", help="call this function of a Python file")
    command.add_argument("--time-limit", type=float, metavar="S", help="per case; default: BOJ's")
    command.add_argument("--memory-limit", type=float, metavar="MB", help="default: BOJ's")
