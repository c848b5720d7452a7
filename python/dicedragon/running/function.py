"""A function that is called in this process."""

from __future__ import annotations

import functools
import signal
import traceback
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .._native import Case, Statement, samples
from ..translation import translate
from . import calling, languages, streams, watchdog
from .options import Options
from .result import Result, Verdict
from .source import Source
from .stopwatch import Stopwatch, Watcher

if TYPE_CHECKING:
    from .lifting import Lifted

Failure = tuple[Verdict, str]


class Function:
    language = "python"
    keeps_state = True

    def __init__(
        self, statement: Statement, function: Callable[..., object], options: Options
    ) -> None:
        if options.function is not None or options.language is not None:
            raise ValueError("function and language go with the path of a file, not a function")
        seconds, megabytes = languages.PYTHON.limits(statement)
        self.statement, self.options = statement, options
        self.time_limit = options.time_limit or seconds
        self.guarantees: list[str] = []
        self._function, self._memory_limit = function, options.memory_limit or megabytes
        self._form = calling.fitting_form(function, [len(names) for names in statement.signatures])
        # What the caller's own signal handlers raise is no fault of the function.
        handlers = (signal.getsignal(number) for number in signal.valid_signals())
        self._handlers = {getattr(handler, "__code__", None) for handler in handlers}
        self.unfit = None
        if self._form is None:
            self.unfit = Result(samples(statement.name)[0], "RE", translate("function-parameters"))

    @property
    def source(self) -> Source | None:
        return self._lifted.source if self._lifted else None

    def run(self, cases: Sequence[Case], time_limit: float) -> Generator[Result, None, None]:
        guard = _Guard(time_limit, self._memory_limit)
        watching = watchdog.watching(calling.output_of.__code__, guard.is_over, guard.tick)
        with streams.switchable(), watching:
            for case in cases:
                yield self._call(case, guard)

    def notes(self, failure: Result | None) -> list[str]:
        return form_notes(self.statement, failure)

    @functools.cached_property
    def _lifted(self) -> Lifted | None:
        from .lifting import lifted

        try:
            return lifted(self._function)
        except (SyntaxError, ValueError, OSError):  # Then the report only has less to quote.
            return None

    def _call(self, case: Case, guard: _Guard) -> Result:
        arguments = case._variables if self._form else case.args
        output, error = "", None
        with streams.diverted() as printed:
            guard.start()
            try:
                output = calling.output_of(self._function, arguments)
            except BaseException as raised:
                error = raised
            elapsed, failure = guard.stop()
        output = output.encode(errors="replace").decode()
        if error is None:
            return Result.of(case, failure, elapsed, None, output, printed.text)
        frames = list(traceback.walk_tb(error.__traceback__))
        is_the_callers = any(frame.f_code in self._handlers for frame, _ in frames)
        if is_the_callers or isinstance(error, KeyboardInterrupt):
            raise error
        stderr = printed.text + _learners_traceback(error)
        result = Result.of(case, failure or _crash(error), elapsed, None, output, stderr)
        if not self._lifted:
            return result
        places = dict.fromkeys((frame.f_code.co_filename, line) for frame, line in frames[::-1])
        lines = (self._lifted.line_of(*place) for place in places)
        return replace(result, line=next(filter(None, lines), None))


class _Guard:
    """Holds each call of a run to its limits."""

    def __init__(self, seconds: float, megabytes: float) -> None:
        self._seconds, self._megabytes = seconds, megabytes
        self._baseline, self._watcher = watchdog.resident_megabytes(), Watcher()
        self._stopwatch: Stopwatch | None = None
        self._broken: dict[Stopwatch, Failure] = {}

    def start(self) -> None:
        self._stopwatch = Stopwatch(self._watcher)

    def stop(self) -> tuple[float, Failure | None]:
        stopwatch, self._stopwatch = self._stopwatch, None
        assert stopwatch is not None
        elapsed, failure = stopwatch.read(), self._broken.get(stopwatch)
        if elapsed > self._seconds and not failure:
            limit = f"{self._seconds:.3g}"
            failure = "TLE", translate("function-slow", time=f"{elapsed:.3g}", limit=limit)
        return elapsed, failure

    def tick(self) -> None:
        self._watcher.update()
        if stopwatch := self._stopwatch:
            stopwatch.tick()

    def is_over(self) -> bool:
        if (stopwatch := self._stopwatch) is None:
            return False
        if stopwatch.elapsed > self._seconds and stopwatch.read() > self._seconds:
            self._broken[stopwatch] = (
                "TLE",
                translate("function-stopped", limit=f"{self._seconds:.3g}"),
            )
        elif watchdog.resident_megabytes() > self._baseline + self._megabytes:
            self._broken[stopwatch] = (
                "MLE",
                translate("function-memory", limit=f"{self._megabytes:g}"),
            )
        return self._stopwatch in self._broken


def form_notes(statement: Statement, failure: Result | None) -> list[str]:
    """The accepted forms, for a function that seems to be written as something else."""
    if failure is None:
        return []
    if failure.output == calling.RETURNED_NONE:
        fault = translate("function-returned-none")
    elif failure.cause.startswith("EOFError"):
        fault = translate("function-reads-stdin")
    elif failure.kind[1] == "function-parameters" or calling.WRONG_PARAMETERS in failure.stderr:
        fault = translate("function-not-called")
    else:
        return []
    short, long = (f"f({', '.join(names)})" for names in statement.signatures)
    returns, problem = translate(f"function-returns-{statement.name}"), statement.name
    return [
        translate(
            "function-forms", fault=fault, short=short, long=long, returns=returns, problem=problem
        )
    ]


def _crash(error: BaseException) -> Failure:
    cause = traceback.format_exception_only(error)[-1].strip().partition("\n")[0]
    return "MLE" if isinstance(error, MemoryError) else "RE", cause[:200]


def _learners_traceback(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error, limit=-20)
    ours = (__file__, calling.__file__, watchdog.__file__, streams.__file__)
    report.stack[:] = [frame for frame in report.stack if frame.filename not in ours]
    is_stopped = isinstance(error, watchdog.Stopped)
    return "".join(report.stack.format() if is_stopped else report.format())
