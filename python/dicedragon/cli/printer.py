"""Printing a report on stdout while it is being made.

The verdict is printed as soon as it is known, and the rest once the search for a fix has ended, so
that the report reads in its order. Meanwhile a terminal shows the rest without the fix.
"""

from __future__ import annotations

import os
import shutil
import sys

from .._native import width
from ..checking import Report, wording
from ..checking.blocks import as_text
from ..checking.progress import TerminalDisplay
from ..running.result import Result
from ..running.solution import Solution

SPARE_ROWS = 4
"""The rows of a terminal that a preview leaves for the verdict, the status and blank lines."""
_ERASE_ROWS_ABOVE = "\x1b[{}F\x1b[J"
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


class ReportPrinter(TerminalDisplay):
    """The display of `dicedragon check`, which also prints the report itself."""

    _preview_rows = 0
    _headline_so_far = ""
    """The verdict that has been printed, until the count of passes completes its line."""

    def __exit__(self, *exception: object) -> None:
        if self._headline_so_far:
            print(flush=True)
        super().__exit__(*exception)
        if self._preview_rows:
            print(_ERASE_ROWS_ABOVE.format(self._preview_rows), end="", flush=True)

    def show_failure(self, result: Result) -> None:
        self._draw_status("")
        self._headline_so_far = wording.headline(result.verdict, passed=None, total=0).text
        print(self._headline_so_far, end="", flush=True)

    def show_count(self, solution: Solution, results: list[Result], has_few_cases: bool) -> None:
        assert solution.source
        name, language = solution.problem.name, solution.language
        report = Report(name, language, results, None, None, [], [], has_few_cases=has_few_cases)
        self._draw_status("")
        headline = wording.report_headline(report.with_code(solution.source)).text
        print(headline.removeprefix(self._headline_so_far), flush=True)
        self._headline_so_far = ""

    def preview(self, report: Report) -> None:
        """Print as much as fits the screen, since what has scrolled away cannot be erased."""
        if not _can_redraw():
            return
        self._draw_status("")
        columns, rows = shutil.get_terminal_size()
        for line in ["", *as_text(wording.below_headline(report)).split("\n")]:
            line_rows = max(0, width(line.expandtabs()) - 1) // columns + 1
            if self._preview_rows + line_rows > rows - SPARE_ROWS:
                break
            print(line, flush=True)
            self._preview_rows += line_rows

    def finish(self, report: Report) -> None:
        print(f"\n{as_text(wording.below_headline(report))}", flush=True)

    def _draw_status(self, status: str) -> None:
        if not self._headline_so_far:  # A status would overwrite it.
            super()._draw_status(status)


def start_new_screen() -> None:
    """Set a report apart from the one before."""
    print(_CLEAR_SCREEN if _can_redraw() else "\n", end="", flush=True)


def _can_redraw() -> bool:
    """Whether stdout obeys escape codes. On Windows, only Windows Terminal is sure to."""
    if sys.platform == "win32" and "WT_SESSION" not in os.environ:
        return False
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
