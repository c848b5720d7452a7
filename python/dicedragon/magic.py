"""The `%%check` cell magic, which `%load_ext dicedragon` adds to a notebook."""

from __future__ import annotations

import os
from dataclasses import replace

from IPython.core.error import UsageError
from IPython.display import clear_output

from .checking import Report
from .checking.pipeline import CheckRequest, run_check
from .checking.progress import NotebookDisplay, current_display
from .problems import Problem, open_problem
from .running.options import Options
from .sources import Source
from .sources.check_magic import parse_header, with_blank_header
from .sources.companions import add_companions
from .sources.files import Folder
from .translation import translate, using_locale


class _CellDisplay(NotebookDisplay):
    """Nothing else writes to a `%%check` cell, so its outputs can be cleared for the report."""

    def __exit__(self, *_: object) -> None:
        clear_output(wait=True)  # type: ignore[no-untyped-call]


def check_cell(line: str, cell: str) -> Report:
    """Check this cell as a program that reads stdin, or the file or folder whose path it holds.

    %%check PROBLEM [--hint] [--no-fix] [--locale en|ko] [--language L] [--function NAME]
                    [--time-limit S] [--memory-limit MB] [--no-sanitize]
    """
    try:
        header = vars(parse_header(line))
        problem, locale = header.pop("problem"), header.pop("locale")
        with using_locale(locale):
            report = _check(problem, cell, Options(**header))
    except (ValueError, OSError) as error:
        raise UsageError(str(error)) from None
    # The notebook shows the report only after this function has returned.
    return replace(report, locale=locale)


def _check(problem: str | None, cell: str, options: Options) -> Report:
    if problem is None:
        raise ValueError(translate("notebook-no-problem"))
    display = current_display()
    if isinstance(display, NotebookDisplay):
        display = _CellDisplay(delay=0)
    opened = open_problem(problem)
    request = CheckRequest(opened, _solution_in(cell, opened, options), options)
    return run_check(request, display)


def _solution_in(cell: str, problem: Problem, options: Options) -> str | Source:
    if os.path.exists(cell.strip()):
        return cell.strip()
    name, language = translate("notebook-this-cell"), options.language or "python"
    source = Source.from_text(name, with_blank_header(cell), language, options.function)
    return add_companions(source, Folder(os.curdir, problem.secret_paths))
