"""Running one command again and again, in a few sandboxes at once."""

from __future__ import annotations

import queue
import signal
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ..._native.sandbox import CancelledError, Outcome, Sandbox
from ...translation import translate
from ..parallel import IsCancelled

Contents = Mapping[str, bytes]
"""What to write into some files, by their relative paths."""
NO_FILES: Contents = MappingProxyType({})
WARM_UP_SECONDS = 1.0
"""The time for a first run that is thrown away. macOS scans a new executable for up to 0.4 s."""


def retry_once(run: Callable[[], Outcome]) -> Outcome:
    """Make a run, and repeat it if the machine killed it, as it does when it is out of memory.

    A second such fault raises OSError, so that it never becomes a verdict.
    """

    def run_or_raise() -> Outcome:
        outcome = run()
        if outcome.ending == "signal" and outcome.code == getattr(signal, "SIGKILL", None):
            raise OSError(translate("fault-killed"))
        return outcome

    try:
        return run_or_raise()
    except OSError:
        return run_or_raise()


class Runner:
    """A pool of sandboxes for one command. Each is made when it is first needed.

    With `needs_warm_up`, an untimed run comes first, since macOS and Windows may hold up the first
    launch of a new executable to scan it for malware.
    """

    def __init__(self, make_sandbox: Callable[[], Sandbox], size: int, needs_warm_up: bool) -> None:
        self._make_sandbox = make_sandbox
        self._needs_warm_up, self._warm_up_lock = needs_warm_up, threading.Lock()
        self._open: list[Sandbox] = []
        # The sandbox that was used last is used next, so that single runs start only one server.
        self._idle: queue.LifoQueue[Sandbox | None] = queue.LifoQueue()
        for _ in range(size):
            self._idle.put(None)

    def start_fork_server(self) -> None:
        """Start the fork server that the first run will use, if runs have one."""
        sandbox = self._idle.get()
        try:
            sandbox = self._ensure_open(sandbox)
            sandbox.start_fork_server()
        finally:
            self._idle.put(sandbox)

    def run(
        self, request: str, stdin: bytes, files: Contents, seconds: float, is_cancelled: IsCancelled
    ) -> Outcome:
        sandbox = self._idle.get()
        try:
            if is_cancelled():
                raise CancelledError
            sandbox = self._ensure_open(sandbox)
            contents = list(files.items())
            with self._warm_up_lock:
                if self._needs_warm_up:
                    sandbox.run(request, stdin, contents, WARM_UP_SECONDS, is_cancelled)
                    self._needs_warm_up = False
            return sandbox.run(request, stdin, contents, seconds, is_cancelled)
        finally:
            self._idle.put(sandbox)

    @property
    def scratch_folders(self) -> list[Path]:
        """The folders that its runs could write in."""
        return [sandbox.scratch_folder for sandbox in self._open]

    def stop(self) -> None:
        """End its processes. A later run starts anew, in another folder."""
        while self._open:
            self._open.pop().close()

    def _ensure_open(self, sandbox: Sandbox | None) -> Sandbox:
        """The sandbox, or a new one in its place if it was never made or has been closed."""
        if sandbox is None or sandbox not in self._open:
            sandbox = self._make_sandbox()
            self._open.append(sandbox)
        return sandbox


class Launch(NamedTuple):
    """A way to start one program."""

    runner: Runner
    request: str = ""
    """The line that tells a host what to run."""
    files: Contents = NO_FILES
    """What the working directory must hold."""

    @classmethod
    def in_host(cls, host: Runner, *request: object) -> Launch:
        return cls(host, "\t".join(map(str, request)))

    def run(
        self,
        stdin: bytes,
        seconds: float,
        is_cancelled: IsCancelled,
        more_files: Contents = NO_FILES,
    ) -> Outcome:
        files = {**more_files, **self.files}
        return retry_once(
            lambda: self.runner.run(self.request, stdin, files, seconds, is_cancelled)
        )
