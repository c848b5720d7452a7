"""The command that checks one program."""

from __future__ import annotations

import json
from argparse import Namespace

import dicedragon as dd

from ..translation import translate
from .arguments import add_judging, options_of, own_cases
from .parser import Commands

MOST_STRESS = 100_000


def declare(commands: Commands) -> None:
    check = commands.add(_check)
    check.add_argument("program", metavar="PROGRAM")
    check.add_argument("--json", action="store_true")
    check.add_argument("-o", "--output", metavar="OUT.html")
    check.add_argument("--stress", type=int, default=0, metavar="N")
    check.add_argument("--language", metavar="L")
    check.add_argument("--file", metavar="GLOB")
    check.add_argument("--no-fix", dest="fix", action="store_false")
    check.add_argument("--partial", action="store_true")
    add_judging(check)


def _check(options: Namespace) -> int:
    from ..checking.api import checked
    from ..checking.progress import Printer, Terminal
    from ..destinations import ending_of
    from ..problems import find_problem

    if not 0 <= options.stress <= MOST_STRESS:
        raise ValueError(
            translate(
                "error-out-of-range", field="--stress", found=options.stress, min=0, max=MOST_STRESS
            )
        )
    if options.output:
        ending_of(options.output, ".html")  # A slip in it is better found before the wait.
    cases = own_cases(options)
    if cases is None and options.seed is not None:
        cases = dd.suite(options.problem, options.seed)
    first = (options.seed or 0) * MOST_STRESS
    printer = Printer()
    report = checked(
        find_problem(options.problem),
        options.program,
        options_of(options),
        Terminal() if options.json else printer,
        cases=cases,
        more=[dd.generate(options.problem, (first + i) % 2**64) for i in range(options.stress)],
        partial=options.partial,
        file=options.file,
    )
    if options.json:
        print(json.dumps(report.to_dict(), indent=1))
    else:
        printer.finish(report)
    if options.output:
        report.save(options.output)
    return 0 if report else 1
