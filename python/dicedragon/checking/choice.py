"""Finding the solution among someone's files, by trying the likely ones on the public cases."""

from __future__ import annotations

import contextlib
import fnmatch
import os
import posixpath
import re
from collections.abc import Iterable
from typing import NamedTuple

from .._native import first_words
from ..problems import Problem
from ..running.context import RunContext
from ..running.options import Options
from ..running.programs import open_program
from ..running.result import Result, first_failure
from ..running.solution import Solution
from ..sources.files import FileInFolder, Files, Folder, is_notebook, is_source
from ..sources.reading import read_sources, wanted_language
from ..sources.source import Source, language_of_file
from ..translation import listed, translate
from .scoring import run_cases

MOST_READ, MOST_TRIED = 2000, 24
TRIAL = 10.0
"""Seconds after which a candidate that has failed no case is taken."""

_FOREIGN = re.compile(
    r"(?:^|/)(?:\.[^/]*|__MACOSX|(?:site|dist)-packages|node_modules|CMakeFiles)(?:/|$)"
)
_AUXILIARY = re.compile(
    r"(?:^|/)(?:tests?/|build/|test_|conftest\.|setup\.)|(?:[._]test|\.spec|\wTests?)\.\w+$"
)
_CONVENTIONAL = re.compile(r"(?i)(?:^|/)(?:main|solution|solve|answer|index)[^/]*$")


class NoSolutionError(ValueError):
    """Someone's files hold no solution to this problem."""


class Choice(NamedTuple):
    path: str
    source: Source
    notes: list[str]
    """Which file it is and why, if there was a choice."""


class _Evidence(NamedTuple):
    """That a wrong program is meant for this problem. The earlier fields count for more."""

    passes: int
    """How many cases it passes, or 0 if luck could explain that."""
    is_eligible: bool
    """It is no test, and neither solves another problem nor is named for one."""
    is_main: bool
    """No other candidate imports it."""
    is_named: bool
    hints: int
    reach: int
    """0 if it does not compile, 1 if it never runs to its end, else 2. It only orders equals."""


def find_solution_at(problem: Problem, path: str, options: Options, file: str | None) -> Choice:
    """The solution in a file, a notebook or a folder of this machine."""
    if "\n" in path:
        raise ValueError(translate("source-is-no-path"))
    if os.path.isdir(path):
        return find_solution(problem, Folder(path), options, RunContext(), file=file)
    if file is not None:
        raise ValueError(f"file goes with the path of a folder, which {path} is not")
    files = FileInFolder(path)
    if is_notebook(files.name):
        return among(problem, files, [files.name], options, RunContext())
    (source,) = read_sources(problem, files, files.name, options.language, options.function)
    return Choice(files.name, source, [])


def find_solution(
    problem: Problem,
    files: Files,
    options: Options,
    context: RunContext,
    *,
    file: str | None = None,
) -> Choice:
    """The solution, which `file`, a glob, narrows the search for.

    Raises ValueError, with a phrase that ends in a next step, if there is none or no telling which.
    """
    paths = _candidates(problem, files, options, file)
    return among(problem, files, paths, options, context)


def among(
    problem: Problem, files: Files, paths: list[str], options: Options, context: RunContext
) -> Choice:
    """The solution among `paths`, which are in order of likelihood."""
    found: list[Choice] = []
    faults: list[Exception] = []
    for path in paths[:MOST_READ]:
        try:
            sources = read_sources(problem, files, path, options.language, options.function)
            found += [Choice(path, each, []) for each in sources]
        except ValueError as fault:
            faults.append(fault)
    found = [each for each in found if each.source.text.strip()] or found[:1]
    if len(found) == 1 and not faults:
        return _saying(found[0], "choice-only") if len(paths) > 1 else found[0]

    imported = {
        posixpath.join(posixpath.dirname(each.path), path)
        for each in found
        if not _AUXILIARY.search(each.path)
        for path, _ in each.source.companions
    }
    found.sort(key=lambda it: (it.path in imported, not _is_meant_for(problem, it)))
    cases, ranked = problem.suite(), []
    for each in found[:MOST_TRIED]:
        try:
            with open_program(problem, each.source, cases, options, context) as program:
                results = run_cases(program, cases, budget=TRIAL)
                if not first_failure(results):
                    return _saying(each, "choice-passes")
                ranked.append((_evidence(each, program, results, each.path not in imported), each))
        except OSError as fault:  # Its compiler may be missing, and yet another be the solution.
            faults.append(fault)

    ranked.sort(key=lambda pair: pair[0], reverse=True)
    if ranked and _is_decided(ranked, len(found) <= MOST_TRIED and not faults):
        return _saying(ranked[0][1], "choice-likeliest")
    if faults:
        raise faults[0]
    raise ValueError(translate("choice-undecidable", problem=problem.name, files=_listed(paths)))


def _candidates(problem: Problem, files: Files, options: Options, file: str | None) -> list[str]:
    paths = list(files)
    if file is None:
        signs = (path for path in paths if path.endswith("/pyvenv.cfg"))
        environments = tuple(path.removesuffix("pyvenv.cfg") for path in signs)
        paths = [it for it in paths if not (_FOREIGN.search(it) or it.startswith(environments))]
    else:
        paths = [it for it in paths if it == file or _matches(it, file)]
        if not paths:
            raise ValueError(translate("choice-no-match", glob=file, files=_listed(files)))
    wanted = wanted_language(options.language, options.function)
    sources = [path for path in paths if is_source(path)]
    fitting = [path for path in sources if not wanted or language_of_file(path) in (wanted, None)]
    if options.language and not sources and len(paths) == 1:
        return paths
    if not fitting:
        key = "choice-none-in-language" if wanted else "choice-none"
        raise NoSolutionError(translate(key, language=wanted, files=_listed(paths)))
    fitting.sort(key=_version, reverse=True)
    return sorted(fitting, key=lambda it: (bool(_AUXILIARY.search(it)), not _names(problem, it)))


def _matches(path: str, glob: str) -> bool:
    glob = glob.lower().removeprefix("./")
    return any(fnmatch.fnmatchcase(path.lower(), each) for each in (glob, f"*/{glob}"))


def _version(path: str) -> tuple[str, int]:
    """A platform or a browser makes dice-1.py or dice (1).py of a second dice.py."""
    stem, ending = posixpath.splitext(path)
    copy = re.search(r"(?:-| ?\()(\d{1,2})\)?$", stem)
    return (stem[: copy.start()] + ending, int(copy[1])) if copy else (path, 0)


def _names(problem: Problem, text: str) -> bool:
    return problem.is_named_in(text)


def _is_meant_for(problem: Problem, choice: Choice) -> bool:
    is_named = _names(problem, choice.path) or _names(problem, choice.source.text)
    return is_named and not _AUXILIARY.search(choice.path)


def _evidence(choice: Choice, program: Solution, results: list[Result], is_main: bool) -> _Evidence:
    problem, path = program.problem, choice.path
    answers = [result.case.answer for result in results if result.verdict == "AC"]
    is_named = _names(problem, path)
    is_anothers = any(
        (_names(other, path) and not is_named) or _solves(program, other)
        for other in problem.others
    )
    has_the_shape = all(
        _length(result.output) == _length(result.case.answer)
        for result in results[: len(problem.samples())]
    )
    return _Evidence(
        passes=len(answers) if len(set(answers)) >= 3 else 0,
        is_eligible=not (is_anothers or _AUXILIARY.search(path)),
        is_main=is_main,
        is_named=is_named,
        hints=has_the_shape + bool(_CONVENTIONAL.search(path)) + _is_meant_for(problem, choice),
        reach=(not program.build_failure) + any(each.verdict in ("AC", "WA") for each in results),
    )


def _solves(program: Solution, other: Problem) -> bool:
    if program.build_failure:
        return False
    with contextlib.closing(program.run(other.samples(), program.time_limit / 4)) as runs:
        return all(result.verdict == "AC" for result in runs)


def _length(text: str) -> int:
    return len(first_words(text, 1000))


def _is_decided(ranked: list[tuple[_Evidence, Choice]], is_everything: bool) -> bool:
    """Whether the first is surely an attempt at this problem, or the only thing that could be."""
    best = ranked[0][0]
    if best.passes or (best.is_named and best.is_eligible):
        return True
    rivals = [choice for evidence, choice in ranked if evidence[:-1] == best[:-1]]
    names, texts = {_version(it.path)[0] for it in rivals}, {it.source.text for it in rivals}
    return is_everything and 1 in (len(names), len(texts))


def _saying(choice: Choice, key: str) -> Choice:
    cells = {cell for cell, _ in choice.source.origins}
    name = choice.path
    if len(cells) == 1:
        name = translate("choice-cell", file=name, cell=cells.pop())
    return choice._replace(notes=[translate(key, file=name)])


def _listed(paths: Iterable[str]) -> str:
    return listed(sorted(path[-100:] for path in paths), 8) or translate("report-nothing")
