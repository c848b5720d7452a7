"""A source that is built once and run on many cases."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from ..._native import Case
from ..._native.sandbox import Outcome
from ...problems import Problem
from ...sources import Source
from ...translation import translate
from ..context import RunContext
from ..functions.forms import ARGUMENTS_BY_FORM, notes_on_forms
from ..languages import find_build
from ..languages.build import Build
from ..options import Options
from ..parallel import IsCancelled, map_in_order
from ..result import Result, shorten
from ..sandboxes.factory import Limits, SandboxFactory
from ..sandboxes.runner import Launch
from . import verdicts
from .habits import HabitFinder
from .hosting import HostPolicy
from .machine_faults import MachineCheck
from .trials import Outputs, Trials

EXTRA_OUTPUT_BYTES = 8 << 20
"""What a run may print beyond twice the longest answer: room for debug output, but not for a
loop."""
PROBE_SECONDS = 2.0
"""The most that a run gets which only looks for a habit, so that a program that hangs costs
little."""


@contextlib.contextmanager
def open_program(
    problem: Problem,
    source: Source,
    cases: Sequence[Case],
    options: Options,
    context: RunContext | None = None,
) -> Iterator[Program]:
    """Build a source to run on inputs like `cases`. Afterwards no process or file of it is left.

    A fault of this machine's raises OSError, here or in a run, and is never a verdict.
    """
    context, build_class = context or RunContext(), find_build(source.language)
    context = replace(context, secret_paths=[*context.secret_paths, *problem.secret_paths])
    seconds = options.time_limit or build_class.time_allowance.apply(problem.time_limit)
    usual_megabytes = build_class.memory_allowance.apply(problem.memory_limit)
    limits = Limits(
        megabytes=options.memory_limit or min(usual_megabytes, context.max_megabytes),
        output_bytes=EXTRA_OUTPUT_BYTES + 2 * max(len(case.answer) for case in cases),
    )
    sample = next(iter(problem.samples()), cases[0])
    with contextlib.closing(SandboxFactory(build_class.toolchain, context)) as sandboxes:
        yield Program(
            build_class(sandboxes, problem, source, limits, options.sanitize), seconds, sample
        )


class Program:
    """A `Solution` that runs in sandboxes."""

    is_in_process = False

    def __init__(self, build: Build, time_limit: float, sample: Case) -> None:
        """`sample` is a case to look for the program's habits with."""
        self._build, self._sandboxes, self._sample = build, build.sandboxes, sample
        self.problem, self.time_limit, self.language = build.problem, time_limit, build.compiled_as
        self.source = build.source._replace(language=build.compiled_as)
        confinement = self._sandboxes.confinement
        self.guarantees = confinement.guarantees if confinement else []
        self.startup_seconds = build.startup_seconds
        self._machine_check = MachineCheck(build)
        self._habits = HabitFinder(build, sample, self._probe)
        self._fastest_times: dict[Case, float] = {}
        self._trials = Trials(build, self._start, self._fastest_times, time_limit)
        self.build_failure = None
        if build.error is not None:
            message = shorten(build.for_author(build.error))
            failure = Result(sample, "CE", translate("cause-compile"), stderr=message)
            self.build_failure = self._with_location(failure, build.error)
            self._machine_check.raise_if_at_fault(self.build_failure)
            return
        self._host_policy = HostPolicy(build.launch, build.hosted_launch, time_limit)
        self._habits.find_input_files()

    def run(
        self, cases: Sequence[Case], seconds: float, *, for_partial_credit: bool = False
    ) -> Generator[Result, None, None]:
        def run_case(case: Case, is_cancelled: IsCancelled) -> Result:
            def rerun(launch: Launch, seconds: float) -> Outcome:
                return self._start(launch, case, seconds, is_cancelled)

            def run_with(launch: Launch, seconds: float) -> Result:
                return self._judge(case, rerun(launch, seconds), seconds)

            result = self._host_policy.run(run_with, seconds, for_partial_credit)
            if seconds > self.time_limit:
                return result  # It has failed already, and was only timed.
            if result.verdict in ("AC", "WA"):
                self._fastest_times[case] = min(
                    result.time, self._fastest_times.get(case, math.inf)
                )
            elif result.verdict == "TLE" and seconds < self.time_limit:
                return result  # It was only cut short, so there is nothing to explain.
            result = self._build.recheck(result, rerun)
            self._machine_check.raise_if_at_fault(result)
            return result

        sandboxes = self._sandboxes
        return map_in_order(run_case, cases, sandboxes.context.jobs, sandboxes.is_cancelled)

    def try_candidates(
        self,
        texts: Sequence[str],
        cases: Sequence[Case],
        max_failures: int = 1,
        deadline: float = math.inf,
    ) -> list[Outputs]:
        """What other texts of the main file print, each until `max_failures` cases have gone wrong.

        A text has no outputs if it does not compile, or is not begun by the `deadline` of
        `time.monotonic`. The list ends with the first text that gets every case right. This is
        quick and not strict: only `with_text` proves anything.
        """
        may_batch = not self._host_policy.has_misled
        return self._trials.run(texts, cases, max_failures, deadline, may_batch)

    def with_text(self, text: str) -> contextlib.AbstractContextManager[Program]:
        """The same program with another text for its main file, built in the ordinary way."""
        return self.with_source(self._build.source._replace(text=text))

    @contextlib.contextmanager
    def with_source(self, source: Source) -> Iterator[Program]:
        """Another source in the same language, which is built with the tools that are running."""
        build = self._build.build_another(source)
        try:
            yield Program(build, self.time_limit, self._sample)
        finally:
            if build.error is None:
                build.launch.runner.stop()

    def stop_hosts(self) -> None:
        """End every process that has seen a case, so that none can pass a secret one on."""
        self._sandboxes.stop_hosts()

    def notes(self, failure: Result | None) -> list[str]:
        failure = failure or self.build_failure
        notes: list[str] = [*self._build.notes(failure), *self._habits.notes(failure)]
        if self.source.function is not None:
            notes += notes_on_forms(self.problem, failure)
        return notes

    def _start(
        self, launch: Launch, case: Case, seconds: float, is_cancelled: IsCancelled
    ) -> Outcome:
        if self.source.function is None:
            text = case.input
        else:
            text = repr([arguments_of(case) for arguments_of in ARGUMENTS_BY_FORM])
        stdin = text.encode()
        return launch.run(
            stdin, seconds, is_cancelled, dict.fromkeys(self._habits.input_files, stdin)
        )

    def _probe(self, case: Case, text: str, input_files: Sequence[str]) -> Result:
        seconds, stdin = min(self.time_limit, PROBE_SECONDS), text.encode()
        files = dict.fromkeys(input_files, stdin)
        outcome = self._build.launch.run(stdin, seconds, self._sandboxes.is_cancelled, files)
        return self._judge(case, outcome, seconds)

    def _judge(self, case: Case, outcome: Outcome, seconds: float) -> Result:
        failure, stderr = verdicts.failure_of(outcome, self._build, seconds), outcome.stderr
        result = Result.judge(
            case,
            outcome.stdout,
            failure=failure,
            time=outcome.time,
            memory=outcome.memory,
            stderr=stderr and self._build.for_author(stderr),
        )
        if failure is None:
            return result
        return self._with_location(result, outcome.traceback if result.verdict == "TLE" else stderr)

    def _with_location(self, result: Result, message: str) -> Result:
        location = self._build.locate_error(message)
        return replace(result, file=location.file, line=location.line) if location else result
