"""A counter for long runs. It writes nothing unless stderr is a terminal."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def counter(total: int, things: str) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each thing is done."""
    stream = sys.stderr
    is_shown = stream is not None and stream.isatty()
    done, due, line = 0, time.monotonic() + 0.3, ""

    def advance() -> None:
        nonlocal done, due, line
        done += 1
        if is_shown and time.monotonic() > due:
            due, line = time.monotonic() + 0.1, f"{done} of {total} {things}"
            print(f"\r{line}", end="", file=stream, flush=True)

    try:
        yield advance
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=stream, flush=True)
