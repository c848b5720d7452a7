"""What a class is asked to do, and marking one submission against it."""

from __future__ import annotations

import functools
import hashlib
import math
import random
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .._native import Case, suite
from ..checking.choice import find_solution
from ..checking.judge import notes_on
from ..checking.scoring import partial_score, run_cases
from ..problems import find_problem
from ..running.context import RunContext
from ..running.options import Options, validate_cases
from ..running.programs import Program, open_program
from ..running.result import first_failure
from ..translation import key_of, translate
from . import work
from .download import Entry
from .mark import Mark, Worded, under
from .public import SEARCH, public_report


@dataclass(frozen=True)
class Assignment:
    problem: str
    cases: list[Case]
    partial: bool
    options: Options
    file: str | None = None
    """A glob for the solution's name."""

    @classmethod
    def of(
        cls,
        problem: str | int,
        options: Options,
        *,
        seed: int | None = None,
        cases: Iterable[Case] | None = None,
        partial: bool = False,
        file: str | None = None,
    ) -> Assignment:
        statement = find_problem(problem)
        if cases is None:
            cases = suite(problem, secrets.randbits(64) if seed is None else seed)
        elif seed is not None:
            raise ValueError(translate("course-seed-and-cases"))
        return cls(statement.name, validate_cases(statement, cases), partial, options, file)

    @functools.cached_property
    def secret_cases(self) -> set[Case]:
        """The samples and some edges are in every suite, and so no secret."""
        return set(self.cases) - (set(suite(self.problem, 0)) & set(suite(self.problem, 1)))

    @functools.cached_property
    def terms(self) -> str:
        """Equal for assignments under which a source gets the same verdict and feedback."""
        chosen = {
            name: it for name, it in vars(self.options).items() if it != vars(Options())[name]
        }
        text = repr(([case.input for case in self.cases], sorted(chosen.items())))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def mark(
        self,
        files: list[Entry],
        *,
        confined: bool,
        secret: Sequence[Path],
        budget: float = math.inf,
        most_memory: float = math.inf,
    ) -> Mark:
        """If `budget` seconds are too few for all the cases, the mark is of those that ran."""
        deadline = time.monotonic() + budget
        context = RunContext(1, confined, secret, most_memory)
        mark = self.found(files, context)
        return self.scored(self.judged(mark, context, deadline) if mark.source else mark)

    def found(self, entries: list[Entry], context: RunContext) -> Mark:
        """A mark that has yet to be judged, or with no source if none could be chosen."""
        blank, statement = Mark(len(self.cases), score=None), find_problem(self.problem)
        try:
            search = functools.partial(
                find_solution, statement, work.files(entries), self.options, context
            )
            try:
                path, source, why = search(file=self.file)
            except ValueError as error:
                if key_of(error.args[0]) != "choice-no-match":
                    raise
                path, source, why = search()
                why = [translate("mark-no-match", glob=self.file, file=path), *why]
        except ValueError as error:
            return replace(blank, notes=[translate("mark-unusable", reason=_reason(error))])
        except Exception as error:  # Whatever it is, it must not stop the rest of the class.
            return _our_fault(blank, error)
        return replace(blank, file=path, language=source.language, source=source, why=why)

    def judged(self, mark: Mark, context: RunContext, deadline: float = math.inf) -> Mark:
        """The mark that its source earns under these terms, but for the score."""
        assert mark.source
        blank = mark.taking(Mark(len(self.cases), score=None, terms=self.terms))
        try:
            source = under(mark.source, self.options)
        except ValueError as error:
            return replace(blank, notes=[translate("mark-unusable", reason=_reason(error))])
        try:
            with open_program(
                find_problem(self.problem), source, self.cases, self.options, context
            ) as program:
                return self._judged(blank, program, deadline)
        except Exception as error:
            return _our_fault(blank, error)

    def scored(self, mark: Mark) -> Mark:
        if mark.verdict == "SKIP":
            return mark
        return replace(mark, score=mark.share if self.partial else float(mark.verdict == "AC"))

    def is_current(self, mark: Mark) -> bool:
        """Whether running its source again would tell nothing new."""
        is_counted = mark.share is not None or not self.partial
        return mark.terms == self.terms and not mark.is_our_fault and is_counted

    def _judged(self, blank: Mark, program: Program, deadline: float) -> Mark:
        cases, left = self.cases, deadline - time.monotonic()
        if left < math.inf:  # Those that there is time for must stand for the rest.
            cases = cases[:1] + random.Random(0).sample(cases[1:], len(cases) - 1)
        budget = left - min(SEARCH, left / 20)
        everything = run_cases(program, cases, for_a_mark=self.partial, budget=budget)
        results = [each for each in everything if key_of(each.cause) != "skip-no-time"]
        verdicts, failure = [each.verdict for each in results], first_failure(results)
        is_counted = self.partial or program.build_failure or "SKIP" not in verdicts

        feedback = None
        if failure is None:
            notes = list(notes_on(program, results, None))
        else:
            secret, fix = self.secret_cases, self.options.fix
            feedback = public_report(program, results, secret, deadline, fix=fix)
            key = (
                "mark-secret-only" if deadline - time.monotonic() > 0 else "mark-no-time-to-explain"
            )
            notes = (
                [*program.notes(None), translate(key)] if feedback is None else list(feedback.notes)
            )
        if len(results) < len(cases):
            notes.append(translate("mark-out-of-time", ran=len(results), total=len(cases)))
        if self.partial and "AC" in verdicts and not partial_score(results):
            notes.append(translate("mark-constant"))
        return replace(
            blank,
            total=len(results),
            verdict=failure.verdict if failure else "AC",
            passed=verdicts.count("AC"),
            share=partial_score(results) if is_counted else None,
            notes=notes,
            feedback=feedback,
            worded=None if feedback is None else Worded.of(feedback, blank.source),
        )


def _reason(error: Exception) -> str:
    """Its phrase if it has one, which can be worded again."""
    return error.args[0] if error.args and key_of(error.args[0]) else str(error)


def _our_fault(blank: Mark, error: Exception) -> Mark:
    return replace(
        blank, is_our_fault=True, notes=[translate("mark-our-fault", reason=_reason(error))]
    )
