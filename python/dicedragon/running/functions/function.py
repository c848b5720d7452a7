"""A function that is called in this process."""

from __future__ import annotations

import functools
import signal
import traceback
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..._native import Case
from ...problems import Problem
from ...sources.source import FUNCTION_LANGUAGE, Source
from ...translation import translate
from ..languages import find_build
from ..options import Options
from ..result import MAX_CAUSE_LENGTH, Failure, Result
from . import calling, streams, watchdog
from .forms import ARGUMENTS_BY_FORM, notes_on_forms
from .stopwatch import Stopwatch, WatchdogUsage, start_stopwatch

if TYPE_CHECKING:
    from ...sources.function_source import FunctionSource

MAX_FRAMES = 20
"""How many of the innermost frames a traceback keeps, so that endless recursion stays readable."""


class Function:
    """A `Solution` that is a function."""

    language = FUNCTION_LANGUAGE
    is_in_process = True
    startup_seconds = 0.0

    def __init__(self, problem: Problem, function: Callable[..., object], options: Options) -> None:
        if options.function is not None or options.language is not None:
            raise ValueError("function and language go with the path of a file, not a function")
        self.problem, self.options, self._function = problem, options, function
        build = find_build(self.language)
        self.time_limit = options.time_limit or build.time_allowance.apply(problem.time_limit)
        self._megabytes = options.memory_limit or build.memory_allowance.apply(problem.memory_limit)
        self.guarantees: list[str] = []
        handlers = (signal.getsignal(number) for number in signal.valid_signals())
        self._callers_signal_handlers = {getattr(handler, "__code__", None) for handler in handlers}
        self.build_failure = None
        form = calling.find_form(function, [len(names) for names in problem.signatures])
        if form is None:
            self.build_failure = Result(
                (problem.samples() or problem.suite())[0], "RE", translate("function-parameters")
            )
        else:
            self._arguments_of = ARGUMENTS_BY_FORM[form]

    @property
    def source(self) -> Source | None:
        return self._function_source.source if self._function_source else None

    def run(
        self, cases: Sequence[Case], seconds: float, *, for_partial_credit: bool = False
    ) -> Generator[Result, None, None]:
        limits = _CallLimits(seconds, self._megabytes)
        watching = watchdog.watch(calling.output_of.__code__, limits.is_over_a_limit, limits.tick)
        with streams.install_proxies(), watching:
            for case in cases:
                yield self._call(case, limits)

    def notes(self, failure: Result | None) -> list[str]:
        return notes_on_forms(self.problem, failure)

    @functools.cached_property
    def _function_source(self) -> FunctionSource | None:
        from ...sources.function_source import find_function_source

        try:
            return find_function_source(self._function)
        except (SyntaxError, ValueError, OSError):  # Then the report only has less to quote.
            return None

    def _call(self, case: Case, limits: _CallLimits) -> Result:
        arguments = self._arguments_of(case)
        output, error = "", None
        with streams.capture() as printed:
            limits.start()
            try:
                output = calling.output_of(self._function, arguments)
            except BaseException as raised:
                error = raised
            seconds, failure = limits.stop()
        output = output.encode(errors="replace").decode()
        if error is None:
            return Result.judge(case, output, failure=failure, time=seconds, stderr=printed.text)

        frames = list(traceback.walk_tb(error.__traceback__))
        # What the caller's own signal handlers raise is no fault of the function.
        is_the_callers = any(frame.f_code in self._callers_signal_handlers for frame, _ in frames)
        if is_the_callers or isinstance(error, KeyboardInterrupt):
            raise error
        stderr = printed.text + _learners_traceback(error)
        failure = failure or _crash(error)
        result = Result.judge(case, output, failure=failure, time=seconds, stderr=stderr)
        if not self._function_source:
            return result
        places = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in reversed(frames))
        lines = (self._function_source.line_of(*place) for place in places)
        return replace(result, line=next(filter(None, lines), None))


class _CallLimits:
    """Holds each call to its limits. The caller starts and stops it, and the watchdog asks it."""

    def __init__(self, seconds: float, megabytes: float) -> None:
        self._seconds, self._megabytes = seconds, megabytes
        self._megabytes_before = watchdog.resident_megabytes()
        self._watchdog_usage = WatchdogUsage()
        self._stopwatch: Stopwatch | None = None
        # The key is the call's stopwatch, so that a failure which is noted just after one call ends
        # is not charged to the next.
        self._failures: dict[Stopwatch, Failure] = {}

    def start(self) -> None:
        self._stopwatch = start_stopwatch(self._watchdog_usage)

    def stop(self) -> tuple[float, Failure | None]:
        """The call's seconds, and the limit that it broke, if any."""
        stopwatch, self._stopwatch = self._stopwatch, None
        assert stopwatch is not None
        seconds, failure = stopwatch.own_seconds(), self._failures.get(stopwatch)
        if seconds > self._seconds and not failure:
            cause = translate("function-slow", time=f"{seconds:.3g}", limit=f"{self._seconds:.3g}")
            failure = Failure("TLE", cause)
        return seconds, failure

    def tick(self) -> None:
        self._watchdog_usage.update()
        if stopwatch := self._stopwatch:
            stopwatch.tick()

    def is_over_a_limit(self) -> bool:
        if (stopwatch := self._stopwatch) is None:
            return False
        if stopwatch.clock_seconds > self._seconds and stopwatch.own_seconds() > self._seconds:
            cause = translate("function-stopped", limit=f"{self._seconds:.3g}")
            self._failures[stopwatch] = Failure("TLE", cause)
        elif watchdog.resident_megabytes() > self._megabytes_before + self._megabytes:
            cause = translate("function-memory", limit=f"{self._megabytes:g}")
            self._failures[stopwatch] = Failure("MLE", cause)
        return self._stopwatch in self._failures


def _crash(error: BaseException) -> Failure:
    cause = traceback.format_exception_only(error)[-1].strip().partition("\n")[0]
    return Failure("MLE" if isinstance(error, MemoryError) else "RE", cause[:MAX_CAUSE_LENGTH])


def _learners_traceback(error: BaseException) -> str:
    """The traceback without our frames. A stopped call has no error of its own to end it."""
    report = traceback.TracebackException.from_exception(error, limit=-MAX_FRAMES)
    ours = (__file__, calling.__file__, watchdog.__file__, streams.__file__)
    report.stack[:] = [frame for frame in report.stack if frame.filename not in ours]
    is_stopped = isinstance(error, watchdog.Stopped)
    return "".join(report.stack.format() if is_stopped else report.format())
