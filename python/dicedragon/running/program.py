"""A program that is compiled once and run in sandboxes."""

from __future__ import annotations

import contextlib
import dataclasses
import math
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from .._native import Case, Statement, samples
from .._native.sandbox import Outcome
from ..translation import translate
from . import endings, habits, languages
from .faults import Doubt
from .hosting import Hosting
from .language import Code
from .options import Options
from .parallel import in_order
from .result import Result, clipped
from .runner import Cancelled, Launch
from .source import Source
from .trials import Trials
from .workshop import Commons, Terms, Workshop, cores

OUTPUT = 8 << 20
"""Bytes that a run may print, beyond twice the longest answer."""
PROBING = 2.0
"""Seconds for a run that only looks for a habit."""


@contextlib.contextmanager
def prepared(
    statement: Statement,
    source: Source,
    cases: Sequence[Case],
    options: Options,
    *,
    jobs: int | None = None,
    confined: bool = True,
    secret: Sequence[Path] = (),
    cancelled: Cancelled = lambda: False,
    commons: Commons | None = None,
) -> Iterator[Program]:
    """The program, ready to run on inputs like `cases`. Afterwards no process or file is left.

    A fault of this machine's raises OSError, here or in a run, and is never a verdict.
    """
    seconds, megabytes = source.language.limits(statement)
    output = OUTPUT + 2 * max(len(case.answer) for case in cases)
    megabytes = options.memory_limit or megabytes
    jobs = jobs or cores()
    terms = Terms(megabytes, output, jobs, options.sanitize, confined, secret, cancelled, commons)
    with contextlib.closing(Workshop(source.language.needs, terms)) as shop:
        yield Program(statement, source, shop, options.time_limit or seconds)


class Program:
    keeps_state = False

    def __init__(
        self, statement: Statement, source: Source, shop: Workshop, time_limit: float
    ) -> None:
        self.statement, self.time_limit, self._shop = statement, time_limit, shop
        self.guarantees = shop.confinement.guarantees if shop.confinement else []
        counts = [str(len(names)) for names in statement.signatures]
        arguments = [source.function, *counts] if source.function else []
        code = Code(source.name, source.text, source.companions, arguments)
        self._build = build = source.language.build(shop, code, source.language)
        self.language = build.language or source.language.name
        self.source = source._replace(language=languages.named(self.language))
        self._sample, self._doubt = samples(statement.name)[0], Doubt(build)
        self._input_files: list[str] = []
        self._times: dict[Case, float] = {}
        self.unfit = None
        if build.error is not None:
            message = clipped(build.in_authors_terms(build.error))
            unfit = Result(self._sample, "CE", translate("cause-compile"), stderr=message)
            self.unfit = self._doubt.believed(self._placed(unfit, build.error))
            return
        self._hosting = Hosting(build.launch, build.hosted, time_limit)
        if source.function is None:
            self._input_files = habits.input_files(build, self._sample, self._attempt_with)

    def run(self, cases: Sequence[Case], time_limit: float) -> Generator[Result, None, None]:
        def result_of(case: Case, cancelled: Cancelled) -> Result:
            def outcome(launch: Launch, seconds: float) -> Outcome:
                return self._outcome(launch, case, seconds, cancelled)

            def attempt(launch: Launch, seconds: float) -> Result:
                return self._result(case, outcome(launch, seconds), seconds)

            result = self._hosting.result(attempt, time_limit)
            if result.verdict in ("AC", "WA"):
                self._times[case] = min(result.time, self._times.get(case, math.inf))
            elif result.verdict == "TLE" and time_limit < self.time_limit:
                return result
            return self._doubt.believed(self._build.examined(result, outcome))

        return in_order(result_of, cases, self._shop.terms.jobs, self._shop.is_cancelled)

    def trials(
        self,
        texts: Sequence[str],
        cases: Sequence[Case],
        patience: int = 1,
        deadline: float = math.inf,
    ) -> list[list[str | None]]:
        """What other texts of the main file print, each until `patience` cases have gone wrong.

        An output is None for a crash, or for a run past a limit, which is then that text's last.
        There is none for a text that does not compile, or that is not reached by the `deadline` of
        `time.monotonic`. The list ends with the first text that gets every case right. This is
        quick and not strict: only `edited` proves anything.
        """
        trials = Trials(
            self._build, self._outcome, self._times, self.time_limit, not self._hosting.has_misled
        )
        return trials.run(texts, cases, patience, deadline)

    @contextlib.contextmanager
    def edited(self, text: str) -> Iterator[Program]:
        """The same program with another text for its main file."""
        source = self.source._replace(text=text, language=self._build.kind)
        other = Program(self.statement, source, self._shop, self.time_limit)
        try:
            yield other
        finally:
            if not other.unfit:
                other._build.launch.runner.stop()

    def forget(self) -> None:
        """End every process that has seen a case."""
        self._shop.stop_hosts()

    def notes(self, failure: Result | None) -> list[str]:
        failure = failure or self.unfit
        notes: list[str] = [*self._build.notes(failure)]
        if self._input_files:
            notes.append(translate("note-input-file", name=", ".join(self._input_files)))
        if failure:
            notes += habits.notes(
                self._build, failure, self._sample, self._input_files, self._attempt_with
            )
        if self.source.function is not None:
            from .function import form_notes

            notes += form_notes(self.statement, failure)
        return notes

    def _outcome(self, launch: Launch, case: Case, seconds: float, cancelled: Cancelled) -> Outcome:
        text = case.input if self.source.function is None else repr((case.args, case._variables))
        return launch.run(text.encode(), self._input_files, seconds, cancelled)

    def _attempt_with(self, case: Case, text: str, names: Sequence[str]) -> Result:
        seconds = min(self.time_limit, PROBING)
        outcome = self._build.launch.run(text.encode(), names, seconds, self._shop.is_cancelled)
        return self._result(case, outcome, seconds)

    def _result(self, case: Case, outcome: Outcome, seconds: float) -> Result:
        build, stderr = self._build, outcome.stderr
        failure = endings.failure(outcome, build.kind, seconds, self._shop.terms.megabytes)
        shown = stderr and build.in_authors_terms(stderr)
        result = Result.of(case, failure, outcome.time, outcome.memory, outcome.stdout, shown)
        if failure is None:
            return result
        return self._placed(result, outcome.last_words if result.verdict == "TLE" else stderr)

    def _placed(self, result: Result, message: str) -> Result:
        file, line = self._build.place(message) or ("", None)
        return dataclasses.replace(result, file=file, line=line)
