"""Making the sandboxes of one program, all with the same tools, folder and confinement."""

from __future__ import annotations

import contextlib
import dataclasses
import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ..._native.files import decode
from ..._native.sandbox import CancelledError, Outcome, Sandbox, fork_server_files
from ...translation import translate
from ..context import RunContext
from ..parallel import never_cancelled
from . import cache
from .build_directory import FREE_BYTES_TO_COMPILE, BuildDirectory
from .confinement import best_confinement
from .runner import NO_FILES, Contents, Launch, Runner, retry_once
from .toolchain import Toolchain

TOOL_SECONDS = 60
"""A compiler's time limit, many times what the heaviest real program takes."""
MAX_HOSTS = 4
"""How many hosts of a kind one program may have. More take longer to start than they save."""

_MACHINE_FAULT = (
    r"(?m)^[^\s:]{1,200}: (?:fatal |internal compiler )?error: "
    r".{0,200}(?:Killed|Terminated|cannot execute|unable to execute).*"
    r"|^\S.{0,300}No space left on device.*"
)
"""Matches a compiler's report that one of its subprocesses was killed or could not run. Such a line
starts with a tool's name, but an error in the source starts with a file and a line."""


class Limits(NamedTuple):
    """What a process may use. Time is not among them, since it differs from run to run."""

    megabytes: float
    output_bytes: int
    reserved_megabytes: float = 8192
    """What it may set aside beyond `megabytes` and never touch, as Java does for its stacks."""


TOOL_LIMITS = Limits(megabytes=2048, output_bytes=128 << 20, reserved_megabytes=0)
"""A compiler's limits, which leave room for a batch of a hundred candidates."""


class Command(NamedTuple):
    """What a sandbox runs. `src/sandbox/mod.rs` describes each field."""

    arguments: Sequence[str]
    role: Literal["tool", "program", "host"]
    environment: Sequence[tuple[str, str]]
    limits: Limits
    traceback_signal: int | None = None


class ToolResult(NamedTuple):
    succeeded: bool
    message: str
    folder: Path
    """Where the files are that it has made."""


class SandboxFactory(contextlib.ExitStack):
    """Runs one program's tools and makes its runners. Closing it leaves no process or file."""

    def __init__(self, toolchain: Toolchain, context: RunContext) -> None:
        super().__init__()
        self.context, self._toolchain = context, toolchain
        self.tools, tool_paths = toolchain.find(context.confined)
        self._is_closing = False
        self._early_threads: list[threading.Thread] = []
        self._hosts: dict[str, Runner] = {}
        self._hosts_lock = threading.RLock()
        self._missing_recipes: list[cache.Recipe] = []
        self.callback(cache.make_in_background, self._missing_recipes)
        self.directory = BuildDirectory()
        self.callback(self.directory.remove)

        self.confinement = None
        if context.confined:
            readable = [*map(Path, tool_paths), self.directory.readable]
            if cache_folder := cache.root():
                readable.append(cache_folder)
            self.confinement = best_confinement(readable, context.secret_paths)
        if self.confinement and self.confinement.user:
            self.directory.give_to(self.confinement.user)
        self._environment = toolchain.environment(confined=self.confinement is not None)

    def close(self) -> None:
        self._is_closing = True
        try:
            # These threads end first, so that none starts a process after its runner has stopped.
            for thread in self._early_threads:
                thread.join()
        finally:
            super().close()

    def is_cancelled(self) -> bool:
        return self._is_closing or self.context.is_cancelled()

    @property
    def for_tools(self) -> SandboxFactory:
        """The factory in which to start the hosts of trusted tools, such as a compiler's.

        When grading, all submissions share it, so no program may run there.
        """
        shared = self.context.shared_tools
        return shared.factory(self._toolchain, self.context) if shared else self

    def cached(self, recipe: cache.Recipe) -> Path | None:
        """The folder that a recipe makes, if that is ready. If not, it is made for next time."""
        entry = cache.find(recipe)
        if entry is None:
            self._missing_recipes.append(recipe)
            if self.context.shared_tools:  # When grading, the next submission needs it.
                cache.make_in_background([recipe])
        elif self.confinement and not self.confinement.can_reach(entry):
            return self.directory.copy_once(entry)
        return entry

    def run_tool(self, arguments: Sequence[str], files: Contents = NO_FILES) -> ToolResult:
        """Run a compiler, or another trusted tool, on untrusted files.

        A failure is the files' fault. If it may be the machine's, this raises OSError.
        """
        command = Command(arguments, "tool", self._environment, TOOL_LIMITS)
        sandbox = Sandbox(self.directory.new_readable_folder(), command, self.confinement)

        def run() -> Outcome:
            outcome = sandbox.run("", b"", list(files.items()), TOOL_SECONDS, self.is_cancelled)
            if not outcome.succeeded and (fault := re.search(_MACHINE_FAULT, outcome.stderr)):
                self.directory.require_free_space(FREE_BYTES_TO_COMPILE)
                raise OSError(translate("fault-compiler-broken-off", said=fault[0].strip()))
            return outcome

        outcome = retry_once(run)
        if outcome.ending == "time":
            raise OSError(translate("fault-compiler-slow", seconds=TOOL_SECONDS))
        return ToolResult(outcome.succeeded, decode(outcome.printed), sandbox.working_directory)

    @property
    def fork_server_folder(self) -> Path:
        """The folder that holds `fork_server` and its library `fork_server.so`, on Linux only."""
        return self.directory.write_once(fork_server_files())

    def program_runner(
        self,
        arguments: Sequence[str],
        limits: Limits,
        *,
        traceback_signal: int | None = None,
        is_fork_server: bool = False,
        is_new_executable: bool = False,
    ) -> Runner:
        """A runner that starts a program in a process of its own each time.

        Confined runs are forks of a fork server, so any other command is wrapped in one.
        """
        if self.confinement and not is_fork_server:
            arguments = [str(self.fork_server_folder / "fork_server"), "exec", *arguments]
        command = Command(arguments, "program", self._environment, limits, traceback_signal)
        needs_warm_up = is_new_executable and not self.confinement
        return self._runner(command, self.context.jobs, needs_warm_up)

    def host_runner(
        self,
        name: str,
        make_arguments: Callable[[], Sequence[str]],
        limits: Limits,
        *,
        traceback_signal: int | None = None,
        max_hosts: int = MAX_HOSTS,
    ) -> Runner | None:
        """The one runner for the hosts of that name, which begin to start at once.

        Returns None where a program may open no file for writing, as a host must.
        """
        if self.confinement and not self.confinement.may_write:
            return None
        with self._hosts_lock:
            if name not in self._hosts:
                arguments, count = make_arguments(), min(max_hosts, self.context.jobs)
                command = Command(arguments, "host", self._environment, limits, traceback_signal)
                runner = self._hosts[name] = self._runner(command, count)
                # An empty request only starts a host.
                for _ in range(count):
                    self.start_early(lambda: self.ask_host(Launch(runner)))
            return self._hosts[name]

    def ask_host(self, launch: Launch, stdin: bytes = b"") -> Outcome | None:
        """Have a host do a tool's work. Returns None if it does not start, and the caller then runs
        the tool itself."""
        try:
            return launch.run(stdin, TOOL_SECONDS, self.is_cancelled)
        except OSError:
            return None

    def stop_hosts(self) -> None:
        for host in self._hosts.values():
            host.stop()

    def start_early(self, work: Callable[[], object]) -> None:
        """Begin on a spare core what will be needed soon. Errors are ignored here, since the call
        that needs the result repeats the work and raises then."""

        def attempt() -> None:
            with contextlib.suppress(OSError, CancelledError):
                work()

        if self.context.jobs > 1:
            thread = threading.Thread(target=attempt)
            thread.start()
            self._early_threads.append(thread)

    def _runner(self, command: Command, size: int, needs_warm_up: bool = False) -> Runner:
        def make_sandbox() -> Sandbox:
            return Sandbox(self.directory.new_private_folder(), command, self.confinement)

        runner = Runner(make_sandbox, size, needs_warm_up)
        self.callback(runner.stop)
        return runner


class SharedTools(contextlib.ExitStack):
    """A factory for each language's compilers, which serves one program after another."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs, self._lock = jobs, threading.Lock()
        self._factories: dict[Toolchain, SandboxFactory] = {}

    def factory(self, toolchain: Toolchain, context: RunContext) -> SandboxFactory:
        with self._lock:
            if toolchain not in self._factories:
                own_context = dataclasses.replace(
                    context, jobs=self._jobs, is_cancelled=never_cancelled, shared_tools=None
                )
                self._factories[toolchain] = SandboxFactory(toolchain, own_context)
                self.callback(self._factories[toolchain].close)
            return self._factories[toolchain]
