"""Finding the solution among someone's files, by trying the likely ones on the public cases.

`check` calls `find_solution_at` with a path, and `grade` calls `find_solution` with a student's
files. `sources.candidates` puts the files in order, and this module runs them.
"""

from __future__ import annotations

import contextlib
import enum
import math
import os
import posixpath
from collections.abc import Sequence
from typing import NamedTuple

from .._native import first_words
from ..problems import Problem
from ..running.context import RunContext
from ..running.options import Options
from ..running.programs import open_program
from ..running.result import Result, first_failure
from ..running.solution import Solution
from ..sources import Source, candidates
from ..sources.candidates import NoSolutionError as NoSolutionError
from ..sources.files import FileInFolder, Files, Folder, is_source
from ..sources.reading import read_sources, wanted_language
from ..translation import translate
from .scoring import passes_only_by_luck, run_cases

MAX_FILES_READ = 2000
"""How many files are read for candidates, since a repository may hold thousands of solutions."""
MAX_CANDIDATES_RUN = 24
"""How many of the likeliest candidates are run. Each costs a compile."""
OTHER_PROBLEM_SHARE = 1 / 4
"""The share of the time limit for another problem's sample, on which a program may well hang."""
FIRST_ROUND_SECONDS = 10.0
"""The run time that each candidate gets in the first round. One that uses it up without failing is
run to the end only if another does the same."""
MIN_DIFFERENT_ANSWERS = 3
"""How many different answers a wrong program must get right to show that it is for a problem."""
MAX_WORDS_COMPARED = 1000
"""How much of an output is read to see whether it has the length of the answer."""


class Choice(NamedTuple):
    """A program that was found among someone's files, with the path of the file that holds it."""

    path: str
    source: Source
    notes: list[str]
    """Sentences that say which file was chosen and why, if there were several."""


class _Evidence(NamedTuple):
    """The signs that a program which has not passed is meant for this problem.

    Two are compared field by field, so the weightiest sign comes first.
    """

    is_unfinished: bool
    """It was too slow to finish the first round, but failed no case."""
    passes: int
    """How many cases it passes, or 0 if luck could explain that."""
    is_for_this_problem: bool
    """It neither solves another problem nor is named for one."""
    is_proper_source: bool
    """It is no test or write-up."""
    is_entry_point: bool
    """No other candidate imports it."""
    is_named_for_problem: bool
    weak_signs: int
    """How many of these hold: its outputs have the right lengths, it has a name such as `main`, and
    its text mentions the problem."""

    @property
    def may_be_an_attempt(self) -> bool:
        return self.is_unfinished or self.passes > 0 or self.is_for_this_problem


class _Stage(enum.IntEnum):
    """How far a program gets, which breaks ties between equal evidence."""

    DOES_NOT_COMPILE = enum.auto()
    NEVER_FINISHES = enum.auto()
    FINISHES = enum.auto()


class _Ranked(NamedTuple):
    evidence: _Evidence
    stage: _Stage
    choice: Choice


def find_solution_at(
    problem: Problem,
    path: str,
    options: Options,
    file: str | None,
    context: RunContext | None = None,
) -> Choice:
    """Find the solution in a file, a notebook or a folder of this machine."""
    context = context or RunContext()
    if "\n" in path:
        raise ValueError(translate("source-is-no-path"))
    if os.path.isdir(path):
        return find_solution(
            problem, Folder(path, problem.secret_paths), options, context, file=file
        )
    if file is not None:
        raise ValueError(f"file goes with the path of a folder, which {path} is not")
    files = FileInFolder(path, problem.secret_paths)
    sources = read_sources(problem, files, files.name, options.language, options.function)
    if not sources:
        raise NoSolutionError(translate("source-no-program", file=files.name))
    found = [Choice(files.name, source, []) for source in sources]
    return _choose(problem, found, [], options, context)


def find_solution(
    problem: Problem,
    files: Files,
    options: Options,
    context: RunContext,
    *,
    file: str | None = None,
) -> Choice:
    """Find the solution among some files, or among those that the glob `file` matches.

    Raises NoSolutionError if there is none, and ValueError if there is no telling which it is. A
    lone candidate is not run, so a caller that finds it wrong may want
    `raise_if_for_another_problem`.
    """
    language = wanted_language(options.language, options.function)
    paths = candidates.candidate_paths(problem, files, language, file)
    found: list[Choice] = []
    errors: list[Exception] = []
    for path in paths[:MAX_FILES_READ]:
        try:
            sources = read_sources(problem, files, path, options.language, options.function)
            found += [Choice(path, source, []) for source in sources]
        except ValueError as error:
            if is_source(path):  # Any other file only might have held a program.
                errors.append(error)
    if not found and not errors:
        listed = candidates.list_paths(candidates.own_paths(files, file))
        key = "choice-none-in-language" if language else "choice-none"
        raise NoSolutionError(translate(key, language=language, files=listed))
    return _choose(problem, found, errors, options, context)


def raise_if_for_another_problem(program: Solution, path: str, results: Sequence[Result]) -> None:
    """Raise NoSolutionError if a program with these results is no attempt at its problem at all."""
    if not _passes_beyond_luck(results) and (other := _other_problem(program, path)):
        raise _other_problem_error(program.problem, other, path)


def _choose(
    problem: Problem,
    found: list[Choice],
    errors: list[Exception],
    options: Options,
    context: RunContext,
) -> Choice:
    """Run the programs that were `found`, the likeliest first, and return the solution among them.

    `errors` come from files that could not be read, any of which may have held the solution.
    """
    paths = {choice.path for choice in found}
    found = [choice for choice in found if choice.source.text.strip()] or found[:1]
    if len(found) == 1 and not errors:
        return _with_note(found[0], "choice-only") if len(paths) > 1 else found[0]

    imported = {
        posixpath.join(posixpath.dirname(choice.path), path)
        for choice in found
        if not candidates.is_auxiliary(choice.path)
        for path, _ in choice.source.companions
    }
    found.sort(key=lambda choice: (choice.path in imported, not _mentions_problem(problem, choice)))
    cases = problem.suite()
    ranking: list[_Ranked] = []
    other_problems: dict[str, Problem] = {}
    waiting = found[:MAX_CANDIDATES_RUN]
    # The second round has no limit but that of each case.
    for max_run_seconds in (FIRST_ROUND_SECONDS, math.inf):
        for choice in waiting:
            try:
                with open_program(problem, choice.source, cases, options, context) as program:
                    results = run_cases(program, cases, max_run_seconds=max_run_seconds)
                    if all(result.verdict == "AC" for result in results):
                        return _with_note(choice, "choice-passes")
                    other = _other_problem(program, choice.path)
            except OSError as error:
                # Its compiler may be missing, and yet another candidate may be the solution.
                errors.append(error)
                continue
            if other:
                other_problems[choice.path] = other
            is_entry_point = choice.path not in imported
            ranking.append(_weigh(choice, program, results, other, is_entry_point))
        # Slow candidates are run to the end only if that has to decide between them.
        waiting = [ranked.choice for ranked in ranking if ranked.evidence.is_unfinished]
        if len(waiting) < 2:
            break
        ranking = [ranked for ranked in ranking if not ranked.evidence.is_unfinished]

    ranking.sort(key=lambda ranked: (ranked.evidence, ranked.stage), reverse=True)
    # A candidate that the machine kept from running may be the right one, so no other is graded in
    # its place.
    if machine_fault := next((error for error in errors if isinstance(error, OSError)), None):
        raise machine_fault
    has_tried_all = len(found) <= MAX_CANDIDATES_RUN and not errors
    if ranking and has_tried_all and not ranking[0].evidence.may_be_an_attempt:
        path = ranking[0].choice.path
        raise _other_problem_error(problem, other_problems[path], path)
    if ranking and _is_clear_favourite(ranking, has_tried_all):
        return _with_note(ranking[0].choice, "choice-likeliest")
    if errors:
        raise errors[0]
    listed = candidates.list_paths(paths)
    raise ValueError(translate("choice-undecidable", problem=problem.name, files=listed))


def _weigh(
    choice: Choice,
    program: Solution,
    results: list[Result],
    other_problem: Problem | None,
    is_entry_point: bool,
) -> _Ranked:
    problem, path = program.problem, choice.path

    def word_count(text: str) -> int:
        return len(first_words(text, MAX_WORDS_COMPARED))

    samples = results[: len(problem.samples())]
    has_right_lengths = all(
        word_count(run.output) == word_count(run.case.answer) for run in samples
    )
    signs = has_right_lengths, candidates.has_usual_name(path), _mentions_problem(problem, choice)
    evidence = _Evidence(
        is_unfinished=first_failure(results) is None,
        passes=sum(run.verdict == "AC" for run in results) if _passes_beyond_luck(results) else 0,
        is_for_this_problem=other_problem is None,
        is_proper_source=not candidates.is_auxiliary(path),
        is_entry_point=is_entry_point,
        is_named_for_problem=problem.is_named_in(path),
        weak_signs=sum(signs),
    )
    stage = _Stage.DOES_NOT_COMPILE if program.build_failure else _Stage.NEVER_FINISHES
    if any(run.verdict in ("AC", "WA") for run in results):
        stage = _Stage.FINISHES
    return _Ranked(evidence, stage, choice)


def _is_clear_favourite(ranking: list[_Ranked], has_tried_all: bool) -> bool:
    """Return whether the best is surely an attempt at this problem, or has no rival."""
    best = ranking[0].evidence
    is_named = best.is_named_for_problem
    is_named_solution = is_named and best.is_for_this_problem and best.is_proper_source
    if best.is_unfinished or best.passes or is_named_solution:
        return True
    equals = [ranked.choice for ranked in ranking if ranked.evidence == best]
    names = {candidates.name_and_copy_number(choice.path)[0] for choice in equals}
    texts = {choice.source.text for choice in equals}
    return has_tried_all and (len(names) == 1 or len(texts) == 1)


def _passes_beyond_luck(results: Sequence[Result]) -> bool:
    answers = {result.case.answer for result in results if result.verdict == "AC"}
    return len(answers) >= MIN_DIFFERENT_ANSWERS and not passes_only_by_luck(results)


def _mentions_problem(problem: Problem, choice: Choice) -> bool:
    is_named = problem.is_named_in(choice.path) or problem.is_named_in(choice.source.text)
    return is_named and not candidates.is_auxiliary(choice.path)


def _other_problem(program: Solution, path: str) -> Problem | None:
    """Find another problem whose samples the program passes, or that its file is named for."""
    for other in program.problem.others:
        is_named_for_other = other.is_named_in(path) and not program.problem.is_named_in(path)
        if is_named_for_other or _passes_samples(program, other):
            return other
    return None


def _passes_samples(program: Solution, other: Problem) -> bool:
    if program.build_failure:
        return False
    seconds = OTHER_PROBLEM_SHARE * program.time_limit
    with contextlib.closing(program.run(other.samples(), seconds)) as results:
        return all(result.verdict == "AC" for result in results)


def _other_problem_error(problem: Problem, other: Problem, path: str) -> NoSolutionError:
    names = {"problem": problem.name, "other": other.name}
    return NoSolutionError(translate("choice-other-problem", file=path, **names))


def _with_note(choice: Choice, key: str) -> Choice:
    cells = {cell for cell, _ in choice.source.origins if cell}
    name = choice.path
    if len(cells) == 1:
        name = translate("choice-cell", file=name, cell=cells.pop())
    return choice._replace(notes=[translate(key, file=name)])
