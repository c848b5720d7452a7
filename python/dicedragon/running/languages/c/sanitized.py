"""The second build of a C or C++ program, which stops at a memory error and shows unset variables."""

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

from ...._native.repair import unset_variables
from ...._native.sandbox import Outcome
from ....translation import Phrase, key_of, translate
from ...result import Result, Verdict
from ...sandboxes.runner import Launch
from ..build import Build, Location, Rerun
from . import sanitizer_report
from .batch import build_batch
from .compiler import Compiler
from .flags import CPP17, SANITIZED_FLAG_SETS, C, Dialect

SLOWDOWN, EXTRA_SECONDS = 20, 2
"""A sanitized run gets this many times the ordinary run's time, and this much more. It is
unoptimized too, and has been seen to take ten times as long."""
SECONDS_TO_FIND_A_LOOP = 0.2
"""A run that was too slow is repeated only for this long, to see where it is."""
STARTUP_SECONDS = 0.1
"""A sanitized run that dies sooner than this, and at no line of the program, could not start."""
MAX_FRAMES = 40
"""How deep a stack trace is searched for the program's own lines."""
MAX_SUSPECTS = 60
"""How many variables without a first value are tried. Each costs a run."""
STEADINESS_RUNS = 3
"""How often a program must repeat itself before a change in its output proves anything."""

_FILL_PATTERN = re.compile(r"fefefe|16843010|aaaaaa|1431655766")
"""What GCC and Clang put in an unset variable, as an address or an index shows it."""
_NAMED_FRAME = re.compile(r"(?m)^.*runtime error:.*|^ +#\d+ .*")
_FRAME_ADDRESS = re.compile(r"(?:#\d+ |Main\.exe\+)(0x[0-9a-f]{1,8})\b")


class _Compiled(NamedTuple):
    path: Path
    flags: Sequence[str]
    launch: Launch


class _Variable(NamedTuple):
    name: str
    line: int


class SanitizedBuild:
    """It is compiled when it is first needed, and may be used from several threads."""

    def __init__(self, build: Build, dialect: Dialect, units: Sequence[str]) -> None:
        self._build, self._sandboxes = build, build.sandboxes
        self._dialect, self._units = dialect, units
        self._lock = threading.RLock()
        self._compiled: _Compiled | None = None
        self._is_unavailable = False
        self._locations: dict[tuple[str, ...], Location | None] = {}
        self._unset_variables: list[_Variable] | None = None

    def launch(self) -> Launch | None:
        """Returns None if this compiler or this machine has no sanitizers."""
        with self._lock:
            if self._compiled is None and not self._is_unavailable:
                self._compiled = self._compile()
                self._is_unavailable = self._compiled is None
            return self._compiled.launch if self._compiled else None

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        if len(self._units) > 1 or "g++" not in self._sandboxes.tools:
            return None
        flags: Sequence[str] = ["-O0"]
        if self._build.sanitize and self.launch() and self._compiled:
            flags = self._compiled.flags
        dialect = CPP17 if self._dialect == C else self._dialect  # C has no namespaces.
        return build_batch(self._build, Compiler(self._sandboxes, dialect, flags), texts)

    def inspect(self, result: Result, rerun: Rerun) -> Result:
        """Run a case again. If sanitizing is off, that only finds the line of a crash or a loop."""
        may_change_verdict = self._build.sanitize
        if not (may_change_verdict or result.verdict in ("RE", "TLE")):
            return result
        seconds = min(SECONDS_TO_FIND_A_LOOP, result.time)
        if result.verdict in ("AC", "WA", "RE"):
            seconds = SLOWDOWN * result.time + EXTRA_SECONDS
        outcome = self._run(rerun, seconds)
        if outcome is None:
            return result
        sanitized = Result.judge(result.case, outcome.stdout)
        if outcome.succeeded and sanitized.output == result.output:
            return result

        report = outcome.stderr + outcome.traceback
        may_be_unset = outcome.succeeded or _FILL_PATTERN.search(sanitizer_report.headlines(report))
        if (
            may_change_verdict
            and may_be_unset
            and (unset := self._find_unset(outcome, rerun, seconds))
        ):
            verdict: Verdict = "WA" if outcome.succeeded else "RE"
            return replace(
                result,
                verdict=result.verdict if result.failed else verdict,
                cause=translate("cause-unset", **unset[0]._asdict()),
                line=unset[0].line,
                file="",
                output=sanitized.output if sanitized.failed else result.output,
            )
        if outcome.succeeded:
            return result

        location = self._locate(report)
        if location is None:
            if result.verdict == "AC" and outcome.time < STARTUP_SECONDS:
                self._give_up()
            return result
        cause = sanitizer_report.memory_error(report, self._build.source.outline)
        if cause and may_change_verdict:
            result = replace(result, verdict="RE", cause=cause)
        if result.verdict in ("RE", "TLE"):
            return replace(result, file=location.file, line=location.line)
        return result

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self._build.sanitize and self._is_unavailable:
            yield translate("note-no-sanitizers")
        if failure and key_of(failure.cause) == "cause-unset":
            assert isinstance(failure.cause, Phrase)
            yield translate("note-unset", **failure.cause.arguments)

    def _compile(self) -> _Compiled | None:
        for flags in SANITIZED_FLAG_SETS:
            compiler = Compiler(self._sandboxes, self._dialect, flags)
            if executable := compiler.compile(self._build.contents(), self._units).executable:
                launch = executable.launch(self._sandboxes, self._build.limits, signal.SIGABRT)
                return _Compiled(executable.path, flags, launch)
        return None

    def _run(self, rerun: Rerun, seconds: float) -> Outcome | None:
        """Returns None if the sanitized build cannot run here."""
        if (launch := self.launch()) is None:
            return None
        try:
            return rerun(launch, seconds)
        except OSError:
            self._give_up()
            return None

    def _give_up(self) -> None:
        """Go on without sanitizers, since their runtime does not start on this machine."""
        with self._lock:
            self._compiled, self._is_unavailable = None, True

    def _locate(self, report: str) -> Location | None:
        """The innermost of the program's own lines in a sanitizer's report."""
        if location := next(
            self._build.locations_in("\n".join(_NAMED_FRAME.findall(report))), None
        ):
            return location
        frames = tuple(_FRAME_ADDRESS.findall(report)[:MAX_FRAMES])
        addr2line = shutil.which("addr2line", path=os.defpath)
        with self._lock:
            if frames and addr2line and self._compiled and frames not in self._locations:
                lines = self._sandboxes.run_tool(
                    [addr2line, "-e", str(self._compiled.path), *frames]
                )
                self._locations[frames] = next(self._build.locations_in(lines.message), None)
            return self._locations.get(frames)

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
            suspects = unset_variables(self._dialect.language, text)[:MAX_SUSPECTS]
            texts = [text, *(text_with_zero for _, _, text_with_zero in suspects)]
            original, *launches = (suspects and self.build_candidates(texts)) or [None]
            # A program that differs from itself, as by printing the time, proves nothing.
            if original and not any(differs(original) for _ in range(STEADINESS_RUNS)):
                for (name, line, _), launch in zip(suspects, launches, strict=True):
                    if launch and differs(launch):
                        self._unset_variables.append(_Variable(name, line))
            return self._unset_variables
