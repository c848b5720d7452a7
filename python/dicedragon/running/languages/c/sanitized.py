"""The second build of a C or C++ program, which finds memory errors and unset variables.

`batch` and `sanitizer_report` are imported only after a failure, so that a pass is known sooner.
"""

from __future__ import annotations

import os
import re
import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...._native.repair import find_unset_variables
from ...._native.sandbox import Outcome
from ....sources.source import outline_of
from ....translation import Phrase, translate
from ...result import OVER_A_LIMIT, Result, Verdict
from ...sandboxes.build_directory import FREE_BYTES_TO_COMPILE, FREE_BYTES_TO_RUN
from ...sandboxes.runner import Launch
from ..build import Allowance, Build, Location, Rerun, read_guests
from .compiler import Compiler
from .flags import (
    CPP17,
    GUESTS,
    HAS_SANITIZERS,
    SANITIZED_FLAG_SETS,
    WINDOWS_STACK_TRACE,
    WINDOWS_TRACING_FLAGS,
    WITHOUT_SUBSCRIPT_CHECKS,
    C,
    Dialect,
)

TIME_ALLOWANCE = Allowance(factor=20, extra=2)
"""The seconds that a sanitized run gets, from the ordinary run's time. It is unoptimized too, and
has been seen to take ten times as long."""
SECONDS_TO_FIND_A_LOOP = 0.2
"""A run that was too slow is repeated only for this long, to see where it is."""
MAX_HANGS = 2
"""After so many wrong answers whose sanitized run hung, further wrong answers get no such run.
Each costs seconds and shows nothing, as when a loop's count is never given a value. A case that
passes always gets one, so that marks do not depend on the order in which cases finish."""
FAILED_START_SECONDS = 0.1
"""A sanitized run that dies sooner than this, and at no line of the program, could not start."""
MAX_FRAMES = 40
"""How deep a stack trace is searched for the program's own lines."""
MAX_SUSPECTS = 60
"""How many variables without a first value are tried. Each costs a run."""
DETERMINISM_RUNS = 3
"""How many reruns must print the same before a change is blamed on a variable."""

_FILL_PATTERN = re.compile(r"fefefe|16843010|aaaaaa|1431655766")
"""GCC fills an unset variable with 0xFE, and Clang with 0xAA. These are such values in an address,
and as an `int` without its sign."""
_NAMED_FRAME = re.compile(r"(?m)^.*runtime error:.*|^ +#\d+ .*")
_FRAME_ADDRESS = re.compile(r"(?:#\d+ |Main\.exe\+)(0x[0-9a-f]{1,8})\b")


class _Compiled(NamedTuple):
    path: Path
    flags: Sequence[str]
    launch: Launch
    allows_end_addresses: bool


class _Variable(NamedTuple):
    name: str
    line: int


class SanitizedBuild:
    """Runs a program's cases again with sanitizers, and explains what they find.

    It is compiled when it is first needed, and may be used from several threads.
    """

    def __init__(self, build: Build, dialect: Dialect, units: Sequence[str]) -> None:
        self._build, self._sandboxes = build, build.sandboxes
        self._dialect, self._units = dialect, units
        self._may_change_verdicts = build.sanitize and HAS_SANITIZERS
        self._lock = threading.RLock()
        self._compiled: _Compiled | None = None
        self._is_unavailable = False
        self._has_run = False
        self._hangs = 0
        self._allows_end_addresses = False
        """Whether a subscript that only computes an address is compiled without its check."""
        self._has_ordinary_failure = False
        """Whether the ordinary build has failed a case too."""
        self._locations: dict[tuple[str, ...], Location | None] = {}
        self._unset_variables: list[_Variable] | None = None

    def prepare(self) -> None:
        """Compile now and start the fork server, so that the first case need not wait."""
        if self._may_change_verdicts and (compiled := self._ensure_compiled()):
            compiled.launch.runner.start_fork_server()

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        from .batch import build_batch

        if len(self._units) > 1 or "g++" not in self._sandboxes.tools:
            return None
        flags = ["-O0"]
        if self._may_change_verdicts and (compiled := self._ensure_compiled()):
            flags = [*compiled.flags]
            # Candidates keep the source's own subscripts, so their checks would stop a right one.
            if self._allows_end_addresses:
                flags += WITHOUT_SUBSCRIPT_CHECKS
        dialect = CPP17 if self._dialect == C else self._dialect  # C has no namespaces.
        return build_batch(self._build, Compiler(self._sandboxes, dialect, flags), texts)

    def recheck(self, result: Result, rerun: Rerun) -> Result:
        """Run a case again in this build, and add what that shows to the ordinary run's result.

        If sanitizing is off, that only finds the line of a crash or a loop.
        """
        self._has_ordinary_failure |= result.failed
        if not (self._may_change_verdicts or result.verdict in ("RE", "TLE")):
            return result
        if result.verdict == "WA" and self._hangs >= MAX_HANGS:
            return result
        seconds = _seconds_for_rerun(result)
        compiled = self._ensure_compiled()
        if compiled is None:
            return result
        outcome = self._run(compiled, rerun, seconds)
        if outcome is None:
            return result
        if result.verdict == "WA" and outcome.ending == "time":
            self._hangs += 1
        if outcome.succeeded and Result.judge(result.case, outcome.stdout).output == result.output:
            return result

        should_look = self._may_change_verdicts and _suggests_unset_variable(outcome)
        if should_look and (unset := self._find_unset(outcome, rerun, seconds)):
            return _blame_unset_variable(result, outcome, unset[0])
        if outcome.succeeded:
            return result
        return self._explain_stop(result, compiled, outcome, rerun)

    def _explain_stop(
        self, result: Result, compiled: _Compiled, outcome: Outcome, rerun: Rerun
    ) -> Result:
        """The result with the line at which this build was stopped, and any memory error there."""
        from .sanitizer_report import memory_error

        report = outcome.stderr + outcome.traceback
        location = self._locate(compiled, report)
        if location is None:
            self._sandboxes.directory.require_free_space(FREE_BYTES_TO_RUN)
            if result.verdict == "AC" and outcome.time < FAILED_START_SECONDS:
                self._disable_sanitizers()
            return result
        cause = memory_error(report, self._build.source.outline)
        if cause and not compiled.allows_end_addresses and self._takes_an_address(location):
            self._allow_end_addresses()
            return self.recheck(result, rerun)
        if cause and self._may_change_verdicts:
            result = replace(result, verdict="RE", cause=cause)
        if result.verdict in ("RE", "TLE"):
            return replace(result, file=location.file, line=location.line)
        return result

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self._build.sanitize and (self._is_unavailable or not HAS_SANITIZERS):
            yield translate("note-no-sanitizers")
        if failure is None or not isinstance(failure.cause, Phrase):
            return
        if failure.cause.key == "cause-unset":
            yield translate("note-unset", **failure.cause.arguments)
        elif failure.verdict == "RE" and not self._has_ordinary_failure:
            yield translate("note-right-by-luck")

    def _ensure_compiled(self) -> _Compiled | None:
        """The executable, compiled if need be, or None if there are no sanitizers here."""
        with self._lock:
            if self._compiled is None and not self._is_unavailable:
                self._compiled = self._compile()
                if self._compiled is None:
                    self._disable_sanitizers()
            return self._compiled

    def _compile(self) -> _Compiled | None:
        files = self._build.contents()
        extra_flags = ["-w"]
        units, flag_sets = self._units, SANITIZED_FLAG_SETS
        if not HAS_SANITIZERS:
            files |= read_guests(GUESTS, WINDOWS_STACK_TRACE)
            units, flag_sets = [WINDOWS_STACK_TRACE, *units], [WINDOWS_TRACING_FLAGS]
        if self._allows_end_addresses:
            files = {path: self._with_unchecked_addresses(text) for path, text in files.items()}
            extra_flags += ["-include", "unchecked_array.h"]
        for flags in flag_sets:
            compiler = Compiler(self._sandboxes, self._dialect, flags)
            if executable := compiler.compile(files, units, extra_flags).executable:
                launch = executable.launch(self._sandboxes, self._build.limits, signal.SIGABRT)
                return _Compiled(executable.path, flags, launch, self._allows_end_addresses)
        return None

    def _run(self, compiled: _Compiled, rerun: Rerun, seconds: float) -> Outcome | None:
        """Run the case in this build, or return None if the sanitizers do not start here.

        Once any run has started, an OSError is a fault of the machine, and is raised.
        """
        try:
            outcome = rerun(compiled.launch, seconds)
        except OSError:
            if self._has_run:
                raise
            self._disable_sanitizers()
            return None
        self._has_run = True
        return outcome

    def _disable_sanitizers(self) -> None:
        """Go on without sanitizers, unless it is only a full disk that stops them."""
        self._sandboxes.directory.require_free_space(FREE_BYTES_TO_COMPILE)
        with self._lock:
            self._compiled, self._is_unavailable = None, True

    def _takes_an_address(self, location: Location) -> bool:
        """Whether a line has a subscript like `&grid[101][0]`, which accesses no memory."""
        source = self._build.source
        text = dict(source.companions).get(location.file, source.text)
        return location.line in outline_of(self._dialect.language, text).address_lines()

    def _allow_end_addresses(self) -> None:
        """Compile again without checking the subscripts that only compute an address.

        That costs a compile, so it is done only after such a subscript has stopped a run.
        """
        with self._lock:
            if not self._allows_end_addresses:
                self._allows_end_addresses, self._compiled = True, None

    def _with_unchecked_addresses(self, text: bytes) -> bytes:
        outline = outline_of(self._dialect.language, text.decode())
        return outline.with_addressed_arrays_wrapped("__unchecked_array").encode()

    def _locate(self, compiled: _Compiled, report: str) -> Location | None:
        """The innermost of the program's own lines in a sanitizer's report."""
        named_frames = "\n".join(_NAMED_FRAME.findall(report))
        if location := next(self._build.locations_in(named_frames), None):
            return location
        frames = _FRAME_ADDRESS.findall(report)[:MAX_FRAMES]
        compilers_folder = os.path.dirname(self._sandboxes.tools[self._dialect.compiler])
        folders = os.defpath if HAS_SANITIZERS else compilers_folder
        if not frames or not (addr2line := shutil.which("addr2line", path=folders)):
            return None
        command = (addr2line, "-e", str(compiled.path), *frames)
        with self._lock:
            if command not in self._locations:
                lines = self._sandboxes.run_tool(command).message
                self._locations[command] = next(self._build.locations_in(lines), None)
            return self._locations[command]

    def _find_unset(self, seen: Outcome, rerun: Rerun, seconds: float) -> list[_Variable]:
        """The variables that change what the program does when they are made to start as 0.

        They are looked for only once, on the first case that suggests that there are any.
        """

        def differs(launch: Launch) -> bool:
            outcome = rerun(launch, seconds)
            return (outcome.succeeded, outcome.stdout) != (seen.succeeded, seen.stdout)

        with self._lock:
            if self._unset_variables is not None:
                return self._unset_variables
            self._unset_variables = []
            text = self._build.source.text
            suspects = find_unset_variables(self._dialect.language, text)[:MAX_SUSPECTS]
            texts = [text, *(text_with_zero for _, _, text_with_zero in suspects)]
            built = self.build_candidates(texts) if suspects else None
            if built is None:
                return []
            original, *launches = built
            # A program that differs from itself, as by printing the time, proves nothing.
            if original and not any(differs(original) for _ in range(DETERMINISM_RUNS)):
                for (name, line, _), launch in zip(suspects, launches, strict=True):
                    if launch and differs(launch):
                        self._unset_variables.append(_Variable(name, line))
            return self._unset_variables


def _seconds_for_rerun(result: Result) -> float:
    if result.verdict in OVER_A_LIMIT:
        return min(SECONDS_TO_FIND_A_LOOP, result.time)
    return TIME_ALLOWANCE.apply(result.time)


def _suggests_unset_variable(sanitized: Outcome) -> bool:
    """Whether a run that differs from the ordinary one may do so because of the fill pattern."""
    from .sanitizer_report import headlines

    report = sanitized.stderr + sanitized.traceback
    return sanitized.succeeded or bool(_FILL_PATTERN.search(headlines(report)))


def _blame_unset_variable(result: Result, sanitized: Outcome, variable: _Variable) -> Result:
    """The ordinary run's result, failed if luck let it pass, with the output that shows why."""
    shown = Result.judge(result.case, sanitized.stdout)
    verdict: Verdict = "WA" if sanitized.succeeded else "RE"
    return replace(
        result,
        verdict=result.verdict if result.failed else verdict,
        cause=translate("cause-unset", name=variable.name, line=variable.line),
        line=variable.line,
        file="",
        output=shown.output if shown.failed else result.output,
    )
