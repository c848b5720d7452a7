"""The second build of a program, which stops at a memory error and shows an unset variable."""

from __future__ import annotations

import dataclasses
import os
import re
import shutil
import signal
import threading
from collections.abc import Iterator, Sequence

from ..._native import repair
from ..._native.sandbox import Outcome
from ...translation import Phrase, translate
from ..language import Build, Rerun
from ..result import Result
from ..runner import Launch
from . import batch, findings
from .compiler import Compiler
from .flags import CPP17, SANITIZED, C, Dialect

PATTERN = r"fefefe|16843010|aaaaaa|1431655766"
"""What GCC and Clang put in an unset variable, as an address or an index shows it."""


class Sanitized:
    def __init__(self, build: Build, dialect: Dialect, units: Sequence[str]) -> None:
        self._build, self._shop, self._dialect, self._units = build, build.shop, dialect, units
        self._lock, self._choices = threading.RLock(), list(SANITIZED)
        self._launch: Launch | None = None
        self._lines: dict[tuple[str, ...], tuple[str, int] | None] = {}
        self._unset: list[tuple[str, int]] | None = None

    def launch(self) -> Launch | None:
        """None if this compiler or this machine has no sanitizers."""
        with self._lock:
            while self._choices and not self._launch:
                compiler = Compiler(self._shop, self._dialect, self._choices[0])
                if executable := compiler.compile(self._build.files(), self._units)[0]:
                    self._executable = executable.path
                    self._launch = executable.launch(self._shop, signal.SIGABRT)
                else:
                    del self._choices[0]
            return self._launch

    def variants(self, texts: Sequence[str]) -> list[Launch | None] | None:
        if len(self._units) > 1 or "g++" not in self._shop.tools:
            return None
        flags = self._choices[0] if self._shop.terms.sanitize and self.launch() else ["-O0"]
        dialect = CPP17 if self._dialect == C else self._dialect  # C has no namespaces.
        return batch.built(self._build, Compiler(self._shop, dialect, flags), texts)

    def examined(self, result: Result, rerun: Rerun) -> Result:
        """Without `sanitize`, the verdict stands, and only the line of a failure is looked for."""
        judges, has_ended = self._shop.terms.sanitize, result.verdict in ("AC", "WA", "RE")
        if not (judges or result.verdict in ("RE", "TLE")) or not (launch := self.launch()):
            return result
        seconds = 2 + 20 * result.time if has_ended else min(0.2, result.time)
        try:
            outcome = rerun(launch, seconds)
        except OSError:
            return self._given_up(result)
        seen = Result.of(result.case, None, 0, None, outcome.stdout, "")
        if outcome.succeeded and seen.output == result.output:
            return result
        report = outcome.stderr + outcome.last_words
        place = None if outcome.succeeded else self._place(report)
        if judges and (outcome.succeeded or re.search(PATTERN, findings.summary(report))):
            for name, line in self._unset_variables(outcome, rerun, seconds):
                cause = translate("cause-unset", name=name, line=line)
                output = seen.output if seen.failed else result.output
                verdict = result.verdict if result.failed else "WA" if outcome.succeeded else "RE"
                return dataclasses.replace(
                    result, verdict=verdict, cause=cause, line=line, file="", output=output
                )
        if place and judges and (error := findings.memory_error(report, self._build)):
            result = dataclasses.replace(result, verdict="RE", cause=error)
        if place and result.verdict in ("RE", "TLE"):
            return dataclasses.replace(result, file=place[0], line=place[1])
        if not outcome.succeeded and result.verdict == "AC" and outcome.time < 0.1 and not place:
            return self._given_up(result)
        return result

    def _given_up(self, result: Result) -> Result:
        """The sanitized build cannot even start here."""
        with self._lock:
            self._choices, self._launch = [], None
        return result

    def notes(self, failure: Result | None) -> Iterator[Phrase]:
        if self._shop.terms.sanitize and not self._choices:
            yield translate("note-no-sanitizers")
        if failure and isinstance(failure.cause, Phrase) and failure.cause.key == "cause-unset":
            yield translate("note-unset", **failure.cause.arguments)

    def _place(self, report: str) -> tuple[str, int] | None:
        """The innermost of the program's own lines in a sanitizer's report."""
        named = re.findall(r"(?m)^.*runtime error:.*|^ +#\d+ .*", report)
        if place := next(self._build.places("\n".join(named)), None):
            return place
        frames = tuple(re.findall(r"(?:#\d+ |Main\.exe\+)(0x[0-9a-f]{1,8})\b", report)[:40])
        with self._lock:
            if (
                frames
                and frames not in self._lines
                and (tool := shutil.which("addr2line", path=os.defpath))
            ):
                told = self._shop.run_tool([tool, "-e", str(self._executable), *frames]).message
                self._lines[frames] = next(self._build.places(told), None)
        return self._lines.get(frames)

    def _unset_variables(
        self, seen: Outcome, rerun: Rerun, seconds: float
    ) -> list[tuple[str, int]]:
        """The names and lines of those that change what it does when they start as 0."""

        def behaviour(launch: Launch | None) -> tuple[bool, str] | None:
            outcome = launch and rerun(launch, seconds)
            return (outcome.succeeded, outcome.stdout) if outcome else None

        with self._lock:
            if self._unset is None:
                text, usual = self._build.code.text, (seen.succeeded, seen.stdout)
                suspects = repair.unset_variables(self._dialect.language, text)[:60]
                launches = suspects and self.variants([text, *(edited for *_, edited in suspects)])
                # A program that differs from itself, as by printing the time, proves nothing.
                is_steady = launches and all(behaviour(launches[0]) == usual for _ in range(3))
                self._unset = [
                    (name, line)
                    for (name, line, _), launch in zip(suspects, (launches or [])[1:], strict=False)
                    if is_steady and behaviour(launch) not in (usual, None)
                ]
            return self._unset
