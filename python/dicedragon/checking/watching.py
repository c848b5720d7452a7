"""Checking a program again each time that it is saved.

`FileWatcher` notices a save, which also cancels the check under way. `WarmPrograms` keeps the
compilers and hosts of one check running for the next.
"""

from __future__ import annotations

import contextlib
import math
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._native import Case
from ..problems import Problem
from ..running.context import RunContext
from ..running.options import Options
from ..running.programs import Program, open_program
from ..sources import Source
from ..sources.files import Folder, is_source

POLL_SECONDS = 0.01
"""How often the files are looked at. A look at one takes microseconds, and works on any disk."""
REST_PER_LOOK = 20
"""A large folder is looked at less often: after a look, this many times as long passes."""
MAX_BUILDS = 20
"""After this many versions the tools start afresh, since each version leaves files with them."""


class _FileState(NamedTuple):
    """What changes when a file is written to, or replaced by another."""

    modified: int
    size: int
    inode: int


class FileWatcher:
    """Tells whether a program, its own modules or its cases have changed since `reset`."""

    def __init__(self, program: str, case_paths: Sequence[str]) -> None:
        self._program, self._case_paths = program, case_paths
        self._companions: list[str] = []
        self._next_look = 0.0
        self.reset()

    def reset(self) -> None:
        self._known = self._look()
        self._has_changed = False

    def add_companions(self, source: Source) -> None:
        """Watch the files that a program includes. In a folder, they are watched already."""
        if os.path.isdir(self._program):
            return
        folder = os.path.dirname(self._program)
        paths = [os.path.join(folder, path) for path, _ in source.companions]
        new_paths = [path for path in paths if path not in self._companions]
        self._known = self._known | _states(new_paths)
        self._companions += new_paths

    def has_changed(self) -> bool:
        """Cheap to call often, and from any thread."""
        if not self._has_changed and time.monotonic() >= self._next_look:
            self._next_look = math.inf  # One thread looks at a time.
            self._has_changed = self._look() != self._known
        return self._has_changed

    def wait_for_save(self) -> None:
        """Return once the files have changed and come to rest, since editors save in steps."""
        while not self.has_changed():
            time.sleep(POLL_SECONDS)
        while True:
            self.reset()
            time.sleep(POLL_SECONDS)
            if self._look() == self._known:
                return

    def _look(self) -> dict[str, _FileState]:
        started = time.monotonic()
        states = _states(self._paths())
        ended = time.monotonic()
        self._next_look = ended + max(POLL_SECONDS, REST_PER_LOOK * (ended - started))
        return states

    def _paths(self) -> Iterator[str]:
        if os.path.isdir(self._program):
            yield from filter(is_source, _files_below(self._program))
        else:
            yield self._program
        yield from self._companions
        for path in self._case_paths:
            yield from _files_below(path) if os.path.isdir(path) else [path]


def _files_below(folder: str) -> Iterator[str]:
    """The files in a folder, but for an editor's hidden ones and the report's own page."""
    for path in Folder(folder):
        if not os.path.basename(path).startswith(".") and not path.endswith(".html"):
            yield os.path.join(folder, path)


def _states(paths: Iterable[str]) -> dict[str, _FileState]:
    states = {}
    for path in paths:
        with contextlib.suppress(OSError):  # An editor may have moved it aside for a moment.
            status = os.stat(path)
            states[path] = _FileState(status.st_mtime_ns, status.st_size, status.st_ino)
    return states


class WarmPrograms(contextlib.ExitStack):
    """Opens each version of a program in the sandboxes of the first, while those suit it."""

    def __init__(self, watcher: FileWatcher) -> None:
        super().__init__()
        self._watcher = watcher
        self._first: Program | None = None
        self._opened_for: object = None
        self._builds = 0

    @contextlib.contextmanager
    def open(
        self, problem: Problem, source: Source, cases: Sequence[Case], options: Options
    ) -> Iterator[Program]:
        """As `open_program`, but a save cancels the runs."""
        self._watcher.add_companions(source)
        purpose = source.language, cases
        if self._first and purpose == self._opened_for and self._builds < MAX_BUILDS:
            self._builds += 1
            with self._first.with_source(source) as program:
                yield program
            return
        self._first = None
        self.close()
        context = RunContext(is_cancelled=self._watcher.has_changed)
        self._first = self.enter_context(open_program(problem, source, cases, options, context))
        self._opened_for, self._builds = purpose, 1
        yield self._first
