"""What a terminal or a notebook shows while a check or a grading goes on.

A `Display` is told each stage of the work. `current_display` picks the one that suits the
surroundings, and where nobody is watching, that one writes nothing.
"""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from .._native import width
from ..running.result import Result
from ..running.solution import Solution
from ..translation import translate
from .report import Report

TERMINAL_DELAY_SECONDS = 0.3
"""Work that ends sooner shows no status, which would only flicker."""
NOTEBOOK_DELAY_SECONDS = 1.0
"""This is longer than in a terminal, since each status leaves an empty output in the saved file."""
REDRAW_SECONDS = 0.15
"""A status changes no faster than it can be read."""


class Display:
    """The base class, which shows nothing. A subclass clears its output when its `with` ends."""

    def __init__(self, delay: float = TERMINAL_DELAY_SECONDS) -> None:
        self._next_draw = time.monotonic() + delay

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._draw_status("")

    def status(self, key: str, **arguments: object) -> None:
        """Say what is being done. It is cheap to call often."""
        if time.monotonic() >= self._next_draw:
            self._next_draw = time.monotonic() + REDRAW_SECONDS
            self._draw_status(translate(key, **arguments))

    def counter(self, total: int, key: str) -> Callable[[], None]:
        """Return a function to call as each of `total` things is done."""
        # `next` is atomic, so threads can share this. Once it has ended, the count is `total`.
        counts = iter(range(1, total))
        self.status(key, done=0, total=total)
        return lambda: self.status(key, done=next(counts, total), total=total)

    def show_failure(self, result: Result) -> None:
        """Take the failure that decides the verdict, while other cases are still to be run."""

    def show_count(self, solution: Solution, results: list[Result], has_few_cases: bool) -> None:
        """Take the results of all the cases, before a failure is explained."""

    def preview(self, report: Report) -> None:
        """Take the report so far, when the search for a fix begins."""

    def _draw_status(self, status: str) -> None:
        pass


class TerminalDisplay(Display):
    """Shows one line of status on stderr, if that is a terminal."""

    _used_columns = 0

    def _draw_status(self, status: str) -> None:
        if (status or self._used_columns) and sys.stderr is not None and sys.stderr.isatty():
            blank = " " * self._used_columns
            # The terminal echoes an interrupt after the status, and that must be wiped too.
            self._used_columns = width(status) + len("^C") if status else 0
            print(f"\r{blank}\r{status}", end="", file=sys.stderr, flush=True)


class NotebookDisplay(Display):
    """Updates a cell's outputs in place. Notebook graders fail a cell that writes to stderr."""

    _status_output: Any = None
    _preview_output: Any = None

    def __exit__(self, *_: object) -> None:
        # An output cannot be removed, but one without data takes no room.
        for output in filter(None, (self._preview_output, self._status_output)):
            output.update({}, raw=True)

    def preview(self, report: Report) -> None:
        self._next_draw = 0
        self.status("progress-fix", seconds=0)
        # The attribute lets the final report's player go on from this one's; see player.js.
        html = f"<div data-preview>{report._repr_html_()}</div>"
        self._preview_output = _add_output({"text/plain": str(report), "text/html": html})

    def _draw_status(self, status: str) -> None:
        if self._status_output is None:
            self._status_output = _add_output({"text/plain": status})
        else:
            self._status_output.update({"text/plain": status}, raw=True)


def _add_output(data: dict[str, str]) -> Any:
    from IPython.display import display

    return display(data, raw=True, display_id=True)  # type: ignore[no-untyped-call]


def current_display() -> Display:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    is_notebook = hasattr(shell, "kernel")
    return NotebookDisplay(NOTEBOOK_DELAY_SECONDS) if is_notebook else TerminalDisplay()


@contextlib.contextmanager
def counter(total: int, things: str) -> Iterator[Callable[[], None]]:
    """Yield a function to call as each thing is done. The status has the key `progress-THINGS`."""
    display = current_display()
    with display:
        yield display.counter(total, f"progress-{things}")
