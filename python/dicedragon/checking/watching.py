"""Checking a program again each time that it is saved.

`FileWatcher` notices a save, which also cancels the check under way. `WarmPrograms` keeps the
compiler and interpreter processes of one check running for the next.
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
"""How often the files are scanned. Scanning one takes microseconds, and works on any disk."""
IDLE_TO_SCAN_RATIO = 20
"""The next scan waits this many times as long as the last took, to use at most 5% of a core."""
MAX_BUILDS = 20
"""After this many builds the sandboxes are made anew, since each build leaves files in them."""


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
        self._next_scan = 0.0
        self.reset()

    def reset(self) -> None:
        self._known = self._scan()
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
        """Return whether a file has changed. It is cheap to call often, and from any thread."""
        if not self._has_changed and time.monotonic() >= self._next_scan:
            self._next_scan = math.inf  # One thread scans at a time.
            self._has_changed = self._scan() != self._known
        return self._has_changed

    def wait_for_save(self) -> None:
        """Return once the files have changed and come to rest, since editors save in steps."""
        while not self.has_changed():
            time.sleep(POLL_SECONDS)
        while True:
            self.reset()
            time.sleep(POLL_SECONDS)
            if self._scan() == self._known:
                return

    def _scan(self) -> dict[str, _FileState]:
        started = time.monotonic()
        states = _states(self._paths())
        ended = time.monotonic()
        self._next_scan = ended + max(POLL_SECONDS, IDLE_TO_SCAN_RATIO * (ended - started))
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
    """Yield the files in a folder, but for an editor's hidden ones and the report's own page."""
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
    """Opens each version of a program in the sandboxes of the first.

    It starts afresh when the language or the cases change.
    """

    def __init__(self, watcher: FileWatcher) -> None:
        super().__init__()
        self._watcher = watcher
        self._first: Program | None = None
        self._reuse_key: object = None
        self._builds = 0

    @contextlib.contextmanager
    def open(
        self, problem: Problem, source: Source, cases: Sequence[Case], options: Options
    ) -> Iterator[Program]:
        """Open a program as `open_program` does, except that a save cancels its runs."""
        self._watcher.add_companions(source)
        reuse_key = source.language, cases
        if self._first and reuse_key == self._reuse_key and self._builds < MAX_BUILDS:
            self._builds += 1
            with self._first.with_source(source) as program:
                yield program
            return
        self._first = None
        self.close()
        context = RunContext(is_cancelled=self._watcher.has_changed)
        self._first = self.enter_context(open_program(problem, source, cases, options, context))
        self._reuse_key, self._builds = reuse_key, 1
        yield self._first
