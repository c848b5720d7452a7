"""The `%%check` cell magic."""

from __future__ import annotations

import os

from IPython.core.error import UsageError
from IPython.display import clear_output

from .checking import Report
from .checking.api import checked
from .checking.progress import Notebook, screen
from .problems import find_problem
from .running.options import Options
from .sources import Source
from .sources.check_magic import parse_header, with_blank_header
from .sources.companions import add_companions
from .sources.files import Folder
from .translation import translate


class _OwnCell(Notebook):
    """Nothing else writes to this cell, so no trace of the progress need be left."""

    def __exit__(self, *_: object) -> None:
        clear_output(wait=True)  # type: ignore[no-untyped-call]


def check_cell(line: str, cell: str) -> Report:
    """Check this cell as a program that reads stdin, or the file or folder whose path it holds.

    %%check PROBLEM [--language L] [--function NAME] [--time-limit S] [--memory-limit MB]
                    [--no-fix] [--no-sanitize]
    """
    try:
        return _check(line, cell)
    except (ValueError, OSError) as error:
        raise UsageError(str(error)) from None


def _check(line: str, cell: str) -> Report:
    given = vars(parse_header(line))
    problem, options = given.pop("problem"), Options(**given)
    if problem is None:
        raise ValueError(translate("notebook-no-problem"))
    solution: str | Source = cell.strip()
    if not os.path.exists(cell.strip()):
        text, language = with_blank_header(cell), options.language or "python"
        program = Source.from_text(
            translate("notebook-this-cell"), text, language, options.function
        )
        solution = add_companions(program, Folder(os.curdir))
    shown_on = screen()
    if isinstance(shown_on, Notebook):
        shown_on = _OwnCell(delay=0)
    return checked(find_problem(problem), solution, options, shown_on)
