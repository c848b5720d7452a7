"""Checking a Python program's syntax, and starting it."""

from __future__ import annotations

import re
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

from ....translation import Phrase, translate
from ...result import Result
from ...sandboxes.confinement import python_executable
from ...sandboxes.runner import Launch, Runner
from ..build import Allowance, Location, read_guests
from ..interpreted import InterpretedBuild
from .guests.launcher import STATELESS_MODULES

GUESTS = Path(__file__).with_name("guests")
_FUNCTIONS = Path(__file__).parents[2] / "functions"

_MISSING = r"(?:cannot import name|has no attribute) '(?:{})'"
SIGNS_OF_NEWER_PYTHON = {
    (3, 11): [r"except\s*\*", _MISSING.format("cbrt|exp2|Self|StrEnum|Never")],
    (3, 12): [
        "f-string expression part cannot include",
        r"""\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*\1(?:(?!\1).)*\1[^}]*\}[\s\S]*SyntaxError""",
        r"(?m)^\s*(?:type \w+(?:\[.*\])? =|(?:def|class) \w+\[)[\s\S]*SyntaxError",
        _MISSING.format("batched|sumprod|override"),
    ],
    (3, 13): [_MISSING.format("fma"), r"module 'copy' has no attribute 'replace'"],
    (3, 14): [_MISSING.format("heappush_max|heappop_max|heapify_max|Placeholder")],
}
"""How an older Python complains of what each version added."""
TRACEBACK_TAIL_CHARACTERS = 1000
"""How much of the end of stderr is searched for those signs: the last frame and the error."""
STARTUP_SECONDS = 0.05
"""About what Python takes to start on Windows, which is the slowest."""
_NAMES_THAT_NEED_A_PROCESS = {
    *("eval", "exec"),  # These may import any module.
    *("addaudithook", "setprofile", "settrace"),  # A hook would stay for the next case.
    "__del__",  # What it does at the end depends on the order in which the interpreter shuts down.
}
"""A program that has one of these names may not behave in a host as it does alone."""
_DEBUGGER_CALLS = ("breakpoint", "set_trace")
_DEBUGGER_SIGNS = re.compile(r"\(Pdb\)|BdbQuit|[\\/](?:pdb|bdb)\.py")


class PythonBuild(InterpretedBuild):
    """A Python program, which `guests/launcher.py` starts.

    Its cases run in a host. Where there is a fork server, which is nearly as quick, a program that
    could leave something behind in a host gets a fork of a started interpreter for each case.
    """

    language = "python"
    time_allowance = Allowance(factor=3, extra=2)
    memory_allowance = Allowance(factor=2, extra=32)
    reading_pattern = r"input|stdin|open|read"
    out_of_memory_pattern = r"(?m)^MemoryError\b.*\s*\Z"
    missing_module_pattern = r"No module named '([^'\n]{1,80})'"
    trim_call = "strip()"

    def compile(self) -> None:
        sandboxes = self.sandboxes
        guests = read_guests(GUESTS, "launcher.py", "host.py")
        guests |= read_guests(_FUNCTIONS, "calling.py")
        self._guests = sandboxes.directory.write_once(guests)
        self._python = [python_executable(sandboxes.confinement), "-ISB", "-Xutf8"]
        self.folder = sandboxes.directory.write(self.contents())

        launcher = [*self._python, str(self._guests / "launcher.py")]
        job = ["run"]
        if sandboxes.confinement:
            job = ["serve", str(sandboxes.fork_server_folder / "fork_server.so")]
        command = [*launcher, *job, str(self.folder / self.main_file), *self.arguments()]
        runner = sandboxes.program_runner(
            command, self.limits, traceback_signal=signal.SIGTERM, is_fork_server=True
        )
        self.launch = Launch(runner)
        sandboxes.start_early(runner.start_fork_server)
        if not sandboxes.confinement:
            self.startup_seconds = STARTUP_SECONDS

        needs_forks = sandboxes.confinement and not self._suits_a_host()
        host = None if needs_forks else self.host()
        self.hosted_launch = self.launch_in_host(host, self.main_file) if host else None
        self.check_syntax(host, [*launcher, "compile"])

    def arguments(self) -> list[str]:
        """For a function, its name and the numbers of parameters that it may have."""
        if self.source.function is None:
            return []
        return [self.source.function, *(str(len(names)) for names in self.problem.signatures)]

    def host(self) -> Runner | None:
        # An interpreter waits for its threads only once, so a host cannot serve a program with any.
        if any("threading" in outline.name_counts() for outline in self.source.outlines):
            return None
        command = [*self._python, str(self._guests / "host.py")]
        return self.sandboxes.host_runner(
            "python", lambda: command, self.limits, traceback_signal=signal.SIGTERM
        )

    def locate_error(self, message: str) -> Location | None:
        """The innermost frame, which is last in an error's traceback and first in a timeout's."""
        locations = list(self.locations_in(message))
        if not locations:
            return None
        return locations[0] if "most recent call first" in message else locations[-1]

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if failure is not None:
            yield from self._note_on_newer_python(failure)
            yield from self._note_on_debugger(failure)

    def _suits_a_host(self) -> bool:
        """Whether the program uses only what a host can imitate, and undo after a case."""
        outlines = self.source.outlines
        names = {name for outline in outlines for name in outline.name_counts()}
        paths = (path for outline in outlines for path in outline.imported_paths())
        standard_imports = {path.removesuffix(".py") for path in paths} & sys.stdlib_module_names
        return standard_imports <= STATELESS_MODULES and not names & _NAMES_THAT_NEED_A_PROCESS

    def _note_on_debugger(self, failure: Result) -> Iterator[Phrase]:
        if _DEBUGGER_SIGNS.search(failure.output + failure.stderr):
            names = self.source.outline.name_counts()
            if call := next((name for name in _DEBUGGER_CALLS if name in names), None):
                yield translate("note-debugger", name=call)

    def _note_on_newer_python(self, failure: Result) -> Iterator[Phrase]:
        complaint = failure.stderr[-TRACEBACK_TAIL_CHARACTERS:]
        for version, signs in SIGNS_OF_NEWER_PYTHON.items():
            if sys.version_info < version and any(re.search(sign, complaint) for sign in signs):
                needed, ours = "{}.{}".format(*version), "{}.{}".format(*sys.version_info)
                yield translate("note-newer-python", needed=needed, ours=ours)
