"""The command that checks one program: once, or with `--watch` at each save."""

from __future__ import annotations

import os
import stat
from argparse import Namespace
from typing import TYPE_CHECKING

from ..translation import key_of, printable, translate
from .arguments import STDIN, add_judging, options_of, own_cases
from .errors import complain, report_error
from .parser import Commands

if TYPE_CHECKING:
    from .._native import Case
    from ..checking import Report
    from ..checking.pipeline import CheckRequest, ProgramOpener

MAX_STRESS_CASES = 100_000
"""All the cases and their results are held in memory, which these fill to about a gigabyte."""
SEED_COUNT = 2**64
"""A seed is an unsigned 64-bit number."""


def declare(commands: Commands) -> None:
    check = commands.add(_check)
    check.add_argument("program", metavar="PROGRAM")
    check.add_argument("--hint", action="store_true")
    check.add_argument("--apply", action="store_true")
    check.add_argument("--watch", action="store_true")
    check.add_argument("--no-fix", dest="fix", action="store_false")
    check.add_argument("--json", action="store_true")
    check.add_argument("-o", "--output", metavar="OUT.html")
    check.add_argument("--stress", type=int, default=0, metavar="N")
    check.add_argument("--language", metavar="L")
    check.add_argument("--file", metavar="GLOB")
    check.add_argument("--partial", action="store_true")
    add_judging(check)


def _check(options: Namespace) -> int:
    from ..running.programs import open_program

    _validate(options)
    if STDIN not in (options.cases or ()) and _is_stdin_a_file():
        complain(translate("check-stdin-unused"))
    if options.watch:
        _watch(options)
    report = _check_and_print(options, _make_request(options, own_cases(options)), open_program)
    is_fix_applied = bool(report.backup)
    return 0 if report.passed or is_fix_applied else 1


def _validate(options: Namespace) -> None:
    """Refuse options that cannot work, before the user has waited for a check."""
    from ..destinations import validate_destination
    from ..sources.files import is_markdown, is_notebook

    if not 0 <= options.stress <= MAX_STRESS_CASES:
        bounds = {"min": 0, "max": MAX_STRESS_CASES}
        raise ValueError(
            translate("error-out-of-range", field="--stress", found=options.stress, **bounds)
        )
    if options.output:
        validate_destination(options.output, ".html")
    if options.apply:
        others = {"--hint": options.hint, "--no-fix": not options.fix, "--watch": options.watch}
        for option, is_given in others.items():
            if is_given:
                raise ValueError(translate("apply-conflict", option=option))
        if is_notebook(options.program) or is_markdown(options.program):
            raise ValueError(translate("apply-no-file"))


def _is_stdin_a_file() -> bool:
    """Whether the command ends in `< FILE`, which the user may mean as the program's input."""
    try:
        status = os.fstat(0)
    except OSError:
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size > 0


def _make_request(options: Namespace, cases: list[Case] | None) -> CheckRequest:
    from ..checking.pipeline import CheckRequest

    problem = options.problem
    if cases is None and options.seed is not None:
        cases = problem.suite(options.seed)
    # Different values of --seed then share no stress case.
    first_seed = (options.seed or 0) * MAX_STRESS_CASES
    seeds = [(first_seed + i) % SEED_COUNT for i in range(options.stress)]
    return CheckRequest(
        problem,
        options.program,
        options_of(options),
        cases=cases,
        extra_cases=problem.generate_many(seeds) if seeds else [],
        partial=options.partial,
        file=options.file,
    )


def _check_and_print(options: Namespace, request: CheckRequest, opener: ProgramOpener) -> Report:
    from dataclasses import replace

    from ..checking.pipeline import run_check
    from ..checking.progress import TerminalDisplay
    from .printer import ReportPrinter

    printer = ReportPrinter()
    report = run_check(request, TerminalDisplay() if options.json else printer, opener)
    try:
        if options.apply and report.fix:
            from ..checking.saved_file import apply_fix

            report = replace(report, backup=apply_fix(report))
    finally:  # The report is worth having even if its fix could not be written.
        if options.json:
            import json

            print(json.dumps(report.to_dict(), indent=None if options.watch else 1), flush=True)
        else:
            printer.finish(report)
    if options.apply and not report.passed and not report.fix:
        complain(translate("apply-no-fix"))
    if options.output:
        report.save(options.output)
    return report


def _watch(options: Namespace) -> None:
    """Check the program now and at each save. Only an interrupt ends it."""
    from .._native.sandbox import CancelledError
    from ..checking.watching import FileWatcher, WarmPrograms
    from .printer import start_new_screen

    os.stat(options.program)  # A mistyped path would be waited for forever.
    case_paths = options.cases or []
    # A pipe can be read only once, so cases are read again only if all lie on a disk.
    can_reread = all(os.path.isfile(path) or os.path.isdir(path) for path in case_paths)
    watcher = FileWatcher(options.program, case_paths if can_reread else [])
    request = _make_request(options, own_cases(options))
    with WarmPrograms(watcher) as programs:
        while True:
            try:
                if case_paths and can_reread:
                    request = _make_request(options, own_cases(options))
                report = _check_and_print(options, request, programs.open)
                # The search for a fix swallows Ctrl-C, which must still end the watch.
                if key_of(report.fix_note) == "report-search-interrupted":
                    raise KeyboardInterrupt
            except CancelledError:
                pass  # A save has outdated this check.
            except BrokenPipeError:
                raise
            except (OSError, ValueError) as error:
                report_error(error)
            if not options.json and not watcher.has_changed():
                waiting = translate("watch-waiting", path=options.program)
                print(f"\n{printable(waiting)}", flush=True)
            watcher.wait_for_save()
            if not options.json:
                start_new_screen()
