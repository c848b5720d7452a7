"""Running one command again and again, in a few sandboxes at once."""

from __future__ import annotations

import queue
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from .._native.sandbox import Outcome, Sandbox

Files = Sequence[tuple[str, bytes]]
Cancelled = Callable[[], bool]


class Plan(NamedTuple):
    """What a sandbox runs. `src/sandbox/mod.rs` describes each field."""

    command: Sequence[str]
    role: Literal["compiler", "program", "host"]
    environment: Sequence[tuple[str, str]]
    calls: Sequence[str]
    megabytes: float
    reserve: float
    output: int
    warning: int | None


class Runner:
    """Its sandboxes are made when they are first needed."""

    def __init__(self, make: Callable[[], Sandbox], most: int) -> None:
        self._make = make
        self._made: list[Sandbox] = []
        # Last in, first out, so that single runs do not start a second server.
        self._idle: queue.LifoQueue[Sandbox | None] = queue.LifoQueue()
        for _ in range(most):
            self._idle.put(None)

    def run(
        self, request: str, stdin: bytes, files: Files, seconds: float, cancelled: Cancelled
    ) -> Outcome:
        sandbox = self._idle.get()
        try:
            if cancelled():
                raise KeyboardInterrupt
            if sandbox is None or sandbox not in self._made:
                self._made.append(sandbox := self._make())
            return sandbox.run(request, stdin, files, seconds, cancelled)
        finally:
            self._idle.put(sandbox)

    @property
    def directories(self) -> list[Path]:
        """Where it has run."""
        return [sandbox.directory for sandbox in self._made]

    def stop(self) -> None:
        """End its processes. A later run starts anew, in another folder."""
        while self._made:
            self._made.pop().close()


class Launch(NamedTuple):
    """A way to start one program."""

    runner: Runner
    request: str = ""
    """What a host is asked."""
    files: Files = ()
    """What the working directory must hold."""

    @classmethod
    def within(cls, host: Runner, *words: object) -> Launch:
        return cls(host, "\t".join(map(str, words)))

    def run(
        self, stdin: bytes, names: Sequence[str], seconds: float, cancelled: Cancelled
    ) -> Outcome:
        """The input is also laid in the working directory under those `names`."""
        files = [*((name, stdin) for name in names), *self.files]
        return self.runner.run(self.request, stdin, files, seconds, cancelled)
