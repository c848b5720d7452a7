"""The folder, tools and confinement that one submission is built and run in."""

from __future__ import annotations

import contextlib
import itertools
import math
import os
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from .._native.files import decode
from .._native.sandbox import Outcome, Sandbox
from ..translation import translate
from . import cache, toolchain
from .runner import Cancelled, Files, Launch, Plan, Runner

Made = TypeVar("Made")

GUESTS = Path(__file__).with_name("guests")
COMPILING, COMPILER_MEGABYTES, FILE_SIZE = 60, 2048, 128 << 20
"""A compiler's limits."""
HOSTS = 4
"""How many of a kind a submission may have. More take longer to start than they save."""
RESERVE = 8192
"""MB that a program may set aside and never touch, as Java does for its stacks."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Terms(NamedTuple):
    """What holds for every run of a submission."""

    megabytes: float
    output: int
    jobs: int
    sanitize: bool
    confined: bool
    secret: Sequence[Path]
    cancelled: Cancelled
    commons: Commons | None


class Compiled(NamedTuple):
    succeeded: bool
    message: str
    folder: Path


class Workshop(contextlib.ExitStack):
    """When it is left, no process or file of it remains."""

    def __init__(self, needs: toolchain.Needs, terms: Terms) -> None:
        super().__init__()
        self.terms, self._needs = terms, needs
        self.tools, readable = toolchain.found(needs, terms.confined)
        self._deadline, self._serial = math.inf, itertools.count()
        self._hosts: list[Runner] = []
        self._kept: dict[Hashable, Any] = {}
        self._lock = threading.RLock()
        self._wanted: list[cache.Recipe] = []
        self.callback(cache.make_later, self._wanted)
        temporary = self.enter_context(tempfile.TemporaryDirectory(prefix="dicedragon-"))
        self._root = Path(temporary).resolve()
        # Programs read what is built, but not each other's streams beside it.
        self._built = self._root / "build"
        self._built.mkdir()
        readable = [*readable, self._built, *filter(None, [cache.root()])]
        self.confinement = toolchain.confinement(readable, terms.secret) if terms.confined else None
        self._hand_over(self._root, self._built)
        self.python = [toolchain.python(self.confinement), "-ISB", "-Xutf8"]

    @property
    def common(self) -> Workshop:
        """Where trusted tools stay up, which in a class is shared. No program may run there."""
        commons = self.terms.commons
        return commons.workshop(self._needs, self.terms) if commons else self

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """What all the builds here share."""
        with self._lock:
            if key not in self._kept:
                self._kept[key] = make()
            made: Made = self._kept[key]
            return made

    def is_cancelled(self) -> bool:
        return time.monotonic() > self._deadline or self.terms.cancelled()

    def before(self, deadline: float, work: Callable[[], Made]) -> Made:
        """Raises TimeoutError at the deadline, even in the midst of compiling."""
        self._deadline = deadline
        try:
            return work()
        except KeyboardInterrupt:
            raise TimeoutError if time.monotonic() > deadline else KeyboardInterrupt from None
        finally:
            self._deadline = math.inf

    def lay(self, files: Iterable[tuple[str, bytes]], folder: Path | None = None) -> Path:
        """Write files for programs to read, in a new folder unless one is given."""
        folder = folder or self._built / str(next(self._serial))
        for name, content in files:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            self._hand_over(path, *(it for it in path.parents if self._built in it.parents))
        return folder

    def guests(self, *names: str) -> Path:
        """A folder with copies of files that run inside a sandbox, where this package is hidden."""
        files = ((os.path.basename(name), (GUESTS / name).read_bytes()) for name in names)
        return self.once(names, lambda: self.lay(files))

    def cached(self, recipe: cache.Recipe) -> Path | None:
        """The folder that a recipe makes, if that is ready. If not, it is made for next time."""
        if not (folder := cache.ready(recipe)):
            self._wanted.append(recipe)
            if self.terms.commons:  # In a class, the next time is soon.
                cache.make_later([recipe])
        is_hidden = folder and self.confinement and not self.confinement.can_start(folder)
        return None if is_hidden else folder

    def run_tool(self, command: Sequence[str], files: Files = ()) -> Compiled:
        """Run a compiler, or another trusted tool, on untrusted files."""
        plan = self._plan(command, role="compiler", megabytes=COMPILER_MEGABYTES, reserve=0)
        sandbox = self._sandbox(self._built, plan._replace(output=FILE_SIZE))
        outcome = sandbox.run("", b"", files, COMPILING, self.is_cancelled)
        if outcome.ending == "time":
            raise OSError(translate("fault-compiler-slow", seconds=COMPILING))
        return Compiled(outcome.succeeded, decode(outcome.printed), sandbox.directory)

    def runner(self, command: Sequence[str], *, forks: bool = False, **changes: object) -> Runner:
        """For a program in a process of its own. It `forks` if it is a fork server already."""
        if self.confinement and not forks:
            command = [*self.python, str(self.guests("forks.py") / "forks.py"), *command]
        return self._runner(self._plan(command, **changes), self.terms.jobs)

    def host(
        self, name: str, command: Callable[[], Sequence[str]], most: int = HOSTS, **changes: object
    ) -> Runner | None:
        """The one runner of such hosts, where hosts can work. They start at once."""

        def started() -> Runner:
            count = min(most, self.terms.jobs)
            runner = self._runner(self._plan(command(), role="host", **changes), count)
            self._hosts.append(runner)
            for _ in range(count):
                self.meanwhile(lambda: self.ask(Launch(runner)))
            return runner

        can_work = not self.confinement or self.confinement.may_write
        return self.once(name, started) if can_work else None

    def stop_hosts(self) -> None:
        for host in self._hosts:
            host.stop()

    def ask(self, launch: Launch, stdin: bytes = b"") -> Outcome:
        """Have a host do a tool's work."""
        return launch.run(stdin, (), COMPILING, self.is_cancelled)

    def tried(self, launch: Launch, stdin: bytes = b"") -> Outcome | None:
        """As `ask`, for work that can be done in another way if the host does not start."""
        try:
            return self.ask(launch, stdin)
        except OSError:
            return None

    def meanwhile(self, work: Callable[[], object]) -> None:
        """Do on a spare core what will be needed soon. It is done again if it fails."""

        def attempt() -> None:
            with contextlib.suppress(OSError, KeyboardInterrupt):
                work()

        if self.terms.jobs > 1:
            thread = threading.Thread(target=attempt)
            thread.start()
            self.callback(thread.join)

    def require_room(self, size: int) -> None:
        """A full disk breaks right programs, so no failure is believed without this to spare."""
        try:
            with tempfile.TemporaryFile(dir=self._root) as probe:
                probe.write(bytes(size))
        except OSError:
            raise OSError(translate("fault-disk-full", folder=str(self._root.parent))) from None

    def without_our_paths(self, message: str) -> str:
        folders = r"(?:[\\/]build)?[\\/]\d+(?:[\\/]scratch(?:[\\/]work){0,2})?[\\/]"
        return re.sub(f"(?:file://)?{re.escape(str(self._root))}(?:{folders})?", "", message)

    def close(self) -> None:
        self._deadline = -math.inf
        super().close()

    def _plan(self, command: Sequence[str], **changes: object) -> Plan:
        needs, terms = self._needs, self.terms
        environment, calls = needs.environment, needs.calls
        plan = Plan(
            command, "program", environment, calls, terms.megabytes, RESERVE, terms.output, None
        )
        return plan._replace(**changes)  # type: ignore[arg-type]

    def _runner(self, plan: Plan, most: int) -> Runner:
        runner = Runner(lambda: self._sandbox(self._root, plan), most)
        self.callback(runner.stop)
        return runner

    def _sandbox(self, parent: Path, plan: Plan) -> Sandbox:
        return Sandbox(parent / str(next(self._serial)), plan, self.confinement)

    def _hand_over(self, *paths: Path) -> None:
        if user := self.confinement and self.confinement.user:
            for path in paths:
                shutil.chown(path, user)


class Commons(contextlib.ExitStack):
    """A workshop for each language's compilers, which serves all the submissions of a class."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs, self._lock = jobs, threading.Lock()
        self._shops: dict[toolchain.Needs, Workshop] = {}

    def workshop(self, needs: toolchain.Needs, terms: Terms) -> Workshop:
        with self._lock:
            if needs not in self._shops:
                ours = terms._replace(jobs=self._jobs, cancelled=lambda: False, commons=None)
                self._shops[needs] = Workshop(needs, ours)
                self.callback(self._shops[needs].close)
            return self._shops[needs]
