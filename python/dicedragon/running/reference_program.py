"""Runs the program that gives a course's own problem its answers, for `problems.reference`.

It is built and confined as a student's program is, in a folder that no other program may read.
"""

from __future__ import annotations

import contextlib
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path

from .._native import Case
from ..problems import Problem
from ..problems.reference import failure_on
from ..problems.validation import ProblemError
from ..sources.files import FileInFolder
from ..sources.reading import read_sources
from ..translation import translate
from .context import RunContext
from .languages import find_build
from .parallel import IsCancelled, map_in_order
from .programs import verdicts
from .result import shorten
from .sandboxes.factory import Limits, SandboxFactory

MIN_SECONDS = 60.0
"""A reference may be far slower than a solution, so this only ends one that hangs."""
MIN_MEGABYTES = 2048.0
MAX_OUTPUT_BYTES = 64 << 20


class ReferenceProgram:
    """It is built once. Its processes and files are removed when it is dropped, or Python exits."""

    def __init__(self, problem: Problem, path: Path) -> None:
        files = FileInFolder(str(path))
        sources = read_sources(problem, files, files.name, None, None)
        if not sources:
            raise ProblemError(translate("source-no-program", file=str(path)))
        build_class = find_build(sources[0].language)
        self._problem, self._seconds = problem, max(MIN_SECONDS, problem.time_limit)
        limits = Limits(max(MIN_MEGABYTES, problem.memory_limit), MAX_OUTPUT_BYTES)
        with contextlib.ExitStack() as cleanup:
            sandboxes = SandboxFactory(build_class.toolchain, RunContext())
            cleanup.callback(sandboxes.close)
            self._build = build_class(sandboxes, problem, sources[0], limits, False)
            if self._build.error is not None:
                said = shorten(self._build.for_author(self._build.error))
                raise ProblemError(translate("faulty-reference-compile", file=str(path), said=said))
            cleanup.pop_all()
        weakref.finalize(self, sandboxes.close)

    def outputs(self, inputs: Sequence[Case]) -> Iterator[str]:
        """What it prints on each input. Raises `ProblemError` at the first run that fails."""
        sandboxes = self._build.sandboxes
        with contextlib.closing(map_in_order(self._run, inputs, sandboxes.context.jobs)) as outputs:
            yield from outputs

    def _run(self, case: Case, is_cancelled: IsCancelled) -> str:
        build = self._build
        outcome = build.launch.run(case.input.encode(), self._seconds, is_cancelled)
        if failure := verdicts.failure_of(outcome, build, self._seconds):
            reason = failure.cause
            if place := build.locate_error(outcome.traceback or outcome.stderr):
                file = place.file or build.source.name
                reason = translate("faulty-place", error=reason, file=file, line=place.line)
            raise failure_on(self._problem, case, reason)
        return outcome.stdout
