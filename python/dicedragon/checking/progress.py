"""What a terminal or a notebook shows while work goes on. Anywhere else, nothing is written."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from .._native import width
from ..translation import translate
from . import wording
from .blocks import as_text
from .report import Report


class Screen:
    """Shows nothing. Leaving a `with` takes away whatever a screen has shown."""

    def __init__(self, delay: float = 0.3) -> None:
        self._due = time.monotonic() + delay

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._draw("")

    def status(self, key: str, **arguments: object) -> None:
        """Cheap to call often."""
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.15
            self._draw(translate(key, **arguments))

    def counter(self, total: int, key: str) -> Callable[[], None]:
        """Gives a function to call as each thing is done."""
        done = iter(range(1, total))
        self.status(key, done=0, total=total)
        return lambda: self.status(key, done=next(done, total), total=total)

    def preview(self, report: Report) -> None:
        """The verdict is out, and the search for a fix begins."""

    def _draw(self, status: str) -> None:
        pass


class Terminal(Screen):
    """A line on stderr, if that is a terminal."""

    _columns = 0

    def _draw(self, status: str) -> None:
        if (status or self._columns) and sys.stderr is not None and sys.stderr.isatty():
            blank = " " * self._columns
            self._columns = width(status) + len("^C") if status else 0
            print(f"\r{blank}\r{status}", end="", file=sys.stderr, flush=True)


class Printer(Terminal):
    """Prints the report as soon as there is one, and the fix after it."""

    _printed: Report | None = None

    def preview(self, report: Report) -> None:
        self._draw("")
        print(report, flush=True)
        self._printed = report

    def finish(self, report: Report) -> None:
        if self._printed is None:
            print(report)
        elif remedy := as_text(wording.remedy(report)):
            print(f"\n{remedy}")


class Notebook(Screen):
    """Outputs that are updated in place. Graders count anything on stderr as a failure."""

    _status: Any = None
    _report: Any = None

    def __exit__(self, *_: object) -> None:
        for handle in filter(None, (self._report, self._status)):
            handle.update(
                {}, raw=True
            )  # An output cannot be removed, but with no data it has no box.

    def preview(self, report: Report) -> None:
        from IPython.display import display

        self._due = 0
        self.status("progress-fix", seconds=0)
        self._report = display(report, display_id=True)  # type: ignore[no-untyped-call]

    def _draw(self, status: str) -> None:
        from IPython.display import display

        if self._status is None:
            self._status = display({"text/plain": status}, raw=True, display_id=True)  # type: ignore[no-untyped-call]
        else:
            self._status.update({"text/plain": status}, raw=True)


def screen() -> Screen:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return Notebook(delay=1.0) if hasattr(shell, "kernel") else Terminal()


@contextlib.contextmanager
def counter(total: int, things: str) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each thing is done. `progress-THINGS` is the key of its words."""
    shown_on = screen()
    with shown_on:
        yield shown_on.counter(total, f"progress-{things}")
